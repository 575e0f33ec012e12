/* `fourinarow review`: a verdict on each move of a game. */
#include "cli/command.h"
#include "cli/game_input.h"
#include "cli/positions.h"
#include "cli/ticker.h"
#include "core/coach_words.h"

#include <stdio.h>

enum { OPTION_JSON, OPTION_ZERO_BASED, OPTION_ROUND };

struct reviewed_move {
    fir_board board; /* before the move */
    int column;
    fir_hint hint;
};

struct review {
    int count;
    struct reviewed_move moves[FIR_CELLS];
};

static fir_verdict verdict_of(const struct reviewed_move *move)
{
    return fir_judge(move->hint.scores[move->column], move->hint.scores[move->hint.column]);
}

/* Backwards, because what is proved of late positions shortens the search of earlier ones. */
static bool solve_game(const fir_moves *game, struct review *review)
{
    fir_board board = {0};
    review->count = game->count;
    for (int ply = 0; ply < game->count; ply++) {
        review->moves[ply] = (struct reviewed_move){.board = board, .column = game->columns[ply]};
        (void)fir_board_drop(&board, game->columns[ply]);
    }
    fir_solver *solver = fir_solver_new(0, 0, 0);
    if (!solver)
        return false;
    char subject[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(game, subject);
    struct ticker *ticker = ticker_begin(solver, subject);
    fir_status status = FIR_OK;
    for (int ply = game->count - 1; ply >= 0 && status == FIR_OK; ply--)
        status = fir_hint_find(solver, review->moves[ply].board, NULL, &review->moves[ply].hint);
    ticker_end(ticker);
    fir_solver_free(solver);
    return status == FIR_OK;
}

/* The last mistake or blunder; NULL if there was none. */
static const struct reviewed_move *turning_point(const struct review *review)
{
    for (int ply = review->count - 1; ply >= 0; ply--)
        if (verdict_of(&review->moves[ply]) >= FIR_MISTAKE)
            return &review->moves[ply];
    return NULL;
}

static void print_text(const struct game_input *game, const struct review *review)
{
    if (game->round_number > 0)
        printf("Round %d, started by Player %d\n", game->round_number,
               player_number(game->round.starter));
    for (int ply = 0; ply < review->count; ply++) {
        const struct reviewed_move *move = &review->moves[ply];
        printf("%-8s %s\n", coach_verdict_name(verdict_of(move)),
               coach_verdict(move->board, &move->hint, move->column).text);
    }
    const struct reviewed_move *turn = turning_point(review);
    if (turn)
        printf("Turning point: %s\n", coach_verdict(turn->board, &turn->hint, turn->column).text);
    else
        puts(review->count > 0 ? "No turning point: no move gave up a win or a draw."
                               : "There are no moves to review.");
}

static void print_json_move(const struct reviewed_move *move)
{
    const int best = move->hint.scores[move->hint.column];
    printf("{\"ply\": %d, \"column\": %d, \"verdict\": \"%s\", \"score\": %d, \"best_score\": %d, "
           "\"best\": [",
           fir_board_count(move->board) + 1, move->column + 1, coach_verdict_name(verdict_of(move)),
           move->hint.scores[move->column], best);
    const char *separator = "";
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (move->hint.scores[column] == best) {
            printf("%s%d", separator, column + 1);
            separator = ", ";
        }
    }
    /* The hint would speak of another column, as if that were better. */
    const bool is_other_best = verdict_of(move) == FIR_BEST && move->column != move->hint.column;
    const struct phrase reason = is_other_best ? phrase_of("Column %d %s.", move->column + 1,
                                                           coach_prospect(move->board, best).text)
                                               : coach_reason(move->board, &move->hint);
    printf("], \"reason\": \"%s\"}", reason.text);
}

static void print_json(const struct review *review)
{
    fputs("{\"moves\": [", stdout);
    for (int ply = 0; ply < review->count; ply++) {
        fputs(ply > 0 ? ", " : "", stdout);
        print_json_move(&review->moves[ply]);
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
    struct review review;
    if (!solve_game(&game.round.moves, &review)) {
        fputs("fourinarow: not enough memory for the solver\n", stderr);
        return EXIT_FAILED;
    }
    if (values[OPTION_JSON])
        print_json(&review);
    else
        print_text(&game, &review);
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
