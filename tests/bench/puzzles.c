/* How long a player waits for a puzzle: a new one of each depth, and one from a game. */
#include "bench.h"

enum { ROUNDS = 200, MEDIAN_MS = 30, SLOW_MS = 250, FROM_GAME_SLOW_MS = 1000 };

static bool report(const char *what, double *times, double slow_ms)
{
    char label[LINE_SIZE];
    snprintf(label, sizeof label, "%s, median", what);
    const bool met = report_under(label, percentile(times, ROUNDS, 50), MEDIAN_MS, "ms");
    snprintf(label, sizeof label, "%s, 99th percentile", what);
    return report_under(label, percentile(times, ROUNDS, 99), slow_ms, "ms") && met;
}

static bool measure_making(fir_solver *solver, int depth)
{
    double times[ROUNDS];
    fir_solver_clear(solver);
    for (int seed = 0; seed < ROUNDS; seed++) {
        fir_puzzle puzzle;
        const double start = now_ms();
        require(fir_puzzle_make(solver, (uint64_t)seed, depth, NULL, &puzzle) == FIR_OK,
                "no puzzle was made");
        times[seed] = now_ms() - start;
    }
    char what[LINE_SIZE / 2];
    snprintf(what, sizeof what, "win in %d", depth);
    return report(depth == FIR_PUZZLE_SAVE ? "the only saving move" : what, times, SLOW_MS);
}

static fir_moves bot_game(uint64_t seed)
{
    fir_moves game = {0};
    fir_board board = {{0, 0}};
    int column;
    while (fir_bot_move(NULL, FIR_NORMAL, board, seed, NULL, &column) == FIR_OK) {
        fir_board_drop(&board, column);
        game.columns[game.count++] = (uint8_t)column;
    }
    return game;
}

static bool measure_games(fir_solver *solver)
{
    double times[ROUNDS];
    int found = 0;
    fir_solver_clear(solver);
    for (int seed = 0; seed < ROUNDS; seed++) {
        const fir_moves game = bot_game((uint64_t)seed);
        const fir_side last_but_one = game.count % 2 ? FIR_SECOND : FIR_FIRST;
        fir_puzzle puzzle;
        const double start = now_ms();
        const fir_status status = fir_puzzle_from_game(solver, &game, last_but_one, NULL, &puzzle);
        times[seed] = now_ms() - start;
        require(status == FIR_OK || status == FIR_NOT_FOUND, "a game could not be searched");
        found += status == FIR_OK;
    }
    printf("%d of %d games between Normal bots gave one to the side that did not move last\n",
           found, ROUNDS);
    return report("from a game", times, FROM_GAME_SLOW_MS);
}

int main(void)
{
    fir_solver *solver = fir_solver_new(0, 0, 0);
    require(solver, "no memory for a solver");
    printf("The time to make a puzzle, over %d seeds\n", ROUNDS);
    bool met = measure_making(solver, FIR_PUZZLE_SAVE);
    for (int depth = FIR_PUZZLE_SHORTEST; depth <= FIR_PUZZLE_LONGEST; depth++)
        met &= measure_making(solver, depth);
    met &= measure_games(solver);
    fir_solver_free(solver);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
