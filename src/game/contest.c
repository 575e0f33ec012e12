/* A series of games between two bots. */
#include "game/contest.h"

#include "game/fair.h"

#include <math.h>

enum { MOST_ATTEMPTS = 32 };

/* No board is too low for so few drops, and no line so short that they end the game. */
static fir_game draw_opening(struct openings *openings)
{
    if (rules_are_standard(openings->rules))
        return fair_start(fir_rng_next(&openings->rng));
    fir_game game = game_empty(openings->rules);
    for (int i = 0; i < FAIR_DISCS; i++)
        (void)fir_game_play(&game, fir_rng_below(&openings->rng, openings->rules.columns));
    return game;
}

fir_game openings_next(struct openings *openings)
{
    for (int attempt = 1;; attempt++) {
        const fir_game game = draw_opening(openings);
        int code = 0;
        for (int i = 0; i < FAIR_DISCS; i++)
            code = code * FIR_MOST_SIDE + fir_game_move(&game, i);
        if (!openings->is_used[code] || attempt == MOST_ATTEMPTS) {
            openings->is_used[code] = true;
            return game;
        }
    }
}

double contest_share(struct contest_score score)
{
    return (score.wins + score.draws / 2.0) / contest_games(score);
}

static double elo_of(double share)
{
    return share <= 0 ? -INFINITY : share >= 1 ? INFINITY : 400 * log10(share / (1 - share));
}

/* What draws leave of the variance of a coin. A win and a loss are added twice, so that a short run
 * of draws does not pass for certainty. */
static double variance_left(struct contest_score score)
{
    score.wins += 2;
    score.losses += 2;
    const double share = contest_share(score), coin = share * (1 - share);
    return 1 - score.draws / (4 * coin * contest_games(score));
}

/* Wilson's interval, which unlike the usual one holds for few games and for lopsided scores. */
struct elo contest_elo(struct contest_score score)
{
    static const double Z_95 = 1.96;
    const double share = contest_share(score);
    const double spread = Z_95 * Z_95 * variance_left(score) / contest_games(score);
    const double centre = (share + spread / 2) / (1 + spread);
    const double reach = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
    return (struct elo){elo_of(share), elo_of(share <= 0 ? 0 : centre - reach),
                        elo_of(share >= 1 ? 1 : centre + reach)};
}
