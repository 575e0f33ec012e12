/* `fourinarow review`: a verdict on each move of a game. */
#include "game/review.h"
#include "cli/command.h"
#include "cli/game_input.h"
#include "cli/positions.h"
#include "cli/ticker.h"
#include "words/coach.h"

#include <stdio.h>

enum { OPTION_JSON, OPTION_ZERO_BASED, OPTION_ROUND };

/* Backwards, because what is proved of late positions shortens the search of earlier ones. */
static bool solve_game(const struct round *round, struct proofs *proofs)
{
    fir_solver *solver = fir_solver_new(0, 0, 0);
    if (!solver)
        return false;
    char subject[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(&round->moves, subject);
    struct ticker *ticker = ticker_begin(solver, subject);
    fir_status status = FIR_OK;
    for (struct round before = *round; status == FIR_OK && before.moves.count-- > 0;) {
        fir_hint hint;
        status = fir_hint_find(solver, round_board(&before), NULL, &hint);
        proofs_add(proofs, round_board(&before), &hint);
    }
    ticker_end(ticker);
    fir_solver_free(solver);
    return status == FIR_OK;
}

static void print_text(const struct game_input *game, const struct proofs *proofs)
{
    const struct round *round = &game->round;
    if (game->round_number > 0)
        printf("Round %d, started by Player %d\n", game->round_number,
               player_number(round->starter));
    for (int number = 1; number <= round->moves.count; number++) {
        const struct judgement move = review_judge(proofs, round, number);
        printf("%-8s %s\n", coach_verdict_name(move.verdict),
               coach_verdict(move.board, move.hint, move.column).text);
    }
    const int turning_point = review_turning_point(proofs, round);
    if (turning_point == REVIEW_NO_MOVE) {
        puts(round->moves.count > 0 ? "No turning point: no move gave up a win or a draw."
                                    : "There are no moves to review.");
        return;
    }
    const struct judgement turn = review_judge(proofs, round, turning_point);
    printf("Turning point: %s\n", coach_verdict(turn.board, turn.hint, turn.column).text);
}

static void print_json_move(const struct judgement *move)
{
    const int best = move->hint->scores[move->hint->column];
    printf("{\"ply\": %d, \"column\": %d, \"verdict\": \"%s\", \"score\": %d, \"best_score\": %d, "
           "\"best\": [",
           fir_board_count(move->board) + 1, move->column + 1, coach_verdict_name(move->verdict),
           move->hint->scores[move->column], best);
    const char *separator = "";
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (move->hint->scores[column] == best) {
            printf("%s%d", separator, column + 1);
            separator = ", ";
        }
    }
    /* The hint would speak of another column, as if that were better. */
    const bool is_other_best = move->verdict == FIR_BEST && move->column != move->hint->column;
    const struct phrase reason = is_other_best ? phrase_of("Column %d %s.", move->column + 1,
                                                           coach_prospect(move->board, best).text)
                                               : coach_reason(move->board, move->hint);
    printf("], \"reason\": \"%s\"}", reason.text);
}

static void print_json(const struct round *round, const struct proofs *proofs)
{
    fputs("{\"moves\": [", stdout);
    for (int number = 1; number <= round->moves.count; number++) {
        const struct judgement move = review_judge(proofs, round, number);
        fputs(number > 1 ? ", " : "", stdout);
        print_json_move(&move);
    }
    puts("]}");
}

static enum exit_status run_review(const struct invocation *invocation)
{
    const char *const *values = invocation->values;
    const char *operand = invocation->operands[0];
    if (operand && invocation->operands[1]) {
        args_complain(invocation->args,
                      "review takes one game, in quotes if it has spaces, not also",
                      invocation->operands[1]);
        return EXIT_USAGE;
    }
    uint64_t round_number = 0;
    if (values[OPTION_ROUND] && !args_number(invocation->args, "round", values[OPTION_ROUND], 1,
                                             MATCH_MAX_ROUNDS, &round_number))
        return EXIT_USAGE;

    struct game_input game;
    const unsigned flags = values[OPTION_ZERO_BASED] ? FIR_MOVES_ZERO_BASED : 0;
    if (!game_input_read(operand, flags, (int)round_number, &game))
        return EXIT_FAILED;
    struct proofs proofs = {0};
    if (!solve_game(&game.round, &proofs)) {
        fputs("fourinarow: not enough memory for the solver\n", stderr);
        return EXIT_FAILED;
    }
    if (values[OPTION_JSON])
        print_json(&game.round, &proofs);
    else
        print_text(&game, &proofs);
    return output_flush() ? EXIT_DONE : EXIT_FAILED;
}

const struct command review_command = {
    .name = "review",
    .help = "Usage: fourinarow review [OPTIONS] [MOVES|FILE]\n"
            "Judges each move of one game as best, slower (the same result, with a worse\n"
            "score), mistake (a win to a draw, or a draw to a loss) or blunder (a win to a\n"
            "loss), and ends with the turning point: the last mistake or blunder.\n"
            "\n"
            "  --json        print JSON, with the scores, the best columns and a reason\n"
            "  --zero-based  the digits given count columns from 0\n"
            "  --round N     of a stored match; by default the last finished one\n"
            "\n"
            "MOVES is a game such as 4453. FILE, or with neither standard input, holds a\n"
            "game or a stored match.\n"
            "Exit status: 0; 1 if the input was bad or the work failed; 2 for wrong usage.\n",
    .options =
        {
            [OPTION_JSON] = {"json", NULL},
            [OPTION_ZERO_BASED] = {"zero-based", NULL},
            [OPTION_ROUND] = {"round", "N"},
        },
    .run = run_review,
};
