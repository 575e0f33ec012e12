/* The positions of the opening course: a win for the starter against every reply for five moves,
 * and then the second player's defences. Positions and chapters count from 0. */
#ifndef GAME_REPERTOIRE_H
#define GAME_REPERTOIRE_H

#include "game/board.h"

enum { REPERTOIRE_SIZE = 215, CHAPTER_COUNT = 21, NO_OPENING = -1 };

struct opening {
    fir_moves moves;
    int column;
    int scores[FIR_COLUMNS]; /* as from fir_solve_columns() */
};

struct chapter {
    int first, count;
    int finale; /* the position that its game starts from: the end of its toughest line */
    bool is_defence;
};

struct opening repertoire_at(int position);
struct chapter repertoire_chapter(int chapter);

/* By the moves as the course gives them, or NO_OPENING. */
int repertoire_find(struct span moves);

struct opening opening_mirrored(struct opening opening);
bool opening_is_defence(const struct opening *opening);

/* Any win is right, and so is any move that does as well as the course's. */
bool opening_accepts(const struct opening *opening, int column);

/* What makes the course's move easy to remember. */
enum motif {
    MOTIF_NONE,
    MOTIF_BLOCKS,
    MOTIF_TWO_THREATS,
    MOTIF_FORCES,
    MOTIF_ONLY_MOVE,
    MOTIF_ON_TOP,
    MOTIF_CENTRE,
};

enum motif opening_motif(const struct opening *opening);

#endif
