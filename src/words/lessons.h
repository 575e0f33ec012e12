/* What each step of a lesson says. Steps count from 0. Each text fits three rows of 32 columns. */
#ifndef WORDS_LESSONS_H
#define WORDS_LESSONS_H

#include "words/words.h"

/* Has no full stop. */
const char *words_lesson_title(struct words *words, int lesson);
const char *words_lesson_meaning(struct words *words, int lesson);

const char *words_lesson_task(struct words *words, int lesson, int step);

/* Once it is solved. */
const char *words_lesson_moral(struct words *words, int lesson, int step);

#endif
