/* Match records, and the statistics that they add up to. */
#include "game/stats.h"
#include "os/files.h"
#include "session/session.h"
#include "support/check.h"
#include "support/scratch.h"
#include "words/faults.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static struct record record;

static const char *sample(void)
{
    struct text file;
    assert_int_equal(files_read(&(struct path){"tests/samples/match-1.txt"}, 4096, &file), 0);
    scratch_defer(free, file.bytes);
    return file.bytes;
}

static const char *changed(const char *from, const char *to)
{
    const char *text = sample();
    const char *at = strstr(text, from);
    assert_non_null(at);
    return scratch_format("%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
}

static void expect_sample(const char *text)
{
    struct text written = {0};
    assert_int_equal(record_parse(span_of(text), &record).kind, FAULT_NONE);
    record_format(&record, &written);
    assert_string_equal(written.bytes, sample());
    text_free(&written);
}

static void the_version_1_sample_opens_whole(void **state)
{
    expect_sample(sample());
    assert_int_equal(record.match.setup.seats[PLAYER_2].level, FIR_HARD);
    assert_true(record.match.setup.seed == UINT64_MAX);
    assert_int_equal(match_wins(&record.match, PLAYER_1), 1);
    assert_int_equal(match_draws(&record.match), 1);

    struct session *session = session_new();
    struct effects effects;
    session_step(session, &(struct event){.kind = EVENT_RESUME, .record = &record}, &effects);
    session_step(session, &(struct event){.kind = EVENT_REDO}, &effects);
    session_record(session, &record);
    session_free(session);
    assert_int_equal(match_round(&record.match)->moves.count, 6);
    assert_true(effects.must_save && !effects.is_new_match);
}

static void an_edited_record_reads_like_a_clean_one(void **state)
{
    const char *text = "\xef\xbb\xbfMy best game\r\n# kept\r\n";
    for (const char *c = sample(); *c; c++)
        text = *c == '\n' ? scratch_format("%s \r\n\r\n", text)
                          : scratch_format("%s%c", text, toupper(*c));
    expect_sample(text);
}

static bool is_damage(struct fault fault)
{
    return fault.kind != FAULT_NONE && fault.kind != FAULT_NEWER;
}

static void damage_is_named_by_line(void **state)
{
    static const char *const cases[][3] = {
        {"7x6", "big", "line 2: expected 'rules 7x6'"},
        {"1 human", "1 bot easy", "line 7: expected a human among the players"},
        {"615", "616", "line 7: expected 'seed' and a number"},
        {"1212121", "12121212", "line 10: expected legal moves"},
        {"2 starter 2", "2 starter 1",
         "line 11: expected the next round's number and its rightful starter"},
        {"445366", "435366", "line 13: expected moves that continue the last round"},
        {"unfinished", "draw", "line 14: expected the result that the moves give"},
    };
    struct words words = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct fault fault =
            record_parse(span_of(changed(cases[i][0], cases[i][1])), &record);
        assert_true(is_damage(fault));
        assert_string_equal(words_fault(&words, &fault), cases[i][2]);
    }
    arena_clear(&words.arena);
    assert_int_equal(record_parse(span_of(changed("match 1", "match 2")), &record).kind,
                     FAULT_NEWER);
    assert_int_equal(record_parse(span_of(changed("7x6", "8x7")), &record).kind, FAULT_NEWER);
}

static void no_cut_record_passes_for_whole(void **state)
{
    const char *text = sample();
    for (size_t length = 0; length + 1 < strlen(text); length++)
        assert_true(is_damage(record_parse((struct span){text, length}, &record)));
}

static void the_longest_match_fits(void **state)
{
    struct match *match = &record.match;
    match_begin(match, &(struct match_setup){.kind = MATCH_CLASSIC});
    while (match_result(match) == RESULT_OPEN) {
        if (round_result(match_round(match)) != RESULT_OPEN)
            match_next_round(match);
        for (const char *c = "257771314744647214154617633623313656555222"; *c; c++)
            assert_int_equal(match_drop(match, *c - '1'), FIR_OK);
    }
    record.played = (struct timestamp){"2026-01-01T00:00:00Z"};
    struct text text = {0};
    record_format(&record, &text);
    assert_int_equal(record_parse(text_span(&text), &record).kind, FAULT_NONE);
    assert_true(text.length < RECORD_TEXT_SIZE);
    text_free(&text);
    assert_int_equal(match->round_count, MATCH_MAX_ROUNDS);
}

static void streaks_count_wins_in_a_row_and_help_counts_apart(void **state)
{
    struct stats stats = {0};
    /* We are Player 2. A capital had help. */
    for (const char *c = "wwwlwdwLWw-"; *c; c++) {
        static const enum result results[] = {RESULT_OPEN, RESULT_PLAYER_1, RESULT_PLAYER_2,
                                              RESULT_DRAW};
        static const char letters[] = "-lwd";
        stats_add(&stats,
                  &(struct summary){.setup.seats = {{SEAT_BOT, FIR_STRONG}, {SEAT_LOCAL, FIR_EASY}},
                                    .result = results[strchr(letters, tolower(*c)) - letters],
                                    .aided = isupper(*c)});
    }
    assert_memory_equal(&stats.unaided[FIR_STRONG], &((struct tally){6, 1, 1, 2, 3}),
                        sizeof(struct tally));
    assert_memory_equal(&stats.aided[FIR_STRONG], &((struct tally){1, 0, 1, 1, 1}),
                        sizeof(struct tally));
    assert_int_equal(tally_matches(&stats.unaided[FIR_EASY]), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_version_1_sample_opens_whole),
        SCRATCH_TEST(an_edited_record_reads_like_a_clean_one),
        SCRATCH_TEST(damage_is_named_by_line),
        SCRATCH_TEST(no_cut_record_passes_for_whole),
        cmocka_unit_test(the_longest_match_fits),
        cmocka_unit_test(streaks_count_wins_in_a_row_and_help_counts_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
