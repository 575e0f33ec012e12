/* `fourinarow review`: a verdict on each move of a game. */
#include "game/review.h"
#include "cli/commands.h"
#include "cli/game_input.h"
#include "cli/positions.h"
#include "cli/ticker.h"
#include "words/cli.h"
#include "words/coach.h"

#include <stdio.h>

/* Scripts read these, in the text and in JSON alike. */
static const char *const verdict_tokens[] = {[FIR_BEST] = "best",
                                             [FIR_SLOWER] = "slower",
                                             [FIR_MISTAKE] = "mistake",
                                             [FIR_BLUNDER] = "blunder"};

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

static void print_text(struct words *words, const struct game_input *game,
                       const struct proofs *proofs)
{
    const struct round *round = &game->round;
    if (game->round_number > 0)
        puts(say(words, SAY_CLI_ROUND, game->round_number, player_number(round->starter)));
    for (int number = 1; number <= round->moves.count; number++) {
        const struct judgement move = review_judge(proofs, round, number);
        printf("%-8s %s\n", verdict_tokens[move.verdict],
               coach_verdict(words, move.board, move.hint, move.column));
    }
    puts(coach_turning_point(words, proofs, round));
}

static void add_move(struct json *json, struct words *words, const struct judgement *move)
{
    const int best = move->hint->scores[move->hint->column];
    json_open(json, NULL, JSON_OBJECT);
    json_number(json, "ply", fir_board_count(move->board) + 1);
    json_number(json, "column", move->column + 1);
    json_string(json, "verdict", verdict_tokens[move->verdict]);
    json_number(json, "score", move->hint->scores[move->column]);
    json_number(json, "best_score", best);
    json_open(json, "best", JSON_ARRAY);
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (move->hint->scores[column] == best)
            json_number(json, NULL, column + 1);
    json_close(json, JSON_ARRAY);
    /* The hint would speak of another column, as if that were better. */
    const bool is_other_best = move->verdict == FIR_BEST && move->column != move->hint->column;
    json_string(json, "reason",
                is_other_best ? coach_prospect(words, move->board, move->column, best)
                              : coach_reason(words, move->board, move->hint));
    json_close(json, JSON_OBJECT);
}

static void print_json(struct words *words, const struct round *round, const struct proofs *proofs)
{
    struct json json = {0};
    json_open(&json, NULL, JSON_OBJECT);
    json_open(&json, "moves", JSON_ARRAY);
    for (int number = 1; number <= round->moves.count; number++) {
        const struct judgement move = review_judge(proofs, round, number);
        add_move(&json, words, &move);
    }
    json_close(&json, JSON_ARRAY);
    json_close(&json, JSON_OBJECT);
    cli_print_json(&json);
}

enum exit_status review_run(const struct invocation *call)
{
    struct game_input game;
    const unsigned flags = invocation_has(call, OPTION_ZERO_BASED) ? FIR_MOVES_ZERO_BASED : 0;
    if (!game_input_read(call->operands[0], flags, (int)call->numbers[OPTION_ROUND], &game))
        return EXIT_FAILED;
    struct proofs proofs = {0};
    if (!solve_game(&game.round, &proofs))
        return cli_fail(say(call->words, SAY_CLI_NO_SOLVER));
    call->words->runs_on = true; /* a line for each move */
    if (invocation_has(call, OPTION_JSON))
        print_json(call->words, &game.round, &proofs);
    else
        print_text(call->words, &game, &proofs);
    return output_flush() ? EXIT_DONE : EXIT_FAILED;
}
