/* The two players, their rounds won, and whose turn it is. */
#ifndef TUI_SCOREBOARD_H
#define TUI_SCOREBOARD_H

#include "tui/layout.h"

void scoreboard_draw(struct canvas *canvas, const struct layout *layout, const struct match *match);

#endif
