/* The bots' ratings, and the rival. */
#include "game/rival.h"

#include <assert.h>

int level_rating(fir_level level)
{
    static const int ratings[] = {
        [FIR_EASY] = 1000, [FIR_NORMAL] = 1370, [FIR_STRONG] = 1690,
        [FIR_HARD] = 1960, [FIR_MASTER] = 2140, [FIR_PERFECT] = RIVAL_MOST};
    return ratings[level];
}

int seat_rating(const struct seat *seat)
{
    return seat_is_rival(seat) ? seat->rival_rating : level_rating(seat->level);
}

struct seat rival_seat(int rating)
{
    return (struct seat){.kind = SEAT_BOT,
                         .rival_rating = larger(RIVAL_LEAST, smaller(rating, RIVAL_MOST))};
}

int rival_form_after(int form, double score)
{
    enum { POINTS_A_WIN = 15, KEPT_PERCENT = 90 };
    return form * KEPT_PERCENT / 100 + (int)((2 * score - 1) * POINTS_A_WIN);
}

bool bot_plays(int bot, fir_rules rules)
{
    return bot == BOT_RIVAL || bot == BOT_ENGINE || fir_level_plays((fir_level)bot, rules);
}

int seat_bot(const struct seat *seat)
{
    if (seat->is_engine)
        return BOT_ENGINE;
    return seat_is_rival(seat) ? BOT_RIVAL : (int)seat->level;
}

struct seat bot_seat(int bot, fir_rules rules, int rating)
{
    if (bot == BOT_RIVAL)
        return rival_seat(rating);
    if (bot == BOT_ENGINE)
        return (struct seat){.kind = SEAT_BOT, .is_engine = true};
    return (struct seat){.kind = SEAT_BOT, .level = level_for_rules((fir_level)bot, rules)};
}

/* Weakest first. One bad move loses a game, so to be rated half way up to a rung the rival must
 * play more than half of its moves from there. tests/bench/rival.c measures how many. */
static const struct rung {
    struct effort effort;
    int half_way_percent;
} rungs[] = {
    {{FIR_EASY, true}, 0},      {{FIR_EASY, false}, 58}, {{FIR_NORMAL, false}, 60},
    {{FIR_STRONG, false}, 60},  {{FIR_HARD, false}, 58}, {{FIR_MASTER, false}, 55},
    {{FIR_PERFECT, false}, 70},
};

static int rung_rating(const struct rung *rung)
{
    return rung->effort.is_careless ? RIVAL_LEAST : level_rating(rung->effort.level);
}

/* The share of moves from `upper`, for a rating between it and the rung below. */
static int upper_percent(const struct rung *upper, int rating)
{
    const int low = rung_rating(upper - 1), step = rung_rating(upper) - low;
    assert(step > 0);
    const int twice = 2 * (rating - low), half_way = upper->half_way_percent;
    return twice <= step ? half_way * twice / step
                         : half_way + (100 - half_way) * (twice - step) / step;
}

struct effort seat_effort(const struct seat *seat, fir_rules rules, uint64_t seed)
{
    if (!seat_is_rival(seat))
        return (struct effort){.level = seat->level};
    int upper = 1;
    while (upper < COUNT_OF(rungs) - 1 && rung_rating(&rungs[upper]) < seat->rival_rating)
        upper++;
    /* Not the seed itself, which also chooses the move. */
    const int roll = fir_rng_below(&(fir_rng){~seed}, 100);
    struct effort effort =
        rungs[roll < upper_percent(&rungs[upper], seat->rival_rating) ? upper : upper - 1].effort;
    effort.level = level_for_rules(effort.level, rules);
    return effort;
}

int careless_move(const fir_game *game, uint64_t seed)
{
    const fir_state won = fir_game_count(game) % 2 == 0 ? FIR_FIRST_WON : FIR_SECOND_WON;
    fir_rng rng = {seed};
    int chosen = 0, seen = 0;
    for (int move = 0; move < FIR_MOVE_LIMIT; move++) {
        fir_game after = *game;
        if (fir_game_play(&after, move) != FIR_OK)
            continue;
        if (fir_game_state(&after) == won)
            return move;
        if (fir_rng_below(&rng, ++seen) == 0)
            chosen = move;
    }
    return chosen;
}
