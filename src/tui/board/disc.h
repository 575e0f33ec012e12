/* A round disc of any size, made of block characters. */
#ifndef TUI_BOARD_DISC_H
#define TUI_BOARD_DISC_H

#include "tui/draw/canvas.h"

enum { DISC_MAX_ROWS = 11, DISC_MAX_COLUMNS = 2 * DISC_MAX_ROWS + 1 };

struct disc_piece {
    uint32_t glyph;
    bool inverted; /* the glyph draws what lies round the disc */
    bool mostly_inside;
};

/* The outline for one size. The width is odd, so that the number sits in the middle. */
struct disc_shape {
    int pitch, width, height;
    struct disc_piece pieces[DISC_MAX_ROWS][DISC_MAX_COLUMNS];
};

enum disc_finish { DISC_HOLE, DISC_SOLID, DISC_GHOST, DISC_FADED };

struct disc {
    enum disc_finish finish;
    enum player player;
    char label[4]; /* one or three characters, or none */
};

/* The square spacing of holes that are `rows` lines apart. */
struct point disc_pitch(int rows);

/* The disc that suits a spacing: one from disc_pitch(), or 5 by 3 for a phone. */
void disc_shape_fit(struct disc_shape *shape, struct point spacing, enum glyph_set glyphs);

/* A disc with its player's number, between two marks unless they are 0. */
struct disc disc_numbered(enum disc_finish finish, enum player player, char before, char after);

/* `centre` is the cell of the label. */
void disc_draw(struct canvas *canvas, const struct disc_shape *shape, struct point centre,
               struct disc disc, enum ink surround);

#endif
