/* What a board or a title looks like, said once for both renderers. Cells always draw it, so the
 * screen's text tells all; where the terminal has pixels, they are laid over those cells. */
#ifndef TUI_DRAW_FIGURE_H
#define TUI_DRAW_FIGURE_H

#include "tui/draw/geometry.h"
#include "tui/draw/theme.h"

enum finish { FINISH_HOLE, FINISH_SOLID, FINISH_GHOST, FINISH_FADED };

enum ring {
    RING_NONE,
    RING_LAST,    /* the last move */
    RING_WIN,     /* in a winning line */
    RING_THREAT,  /* of the piece's player */
    RING_SHARED,  /* a threat of both */
    RING_POINTED, /* the coach is speaking of it */
};

struct piece {
    enum finish finish;
    enum player player; /* of a disc, or of a threat's ring */
    enum ring ring;
    bool is_odd; /* a threat's row */
    char letter; /* in place of the player's number, unless it is 0 */
};

/* Places are counted in these parts of the pitch, from the centre of the bottom left hole. */
enum { FIGURE_STEP = 64 };

/* A disc that is not at rest: in the hand, or on its way down. It passes behind the frame. */
struct loose_disc {
    struct piece piece;
    struct point at; /* y goes up */
    int rows;        /* 0; or all that a cramped hand has, and then it is that small */
};

struct fleck {
    struct point at; /* as for a loose disc */
    enum ink ink;
};

enum { MOST_LOOSE = FIR_MOST_SIDE + 1, MOST_FLECKS = 32, HEADLINE_SIZE = 128 };

/* How far what lies behind a panel goes toward the page's colour. */
enum { DIMMED_PERCENT = 65 };

/* A plain value, so that two can be compared. Begin from all zeros. */
struct figure {
    struct rect area;   /* the cells that it may paint, with the room above the frame */
    struct rect frame;  /* empty for discs that lie on the page */
    struct point first; /* the cell at the centre of the bottom left hole */
    struct point pitch; /* in cells, from one hole to the next */
    int columns, rows;
    struct piece pieces[FIR_MOST_SIDE][FIR_MOST_SIDE]; /* by column, then row */
    int loose_count;
    struct loose_disc loose[MOST_LOOSE];
    struct winning_lines lines;
    int lines_drawn; /* of FIGURE_STEP: how far they have got */
    int fleck_count;
    struct fleck flecks[MOST_FLECKS]; /* a celebration */
    struct rect headline_area;
    char headline[HEADLINE_SIZE]; /* in large letters if there are such for it; else as text */
    struct point caption; /* where cells keep a large headline as unseen text; y < 0 if nowhere */
    bool is_dimmed;       /* it lies behind a panel */
};

#endif
