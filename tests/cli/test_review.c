/* `fourinarow review`, against `fourinarow solve --all`. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/span.h"
#include "support/check.h"
#include "support/process.h"
#include "support/referee.h"
#include "support/scratch.h"
#include "support/seeded_game.h"

#define REVIEW(...) WORDS(process_program(), "review", __VA_ARGS__)

static const char stored_match[] = "fourinarow match 1\nrules 7x6\nplayed 2026-03-14T09:26:53Z\n"
                                   "kind classic\nplayer 1 human\nplayer 2 human\nseed 1\n"
                                   "round 1 starter 1 moves 1212121\n"
                                   "round 2 starter 2 moves 4455667\n"
                                   "round 3 starter 1 moves 4453\nresult unfinished\n";

/* Sanitizers slow the search severalfold. */
static const char *quickest_program(void)
{
    const char *program = getenv("FOURINAROW_OPTIMISED");
    return program && access(program, X_OK) == 0 ? program : process_program();
}

static void expect_refusal(const char *const argv[], const char *input, int status,
                           const char *words)
{
    struct process_result result = process_run(argv, input);
    if (!strstr(result.err, words) || strchr(result.err, '\033'))
        fail_msg("expected \"%s\" and no control code in: %s", words, result.err);
    assert_string_equal(result.out, "");
    assert_int_equal(result.status, status);
    process_result_free(&result);
}

static const char *after(const char *text, const char *start)
{
    if (strncmp(text, start, strlen(start)) != 0)
        fail_msg("expected \"%s\" at: %s", start, text);
    return text + strlen(start);
}

static const char *verdict_for(int score, int best)
{
    if (score == best)
        return "best";
    if (score > 0 || best < 0)
        return "slower";
    return score < 0 && best > 0 ? "blunder" : "mistake";
}

/* From the referee alone. */
static const char *missed(const struct referee *referee, int played)
{
    bool can_win = false, can_last = false, is_threatened = false;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (referee->heights[column] == FIR_ROWS)
            continue;
        const int score = referee_score_drop(referee, column, 2);
        can_win = can_win || score > 0;
        can_last = can_last || score == 0;
        is_threatened =
            is_threatened || referee_makes_four(referee, column, referee->heights[column],
                                                3 - referee_mover(referee));
    }
    const int score = referee_score_drop(referee, played, 2);
    if (can_win)
        return score > 0 ? "null" : "\"win\"";
    return is_threatened && can_last && score < 0 ? "\"block\"" : "null";
}

struct counts {
    int best, choices, mistakes, blunders;
};

static const char *player_json(struct counts counts)
{
    const char *accuracy =
        counts.choices == 0
            ? "null"
            : scratch_format("%d", (200 * counts.best + counts.choices) / (2 * counts.choices));
    return scratch_format("{\"accuracy\": %s, \"mistakes\": %d, \"blunders\": %d}", accuracy,
                          counts.mistakes, counts.blunders);
}

/* Checks one move's object against a line of `solve --all`, and returns what follows it. */
static const char *after_move(const char *json, struct span line, const struct referee *referee,
                              int played, struct counts *counts)
{
    const int ply = referee->count;
    int scores[FIR_COLUMNS], best = FIR_NO_SCORE;
    (void)span_take_word(&line);
    for (int column = 0; column < FIR_COLUMNS; column++) {
        const char *word = span_take_word(&line).start;
        scores[column] = *word == 'x' ? FIR_NO_SCORE : (int)strtol(word, NULL, 10);
        best = scores[column] > best ? scores[column] : best;
    }
    bool differ = false;
    for (int column = 0; column < FIR_COLUMNS; column++)
        differ = differ || (scores[column] != FIR_NO_SCORE && scores[column] != best);
    counts->choices += differ;
    counts->best += differ && scores[played] == best;
    counts->mistakes += strcmp(verdict_for(scores[played], best), "mistake") == 0;
    counts->blunders += strcmp(verdict_for(scores[played], best), "blunder") == 0;
    const char *columns = "";
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (scores[column] == best)
            columns = scratch_format("%s%s%d", columns, columns[0] ? ", " : "", column + 1);
    json = after(json,
                 scratch_format("%s{\"ply\": %d, \"column\": %d, \"verdict\": \"%s\", "
                                "\"score\": %d, \"best_score\": %d, \"best\": [%s], "
                                "\"reason\": \"Column ",
                                ply > 0 ? ", " : "", ply + 1, played + 1,
                                verdict_for(scores[played], best), scores[played], best, columns));
    assert_in_range(*json, '1', '7');
    assert_int_equal(scores[*json - '1'], best);
    return after(json + strcspn(json, "\"\\\n"),
                 scratch_format("\", \"missed\": %s}", missed(referee, played)));
}

static void compare_with_solve(const fir_moves *game)
{
    char moves[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(game, moves);
    const char *positions = "-\n";
    for (int ply = 1; ply < game->count; ply++)
        positions = scratch_format("%.*s\n%s", ply, moves, positions);
    struct span answers =
        span_of(process_output(WORDS(quickest_program(), "solve", "--all"), positions));
    struct span lines[FIR_CELLS];
    for (int ply = game->count - 1; ply >= 0; ply--)
        lines[ply] = span_take_line(&answers);

    const char *json = process_output(WORDS(quickest_program(), "review", moves, "--json"), NULL);
    json = after(json, "{\"moves\": [");
    struct referee referee = {0};
    struct counts counts[2] = {0};
    for (int ply = 0; ply < game->count; ply++) {
        json = after_move(json, lines[ply], &referee, game->columns[ply], &counts[ply % 2]);
        assert_true(referee_drop(&referee, game->columns[ply]));
    }
    assert_string_equal(json, scratch_format("], \"players\": [%s, %s]}\n", player_json(counts[0]),
                                             player_json(counts[1])));
}

static void every_verdict_agrees_with_solve(void **state)
{
    for (int seed = 1; seed <= test_count(2, 1000); seed++) {
        const fir_moves game = seeded_game((uint64_t)seed);
        compare_with_solve(&game);
    }
}

static void misses_agree_with_the_referee(void **state)
{
    static const char *const games[] = {"41414155", "444435566723761", "4455317"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        fir_moves game;
        assert_int_equal(fir_moves_parse(games[i], strlen(games[i]), 0, &game, NULL), FIR_OK);
        compare_with_solve(&game);
    }
}

static void the_text_ends_with_the_turning_point(void **state)
{
    assert_string_equal(process_output(REVIEW("4"), NULL),
                        "best     Move 1, column 4, was best: it wins in 21.\n"
                        "No turning point: no move gave up a win or a draw.\n");
    assert_string_equal(
        process_output(REVIEW("1"), NULL),
        "blunder  Move 1, column 1, turned a win into a loss. Column 4 wins in 21.\n"
        "Turning point: Move 1, column 1, turned a win into a loss. Column 4 wins in 21.\n");
    /* Each player in turn passes over a four. */
    const char *ending = strstr(process_output(REVIEW("121212771"), NULL), "Turning point");
    assert_non_null(ending);
    assert_string_equal(ending, "Turning point: Move 8, column 7, turned a win into a loss. "
                                "Column 2 wins at once.\n");
}

static void a_game_may_come_in_any_form(void **state)
{
    static const char saved[] = "\xef\xbb\xbfMy best game\r\n\r\n1. D1 d2 \r\n2. E1? c1!\r\n";
    const char *expected = process_output(REVIEW("4453"), NULL);
    scratch_write("game.txt", saved);
    assert_string_equal(process_output(REVIEW(scratch_path("game.txt")), NULL), expected);
    assert_string_equal(process_output(REVIEW("--"), saved), expected);
    assert_string_equal(process_output(REVIEW("1. d1 d2 2. e1 c1"), NULL), expected);
    assert_string_equal(process_output(REVIEW("--zero-based", "3342"), NULL), expected);
}

static void a_stored_match_gives_its_last_finished_round(void **state)
{
    scratch_write("match.txt", stored_match);
    const char *path = scratch_path("match.txt");
    assert_string_equal(after(process_output(REVIEW(path), NULL), "Round 2, started by Player 2\n"),
                        process_output(REVIEW("4455667"), NULL));
    assert_string_equal(process_output(REVIEW("--json", "--round", "3"), stored_match),
                        process_output(REVIEW("--json", "4453"), NULL));
}

static void the_empty_board_has_no_moves(void **state)
{
    assert_string_equal(process_output(REVIEW("-", "--json"), NULL),
                        scratch_format("{\"moves\": [], \"players\": [%s, %s]}\n",
                                       player_json((struct counts){0}),
                                       player_json((struct counts){0})));
    assert_string_equal(process_output(REVIEW("-"), NULL), "There are no moves to review.\n");
}

static void bad_input_is_explained(void **state)
{
    expect_refusal(REVIEW("4444444"), NULL, 1, "move 7: column 4 is full");
    expect_refusal(REVIEW("3302"), NULL, 1, "--zero-based");
    expect_refusal(REVIEW("44\033[2J"), NULL, 1, "move 3");
    expect_refusal(REVIEW("--"), "", 1, "standard input: no moves");
    expect_refusal(REVIEW("--"), scratch_format("%09000d", 4), 1, "too long");
    expect_refusal(REVIEW("missing.txt"), NULL, 1, "missing.txt: No such file");
    expect_refusal(REVIEW("missing"), NULL, 1, "missing: No such file");
    expect_refusal(REVIEW(scratch_path(".")), NULL, 1, "Not a regular file");
    expect_refusal(REVIEW("--round", "4"), stored_match, 1, "no round 4; the match has 3");
    expect_refusal(REVIEW("--round", "1", "4453"), NULL, 1, "needs a stored match");
    expect_refusal(REVIEW("--"), "fourinarow match 99\n", 1, "newer version");
    expect_refusal(REVIEW("--"), "\nfourinarow match 1\nrules 7x6\nkind\n", 1, "line 4: expected");
    expect_refusal(REVIEW("--round", "0", "4453"), NULL, 2, "--round");
    expect_refusal(REVIEW("44", "53"), NULL, 2, "one game");
}

static void a_round_that_player_2_started_keeps_its_colours(void **state)
{
    scratch_write("match.txt", "fourinarow match 1\nrules 7x6\nplayed 2026-03-14T09:26:53Z\nkind "
                               "quick\nplayer 1 human\nplayer 2 human\nseed 1\nused position\n"
                               "round 1 starter 2 moves 445\nresult unfinished\n");
    struct process_result result = process_run(
        WORDS(process_program(), "--line", "--pass", "--moves", scratch_path("match.txt")), "");
    assert_non_null(strstr(result.out, "Last move, Yellow: column 5, row 1.\nRed to move."));
    process_result_free(&result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_round_that_player_2_started_keeps_its_colours),
        SCRATCH_TEST(every_verdict_agrees_with_solve),
        SCRATCH_TEST(misses_agree_with_the_referee),
        SCRATCH_TEST(the_text_ends_with_the_turning_point),
        SCRATCH_TEST(a_game_may_come_in_any_form),
        SCRATCH_TEST(a_stored_match_gives_its_last_finished_round),
        SCRATCH_TEST(the_empty_board_has_no_moves),
        SCRATCH_TEST(bad_input_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
