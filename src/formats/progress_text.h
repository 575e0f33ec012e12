/* The player's progress as text: the puzzle record, and the practice record for what that has no
 * lines for. fourinarow(5) describes both. */
#ifndef FORMATS_PROGRESS_TEXT_H
#define FORMATS_PROGRESS_TEXT_H

#include "base/text.h"
#include "formats/fault.h"
#include "game/progress.h"

enum { PROGRESS_VERSION = 1 }; /* of both */

/* Adds to `out`. */
void progress_format(const struct progress *progress, struct text *out);

/* After a fault, `progress` is all zeros. */
struct fault progress_parse(struct span text, struct progress *progress);

void practice_format(const struct progress *progress, struct text *out);

/* Adds to `progress`, which a fault leaves as it was. */
struct fault practice_parse(struct span text, struct progress *progress);

#endif
