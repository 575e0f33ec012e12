/* The two players, their rounds won, and whose turn it is. */
#ifndef TUI_BOARD_SCOREBOARD_H
#define TUI_BOARD_SCOREBOARD_H

#include "tui/ui.h"

enum { TOKEN_WIDTH = 3 };

/* A player's disc, one row high, from `at` on. */
void scoreboard_token(struct canvas *canvas, struct point at, enum player player);

/* Above the board: one row, under a heading if there is room. */
void scoreboard_draw_row(struct ui *ui, struct rect area, const struct match *match);

/* For want of the panel: any clocks, at both ends of a button's `area`. Returns what is left. */
struct rect scoreboard_draw_clocks(struct ui *ui, struct rect area);

/* Beside the board: a panel at the top of `room`. Returns the rows that it took; none if too few.
 */
int scoreboard_draw_panel(struct ui *ui, struct rect room, const struct match *match);

#endif
