/* Draws a round: the board, its discs, the aim and the winning lines. */
#ifndef TUI_BOARD_ART_H
#define TUI_BOARD_ART_H

#include "tui/board/layout.h"

enum { NO_COLUMN = -1, NO_MOVE = -1 };

struct board_scene {
    const struct round *round;
    int aim;               /* the mover's disc hangs over this column, or NO_COLUMN */
    const char *aim_words; /* for narration */
    int falling_move;      /* the mover's, or NO_MOVE */
    int falling_row;       /* as in struct fall */
    bool has_empty_hand;   /* the aim shows only as the landing disc */
};

/* Also makes each column a hotspot, and puts the cursor on the aimed one. */
void board_draw(struct canvas *canvas, const struct layout *layout,
                const struct board_scene *scene);

/* The see-through disc, anywhere. */
void board_draw_landing(struct canvas *canvas, const struct layout *layout, int column, int row,
                        enum player player);

#endif
