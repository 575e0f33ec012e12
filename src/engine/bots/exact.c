/* Finds the position's score, then asks of each drop in a seeded order only whether it keeps it. */
#include "engine/bots/exact.h"

#include "engine/bots/grid.h"
#include "engine/rules/stop.h"
#include "engine/solver/solver.h"

struct columns {
    int count;
    int list[FIR_MOST_SIDE];
};

/* After the first failure no more searches are made, and their answers mean nothing. */
struct inquiry {
    fir_solver *solver;
    const fir_stop *stop;
    fir_status status;
};

fir_status exact_drop_within(fir_solver *solver, const fir_game *game, int column, int low,
                             int high, uint64_t *budget, const fir_stop *stop, int *score)
{
    fir_game after = *game;
    fir_status status = fir_game_play(&after, column);
    if (status != FIR_OK)
        return status;
    const fir_rules rules = fir_game_rules(game);
    int reply = 0;
    if (fir_game_state(&after) == FIR_PLAYING)
        status =
            solver_game_within(solver, &after, (struct bounds){-high, -low}, budget, stop, &reply);
    else if (fir_game_state(&after) != FIR_DRAWN)
        reply = -((rules.columns * rules.rows + 2 - fir_game_count(&after)) / 2);
    if (status == FIR_OK)
        *score = -reply < low ? low : -reply > high ? high : -reply;
    return status;
}

/* False for a full column. */
static bool reaches(struct inquiry *inquiry, const fir_game *game, int column, int score)
{
    if (inquiry->status != FIR_OK)
        return false;
    int found = score - 1;
    const fir_status status = exact_drop_within(inquiry->solver, game, column, score - 1, score,
                                                NULL, inquiry->stop, &found);
    inquiry->status = status == FIR_COLUMN_FULL ? FIR_OK : status;
    return found == score;
}

static struct columns shuffled(unsigned drops, fir_rng *rng)
{
    struct columns columns = {0};
    for (; drops; drops &= drops - 1) {
        const int place = fir_rng_below(rng, columns.count + 1);
        columns.list[columns.count++] = columns.list[place];
        columns.list[place] = __builtin_ctz(drops);
    }
    return columns;
}

/* The place of the first drop that keeps the score. The last one left needs no search. */
static int first_keeping(struct inquiry *inquiry, const fir_game *game, const struct columns *drops,
                         int score)
{
    int place = 0;
    while (place < drops->count - 1 && !reaches(inquiry, game, drops->list[place], score))
        place++;
    return place;
}

/* Counts no further than `enough`. */
static int winning_replies(struct inquiry *inquiry, const fir_game *game, int column, int enough)
{
    /* Central replies are the likeliest to win, and so to end the count early. */
    const int columns = fir_game_rules(game).columns;
    fir_game after = *game;
    (void)fir_game_play(&after, column);
    int wins = 0;
    for (int i = 0; i < columns && wins < enough; i++)
        wins += reaches(inquiry, &after, column_from_centre(columns, i), 1);
    return wins;
}

/* Of the drops that lose last, from place `first` on, the first with the fewest winning replies. */
static int hardest_to_answer(struct inquiry *inquiry, const fir_game *game,
                             const struct columns *drops, int first, int score)
{
    enum { UNCOUNTED = FIR_MOST_SIDE + 1 };
    int hardest = drops->list[first];
    int fewest = UNCOUNTED;
    /* On a wider board each rival that loses as late can take a third of a second to prove. */
    int rivals = fir_game_rules(game).columns > FIR_COLUMNS ? 1 : FIR_COLUMNS;
    for (int place = first + 1; place < drops->count && fewest > 1 && rivals > 0; place++) {
        const int rival = drops->list[place];
        if (!reaches(inquiry, game, rival, score))
            continue;
        rivals--;
        if (fewest == UNCOUNTED)
            fewest = winning_replies(inquiry, game, hardest, FIR_MOST_SIDE);
        const int wins = fewest > 1 ? winning_replies(inquiry, game, rival, fewest) : fewest;
        if (wins < fewest) {
            fewest = wins;
            hardest = rival;
        }
    }
    return hardest;
}

static int best_drop(struct inquiry *inquiry, const fir_game *game, const struct columns *drops)
{
    int score = 0;
    inquiry->status = fir_game_solve(inquiry->solver, game, false, inquiry->stop, &score);
    const int first = first_keeping(inquiry, game, drops, score);
    return score < 0 ? hardest_to_answer(inquiry, game, drops, first, score) : drops->list[first];
}

fir_status exact_choose(fir_solver *solver, const fir_game *game, unsigned allowed, fir_rng *rng,
                        const fir_stop *stop, int *column)
{
    const struct columns drops = shuffled(allowed, rng);
    struct inquiry inquiry = {solver, stop, FIR_OK};
    int chosen = drops.list[0];
    if (drops.count > 1) {
        fir_solver *temporary = NULL;
        if (!solver)
            inquiry.solver = temporary = fir_solver_new(0, 0, 0);
        if (!inquiry.solver)
            return FIR_NO_MEMORY;
        chosen = best_drop(&inquiry, game, &drops);
        fir_solver_free(temporary);
    }
    if (stop_is_raised(stop))
        return FIR_STOPPED;
    if (inquiry.status == FIR_OK)
        *column = chosen;
    return inquiry.status;
}
