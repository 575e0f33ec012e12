/* Glicko-2. The letters are the paper's. */
#include "game/rating.h"

#include <assert.h>
#include <math.h>

static const double SCALE = 173.7178; /* points to the paper's inner unit: 400 / ln 10 */
static const double START_VOLATILITY = 0.06;
static const double TAU = 0.5; /* how fast the volatility may change */
static const double TOLERANCE = 0.000001;
static const double BOT_DEVIATION = 30; /* the arena's figures are measurements too */

struct rating rating_new(void)
{
    return (struct rating){RATING_START, RATING_START_DEVIATION, START_VOLATILITY, 0};
}

struct period {
    double phi, variance, delta;
    double a; /* the logarithm of the squared volatility so far */
};

/* Zero where `x` is the logarithm of the new volatility, squared. */
static double f(const struct period *period, double x)
{
    const double spread = period->phi * period->phi + period->variance + exp(x);
    return exp(x) * (period->delta * period->delta - spread) / (2 * spread * spread) -
           (x - period->a) / (TAU * TAU);
}

/* By the Illinois algorithm. */
static double next_volatility(const struct period *period)
{
    const double surprise =
        period->delta * period->delta - period->phi * period->phi - period->variance;
    double a = period->a, b = surprise > 0 ? log(surprise) : a - TAU;
    while (surprise <= 0 && f(period, b) < 0)
        b -= TAU;
    double at_a = f(period, a), at_b = f(period, b);
    while (fabs(b - a) > TOLERANCE) {
        const double c = a + (a - b) * at_a / (at_b - at_a), at_c = f(period, c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return exp(a / 2);
}

struct rating rating_after(struct rating rating, const struct rated_result results[], int count)
{
    assert(count > 0);
    double information = 0, gain = 0;
    for (const struct rated_result *result = results; result < results + count; result++) {
        const double their_phi = result->opponent_deviation / SCALE;
        const double g = 1 / sqrt(1 + 3 * their_phi * their_phi / (M_PI * M_PI));
        const double lead = g * (rating.value - result->opponent) / SCALE;
        const double expected = 1 / (1 + exp(-lead));
        information += g * g * expected / (1 + exp(lead));
        gain += g * (result->score - expected);
    }
    const struct period period = {rating.deviation / SCALE, 1 / information, gain / information,
                                  2 * log(rating.volatility)};
    /* With one result a period, long runs of upsets would feed the volatility and the deviation
     * on each other without end. Neither may say that a player is less known than a stranger. */
    const double volatility = fmin(next_volatility(&period), 2 * START_VOLATILITY);
    const double phi =
        1 / sqrt(1 / (period.phi * period.phi + volatility * volatility) + information);
    const double deviation = fmin(SCALE * phi, RATING_START_DEVIATION);
    return (struct rating){rating.value + deviation * deviation / SCALE * gain, deviation,
                           volatility, rating.matches + count};
}

struct rating rating_after_match(struct rating rating, int bot, double score)
{
    return rating_after(rating, &(struct rated_result){bot, BOT_DEVIATION, score}, 1);
}

int rating_points(struct rating rating)
{
    return (int)lround(rating.value);
}
