/* Weighs a position by its central discs, its threats, and who will run out of safe moves. */
#include "engine/bots/evaluation.h"

#include "engine/rules/bits.h"

enum { THREAT_WORTH = 14, STACKED_THREATS_WORTH = 40, GOOD_ROW_WORTH = 16, ENDGAME_WORTH = 70 };

/* Sums the lines of four through each disc. Mask n holds bit n of these counts:
 *
 *    3  4  5  7  5  4  3    rows 1 and 6
 *    4  6  8 10  8  6  4    rows 2 and 5
 *    5  8 11 13 11  8  5    rows 3 and 4
 */
static int centre_worth(fir_cells discs)
{
    return bits_count(discs & UINT64_C(0x2d002d2d2d002d)) +
           2 * bits_count(discs & UINT64_C(0x21120c330c1221)) +
           4 * bits_count(discs & UINT64_C(0x1e33212d21331e)) +
           8 * bits_count(discs & UINT64_C(0x000c1e1e1e0c00));
}

static fir_cells cells_above(fir_cells cells)
{
    cells = (cells << 1) & BITS_BOARD;
    cells |= (cells << 1) & BITS_BOARD;
    cells |= (cells << 2) & BITS_BOARD;
    return cells | ((cells << 2) & BITS_BOARD);
}

static fir_cells lowest_in_each_column(fir_cells cells)
{
    return cells & ~cells_above(cells);
}

static int threats_worth(fir_cells threats)
{
    return THREAT_WORTH * bits_count(threats) +
           (threats & (threats >> 1) ? STACKED_THREATS_WORTH : 0);
}

/* If the board just fills up, the first mover gets the odd rows and the second the even ones.
 * A threat above one that the opponent collects that way never comes into play. */
static int odd_and_even_worth(fir_cells first_threats, fir_cells second_threats)
{
    const fir_cells first_odd = lowest_in_each_column(first_threats & BITS_ODD_ROWS) &
                                ~cells_above(second_threats & BITS_EVEN_ROWS);
    const fir_cells second_live = second_threats & ~cells_above(first_odd);
    const fir_cells second_odd = lowest_in_each_column(second_live & BITS_ODD_ROWS);
    const fir_cells second_even = second_live & BITS_EVEN_ROWS;

    const int shared = bits_count(first_odd & second_odd);
    const int first = bits_count(first_odd) - shared;
    const int second = bits_count(second_odd) - shared;
    const int worth = GOOD_ROW_WORTH * (first - bits_count(second_even));

    /* Each odd threat closes a column with an odd number of cells left, which swaps the rows. */
    if (first > second || (first == second && shared % 2 == 1))
        return worth + ENDGAME_WORTH;
    if (second >= first + 2 || (first == 0 && shared + second >= 2) || (second_even && !first_odd))
        return worth - ENDGAME_WORTH;
    return worth;
}

int fir_evaluate(fir_board board, bool minds_rows)
{
    const fir_cells first = board.discs[FIR_FIRST];
    const fir_cells second = board.discs[FIR_SECOND];
    int worth = centre_worth(first) - centre_worth(second);

    /* A threat that can be blocked at once is a tempo, not an asset. */
    const fir_cells closed = first | second | bits_playable(first | second);
    const fir_cells first_threats = bits_threats(first, closed);
    const fir_cells second_threats = bits_threats(second, closed);
    if (!(first_threats | second_threats))
        return worth;
    worth += threats_worth(first_threats) - threats_worth(second_threats);
    if (minds_rows)
        worth += odd_and_even_worth(first_threats, second_threats);
    return worth;
}
