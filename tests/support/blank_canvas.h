/* A canvas that is freed with the scratch folder. */
#ifndef SUPPORT_BLANK_CANVAS_H
#define SUPPORT_BLANK_CANVAS_H

#include "tui/draw/canvas.h"

struct canvas *blank_canvas(int width, int height, enum glyph_set glyphs);

#endif
