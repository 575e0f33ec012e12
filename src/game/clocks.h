/* How much time the players of a match have, and how that is spelt. */
#ifndef GAME_CLOCKS_H
#define GAME_CLOCKS_H

#include "base/span.h"

enum {
    SECOND_MILLIS = 1000,
    MINUTE_SECONDS = 60,
    CLOCK_MOST_MINUTES = 180,
    CLOCK_MOST_INCREMENT = 180,
    /* More than any round's increments can add up to. */
    CLOCK_MOST_MILLIS = 24 * 3600 * SECOND_MILLIS,
    CLOCK_LOW_MILLIS = 10 * SECOND_MILLIS,
    ABSENCE_MILLIS = 60 * SECOND_MILLIS,
    CLOCK_CHOICE_COUNT = 1 + CLOCK_MOST_MINUTES * MINUTE_SECONDS * (CLOCK_MOST_INCREMENT + 1),
};

/* Both in seconds: for a round, and for each move. All zeros for no clock. */
struct time_control {
    int seconds, increment;
};

/* One player's, in the current round. */
struct player_clock {
    int left;       /* milliseconds */
    int away;       /* those of ABSENCE_MILLIS that are spent */
    bool has_moved; /* the first move is free */
};

static inline bool clock_is_on(struct time_control control)
{
    return control.seconds > 0;
}

static inline bool clock_equals(struct time_control a, struct time_control b)
{
    return a.seconds == b.seconds && a.increment == b.increment;
}

/* Rounded up, so that 0 is shown only when the time is out. */
static inline int clock_seconds_left(const struct player_clock *clock)
{
    return (clock->left + SECOND_MILLIS - 1) / SECOND_MILLIS;
}

struct clock_text {
    char text[sizeof "-2147483648s+-2147483648"];
};

/* "3+2", "30s", "90s+1" or "off". The parser also takes "3m" and "3+2s". */
struct clock_text clock_text(struct time_control control);
bool clock_parse(struct span word, struct time_control *control);

/* As the value of a setting, which is below CLOCK_CHOICE_COUNT, and 0 for no clock. */
int clock_choice(struct time_control control);
struct time_control clock_of_choice(int choice);

/* The menu's next longer choice, or with a negative `step` its next shorter, wrapping round. */
int clock_cycled(int choice, int step);

#endif
