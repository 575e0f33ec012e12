/* Pages of text under a row of tabs, scrolled by key, tap or wheel. */
#ifndef TUI_DRAW_PAGE_H
#define TUI_DRAW_PAGE_H

#include "tui/ui.h"

/* Lays text out row by row, and draws the rows that have scrolled into `area`. */
struct flow {
    struct canvas *canvas;
    struct rect area;
    int row;
};

/* Wraps ASCII text, and moves on to the row after it. */
void flow_text(struct flow *flow, int indent, const char *text, struct style style);

enum { MAX_TABS = 3 };

struct pages {
    int count;
    const char *names[MAX_TABS];
    int width; /* in a window that has the room */
    void (*flow)(const struct ui *ui, struct flow *flow, int page);
};

/* The parts of a struct screen that shows pages. */
enum key_context pages_context(const struct ui *ui);
void pages_draw(struct ui *ui, const struct pages *pages);
bool pages_act(struct ui *ui, const struct pages *pages, struct command command);

#endif
