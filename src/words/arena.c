/* The result of `fourinarow arena`. */
#include "words/arena.h"

#include <math.h>

const char *words_contest_score(struct words *words, struct contest_score score)
{
    /* TRANSLATORS: A and B are the two sides, and keep these letters. */
    return say(words, "A won %d, drew %d and lost %d: %.1f%% of the points.", score.wins,
               score.draws, score.losses, 100 * contest_share(score));
}

const char *words_contest_elo(struct words *words, struct contest_score score)
{
    const struct elo elo = contest_elo(score);
    if (isinf(elo.high))
        return say(words, "Elo of A over B: at least %+ld, with 95%% confidence.", lround(elo.low));
    if (isinf(elo.low))
        return say(words, "Elo of A over B: at most %+ld, with 95%% confidence.", lround(elo.high));
    return say(words, "Elo of A over B: %+ld, and from %+ld to %+ld with 95%% confidence.",
               lround(elo.value), lround(elo.low), lround(elo.high));
}

const char *words_forfeits(struct words *words, char side, int count)
{
    return count == 0 ? ""
                      /* TRANSLATORS: %c is A or B. */
                      : say_count(words, count, "%c forfeited %d game.", "%c forfeited %d games.",
                                  side, count);
}
