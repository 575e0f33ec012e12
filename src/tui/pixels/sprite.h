/* The small pictures that a figure is made of, and their painter. */
#ifndef TUI_PIXELS_SPRITE_H
#define TUI_PIXELS_SPRITE_H

#include "tui/draw/figure.h"

enum sprite_kind {
    SPRITE_GHOST,
    SPRITE_DISC,
    SPRITE_FRAME, /* the part round one hole */
    SPRITE_RING,
    SPRITE_STROKE, /* of a winning line */
    SPRITE_FLECK,
    SPRITE_WORDS,
};

/* All that decides its pixels. It has no padding, so its bytes can be compared. */
struct sprite {
    enum sprite_kind kind;
    struct point size;
    struct point centre; /* of what is round; where a stroke or words begin */
    int radius;          /* of a disc or a hole; a stroke's weight; a capital's height */
    struct rect shape;   /* the whole frame, cut off out of sight; or a stroke's run and fall */
    int variant;         /* a ring's dashes; a fleck's turn */
    rgb color, second;   /* the second is for writing, or for every other dash */
    rgb page;
    int dimming; /* percent of the way to the page */
    int is_flat; /* without gradients, for a format that has few colours */
    char text[HEADLINE_SIZE];
};

/* Not premultiplied. */
struct pixel {
    uint8_t red, green, blue, alpha;
};

int sprite_depth(const struct sprite *sprite);

/* Fills size.x by size.y pixels, row by row. */
void sprite_paint(const struct sprite *sprite, struct pixel *pixels);

#endif
