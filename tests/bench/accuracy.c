/* How often each level's move keeps the proved result, on the public set middle-medium.
 *
 * Usage: accuracy [LINES] */
#include "bench.h"

static struct scored_position positions[SET_SIZE];

/* Lost positions count for the score alone: there every move keeps the result. */
static bool measure(fir_solver *solver, fir_level level, int count)
{
    int open = 0, results_kept = 0, scores_kept = 0, exact_misses = 0;
    for (int i = 0; i < count; i++) {
        const struct scored_position *position = &positions[i];
        int column, score;
        require(fir_bot_move(solver, level, position->board, 1, NULL, &column) == FIR_OK &&
                    fir_solve_column(solver, position->board, column, NULL, &score) == FIR_OK,
                "a search failed");
        open += position->score >= 0;
        results_kept += position->score >= 0 && score >= (position->score > 0);
        scores_kept += score == position->score;
        exact_misses += score != position->score &&
                        (level == FIR_PERFECT ||
                         (level == FIR_MASTER && fir_board_count(position->board) >= 16));
    }
    printf("%-8s %6.1f%% of %-4d %6.1f%% of %-4d  %s%s\n", fir_level_name(level),
           open ? 100.0 * results_kept / open : 100, open, 100.0 * scores_kept / count, count,
           level == FIR_PERFECT  ? "every score"
           : level == FIR_MASTER ? "every score from 16 discs"
                                 : "none",
           exact_misses ? "  MISSED" : "");
    fflush(stdout);
    return exact_misses == 0;
}

int main(int argc, char *argv[])
{
    char *end = "";
    const long count = argc > 1 ? strtol(argv[1], &end, 10) : SET_SIZE;
    require(argc <= 2 && !*end && count >= 1 && count <= SET_SIZE, "usage: accuracy [1 to 1000]");
    if (!read_set("middle-medium", positions, (int)count))
        return EXIT_SUCCESS;
    fir_solver *solver = fir_solver_new(0, 0, 0);
    require(solver, "out of memory");
    puts("middle-medium, seed 1; results are counted where the mover wins or draws\n"
         "level    keeps the result keeps the score  target");
    bool met = true;
    for (fir_level level = FIR_EASY; fir_level_name(level); level++)
        met &= measure(solver, level, (int)count);
    fir_solver_free(solver);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
