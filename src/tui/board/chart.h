/* Who was winning after each move of a reviewed round. */
#ifndef TUI_BOARD_CHART_H
#define TUI_BOARD_CHART_H

#include "session/session.h"
#include "tui/draw/canvas.h"

/* Three rows if `area` has them, else one. A click on a move goes to it. */
void chart_draw(struct canvas *canvas, struct rect area, const struct session *session);

#endif
