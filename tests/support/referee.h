/* The rules once more, on a plain array and sharing no logic with the engine, to judge it by. */
#ifndef SUPPORT_REFEREE_H
#define SUPPORT_REFEREE_H

#include "engine/fourinarow.h"

/* All zeros is the empty board. Players are 1 and 2, and 1 moves first. */
struct referee {
    int cells[FIR_COLUMNS][FIR_ROWS]; /* 0 where empty */
    int heights[FIR_COLUMNS];
    int count;
    int winner; /* 0 for nobody */
};

int referee_mover(const struct referee *referee);
bool referee_is_over(const struct referee *referee);

/* False, with nothing changed, if the drop is not legal. */
bool referee_drop(struct referee *referee, int column);

/* Whether a disc of `player` in this cell is, or would be, one of four in a row. */
bool referee_makes_four(const struct referee *referee, int column, int row, int player);

/* What a legal drop leads to with best play, looking `plies` drops ahead, this one included:
 * REFEREE_WIN - n if the mover wins with the n-th of them, the negative if it loses, else 0. */
enum { REFEREE_WIN = 100 };
int referee_score_drop(const struct referee *referee, int column, int plies);

/* The engine's board after legal moves such as "4453". */
fir_board board_after(const char *moves);

/* `full` under `make test-long`, otherwise `quick`. */
int test_count(int quick, int full);

#endif
