/* What the screens with a board share: drawing the position in view, aiming and dropping. */
#ifndef TUI_SCREENS_BOARD_SCREEN_H
#define TUI_SCREENS_BOARD_SCREEN_H

#include "tui/draw/widgets.h"

enum { TASK_WORD_ROWS = 14 };

/* The board with the aim, the motion, a winner's headline, the threats if they are on, and `marked`
 * cells. */
void board_screen_draw(struct ui *ui, const struct layout *layout, fir_area marked);

struct layout board_screen_layout(const struct ui *ui, struct layout_needs needs);

/* Of a wide layout: shrinks the button to at most so many rows, and returns all the room above it.
 */
struct rect board_screen_side(struct layout *layout, int button_rows);

/* Draws the scoreboard and, beside the board, the moves. There it sets the layout's status to what
 * the panels leave, which is `word_rows` or more if the window has them. */
void board_screen_surround(struct ui *ui, struct layout *layout, const struct match *match,
                           int word_rows);

/* Drop; and with pops, Pop and on a full board the draw. */
void board_screen_buttons(struct ui *ui, const struct layout *layout, bool enabled);

/* The board of a task, the coach's words and the button: `way_on`, a LABEL_, or for NULL Drop. */
void board_screen_task(struct ui *ui, struct layout *layout, struct commentary *commentary,
                       const char *way_on);

/* The match in view, as far as its discs have landed. */
struct match board_screen_match(const struct ui *ui);

/* False for a command that neither aims nor moves. */
bool board_screen_act(struct ui *ui, struct command command);

#endif
