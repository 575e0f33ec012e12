/* What one drop achieves, read off the board with no solver. Either side may be asked about,
 * whoever is to move, and `cell` is where its disc would land. */
#ifndef ENGINE_COACH_TACTICS_H
#define ENGINE_COACH_TACTICS_H

#include "engine/rules/bits.h"

static inline fir_side tactics_enemy(fir_side side)
{
    return side == FIR_FIRST ? FIR_SECOND : FIR_FIRST;
}

static inline fir_cells tactics_playable(fir_board board)
{
    return bits_playable(board.discs[FIR_FIRST] | board.discs[FIR_SECOND]);
}

static inline fir_board tactics_with(fir_board board, fir_side side, fir_cells cell)
{
    board.discs[side] |= cell;
    return board;
}

/* Every cell that has one of `cells` somewhere beneath it. */
fir_cells tactics_above(fir_cells cells);

/* The threats that `side` could play now. */
fir_cells tactics_ready(fir_board board, fir_side side);

/* A run is a series of drops that each force a block, of which the last makes a double threat:
 * two that are ready, or a ready one with another right above it. Returns every threat along a
 * run of exactly `drops`, or nothing. */
fir_cells tactics_run(fir_board board, fir_side side, fir_cells cell, int drops);

/* New threats that cannot be blocked yet, and lie above no other threat. */
fir_cells tactics_new_threats(fir_board board, fir_side side, fir_cells cell);

/* New threats on the side's own rows that cannot be blocked yet, and that no lower one
 * forestalls. */
fir_cells tactics_lasting_threats(fir_board board, fir_side side, fir_cells cell);

/* New pairs of threats, one right above the other, with none of the enemy's in the way. */
fir_cells tactics_stacks(fir_board board, fir_side side, fir_cells cell);

#endif
