/* Draws a round: the board, its discs, the aim and the winning lines. */
#ifndef TUI_BOARD_ART_H
#define TUI_BOARD_ART_H

#include "tui/board/cells.h"
#include "tui/board/layout.h"

enum { NO_COLUMN = -1, NO_MOVE = -1 };

struct board_scene {
    const struct round *round;
    int aim;               /* the mover's disc hangs over this column, or NO_COLUMN */
    const char *aim_words; /* for narration */
    int falling_move;      /* the mover's, or NO_MOVE */
    /* In FIGURE_STEPs. A drop: the disc's height above the bottom hole; the hand is at the number
     * of rows. A pop: how far the column has sunk, up to one step. */
    int falling_height;
    bool has_empty_hand; /* the aim shows only as the landing disc */
    int lines_drawn;     /* of FIGURE_STEP */
    const struct fleck *flecks;
    int fleck_count;
    const char *headline; /* over the board, or NULL; it takes the cursor */
};

/* Also makes each column a hotspot, and puts the cursor on the aimed one. */
void board_draw(struct canvas *canvas, const struct layout *layout,
                const struct board_scene *scene);

/* The see-through disc, anywhere. */
void board_draw_landing(struct canvas *canvas, int column, int row, enum player player);

/* A board with a row for each of its own, for pages and lists. */
struct point board_small_size(fir_rules rules);
void board_draw_small(struct canvas *canvas, struct point corner, const fir_game *game,
                      enum player starter, fir_area marked);

#endif
