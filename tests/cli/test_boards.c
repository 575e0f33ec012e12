/* --board, --connect and --popout, with each command that takes them. */
#include <string.h>

#include "base/span.h"
#include "support/any_referee.h"
#include "support/game.h"

#define MATCH(rules, moves, result)                                                                \
    "fourinarow match 2\nrules " rules "\nplayed 2026-03-14T09:26:53Z\nkind quick\n"               \
    "player 1 human\nplayer 2 human\nseed 1\nround 1 starter 1 moves " moves "\nresult " result    \
    "\n"
#define SMALL "--board", "4x4"

static void expect_refusal(const char *const argv[], const char *input, int status,
                           const char *cause)
{
    struct process_result result = process_run(argv, input);
    assert_holds(result.err, cause);
    assert_int_equal(result.status, status);
    process_result_free(&result);
}

static void show_follows_the_rules(void **state)
{
    assert_string_equal(process_output(GAME("show", "--board=10x4", "09", "jhj"), NULL),
                        "..........\n..........\n..........\n........21\nPlayer 1 to move\n"
                        "..........\n..........\n.........1\n.......2.1\nPlayer 2 to move\n");
    assert_string_equal(process_output(GAME("--connect", "3", "show", SMALL), "11223\n"),
                        "....\n....\n22..\n111.\nPlayer 1 wins\n");
    assert_string_equal(process_output(GAME("show", SMALL, "--popout", "4432p4"), NULL),
                        "....\n....\n....\n.212\nPlayer 2 to move\n");
}

static void bad_rules_are_wrong_usage(void **state)
{
    static const char *const names[] = {"--line", "host",  "analyse", "show",
                                        "move",   "solve", "review"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        expect_refusal(GAME(names[i], "--board", "11x6"), NULL, 2, "4x4 to 10x10, not '11x6'");
        expect_refusal(GAME(names[i], "--connect", "7"), NULL, 2, "--connect takes 3");
        expect_refusal(GAME(names[i], "--board", "5x4", "--connect", "6"), NULL, 2,
                       "a line of 6 cannot fit a 5x4 board");
    }
    expect_refusal(GAME("puzzle", SMALL), NULL, 2, "--board does not apply");
    expect_refusal(GAME("join", "--popout"), NULL, 2, "--popout does not apply");
    expect_refusal(GAME("--resume", "--popout"), NULL, 2, "--resume takes the match as it was");
    expect_refusal(GAME("solve", "--popout", "44"), NULL, 2, "a position may repeat");
    expect_refusal(GAME("move", "--bot", "perfect", "--popout", "44"), NULL, 2,
                   "Perfect does not play this board (PopOut)");
    expect_refusal(GAME("--bot", "perfect", "--board", "10x10"), NULL, 2,
                   "Perfect does not play this board (10x10)");
}

static void a_bad_move_is_refused_with_its_cause(void **state)
{
    static const char *const cases[][3] = {
        {"--popout", "4p4",
         "move 2: cannot pop column 4: the disc at the bottom is the opponent's"},
        {"--popout", "44p", "move 3: no column follows the p"},
        {"--popout", "4p3", "move 2: column 3 is empty"},
        {"--popout", "4=", "move 2: the draw can be taken only on a full board"},
        {"--popout", "4p8", "move 2: there is no column 8; columns are 1 to 7"},
        {"--popout", "d1 e1 pd2", "move 3: pd2 is the wrong row; a pop takes"},
        {"--popout", "12p1p212p1p2",
         "move 8: the game is over: this position stands for the third"},
        {"--board=7x6", "445p4", "move 4: only PopOut has pops"},
        {"--board=7x6", "445pa", "move 4: 'p' is not a column"},
        {"--board=6x5", "47", "move 2: there is no column 7; columns are 1 to 6"},
        {"--board=10x4", "00000", "move 5: column 10 is full"},
        {"--board=10x4", "0k", "columns are 1 to 9 and 0, or a to j"},
        {"--connect=3", "11223", "move 5: the game is over: this move made three in a row"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_refusal(GAME("move", "--bot", "easy", cases[i][0], cases[i][1]), NULL, 1,
                       cases[i][2]);
}

static void a_picture_of_another_size_is_named(void **state)
{
    const char *standard = process_output(GAME("show", "4455"), NULL);
    const char *cause = "the picture is 7x6 and the board is 8x7; it needs --board 7x6";
    expect_refusal(GAME("analyse", "--board", "8x7", standard), NULL, 1, cause);
    expect_refusal(GAME("review", "--board", "8x7"), standard, 1, cause);
    expect_refusal(GAME("analyse", process_output(GAME("show", "--board", "8x7", "4455"), NULL)),
                   NULL, 1, "the picture is 8x7 and the board is 7x6; it needs --board 8x7");
}

static void move_writes_its_answer_as_moves_are_written(void **state)
{
    assert_string_equal(
        process_output(GAME("move", "--bot", "normal", "--board", "10x4", "jajaj"), NULL),
        "01010 0\n");
    /* Only popping column 1 makes a line of three. */
    assert_string_equal(
        process_output(GAME("move", "--bot", "normal", "--popout", "--connect=3", "11311222"),
                       NULL),
        "11311222 p1\n");
}

static void solve_agrees_with_the_referee(void **state)
{
    fir_rng rng = {11};
    for (int i = 0; i < 12; i++) {
        const fir_rules rules = {4 + i % 2, 4, 3 + i % 4 / 2, false};
        const int cells = rules.columns * rules.rows;
        struct any_referee referee = {.rules = rules};
        while (referee.count < cells - 8) {
            (void)any_referee_play(&referee, any_referee_random_move(&referee, &rng));
            if (referee.state != FIR_PLAYING)
                referee = (struct any_referee){.rules = rules};
        }
        const fir_game game = any_referee_game(&referee);
        char moves[FIR_GAME_TEXT_SIZE];
        fir_game_format(&game, moves);
        const char *scores = scratch_format("%s", moves), *signs = scores;
        for (int column = 0; column < rules.columns; column++) {
            const bool is_full = any_referee_height(&referee, column) == rules.rows;
            const int score = is_full ? 0 : any_referee_score_move(&referee, column, cells);
            scores = scratch_format("%s %s", scores, is_full ? "x" : scratch_format("%d", score));
            signs = scratch_format("%s %s", signs,
                                   is_full ? "x" : scratch_format("%d", (score > 0) - (score < 0)));
        }
        const char *board = scratch_format("--board=%dx4", rules.columns);
        const char *line = scratch_format("--connect=%d", rules.line);
        assert_string_equal(
            process_output(GAME("solve", "--memory=1", "--all", board, line, moves), NULL),
            scratch_format("%s\n", scores));
        assert_string_equal(
            process_output(GAME("solve", "--memory=1", "--all", "--weak", board, line, moves),
                           NULL),
            scratch_format("%s\n", signs));
    }
}

static void check_takes_large_scores(void **state)
{
    const char *const *check = GAME("solve", "--check", "--memory=1", "--board=10x10");
    assert_string_equal(process_output(check, "5566 47\n55667 -47\n"), "5566 47\n55667 -47\n");
    expect_refusal(check, "010102 46\n", 1, "010102 scores 47, not 46");
}

static void review_says_what_is_not_proved(void **state)
{
    expect_in_order(process_output(GAME("review", "--board", "10x10", "5"), NULL),
                    WORDS("unproved ", "not proved"));
    assert_string_equal(
        process_output(GAME("review", "--json", "--board", "10x10", "0"), NULL),
        "{\"moves\": [{\"ply\": 1, \"column\": 10, \"verdict\": null, \"score\": null, "
        "\"best_score\": null, \"best\": null, \"reason\": null, \"missed\": null}], \"players\": "
        "[{\"accuracy\": null, \"mistakes\": null, \"blunders\": null}, {\"accuracy\": null, "
        "\"mistakes\": 0, \"blunders\": 0}]}\n");
    const char *small = process_output(GAME("review", "--json", SMALL, "1212121"), NULL);
    for (const char *at = strstr(small, "null"); at; at = strstr(at + 1, "null"))
        assert_memory_equal(at - strlen("\"missed\": "), "\"missed\": ", strlen("\"missed\": "));
    assert_holds(small, "\"ply\": 7, \"column\": 1, \"verdict\": \"best\", \"score\": 5, ");
}

static void review_gives_a_pop_beside_its_column(void **state)
{
    expect_in_order(
        process_output(GAME("review", "--json", "--popout", "--connect=3", "11311222p1"), NULL),
        WORDS("\"ply\": 1, \"column\": 1, ", "\"move\": \"1\"",
              "\"ply\": 9, \"column\": 1, \"verdict\": \"best\"",
              "\"move\": \"p1\", \"best_moves\": [", "\"p1\""));
}

static void a_stored_match_brings_its_own_rules(void **state)
{
    assert_string_equal(
        process_output(GAME("show", "--board", "8x7"), MATCH("4x4 popout", "4432p4", "unfinished")),
        "....\n....\n....\n.212\nPlayer 2 to move\n");
    expect_refusal(GAME("solve"), MATCH("4x4 popout", "44", "unfinished"), 1,
                   "a position may repeat");
    expect_refusal(GAME("move", "--bot", "perfect"), MATCH("9x9", "44", "unfinished"), 1,
                   "Perfect does not play");
}

static void a_stored_board_is_for_play_alone(void **state)
{
    scratch_write("config/fourinarow/config", "board = 9x6\nconnect = 5\n");
    assert_holds(process_output(GAME("--line", "--pass"), NULL), "9x6, lines of 5");
    const char *popout = process_output(GAME("--line", "--pass", "--popout"), NULL);
    assert_holds(popout, "PopOut");
    assert_null(strstr(popout, "9x6"));
    assert_null(strstr(popout, "lines of 5"));
    expect_refusal(GAME("show", "9"), NULL, 1, "there is no column 9");
    expect_refusal(GAME("analyse", "--line", "9"), NULL, 1, "there is no column 9");
    expect_refusal(GAME("--line", "--bot", "perfect"), NULL, 2, "(9x6, lines of 5)");
}

static void host_takes_the_options_and_not_the_stored_board(void **state)
{
    scratch_write("config/fourinarow/config", "board = 9x6\n");
    pty_wait_for(game_start(GAME("host", "--line")), "Game code");
    pty_wait_for(game_start(WORDS("env", "SSH_ORIGINAL_COMMAND=host --board 8x7 --popout",
                                  process_program(), "--kiosk", "--line")),
                 "Game code");
    const char *list = process_output(GAME("join"), NULL);
    assert_holds(list, "8x7, PopOut");
    assert_null(strstr(list, "9x6"));
}

static void stats_keep_boards_apart(void **state)
{
    const char *json = process_output(GAME("stats", "--json"), NULL),
               *text = process_output(GAME("stats"), NULL);
    (void)process_output(GAME("--line", "--pass", "--board", "5x4", "--connect", "3"),
                         "1\n1\n2\n2\n3\n");
    const int standard = (int)(strlen(json) - strlen("}\n"));
    expect_in_order(process_output(GAME("stats", "--json"), NULL),
                    WORDS(scratch_format("%.*s, \"boards\": [{\"columns\": 5, \"rows\": 4, "
                                         "\"connect\": 3, \"popout\": false, ",
                                         standard, json),
                          "\"player_1_wins\": 1", "}]}\n"));
    expect_in_order(process_output(GAME("stats"), NULL),
                    WORDS(text, "Board: 5x4, lines of 3", "Player 1 won 1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(show_follows_the_rules),
        SCRATCH_TEST(bad_rules_are_wrong_usage),
        SCRATCH_TEST(a_bad_move_is_refused_with_its_cause),
        SCRATCH_TEST(a_picture_of_another_size_is_named),
        SCRATCH_TEST(move_writes_its_answer_as_moves_are_written),
        SCRATCH_TEST(solve_agrees_with_the_referee),
        SCRATCH_TEST(check_takes_large_scores),
        SCRATCH_TEST(review_says_what_is_not_proved),
        SCRATCH_TEST(review_gives_a_pop_beside_its_column),
        SCRATCH_TEST(a_stored_match_brings_its_own_rules),
        SCRATCH_TEST(a_stored_board_is_for_play_alone),
        SCRATCH_TEST(host_takes_the_options_and_not_the_stored_board),
        SCRATCH_TEST(stats_keep_boards_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
