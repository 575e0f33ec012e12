/* Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system". */
#ifndef GAME_RATING_H
#define GAME_RATING_H

enum { RATING_START = 1500, RATING_START_DEVIATION = 350 };

/* On the scale that people see, where 400 points are odds of ten to one. */
struct rating {
    double value, deviation, volatility;
    int matches;
};

struct rated_result {
    double opponent, opponent_deviation;
    double score; /* 1, 0.5 or 0 */
};

/* That of a player who is not known yet. */
struct rating rating_new(void);

/* After one rating period, which holds at least one result. */
struct rating rating_after(struct rating rating, const struct rated_result results[], int count);

/* After a match against a bot of that rating. Each match is a period of its own. */
struct rating rating_after_match(struct rating rating, int bot, double score);

/* The value in whole points. */
int rating_points(struct rating rating);

#endif
