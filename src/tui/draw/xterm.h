/* xterm's 256 colours. The first 16 are the user's to choose, and are never used. */
#ifndef TUI_DRAW_XTERM_H
#define TUI_DRAW_XTERM_H

#include "tui/draw/theme.h"

enum { XTERM_FIRST = 16, XTERM_COUNT = 256 };

rgb xterm_rgb(int index);

/* The index that looks most like the colour. It gives up brightness before hue, so that a dimmed
 * red stays red. */
int xterm_nearest(rgb color);

#endif
