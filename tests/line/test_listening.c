/* Line mode for a player who has only its words to go by. */
#include <string.h>

#include "support/people.h"

#define TWO_PLAYERS(moves) GAME("--line", "--pass", "--quick", "--moves", moves)
#define EXPECT(text, ...) expect_in_order(text, WORDS(__VA_ARGS__))

static const char *play(const char *const argv[], const char *script)
{
    struct process_result result = process_run(argv, script);
    const char *out = scratch_format("%s", result.out);
    process_result_free(&result);
    assert_int_equal(result.status, 0);
    return out;
}

static void a_cell_comes_with_its_diagonals(void **state)
{
    for (const char *const *cell = WORDS("d3", "D3", "4 3", "4, 3", "43"); *cell; cell++)
        assert_holds(play(TWO_PLAYERS("2334455"), scratch_format("cell %s\n", *cell)),
                     "Column 4, row 3: empty.\n"
                     "Rising from column 2 row 1: Red, Red, empty, empty, empty, empty.\n"
                     "Falling from column 1 row 6: empty, empty, empty, empty, Red, empty.\n");
    assert_holds(play(TWO_PLAYERS("67"), "cell g1\ncell h1\ncell a7\ncell\ncell d33\n"),
                 "Column 7, row 1: Yellow.\n"
                 "Falling from column 2 row 6: empty, empty, empty, empty, empty, Yellow.\n"
                 "Type cell, a column and a row: cell d3, or cell 4 3.\n"
                 "Type cell, a column and a row: cell d3, or cell 4 3.\n"
                 "Type cell, a column and a row: cell d3, or cell 4 3.\n"
                 "Type cell, a column and a row: cell d3, or cell 4 3.\n");
}

static void repeat_says_the_last_answer_and_changes_nothing(void **state)
{
    const char *move = "Red: column 5, row 1.\nPass to Player 2, Yellow.\n";
    assert_holds(
        play(TWO_PLAYERS("44"), "5\nrepeat\nrepaet\nrepeat\nheights\nrepeat\n"),
        scratch_format("%s%sUnknown: repaet. Type help.\n%s"
                       "Heights: 0, 0, 0, 2, 1, 0, 0.\nHeights: 0, 0, 0, 2, 1, 0, 0.\nMatch",
                       move, move, move));
    EXPECT(play(GAME("--line"), "discard 1\nrepeat\nyes\n"), "Discard it for good?",
           "Discard it for good?", "Discarded.");
}

static void brief_mode_is_stored_and_keeps_the_results(void **state)
{
    play(GAME("--line"), "brief on\n");
    EXPECT(play(TWO_PLAYERS("1212"), "1\nturn\n2\n1\nreplay\nturn\nclose\nbrief off\nundo\n1\n"),
           "Red to move.\nRed: 1.\nYellow to move.\nYellow: 2.\nRed: 1.\nFour in a row!\n"
           "Up column 1, rows 1 to 4.\nPlayer 1 takes the match. Red wins.\nAccuracy: Red 100%, "
           "Yellow 0%.\n"
           "Quick match. Red starts.\nReplay: next, back, start, end or close.\nReplay closed.\n",
           "Red: column 1, row 4.\n");
}

static void each_player_has_one_name(void **state)
{
    const char *out = play(GAME("--line", "--bot", "easy", "--moves", "4455"),
                           "analyse\n3\nlast\nclose\npuzzle\n");
    EXPECT(out, "Last move, Bot: column 5", "With best play, you win in 2.",
           "You: column 3, row 1.", "Bot to move.", "Puzzle");
    assert_null(strstr(out, "Red"));
    assert_null(strstr(out, "Yellow"));
    EXPECT(play(TWO_PLAYERS("121212"), "1\nhistory\nstats\n"), "Red wins.", "Match 1: Red won.",
           "Red won 1");
}

static void equal_columns_are_read_together(void **state)
{
    EXPECT(play(GAME("--line"), "analyse 445\n"),
           "Columns 1, 2, 4, 5 and 7: Red wins in 2.\nColumns 3 and 6: Yellow wins in 19, "
           "best.\nGoodbye.");
    EXPECT(play(GAME("--line"), "analyse 4455\n"), "Columns 3 and 6: Red wins in 2, best.\n");
}

static void a_review_speaks_in_sentences_and_closes_by_name(void **state)
{
    EXPECT(play(GAME("--line", "--bot", "easy", "--moves", "445566"), "3\nreview\nchart\nclose\n"),
           ": You are winning.\n", "Replay closed.\n");
}

static const char *spelled(const char *code)
{
    static const char alphabet[] =
        "2 3 4 5 6 7 8 9 Bravo Charlie Delta Foxtrot Golf Hotel Juliett Kilo Mike November "
        "Papa Quebec Romeo Sierra Tango Victor Whiskey X-ray Zulu";
    const char *text = "Spelled:";
    for (; *code; code++) {
        const char *name = *code == '-' ? "dash" : strchr(alphabet, *code);
        text =
            scratch_format("%s %.*s%s", text, (int)strcspn(name, " "), name, code[1] ? "," : ".");
    }
    return text;
}

static void codes_are_spelled_out(void **state)
{
    struct pty *ann = IN_LINES("ann", "host");
    const char *code = people_code(ann);
    pty_wait_for(ann, spelled(code));
    assert_holds(play(AS("bob", "--line"), "join\n"), spelled(code));

    const char *out = play(AS("cat", "--line"), "host private\n");
    assert_holds(out, "Game code: ");
    code = strstr(out, "Game code: ") + strlen("Game code: ");
    code = scratch_format("%.*s", (int)strcspn(code, "\n"), code);
    assert_holds(out, scratch_format("Game code: %s\n%s\n", code, spelled(code)));
}

static void friends_play_the_board_that_the_host_names(void **state)
{
    struct pty *ann = IN_LINES("ann", "--quick");
    people_say(ann, "host 10x4 popout", ann, "Game code: ");
    assert_holds(play(AS("bob", "--line"), "join\n"), "ann, Quick match, 10x4, PopOut.\n");
    struct pty *bob = IN_LINES("bob", "join", people_code(ann));
    pty_wait_for(bob, "Quick match, 10x4, PopOut.");
    pty_wait_for(ann, "Your turn.");
    people_say(ann, "10", bob, "ann: column 10, row 1.");
    people_say(bob, "1", ann, "bob: column 1, row 1.");
    people_say(ann, "p0", bob, "ann: pop 10.");
    people_say(bob, "pop 1", ann, "bob: pop 1.");
}

static void friends_hear_one_word_for_a_rematch_and_that_they_left(void **state)
{
    struct pty *ann = IN_LINES("ann", "host");
    const char *code = people_code(ann);
    struct pty *bob = IN_LINES("bob", "join", code);
    pty_wait_for(ann, "Your turn.");
    people_say(ann, "say Good luck!", bob, "ann: Good luck!");
    people_say(bob, "say nice move", ann, "bob: Nice move!");
    people_say(ann, "4", bob, "Your turn.");
    people_say(bob, "resign", bob, "yes or no");
    people_say(bob, "yes", ann, "Type rematch, new or quit.");
    people_say(bob, "rematch", ann, "Type next to go on.");
    people_say(ann, "rematch", bob, "Quick match.");
    people_say(bob, "leave", bob, "yes or no");
    people_say(bob, "yes", bob, spelled(code));
    EXPECT(pty_screen(bob), "You have left the game.\nYour seat is kept", code);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_cell_comes_with_its_diagonals),
        SCRATCH_TEST(repeat_says_the_last_answer_and_changes_nothing),
        SCRATCH_TEST(brief_mode_is_stored_and_keeps_the_results),
        SCRATCH_TEST(each_player_has_one_name),
        SCRATCH_TEST(equal_columns_are_read_together),
        SCRATCH_TEST(a_review_speaks_in_sentences_and_closes_by_name),
        SCRATCH_TEST(codes_are_spelled_out),
        SCRATCH_TEST(friends_play_the_board_that_the_host_names),
        SCRATCH_TEST(friends_hear_one_word_for_a_rematch_and_that_they_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
