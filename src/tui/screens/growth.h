/* The page of the stats that shows how the player is coming on. */
#ifndef TUI_SCREENS_GROWTH_H
#define TUI_SCREENS_GROWTH_H

#include "tui/draw/page.h"

/* As of the last app_read_growth(). */
void flow_growth(struct flow *flow);

#endif
