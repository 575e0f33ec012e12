/* A round disc or hole of any size, in cells. */
#ifndef TUI_BOARD_DISC_H
#define TUI_BOARD_DISC_H

#include "tui/draw/raster.h"

enum { DISC_MAX_ROWS = 15 };

struct disc_size {
    struct look look;
    struct point pitch;
    float aspect;       /* of a cell: its height over its width */
    int half_rows;      /* its height */
    struct place reach; /* the radius, in columns and in rows */
    float sag; /* how far its centre lies below that of its cell, so that it ends on half rows */
};

/* The square spacing of holes that are `rows` lines apart. */
struct point disc_pitch(int rows);

/* The rows that a disc has to itself: with an even pitch it also takes half of the next. */
int disc_rows(struct point pitch);

/* The cells that it may touch. */
struct rect disc_tile(struct point pitch, struct point centre);

struct disc_size disc_size_for(struct point pitch, struct look look);

/* A piece is drawn in two steps: its shape on a raster, and then its characters on the canvas. */
void disc_paint(struct raster *raster, const struct disc_size *size, struct place centre,
                struct piece piece);
void disc_write(struct canvas *canvas, const struct disc_size *size, struct point centre,
                struct piece piece, enum ink surround);

/* The colours of its label, whose background is its face. */
struct style disc_style(struct look look, struct piece piece);

/* One by itself, for a pitch of so many rows. `centre` is the cell of the number. */
void disc_draw(struct canvas *canvas, struct point centre, int rows, struct piece piece,
               enum ink surround);

static inline struct place middle_of(struct point cell)
{
    return (struct place){(float)cell.x + 0.5F, (float)cell.y + 0.5F};
}

#endif
