/* The falling disc. A move is already in the match when it starts to fall: this only decides how
 * many moves the screen admits to. */
#ifndef TUI_BOARD_FALL_H
#define TUI_BOARD_FALL_H

#include "base/instant.h"
#include "game/match.h"

struct fall {
    int landed; /* moves of the current round that are shown at rest */
    bool in_flight;
    millis started;
    int row; /* of the disc in flight; or of the gap that a pop leaves, which rises */
};

/* Shows every disc at rest. */
void fall_finish(struct fall *fall, const struct round *round);

/* Moves on to where the disc is now, skipping frames that were missed. Returns when the next
 * frame is due. */
millis fall_advance(struct fall *fall, const struct round *round, millis now);

#endif
