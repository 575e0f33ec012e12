/* Match records, and the statistics that they add up to. */
#include "game/stats.h"
#include "os/files.h"
#include "session/session.h"
#include "store/store.h"
#include "support/check.h"
#include "support/scratch.h"
#include "words/faults.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static struct record record;

static const char *sample(int version)
{
    struct text file;
    const struct path path = path_join(&(struct path){"tests/samples"}, "match-%d.txt", version);
    assert_int_equal(files_read(&path, 4096, &file), 0);
    scratch_defer(free, file.bytes);
    return file.bytes;
}

static const char *changed(int version, const char *from, const char *to)
{
    const char *text = sample(version);
    const char *at = strstr(text, from);
    assert_non_null(at);
    return scratch_format("%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
}

static void expect_written_as(const char *text, const char *expected)
{
    struct text written = {0};
    assert_int_equal(record_parse(span_of(text), &record).kind, FAULT_NONE);
    record_format(&record, &written);
    assert_string_equal(written.bytes, expected);
    text_free(&written);
}

static void the_version_1_sample_opens_whole(void **state)
{
    expect_written_as(sample(1), sample(1));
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
    assert_int_equal(round_count(match_round(&record.match)), 6);
    assert_true(effects.must_save && !effects.is_new_match);
}

static void the_version_2_sample_opens_whole(void **state)
{
    expect_written_as(sample(2), sample(2));
    assert_true(rules_equal(record.match.setup.rules, (fir_rules){10, 4, 6, true}));
    assert_int_equal(game_ending(&record.match.rounds[0].game), ENDING_DRAW_TAKEN);
    assert_int_equal(game_last_move(&match_round(&record.match)->game), FIR_POP + 9);
    assert_int_equal(game_last_move(&record.furthest), FIR_POP + 3);
    assert_int_equal(summary_of(&record.match, record.played).discs, 3);
}

static void a_match_is_written_in_the_oldest_version_that_holds_it(void **state)
{
    expect_written_as(changed(1, "match 1", "match 2"), sample(1));
    static const char *const headings[] = {[PRESET_STANDARD] = "match 1\nrules 7x6\n",
                                           [PRESET_SMALL] = "match 2\nrules 6x5\n",
                                           [PRESET_LARGE] = "match 2\nrules 8x7\n",
                                           [PRESET_FIVE] = "match 2\nrules 9x6 connect 5\n",
                                           [PRESET_POPOUT] = "match 2\nrules 7x6 popout\n"};
    for (int i = 0; i < COUNT_OF(headings); i++) {
        struct text text = {0};
        record = (struct record){0};
        match_begin(&record.match, &(struct match_setup){.rules = preset_rules((enum preset)i)});
        record_format(&record, &text);
        assert_holds(text.bytes, headings[i]);
        text_free(&text);
    }
}

static void an_edited_record_reads_like_a_clean_one(void **state)
{
    for (int version = 1; version <= RECORD_VERSION; version++) {
        const char *text = "\xef\xbb\xbfMy best game\r\n# kept\r\n";
        for (const char *c = sample(version); *c; c++)
            text = *c == '\n' ? scratch_format("%s \r\n\r\n", text)
                              : scratch_format("%s%c", text, toupper(*c));
        expect_written_as(text, sample(version));
    }
}

static bool is_damage(struct fault fault)
{
    return fault.kind != FAULT_NONE && fault.kind != FAULT_NEWER;
}

static void expect_damage(int version, const char *const change[3])
{
    struct words words = {0};
    const struct fault fault =
        record_parse(span_of(changed(version, change[0], change[1])), &record);
    assert_true(is_damage(fault));
    assert_string_equal(words_fault(&words, &fault), change[2]);
    arena_clear(&words.arena);
}

static void damage_is_named_by_line(void **state)
{
    static const char *const cases[][3] = {
        {"7x6", "big", "line 2: expected 'rules 7x6'"},
        {"7x6", "7x6 popout", "line 2: expected 'rules 7x6'"},
        {"4453\n", "4453p4\n", "line 12: expected legal moves"},
        {"1 human", "1 bot easy", "line 7: expected a human among the players"},
        {"615", "616", "line 7: expected 'seed' and a number"},
        {"1212121", "12121212", "line 10: expected legal moves"},
        {"2 starter 2", "2 starter 1",
         "line 11: expected the next round's number and its rightful starter"},
        {"445366", "435366", "line 13: expected moves that continue the last round"},
        {"unfinished", "draw", "line 14: expected the result that the moves give"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_damage(1, cases[i]);
    static const char *const on_other_boards[][3] = {
        {"connect 6 popout", "popout connect 6",
         "line 2: expected 'rules' and a size, then maybe 'connect' and a length, then maybe "
         "'popout'"},
        {"10x4", "5x4", "line 2: expected a line of 3 to 6 that fits the board"},
        {"connect 6", "connect 4294967302",
         "line 2: expected a line of 3 to 6 that fits the board"},
        {"hard", "perfect", "line 6: expected a bot that plays this board"},
        {" popout", "", "line 9: expected legal moves"},
        {"0405p0\n", "0405p4\n", "line 10: expected legal moves"},
        {"0405p0\n", "0405=\n", "line 10: expected legal moves"},
        {"0405p0p4", "04050p4", "line 11: expected moves that continue the last round"},
    };
    for (int i = 0; i < COUNT_OF(on_other_boards); i++)
        expect_damage(2, on_other_boards[i]);
    assert_int_equal(record_parse(span_of(changed(1, "match 1", "match 3")), &record).kind,
                     FAULT_NEWER);
    assert_int_equal(record_parse(span_of(changed(1, "7x6", "8x7")), &record).kind, FAULT_NEWER);
    assert_int_equal(record_parse(span_of(changed(2, "10x4", "12x4")), &record).kind, FAULT_NEWER);
}

static void no_cut_record_passes_for_whole(void **state)
{
    for (int version = 1; version <= RECORD_VERSION; version++) {
        const char *text = sample(version);
        for (size_t length = 0; length + 1 < strlen(text); length++)
            assert_true(is_damage(record_parse((struct span){text, length}, &record)));
    }
}

static void the_longest_match_fits(void **state)
{
    struct match *match = &record.match;
    match_begin(match, &(struct match_setup){.kind = MATCH_CLASSIC});
    while (match_result(match) == RESULT_OPEN) {
        if (round_result(match_round(match)) != RESULT_OPEN)
            match_next_round(match);
        for (const char *c = "257771314744647214154617633623313656555222"; *c; c++)
            assert_int_equal(match_play(match, *c - '1'), FIR_OK);
    }
    record.played = (struct timestamp){"2026-01-01T00:00:00Z"};
    struct text text = {0};
    record_format(&record, &text);
    assert_int_equal(record_parse(text_span(&text), &record).kind, FAULT_NONE);
    assert_true(text.length < RECORD_TEXT_SIZE);
    text_free(&text);
    assert_int_equal(match->round_count, MATCH_MAX_ROUNDS);
}

static void a_match_on_any_board_reads_as_it_was_written(void **state)
{
    fir_rng rng = {11};
    for (int i = 0; i < MOST_BOARDS; i++) {
        const fir_rules rules = {
            FIR_LEAST_SIDE + i % SIDE_COUNT, FIR_LEAST_SIDE + i / SIDE_COUNT % SIDE_COUNT,
            FIR_LEAST_LINE + i / (SIDE_COUNT * SIDE_COUNT) / 2, i / (SIDE_COUNT * SIDE_COUNT) % 2};
        if (rules_check(rules) != FIR_OK)
            continue;
        struct record written = {.played = {"2026-01-01T00:00:00Z"}};
        match_begin(&written.match, &(struct match_setup){.rules = rules});
        /* Short games too, which the parser could take for another notation. */
        for (int tries = (int)fir_rng_below(&rng, i % 3 == 0 ? 12 : 400); tries > 0; tries--)
            (void)match_play(&written.match, (int)fir_rng_below(&rng, FIR_MOVE_LIMIT));
        struct text text = {0};
        record_format(&written, &text);
        if (record_parse(text_span(&text), &record).kind != FAULT_NONE)
            fail_msg("refused:\n%s", text.bytes);
        text_free(&text);
        assert_true(rules_equal(record.match.setup.rules, rules));
        assert_true(match_equals(&record.match, &written.match));
    }
}

static void statistics_keep_boards_apart(void **state)
{
    const fir_rules own = {4, 4, 3, false}, large = preset_rules(PRESET_LARGE),
                    popout = preset_rules(PRESET_POPOUT);
    struct history_entry entries[] = {
        {.summary = {.setup.rules = own, .result = RESULT_DRAW}},
        {.summary = {.setup.rules = popout, .result = RESULT_PLAYER_1}},
        {.summary = {.setup.rules = STANDARD_RULES, .result = RESULT_PLAYER_2}},
        {.summary = {.setup.rules = large, .result = RESULT_OPEN}},
        {.summary = {.setup.rules = popout, .result = RESULT_PLAYER_1}}};
    const struct history history = {entries, COUNT_OF(entries)};
    const struct boards boards = history_boards(&history);
    const fir_rules expected[] = {STANDARD_RULES, popout, own};
    const struct tally tallies[] = {{0, 0, 1, 0, 0}, {2, 0, 0, 2, 2}, {0, 1, 0, 0, 0}};
    assert_int_equal(boards.count, COUNT_OF(expected));
    for (int i = 0; i < boards.count; i++) {
        const struct stats stats = history_stats(&history, boards.list[i]);
        assert_true(rules_equal(boards.list[i], expected[i]));
        assert_memory_equal(&stats.pass_and_play, &tallies[i], sizeof(struct tally));
    }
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
        SCRATCH_TEST(the_version_2_sample_opens_whole),
        SCRATCH_TEST(a_match_is_written_in_the_oldest_version_that_holds_it),
        SCRATCH_TEST(an_edited_record_reads_like_a_clean_one),
        SCRATCH_TEST(damage_is_named_by_line),
        SCRATCH_TEST(no_cut_record_passes_for_whole),
        cmocka_unit_test(the_longest_match_fits),
        cmocka_unit_test(a_match_on_any_board_reads_as_it_was_written),
        cmocka_unit_test(statistics_keep_boards_apart),
        cmocka_unit_test(streaks_count_wins_in_a_row_and_help_counts_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
