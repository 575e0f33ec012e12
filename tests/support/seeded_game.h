/* Games as people play them, for the coach's tests and its benchmark. */
#ifndef SUPPORT_SEEDED_GAME_H
#define SUPPORT_SEEDED_GAME_H

#include "engine/fourinarow.h"

/* A finished game between two bots, each from Easy to Hard. */
static inline fir_moves seeded_game(uint64_t seed)
{
    fir_rng rng = {seed};
    fir_level levels[2];
    for (int side = 0; side < 2; side++)
        levels[side] = (fir_level)fir_rng_below(&rng, FIR_HARD + 1);
    fir_moves moves = {0};
    fir_board board = {0};
    int column;
    while (fir_bot_move(NULL, levels[moves.count % 2], board, seed, NULL, &column) == FIR_OK &&
           fir_board_drop(&board, column) == FIR_OK)
        moves.columns[moves.count++] = (uint8_t)column;
    return moves;
}

/* The position before move number `ply`, counted from 0. */
static inline fir_board board_before(fir_moves moves, int ply)
{
    fir_board board;
    moves.count = ply;
    (void)fir_moves_play(&moves, &board);
    return board;
}

#endif
