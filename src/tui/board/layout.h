/* Where the board and its companions go in a window of a given size. */
#ifndef TUI_BOARD_LAYOUT_H
#define TUI_BOARD_LAYOUT_H

#include "tui/draw/canvas.h"

enum { MIN_WIDTH = 32, MIN_HEIGHT = 12 };

/* For words over the board, however small that is. */
enum { FEWEST_BANNER_COLUMNS = 29 };

struct layout {
    fir_rules rules;
    struct point pitch; /* from one hole to the next */
    struct rect aim;    /* above the board */
    struct rect board;  /* with the row of column numbers, its last */
    bool is_wide;       /* the rest stands beside the board, not above and below it */
    struct rect scores;
    struct rect status;
    struct rect button;
    struct rect pop; /* a row under the board for the Pop button, if the other is beside it */
    int notice_row;  /* the last row of a notice, which grows upwards */
};

/* The smallest window for a board. */
struct point layout_least(fir_rules rules);

/* The window must be as large as that. Its last row is left for the footer. */
struct layout layout_for(fir_rules rules, int width, int height);

/* Rows that a screen needs for words. */
struct layout_needs {
    int aim_rows, status_rows;
    bool keeps_button; /* the words are passing: they find room, and the board does not move */
};

/* The scores and then the button shrink or go, to meet the needs. */
struct layout layout_with(fir_rules rules, int width, int height, struct layout_needs needs);

/* A row under the board that only passing words use, or -1. */
int layout_spare_row(const struct layout *layout);

/* The cell that holds a disc's number. */
struct point layout_centre(const struct layout *layout, int column, int row);

/* The cell that holds a column's number. */
struct point layout_number(const struct layout *layout, int column);

/* The whole height of a column, from the aimed disc down to its number. */
struct rect layout_column(const struct layout *layout, int column);

#endif
