/* The rules of every board on a plain array, sharing no logic with the engine, to judge it by. */
#ifndef SUPPORT_ANY_REFEREE_H
#define SUPPORT_ANY_REFEREE_H

#include "engine/fourinarow.h"

/* Begin with {.rules = ...}. Players are 1 and 2, and 1 moves first. */
struct any_referee {
    fir_rules rules;
    uint8_t cells[FIR_MOST_SIDE][FIR_MOST_SIDE]; /* by column and row; 0 where empty */
    int count;
    uint8_t moves[FIR_MOST_MOVES];
    fir_state state;
};

int any_referee_mover(const struct any_referee *referee);
int any_referee_height(const struct any_referee *referee, int column);

/* What fir_game_play() must answer. Nothing changes unless that is FIR_OK. */
fir_status any_referee_play(struct any_referee *referee, int move);

/* Whether a disc of `player` in this cell is, or would be, part of a line. */
bool any_referee_makes_line(const struct any_referee *referee, int column, int row, int player);
bool any_referee_has_line(const struct any_referee *referee, int player);

/* The legal moves, and their number. */
int any_referee_moves(const struct any_referee *referee, int moves[FIR_MOVE_LIMIT]);

/* Any legal move of a round that is not over. */
int any_referee_random_move(const struct any_referee *referee, fir_rng *rng);

/* The mover's score by plain minimax, as the library counts it; 0 also if nobody can force a win
 * within `plies` moves. The second gives it after a legal move, which is one of the `plies`. */
int any_referee_score(const struct any_referee *referee, int plies);
int any_referee_score_move(const struct any_referee *referee, int move, int plies);

/* The engine's game after the same moves, and the other way round. */
fir_game any_referee_game(const struct any_referee *referee);
struct any_referee any_referee_of(const fir_game *game);

#endif
