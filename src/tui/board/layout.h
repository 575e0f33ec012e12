/* Where the board and its companions go in a window of a given size. */
#ifndef TUI_BOARD_LAYOUT_H
#define TUI_BOARD_LAYOUT_H

#include "tui/draw/canvas.h"

enum { MIN_WIDTH = 32, MIN_HEIGHT = 12 };

struct layout {
    struct point pitch; /* from one hole to the next */
    struct rect aim;    /* above the board */
    struct rect board;  /* with the row of column numbers, its last */
    bool is_wide;       /* the rest stands beside the board, not above and below it */
    struct rect scores;
    struct rect status;
    struct rect button;
    int notice_row; /* the last row of a notice, which grows upwards */
};

/* The window must be at least MIN_WIDTH by MIN_HEIGHT. Its last row is left for the footer. */
struct layout layout_for(int width, int height);

/* Rows that a screen needs for words. */
struct layout_needs {
    int aim_rows, status_rows;
    bool keeps_button;
};

/* The same discs. The scores and then the button shrink or go, to meet the needs. */
struct layout layout_with(int width, int height, struct layout_needs needs);

/* The cell that holds a disc's number. */
struct point layout_centre(const struct layout *layout, int column, int row);

/* The whole height of a column, from the aimed disc down to its number. */
struct rect layout_column(const struct layout *layout, int column);

#endif
