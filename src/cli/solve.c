/* `fourinarow solve`: exact scores. */
#include "base/json.h"
#include "cli/commands.h"
#include "cli/positions.h"
#include "cli/ticker.h"
#include "os/clock.h"
#include "words/cli.h"

#include <inttypes.h>
#include <stdio.h>

struct solving {
    fir_solver *solver;
    bool all, weak, check, fresh, stats, json;
    struct words words; /* for what is wrong with one position */
};

static fir_status solve_column(const struct solving *solving, const fir_game *game, int column,
                               int *score)
{
    fir_game after = *game;
    const bool is_legal = fir_game_play(&after, column) == FIR_OK;
    if (!is_legal || fir_game_state(&after) == FIR_DRAWN) {
        *score = is_legal ? 0 : FIR_NO_SCORE;
        return FIR_OK;
    }
    /* No move beats one that wins at once, so the position has its score. */
    const bool wins = fir_game_state(&after) != FIR_PLAYING;
    const fir_status status =
        fir_game_solve(solving->solver, wins ? game : &after, solving->weak, NULL, score);
    *score = wins ? *score : -*score;
    return status;
}

/* One score, or with --all one for each column. */
static fir_status find_scores(const struct solving *solving, const fir_game *game,
                              int scores[FIR_MOST_SIDE])
{
    if (!solving->all)
        return fir_game_solve(solving->solver, game, solving->weak, NULL, scores);
    fir_status status = FIR_OK;
    for (int column = 0; column < fir_game_rules(game).columns && status == FIR_OK; column++)
        status = solve_column(solving, game, column, &scores[column]);
    return status;
}

static const char *compare(struct solving *solving, const struct cli_position *position, int score)
{
    const int given = position->score;
    if (score == (solving->weak ? (given > 0) - (given < 0) : given))
        return NULL;
    return say(&solving->words, solving->weak ? SAY_CLI_OTHER_OUTCOME : SAY_CLI_OTHER_SCORE,
               position->text, score, given);
}

struct solution {
    int scores[FIR_MOST_SIDE], count;
    uint64_t nodes;
    int64_t microseconds;
};

static void print_plain(const struct solving *solving, const char *moves,
                        const struct solution *solution)
{
    fputs(moves, stdout);
    for (int i = 0; i < solution->count; i++) {
        if (solution->scores[i] == FIR_NO_SCORE)
            fputs(" x", stdout);
        else
            printf(" %d", solution->scores[i]);
    }
    if (solving->stats)
        printf(" %" PRIu64 " %" PRId64, solution->nodes, solution->microseconds);
    putchar('\n');
}

static void print_object(struct json *json)
{
    json_close(json, JSON_OBJECT);
    puts(text_string(&json->text));
    text_free(&json->text);
}

static void print_json(const struct solving *solving, const char *moves,
                       const struct solution *solution)
{
    struct json json = {0};
    json_open(&json, NULL, JSON_OBJECT);
    json_string(&json, "moves", moves);
    if (solving->all) {
        json_open(&json, "scores", JSON_ARRAY);
        for (int i = 0; i < solution->count; i++) {
            if (solution->scores[i] == FIR_NO_SCORE)
                json_null(&json, NULL);
            else
                json_number(&json, NULL, solution->scores[i]);
        }
        json_close(&json, JSON_ARRAY);
    } else {
        json_number(&json, "score", solution->scores[0]);
    }
    if (solving->stats) {
        json_number(&json, "nodes", (int64_t)solution->nodes);
        json_number(&json, "microseconds", solution->microseconds);
    }
    print_object(&json);
}

static void print_json_error(unsigned long long number, const char *problem, void *context)
{
    (void)context;
    struct json json = {0};
    json_open(&json, NULL, JSON_OBJECT);
    json_number(&json, "line", (int64_t)number);
    json_string(&json, "error", problem);
    print_object(&json);
}

static const char *print_scores(const struct cli_position *position, void *context)
{
    struct solving *solving = context;
    arena_clear(&solving->words.arena);
    const fir_rules rules = fir_game_rules(&position->game);
    if (rules.pops)
        return say(&solving->words, SAY_CLI_POPS_UNSOLVED);
    if (solving->fresh)
        fir_solver_clear(solving->solver);

    struct solution solution = {.count = solving->all ? rules.columns : 1};
    struct ticker *ticker = ticker_begin(solving->solver, position->text);
    const uint64_t nodes_before = fir_solver_nodes(solving->solver);
    const int64_t start = clock_microseconds();
    const fir_status status = find_scores(solving, &position->game, solution.scores);
    solution.microseconds = clock_microseconds() - start;
    solution.nodes = fir_solver_nodes(solving->solver) - nodes_before;
    ticker_end(ticker);
    if (status != FIR_OK)
        return say(&solving->words, SAY_CLI_NO_SOLVER);

    int best = FIR_NO_SCORE;
    for (int i = 0; i < solution.count; i++)
        best = solution.scores[i] > best ? solution.scores[i] : best;
    const char *problem = solving->check ? compare(solving, position, best) : NULL;
    if (!solving->json)
        print_plain(solving, position->text, &solution);
    else if (!problem) /* which gets the one object of this position */
        print_json(solving, position->text, &solution);
    return problem;
}

enum exit_status solve_run(const struct invocation *call)
{
    if (invocation_has(call, OPTION_POPOUT)) {
        (void)invocation_refuse(call, say(call->words, SAY_CLI_POPS_UNSOLVED));
        return EXIT_USAGE;
    }
    struct solving solving = {
        .solver =
            fir_solver_new((int)call->numbers[OPTION_THREADS], (size_t)call->numbers[OPTION_MEMORY],
                           invocation_has(call, OPTION_NO_BOOK) ? FIR_SOLVER_NO_BOOK : 0),
        .all = invocation_has(call, OPTION_ALL),
        .weak = invocation_has(call, OPTION_WEAK),
        .check = invocation_has(call, OPTION_CHECK),
        .fresh = invocation_has(call, OPTION_FRESH),
        .stats = invocation_has(call, OPTION_STATS),
        .json = invocation_has(call, OPTION_JSON),
    };
    if (!solving.solver)
        return cli_fail(say(call->words, SAY_CLI_NO_SOLVER));
    const struct position_task task = {
        .rules = invocation_rules(call),
        .flags = invocation_flags(call),
        .reads_scores = solving.check,
        .advice_if_ambiguous = solving.check ? NULL : say(call->words, SAY_CLI_NEEDS_CHECK),
        .refuse = solving.json ? print_json_error : NULL,
        .answer = print_scores,
        .context = &solving,
    };
    const enum exit_status status = positions_answer(&task, call->operands);
    fir_solver_free(solving.solver);
    arena_clear(&solving.words.arena);
    return status;
}
