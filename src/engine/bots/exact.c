/* Finds the position's score, then asks of each drop in a seeded order only whether it keeps it. */
#include "engine/bots/exact.h"

#include "engine/rules/bits.h"
#include "engine/rules/stop.h"
#include "engine/solver/solver.h"

struct columns {
    int count;
    int list[FIR_COLUMNS];
};

/* After the first failure no more searches are made, and their answers mean nothing. */
struct inquiry {
    fir_solver *solver;
    const fir_stop *stop;
    fir_status status;
};

static bool reaches(struct inquiry *inquiry, fir_board board, int column, int score)
{
    bool answer = false;
    if (inquiry->status == FIR_OK)
        inquiry->status =
            solver_drop_reaches(inquiry->solver, board, column, score, inquiry->stop, &answer);
    return answer;
}

static struct columns shuffled(fir_cells drops, fir_rng *rng)
{
    struct columns columns = {0};
    for (; drops; drops &= drops - 1) {
        const int place = fir_rng_below(rng, columns.count + 1);
        columns.list[columns.count++] = columns.list[place];
        columns.list[place] = bits_first_column(drops);
    }
    return columns;
}

/* The place of the first drop that keeps the score. The last one left needs no search. */
static int first_keeping(struct inquiry *inquiry, fir_board board, const struct columns *drops,
                         int score)
{
    int place = 0;
    while (place < drops->count - 1 && !reaches(inquiry, board, drops->list[place], score))
        place++;
    return place;
}

/* Counts no further than `enough`. */
static int winning_replies(struct inquiry *inquiry, fir_board board, int column, int enough)
{
    /* Central replies are the likeliest to win, and so to end the count early. */
    static const int replies[FIR_COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
    (void)fir_board_drop(&board, column);
    int wins = 0;
    for (int i = 0; i < FIR_COLUMNS && wins < enough; i++)
        wins += fir_board_height(board, replies[i]) < FIR_ROWS &&
                reaches(inquiry, board, replies[i], 1);
    return wins;
}

/* Of the drops that lose last, from place `first` on, the first with the fewest winning replies. */
static int hardest_to_answer(struct inquiry *inquiry, fir_board board, const struct columns *drops,
                             int first, int score)
{
    enum { UNCOUNTED = FIR_COLUMNS + 1 };
    int hardest = drops->list[first];
    int fewest = UNCOUNTED;
    for (int place = first + 1; place < drops->count && fewest > 1; place++) {
        const int rival = drops->list[place];
        if (!reaches(inquiry, board, rival, score))
            continue;
        if (fewest == UNCOUNTED)
            fewest = winning_replies(inquiry, board, hardest, FIR_COLUMNS);
        const int wins = fewest > 1 ? winning_replies(inquiry, board, rival, fewest) : fewest;
        if (wins < fewest) {
            fewest = wins;
            hardest = rival;
        }
    }
    return hardest;
}

static int best_drop(struct inquiry *inquiry, fir_board board, const struct columns *drops)
{
    int score = 0;
    inquiry->status = fir_solve(inquiry->solver, board, inquiry->stop, &score);
    const int first = first_keeping(inquiry, board, drops, score);
    return score < 0 ? hardest_to_answer(inquiry, board, drops, first, score) : drops->list[first];
}

fir_status exact_choose(fir_solver *solver, fir_board board, fir_cells allowed, fir_rng *rng,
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
        chosen = best_drop(&inquiry, board, &drops);
        fir_solver_free(temporary);
    }
    if (stop_is_raised(stop))
        return FIR_STOPPED;
    if (inquiry.status == FIR_OK)
        *column = chosen;
    return inquiry.status;
}
