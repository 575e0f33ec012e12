/* One sixel image, in the sixteen colours that every terminal with sixel has. */
#ifndef TUI_PIXELS_SIXEL_H
#define TUI_PIXELS_SIXEL_H

#include "base/text.h"
#include "tui/draw/theme.h"

/* Adds it for the place of the cursor. The `exact` colours are kept as they are if it has them, so
 * that it joins its neighbours without a seam. Short of memory it adds nothing. */
void sixel_add(struct text *out, const rgb *pixels, struct point size, const rgb exact[2]);

#endif
