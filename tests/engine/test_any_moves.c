/* Reading, writing and finding moves by any rules. */
#include "support/any_referee.h"
#include "support/check.h"
#include "support/referee.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const fir_rules standard = {7, 6, 4, false}, popout = {7, 6, 4, true},
                       largest = {10, 10, 6, true};

static fir_game begun(fir_rules rules)
{
    return any_referee_game(&(struct any_referee){.rules = rules});
}

static void expect_moves(const fir_game *game, const char *moves)
{
    char text[FIR_GAME_TEXT_SIZE];
    fir_game_format(game, text);
    assert_string_equal(text, moves);
}

static void expect_read(fir_rules rules, const char *text, unsigned flags, const char *moves)
{
    fir_game game = begun(rules);
    assert_int_equal(fir_game_play(&game, 0), FIR_OK); /* to be replaced */
    assert_int_equal(fir_game_parse(&game, text, strlen(text), flags, NULL), FIR_OK);
    expect_moves(&game, moves);
}

static void expect_refusal(fir_rules rules, const char *text, fir_status status, const char *kept,
                           const char *blamed)
{
    fir_game game = begun(rules);
    fir_text_error error;
    assert_int_equal(fir_game_parse(&game, text, strlen(text), 0, &error), status);
    expect_moves(&game, kept);
    assert_int_equal(error.move, fir_game_count(&game) + 1);
    assert_int_equal(error.length, strlen(blamed));
    assert_memory_equal(text + error.offset, blamed, error.length);
}

static void the_tenth_column_and_pops_are_read_in_every_spelling(void **state)
{
    static const char *const texts[] = {
        "04p0",      "0 4 P0", "[0,4,p0]",       "jdpj",         "jdp0",
        "j1 d1 pj1", "j1d1p0", "1. j1 d1 2. pj", "1.0 2.4 3.p0", "a.org/?pos=04p0&b",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        expect_read(largest, texts[i], 0, "04p0");
    expect_read(largest, "93p9", FIR_MOVES_ZERO_BASED, "04p0");
    expect_read(largest, "?pos=04p0", FIR_MOVES_ZERO_BASED, "04p0");
    expect_read(largest, "j1 j2 j3 j4 j5 j6 j7 j8 j9 j10", 0, "0000000000");
    expect_read((fir_rules){4, 4, 4, true}, "abcdabcdbadcbadc=", 0, "1234123421432143=");
    expect_read(largest, "-", 0, "-");
}

static void a_refusal_names_its_cause_and_keeps_the_moves_before(void **state)
{
    expect_refusal(standard, "45p4", FIR_NO_POPS, "45", "p4");
    expect_refusal(standard, "45=", FIR_NO_POPS, "45", "=");
    expect_refusal(standard, "ddh", FIR_BAD_TEXT, "44", "h");
    expect_refusal(popout, "45p5", FIR_NOT_OWN_DISC, "45", "p5");
    expect_refusal(popout, "45p1", FIR_COLUMN_EMPTY, "45", "p1");
    expect_refusal(popout, "45p8", FIR_BAD_COLUMN, "45", "p8");
    expect_refusal(popout, "45=", FIR_NOT_FULL, "45", "=");
    expect_refusal(popout, "45p", FIR_BAD_TEXT, "45", "p");
    expect_refusal(popout, "450", FIR_BAD_COLUMN, "45", "0");
    expect_refusal(popout, "d1 d2 pd2", FIR_WRONG_ROW, "44", "pd2");
    expect_refusal(popout, "1212121p2", FIR_GAME_OVER, "1212121", "p2");
    expect_refusal((fir_rules){6, 5, 4, false}, "fg", FIR_BAD_COLUMN, "6", "g");
    expect_refusal((fir_rules){6, 5, 4, false}, "111111", FIR_COLUMN_FULL, "11111", "1");
    expect_refusal(largest, "j1 j10", FIR_WRONG_ROW, "0", "j10");
    expect_refusal(largest, "jk", FIR_BAD_TEXT, "0", "k");
    expect_refusal(largest, "4 10 3", FIR_AMBIGUOUS, "41", "0");
}

static void the_standard_reader_knows_no_pops(void **state)
{
    fir_moves moves;
    assert_int_equal(fir_moves_parse("45p4", 4, 0, &moves, NULL), FIR_BAD_TEXT);
    assert_int_equal(fir_moves_parse("45=", 3, 0, &moves, NULL), FIR_BAD_TEXT);
}

/* Players put off the end, and often repeat their move, which makes boards with few move orders. */
static struct any_referee seeded_game(fir_rng *rng)
{
    struct any_referee referee = {.rules = {4 + fir_rng_below(rng, 7), 4 + fir_rng_below(rng, 7),
                                            3 + fir_rng_below(rng, 4), fir_rng_below(rng, 2)}};
    if (fir_game_begin(&(fir_game){0}, referee.rules) != FIR_OK)
        referee.rules.line = 4;
    const int length = fir_rng_below(rng, FIR_MOST_MOVES + 1), habit = fir_rng_below(rng, 4);
    for (int patience = 200; referee.state == FIR_PLAYING && referee.count < length;) {
        struct any_referee next = referee;
        const int move = next.count >= 2 && fir_rng_below(rng, 4) < habit
                             ? next.moves[next.count - 2]
                             : any_referee_random_move(&next, rng);
        if (any_referee_play(&next, move) == FIR_OK &&
            (next.state == FIR_PLAYING || patience-- <= 0))
            referee = next;
    }
    return referee;
}

static void games_survive_being_written_plainly_and_with_numbers(void **state)
{
    fir_rng rng = {1};
    for (int i = 0; i < test_count(100, 5000); i++) {
        const struct any_referee referee = seeded_game(&rng);
        char plain[FIR_GAME_TEXT_SIZE] = "-", numbered[10 * FIR_MOST_MOVES] = "-";
        for (int k = 0, at = 0, numbered_at = 0; k < referee.count; k++) {
            const int move = referee.moves[k];
            const char *pop = move / FIR_POP == 1 ? "p" : "";
            at += snprintf(plain + at, 3, "%s%c", pop, "12345678901234567890="[move]);
            numbered_at += snprintf(numbered + numbered_at, 10, "%d. %s%c ", (uint8_t)(k + 1), pop,
                                    "abcdefghijabcdefghij="[move]);
        }
        const fir_game game = any_referee_game(&referee);
        expect_moves(&game, plain);
        expect_read(referee.rules, plain, 0, plain);
        expect_read(referee.rules, numbered, 0, plain);
    }
}

/* The referee follows any moves that are found, and must arrive at the board. */
static fir_status find(const struct any_referee *board)
{
    fir_area discs[2] = {0};
    for (int column = 0; column < FIR_MOST_SIDE; column++)
        for (int row = 0; row < FIR_MOST_SIDE; row++)
            if (board->cells[column][row])
                discs[board->cells[column][row] - 1].columns[column] |= 1 << row;
    fir_game game = any_referee_game(board);
    const fir_status status = fir_game_find(&game, discs);
    const struct any_referee found = any_referee_of(&game);
    if (status == FIR_OK)
        assert_memory_equal(found.cells, board->cells, sizeof found.cells);
    else
        assert_int_equal(found.count, 0);
    return status;
}

/* Columns from the bottom, parted by '/', in 1, 2 and '.'. */
static fir_status find_stacks(fir_rules rules, const char *text)
{
    struct any_referee board = {.rules = rules};
    for (int column = 0, row = 0; *text; text++) {
        if (*text == '1' || *text == '2')
            board.cells[column][row] = (uint8_t)(*text - '0');
        column += *text == '/';
        row = *text == '/' ? 0 : row + 1;
    }
    return find(&board);
}

static void boards_of_real_games_are_reached(void **state)
{
    fir_rng rng = {2};
    for (int i = 0; i < test_count(300, 10000); i++) {
        const struct any_referee referee = seeded_game(&rng);
        assert_int_equal(find(&referee), FIR_OK);
    }
}

static void each_refusal_of_a_board_names_its_cause(void **state)
{
    const fir_rules small = {6, 5, 4, false};
    assert_int_equal(find_stacks(small, "//////1"), FIR_BAD_ARGUMENT);
    assert_int_equal(find_stacks(small, "121212"), FIR_BAD_ARGUMENT);
    assert_int_equal(find_stacks(popout, "1.2"), FIR_FLOATING_DISC);
    assert_int_equal(find_stacks(small, "1/1"), FIR_WRONG_COUNTS);
    assert_int_equal(find_stacks(small, "21"), FIR_UNREACHABLE);
    assert_int_equal(find_stacks(popout, "1111/2222"), FIR_UNREACHABLE);
}

static void pops_reach_what_drops_cannot(void **state)
{
    assert_int_equal(find_stacks(popout, "21"), FIR_OK);
    assert_int_equal(find_stacks(popout, "2"), FIR_OK);
    assert_int_equal(find_stacks(popout, "111/111/111"), FIR_OK);
    assert_int_equal(find_stacks((fir_rules){7, 6, 3, true}, "21/21/21////2"), FIR_OK);
}

/* No column has the starter's disc at the bottom, which a search from the top learns last. */
static void a_search_that_runs_out_claims_no_proof(void **state)
{
    const char *board = "2121212112/2211221121/2121212112/2211221121/2121212112//"
                        "2211221121/2121212112/2211221121/2121212112";
    assert_int_equal(find_stacks((fir_rules){10, 10, 6, false}, board), FIR_NOT_FOUND);
    assert_int_equal(find_stacks(largest, board), FIR_OK);
}

enum { TINY_SIDE = 4, TINY_KEYS = 1 << TINY_SIDE * (TINY_SIDE + 1), MOST_TINY_BOARDS = 400000 };

static int tiny_key(const struct any_referee *board)
{
    int key = 0;
    for (int column = 0; column < TINY_SIDE; column++) {
        int stack = 1;
        for (int row = 0; board->cells[column][row]; row++)
            stack = 2 * stack + board->cells[column][row] - 1;
        key = key << (TINY_SIDE + 1) | stack;
    }
    return key;
}

/* Breadth first, so that no repetition ends a round. */
static void mark_reachable(fir_rules rules, bool reachable[TINY_KEYS])
{
    struct any_referee *queue = calloc(MOST_TINY_BOARDS, sizeof *queue);
    assert_non_null(queue);
    queue[0].rules = rules;
    reachable[tiny_key(queue)] = true;
    for (int at = 0, count = 1; at < count; at++) {
        int moves[FIR_MOVE_LIMIT];
        for (int i = any_referee_moves(&queue[at], moves) - 1; i >= 0; i--) {
            assert_true(count < MOST_TINY_BOARDS);
            queue[count] = queue[at];
            assert_int_equal(any_referee_play(&queue[count], moves[i]), FIR_OK);
            const int key = tiny_key(&queue[count]);
            count += !reachable[key];
            reachable[key] = true;
        }
    }
    free(queue);
}

static void heaps_are_judged_as_a_search_of_all_games_does(void **state)
{
    fir_rng rng = {3};
    for (int pops = 0; pops < 2; pops++) {
        const fir_rules rules = {TINY_SIDE, TINY_SIDE, 3, pops};
        bool *reachable = calloc(TINY_KEYS, sizeof *reachable);
        assert_non_null(reachable);
        mark_reachable(rules, reachable);
        int reached = 0, refused = 0;
        for (int i = 0; i < test_count(5000, 300000); i++) {
            struct any_referee board = {.rules = rules};
            for (int column = 0; column < TINY_SIDE; column++)
                for (int row = fir_rng_below(&rng, TINY_SIDE + 1) - 1; row >= 0; row--)
                    board.cells[column][row] = (uint8_t)(1 + fir_rng_below(&rng, 2));
            const fir_status status = find(&board);
            assert_int_equal(status == FIR_OK, reachable[tiny_key(&board)]);
            reached += status == FIR_OK;
            refused += status == FIR_UNREACHABLE;
        }
        assert_true(reached > 500 && refused > 500);
        free(reachable);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tenth_column_and_pops_are_read_in_every_spelling),
        cmocka_unit_test(a_refusal_names_its_cause_and_keeps_the_moves_before),
        cmocka_unit_test(the_standard_reader_knows_no_pops),
        cmocka_unit_test(games_survive_being_written_plainly_and_with_numbers),
        cmocka_unit_test(boards_of_real_games_are_reached),
        cmocka_unit_test(each_refusal_of_a_board_names_its_cause),
        cmocka_unit_test(pops_reach_what_drops_cannot),
        cmocka_unit_test(a_search_that_runs_out_claims_no_proof),
        cmocka_unit_test(heaps_are_judged_as_a_search_of_all_games_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
