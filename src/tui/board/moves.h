/* The moves of a round, as a panel with a column for each player. */
#ifndef TUI_BOARD_MOVES_H
#define TUI_BOARD_MOVES_H

#include "tui/ui.h"

enum { MOVES_LEAST_ROWS = 4 };

/* Keeps move number `current` in view, and lights it. In a replay a click goes to a move, and a
 * review names the mistakes. */
void moves_draw(struct ui *ui, struct rect area, const struct round *round, int current);

#endif
