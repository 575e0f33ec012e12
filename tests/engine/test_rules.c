/* The rules: known hard cases, and random games against the referee. Also the generator. */
#include "support/check.h"
#include "support/referee.h"

static void assert_refused(fir_board board, int column, fir_status expected)
{
    const fir_board before = board;
    assert_int_equal(fir_board_drop(&board, column), expected);
    assert_memory_equal(&board, &before, sizeof board);
}

static void games_end_as_they_should(void **state)
{
    (void)state;
    static const struct {
        const char *moves;
        fir_state result;
    } cases[] = {
        {"211131416572345677654327654322345677654321", FIR_SECOND_WON},
        {"257771314744647214154617633623313656555222", FIR_DRAWN},
        {"76654554144", FIR_FIRST_WON},
        {"7171717", FIR_FIRST_WON},
        {"41552245215544", FIR_PLAYING},
        {"11224455", FIR_PLAYING},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const fir_board board = board_after(cases[i].moves);
        assert_int_equal(fir_board_state(board), cases[i].result);
        if (cases[i].result != FIR_PLAYING)
            assert_refused(board, 2, FIR_GAME_OVER);
    }
}

static void five_in_a_row_all_light_up(void **state)
{
    (void)state;
    const fir_board board = board_after("112244553");
    assert_int_equal(fir_board_state(board), FIR_FIRST_WON);
    assert_int_equal(fir_board_winning_cells(board), fir_cell(0, 0) | fir_cell(1, 0) |
                                                         fir_cell(2, 0) | fir_cell(3, 0) |
                                                         fir_cell(4, 0));
}

static void a_refused_drop_keeps_the_turn(void **state)
{
    (void)state;
    const fir_board board = board_after("444444");
    assert_refused(board, 3, FIR_COLUMN_FULL);
    assert_refused(board, -1, FIR_BAD_COLUMN);
    assert_refused(board, FIR_COLUMNS, FIR_BAD_COLUMN);
    assert_int_equal(fir_board_height(board, FIR_COLUMNS), -1);
    assert_int_equal(fir_cell(0, FIR_ROWS), 0);
}

static long count_sequences(fir_board board, int length)
{
    if (length == 0)
        return 1;
    long count = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        fir_board next = board;
        if (fir_board_drop(&next, column) == FIR_OK)
            count += count_sequences(next, length - 1);
    }
    return count;
}

static void sequences_have_the_known_counts(void **state)
{
    (void)state;
    static const long counts[] = {1, 7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572};
    for (int length = 1; length <= test_count(8, 9); length++)
        assert_int_equal(count_sequences(board_after(""), length), counts[length]);
}

static void assert_same_position(fir_board board, const struct referee *referee)
{
    fir_cells discs[2] = {0, 0};
    fir_cells threats[2] = {0, 0};
    fir_cells winning = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        assert_int_equal(fir_board_height(board, column), referee->heights[column]);
        for (int row = 0; row < FIR_ROWS; row++) {
            const int owner = referee->cells[column][row];
            const fir_cells cell = fir_cell(column, row);
            for (int player = 1; player <= 2; player++) {
                const bool four = referee_makes_four(referee, column, row, player);
                discs[player - 1] |= owner == player ? cell : 0;
                winning |= owner == player && four ? cell : 0;
                threats[player - 1] |= !owner && four ? cell : 0;
            }
        }
    }
    assert_memory_equal(board.discs, discs, sizeof discs);
    assert_int_equal(fir_board_winning_cells(board), winning);
    assert_int_equal(fir_board_threats(board, FIR_FIRST), threats[0]);
    assert_int_equal(fir_board_threats(board, FIR_SECOND), threats[1]);
    assert_int_equal(fir_board_count(board), referee->count);
    assert_int_equal(fir_board_mover(board) + 1, referee_mover(referee));
    const fir_state states[] = {referee_is_over(referee) ? FIR_DRAWN : FIR_PLAYING, FIR_FIRST_WON,
                                FIR_SECOND_WON};
    assert_int_equal(fir_board_state(board), states[referee->winner]);
}

static void random_games_agree_with_the_referee(void **state)
{
    (void)state;
    fir_rng rng = {1};
    for (int game = test_count(2000, 100000); game > 0; game--) {
        fir_board board = {{0, 0}};
        struct referee referee = {0};
        for (bool over = false; !over;) {
            over = referee_is_over(&referee); /* one more try after the end */
            const int column = fir_rng_below(&rng, FIR_COLUMNS + 2) - 1;
            assert_int_equal(fir_board_drop(&board, column) == FIR_OK,
                             referee_drop(&referee, column));
            assert_same_position(board, &referee);
        }
    }
}

static void the_generator_is_splitmix64(void **state)
{
    (void)state;
    fir_rng rng = {0};
    assert_int_equal(fir_rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(fir_rng_next(&rng), UINT64_C(0x6e789e6aa1b965f4));
}

static void bounded_draws_are_even(void **state)
{
    (void)state;
    fir_rng rng = {2};
    int seen[7] = {0};
    for (int i = 0; i < 70000; i++)
        seen[fir_rng_below(&rng, 7)]++;
    for (int i = 0; i < 7; i++)
        assert_in_range(seen[i], 9600, 10400);
    assert_int_equal(fir_rng_below(&rng, 0), 0);
    assert_int_equal(fir_rng_below(&rng, -5), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_end_as_they_should),
        cmocka_unit_test(five_in_a_row_all_light_up),
        cmocka_unit_test(a_refused_drop_keeps_the_turn),
        cmocka_unit_test(sequences_have_the_known_counts),
        cmocka_unit_test(random_games_agree_with_the_referee),
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(bounded_draws_are_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
