/* The falling disc. */
#include "tui/board/fall.h"

enum { FALL_MS = 200, FRAME_MS = 40 };

void fall_finish(struct fall *fall, const struct round *round)
{
    *fall = (struct fall){.landed = round_count(round)};
}

millis fall_advance(struct fall *fall, const struct round *round, millis now)
{
    if (fall->in_flight && now - fall->started >= FALL_MS) {
        fall->in_flight = false;
        fall->landed++;
    }
    const int move = fir_game_move(&round->game, fall->landed);
    if (fall->landed >= round_count(round) || move == FIR_TAKE_DRAW) {
        fall_finish(fall, round);
        return NEVER;
    }
    if (!fall->in_flight) {
        fall->in_flight = true;
        fall->started = now;
    }

    const fir_game before = game_after(&round->game, fall->landed);
    const int rows = fir_game_rules(&before).rows;
    const int height = game_height(&before, move_column(move));
    /* It starts out moving, and gathers speed. */
    const int elapsed = (int)(now - fall->started) / FRAME_MS * FRAME_MS;
    const int way = move_is_pop(move) ? height : rows - height;
    const int gone = way * elapsed * (elapsed + FALL_MS) / (2 * FALL_MS * FALL_MS);
    fall->row = move_is_pop(move) ? gone : rows - 1 - gone;
    return fall->started + elapsed + FRAME_MS;
}
