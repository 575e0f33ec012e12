/* All that moves: a falling disc or column, the line that draws itself, and a winner's flecks. A
 * move is already in the match when it starts to fall: this only decides how much of it the screen
 * admits to. No I/O and no clock. */
#ifndef TUI_BOARD_MOTION_H
#define TUI_BOARD_MOTION_H

#include "base/instant.h"
#include "tui/draw/figure.h"

enum motion_stage { MOTION_STILL, MOTION_FALL, MOTION_ENDING };

/* All zeros is an empty board at rest. */
struct motion {
    enum motion_stage stage;
    int landed; /* moves of the current round that are shown at rest */
    millis started;
    int frame; /* of the stage */
    bool is_joyful;
};

/* What a frame shows, in the units of struct board_scene. */
struct pose {
    int falling_height;
    int lines_drawn;
    int fleck_count;
    struct fleck flecks[MOST_FLECKS];
};

/* Shows everything at rest. */
void motion_finish(struct motion *motion, const struct round *round);

/* Moves on to `now`, skipping frames that were missed. `is_joyful` tells whether the round as it
 * stands is one to celebrate. Returns when the next frame is due. */
millis motion_advance(struct motion *motion, const struct round *round, bool is_joyful, millis now);

/* A sparing celebration has flecks that stay where they appear. */
struct pose motion_pose(const struct motion *motion, const struct round *round, bool is_sparing);

/* The moves whose discs have yet to touch down for the first time. */
int motion_airborne(const struct motion *motion, const struct round *round);

static inline bool motion_is_falling(const struct motion *motion)
{
    return motion->stage == MOTION_FALL;
}

#endif
