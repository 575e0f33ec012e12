/* `fourinarow solve`: exact scores. */
#include "cli/commands.h"
#include "cli/positions.h"
#include "cli/ticker.h"
#include "os/clock.h"
#include "words/cli.h"

#include <inttypes.h>
#include <stdio.h>

struct solving {
    fir_solver *solver;
    bool all, weak, check, fresh, stats;
    struct words words; /* for what is wrong with one position */
};

static fir_status column_outcome(fir_solver *solver, fir_board board, int column, int *outcome)
{
    if (fir_board_drop(&board, column) != FIR_OK) {
        *outcome = FIR_NO_SCORE;
        return FIR_OK;
    }
    if (fir_board_state(board) != FIR_PLAYING) {
        *outcome = fir_board_state(board) == FIR_DRAWN ? 0 : 1;
        return FIR_OK;
    }
    const fir_status status = fir_solve_outcome(solver, board, NULL, outcome);
    *outcome = -*outcome;
    return status;
}

/* One score, or with --all one for each column. */
static fir_status find_scores(const struct solving *solving, fir_board board,
                              int scores[FIR_COLUMNS])
{
    if (!solving->all)
        return (solving->weak ? fir_solve_outcome : fir_solve)(solving->solver, board, NULL,
                                                               scores);
    if (!solving->weak)
        return fir_solve_columns(solving->solver, board, NULL, scores);
    fir_status status = FIR_OK;
    for (int column = 0; column < FIR_COLUMNS && status == FIR_OK; column++)
        status = column_outcome(solving->solver, board, column, &scores[column]);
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

static const char *print_scores(const struct cli_position *position, void *context)
{
    struct solving *solving = context;
    arena_clear(&solving->words.arena);
    if (solving->fresh)
        fir_solver_clear(solving->solver);

    int scores[FIR_COLUMNS] = {0};
    struct ticker *ticker = ticker_begin(solving->solver, position->text);
    const uint64_t nodes_before = fir_solver_nodes(solving->solver);
    const int64_t start = clock_microseconds();
    const fir_status status = find_scores(solving, position->board, scores);
    const int64_t microseconds = clock_microseconds() - start;
    ticker_end(ticker);
    if (status != FIR_OK)
        return say(&solving->words, SAY_CLI_NO_SOLVER);

    int best = FIR_NO_SCORE;
    fputs(position->text, stdout);
    for (int i = 0; i < (solving->all ? FIR_COLUMNS : 1); i++) {
        if (scores[i] == FIR_NO_SCORE)
            fputs(" x", stdout);
        else
            printf(" %d", scores[i]);
        best = scores[i] > best ? scores[i] : best;
    }
    if (solving->stats)
        printf(" %" PRIu64 " %" PRId64, fir_solver_nodes(solving->solver) - nodes_before,
               microseconds);
    putchar('\n');
    return solving->check ? compare(solving, position, best) : NULL;
}

enum exit_status solve_run(const struct invocation *call)
{
    struct solving solving = {
        .solver =
            fir_solver_new((int)call->numbers[OPTION_THREADS], (size_t)call->numbers[OPTION_MEMORY],
                           invocation_has(call, OPTION_NO_BOOK) ? FIR_SOLVER_NO_BOOK : 0),
        .all = invocation_has(call, OPTION_ALL),
        .weak = invocation_has(call, OPTION_WEAK),
        .check = invocation_has(call, OPTION_CHECK),
        .fresh = invocation_has(call, OPTION_FRESH),
        .stats = invocation_has(call, OPTION_STATS),
    };
    if (!solving.solver)
        return cli_fail(say(call->words, SAY_CLI_NO_SOLVER));
    const struct position_task task = {
        .zero_based = invocation_has(call, OPTION_ZERO_BASED),
        .reads_scores = solving.check,
        .advice_if_ambiguous = solving.check ? NULL : say(call->words, SAY_CLI_NEEDS_CHECK),
        .answer = print_scores,
        .context = &solving,
    };
    const enum exit_status status = positions_answer(&task, call->operands);
    fir_solver_free(solving.solver);
    arena_clear(&solving.words.arena);
    return status;
}
