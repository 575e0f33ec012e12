/* Large letters in cells: a font set by hand for three rows, and the stroke font for more. */
#ifndef TUI_DRAW_CAPITALS_H
#define TUI_DRAW_CAPITALS_H

#include "tui/draw/raster.h"

/* Paints text in the middle of `room`, as large as fits. Returns how many columns it takes; or 0,
 * and paints nothing, if there is too little room or it has a character that the fonts lack. */
int capitals_paint(struct raster *raster, struct rect room, const char *text, float aspect,
                   enum ink ink);

#endif
