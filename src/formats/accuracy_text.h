/* The player's accuracy as text. fourinarow-formats(5) describes the format. */
#ifndef FORMATS_ACCURACY_TEXT_H
#define FORMATS_ACCURACY_TEXT_H

#include "formats/headed_text.h"
#include "game/accuracy.h"

/* Of a struct accuracy_log. */
extern const struct headed_format accuracy_text;

#endif
