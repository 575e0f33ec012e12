/* The player's standing as text, with a stamp of the matches that it was worked out from. */
#ifndef FORMATS_STANDING_TEXT_H
#define FORMATS_STANDING_TEXT_H

#include "base/text.h"
#include "game/standing.h"

void standing_format(const struct standing *standing, uint64_t stamp, struct text *out);

/* Takes only what standing_format() wrote, with a checksum that fits. Nobody needs to be told why
 * not: the standing can always be worked out again. */
bool standing_parse(struct span text, struct standing *standing, uint64_t *stamp);

#endif
