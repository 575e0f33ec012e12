/* `fourinarow review`: a verdict on each move of a game. */
#include "cli/commands.h"
#include "cli/game_input.h"
#include "cli/positions.h"
#include "cli/ticker.h"
#include "formats/position_text.h"
#include "game/report.h"
#include "words/cli.h"
#include "words/coach.h"
#include "words/report.h"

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
    char subject[FIR_GAME_TEXT_SIZE];
    fir_game_format(&round->game, subject);
    struct ticker *ticker = ticker_begin(solver, subject);
    fir_status status = FIR_OK;
    for (int count = round_count(round) - 1; status == FIR_OK && count >= 0; count--) {
        const fir_game before = game_after(&round->game, count);
        fir_advice advice;
        status = fir_game_advise(solver, &before, NULL, &advice);
        proofs_add(proofs, &before, &advice);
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
    for (int number = 1; number <= round_count(round); number++) {
        const struct judgement move = review_judge(proofs, round, number);
        printf("%-8s %s\n", move.is_proved ? verdict_tokens[move.verdict] : "unproved",
               words_join(words, coach_verdict(words, &move.before, move.advice, move.move),
                          report_miss(words, move.miss)));
    }
    puts(coach_turning_point(words, proofs, round));
}

static void add_score(struct json *json, const char *key, int score)
{
    if (score == FIR_NOT_PROVED)
        json_null(json, key);
    else
        json_number(json, key, score);
}

/* The columns to drop in, or else all the moves as they are written. */
static void add_best(struct json *json, const char *key, const fir_advice *advice, bool as_columns)
{
    if (advice->score == FIR_NOT_PROVED) {
        json_null(json, key);
        return;
    }
    json_open(json, key, JSON_ARRAY);
    for (int move = 0; move < FIR_MOVE_LIMIT; move++) {
        if (advice->scores[move] != advice->score)
            continue;
        if (!as_columns)
            json_string(json, NULL, position_move(move).text);
        else if (move_is_drop(move))
            json_number(json, NULL, move + 1);
    }
    json_close(json, JSON_ARRAY);
}

static void add_move(struct json *json, struct words *words, const struct judgement *judged)
{
    const fir_game *game = &judged->before;
    const fir_advice *advice = judged->advice;
    const int move = judged->move;
    json_open(json, NULL, JSON_OBJECT);
    json_number(json, "ply", fir_game_count(game) + 1);
    if (move == FIR_TAKE_DRAW)
        json_null(json, "column");
    else
        json_number(json, "column", move_column(move) + 1);
    if (judged->is_proved)
        json_string(json, "verdict", verdict_tokens[judged->verdict]);
    else
        json_null(json, "verdict");
    add_score(json, "score", advice->scores[move]);
    add_score(json, "best_score", advice->score);
    add_best(json, "best", advice, true);
    /* The hint would speak of another move, as if that were better. */
    const bool is_other_best =
        judged->is_proved && judged->verdict == FIR_BEST && move != advice->move;
    if (advice->score == FIR_NOT_PROVED)
        json_null(json, "reason");
    else
        json_string(json, "reason",
                    is_other_best ? coach_prospect(words, game, move, advice->score)
                                  : coach_reason(words, game, advice));
    if (judged->miss == MISS_NONE)
        json_null(json, "missed");
    else
        json_string(json, "missed", judged->miss == MISS_WIN ? "win" : "block");
    if (fir_game_rules(game).pops) {
        json_string(json, "move", position_move(move).text);
        add_best(json, "best_moves", advice, false);
    }
    json_close(json, JSON_OBJECT);
}

static void add_figure(struct json *json, const char *key, int figure, bool is_known)
{
    if (is_known)
        json_number(json, key, figure);
    else
        json_null(json, key);
}

static void add_player(struct json *json, struct report_card card)
{
    const int accuracy = report_accuracy(&card);
    json_open(json, NULL, JSON_OBJECT);
    add_figure(json, "accuracy", accuracy, accuracy != ACCURACY_UNKNOWN);
    add_figure(json, "mistakes", card.performance.mistakes, card.unproved == 0);
    add_figure(json, "blunders", card.performance.blunders, card.unproved == 0);
    json_close(json, JSON_OBJECT);
}

static void print_json(struct words *words, const struct game_input *game,
                       const struct proofs *proofs)
{
    const struct round *round = &game->round;
    struct json json = {0};
    json_open(&json, NULL, JSON_OBJECT);
    json_open(&json, "moves", JSON_ARRAY);
    for (int number = 1; number <= round_count(round); number++) {
        const struct judgement move = review_judge(proofs, round, number);
        add_move(&json, words, &move);
    }
    json_close(&json, JSON_ARRAY);
    json_open(&json, "players", JSON_ARRAY);
    add_player(&json, report_card(proofs, round, game->preset, round->starter));
    add_player(&json, report_card(proofs, round, game->preset, player_other(round->starter)));
    json_close(&json, JSON_ARRAY);
    json_close(&json, JSON_OBJECT);
    cli_print_json(&json);
}

enum exit_status review_run(const struct invocation *call)
{
    struct game_input game;
    if (!game_input_read(call->operands[0], invocation_rules(call), invocation_flags(call),
                         (int)call->numbers[OPTION_ROUND], &game))
        return EXIT_FAILED;
    struct proofs proofs = {0};
    if (!solve_game(&game.round, &proofs))
        return cli_fail(say(call->words, SAY_CLI_NO_SOLVER));
    call->words->runs_on = true; /* a line for each move */
    if (invocation_has(call, OPTION_JSON))
        print_json(call->words, &game, &proofs);
    else
        print_text(call->words, &game, &proofs);
    return output_flush() ? EXIT_DONE : EXIT_FAILED;
}
