/* A canvas's figures as sprites in their places, for either kind of graphics. */
#ifndef TUI_PIXELS_STAGE_H
#define TUI_PIXELS_STAGE_H

#include "tui/draw/canvas.h"
#include "tui/pixels/sprite.h"

struct prop {
    struct sprite sprite;
    uint64_t key;      /* the same for the same sprite */
    struct rect box;   /* in pixels, on the screen */
    struct rect cells; /* those that it touches, within its figure's area */
};

/* All zeros to begin with. */
struct stage {
    struct point size, cell;
    rgb page;
    int count, room;
    struct prop *props; /* the deepest first */
    int figure_count;
    struct {
        struct rect area;
        struct point corner, pitch; /* in cells: a grid with about one hole in each part */
    } figures[MAX_FIGURES];
};

/* Empty if the look has no pixels, or cells of a size that is not to be believed. */
void stage_set(struct stage *stage, const struct canvas *canvas);
void stage_free(struct stage *stage);

/* Whether it is for pixels to show this cell, even if only as the bare page. */
bool stage_owns(const struct stage *stage, const struct canvas *canvas, int x, int y);

/* A number or a mark, as against the blocks that cells draw shapes with. */
static inline bool is_legible(uint32_t glyph)
{
    return glyph > ' ' && glyph <= '~';
}

uint64_t key_with(uint64_t key, uint64_t value);
struct rect rect_overlap(struct rect a, struct rect b);
struct rect rect_in_pixels(struct rect cells, struct point cell);

/* Takes a rectangle of set flags that begins at `corner` and stays within `bounds`, and clears
 * them. `flags` has a row every `stride`. */
struct rect take_rectangle(bool *flags, int stride, struct point corner, struct rect bounds);

#endif
