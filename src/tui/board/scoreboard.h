/* The two players, their rounds won, and whose turn it is. */
#ifndef TUI_BOARD_SCOREBOARD_H
#define TUI_BOARD_SCOREBOARD_H

#include "tui/ui.h"

void scoreboard_draw(struct ui *ui, const struct layout *layout, const struct match *match);

#endif
