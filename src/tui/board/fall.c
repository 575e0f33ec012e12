/* The falling disc. */
#include "tui/board/fall.h"

enum { FALL_MS = 200, FRAME_MS = 40 };

void fall_finish(struct fall *fall, const struct round *round)
{
    *fall = (struct fall){.landed = round->moves.count};
}

millis fall_advance(struct fall *fall, const struct round *round, millis now)
{
    if (fall->in_flight && now - fall->started >= FALL_MS) {
        fall->in_flight = false;
        fall->landed++;
    }
    if (fall->landed >= round->moves.count) {
        fall_finish(fall, round);
        return NEVER;
    }
    if (!fall->in_flight) {
        fall->in_flight = true;
        fall->started = now;
    }

    int target = 0;
    for (int i = 0; i < fall->landed; i++)
        target += round->moves.columns[i] == round->moves.columns[fall->landed];
    /* It leaves the hand moving, and gathers speed. */
    const int elapsed = (int)(now - fall->started) / FRAME_MS * FRAME_MS;
    const int fallen =
        (FIR_ROWS - target) * elapsed * (elapsed + FALL_MS) / (2 * FALL_MS * FALL_MS);
    fall->row = FIR_ROWS - 1 - fallen;
    return fall->started + elapsed + FRAME_MS;
}
