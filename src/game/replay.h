/* A place in a match that is being stepped through. */
#ifndef GAME_REPLAY_H
#define GAME_REPLAY_H

#include "game/match.h"

struct replay {
    struct match match;
    int round; /* from 0 */
    int discs; /* moves shown of that round */
    bool is_review;
    bool is_given;   /* a game from the analysis board, which nobody is playing */
    int seeking;     /* the way, 1 or -1, in which a mistake is being looked for; else 0 */
    bool is_opening; /* that search is for the turning point */
    fir_game sequel; /* the shown moves and then best play; empty while it follows the game */
};

/* Moves by `step` discs, stopping at either end of the round. From that end it enters the
 * neighbouring round. False if there is nowhere to go. */
bool replay_step(struct replay *replay, int step);

static inline bool replay_is_in_sequel(const struct replay *replay)
{
    return fir_game_count(&replay->sequel) > 0;
}

/* A round that is still in play gets no verdicts: they would be hints. */
bool replay_may_be_judged(const struct replay *replay);
bool replay_is_judged(const struct replay *replay);

/* Whether it shows a round against another terminal that is still open. */
bool replay_is_live(const struct replay *replay);

/* The match as it stood at this place. */
void replay_view(const struct replay *replay, struct match *view);

#endif
