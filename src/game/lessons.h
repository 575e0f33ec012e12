/* Short lessons to play. words/lessons.c has their texts. */
#ifndef GAME_LESSONS_H
#define GAME_LESSONS_H

#include <stdbool.h>

enum { LESSON_COUNT = 10, LESSON_STEPS = 3 };

/* The right moves are those that keep the position's score. */
struct lesson_step {
    const char *moves;
    int depth; /* from 2: play on to the win, which takes this many discs; 0: one move ends it */
    bool takes_any_win; /* a slower one is right too */
};

struct lesson {
    const char *word; /* in the practice record; NULL for the four of the puzzle record */
    int number;       /* in commands and the puzzle record. It never changes, whatever the order */
    struct lesson_step steps[LESSON_STEPS];
};

/* In the order in which they are taught. */
extern const struct lesson lessons[LESSON_COUNT];

/* The place in that order of the lesson with this number; LESSON_COUNT if none has it. */
int lesson_numbered(int number);

#endif
