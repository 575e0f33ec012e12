/* A person's name, which may come from anybody and is fit to show anywhere. */
#ifndef GAME_NAME_H
#define GAME_NAME_H

#include "base/span.h"

/* The bytes leave room for the rest of the longest line of the protocol. */
enum { NAME_COLUMNS = 16, NAME_BYTES = 80 };

/* What is added to a guest's name if the host has the same. */
#define NAME_OF_SECOND " II"

/* UTF-8, in any script. */
struct name {
    char text[NAME_BYTES + 1];
};

/* Whether it can be seen, and neither commands a terminal nor turns the text round. */
bool name_allows(uint32_t character);

/* Makes spaces plain, drops direction marks, and puts `?` for whatever else is not allowed. Keeps
 * as many letters as fit, each with all its marks. */
struct name name_from(struct span text);

/* With NAME_OF_SECOND, and shortened to make room for it. */
struct name name_of_second(struct name name);

#endif
