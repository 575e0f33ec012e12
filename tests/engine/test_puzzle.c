/* Puzzles against the exact score of every column, and the short ones against the referee. */
#include "engine/fourinarow.h"
#include "support/check.h"
#include "support/referee.h"
#include "support/scratch.h"

enum { NO_PUZZLE = -1, KINDS = 8, REFEREE_DEPTH = 3, EARLIEST_IN_GAME = 12 };

static const int depths[KINDS] = {FIR_PUZZLE_SAVE, 2, 3, 4, 5, 6, 7, 8};

static void free_solver(void *solver)
{
    fir_solver_free(solver);
}

static fir_solver *new_solver(int threads, size_t memory_mib, unsigned flags)
{
    fir_solver *solver = fir_solver_new(threads, memory_mib, flags);
    assert_non_null(solver);
    scratch_defer(free_solver, solver);
    return solver;
}

static fir_puzzle make(fir_solver *solver, int seed, int depth)
{
    fir_puzzle puzzle;
    assert_int_equal(fir_puzzle_make(solver, (uint64_t)seed, depth, NULL, &puzzle), FIR_OK);
    return puzzle;
}

static fir_board board_of(const fir_moves *moves)
{
    fir_board board;
    assert_int_equal(fir_moves_play(moves, &board), FIR_OK);
    return board;
}

static struct referee referee_of(const fir_moves *moves)
{
    struct referee referee = {0};
    for (int i = 0; i < moves->count; i++)
        assert_true(referee_drop(&referee, moves->columns[i]));
    return referee;
}

static void assert_same(const fir_puzzle *a, const fir_puzzle *b)
{
    assert_int_equal(a->depth, b->depth);
    assert_int_equal(a->answers, b->answers);
    assert_int_equal(a->moves.count, b->moves.count);
    assert_memory_equal(a->moves.columns, b->moves.columns, (size_t)a->moves.count);
}

/* The drops that do not lose at once; 0 if there is a four to make or to block. */
static int count_choices(const struct referee *referee)
{
    int choices = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        const int row = referee->heights[column];
        if (row == FIR_ROWS)
            continue;
        if (referee_makes_four(referee, column, row, 1) ||
            referee_makes_four(referee, column, row, 2))
            return 0;
        choices += referee_score_drop(referee, column, 2) == 0;
    }
    return choices;
}

/* The puzzle that a position is by the definition, from exact scores; else depth NO_PUZZLE. */
static fir_puzzle puzzle_at(fir_solver *solver, const fir_moves *moves)
{
    const fir_puzzle none = {.depth = NO_PUZZLE};
    const struct referee referee = referee_of(moves);
    const int choices = count_choices(&referee);
    if (choices < 3)
        return none;
    int scores[FIR_COLUMNS];
    assert_int_equal(fir_solve_columns(solver, board_of(moves), NULL, scores), FIR_OK);
    int best = FIR_NO_SCORE;
    for (int column = 0; column < FIR_COLUMNS; column++)
        best = scores[column] > best ? scores[column] : best;
    const int depth = 22 - best - moves->count / 2;
    const bool is_win = best > 0 && depth <= FIR_PUZZLE_LONGEST;

    fir_puzzle puzzle = {.moves = *moves, .depth = is_win ? depth : FIR_PUZZLE_SAVE};
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (scores[column] < (is_win ? 1 : 0))
            continue;
        if (scores[column] != best)
            return none;
        puzzle.answers |= 1U << column;
    }
    const int answers = __builtin_popcount(puzzle.answers);
    return answers >= 1 && answers <= (is_win ? 2 : 1) && choices >= answers + 2 ? puzzle : none;
}

static void check_with_referee(const fir_puzzle *puzzle)
{
    const struct referee referee = referee_of(&puzzle->moves);
    const int plies = 2 * puzzle->depth - 1;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (referee.heights[column] == FIR_ROWS)
            continue;
        const int score = referee_score_drop(&referee, column, plies);
        if (puzzle->answers >> column & 1)
            assert_int_equal(score, REFEREE_WIN - plies);
        else
            assert_true(score <= 0);
    }
}

static void check_wrong_tries_lose_soon(fir_solver *solver, const fir_puzzle *puzzle)
{
    int scores[FIR_COLUMNS];
    assert_int_equal(fir_solve_columns(solver, board_of(&puzzle->moves), NULL, scores), FIR_OK);
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (scores[column] != FIR_NO_SCORE && !(puzzle->answers >> column & 1))
            assert_in_range(22 + scores[column] - (puzzle->moves.count + 1) / 2, 1, 6);
}

static void the_depth_and_all_the_answers_are_right(void **state)
{
    fir_solver *maker = new_solver(1, 8, 0), *judge = new_solver(1, 8, FIR_SOLVER_NO_BOOK);
    for (int seed = 0; seed < test_count(32, 1000); seed++) {
        const int depth = depths[seed % KINDS];
        const fir_puzzle puzzle = make(maker, seed, depth);
        const fir_puzzle expected = puzzle_at(judge, &puzzle.moves);
        assert_int_equal(puzzle.depth, depth);
        assert_same(&puzzle, &expected);
        if (depth == FIR_PUZZLE_SAVE)
            check_wrong_tries_lose_soon(judge, &puzzle);
        else if (depth <= REFEREE_DEPTH)
            check_with_referee(&puzzle);
    }
}

static void a_seed_gives_one_puzzle_with_any_solver(void **state)
{
    fir_solver *usual = new_solver(1, 8, 0), *other = new_solver(2, 1, FIR_SOLVER_NO_BOOK);
    for (int seed = 0; seed < test_count(8, 160); seed++) {
        const int depth = depths[seed % KINDS];
        const fir_puzzle first = make(usual, seed, depth);
        const fir_puzzle again = make(usual, seed, depth);
        const fir_puzzle elsewhere = make(other, seed, depth);
        assert_same(&first, &again);
        assert_same(&first, &elsewhere);
    }
}

static void puzzles_vary(void **state)
{
    enum { COUNT = 48 };
    fir_solver *solver = new_solver(1, 8, 0);
    fir_board boards[COUNT];
    unsigned answers = 0, movers = 0;
    for (int seed = 0; seed < COUNT; seed++) {
        const fir_puzzle puzzle = make(solver, seed, 2);
        boards[seed] = board_of(&puzzle.moves);
        answers |= puzzle.answers;
        movers |= 1U << fir_board_mover(boards[seed]);
        for (int earlier = 0; earlier < seed; earlier++)
            assert_memory_not_equal(&boards[earlier], &boards[seed], sizeof *boards);
    }
    assert_int_equal(answers, (1U << FIR_COLUMNS) - 1);
    assert_int_equal(movers, 3);
}

static fir_moves bot_game(int seed)
{
    fir_moves game = {0};
    fir_board board = {{0, 0}};
    int column;
    while (fir_bot_move(NULL, FIR_NORMAL, board, (uint64_t)seed, NULL, &column) == FIR_OK) {
        assert_int_equal(fir_board_drop(&board, column), FIR_OK);
        game.columns[game.count++] = (uint8_t)column;
    }
    return game;
}

static fir_puzzle last_miss(fir_solver *solver, const fir_moves *game, fir_side side)
{
    fir_moves before = *game;
    while (--before.count >= EARLIEST_IN_GAME) {
        if (before.count % 2 != (int)side)
            continue;
        const fir_puzzle puzzle = puzzle_at(solver, &before);
        if (puzzle.depth != NO_PUZZLE && !(puzzle.answers >> game->columns[before.count] & 1))
            return puzzle;
    }
    return (fir_puzzle){.depth = NO_PUZZLE};
}

static void a_game_gives_its_last_missed_puzzle(void **state)
{
    fir_solver *finder = new_solver(1, 8, 0), *judge = new_solver(1, 8, FIR_SOLVER_NO_BOOK);
    int wins = 0, saves = 0, clean = 0;
    for (int round = 0; round < test_count(16, 300) || !(wins && saves && clean); round++) {
        assert_true(round < 300);
        const fir_moves game = bot_game(round / 2);
        const fir_side side = round % 2 ? FIR_SECOND : FIR_FIRST;
        const fir_puzzle expected = last_miss(judge, &game, side);
        fir_puzzle puzzle;
        assert_int_equal(fir_puzzle_from_game(finder, &game, side, NULL, &puzzle),
                         expected.depth == NO_PUZZLE ? FIR_NOT_FOUND : FIR_OK);
        if (expected.depth != NO_PUZZLE)
            assert_same(&puzzle, &expected);
        wins += expected.depth > 0;
        saves += expected.depth == FIR_PUZZLE_SAVE;
        clean += expected.depth == NO_PUZZLE;
    }
}

static void a_raised_stop_ends_both_calls(void **state)
{
    fir_solver *solver = new_solver(1, 1, 0);
    const fir_moves game = bot_game(0);
    fir_stop *stop = fir_stop_new();
    assert_non_null(stop);
    fir_stop_raise(stop);
    fir_puzzle puzzle;
    const fir_status made = fir_puzzle_make(solver, 1, 4, stop, &puzzle);
    const fir_status found = fir_puzzle_from_game(solver, &game, FIR_FIRST, stop, &puzzle);
    fir_stop_free(stop);
    assert_int_equal(made, FIR_STOPPED);
    assert_int_equal(found, FIR_STOPPED);
    assert_int_equal(make(solver, 1, 4).depth, 4);
}

static void bad_arguments_are_refused(void **state)
{
    fir_solver *solver = new_solver(1, 1, 0);
    fir_puzzle puzzle;
    assert_int_equal(fir_puzzle_make(solver, 1, -1, NULL, &puzzle), FIR_BAD_ARGUMENT);
    assert_int_equal(fir_puzzle_make(solver, 1, 1, NULL, &puzzle), FIR_BAD_ARGUMENT);
    assert_int_equal(fir_puzzle_make(solver, 1, 9, NULL, &puzzle), FIR_BAD_ARGUMENT);
    assert_int_equal(fir_puzzle_make(NULL, 1, 2, NULL, &puzzle), FIR_BAD_ARGUMENT);
    assert_int_equal(fir_puzzle_make(solver, 1, 2, NULL, NULL), FIR_BAD_ARGUMENT);

    static const struct {
        fir_moves game;
        fir_status status;
    } cases[] = {
        {{0, {0}}, FIR_NOT_FOUND},
        {{-1, {0}}, FIR_BAD_ARGUMENT},
        {{FIR_CELLS + 1, {0}}, FIR_BAD_ARGUMENT},
        {{1, {FIR_COLUMNS}}, FIR_BAD_COLUMN},
        {{FIR_ROWS + 1, {0}}, FIR_COLUMN_FULL},
        {{8, {0, 1, 0, 1, 0, 1, 0, 1}}, FIR_GAME_OVER},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_int_equal(fir_puzzle_from_game(solver, &cases[i].game, FIR_FIRST, NULL, &puzzle),
                         cases[i].status);
    assert_int_equal(fir_puzzle_from_game(solver, NULL, FIR_FIRST, NULL, &puzzle),
                     FIR_BAD_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_depth_and_all_the_answers_are_right),
        SCRATCH_TEST(a_seed_gives_one_puzzle_with_any_solver),
        SCRATCH_TEST(puzzles_vary),
        SCRATCH_TEST(a_game_gives_its_last_missed_puzzle),
        SCRATCH_TEST(a_raised_stop_ends_both_calls),
        SCRATCH_TEST(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
