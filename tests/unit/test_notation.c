/* Move strings, and the words for refusing one. */
#include "core/position_text.h"
#include "support/check.h"
#include "support/referee.h"

#include <stdlib.h>
#include <string.h>

static void assert_reads_as(const char *text, const char *plain)
{
    fir_moves moves;
    char written[FIR_MOVES_TEXT_SIZE];
    assert_int_equal(fir_moves_parse(text, strlen(text), 0, &moves, NULL), FIR_OK);
    fir_moves_format(&moves, written);
    assert_string_equal(written, plain);
}

static void good_forms_read_as_plain_digits(void **state)
{
    (void)state;
    static const char *const forms[] = {"4453",    " 4453\r\n",  "4 4 5 3",
                                        "4,4,5,3", "4, 4, 5, 3", "[4,4,5,3]"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        assert_reads_as(forms[i], "4453");
    assert_reads_as(" - ", "-");
    const char *full = "257771314744647214154617633623313656555222";
    assert_reads_as(full, full);
}

static void an_error_names_the_first_bad_move(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        fir_status status;
        int move;
        const char *problem;
    } cases[] = {
        {"44z38", FIR_BAD_TEXT, 3, "move 3: 'z' is not a column"},
        {"448", FIR_BAD_COLUMN, 3, "move 3: there is no column 8"},
        {"4 0", FIR_BAD_COLUMN, 2, "move 2: there is no column 0"},
        {"4444444z", FIR_COLUMN_FULL, 7, "move 7: column 4 is full"},
        {"71717172", FIR_GAME_OVER, 8, "move 8: the game ended with move 7"},
        {"2577713147446472141546176336233136565552221", FIR_GAME_OVER, 43, "with move 42"},
        {"4455 3", FIR_AMBIGUOUS, 5, "only if each stands alone"},
        {"4455 -3", FIR_AMBIGUOUS, 5, "ambiguous"},
        {"4455 0", FIR_AMBIGUOUS, 5, "ambiguous"},
        {"4 18", FIR_AMBIGUOUS, 3, "ambiguous"},
        {"-4", FIR_BAD_TEXT, 1, "'-' is not a column"},
        {"4\033[2J", FIR_BAD_TEXT, 2, "control code 0x1B"},
        {"4\xe2\x80\x99", FIR_BAD_TEXT, 2, "U+2019"},
        {"4\xe2\x80", FIR_BAD_TEXT, 2, "byte 0xE2"},
        {"", FIR_BAD_TEXT, 1, "no moves"},
        {" , ", FIR_BAD_TEXT, 1, "no moves"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *text = cases[i].text;
        fir_moves moves;
        fir_text_error error;
        char problem[POSITION_PROBLEM_SIZE];
        assert_int_equal(fir_moves_parse(text, strlen(text), 0, &moves, &error), cases[i].status);
        assert_int_equal(error.move, cases[i].move);
        assert_int_equal(moves.count, cases[i].move - 1);
        position_problem(cases[i].status, text, error, problem);
        if (!strstr(problem, cases[i].problem))
            fail_msg("\"%s\" lacks \"%s\"", problem, cases[i].problem);
    }
}

static void bad_arguments_are_refused(void **state)
{
    (void)state;
    fir_moves moves;
    fir_board board;
    assert_int_equal(fir_moves_parse("4", 1, 1, &moves, NULL), FIR_BAD_ARGUMENT);
    assert_int_equal(fir_moves_play(&(fir_moves){.count = 43}, &board), FIR_BAD_ARGUMENT);
    assert_int_equal(fir_moves_play(&(fir_moves){3, {3, 7, 3}}, &board), FIR_BAD_COLUMN);
    assert_int_equal(fir_board_count(board), 1);
}

static void random_games_survive_writing_and_reading(void **state)
{
    (void)state;
    fir_rng rng = {3};
    for (int game = test_count(1000, 50000); game > 0; game--) {
        struct referee referee = {0};
        fir_moves moves = {0};
        while (!referee_is_over(&referee)) {
            const int column = fir_rng_below(&rng, FIR_COLUMNS);
            if (referee_drop(&referee, column))
                moves.columns[moves.count++] = (uint8_t)column;
        }
        char text[FIR_MOVES_TEXT_SIZE];
        fir_moves_format(&moves, text);
        assert_reads_as(text, text);
        fir_board board;
        const fir_board expected = board_after(text);
        assert_int_equal(fir_moves_play(&moves, &board), FIR_OK);
        assert_memory_equal(&board, &expected, sizeof board);
    }
}

static void any_bytes_give_a_game_or_a_printable_error(void **state)
{
    (void)state;
    static const char likely[] = "12345671234567 ,-[]08";
    fir_rng rng = {4};
    for (int round = test_count(20000, 1000000); round > 0; round--) {
        const size_t length = 1 + (size_t)fir_rng_below(&rng, 12);
        char *text = malloc(length); /* no terminator, so that ASan sees any overrun */
        assert_non_null(text);
        for (size_t i = 0; i < length; i++)
            text[i] = (char)(fir_rng_below(&rng, 4) ? likely[fir_rng_below(&rng, sizeof likely)]
                                                    : fir_rng_below(&rng, 256));
        fir_moves moves;
        fir_text_error error;
        fir_board board;
        char problem[POSITION_PROBLEM_SIZE] = "";
        const fir_status status = fir_moves_parse(text, length, 0, &moves, &error);
        assert_int_equal(fir_moves_play(&moves, &board), FIR_OK);
        if (status != FIR_OK) {
            assert_true(error.offset + error.length <= length);
            position_problem(status, text, error, problem);
        }
        for (const char *c = problem; *c; c++)
            assert_in_range(*c, ' ', '~');
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_forms_read_as_plain_digits),
        cmocka_unit_test(an_error_names_the_first_bad_move),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(random_games_survive_writing_and_reading),
        cmocka_unit_test(any_bytes_give_a_game_or_a_printable_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
