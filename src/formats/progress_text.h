/* The player's progress as text: the puzzle record, and the practice record for what that has no
 * lines for. fourinarow-formats(5) describes both. */
#ifndef FORMATS_PROGRESS_TEXT_H
#define FORMATS_PROGRESS_TEXT_H

#include "formats/headed_text.h"
#include "game/progress.h"

/* Both are of a struct progress. The first starts it afresh, and the second adds to it. */
extern const struct headed_format progress_text, practice_text;

#endif
