/* A short playable lesson for each of the strategy tips, in the order of help_tips. */
#ifndef GAME_LESSONS_H
#define GAME_LESSONS_H

#include "words/help.h"

enum { LESSON_COUNT = HELP_TIP_COUNT, LESSON_STEPS = 3 };

/* The right moves are those that keep the position's score. */
struct lesson_step {
    const char *moves;
    int depth; /* from 2: play on to the win, which takes this many discs; 0: one move ends it */
    const char *task;  /* each text fits three rows of 32 columns */
    const char *moral; /* once it is solved */
};

extern const struct lesson_step lessons[LESSON_COUNT][LESSON_STEPS];

#endif
