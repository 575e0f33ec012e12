/* The coach on a real pty, in both front ends. */
#include "support/game.h"
#include "support/snapshot.h"

#include <string.h>

/* Player 2 loses it with the fourth move. */
#define SHORT_GAME "4455667"
#define ODD_THREAT "444444566532513325"

static struct pty *start(const char *const argv[], bool is_small)
{
    return pty_start(argv, (struct pty_options){.columns = is_small ? 32 : 80,
                                                .rows = is_small ? 12 : 24,
                                                .environment = WORDS("LC_ALL=C.UTF-8")});
}

static void the_screens(void **state)
{
    for (int is_small = 0; is_small <= 1; is_small++) {
        struct pty *pty = start(GAME("--no-voice", "--moves", ODD_THREAT), is_small);
        pty_wait_for(pty, "Your turn");
        pty_send(pty, "i");
        snapshot_expect(pty, "hint", "odd threat");
        game_quit(pty);

        pty = start(GAME("analyse", "226744515337"), is_small);
        snapshot_expect(pty, "analysis", "Column 4");
        game_quit(pty);

        pty = start(GAME("--no-animation"), is_small);
        game_tap(pty, "Learn");
        snapshot_expect(pty, "learn", "Daily");
        game_tap(pty, "Lessons");
        snapshot_expect(pty, "lessons", "Block a three");
        game_tap(pty, "Make two threats");
        snapshot_expect(pty, "lesson", "ends open");
        game_quit(pty);
    }
}

static void the_review_screen(void **state)
{
    for (int is_small = 0; is_small <= 1; is_small++) {
        struct pty *pty = start(GAME("--no-voice", "--second", "--moves", SHORT_GAME), is_small);
        pty_wait_for(pty, "Rematch");
        pty_send(pty, "r");
        pty_wait_for(pty, "turned a");
        pty_send(pty, "g");
        pty_wait_for(pty, "starts");
        pty_send(pty, "lk");
        pty_wait_for(pty, "No more mistakes");
        pty_send(pty, "r");
        snapshot_expect(pty, "review", "turned a");
        game_quit(pty);
    }
}

static void the_report_is_one_key_or_two_taps_away(void **state)
{
    for (int is_small = 0; is_small <= 1; is_small++) {
        struct pty *pty = start(GAME("--no-voice", "--moves", "414141554"), is_small);
        pty_wait_for(pty, "Rematch");
        if (is_small) {
            game_tap(pty, "Menu");
            game_tap(pty, "Report");
        } else {
            pty_send(pty, "d");
        }
        snapshot_expect(pty, "report", "Accuracy");
        game_tap(pty, "2 Moves");
        snapshot_expect(pty, "report-moves", "? mistake");
        game_tap(pty, "missed block");
        pty_wait_for(pty, "Move 6, column 1");
        game_quit(pty);
    }
    struct pty *pty = start(GAME("analyse", "4455"), false);
    pty_wait_for(pty, "Analysis");
    pty_send(pty, "r");
    pty_wait_for(pty, "Best reply");
    game_quit(pty);
}

static void threats_read_without_colour_and_stay_on(void **state)
{
    const char *const *argv = GAME("--pass", "--no-color", "--no-voice", "--no-animation",
                                   "--moves", "41444445566577652556661");
    struct pty *pty = start(argv, false);
    pty_wait_for(pty, "to move");
    assert_false(pty_find(pty, "x3x", NULL));
    pty_send(pty, "t");
    pty_wait_for(pty, "x3x");
    pty_send(pty, "1");
    pty_wait_for(pty, "Pass to");
    assert_true(pty_find(pty, "!1e", NULL));
    game_quit(pty);
    for (int is_small = 0; is_small <= 1; is_small++) {
        pty = start(argv, is_small);
        snapshot_expect(pty, "threats", "x3x");
        game_quit(pty);
    }
}

static void a_warning_needs_a_second_drop(void **state)
{
    scratch_write("config/fourinarow/config", "warnings = on\n");
    struct pty *pty = game_start(GAME("--pass", "--moves", ODD_THREAT));
    pty_wait_for(pty, "to move");
    pty_send(pty, "1");
    game_wait(pty, ODD_THREAT, "Column 1");
    pty_send(pty, "1");
    game_wait(pty, ODD_THREAT "1", "Pass to");
    game_quit(pty);
}

static void a_review_from_the_history_leads_to_a_retry(void **state)
{
    struct process_result played = process_run(GAME("--line", "--pass"), "4\n4\n5\n5\n6\n6\n7\n");
    process_result_free(&played);
    struct pty *pty = start(GAME("--no-animation"), true);
    game_tap(pty, "History");
    pty_wait_for(pty, "Player 1 won");
    pty_send(pty, "r");
    game_wait(pty, "4455", "Move 4, column 5");
    game_tap(pty, "Menu");
    game_tap(pty, "Best play from here");
    PTY_WAIT(pty, game_board(pty).count == 5 && pty_find(pty, "makes two", NULL));
    pty_send(pty, "h");
    pty_wait_for(pty, "Move 4");
    pty_send(pty, "y");
    game_wait(pty, "445", "Your turn");
    game_quit(pty);
}

static void the_analysis_board_takes_pastes_and_plays_on(void **state)
{
    struct pty *pty = game_start(GAME("analyse", "--bot", "easy"));
    pty_wait_for(pty, "paste a game");
    pty_send(pty, "\033[200~My game\r1. D1 d2\r2. e1 c1\r\033[201~");
    game_wait(pty, "4453", "Player 1 to move");
    pty_send(pty, "\033[200~1. d1 d3\033[201~");
    game_wait(pty, "4453", "Not pasted");
    pty_send(pty, "https://connect4.gamesolver.org/?pos=4455");
    game_wait(pty, "4455", "wins in 2");
    pty_send(pty, "uuf");
    game_wait(pty, "445", "Player 2 to move");
    pty_send(pty, "p");
    game_wait(pty, "445", "Easy bot");
    game_wait_for_turn(pty, 3);
    game_quit(pty);
}

/* tmux stands in for the player's terminal, and its buffer for the clipboard. */
static void copying_reaches_the_terminals_clipboard(void **state)
{
    const char *socket = scratch_path("tmux");
    scratch_write("tmux.conf", "set -s set-clipboard on\n");
    struct pty *pty = game_start(WORDS("tmux", "-S", socket, "-f", scratch_path("tmux.conf"), "new",
                                       process_program(), "analyse", "4453"));
    pty_wait_for(pty, "Moves: 4453");
    pty_send(pty, "o6");
    pty_wait_for(pty, "to copy: 1. d1");
    for (double since = seconds_now();; wait_a_moment(since, "the clipboard")) {
        struct process_result result =
            process_run(WORDS("tmux", "-S", socket, "show-buffer"), NULL);
        const bool is_there = strcmp(result.out, "1. d1 d2 2. e1 c1") == 0;
        process_result_free(&result);
        if (is_there)
            break;
    }
    game_quit(pty);
}

static void a_listed_puzzle_is_the_one_played(void **state)
{
    const char *line =
        process_output(GAME("puzzle", "--list", "1", "--seed", "5", "--depth", "0"), NULL);
    const int length = (int)strcspn(line, " ");
    assert_int_equal(strlen(line), length + strlen(" 0 4\n"));
    const char *moves = scratch_format("%.*s", length, line);
    struct pty *pty = game_start(GAME("puzzle", "--seed", "5", "--depth", "0"));
    game_wait(pty, moves, "Find the");
    pty_send(pty, scratch_format("%c", line[length + 3]));
    pty_wait_for(pty, "Solved");
    game_tap(pty, "Next puzzle");
    pty_wait_for(pty, "Find the");
    game_quit(pty);
    assert_non_null(strstr(scratch_read("state/fourinarow/puzzles.txt", NULL), "solved 1\n"));

    struct process_result result = process_run(GAME("puzzle", "--list", "1", "--depth", "9"), NULL);
    assert_true(result.status == 2 && strstr(result.err, "2 to 8"));
    process_result_free(&result);
}

static void a_theme_is_chosen_in_each_front_end(void **state)
{
    struct pty *pty = game_start(GAME("--no-animation"));
    game_tap(pty, "Learn");
    game_tap(pty, "Puzzle themes");
    game_tap(pty, "Zugzwang");
    pty_wait_for(pty, "Win in 3");
    pty_send(pty, "n");
    PTY_WAIT(pty, scratch_exists("state/fourinarow/practice.txt"));
    game_quit(pty);
    expect_in_order(process_output(GAME("--line"), "share\npuzzle themes\npuzzle stacked\n"),
                    WORDS("puzzle first", "type puzzle zugzwang. Solved 0 of 1.",
                          "Stacked threats.", "Win in 2"));
    assert_holds(process_output(GAME("puzzle", "--list", "1", "--topic", "save"), NULL), " 0 ");
    struct process_result result = process_run(GAME("puzzle", "--topic", "pins"), NULL);
    assert_true(result.status == 2 && strstr(result.err, "zugzwang or save, not 'pins'"));
    process_result_free(&result);
}

static void a_damaged_or_newer_practice_record_costs_nothing_else(void **state)
{
    const char *path = "state/fourinarow/practice.txt";
    scratch_write(path, "fourinarow practice 2\n");
    assert_holds(process_output(GAME("puzzle", "--line", "--topic", "zugzwang"), "skip\n"),
                 "newer version");
    assert_string_equal(scratch_read(path, NULL), "fourinarow practice 2\n");
    scratch_write(path, "fourinarow practice 1\nstreak x\n");
    assert_holds(process_output(GAME("--line"), "lessons\n"), "line 2");
    assert_true(scratch_exists("state/fourinarow/damaged/practice.txt"));
    assert_holds(scratch_read("state/fourinarow/puzzles.txt", NULL), "missed 1\n");
}

static void a_damaged_or_newer_puzzle_record_is_not_overwritten(void **state)
{
    scratch_write("state/fourinarow/puzzles.txt", "fourinarow puzzles 2\n");
    assert_non_null(strstr(process_output(GAME("puzzle", "--line"), "skip\n"), "newer version"));
    assert_string_equal(scratch_read("state/fourinarow/puzzles.txt", NULL),
                        "fourinarow puzzles 2\n");
    scratch_write("state/fourinarow/puzzles.txt", "fourinarow puzzles 1\nlevel x\n");
    assert_non_null(strstr(process_output(GAME("puzzle", "--line"), "skip\n"), "line 2"));
    assert_true(scratch_exists("state/fourinarow/damaged/puzzles.txt"));
}

static void expect_said(const char *const argv[], const char *script, const char *const parts[])
{
    expect_in_order(process_output(argv, script), parts);
}

static void line_mode_has_hints_threats_and_warnings(void **state)
{
    expect_said(GAME("--line", "--pass", "--moves", ODD_THREAT), "hint\nthreats on\n6\nwarnings\n",
                WORDS("Column 6 gains an odd threat", "Cells: column 7 row 3.", "threats is on",
                      "Threat, Red: column 7, odd row 3.", "warnings is on"));
}

static void line_mode_words_a_puzzle_to_its_end(void **state)
{
    expect_said(GAME("puzzle", "--line", "--seed", "2", "--depth", "2"), "hint\nhint\n",
                WORDS("Another hint tells the move.", "With best play, you win in 2."));
    expect_said(GAME("puzzle", "--line", "--seed", "5", "--depth", "0"),
                "1\nnext\nnext\nnext\nnext\nnext\nnext\n",
                WORDS("Column 1 is wrong", "next to see it go on.",
                      "Type retry, skip or close.\nGoodbye."));
}

static void lessons_keep_their_released_numbers(void **state)
{
    const char *said = process_output(
        GAME("--line"), "lesson\nlesson 1\nlesson 2\nlesson 3\nlesson 4\nlesson 5\nlesson 10\n");
    expect_in_order(said, WORDS("Lesson 1: Take the centre.", "Lesson 2: Make two threats.",
                                "Lesson 3: Mind odd and even rows.",
                                "Lesson 4: Keep out from under.", "Lesson 5: Block a three.",
                                "Lesson 10: Control the ending.", "next is lesson 5.",
                                "Take the centre, 1 of 3", "Make two threats, 1 of 3",
                                "Mind odd and even rows, 1 of 3", "Keep out from under, 1 of 3",
                                "Block a three, 1 of 3", "Control the ending, 1 of 3"));
}

static void line_mode_has_review_analysis_and_lessons(void **state)
{
    expect_said(GAME("--line", "--second", "--moves", SHORT_GAME),
                "review\nchart\npunish\nnext\nretry\nboard\n",
                WORDS("Turning point, by you.\nMove 4, column 5, turned a", "to 7: Bot winning.",
                      "two threats", "3 discs down", "Your turn"));
    expect_said(
        GAME("--line", "--seed", "1"), "analyse 1. d1 d2\n5\n[4,4,5,5]\nback\nexport\nplay hard\n",
        WORDS("Analysis after move 2", "Yellow to move", "Columns 3 and 6: Red wins in 2, best.",
              "Digits: 445\nSquares: 1. d1 d2 2. e1", "against Hard bot"));
    expect_said(GAME("--line"), "lesson 2\n1\nretry\n3\n6\n2\nclose\n",
                WORDS("Make two threats, 1 of 3", "Column 4: You, Bot.", "Column 1 is", "Right.",
                      "Closed."));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_screens),
        SCRATCH_TEST(the_review_screen),
        SCRATCH_TEST(the_report_is_one_key_or_two_taps_away),
        SCRATCH_TEST(threats_read_without_colour_and_stay_on),
        SCRATCH_TEST(a_warning_needs_a_second_drop),
        SCRATCH_TEST(a_review_from_the_history_leads_to_a_retry),
        SCRATCH_TEST(the_analysis_board_takes_pastes_and_plays_on),
        SCRATCH_TEST(copying_reaches_the_terminals_clipboard),
        SCRATCH_TEST(a_listed_puzzle_is_the_one_played),
        SCRATCH_TEST(a_theme_is_chosen_in_each_front_end),
        SCRATCH_TEST(a_damaged_or_newer_practice_record_costs_nothing_else),
        SCRATCH_TEST(a_damaged_or_newer_puzzle_record_is_not_overwritten),
        SCRATCH_TEST(line_mode_has_hints_threats_and_warnings),
        SCRATCH_TEST(line_mode_words_a_puzzle_to_its_end),
        SCRATCH_TEST(lessons_keep_their_released_numbers),
        SCRATCH_TEST(line_mode_has_review_analysis_and_lessons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
