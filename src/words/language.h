/* The language that sentences are made in, and the words about it. `chosen` is the setting's text:
 * a code, or else empty or "auto". */
#ifndef WORDS_LANGUAGE_H
#define WORDS_LANGUAGE_H

#include "os/language.h"
#include "words/words.h"

#define LANGUAGE_AUTO "auto"

bool language_is_auto(const char *chosen);

/* Puts `chosen` in force, or `usual` if it names none. One that ASCII cannot spell gives way to
 * English where there is only ASCII. */
void words_use_language(const char *chosen, struct language usual, bool is_ascii);

/* Why `chosen` is not in force; empty if it is. */
const char *words_language_problem(struct words *words, const char *chosen);

/* For a menu. The one in force is named as it names itself. */
const char *words_language(struct words *words, const char *chosen);

/* "auto, en, de or es" */
const char *words_language_choices(struct words *words);

#endif
