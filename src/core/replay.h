/* A place in a match that is being stepped through. */
#ifndef CORE_REPLAY_H
#define CORE_REPLAY_H

#include "core/match.h"

struct replay {
    struct match match;
    int round; /* from 0 */
    int discs; /* shown of that round */
};

/* Moves by `step` discs, stopping at either end of the round. From that end it enters the
 * neighbouring round. False if there is nowhere to go. */
bool replay_step(struct replay *replay, int step);

/* The match as it stood at this place. */
void replay_view(const struct replay *replay, struct match *view);

#endif
