/* The report on a round, the review's reasons, and the record of the player's accuracy. */
#include <string.h>

#include "formats/accuracy_text.h"
#include "support/game.h"

#define LINE(...) GAME("--line", "--no-voice", __VA_ARGS__)
#define EXPECT(text, ...) expect_in_order(text, WORDS(__VA_ARGS__))
#define RECORD "state/fourinarow/accuracy.txt"

/* Any level from Normal up wins within these, and what is left over is refused. */
#define CARELESS "1\n1\n1\n7\n7\n7\n2\n2\n2\n6\n6\n6\n"

static const char *review_lines(const char *script)
{
    return process_output(LINE("--pass"), script);
}

static void misses_are_called_by_name(void **state)
{
    EXPECT(
        review_lines("review 41414155\nback\nback\nreport\n"),
        "Move 8, column 5, a missed win in one, now loses.",
        "Move 6, column 1, was a missed block.", "Report for Red.", "1 missed win: move 7.",
        "Report for Yellow.", "1 missed win: move 8.", "1 missed block: move 6.",
        "From move 5: 4 best, 1 missed block, 5 blunder and missed win, 5 blunder and missed win.");
    EXPECT(process_output(GAME("review", "41414155"), NULL), "slower   Move 6, column 1,",
           " It is a missed block.\nblunder  Move 7", " It is a missed win in one.\n");
    /* Of two threats, none can be stopped. */
    assert_null(strstr(process_output(GAME("review", "4455317"), NULL), "missed block"));
}

static void any_game_can_be_reviewed(void **state)
{
    EXPECT(review_lines("analyse 4455667\nback\nback\nback\nback\nreview\n"), "Review: next",
           "Move 4, column 5, turned a win into a loss.");
    EXPECT(review_lines("review d d e e\nstart\nnext\nreplay\nreview\nretry\n"), "Turning point",
           "Move 1, column 4, was best", "Turning point", "3 discs down");
    const char *refused = review_lines("analyse\nreview\nanalyse 44\nreview 4x\nreview 12\n");
    EXPECT(refused, "No moves to review yet", "Not a game", "Add a number from history");
    assert_null(strstr(refused, "Review: next"));
}

static void the_punishment_is_given_and_sounds_imagined(void **state)
{
    const char *said = review_lines("review 4455667\npunish\npunish\npunish\n");
    EXPECT(said, "Best reply: Column 3", "Best play: 3, 2, 6, and Red wins.",
           "Imagine move 5: Red would play column 3.", "Imagine move 6: Yellow would play",
           "Imagine move 7", "Red would win.");
    assert_null(strstr(strstr(said, "Imagine"), "takes the"));
}

static void a_review_opens_on_the_players_own_mistake(void **state)
{
    /* The last mistake of all is the bot's, with move 4. */
    const char *said = process_output(LINE("--moves", "445566"), "7\nreview\n");
    EXPECT(said, "Your accuracy: ", "Your last mistake.", "Move 3, column 5, turned a win");
    /* The second player had nothing to give up, but could have blocked. */
    EXPECT(process_output(LINE("--second", "--moves", "4141414"), "review\n"), "Your last miss.",
           "Move 6, column 1, was a missed block.");
}

static void moves_that_were_set_up_count_for_nobody(void **state)
{
    EXPECT(process_output(LINE("--moves", "445566"), "7\nreport\nreview\nreport\n"),
           "Your accuracy: 100%", "1 best of 1.", "No mistake", "No move was a real choice.",
           "Review: next", "1 best of 1.");
}

static void a_miss_that_keeps_the_result_is_listed_and_reached(void **state)
{
    EXPECT(process_output(LINE("--bot", "hard", "--seed", "1"),
                          "1\n1\n2\n7\n7\nreport\nreview\nend\nearlier\nback\nlater\n"),
           "From move 9: 7 missed block", "Review: next", "Move 9, column 7, was a missed block.",
           "Move 8", "Move 9, column 7, was a missed block.");
}

static void threats_alone_changes_no_setting(void **state)
{
    const char *said = process_output(LINE("--pass", "--moves", "41414"), "threats\nthreats\n");
    const char *first = strstr(said, "column 4, even row 4");
    assert_non_null(first);
    assert_non_null(strstr(first + 1, "column 4, even row 4"));
    assert_false(scratch_exists("config/fourinarow/config"));
}

static void what_is_not_proved_is_said_so(void **state)
{
    const char *said = process_output(LINE("--pass", "--board", "9x7", "--moves", "1"),
                                      "report\nanalyse\nreview\nreport\n");
    EXPECT(said, "Only a finished round", "Accuracy: not proved.", "1 move is not proved.");
}

static struct accuracy_log stored_log(void)
{
    struct accuracy_log log;
    assert_int_equal(
        headed_parse(&accuracy_text, span_of(scratch_read(RECORD, NULL)), &log, NULL).kind,
        FAULT_NONE);
    return log;
}

static void only_unaided_rounds_are_kept_and_each_once(void **state)
{
    const char *const *argv = LINE("--bot", "normal", "--seed", "3");
    assert_holds(process_output(argv, "hint\n" CARELESS), "Your accuracy");
    assert_holds(process_output(LINE("--pass"), "4\n4\n5\n5\n6\n6\n7\n"), "Accuracy: Red");
    assert_false(scratch_exists(RECORD));

    const char *said = process_output(argv, CARELESS "review\nclose\nreport\n");
    const struct accuracy_log log = stored_log();
    assert_int_equal(log.count, 1);
    const struct accuracy sum = performance_accuracy(&log.rounds[0].performance);
    EXPECT(said, scratch_format("Your accuracy: %d%%.", accuracy_percent(sum)), "Your report.",
           scratch_format("%d best of %d.", sum.best, sum.choices));
    assert_true(log.rounds[0].performance.blunders > 0); /* the first move */
}

static void a_damaged_or_newer_record_is_not_overwritten(void **state)
{
    const char *const *argv = LINE("--bot", "normal", "--seed", "3");
    scratch_write(RECORD, "fourinarow accuracy 2\n");
    (void)process_output(argv, CARELESS);
    assert_string_equal(scratch_read(RECORD, NULL), "fourinarow accuracy 2\n");

    scratch_write(RECORD, "fourinarow accuracy 1\nround one\n");
    EXPECT(process_output(argv, CARELESS), "damaged accuracy record", "line 2");
    assert_holds(scratch_read("state/fourinarow/damaged/accuracy.txt", NULL), "round one");
    assert_int_equal(stored_log().count, 1);
}

static void the_sample_is_read_and_the_oldest_forgotten(void **state)
{
    const char *sample = process_output(WORDS("cat", "tests/samples/accuracy-1.txt"), NULL);
    struct accuracy_log log;
    assert_int_equal(headed_parse(&accuracy_text, span_of(sample), &log, NULL).kind, FAULT_NONE);
    struct text again = {0};
    headed_write(&accuracy_text, &log, &again);
    assert_string_equal(again.bytes, sample);
    text_free(&again);
    const struct performance total = accuracy_log_total(&log);
    assert_int_equal(accuracy_percent(total.thirds[THIRD_OPENING]), 38);
    assert_int_equal(accuracy_percent(total.thirds[THIRD_MIDDLE]), 67);

    for (uint64_t key = 1; key < ACCURACY_ROUNDS_KEPT; key++)
        for (int times = 0; times < 2; times++)
            accuracy_log_add(&log, &(struct judged_round){.key = key});
    assert_int_equal(log.count, ACCURACY_ROUNDS_KEPT);
    assert_int_equal(accuracy_log_total(&log).blunders, 0);
    assert_int_equal(accuracy_log_total(&log).mistakes, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(misses_are_called_by_name),
        SCRATCH_TEST(any_game_can_be_reviewed),
        SCRATCH_TEST(the_punishment_is_given_and_sounds_imagined),
        SCRATCH_TEST(a_review_opens_on_the_players_own_mistake),
        SCRATCH_TEST(moves_that_were_set_up_count_for_nobody),
        SCRATCH_TEST(a_miss_that_keeps_the_result_is_listed_and_reached),
        SCRATCH_TEST(threats_alone_changes_no_setting),
        SCRATCH_TEST(what_is_not_proved_is_said_so),
        SCRATCH_TEST(only_unaided_rounds_are_kept_and_each_once),
        SCRATCH_TEST(a_damaged_or_newer_record_is_not_overwritten),
        SCRATCH_TEST(the_sample_is_read_and_the_oldest_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
