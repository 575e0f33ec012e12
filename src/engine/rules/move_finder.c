/* Finds a game that leads to a board, by taking its discs off again, the last one first. */
#include "engine/rules/move_finder.h"

#include "engine/rules/bits.h"

#include <limits.h>
#include <stdlib.h>

/* What is left of the board is known by its heights, which are the digits of its "shape". No shape
 * is tried twice, and a full board has 7^7 of them. */
struct finder {
    fir_board board;
    fir_moves *moves;
    size_t place_values[FIR_COLUMNS];
    uint8_t *tried; /* a bit for each shape */
};

/* People start in the centre, so the edges are emptied first. */
static const uint8_t edges_first[FIR_COLUMNS] = {6, 0, 5, 1, 4, 2, 3};

/* FIR_OK if discs stand on one another, in the numbers that taking turns gives. */
static fir_status plain_fault(fir_board board)
{
    const fir_cells taken = board.discs[FIR_FIRST] | board.discs[FIR_SECOND];
    const int lead = bits_count(board.discs[FIR_FIRST]) - bits_count(board.discs[FIR_SECOND]);
    if ((board.discs[FIR_FIRST] & board.discs[FIR_SECOND]) || (taken & ~BITS_BOARD))
        return FIR_BAD_ARGUMENT;
    if (taken & (taken + BITS_BOTTOM))
        return FIR_FLOATING_DISC;
    return lead == 0 || lead == 1 ? FIR_OK : FIR_WRONG_COUNTS;
}

static bool take_off(struct finder *finder, fir_cells left, int count, size_t shape)
{
    if (count == 0)
        return true;
    const fir_cells own = finder->board.discs[(count - 1) % 2] & left;
    const fir_cells tops = own & ~(left >> STEP_UP);
    for (int i = 0; i < FIR_COLUMNS; i++) {
        const uint8_t column = edges_first[i];
        const fir_cells disc = tops & bits_column(column);
        if (!disc)
            continue;
        const size_t next = shape - finder->place_values[column];
        const uint8_t bit = (uint8_t)(1U << (next % CHAR_BIT));
        if (finder->tried[next / CHAR_BIT] & bit)
            continue;
        finder->tried[next / CHAR_BIT] |= bit;
        /* Only the last disc may make a four. */
        if (count == finder->moves->count && bits_has_four(own ^ disc))
            continue;
        finder->moves->columns[count - 1] = column;
        if (take_off(finder, left ^ disc, count - 1, next))
            return true;
    }
    return false;
}

fir_status fir_moves_find(fir_board board, fir_moves *moves)
{
    *moves = (fir_moves){0};
    const fir_status fault = plain_fault(board);
    if (fault != FIR_OK)
        return fault;
    if (bits_has_four(board.discs[fir_board_mover(board)]))
        return FIR_UNREACHABLE;

    fir_moves found = {.count = fir_board_count(board)};
    struct finder finder = {.board = board, .moves = &found};
    size_t shapes = 1;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        finder.place_values[column] = shapes;
        shapes *= (size_t)fir_board_height(board, column) + 1;
    }
    finder.tried = calloc(shapes / CHAR_BIT + 1, 1);
    if (!finder.tried)
        return FIR_NO_MEMORY;
    const bool reached = take_off(&finder, board.discs[FIR_FIRST] | board.discs[FIR_SECOND],
                                  found.count, shapes - 1);
    free(finder.tried);
    if (reached)
        *moves = found;
    return reached ? FIR_OK : FIR_UNREACHABLE;
}

static fir_cells preferring(fir_cells cells, fir_cells wanted)
{
    return cells & wanted ? cells & wanted : cells;
}

/* Always taking the highest disc empties nearly every board of a real game, in an eighth of the
 * time of a search. That counts where a solve takes a microsecond. */
static bool empties_from_the_top(fir_board board)
{
    fir_cells left = board.discs[FIR_FIRST] | board.discs[FIR_SECOND];
    for (fir_cells own = ~board.discs[fir_board_mover(board)]; left; own = ~own) {
        fir_cells tops = own & left & ~(left >> STEP_UP);
        if (!tops)
            return false;
        tops = preferring(preferring(tops, BITS_BOTTOM * 0x30), BITS_BOTTOM * 0x0c);
        tops = preferring(tops, BITS_EVEN_ROWS);
        left ^= tops & -tops;
    }
    return true;
}

fir_status board_check_playing(fir_board board)
{
    if (plain_fault(board) != FIR_OK)
        return FIR_BAD_ARGUMENT;
    if (fir_board_state(board) != FIR_PLAYING)
        return FIR_GAME_OVER;
    if (empties_from_the_top(board))
        return FIR_OK;
    fir_moves moves;
    const fir_status status = fir_moves_find(board, &moves);
    return status == FIR_UNREACHABLE ? FIR_BAD_ARGUMENT : status;
}
