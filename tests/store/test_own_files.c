/* The records beside the matches: unknown entries, and saves that cannot be made. */
#include "formats/progress_text.h"
#include "store/accuracy_file.h"
#include "store/course_file.h"
#include "store/progress_file.h"
#include "support/people.h"

#include <errno.h>

#define STATE "state/fourinarow/"
#define UNKNOWN "lesson forks\ntheme forks solved 1 missed 2\n"

static const struct progress_change daily = {.kind = PROGRESS_DAILY, .number = 20260315};

static void expect_no_trouble(void *context, const struct store_trouble *trouble)
{
    fail_msg("trouble with %s", trouble->path.text);
}

static struct store quiet_store(void)
{
    struct store store;
    store_open(&store, expect_no_trouble, NULL);
    return store;
}

static void an_unknown_card_costs_nothing(void **state)
{
    const struct store store = quiet_store();
    assert_int_equal(repertoire_find(span_of("111111")), NO_OPENING);
    scratch_write(STATE "course.txt", "fourinarow course 1\nposition 111111 box 1 since 20260101\n"
                                      "position 44 box 2 since 20260101\n");
    assert_int_equal(course_load(&store).cards[repertoire_find(span_of("44"))].box, 2);
}

static void an_unknown_lesson_or_theme_outlives_a_save(void **state)
{
    const struct store store = quiet_store();
    scratch_write(STATE "practice.txt",
                  "fourinarow practice 1\n" UNKNOWN "streak 20260314 days 3 best 12\n");
    assert_int_equal(progress_store(&store, &daily), 0);
    const struct progress progress = progress_load(&store);
    assert_int_equal(progress_streak(&progress, daily.number), 4);
    assert_holds(scratch_read(STATE "practice.txt", NULL), UNKNOWN);
}

static void a_malformed_entry_is_still_damage(void **state)
{
    const char *const lines[] = {"lesson", "lesson two words", "theme forks solved 1",
                                 "lesson \x1b"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        struct progress progress = {0};
        const char *text =
            scratch_format("fourinarow practice 1\nstreak 1 days 1 best 1\n%s\n", lines[i]);
        assert_int_equal(headed_parse(&practice_text, span_of(text), &progress, NULL).line, 3);
        assert_int_equal(progress.practice.streak.days, 0);
    }
}

static void a_save_that_is_not_made_says_why(void **state)
{
    const struct store store = quiet_store();
    const struct judged_round round = {.key = 1};
    scratch_write(STATE "accuracy.txt", "fourinarow accuracy 2\n");
    assert_int_equal(accuracy_store(&store, &round), ENOTSUP);
    scratch_write(STATE "accuracy.txt", scratch_format("%*s", RECORD_SIZE_LIMIT + 1, ""));
    assert_int_equal(accuracy_store(&store, &round), EFBIG);
    scratch_write(STATE "accuracy.txt", "torn");
    scratch_write(STATE "damaged", "not a folder");
    assert_int_equal(accuracy_store(&store, &round), EBADMSG);
    assert_string_equal(scratch_read(STATE "accuracy.txt", NULL), "torn");

    scratch_write(STATE "practice.txt", "fourinarow practice 2\n");
    assert_int_equal(progress_store(&store, &daily), ENOTSUP);
    assert_string_equal(scratch_read(STATE "practice.txt", NULL), "fourinarow practice 2\n");
    assert_holds(scratch_read(STATE "puzzles.txt", NULL), "daily 20260315\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_unknown_card_costs_nothing),
        SCRATCH_TEST(an_unknown_lesson_or_theme_outlives_a_save),
        SCRATCH_TEST(a_malformed_entry_is_still_damage),
        SCRATCH_TEST(a_save_that_is_not_made_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
