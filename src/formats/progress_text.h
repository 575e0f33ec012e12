/* The player's progress as text. fourinarow(5) describes the format. */
#ifndef FORMATS_PROGRESS_TEXT_H
#define FORMATS_PROGRESS_TEXT_H

#include "base/text.h"
#include "formats/fault.h"
#include "game/progress.h"

enum { PROGRESS_VERSION = 1 };

/* Adds to `out`. */
void progress_format(const struct progress *progress, struct text *out);

/* After a fault, `progress` is all zeros. */
struct fault progress_parse(struct span text, struct progress *progress);

#endif
