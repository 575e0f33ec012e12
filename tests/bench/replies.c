/* How long the strong levels and the coach think on other boards, in processor time on one thread.
 *
 * Usage: replies [GAMES], on each board */
#include "bench.h"

enum { USUAL_GAMES = 6, MOST_GAMES = 100, OPENING_MOVES = 2 };

static const fir_rules boards[] = {
    {6, 5, 4, false},   {5, 6, 4, false},   {7, 4, 4, false},   {4, 7, 4, false},
    {6, 5, 5, false},   {7, 4, 5, false},   {6, 5, 6, false},   {8, 7, 4, false},
    {9, 6, 5, false},   {10, 4, 4, false},  {10, 4, 5, false},  {10, 5, 6, false},
    {10, 10, 3, false}, {10, 10, 4, false}, {10, 10, 6, false}, {7, 6, 4, true},
    {4, 4, 4, true},    {10, 10, 5, true},
};

enum { BOARDS = sizeof boards / sizeof *boards };
enum thinker { HARD, MASTER, PERFECT, COACH, THINKERS };

static const struct target {
    const char *name;
    fir_level level;
    double usual_ms, worst_ms;
} targets[THINKERS] = {
    [HARD] = {"hard", FIR_HARD, 500, 500},
    [MASTER] = {"master", FIR_MASTER, 1000, 3000},
    [PERFECT] = {"perfect", FIR_PERFECT, 1000, 3000},
    [COACH] = {"advice", FIR_NORMAL, 400, 600}, /* which advises a Normal player */
};

struct samples {
    int count;
    double ms[BOARDS * MOST_GAMES * FIR_MOST_MOVES / 2];
};

/* Against Normal, whose games last. Returns the slowest reply. */
static double play(fir_rules rules, enum thinker thinker, int round, struct samples *samples)
{
    fir_solver *solver = fir_solver_new(1, 0, 0);
    fir_rng rng = {(uint64_t)round};
    fir_game game;
    require(solver && fir_game_begin(&game, rules) == FIR_OK, "cannot begin a game");
    while (round >= 2 && fir_game_count(&game) < OPENING_MOVES)
        (void)fir_game_play(&game, fir_rng_below(&rng, rules.columns));
    double slowest = 0;
    while (fir_game_state(&game) == FIR_PLAYING) {
        const bool is_timed = fir_game_count(&game) % 2 == round % 2;
        const clock_t start = clock();
        fir_advice advice;
        if (is_timed && thinker == COACH)
            require(fir_game_advise(solver, &game, NULL, &advice) == FIR_OK, "no advice");
        int move = -1;
        (void)fir_game_bot_move(solver, is_timed ? targets[thinker].level : FIR_NORMAL, &game,
                                fir_rng_next(&rng), NULL, &move);
        const double ms = 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
        require(fir_game_play(&game, move) == FIR_OK, "a bot made no move");
        if (is_timed) {
            samples->ms[samples->count++] = ms;
            slowest = ms > slowest ? ms : slowest;
        }
    }
    fir_solver_free(solver);
    return slowest;
}

static bool report(struct samples *samples, const char *name, int percent, double limit)
{
    char label[LINE_SIZE];
    snprintf(label, sizeof label, "%s, %d%% of %d", name, percent, samples->count);
    return report_under(label, percentile(samples->ms, samples->count, percent), limit, "ms");
}

int main(int argc, char *argv[])
{
    const long games = argc > 1 ? strtol(argv[1], NULL, 10) : USUAL_GAMES;
    require(games > 0 && games <= MOST_GAMES, "GAMES is from 1 to 100");
    struct samples *samples = calloc(THINKERS, sizeof *samples);
    require(samples, "out of memory");
    printf("The slowest reply in %ld games, in ms\n", games);
    for (const fir_rules *rules = boards; rules < boards + BOARDS; rules++) {
        printf("%2dx%-2d lines of %d %-6s", rules->columns, rules->rows, rules->line,
               rules->pops ? "PopOut" : "");
        for (enum thinker thinker = HARD; thinker < THINKERS; thinker++) {
            if (!fir_level_plays(targets[thinker].level, *rules))
                continue;
            double slowest = 0;
            for (int round = 0; round < games; round++) {
                const double ms = play(*rules, thinker, round, &samples[thinker]);
                slowest = ms > slowest ? ms : slowest;
            }
            printf("  %s %4.0f", targets[thinker].name, slowest);
        }
        printf("\n");
        fflush(stdout);
    }
    bool met = true;
    for (enum thinker thinker = HARD; thinker < THINKERS; thinker++) {
        const struct target *target = &targets[thinker];
        met = report(&samples[thinker], target->name, 99, target->usual_ms) && met;
        met = report(&samples[thinker], target->name, 100, target->worst_ms) && met;
    }
    free(samples);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
