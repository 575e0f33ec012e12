/* What the screens with a board share: drawing the position in view, aiming and dropping. */
#ifndef TUI_SCREENS_BOARD_SCREEN_H
#define TUI_SCREENS_BOARD_SCREEN_H

#include "tui/draw/widgets.h"

/* The board with the aim, the falling disc, the threats if they are on, and `marked` cells. */
void board_screen_draw(struct ui *ui, const struct layout *layout, fir_area marked);

struct layout board_screen_layout(const struct ui *ui, struct layout_needs needs);

/* Drop; and with pops, Pop and on a full board the draw. */
void board_screen_buttons(struct ui *ui, const struct layout *layout, bool enabled);

/* The match in view, as far as its discs have landed. */
struct match board_screen_match(const struct ui *ui);

/* False for a command that neither aims nor moves. */
bool board_screen_act(struct ui *ui, struct command command);

#endif
