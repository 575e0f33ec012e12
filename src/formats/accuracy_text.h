/* The player's accuracy as text. fourinarow(5) describes the format. */
#ifndef FORMATS_ACCURACY_TEXT_H
#define FORMATS_ACCURACY_TEXT_H

#include "base/text.h"
#include "formats/fault.h"
#include "game/accuracy.h"

/* Adds to `out`. */
void accuracy_format(const struct accuracy_log *log, struct text *out);

/* After a fault, `log` is empty. */
struct fault accuracy_parse(struct span text, struct accuracy_log *log);

#endif
