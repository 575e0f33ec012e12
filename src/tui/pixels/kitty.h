/* Kitty graphics: the terminal is sent each sprite once, and then only told where to show it. */
#ifndef TUI_PIXELS_KITTY_H
#define TUI_PIXELS_KITTY_H

#include "tui/pixels/stage.h"

enum { KITTY_MOST_IMAGES = 256 };

/* What the terminal holds. All zeros is nothing. */
struct kitty {
    unsigned frame;
    struct kitty_image {
        uint64_t key;
        size_t bytes; /* 0 if the slot is free */
        unsigned last_used;
    } images[KITTY_MOST_IMAGES];
    int count, last_id;
    struct placement *placements;
};

/* `covered` says of each cell of the stage whether a picture may show there. */
void kitty_update(struct kitty *kitty, const struct stage *stage, const bool *covered,
                  struct text *out);
void kitty_remove(struct kitty *kitty, struct text *out);

#endif
