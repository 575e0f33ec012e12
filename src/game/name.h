/* A person's name, which may come from anybody and is fit to show anywhere. */
#ifndef GAME_NAME_H
#define GAME_NAME_H

#include "base/span.h"

enum { NAME_LETTERS = 16 };

/* What is added to a guest's name if the host has the same. */
#define NAME_OF_SECOND " II"

/* UTF-8, each character one column wide. */
struct name {
    char text[2 * NAME_LETTERS + 1];
};

/* Keeps printable ASCII and Latin, Greek and Cyrillic letters, and puts `?` for the rest. */
struct name name_from(struct span text);

/* Takes one UTF-8 character, valid or not. `rest` must not be empty. */
struct span name_take_character(struct span *rest);

/* For a narrow place. */
struct phrase name_shortened(const char *text, int letters);

/* Words that may hold names, for a reader that knows only ASCII. */
struct phrase name_in_ascii(const char *text);

#endif
