/* Weighs a position by its central discs, its threats, and who will run out of safe moves. */
#include "engine/bots/evaluation.h"

enum { THREAT_WORTH = 14, STACKED_THREATS_WORTH = 40, GOOD_ROW_WORTH = 16, ENDGAME_WORTH = 70 };

static wide_cells cells_above(const struct grid *grid, wide_cells cells)
{
    cells |= grid->top;
    return grid->board & ~(cells ^ (cells - grid->bottom));
}

static wide_cells lowest_in_each_column(const struct grid *grid, wide_cells cells)
{
    return cells & ~cells_above(grid, cells);
}

static int threats_worth(wide_cells threats)
{
    return THREAT_WORTH * cells_count(threats) +
           (threats & (threats >> 1) ? STACKED_THREATS_WORTH : 0);
}

/* If the board just fills up, the first mover gets the odd rows and the second the even ones; on
 * some boards those names swap, as `first_rows` tells. A threat above one that the opponent
 * collects that way never comes into play. */
static int odd_and_even_worth(const struct grid *grid, wide_cells first_threats,
                              wide_cells second_threats)
{
    const wide_cells first_odd = lowest_in_each_column(grid, first_threats & grid->first_rows) &
                                 ~cells_above(grid, second_threats & ~grid->first_rows);
    const wide_cells second_live = second_threats & ~cells_above(grid, first_odd);
    const wide_cells second_odd = lowest_in_each_column(grid, second_live & grid->first_rows);
    const wide_cells second_even = second_live & ~grid->first_rows;

    const int shared = cells_count(first_odd & second_odd);
    const int first = cells_count(first_odd) - shared;
    const int second = cells_count(second_odd) - shared;
    const int worth = GOOD_ROW_WORTH * (first - cells_count(second_even));

    /* Each odd threat closes a column with an odd number of cells left, which swaps the rows. */
    if (first > second || (first == second && shared % 2 == 1))
        return worth + ENDGAME_WORTH;
    if (second >= first + 2 || (first == 0 && shared + second >= 2) || (second_even && !first_odd))
        return worth - ENDGAME_WORTH;
    return worth;
}

int evaluate(const struct grid *grid, const struct position *position, bool minds_rows)
{
    /* A threat that can be blocked at once is a tempo, not an asset. */
    const wide_cells closed = position->taken | grid_playable(grid, position->taken);
    const wide_cells own = grid_threats(grid, position->own, closed);
    const wide_cells other = grid_threats(grid, position->own ^ position->taken, closed);
    if (!(own | other))
        return position->centre;
    const int worth = position->centre + threats_worth(own) - threats_worth(other);
    if (!minds_rows || grid->rules.pops) /* a pop is a way to wait */
        return worth;
    return position->count % 2 == 0 ? worth + odd_and_even_worth(grid, own, other)
                                    : worth - odd_and_even_worth(grid, other, own);
}
