/* The settings file, as the game writes it and as people save it. */
#include "formats/settings_text.h"
#include "os/files.h"
#include "support/check.h"
#include "support/process.h"
#include "words/faults.h"

#include <stdlib.h>
#include <string.h>

static struct settings_report report;

static struct settings parse(const char *text)
{
    struct settings settings = settings_default();
    settings_parse(span_of(text), &settings, &report);
    return settings;
}

static bool came_later(enum setting setting)
{
    return setting == SETTING_FAIR || setting == SETTING_PASS_SCREEN || setting == SETTING_BRIEF ||
           setting == SETTING_BOARD || setting == SETTING_CONNECT || setting == SETTING_POPOUT ||
           setting == SETTING_GRAPHICS || setting == SETTING_SOUNDS || setting == SETTING_CLOCK;
}

static void the_version_1_sample_opens_whole(void **state)
{
    struct text file;
    assert_int_equal(files_read(&(struct path){"tests/samples/config-1"}, 4096, &file), 0);
    const struct settings settings = parse(file.bytes);
    free(file.bytes);
    assert_int_equal(report.fault_count, 0);
    for (int i = 0; i < SETTING_COUNT; i++)
        assert_int_equal(settings.choices[i] == settings_default().choices[i],
                         came_later((enum setting)i) || setting_is_text((enum setting)i));
    assert_int_equal(settings.choices[SETTING_BOT], FIR_HARD);
    assert_string_equal(settings_text(&settings, SETTING_AUDIO_COMMAND), "aplay -q -");
}

static void files_as_people_save_them_read_alike(void **state)
{
    static const char *const texts[] = {
        "\xef\xbb\xbf"
        "bot = hard\r\nvoice = off\r\none-tap = on\r\n",
        "BOT=Hard\rVoice=NO\rOne_Tap=True",
        "[game]\n\n  bot :\t\"hard\"  # mine\n; why not\nno-voice = 1\none tap = yes\xc2\xa0\n",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        const struct settings settings = parse(texts[i]);
        assert_int_equal(report.fault_count, 0);
        assert_int_equal(settings.choices[SETTING_BOT], FIR_HARD);
        assert_false(settings_on(&settings, SETTING_VOICE));
        assert_true(settings_on(&settings, SETTING_ONE_TAP));
    }
}

static void a_bad_line_is_named_and_the_rest_apply(void **state)
{
    const struct settings settings =
        parse("My settings\r\nvoice = \033[31m\r\nspeed = 9\r\nmute = on");
    assert_int_equal(report.fault_count, 3);
    static const char *const expected[] = {
        "line 1: skipped 'My settings', which is not key = value",
        "line 2: voice must be off or on, not '?[31m'", "line 3: there is no setting 'speed'"};
    struct words words = {0};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(words_fault(&words, &report.faults[i]), expected[i]);
    arena_clear(&words.arena);
    assert_true(settings_on(&settings, SETTING_MUTE));
}

static void the_board_is_read_and_a_bad_one_is_named(void **state)
{
    struct settings settings = parse("Board = 10X4\nconnect = 6\npopout = yes");
    assert_int_equal(report.fault_count, 0);
    assert_true(rules_equal(settings_rules(&settings), (fir_rules){10, 4, 6, true}));
    settings = parse("board = 11x4\nconnect = 7");
    assert_true(rules_are_standard(settings_rules(&settings)));
    struct words words = {0};
    expect_in_order(words_fault(&words, &report.faults[0]),
                    WORDS("line 1: board must be", "4x4", "10x10", "not '11x4'"));
    expect_in_order(words_fault(&words, &report.faults[1]),
                    WORDS("line 2: connect must be", "3", "6", "not '7'"));
    arena_clear(&words.arena);
}

static void a_command_keeps_its_own_quotes(void **state)
{
    struct settings settings = parse("audio-command = \"my play\" \"#1\"");
    assert_string_equal(settings_text(&settings, SETTING_AUDIO_COMMAND), "\"my play\" \"#1\"");
    settings = parse("audio-command = \"aplay -q\"");
    assert_string_equal(settings_text(&settings, SETTING_AUDIO_COMMAND), "aplay -q");
}

static void a_change_leaves_other_lines_alone(void **state)
{
    struct text text = {0};
    settings_rewrite(span_of("# mine\nQuick = on\nodd line\nclassic = off"), SETTING_CLASSIC, "on",
                     &text);
    assert_string_equal(text.bytes, "# mine\nclassic = on\nodd line\nversion = 1\n");
    text_free(&text);
}

static void a_newer_version_is_noticed(void **state)
{
    const struct settings settings = parse("version = 2\nmute = on");
    assert_true(report.is_newer);
    assert_true(settings_on(&settings, SETTING_MUTE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_1_sample_opens_whole),
        cmocka_unit_test(files_as_people_save_them_read_alike),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_apply),
        cmocka_unit_test(the_board_is_read_and_a_bad_one_is_named),
        cmocka_unit_test(a_command_keeps_its_own_quotes),
        cmocka_unit_test(a_change_leaves_other_lines_alone),
        cmocka_unit_test(a_newer_version_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
