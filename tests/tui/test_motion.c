/* What moves, frame by frame, on a clock that is made up. */
#include "support/game.h"
#include "tui/board/motion.h"

enum { MOST_FRAMES = 64 };

struct film {
    int count;
    millis length;
    struct motion frames[MOST_FRAMES];
    struct pose poses[MOST_FRAMES];
};

static struct round round_of(enum preset preset, const char *moves)
{
    struct round round = {.game = game_empty(preset_rules(preset))};
    for (; *moves; moves++) {
        const int start = *moves == 'p' ? FIR_POP : 0;
        moves += *moves == 'p';
        assert_int_equal(fir_game_play(&round.game, start + *moves - '1'), FIR_OK);
    }
    return round;
}

/* Every frame from when the last `moves` are made until all is still. */
static void shoot(struct film *film, const struct round *round, int moves, bool is_joyful)
{
    struct motion motion = {.landed = round_count(round) - moves};
    *film = (struct film){0};
    for (millis next; (next = motion_advance(&motion, round, is_joyful, film->length)) != NEVER;) {
        assert_true(next > film->length && film->count < MOST_FRAMES);
        film->frames[film->count] = motion;
        film->poses[film->count++] = motion_pose(&motion, round, false);
        film->length = next;
    }
    const struct pose still = motion_pose(&motion, round, false);
    assert_int_equal(motion.landed, round_count(round));
    assert_int_equal(still.lines_drawn, FIGURE_STEP);
    assert_int_equal(still.fleck_count, 0);
}

static void a_disc_gathers_speed_and_settles_within_a_fifth_of_a_second(void **state)
{
    for (int row = 0; row < FIR_ROWS; row++) {
        const struct round round = round_of(PRESET_STANDARD, &"444444"[FIR_ROWS - 1 - row]);
        struct film film;
        shoot(&film, &round, 1, false);
        assert_in_range(film.count, 4, 6);
        assert_in_range(film.length, 100, 200);
        int height = FIR_ROWS * FIGURE_STEP, speed = 0;
        for (int i = 0; i < film.count - 1; i++) {
            assert_true(height - film.poses[i].falling_height > speed);
            speed = height - film.poses[i].falling_height;
            height -= speed;
            assert_int_equal(motion_airborne(&film.frames[i], &round), height > row * FIGURE_STEP);
        }
        assert_int_equal(height, row * FIGURE_STEP);
        assert_in_range(film.poses[film.count - 1].falling_height - height, 1, FIGURE_STEP / 3);
    }
}

static void a_popped_column_sinks_one_row_and_settles(void **state)
{
    const struct round round = round_of(PRESET_POPOUT, "44p4");
    struct film film;
    shoot(&film, &round, 1, false);
    assert_int_equal(film.count, 4);
    assert_true(film.poses[1].falling_height > 2 * film.poses[0].falling_height);
    assert_int_equal(film.poses[2].falling_height, FIGURE_STEP);
    assert_in_range(film.poses[3].falling_height, FIGURE_STEP / 2, FIGURE_STEP - 1);
}

static int most_flecks(const struct film *film)
{
    int most = 0;
    for (int i = 0; i < film->count; i++)
        most = larger(most, film->poses[i].fleck_count);
    return most;
}

static void a_loss_draws_its_line_and_no_more(void **state)
{
    const struct round round = round_of(PRESET_STANDARD, "12123242");
    struct film film;
    shoot(&film, &round, 2, false);
    int drawn = 0, steps = 0;
    for (int i = 0; i < film.count; i++) {
        if (motion_is_falling(&film.frames[i])) {
            assert_int_equal(steps, 0);
            continue;
        }
        assert_true(film.poses[i].lines_drawn > drawn);
        drawn = film.poses[i].lines_drawn;
        steps++;
    }
    assert_in_range(steps, 3, 6);
    assert_int_equal(drawn, FIGURE_STEP);
    assert_int_equal(most_flecks(&film), 0);
}

static void a_win_or_a_solution_throws_flecks_briefly_over_the_board(void **state)
{
    for (const char *const *moves = WORDS("1212121", "4455667", "44"); *moves; moves++) {
        const struct round round = round_of(PRESET_STANDARD, *moves);
        struct film film;
        shoot(&film, &round, 1, true);
        assert_in_range(most_flecks(&film), 16, MOST_FLECKS);
        assert_in_range(film.length, 500, 1500);
        for (int i = 0; i < film.count; i++) {
            for (int n = 0; n < film.poses[i].fleck_count; n++) {
                const struct point at = film.poses[i].flecks[n].at;
                assert_in_range(at.x + FIGURE_STEP / 2, 0, FIR_COLUMNS * FIGURE_STEP);
                assert_in_range(at.y + FIGURE_STEP / 2, 0, (FIR_ROWS + 1) * FIGURE_STEP);
            }
        }
    }
}

static void sparing_flecks_never_move(void **state)
{
    const struct round round = round_of(PRESET_STANDARD, "1212121");
    struct film film;
    shoot(&film, &round, 1, true);
    const struct pose last = motion_pose(&film.frames[film.count - 1], &round, true);
    assert_true(last.fleck_count >= 8);
    for (int i = 0; i < film.count; i++) {
        const struct pose pose = motion_pose(&film.frames[i], &round, true);
        for (int n = 0; n < pose.fleck_count; n++)
            assert_memory_equal(&pose.flecks[n], &last.flecks[n], sizeof(struct fleck));
    }
}

static void a_frame_depends_on_the_time_alone(void **state)
{
    const struct round round = round_of(PRESET_STANDARD, "4");
    struct film film;
    shoot(&film, &round, 1, false);
    struct motion late = {0};
    (void)motion_advance(&late, &round, false, 0);
    assert_int_equal(motion_advance(&late, &round, false, film.length - 1), film.length);
    assert_int_equal(motion_pose(&late, &round, false).falling_height,
                     film.poses[film.count - 1].falling_height);
}

static void finishing_or_taking_the_move_back_ends_any_frame(void **state)
{
    const struct round round = round_of(PRESET_STANDARD, "1212121");
    const struct round earlier = round_after(&round, 5);
    struct film film;
    shoot(&film, &round, 1, true);
    for (int i = 0; i < film.count; i++) {
        struct motion ended = film.frames[i], undone = film.frames[i];
        motion_finish(&ended, &round);
        assert_true(motion_advance(&ended, &round, true, ended.started) == NEVER);
        assert_true(motion_advance(&undone, &earlier, false, undone.started) == NEVER);
        assert_int_equal(undone.landed, 5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_gathers_speed_and_settles_within_a_fifth_of_a_second),
        cmocka_unit_test(a_popped_column_sinks_one_row_and_settles),
        cmocka_unit_test(a_loss_draws_its_line_and_no_more),
        cmocka_unit_test(a_win_or_a_solution_throws_flecks_briefly_over_the_board),
        cmocka_unit_test(sparing_flecks_never_move),
        cmocka_unit_test(a_frame_depends_on_the_time_alone),
        cmocka_unit_test(finishing_or_taking_the_move_back_ends_any_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
