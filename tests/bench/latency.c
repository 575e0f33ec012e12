/* How long a player waits: for the exact levels, for all seven scores, and for a stop.
 *
 * Usage: latency [GAMES], against each opponent; 0 measures only Master's opening and the stop */
#include "bench.h"

#include <poll.h>
#include <pthread.h>

enum { RANDOM_PLAY = -1, OPPONENTS = FIR_PERFECT + 2, USUAL_GAMES = 20, MOST_GAMES = 200 };
enum { MOST_SAMPLES = OPPONENTS * MOST_GAMES * FIR_CELLS };

static struct samples {
    int count;
    double ms[MOST_SAMPLES];
    double worst_ms;
    fir_moves worst_game;
} replies, analyses, openings, stops;

static void note(struct samples *samples, double since, const fir_moves *game)
{
    const double ms = now_ms() - since;
    samples->ms[samples->count++] = ms;
    if (ms > samples->worst_ms) {
        samples->worst_ms = ms;
        samples->worst_game = *game;
    }
}

static fir_solver *new_solver(unsigned flags)
{
    fir_solver *solver = fir_solver_new(0, 0, flags);
    require(solver, "out of memory");
    return solver;
}

static void take_turn(fir_solver *solver, int player, fir_board *board, fir_moves *game,
                      fir_rng *rng)
{
    int column = 0;
    do {
        if (player == RANDOM_PLAY)
            column = fir_rng_below(rng, FIR_COLUMNS);
        else
            require(fir_bot_move(solver, (fir_level)player, *board, fir_rng_next(rng), NULL,
                                 &column) == FIR_OK,
                    "a bot made no move");
    } while (fir_board_drop(board, column) != FIR_OK);
    game->columns[game->count++] = (uint8_t)column;
}

/* Perfect starts each game with a new solver, and learns nothing from the other two. */
static void play(int opponent, fir_side side, fir_solver *analyst, fir_rng *rng)
{
    fir_solver *own = new_solver(0), *other = new_solver(0);
    fir_board board = {{0, 0}};
    fir_moves game = {0};
    while (fir_board_state(board) == FIR_PLAYING) {
        const fir_moves before = game;
        int scores[FIR_COLUMNS];
        fir_solver_clear(analyst);
        double start = now_ms();
        require(fir_solve_columns(analyst, board, NULL, scores) == FIR_OK, "a solve failed");
        note(&analyses, start, &before);

        const bool perfects_turn = fir_board_mover(board) == side;
        start = now_ms();
        take_turn(perfects_turn ? own : other, perfects_turn ? FIR_PERFECT : opponent, &board,
                  &game, rng);
        if (perfects_turn)
            note(&replies, start, &before);
    }
    fir_solver_free(own);
    fir_solver_free(other);
}

static void play_masters_opening(int opponent, fir_side side, fir_rng *rng)
{
    enum { EXACT_FROM = 16 };
    fir_board board = {{0, 0}};
    fir_moves game = {0};
    while (game.count < EXACT_FROM && fir_board_state(board) == FIR_PLAYING) {
        const fir_moves before = game;
        const bool masters_turn = fir_board_mover(board) == side;
        const double start = now_ms();
        take_turn(NULL, masters_turn ? FIR_MASTER : opponent, &board, &game, rng);
        if (masters_turn)
            note(&openings, start, &before);
    }
}

static void *solve_until_stopped(void *stop)
{
    fir_solver *solver = new_solver(FIR_SOLVER_NO_BOOK);
    int score;
    require(fir_solve(solver, (fir_board){{0, 0}}, stop, &score) == FIR_STOPPED, "no stop");
    return solver;
}

static void stop_after(int ms)
{
    fir_stop *stop = fir_stop_new();
    pthread_t thread;
    require(stop && pthread_create(&thread, NULL, solve_until_stopped, stop) == 0, "no thread");
    poll(NULL, 0, ms);
    const double start = now_ms();
    fir_stop_raise(stop);
    void *solver;
    pthread_join(thread, &solver);
    note(&stops, start, &(fir_moves){0});
    fir_solver_free(solver);
    fir_stop_free(stop);
}

static bool report(struct samples *samples, const char *what, int percent, double limit)
{
    char label[LINE_SIZE];
    snprintf(label, sizeof label, "%s, %d%% of %d", what, percent, samples->count);
    const bool met =
        report_under(label, percentile(samples->ms, samples->count, percent), limit, "ms");
    if (percent == 100 && samples->worst_game.count > 0) {
        fir_moves_format(&samples->worst_game, label);
        printf("  slowest at %s\n", label);
    }
    return met;
}

int main(int argc, char *argv[])
{
    char *end = "";
    const long games = argc > 1 ? strtol(argv[1], &end, 10) : USUAL_GAMES;
    require(argc <= 2 && !*end && games >= 0 && games <= MOST_GAMES, "usage: latency [0 to 200]");
    printf("%ld games against random play and against each level, half with each colour.\n"
           "Default solver, wall time. Seven scores start from an empty table.\n",
           games);
    fir_rng rng = {1};
    for (int i = 0; i < 20; i++) {
        stop_after(5 + fir_rng_below(&rng, 100));
        play_masters_opening(FIR_EASY + i / 2 % FIR_PERFECT, (fir_side)(i % 2), &rng);
    }
    bool met = report(&stops, "stopping a solve", 100, 20);
    met &= report(&openings, "Master's reply before 16 discs", 100, 250);
    if (games == 0)
        return met ? EXIT_SUCCESS : EXIT_FAILURE;

    fir_solver *analyst = new_solver(0);
    for (int opponent = RANDOM_PLAY; opponent <= FIR_PERFECT; opponent++)
        for (int game = 0; game < games; game++)
            play(opponent, (fir_side)(game % 2), analyst, &rng);
    fir_solver_free(analyst);
    met &= report(&replies, "Perfect's reply", 50, 10);
    met &= report(&replies, "Perfect's reply", 99, 250);
    met &= report(&replies, "Perfect's reply", 100, 1000);
    met &= report(&analyses, "all seven scores", 90, 250);
    met &= report(&analyses, "all seven scores", 100, 2000);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
