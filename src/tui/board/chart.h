/* Who was winning after each move of a reviewed round. */
#ifndef TUI_BOARD_CHART_H
#define TUI_BOARD_CHART_H

#include "tui/ui.h"

/* Three rows if `area` has them, else one. A click on a move goes to it. */
void chart_draw(struct ui *ui, struct rect area);

#endif
