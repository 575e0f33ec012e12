/* Days in a row. A date is UTC, as in 20261225. */
#ifndef GAME_STREAK_H
#define GAME_STREAK_H

enum { STREAK_MOST_DAYS = 99999 };

/* All zeros to begin with. */
struct streak {
    int last; /* the date of its last day */
    int days, best;
};

/* The last day, or the one before it, changes nothing. An earlier one starts afresh, since the
 * clock was wrong. */
struct streak streak_with(struct streak streak, int date);

/* 0 once a whole day has been left out. */
int streak_days(struct streak streak, int today);

#endif
