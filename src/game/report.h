/* What the verdicts on a round add up to, for each player. */
#ifndef GAME_REPORT_H
#define GAME_REPORT_H

#include "game/accuracy.h"
#include "game/review.h"

struct report_card {
    struct performance performance; /* of the moves that are proved */
    int unproved;                   /* moves with no verdict */
    bool is_accuracy_proved;
};

/* Whether the coach has looked at every move. */
bool report_is_whole(const struct proofs *proofs, const struct round *round);

/* The number of the player's first move after the round's `preset` ones. */
int report_first_move(const struct round *round, int preset, enum player player);

/* Leaves out the first `preset` moves, which nobody played. */
struct report_card report_card(const struct proofs *proofs, const struct round *round, int preset,
                               enum player player);

/* A percentage; ACCURACY_UNKNOWN if it is not proved, or the player never had a choice. */
int report_accuracy(const struct report_card *card);

/* Tells the current round of this match from any other. */
uint64_t report_key(const struct match *match);

#endif
