/* In each step, the moves that the solver proves right are just those that the tip points to on
 * the referee's board. Sets of columns are bit masks. */
#include "base/span.h"
#include "engine/solver/solver.h"
#include "game/lessons.h"
#include "support/check.h"
#include "support/referee.h"
#include "support/scratch.h"
#include "words/lessons.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLOCK,
    CENTRE,
    TWO_THREATS,
    STOP_TWO,
    KEEP_OUT,
    STACK,
    FORCE,
    ZUGZWANG,
    ODD_AND_EVEN,
    CONTROL
};
enum { TEXT_COLUMNS = 32, TEXT_ROWS = 3 };

static struct words words = {.runs_on = true};
static fir_solver *solver;

struct proof {
    struct referee referee;
    int score;
    unsigned right;
};

static struct referee referee_at(const struct lesson_step *step)
{
    struct referee referee = {0};
    for (const char *move = step->moves; *move && *move != '-'; move++)
        assert_true(referee_drop(&referee, *move - '1'));
    assert_false(referee_is_over(&referee));
    return referee;
}

static bool reaches(fir_board board, int column, int score)
{
    bool answer;
    assert_int_equal(solver_drop_reaches(solver, board, column, score, NULL, &answer), FIR_OK);
    return answer;
}

static void prove(const struct lesson_step *step, struct proof *proof)
{
    *proof = (struct proof){.referee = referee_at(step)};
    const int count = proof->referee.count;
    const fir_board board = board_after(count ? step->moves : "");
    if (step->depth)
        proof->score = 22 - (count / 2 + step->depth);
    else
        assert_int_equal(fir_solve(solver, board, NULL, &proof->score), FIR_OK);
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (proof->referee.heights[column] == FIR_ROWS)
            continue;
        assert_false(reaches(board, column, proof->score + 1));
        if (reaches(board, column, proof->score))
            proof->right |= 1U << column;
        else if (count >= BOOK_FULL_DISCS || !step->depth) /* worse, and not merely slower */
            assert_false(reaches(board, column, proof->score > 0));
    }
    assert_int_not_equal(proof->right, 0);
}

static bool is_threat(const struct referee *referee, int column, int row, int player)
{
    return row >= referee->heights[column] && row < FIR_ROWS &&
           referee_makes_four(referee, column, row, player);
}

static unsigned columns_where(const struct referee *before,
                              bool (*fits)(const struct referee *before,
                                           const struct referee *after, int column))
{
    unsigned columns = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        struct referee after = *before;
        if (referee_drop(&after, column) && fits(before, &after, column))
            columns |= 1U << column;
    }
    return columns;
}

static bool is_on_board(int column, int row)
{
    return column >= 0 && column < FIR_COLUMNS && row >= 0 && row < FIR_ROWS;
}

static int lines_through(int column, int row)
{
    static const int steps[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int lines = 0;
    for (int way = 0; way < 4; way++) {
        const int across = steps[way][0], up = steps[way][1];
        for (int back = 0; back < 4; back++)
            lines += is_on_board(column - back * across, row - back * up) &&
                     is_on_board(column + (3 - back) * across, row + (3 - back) * up);
    }
    return lines;
}

static bool lies_on_most_lines(const struct referee *before, const struct referee *after,
                               int column)
{
    for (int other = 0; other < FIR_COLUMNS; other++)
        if (lines_through(other, before->heights[other]) >
            lines_through(column, before->heights[column]))
            return false;
    return true;
}

static void the_centre_is_the_only_win(void **state)
{
    for (int i = 0; i < LESSON_STEPS; i++) {
        const struct lesson_step *step = &lessons[CENTRE].steps[i];
        const struct referee referee = referee_at(step);
        assert_int_equal(columns_where(&referee, lies_on_most_lines), 1U << 3);
        const char *claim = strstr(words_lesson_moral(&words, CENTRE, i), " is on ");
        const long lines = claim ? strtol(claim + strlen(" is on "), NULL, 10) : 0;
        assert_int_equal(lines_through(3, referee.heights[3]), lines ? lines : 13);
        struct proof proof;
        prove(step, &proof);
        assert_int_equal(proof.right, 1U << 3);
        assert_true(proof.score > 0);
    }
}

static bool makes_two_threats(const struct referee *before, const struct referee *after, int column)
{
    const int player = referee_mover(before);
    int open = 0;
    for (int other = 0; other < FIR_COLUMNS; other++)
        if (is_threat(after, other, after->heights[other], player))
            open += 1 + is_threat(after, other, after->heights[other] + 1, player);
    return open >= 2;
}

static void two_threats_win(void **state)
{
    for (int i = 0; i < LESSON_STEPS; i++) {
        struct proof proof;
        prove(&lessons[TWO_THREATS].steps[i], &proof);
        assert_int_equal(proof.right, columns_where(&proof.referee, makes_two_threats));
    }
}

/* The row, from 1, of the lowest waiting threat on the player's own kind of row; or 0. */
static int good_threat_row(const struct referee *referee, int player)
{
    for (int row = player - 1; row < FIR_ROWS; row += 2)
        for (int column = 0; column < FIR_COLUMNS; column++)
            if (row > referee->heights[column] && is_threat(referee, column, row, player))
                return row + 1;
    return 0;
}

static bool gains_good_threat(const struct referee *before, const struct referee *after, int column)
{
    const int player = referee_mover(before);
    return !good_threat_row(before, player) && good_threat_row(after, player);
}

static void the_right_row_wins_when_the_board_fills(void **state)
{
    int steps_of[3] = {0};
    for (int i = 0; i < LESSON_STEPS; i++) {
        const struct lesson_step *step = &lessons[ODD_AND_EVEN].steps[i];
        struct proof proof;
        prove(step, &proof);
        const int player = referee_mover(&proof.referee);
        steps_of[player]++;
        assert_non_null(strstr(words_lesson_task(&words, ODD_AND_EVEN, i),
                               player == 1 ? "You started" : "You went second"));
        assert_int_equal(proof.right, columns_where(&proof.referee, gains_good_threat));

        /* The win comes no sooner than when the other six columns are full. */
        assert_true(referee_drop(&proof.referee, __builtin_ctz(proof.right)));
        const int last_disc = FIR_CELLS - FIR_ROWS + good_threat_row(&proof.referee, player);
        assert_int_equal(proof.score, 22 - (last_disc + 1) / 2);
    }
    assert_true(steps_of[1] > 0 && steps_of[2] > 0);
}

static bool is_unsafe(const struct referee *before, const struct referee *after, int column)
{
    return is_threat(after, column, after->heights[column], referee_mover(after));
}

static bool keeps_out(const struct referee *before, const struct referee *after, int column)
{
    return !is_unsafe(before, after, column) &&
           !is_threat(after, column, after->heights[column], referee_mover(before));
}

static void every_column_that_keeps_out_is_right(void **state)
{
    for (int i = 0; i < LESSON_STEPS; i++) {
        const struct lesson_step *step = &lessons[KEEP_OUT].steps[i];
        struct proof proof;
        prove(step, &proof);
        assert_int_equal(proof.right, columns_where(&proof.referee, keeps_out));
        assert_int_not_equal(columns_where(&proof.referee, is_unsafe), 0);
        assert_true(step->depth ? proof.score > 0 : proof.score == 0);
    }
}

static int ready_threats(const struct referee *referee, int player)
{
    int count = 0;
    for (int column = 0; column < FIR_COLUMNS; column++)
        count += is_threat(referee, column, referee->heights[column], player);
    return count;
}

static bool blocks(const struct referee *before, const struct referee *after, int column)
{
    return is_threat(before, column, before->heights[column], referee_mover(after));
}

static bool stops_two_threats(const struct referee *before, const struct referee *after, int column)
{
    return columns_where(after, makes_two_threats) == 0;
}

static void the_defence_that_is_taught_is_the_only_one(void **state)
{
    for (int i = 0; i < LESSON_STEPS; i++) {
        struct proof proof;
        prove(&lessons[BLOCK].steps[i], &proof);
        assert_int_equal(proof.right, columns_where(&proof.referee, blocks));
        assert_true(proof.score >= 0);
        prove(&lessons[STOP_TWO].steps[i], &proof);
        assert_int_equal(proof.right, columns_where(&proof.referee, stops_two_threats));
        assert_true(proof.score >= 0);
    }
}

/* Of all the lines that the session can play from a position. */
struct lines {
    unsigned endings; /* a bit for the number of threats, up to 2, that the last reply met */
    bool has_quiet_move;
};

/* Each move of at least `least`, against each of the toughest replies. */
static void walk(const struct referee *referee, fir_board board, int least, struct lines *lines)
{
    const int player = referee_mover(referee);
    for (int column = 0; column < FIR_COLUMNS; column++) {
        struct referee after = *referee;
        fir_board next = board;
        if (!referee_drop(&after, column) || after.winner || !reaches(board, column, least))
            continue;
        assert_int_equal(fir_board_drop(&next, column), FIR_OK);
        int best = -least;
        if (least == 1)
            assert_int_equal(fir_solve(solver, next, NULL, &best), FIR_OK);
        lines->has_quiet_move |= ready_threats(&after, player) == 0;
        for (int reply = 0; reply < FIR_COLUMNS; reply++) {
            struct referee later = after;
            fir_board answered = next;
            if (!referee_drop(&later, reply) || !reaches(next, reply, best))
                continue;
            assert_int_equal(fir_board_drop(&answered, reply), FIR_OK);
            if (ready_threats(&later, player) > 0)
                lines->endings |= 1U << smaller(2, ready_threats(&after, player));
            else
                walk(&later, answered, least, lines);
        }
    }
}

static struct lines lines_of(const struct lesson_step *step, struct proof *proof)
{
    struct lines lines = {0};
    prove(step, proof);
    walk(&proof->referee, board_after(step->moves), step->takes_any_win ? 1 : proof->score, &lines);
    return lines;
}

static bool has_stack(const struct referee *referee, int player)
{
    for (int column = 0; column < FIR_COLUMNS; column++)
        for (int row = 0; row < FIR_ROWS; row++)
            if (is_threat(referee, column, row, player) &&
                is_threat(referee, column, row + 1, player))
                return true;
    return false;
}

static bool makes_stack(const struct referee *before, const struct referee *after, int column)
{
    return !has_stack(before, referee_mover(before)) && has_stack(after, referee_mover(before));
}

static void each_line_of_an_attack_ends_as_its_lesson_says(void **state)
{
    for (int i = 0; i < LESSON_STEPS; i++) {
        struct proof proof;
        assert_int_equal(lines_of(&lessons[STACK].steps[i], &proof).endings, 1U << 1);
        assert_int_equal(proof.right, columns_where(&proof.referee, makes_stack));
        const struct lines forced = lines_of(&lessons[FORCE].steps[i], &proof);
        assert_true(forced.endings == 1U << 2 && !forced.has_quiet_move);
        assert_int_equal(lines_of(&lessons[ZUGZWANG].steps[i], &proof).endings, 1U << 0);
    }
}

/* Against every drop of the mover's. */
static bool following_wins(const struct referee *referee)
{
    for (int column = 0; column < FIR_COLUMNS; column++) {
        struct referee after = *referee;
        if (!referee_drop(&after, column))
            continue;
        if (referee_is_over(&after))
            return false;
        if (ready_threats(&after, referee_mover(&after)) == 0 &&
            !(referee_drop(&after, column) && following_wins(&after)))
            return false;
    }
    return !referee_is_over(referee);
}

static bool takes_control(const struct referee *before, const struct referee *after, int column)
{
    return following_wins(after);
}

static void answering_in_the_same_column_wins(void **state)
{
    for (int i = 0; i < LESSON_STEPS; i++) {
        const struct lesson_step *step = &lessons[CONTROL].steps[i];
        struct proof proof;
        prove(step, &proof);
        assert_int_equal(proof.right, columns_where(&proof.referee, takes_control));
        const unsigned last = 1U << (step->moves[strlen(step->moves) - 1] - '1');
        const char *task = words_lesson_task(&words, CONTROL, i);
        assert_int_equal(proof.right == last, strstr(task, "Answer each drop") != NULL);
        assert_null(
            strstr(task, referee_mover(&proof.referee) == 1 ? "You went second" : "You started"));
    }
}

static void each_task_gives_the_true_length_of_its_win(void **state)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        for (int i = 0; i < LESSON_STEPS; i++) {
            const char *claim = strstr(words_lesson_task(&words, lesson, i), "in in ");
            if (claim)
                assert_int_equal(claim[strlen("in in ")] - '0', lessons[lesson].steps[i].depth);
            assert_int_equal(lessons[lesson].steps[i].takes_any_win, lesson >= ZUGZWANG);
        }
    }
}

static void each_puzzle_on_a_theme_ends_in_it(void **state)
{
    static const unsigned endings[] = {[FIR_THEME_DOUBLE] = 1U << 2,
                                       [FIR_THEME_STACKED] = 1U << 1,
                                       [FIR_THEME_ZUGZWANG] = 1U << 0};
    fir_puzzle puzzle;
    for (fir_theme theme = FIR_THEME_DOUBLE; theme <= FIR_THEME_ZUGZWANG; theme++) {
        for (int seed = 0; seed < test_count(2, 70); seed++) {
            assert_int_equal(fir_puzzle_on_theme(solver, (uint64_t)seed, theme,
                                                 FIR_PUZZLE_SHORTEST + seed % 7, NULL, &puzzle),
                             FIR_OK);
            char moves[FIR_MOVES_TEXT_SIZE];
            fir_moves_format(&puzzle.moves, moves);
            struct proof proof;
            assert_int_equal(
                lines_of(&(struct lesson_step){moves, puzzle.depth, false}, &proof).endings,
                endings[theme]);
            assert_int_equal(proof.right, puzzle.answers);
        }
    }
    assert_int_equal(fir_puzzle_on_theme(solver, 5, FIR_THEME_SAVE, 4, NULL, &puzzle), FIR_OK);
    assert_int_equal(puzzle.depth, FIR_PUZZLE_SAVE);
    assert_int_equal(fir_puzzle_on_theme(solver, 1, FIR_THEME_SAVE + 1, 4, NULL, &puzzle),
                     FIR_BAD_ARGUMENT);
}

static void each_cell_that_a_moral_names_is_a_threat(void **state)
{
    int named = 0;
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        for (int i = 0; i < LESSON_STEPS; i++) {
            if (!strstr(words_lesson_moral(&words, lesson, i), ", row "))
                continue;
            const struct lesson_step *step = &lessons[lesson].steps[i];
            struct proof proof;
            prove(step, &proof);
            const int player = referee_mover(&proof.referee);
            const char *moral = words_lesson_moral(&words, lesson, i);
            const int owner =
                lesson == BLOCK || strstr(moral, "Their threat") ? 3 - player : player;
            if (lesson != BLOCK)
                assert_true(referee_drop(&proof.referee, __builtin_ctz(proof.right)));
            for (const char *at = moral; (at = strstr(at + 1, ", row ")); named++)
                assert_true(
                    is_threat(&proof.referee, at[-1] - '1', at[strlen(", row ")] - '1', owner));
        }
    }
    assert_true(named >= 10);
}

static void check_text(const char *text)
{
    for (const char *at = text; *at; at++)
        assert_in_range(*at, ' ', '~');
    assert_true(*text);
    int rows = 1;
    size_t used = 0;
    for (const char *word = text; *word; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        used += length + (used > 0);
        if (used > TEXT_COLUMNS) {
            rows++;
            used = length;
        }
        word += length;
    }
    if (rows > TEXT_ROWS)
        fail_msg("takes %d rows: %s", rows, text);
}

static void every_text_fits_the_smallest_screen(void **state)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        for (int i = 0; i < LESSON_STEPS; i++) {
            check_text(words_lesson_task(&words, lesson, i));
            check_text(words_lesson_moral(&words, lesson, i));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_centre_is_the_only_win),
        SCRATCH_TEST(two_threats_win),
        SCRATCH_TEST(the_right_row_wins_when_the_board_fills),
        SCRATCH_TEST(every_column_that_keeps_out_is_right),
        SCRATCH_TEST(the_defence_that_is_taught_is_the_only_one),
        SCRATCH_TEST(each_line_of_an_attack_ends_as_its_lesson_says),
        SCRATCH_TEST(answering_in_the_same_column_wins),
        SCRATCH_TEST(each_task_gives_the_true_length_of_its_win),
        SCRATCH_TEST(each_puzzle_on_a_theme_ends_in_it),
        SCRATCH_TEST(each_cell_that_a_moral_names_is_a_threat),
        SCRATCH_TEST(every_text_fits_the_smallest_screen),
    };
    solver = fir_solver_new(1, 16, 0);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fir_solver_free(solver);
    arena_clear(&words.arena);
    return failures;
}
