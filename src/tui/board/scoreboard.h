/* The two players, their rounds won, and whose turn it is. */
#ifndef TUI_BOARD_SCOREBOARD_H
#define TUI_BOARD_SCOREBOARD_H

#include "tui/board/layout.h"

void scoreboard_draw(struct canvas *canvas, const struct layout *layout, const struct match *match);

#endif
