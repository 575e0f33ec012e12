/* Boards as people draw them: rows of any three marks, or all the cells in one list. */
#ifndef FORMATS_PICTURE_H
#define FORMATS_PICTURE_H

#include "base/span.h"

enum { PICTURE_LONGEST_SIDE = 12 };

struct picture_size {
    int columns, rows; /* from 4 to PICTURE_LONGEST_SIDE */
};

enum picture_state {
    PICTURE_NONE,
    PICTURE_WHOLE,
    PICTURE_WRONG_ROWS,  /* `found` of them */
    PICTURE_WRONG_WIDTH, /* a row has `found` cells */
    PICTURE_WRONG_CELLS, /* a list has `found` */
    PICTURE_WRONG_LISTS, /* those inside a list are not its rows */
    PICTURE_MANY_MARKS,  /* `found` different ones */
};

enum picture_cell {
    PICTURE_EMPTY,
    PICTURE_LEADER, /* the mark that starts by custom: X, 1 or red */
    PICTURE_FOLLOWER,
};

struct picture {
    enum picture_state state;
    int found;
    enum picture_cell cells[PICTURE_LONGEST_SIDE]
                           [PICTURE_LONGEST_SIDE]; /* column, row from below */
};

/* Finds the board in UTF-8 text, and passes over all else. It knows no rule but that discs fall. */
struct picture picture_read(struct span text, struct picture_size size);

enum picture_line {
    PICTURE_LINE_OTHER,
    PICTURE_LINE_FRAME,
    PICTURE_LINE_LABELS, /* of the columns */
    PICTURE_LINE_RULE,   /* such as -------, which may be a frame or an empty row */
    PICTURE_LINE_ROW,
    PICTURE_LINE_MOVES, /* a row only among others; alone, it is more likely a mistyped game */
    PICTURE_LINE_LIST,  /* of the cells of several rows */
};

enum picture_line picture_line_kind(struct span line, struct picture_size size);

#endif
