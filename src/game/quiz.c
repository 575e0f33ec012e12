/* Which puzzles a run gets. */
#include "game/quiz.h"

enum { DAILY_SHORTEST = 3, DAILY_DEPTHS = 3 };

struct quiz_recipe quiz_daily(int date)
{
    return (struct quiz_recipe){(uint64_t)date, DAILY_SHORTEST + date % DAILY_DEPTHS};
}

uint64_t quiz_seed(uint64_t seed, int index)
{
    fir_rng rng = {seed};
    rng.state = fir_rng_next(&rng) + (uint64_t)index;
    return fir_rng_next(&rng);
}

bool quiz_has_daily_result(const struct quiz *quiz)
{
    return quiz->request.kind == QUIZ_DAILY && quiz->progress.daily == quiz->request.date;
}
