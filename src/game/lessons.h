/* A short playable lesson for each of the strategy tips. words/lessons.c has their texts. */
#ifndef GAME_LESSONS_H
#define GAME_LESSONS_H

enum { LESSON_COUNT = 4, LESSON_STEPS = 3 };

/* The right moves are those that keep the position's score. */
struct lesson_step {
    const char *moves;
    int depth; /* from 2: play on to the win, which takes this many discs; 0: one move ends it */
};

extern const struct lesson_step lessons[LESSON_COUNT][LESSON_STEPS];

#endif
