/* The opening book's keys, and its bytes. */
#include "engine/rules/bits.h"
#include "engine/solver/book.h"
#include "support/check.h"
#include "support/referee.h"

static void a_key_names_one_position_and_its_mirror(void **state)
{
    fir_rng rng = {3};
    for (int game = 0; game < 2000; game++) {
        fir_board board = {{0}};
        while (fir_board_count(board) < BOOK_MAX_DISCS && fir_board_state(board) == FIR_PLAYING) {
            (void)fir_board_drop(&board, fir_rng_below(&rng, FIR_COLUMNS));
            const fir_board mirror = {{bits_mirror(board.discs[0]), bits_mirror(board.discs[1])}};
            const fir_board back = book_key_board(book_key_of(board));
            assert_int_equal(book_key_of(board), book_key_of(mirror));
            assert_true((back.discs[0] == board.discs[0] && back.discs[1] == board.discs[1]) ||
                        (back.discs[0] == mirror.discs[0] && back.discs[1] == mirror.discs[1]));
        }
    }
}

static void only_a_whole_book_opens(void **state)
{
    /* One shape, a disc in the centre, whose one entry scores -1. */
    unsigned char bytes[] = "FIRBOOK\1"
                            "\1\0\0\0"
                            "\1\0\0\0"
                            "\0\2\0"
                            "\2\0\0"
                            "\x5f\0";
    const size_t size = sizeof bytes - 1;
    struct book book;
    int score = 0;
    assert_true(book_open(&book, bytes, size));
    assert_true(book_find(&book, board_after("4"), &score));
    assert_int_equal(score, -1);
    assert_false(book_find(&book, board_after("3"), &score));
    assert_false(book_find(&book, board_after("44"), &score));
    for (size_t cut = 0; cut < size; cut++)
        assert_false(book_open(&book, bytes, cut));
    bytes[7] = 2;
    assert_false(book_open(&book, bytes, size));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_names_one_position_and_its_mirror),
        cmocka_unit_test(only_a_whole_book_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
