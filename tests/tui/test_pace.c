/* Which frames a terminal gets, on a clock and a link that are made up. */
#include "support/check.h"
#include "tui/term/pace.h"

enum { FRAME_MS = 40, FRAMES = 50 };

static void hear(struct pace *pace, const char *bytes)
{
    for (; *bytes; bytes++)
        pace_hear(pace, (unsigned char)*bytes);
}

/* The link carries one frame at a time, in `cost`. Its answer comes `delay` after that. */
static int frames_shown(millis cost, millis delay)
{
    struct pace pace = {0};
    millis answers[FRAMES], free_at = 0;
    int shown = 0, answered = 0;
    for (millis now = 0; now < FRAMES * FRAME_MS; now += FRAME_MS) {
        for (; answered < shown && answers[answered] <= now; answered++)
            hear(&pace, "\033[0n");
        if (pace_is_behind(&pace, now))
            continue;
        assert_string_equal(pace_ask(&pace, now), "\033[5n");
        free_at = (free_at > now ? free_at : now) + cost;
        assert_true(free_at - now <= 2 * cost); /* what a key's echo would wait behind */
        answers[shown++] = free_at + delay;
    }
    return shown;
}

static void a_link_that_keeps_up_gets_every_frame(void **state)
{
    assert_int_equal(frames_shown(0, 0), FRAMES);
    assert_int_equal(frames_shown(FRAME_MS, FRAME_MS), FRAMES);
}

static void a_slow_link_gets_what_it_can_carry(void **state)
{
    for (millis cost = 50; cost <= 1000; cost += 50) {
        const millis carried = FRAMES * FRAME_MS / cost;
        assert_in_range(frames_shown(cost, 0), carried, carried + 2);
    }
}

static void a_long_link_gets_two_frames_for_each_round_trip(void **state)
{
    assert_int_equal(frames_shown(0, 10 * FRAME_MS), 2 * FRAMES / 10);
}

static struct pace behind_since(struct pace pace, millis now)
{
    pace_ask(&pace, now);
    assert_false(pace_is_behind(&pace, now));
    pace_ask(&pace, now);
    assert_true(pace_is_behind(&pace, now));
    return pace;
}

static void only_a_whole_answer_counts(void **state)
{
    struct pace pace = behind_since((struct pace){0}, 0);
    hear(&pace, "0n\033[3n\033[0m\033[A\033\033[0");
    assert_true(pace_is_behind(&pace, 1));
    hear(&pace, "n");
    assert_false(pace_is_behind(&pace, 1));
    assert_true(pace_awaits(&pace, 1));
    hear(&pace, "\033[0n\033[0n"); /* the second is no credit for later */
    assert_false(pace_awaits(&pace, 1));
    behind_since(pace, 2);
}

static void a_terminal_that_never_answers_is_asked_no_more(void **state)
{
    struct pace pace = behind_since((struct pace){0}, 500);
    assert_true(pace_is_behind(&pace, 3500));
    assert_false(pace_is_behind(&pace, 3501));
    assert_string_equal(pace_ask(&pace, 3501), "");
    assert_false(pace_awaits(&pace, 3501));
}

static void pacing_goes_on_after_lost_answers(void **state)
{
    struct pace pace = {0};
    pace_ask(&pace, 0);
    hear(&pace, "\033[0n");
    pace = behind_since(pace, 500);
    assert_false(pace_is_behind(&pace, 3501));
    behind_since(pace, 3501);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_that_keeps_up_gets_every_frame),
        cmocka_unit_test(a_slow_link_gets_what_it_can_carry),
        cmocka_unit_test(a_long_link_gets_two_frames_for_each_round_trip),
        cmocka_unit_test(only_a_whole_answer_counts),
        cmocka_unit_test(a_terminal_that_never_answers_is_asked_no_more),
        cmocka_unit_test(pacing_goes_on_after_lost_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
