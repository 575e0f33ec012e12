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

/* Printable ASCII, and Latin, Greek and Cyrillic letters. */
bool name_allows(uint32_t character);

/* Puts `?` for what is not allowed. */
struct name name_from(struct span text);

/* With NAME_OF_SECOND, and shortened to make room for it. */
struct name name_of_second(struct name name);

#endif
