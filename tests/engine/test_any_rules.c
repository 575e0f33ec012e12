/* fir_game on every board, against the referee and against published counts. */
#include "support/any_referee.h"
#include "support/check.h"
#include "support/referee.h"

#include <stdlib.h>
#include <string.h>

static const fir_rules popout = {7, 6, 4, true};

static void expect_same(const fir_game *game, const struct any_referee *referee)
{
    assert_int_equal(fir_game_state(game), referee->state);
    assert_int_equal(fir_game_count(game), referee->count);
    assert_int_equal(fir_game_move(game, referee->count), -1);
    assert_int_equal(fir_game_move(game, referee->count - 1),
                     referee->count > 0 ? referee->moves[referee->count - 1] : -1);
    for (int player = 1; player <= 2; player++) {
        fir_area discs = {0}, threats = {0};
        for (int column = 0; column < referee->rules.columns; column++)
            for (int row = 0; row < referee->rules.rows; row++) {
                const int owner = referee->cells[column][row];
                discs.columns[column] |= (owner == player) << row;
                if (!owner && any_referee_makes_line(referee, column, row, player))
                    threats.columns[column] |= 1 << row;
            }
        const fir_side side = player == 1 ? FIR_FIRST : FIR_SECOND;
        const fir_area found[] = {fir_game_discs(game, side), fir_game_threats(game, side)};
        assert_memory_equal(&found[0], &discs, sizeof discs);
        assert_memory_equal(&found[1], &threats, sizeof threats);
    }
}

/* Judges every move, legal or not, and picks one. A `patient` player avoids ending the round. */
static int try_every_move(const fir_game *game, const struct any_referee *referee, bool patient,
                          fir_rng *rng)
{
    int chosen = -1, best = -1;
    for (int move = -1; move <= FIR_MOVE_LIMIT; move++) {
        fir_game next = *game;
        struct any_referee judged = *referee;
        const fir_status status = any_referee_play(&judged, move);
        assert_int_equal(fir_game_play(&next, move), status);
        assert_int_equal(fir_game_state(&next), judged.state);
        if (status != FIR_OK) {
            assert_memory_equal(&next, game, sizeof next);
            continue;
        }
        const int rank = fir_rng_below(rng, move < FIR_POP ? 100 : 80) +
                         (patient && judged.state == FIR_PLAYING ? 100 : 0);
        chosen = rank > best ? move : chosen;
        best = rank > best ? rank : best;
    }
    return chosen;
}

/* Seen from each earlier position, the final score must tell the winner's moves. */
static void expect_depths(const fir_game *game, const struct any_referee *end)
{
    const int most = end->rules.pops ? FIR_MOST_MOVES : end->rules.columns * end->rules.rows;
    const int score = (most + 2 - end->count) / 2;
    const int winner = end->state == FIR_FIRST_WON ? 0 : 1;
    if (end->state == FIR_DRAWN || (end->count - 1) % 2 != winner)
        return;
    fir_game earlier = *game;
    for (int count = end->count - 1, depth = 0; count >= 0; count--) {
        const bool is_winners = count % 2 == winner;
        depth += is_winners;
        fir_game_rewind(&earlier, count);
        assert_int_equal(fir_game_score_depth(&earlier, is_winners ? score : -score), depth);
        assert_int_equal(fir_game_score_depth(&earlier, 0), 0);
    }
}

static void follow_a_game(fir_rules rules, fir_rng *rng)
{
    struct any_referee referee = {.rules = rules}, middle = referee;
    fir_game game = any_referee_game(&referee);
    const bool patient = fir_rng_below(rng, 3) == 0;
    for (int move; (move = try_every_move(&game, &referee, patient, rng)) >= 0;) {
        middle = fir_rng_below(rng, referee.count + 1) == 0 ? referee : middle;
        assert_int_equal(fir_game_play(&game, move), any_referee_play(&referee, move));
        expect_same(&game, &referee);
    }
    assert_int_not_equal(referee.state, FIR_PLAYING);
    expect_depths(&game, &referee);
    fir_game_rewind(&game, referee.count);
    expect_same(&game, &referee);
    fir_game_rewind(&game, middle.count);
    expect_same(&game, &middle);
}

static void every_size_and_length_is_played_as_the_referee_does(void **state)
{
    fir_rng rng = {1};
    for (int columns = 3; columns <= 11; columns++)
        for (int rows = 3; rows <= 11; rows++)
            for (int line = 2; line <= 7; line++) {
                const bool is_size = columns >= 4 && columns <= 10 && rows >= 4 && rows <= 10;
                const bool is_line = line >= 3 && line <= 6 && (line <= columns || line <= rows);
                fir_game game;
                assert_int_equal(fir_game_begin(&game, (fir_rules){columns, rows, line, false}),
                                 !is_size   ? FIR_BAD_SIZE
                                 : !is_line ? FIR_BAD_LINE
                                            : FIR_OK);
                for (int i = 0; is_size && is_line && i < test_count(2, 60); i++)
                    follow_a_game((fir_rules){columns, rows, line, i % 2 == 1}, &rng);
            }
}

static void all_zeros_is_the_standard_game(void **state)
{
    fir_game game = {0};
    const fir_rules rules = fir_game_rules(&game);
    assert_true(rules.columns == 7 && rules.rows == 6 && rules.line == 4 && !rules.pops);
    expect_same(&game, &(struct any_referee){.rules = rules});
}

static struct any_referee expect_end(fir_rules rules, const char *moves, fir_state end)
{
    fir_game game;
    assert_int_equal(fir_game_begin(&game, rules), FIR_OK);
    assert_int_equal(fir_game_parse(&game, moves, strlen(moves), 0, NULL), FIR_OK);
    assert_int_equal(fir_game_state(&game), end);
    const struct any_referee referee = any_referee_of(&game);
    expect_same(&game, &referee);
    return referee;
}

static void a_pop_that_makes_both_lines_wins_for_the_popper(void **state)
{
    const fir_rules rules = {7, 6, 3, true};
    const struct any_referee end = expect_end(rules, "11122337p1", FIR_FIRST_WON);
    assert_true(any_referee_has_line(&end, 1) && any_referee_has_line(&end, 2));
}

static void a_pop_that_makes_only_the_opponents_line_loses(void **state)
{
    expect_end(popout, "11727364p1", FIR_SECOND_WON);
}

static void a_full_board_goes_on_until_the_draw_is_taken(void **state)
{
    const fir_rules rules = {4, 4, 4, true};
    expect_end((fir_rules){4, 4, 4, false}, "1234123421432143", FIR_DRAWN);
    expect_end(rules, "1234123421432143", FIR_PLAYING);
    expect_end(rules, "1234123421432143p1", FIR_PLAYING);
    expect_end(rules, "1234123421432143=", FIR_DRAWN);
}

static void the_third_repetition_draws(void **state)
{
    expect_end(popout, "12p1p212p1", FIR_PLAYING);
    expect_end(popout, "12p1p212p1p2", FIR_DRAWN);
    expect_end(popout, "4412p1p256p5p6", FIR_DRAWN);
}

static void two_hundred_moves_draw(void **state)
{
    fir_rng rng = {2};
    struct any_referee referee = {.rules = {10, 10, 6, true}};
    fir_game game = any_referee_game(&referee);
    while (fir_game_state(&game) == FIR_PLAYING) {
        const int move = try_every_move(&game, &referee, true, &rng);
        assert_int_equal(fir_game_play(&game, move), any_referee_play(&referee, move));
    }
    assert_int_equal(fir_game_count(&game), 200);
    assert_int_equal(fir_game_state(&game), FIR_DRAWN);
}

/* `seen` has a bit for each key: a column's discs of the starter, under a mark for its height. */
static int count_new_positions(const fir_game *game, fir_rules rules, uint8_t *seen)
{
    const fir_area first = fir_game_discs(game, FIR_FIRST);
    const fir_area second = fir_game_discs(game, FIR_SECOND);
    size_t key = 0;
    for (int column = 0; column < rules.columns; column++)
        key = key << (rules.rows + 1) | (2U * first.columns[column] + second.columns[column] + 1);
    if (seen[key / 8] >> key % 8 & 1)
        return 0;
    seen[key / 8] |= 1 << key % 8;
    int count = 1;
    for (int column = 0; column < rules.columns; column++) {
        fir_game next = *game;
        if (fir_game_play(&next, column) == FIR_OK)
            count += count_new_positions(&next, rules, seen);
    }
    return count;
}

static void positions_are_as_many_as_john_tromp_counted(void **state)
{
    static const struct {
        int columns, rows, positions;
    } counts[] = {{4, 4, 161029}, {4, 5, 1706255}, {5, 4, 3945711}};
    for (int i = 0; i < test_count(1, 3); i++) {
        const fir_rules rules = {counts[i].columns, counts[i].rows, 4, false};
        fir_game game;
        assert_int_equal(fir_game_begin(&game, rules), FIR_OK);
        uint8_t *seen = calloc(((size_t)1 << rules.columns * (rules.rows + 1)) / 8, 1);
        assert_non_null(seen);
        assert_int_equal(count_new_positions(&game, rules, seen), counts[i].positions);
        free(seen);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_and_length_is_played_as_the_referee_does),
        cmocka_unit_test(all_zeros_is_the_standard_game),
        cmocka_unit_test(a_pop_that_makes_both_lines_wins_for_the_popper),
        cmocka_unit_test(a_pop_that_makes_only_the_opponents_line_loses),
        cmocka_unit_test(a_full_board_goes_on_until_the_draw_is_taken),
        cmocka_unit_test(the_third_repetition_draws),
        cmocka_unit_test(two_hundred_moves_draw),
        cmocka_unit_test(positions_are_as_many_as_john_tromp_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
