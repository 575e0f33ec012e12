/* `fourinarow solve`: exact scores. */
#include "base/span.h"
#include "cli/command.h"
#include "cli/positions.h"
#include "cli/ticker.h"
#include "os/clock.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    OPTION_ALL,
    OPTION_WEAK,
    OPTION_CHECK,
    OPTION_NO_BOOK,
    OPTION_THREADS,
    OPTION_MEMORY,
    OPTION_FRESH,
    OPTION_STATS,
    OPTION_ZERO_BASED,
};

enum { MOST_THREADS = 64, MOST_MEMORY_MIB = 65536 };

struct solving {
    fir_solver *solver;
    bool all, weak, check, fresh, stats;
    struct phrase problem;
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
    solving->problem = phrase_of("%s %s %d, not %d", position->text,
                                 solving->weak ? "has the outcome" : "scores", score, given);
    return solving->problem.text;
}

static const char *print_scores(const struct cli_position *position, void *context)
{
    struct solving *solving = context;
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
        return "not enough memory for the solver";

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

static enum exit_status run_solve(const struct invocation *invocation)
{
    const struct args *args = invocation->args;
    const char *const *values = invocation->values;
    uint64_t threads = 0;
    uint64_t memory_mib = 0;
    if ((values[OPTION_THREADS] &&
         !args_number(args, "threads", values[OPTION_THREADS], 1, MOST_THREADS, &threads)) ||
        (values[OPTION_MEMORY] &&
         !args_number(args, "memory", values[OPTION_MEMORY], 1, MOST_MEMORY_MIB, &memory_mib)))
        return EXIT_USAGE;

    struct solving solving = {
        .solver = fir_solver_new((int)threads, (size_t)memory_mib,
                                 values[OPTION_NO_BOOK] ? FIR_SOLVER_NO_BOOK : 0),
        .all = values[OPTION_ALL] != NULL,
        .weak = values[OPTION_WEAK] != NULL,
        .check = values[OPTION_CHECK] != NULL,
        .fresh = values[OPTION_FRESH] != NULL,
        .stats = values[OPTION_STATS] != NULL,
    };
    if (!solving.solver) {
        fputs("fourinarow: not enough memory for the solver\n", stderr);
        return EXIT_FAILED;
    }
    const struct position_task task = {
        .zero_based = values[OPTION_ZERO_BASED] != NULL,
        .reads_scores = solving.check,
        .advice_if_ambiguous = solving.check ? NULL : "MOVES SCORE lines need --check",
        .answer = print_scores,
        .context = &solving,
    };
    const enum exit_status status = positions_answer(&task, invocation->operands);
    fir_solver_free(solving.solver);
    return status;
}

const struct command solve_command = {
    .name = "solve",
    .help = "Usage: fourinarow solve [OPTIONS] [MOVES...]\n"
            "Prints each position and its exact score: 22 minus the discs that the winner\n"
            "has played at the end of a perfect game. It is positive if the mover wins,\n"
            "negative if the mover loses, and 0 for a draw.\n"
            "\n"
            "  --all         a score for each column, and x for a full one\n"
            "  --weak        only who wins, which is quicker: 1, 0 or -1\n"
            "  --check       read 'MOVES SCORE' lines; fail on a score that differs\n"
            "  --no-book     search without the opening book\n"
            "  --threads N   by default 2, or 1 on a single processor\n"
            "  --memory MIB  the size of the table; by default 64\n"
            "  --fresh       empty the table before each position, untimed\n"
            "  --stats       append the nodes searched and the microseconds taken\n"
            "  --zero-based  digits in MOVES count the columns from 0\n"
            "\n" COMMAND_MOVES_HELP,
    .options =
        {
            [OPTION_ALL] = {"all", NULL},
            [OPTION_WEAK] = {"weak", NULL},
            [OPTION_CHECK] = {"check", NULL},
            [OPTION_NO_BOOK] = {"no-book", NULL},
            [OPTION_THREADS] = {"threads", "N"},
            [OPTION_MEMORY] = {"memory", "MIB"},
            [OPTION_FRESH] = {"fresh", NULL},
            [OPTION_STATS] = {"stats", NULL},
            [OPTION_ZERO_BASED] = {"zero-based", NULL},
        },
    .run = run_solve,
};
