/* fir_moves_find(), against seeded games and a search of every move order by the referee. */
#include "support/check.h"
#include "support/process.h"
#include "support/referee.h"

static bool holds(fir_board board, int player, int column, int row)
{
    return board.discs[player - 1] & fir_cell(column, row);
}

static bool naive_search(const struct referee *referee, fir_board board)
{
    if (referee->count == fir_board_count(board))
        return true;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        struct referee next = *referee;
        if (holds(board, referee_mover(referee), column, referee->heights[column]) &&
            referee_drop(&next, column) && naive_search(&next, board))
            return true;
    }
    return false;
}

/* The referee follows any moves that are found, and must arrive at the board. */
static fir_status find(fir_board board)
{
    fir_moves moves;
    const fir_status status = fir_moves_find(board, &moves);
    assert_int_equal(moves.count, status == FIR_OK ? fir_board_count(board) : 0);
    struct referee referee = {0};
    for (int i = 0; i < moves.count; i++) {
        const int column = moves.columns[i];
        assert_true(holds(board, referee_mover(&referee), column, referee.heights[column]));
        assert_true(referee_drop(&referee, column));
    }
    return status;
}

/* Columns from the bottom, parted by '/', in 1, 2 and '.'. */
static fir_board stacks(const char *text)
{
    fir_board board = {0};
    for (int column = 0, row = 0; *text; text++) {
        if (*text == '1' || *text == '2')
            board.discs[*text - '1'] |= fir_cell(column, row);
        column += *text == '/';
        row = *text == '/' ? 0 : row + 1;
    }
    return board;
}

static void each_refusal_names_its_cause(void **state)
{
    assert_int_equal(find((fir_board){{1, 1}}), FIR_BAD_ARGUMENT);
    assert_int_equal(find((fir_board){{1 << FIR_ROWS, 0}}), FIR_BAD_ARGUMENT);
    assert_int_equal(find(stacks("1.2")), FIR_FLOATING_DISC);
    assert_int_equal(find(stacks(".222")), FIR_FLOATING_DISC);
    assert_int_equal(find(stacks("2")), FIR_WRONG_COUNTS);
    assert_int_equal(find(stacks("1/1")), FIR_WRONG_COUNTS);
    assert_int_equal(find(stacks("21")), FIR_UNREACHABLE);
    assert_int_equal(find(stacks("1111/2222")), FIR_UNREACHABLE);
    assert_int_equal(find(stacks("1111/222//2")), FIR_UNREACHABLE);   /* a move after a win */
    assert_int_equal(find(stacks("11112/22//2/1")), FIR_UNREACHABLE); /* a buried four */
    assert_int_equal(find(stacks("1111/222/22///22/1111")), FIR_UNREACHABLE); /* two wins */
}

static void the_last_disc_may_make_a_long_line_or_fill_the_board(void **state)
{
    for (const char *const *game =
             WORDS("", "112244553", "211131416572345677654327654322345677654321",
                   "257771314744647214154617633623313656555222");
         *game; game++)
        assert_int_equal(find(board_after(*game)), FIR_OK);
}

static void the_centre_is_played_first(void **state)
{
    fir_moves moves;
    char text[FIR_MOVES_TEXT_SIZE];
    assert_int_equal(fir_moves_find(board_after("5344"), &moves), FIR_OK);
    fir_moves_format(&moves, text);
    assert_string_equal(text, "4453");
}

static void every_board_of_a_game_is_reached(void **state)
{
    fir_rng rng = {1};
    for (int game = 0; game < test_count(1000, 100000); game++)
        for (fir_board board = {0}; fir_board_state(board) == FIR_PLAYING;)
            if (fir_board_drop(&board, fir_rng_below(&rng, FIR_COLUMNS)) == FIR_OK)
                assert_int_equal(find(board), FIR_OK);
}

/* The right numbers of discs, dropped in any order and whoever has won. */
static fir_board heap(fir_rng *rng, int count)
{
    fir_board board = {0};
    const int width = 3 + fir_rng_below(rng, FIR_COLUMNS - 2);
    for (int firsts = (count + 1) / 2; count > 0;) {
        const int column = fir_rng_below(rng, width);
        const fir_cells cell = fir_cell(column, fir_board_height(board, column));
        const bool first = fir_rng_below(rng, count) < firsts;
        board.discs[first ? FIR_FIRST : FIR_SECOND] |= cell;
        firsts -= cell && first;
        count -= cell != 0;
    }
    return board;
}

static void heaps_are_judged_as_a_naive_search_does(void **state)
{
    fir_rng rng = {2};
    int reached = 0, refused = 0;
    for (int i = 0; i < test_count(10000, 300000); i++) {
        const fir_board board = heap(&rng, 1 + i % 15);
        const bool reachable = naive_search(&(struct referee){0}, board);
        assert_int_equal(find(board), reachable ? FIR_OK : FIR_UNREACHABLE);
        reached += reachable;
        refused += !reachable;
    }
    assert_true(reached > 500 && refused > 500);
}

static void the_solver_and_the_bots_refuse_the_same_boards(void **state)
{
    fir_solver *solver = fir_solver_new(1, 1, 0);
    fir_stop *stop = fir_stop_new();
    fir_stop_raise(stop); /* a board that is accepted need not be solved */
    fir_rng rng = {3};
    int refused = 0;
    for (int i = 0; i < test_count(10000, 300000); i++) {
        const fir_board board = heap(&rng, 1 + i % 18);
        if (fir_board_state(board) != FIR_PLAYING)
            continue;
        const bool reachable = find(board) == FIR_OK;
        int answer;
        assert_int_equal(fir_solve(solver, board, stop, &answer),
                         reachable ? FIR_STOPPED : FIR_BAD_ARGUMENT);
        if (!reachable)
            assert_int_equal(fir_bot_move(NULL, FIR_EASY, board, 0, NULL, &answer),
                             FIR_BAD_ARGUMENT);
        refused += !reachable;
    }
    assert_true(refused > 100);
    fir_stop_free(stop);
    fir_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_refusal_names_its_cause),
        cmocka_unit_test(the_last_disc_may_make_a_long_line_or_fill_the_board),
        cmocka_unit_test(the_centre_is_played_first),
        cmocka_unit_test(every_board_of_a_game_is_reached),
        cmocka_unit_test(heaps_are_judged_as_a_naive_search_does),
        cmocka_unit_test(the_solver_and_the_bots_refuse_the_same_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
