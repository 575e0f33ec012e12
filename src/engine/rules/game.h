/* The inside of fir_game, for the engine.
 *
 * A column takes rows + 1 bits. The spare one keeps a shifted line from wrapping into the next
 * column, and 10 x 11 bits fit the widest word. */
#ifndef ENGINE_RULES_GAME_H
#define ENGINE_RULES_GAME_H

#include "engine/rules/bits.h"

struct game {
    wide_cells discs[2]; /* indexed by fir_side */
    uint8_t columns, rows, line, count;
    bool pops;
    uint8_t state; /* a fir_state */
    uint8_t moves[FIR_MOST_MOVES];
};

struct game game_open(const fir_game *game);
void game_close(const struct game *open, fir_game *game);

/* The same rules, and no moves. */
struct game game_emptied(const struct game *game);

/* As fir_game_play(). */
fir_status game_play(struct game *game, int move);

bool game_has_line(const struct game *game, wide_cells own);

static inline wide_cells game_cell(const struct game *game, int column, int row)
{
    return (wide_cells)1 << (column * (game->rows + 1) + row);
}

static inline wide_cells game_column(const struct game *game, int column)
{
    return game_cell(game, column, game->rows) - game_cell(game, column, 0);
}

fir_area game_area(const struct game *game, wide_cells cells);

/* Whether these are the standard rules, and if so the board, for the calls that know only those. */
bool game_is_standard(const struct game *game, fir_board *board);

#endif
