/* Pages of text under a row of tabs, scrolled by key, tap or wheel. */
#ifndef TUI_DRAW_PAGE_H
#define TUI_DRAW_PAGE_H

#include "tui/ui.h"

/* Lays text out row by row, and draws the rows that have scrolled into `area`. */
struct flow {
    struct ui *ui;
    struct rect area;
    int row;
};

/* Wraps text, and moves on to the row after it. */
void flow_text(struct flow *flow, int indent, const char *text, struct style style);

/* Draws a picture whose top is on the current row, and does not move on. `draw` gets its corner, on
 * a canvas of its own if part of it has scrolled away. */
void flow_picture(struct flow *flow, int indent, struct point size,
                  void (*draw)(struct canvas *canvas, struct point corner, const void *subject),
                  const void *subject);

enum { MAX_TABS = 3 };

struct pages {
    int count;
    const char *names[MAX_TABS]; /* not yet said */
    int width;                   /* in a window that has the room */
    void (*flow)(struct flow *flow, int page);
};

/* The parts of a struct screen that shows pages. */
void pages_draw(struct ui *ui);
bool pages_act(struct ui *ui, struct command command);

#endif
