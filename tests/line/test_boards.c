/* Line mode on other boards, and PopOut. */
#include <string.h>

#include "support/game.h"

#define EXPECT(text, ...) expect_in_order(text, WORDS(__VA_ARGS__))

/* A semicolon in the script ends a line. */
static const char *play(const char *script)
{
    char lines[1024];
    const size_t size = strlen(script);
    assert_true(size < sizeof lines);
    for (size_t i = 0; i < size; i++)
        lines[i] = (char)(script[i] == ';' ? '\n' : script[i]);
    struct process_result result = process_run_bytes(GAME("--line"), lines, size);
    const char *out = scratch_format("%s", result.out), *err = scratch_format("%s", result.err);
    process_result_free(&result);
    assert_string_equal(err, "");
    assert_int_equal(result.status, 0);
    return out;
}

static void a_board_is_chosen_in_words_and_remembered(void **state)
{
    EXPECT(play("new pass large;new small;new five;new popout;new connect 5 9X7;new popout large"),
           "Quick match, 8x7.\n", "Quick match, 6x5.\n", "Quick match, 9x6, lines of 5.\n",
           "Quick match, PopOut.\n", "Type p and a column to pop",
           "Quick match, 9x7, lines of 5.\n", "Quick match, 8x7, PopOut.\n");
    EXPECT(play("options;set board 10x4;turn;set board;set board standard;new"),
           "Board: 8x7, PopOut.\nType new, or a digit from 1 to 8.\n", "board is 8x7, PopOut.\n",
           "board is 10x4.\n", "a number from 1 to 10.\n", "A board: standard, small",
           "board is Standard.\nQuick match.\n");
}

static void a_win_by_a_pop_is_a_threat_and_is_explained(void **state)
{
    EXPECT(play("new pass popout;4;4;5;3;2;2;2;5;2;4;4;4;3;3;threats;7;threats;p3"),
           "Threat, Yellow: pop 3.\n", "Threat, Yellow: pop 3.\n", "Four in a row!",
           "Two lines: the popper wins.\n");
}

static void a_bad_board_is_refused_with_its_cause(void **state)
{
    EXPECT(play("new 3x6;new 7x4294967302;new connect 7;new connect;new 5x4 connect 6;"
                "host 11x6;set board 4x4 connect 5;new 8x;new perfect large;turn;set board"),
           "4 to 10 columns and 4 to 10 rows.\n", "4 to 10 columns", "a line is 3 to 6 discs long",
           "a line is 3 to 6", "No such board: a line of 6 cannot fit a 5x4 board.\n",
           "4 to 10 columns", "a line of 5 cannot fit a 4x4", "Unknown: 8x.",
           "Perfect cannot be exact on this board", "Type new, or a digit from 1 to 7.\n",
           "board is Standard.\n");
}

static void the_tenth_column_and_row_are_played_and_read(void **state)
{
    EXPECT(play("new pass 10x10;0;10;0;0;0;0;0;0;0;0;0;11;column 0;row 10;row 11;cell j10;"
                "cell 10 1;cell 1,10;heights;board;export;analyse 9;10;last"),
           "Red: column 10, row 1.\n", "Yellow: column 10, row 10.\n", "Column 10 is full.\n",
           "Not played. Type one number, 1 to 10.\n", "Column 10, full: Red, Yellow,",
           "Row 10: Yellow in column 10.\nType row and a number, 1 to 10.\n",
           "Column 10, row 10: Yellow.\nRising from column 1 row 1:", "Column 10, row 1: Red.\n",
           "Column 1, row 10: empty.\n", "Heights: 0, 0, 0, 0, 0, 0, 0, 0, 0, 10.\n",
           "Empty: columns 1, 2, 3, 4, 5, 6, 7, 8 and 9.\n",
           "Digits: 0000000000\nSquares: 1. j1 j2", "Last move, Yellow: column 10, row 1.\n");
    EXPECT(play("new small;7;0;column 0;cell g1;p7;analyse;10"), "Type one digit, 1 to 6.\n",
           "Type one digit, 1 to 6.\nType column and a digit, 1 to 6.\nType cell",
           "Type pop and a column, 1 to 6.\n", "Not a game: move 2");
}

static void the_result_names_the_length_and_boards_are_kept_apart(void **state)
{
    EXPECT(
        play("new pass five;1;2;1;2;1;2;1;2;threats on;1;new standard;1;2;1;2;1;2;1;history;stats"),
        "Threat, Red: column 1, odd row 5.\n", "Five in a row!\nUp column 1, rows 1 to 5.\n",
        "Four in a row!\n", "Red won, 9x6, lines of 5. Pass and play.",
        "Board: Standard.\nPass and play: Red won 1, Yellow won 0, 0 drawn.\n",
        "Board: 9x6, lines of 5.\nPass and play: Red won 1, Yellow won 0, 0 drawn.\n");
}

static void pops_are_played_or_refused(void **state)
{
    EXPECT(play("p4;new pass;4;p4;draw"), "No match is open.\n", "only for PopOut.\n",
           "only for PopOut.\n");
    EXPECT(play("new popout;4;4;5;p4;p1;pop;pop 8;=;p;6;POP 4;last;column 4;moves;export;undo;p 4"),
           "The bottom disc of column 4 is the opponent's.\n", "Column 1 has no disc to pop.\n",
           "Type pop and a column, 1 to 7.\nNot played. Type pop and a column, 1 to 7.\n",
           "only on a full board.\nNot played. Type pop and a column, 1 to 7.\n", "Red: pop 4.\n",
           "Last move, Red: pop 4.\nColumn 4: Yellow.\nRed began. Columns: 4, 4, 5, 6, pop 4.\n",
           "Digits: 4456p4\n", "Took back one move.\n", "Red: pop 4.\n");
    EXPECT(play("new 4x4 connect 3 popout;1;1;4;2;4;3;p1;replay;end"),
           "Three in a row!\nAcross row 1, columns 1 to 3.\nPlayer 2 takes the match.",
           "Move 7, Red: pop 1.\n");
}

static void each_draw_of_popout_says_how_it_came(void **state)
{
    EXPECT(play("new pass 4x4 popout;1;2;1;2;2;1;2;1;3;4;3;4;4;3;4;3;=;"
                "new;1;2;p1;p2;1;2;p1;p2"),
           "The board is full. Pop, or type draw.\n",
           "Red: the draw.\nThe draw is taken.\nThe round is a draw.\n",
           "Yellow: pop 2.\nSame position three times.\nThe round is a draw.\n");
}

static void the_coach_says_only_what_is_proved(void **state)
{
    EXPECT(
        play("new pass 7x7 connect 5;hint;analyse;close;1;2;1;2;1;2;1;hint;2;hint;1;review;chart"),
        "is a guess, not proved.\n", "Who wins is not proved.\n", "6 and 7: not proved.\n",
        "Column 1 blocks a line. Who wins is not proved.\n",
        "Column 1 completes a line, and wins.\n", "Five in a row!\n", ": not proved.\n",
        ": Red winning.\n");
    EXPECT(play("set board 4x4 connect 3 popout;analyse 114243;p1"),
           "Analysis after move 6, 4x4, lines of 3, PopOut.\n", "Pop 1: Yellow wins in 1.\n",
           "Three in a row!\nYellow wins.\n");
}

static void a_drawn_board_is_pasted_by_the_chosen_rules(void **state)
{
    EXPECT(play("set board 5x4;analyse;. . . . .;. . . . .;. . O . .;. . X . X;heights"),
           "Analysis after move 3, 5x4.\n", "Heights: 0, 0, 2, 0, 1.\n");
}

static void the_help_gives_the_rules_in_play(void **state)
{
    const char *out = play(
        "set board 9x7 connect 5 popout;rules;tips;help;set bot master;set bot;set bot perfect");
    EXPECT(out, "Columns count 1 to 9", "Rows count 1 to 7", "Or pop.\n", "Get five in a row.\n",
           "after 200 moves.\n", "complete your five.\n", "Hold the bottom row.\n",
           "Play: new, pop, draw,", "The strongest, but can err.\n",
           "bot is perfect.\nNot exact here, so Master plays.\n");
    for (const char *const *claim = WORDS("four", "perfect play", "odd rows"); *claim; claim++)
        assert_null(strstr(out, *claim));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_board_is_chosen_in_words_and_remembered),
        SCRATCH_TEST(a_win_by_a_pop_is_a_threat_and_is_explained),
        SCRATCH_TEST(a_bad_board_is_refused_with_its_cause),
        SCRATCH_TEST(the_tenth_column_and_row_are_played_and_read),
        SCRATCH_TEST(the_result_names_the_length_and_boards_are_kept_apart),
        SCRATCH_TEST(pops_are_played_or_refused),
        SCRATCH_TEST(each_draw_of_popout_says_how_it_came),
        SCRATCH_TEST(the_coach_says_only_what_is_proved),
        SCRATCH_TEST(a_drawn_board_is_pasted_by_the_chosen_rules),
        SCRATCH_TEST(the_help_gives_the_rules_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
