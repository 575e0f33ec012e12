/* Shapes painted finer than cells, and then shown in block characters. A cell gets two of the inks
 * that are in it and never a blend, so edges stay crisp. */
#ifndef TUI_DRAW_RASTER_H
#define TUI_DRAW_RASTER_H

#include "tui/draw/canvas.h"

enum { RASTER_MOST_INKS = 32 };

struct raster {
    struct rect area;
    uint8_t *samples; /* places in `inks`; NULL if memory was short, and then nothing is drawn */
    int ink_count;
    enum ink inks[RASTER_MOST_INKS];
    int shield; /* samples at this place in `inks` are left alone; or -1 */
};

/* In columns and rows of the canvas: the middle of its first cell is (0.5, 0.5). */
struct place {
    float x, y;
};

struct raster raster_begin(struct rect area, enum ink ground);

/* What is painted from now on passes behind this ink. */
void raster_shield(struct raster *raster, enum ink ink);
void raster_unshield(struct raster *raster);

/* `reach` is half the width and half the height. */
void raster_box(struct raster *raster, struct place centre, struct place reach, enum ink ink);
void raster_ellipse(struct raster *raster, struct place centre, struct place reach, enum ink ink);

/* Puts the area on the canvas, and frees the samples. */
void raster_finish(struct raster *raster, struct canvas *canvas);

#endif
