/* The lines of the protocol, game codes, names, and the files of a seat. */
#include "base/unicode.h"
#include "formats/protocol.h"
#include "formats/record.h"
#include "net/lobby.h"
#include "store/profile.h"
#include "support/check.h"
#include "support/scratch.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define KEY "NFWRMNZ99QD2"
#define PRIVATE_CODE "K7QM-BCDFGHJKMNPQ"

static enum protocol spoken;

static struct message parse(const char *line)
{
    return protocol_parse(span_of(line), spoken);
}

static void expect_written_as(const char *line, const char *written)
{
    const struct message message = parse(line);
    if (message.kind == MESSAGE_NONSENSE || message.kind == MESSAGE_OTHER_VERSION)
        fail_msg("not understood: '%s'", line);
    struct text text = {0};
    protocol_format(&message, &text);
    assert_string_equal(text.bytes, written);
    text_free(&text);
}

static const char *take_line(struct span *rest)
{
    const struct span line = span_take_line(rest);
    return scratch_format("%.*s", (int)line.length, line.start);
}

static const char *sample(const char *name)
{
    struct text file;
    const struct path path = path_join(&(struct path){"tests/samples"}, name);
    assert_int_equal(files_read(&path, 4096, &file), 0);
    scratch_defer(free, file.bytes);
    return file.bytes;
}

static void expect_transcript(const char *name)
{
    struct span rest = span_of(sample(name));
    assert_true(rest.length > 0);
    while (rest.length > 0) {
        const char *line = span_after(span_of(take_line(&rest)), 2).start;
        expect_written_as(line, line);
    }
}

static void every_message_is_written_as_it_was_read(void **state)
{
    expect_transcript("protocol-1.txt");
    struct span rest =
        span_of("hello 1 watch " KEY " Ann Lee\nhello 1 host " KEY " a\nrefused missing\n"
                "refused taken\nrefused crowded\nrefused version\nrefused nonsense\nbegin\n"
                "begin 2\nhere 1\naway 2\nready 1 43\nrelay 1\ndial 1 watch K7QM ann\n"
                "dial 1 join " PRIVATE_CODE "." KEY " ann\nrejoin " KEY);
    while (rest.length > 0) {
        const char *line = take_line(&rest);
        expect_written_as(line, line);
    }
    expect_written_as("  DROP\t2  07 42 ", "drop 2 7 42");
}

static void the_lines_count_from_one(void **state)
{
    const struct message drop = parse("drop 2 7 42"), begin = parse("begin 2");
    assert_true(action_equals(&drop.action, &(struct action){ACTION_MOVE, PLAYER_2, 6, 41}));
    assert_true(!begin.is_present[PLAYER_1] && begin.is_present[PLAYER_2]);
}

static void a_host_may_not_speak_for_a_relay(void **state)
{
    assert_true(protocol_host_may_send(parse("drop 1 4 1").kind));
    assert_true(protocol_host_may_send(parse("welcome 2").kind));
    assert_false(protocol_host_may_send(parse("relay 1").kind));
    assert_false(protocol_host_may_send(parse("dial 1 watch K7QM ann").kind));
    assert_false(protocol_host_may_send(parse("rejoin " KEY).kind));
}

static void expect_nonsense(const char *lines)
{
    for (struct span rest = span_of(lines); rest.length > 0;) {
        const struct span line = span_take_line(&rest);
        if (protocol_parse(line, spoken).kind != MESSAGE_NONSENSE)
            fail_msg("understood: '%.*s'", (int)line.length, line.start);
    }
}

static void anything_else_is_nonsense(void **state)
{
    expect_nonsense("pop 1 4 1\ndraw 1 43\npart round\naim 1 8");
    expect_nonsense(
        "\ndrop\ndrop 1 4\ndrop 0 4 1\ndrop 3 4 1\ndrop 1 0 1\ndrop 1 8 1\ndrop 1 4 0\n"
        "drop 1 4 44\ndrop 1 4 1 1\ndrop 1 -4 1\ndrop 1 4294967297 1\n"
        "drop 1 18446744073709551617 1\nsay 1 7\naim 1\nallow 2\nresign 1 1\nbegin 3\nwelcome\n"
        "welcome 1 x\nrefused\nrefused why\nhello one join " KEY " a\nhello 1 sit " KEY " a\n"
        "hello 1 join SHORT a\ndial 1 host K7QM a\ndial 1 join ../x a\nrejoin\nGET / HTTP/1.1");
    assert_int_equal(protocol_parse((struct span){"record a\0b", 10}, spoken).kind,
                     MESSAGE_NONSENSE);
    assert_int_equal(parse("hello 2 in a later form").kind, MESSAGE_OTHER_VERSION);
    assert_int_equal(parse("welcome 0").kind, MESSAGE_OTHER_VERSION);
    assert_int_equal(parse(scratch_format("record %0120d", 0)).kind, MESSAGE_RECORD);
    assert_int_equal(parse(scratch_format("record %0121d", 0)).kind, MESSAGE_NONSENSE);
}

static void speak_version_1(void *unused)
{
    spoken = PROTOCOL_1;
}

static void version_2_holds_every_board(void **state)
{
    spoken = PROTOCOL_2;
    scratch_defer(speak_version_1, NULL);
    expect_transcript("protocol-2.txt");
    expect_written_as("relay 2", "relay 2");
    expect_written_as("dial 2 watch K7QM ann", "dial 2 watch K7QM ann");
    expect_written_as("ready 1 201", "ready 1 201");
    const struct message pop = parse("pop 2 10 200"), draw = parse("draw 1 43");
    assert_true(
        action_equals(&pop.action, &(struct action){ACTION_MOVE, PLAYER_2, FIR_POP + 9, 199}));
    assert_true(
        action_equals(&draw.action, &(struct action){ACTION_MOVE, PLAYER_1, FIR_TAKE_DRAW, 42}));
    expect_nonsense("drop 1 11 1\npop 1 11 1\npop 1 0 1\npop 1 4\ndraw 1\ndraw 1 4 1\naim 1 11\n"
                    "ready 1 202\nsay 1 7");
    assert_int_equal(parse("hello 1 join " KEY " a").kind, MESSAGE_OTHER_VERSION);
    assert_int_equal(parse("hello 3").protocol, PROTOCOL_UNKNOWN);
    assert_int_equal(protocol_for(&(struct match_setup){.rules = STANDARD_RULES}), PROTOCOL_1);
    assert_int_equal(protocol_for(&(struct match_setup){.rules = preset_rules(PRESET_POPOUT)}),
                     PROTOCOL_2);
}

static void a_code_is_read_as_people_type_it(void **state)
{
    const char *const good[][2] = {{"k7qm", "K7QM"},
                                   {" fourinarow join K7QM\r\n", "K7QM"},
                                   {"k7qm-bcdfghjkmnpq", PRIVATE_CODE},
                                   {"K7QM.nfwrmnz99qd2", "K7QM." KEY},
                                   {PRIVATE_CODE "." KEY, PRIVATE_CODE "." KEY}};
    const char *const bad[] = {"",
                               "K7Q",
                               "K7QMM",
                               "K7QA",
                               "K0QM",
                               "../.",
                               "K7QM-BCD",
                               "K7QM.BCD",
                               "K7QM-BCDFGHJKMNPQB",
                               "K7QM-BCDFGHJKMNP/"};
    struct ticket ticket;
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(ticket_parse(span_of(good[i][0]), &ticket));
        assert_string_equal(ticket_text(&ticket).text, good[i][1]);
    }
    for (int i = 0; i < COUNT_OF(bad); i++)
        if (ticket_parse(span_of(bad[i]), &ticket))
            fail_msg("taken for a code: '%s'", bad[i]);
    assert_false(ticket_parse((struct span){"K7Q\0", 4}, &ticket));
}

static void keys_are_fresh_and_an_empty_one_opens_nothing(void **state)
{
    const struct key first = profile_fresh_key(), second = profile_fresh_key(), none = {""};
    struct key read;
    assert_true(key_parse(span_of(first.text), &read) && key_equals(&read, &first));
    assert_false(key_equals(&first, &second) || key_equals(&none, &none));
    read.text[KEY_LENGTH - 1] ^= 1;
    assert_false(key_equals(&read, &first));
}

static void a_name_keeps_only_what_is_safe_to_show(void **state)
{
    const char *const cases[][2] = {
        {"  Ann Lee ", "Ann Lee"},
        {"Zoë Ωμέγα Юля", "Zoë Ωμέγα Юля"},
        {"a\033[2J\a\x7f\tb\nc", "a?[2J???b?c"},
        {"a\xc2\x9bm\x9bm", "a?m?m"},                 /* C1, encoded and bare */
        {"a\xe2\x80\xaez\xe2\x80\xac\xd8\x9c", "az"}, /* bidi */
        {"a\u200b\u2066\u2028\ufeff\u3164z", "a????z"},
        {"小林 민수 سارة", "小林 민수 سارة"},
        {"Nguye\u0302\u0303n लक्ष्मी", "Nguye\u0302\u0303n लक्ष्मी"},
        {"علی\u200cرضا", "علی\u200cرضا"},
        {"\u0301 a \u0301❤\ufe0f👩\u200d🔬", "a ❤👩🔬"}, /* marks on no letter */
        {"a\u0300\u0301\u0302\u0303\u0304b", "a\u0300\u0301\u0302\u0303b"},
        {"a一二三四五六七八", "a一二三四五六七"},
        {"\xc0\x9b-\xc3-\xed\xa0\x80-\xff-\xc3\xa9\xa9", "?-?-?-?-?"}, /* not UTF-8 */
        {"abcdefghijklmnopq", "abcdefghijklmnop"},
        {"abcdefghijklmno q", "abcdefghijklmno"},
        {"яяяяяяяяяяяяяяяяя", "яяяяяяяяяяяяяяяя"},
        {"YOU", "YOU?"},
        {"yo\u200du", "yo\u200du?"},
        {"\u200eyou\u00a0", "you?"},
        {"\u3000", ""},
        {"\u2003Ann\u3000Lee\u200f", "Ann Lee"},
        {"", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(name_from(span_of(cases[i][0])).text, cases[i][1]);
        assert_string_equal(name_from(span_of(cases[i][1])).text, cases[i][1]);
    }
    assert_string_equal(name_from((struct span){"a\0b", 3}).text, "a?b");
    assert_string_equal(parse("hello 1 join " KEY " \033]2;x\a").name.text, "?]2;x?");
    assert_int_equal(span_within(span_of("Юлия"), 2).length, strlen("Юл"));
    assert_string_equal(name_of_second(name_from(span_of("яяяяяяяяяяяяяяяя"))).text,
                        "яяяяяяяяяяяяя II");
    struct text plain = {0};
    text_add_ascii(&plain, "Zoë wins");
    assert_string_equal(plain.bytes, "Zo? wins");
    text_free(&plain);
}

static void any_name_fits_its_columns_and_the_longest_line(void **state)
{
    static const uint32_t blocks[] = {0,      0x300,  0x600,  0x900,   0xe00,   0x1100,
                                      0x2000, 0x4e00, 0xfe00, 0x11000, 0x1f600, 0xe0100};
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    struct message dial = {.kind = MESSAGE_DIAL, .role = ROLE_WATCHER};
    assert_true(ticket_parse(span_of("K7QM-" KEY "." KEY), &dial.ticket));
    fir_rng rng = {1};
    size_t longest = 0;
    for (int i = 0; i < 3000; i++) {
        struct text typed = {0}, line = {0};
        for (int k = 0; k < 60; k++)
            text_add_character(
                &typed,
                blocks[fir_rng_next(&rng) % 4 == 0 ? i % COUNT_OF(blocks)
                                                   : i / COUNT_OF(blocks) % COUNT_OF(blocks)] +
                    fir_rng_next(&rng) % 128);
        const struct name name = name_from(text_span(&typed));
        dial.name = i % 5 == 0 ? name_of_second(name) : name;
        wchar_t letters[NAME_BYTES];
        const size_t count = mbstowcs(letters, dial.name.text, COUNT_OF(letters));
        assert_in_range(wcswidth(letters, count), 0, NAME_COLUMNS);
        protocol_format(&dial, &line);
        assert_true(line.length < PROTOCOL_LINE_LIMIT);
        if (name.text[0] != '\0')
            assert_string_equal(parse(line.bytes).name.text, dial.name.text);
        longest = strlen(name.text) > longest ? strlen(name.text) : longest;
        text_free(&typed);
        text_free(&line);
    }
    assert_int_equal(longest, NAME_BYTES);
}

static void the_version_1_record_of_a_meeting_opens_whole(void **state)
{
    struct record record;
    struct text written = {0};
    const char *text = sample("match-remote-1.txt");
    assert_int_equal(record_parse(span_of(text), &record).kind, FAULT_NONE);
    assert_int_equal(match_result(&record.match), RESULT_PLAYER_2);
    assert_true(match_is_local(&record.match, PLAYER_2) && record.match.is_resigned);
    record_format(&record, &written);
    assert_string_equal(written.bytes, text);
    text_free(&written);
}

static void the_version_1_files_of_a_seat_open_whole(void **state)
{
    struct code code;
    struct key key;
    struct game_folder folder;
    assert_true(code_parse(span_of(PRIVATE_CODE), &code));
    scratch_write("state/fourinarow/seats/" PRIVATE_CODE, sample("seat-1"));
    assert_true(profile_find_key(&code, &key));
    assert_string_equal(key.text, KEY);

    scratch_write("lobby/fourinarow-K7QM/seats", sample("seats-1"));
    assert_true(game_folder_open(&folder, &code));
    assert_true(key_equals(&folder.seats.keys[PLAYER_2], &key) && folder.seats.guest == 1001);
    scratch_write("lobby/fourinarow-K7QM/seats", "");
    assert_int_equal(game_folder_write_seats(&folder), 0);
    game_folder_close(&folder);
    assert_string_equal(scratch_read("lobby/fourinarow-K7QM/seats", NULL), sample("seats-1"));
    assert_false(game_folder_open(&folder, &(struct code){.place = "K7QM"}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_message_is_written_as_it_was_read),
        SCRATCH_TEST(the_lines_count_from_one),
        SCRATCH_TEST(a_host_may_not_speak_for_a_relay),
        SCRATCH_TEST(anything_else_is_nonsense),
        SCRATCH_TEST(version_2_holds_every_board),
        SCRATCH_TEST(a_code_is_read_as_people_type_it),
        SCRATCH_TEST(keys_are_fresh_and_an_empty_one_opens_nothing),
        SCRATCH_TEST(a_name_keeps_only_what_is_safe_to_show),
        SCRATCH_TEST(any_name_fits_its_columns_and_the_longest_line),
        SCRATCH_TEST(the_version_1_record_of_a_meeting_opens_whole),
        SCRATCH_TEST(the_version_1_files_of_a_seat_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
