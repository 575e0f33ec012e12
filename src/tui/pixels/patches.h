/* Sixel has no sprites: they are merged here, for just the cells that have changed. */
#ifndef TUI_PIXELS_PATCHES_H
#define TUI_PIXELS_PATCHES_H

#include "tui/pixels/stage.h"

enum { PATCHES_MOST_SPRITES = 64 };

/* Painted sprites, kept for the next patch. All zeros is none. */
struct patches {
    size_t bytes;
    int count;
    struct {
        uint64_t key;
        struct pixel *pixels;
    } sprites[PATCHES_MOST_SPRITES];
};

/* Sends the cells of the stage that are `stale`, and clears those flags. */
void patches_send(struct patches *patches, const struct stage *stage, bool *stale,
                  struct text *out);
void patches_free(struct patches *patches);

#endif
