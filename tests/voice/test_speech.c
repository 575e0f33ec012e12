/* Audio commands, and where speech is sent. */
#include <stdlib.h>
#include <string.h>

#include "os/argv.h"
#include "support/check.h"
#include "support/process.h"
#include "voice/speech.h"
#include "words/troubles.h"

static void expect_words(const char *command, const char *const expected[])
{
    struct argv words;
    assert_int_equal(argv_split(command, &words), ARGV_FINE);
    int count = 0;
    for (; expected[count]; count++)
        assert_string_equal(words.list[count], expected[count]);
    assert_int_equal(words.count, count);
    assert_null(words.list[count]);
}

static void quotes_group_words(void **state)
{
    expect_words(" aplay\t-q  ", WORDS("aplay", "-q"));
    expect_words("'my player' \"a b\"c d\\ e ''", WORDS("my player", "a bc", "d e", ""));
    expect_words("\"it's\" '\"' \"\\\"\\n\" '\\'", WORDS("it's", "\"", "\"\\n", "\\"));
    expect_words("  ", (const char *const[]){NULL});
}

static void nothing_is_expanded(void **state)
{
    expect_words("a; $HOME `b` * ~ >c", WORDS("a;", "$HOME", "`b`", "*", "~", ">c"));
}

static void expect_problem(const char *command, const char *expected)
{
    struct words words = {0};
    assert_string_equal(words_command_problem(&words, argv_command_problem(command)), expected);
    arena_clear(&words.arena);
}

static void bad_commands_are_explained(void **state)
{
    expect_problem("aplay -q", "");
    expect_problem("aplay 'x", "a quote is not closed");
    expect_problem("\"\" x", "it names no program");

    char command[ARGV_TEXT_SIZE + 1] = "";
    memset(command, 'x', ARGV_TEXT_SIZE - 1);
    expect_problem(command, "");
    command[ARGV_TEXT_SIZE - 1] = 'x';
    expect_problem(command, "it is too long");
    command[ARGV_TEXT_SIZE - 1] = '\0';
    for (int i = 1; i < ARGV_MAX; i++)
        command[2 * i - 1] = ' ';
    expect_problem(command, "");
    command[2 * ARGV_MAX - 1] = ' ';
    expect_problem(command, "it has too many words");
}

static void the_servers_speakers_need_asking_for(void **state)
{
    static const struct {
        const char *ssh, *pulse, *command;
        bool insist;
        enum speech_route route;
    } cases[] = {
        {"", "", "", false, SPEECH_SPEAKERS},
        {"set", "", "", false, SPEECH_NOWHERE},
        {"set", "", " ", false, SPEECH_NOWHERE},
        {"set", "", "", true, SPEECH_SPEAKERS},
        {"set", "set", "", false, SPEECH_SOUND_SERVER},
        {"", "set", "", false, SPEECH_SPEAKERS}, /* there is no paplay */
        {"set", "set", "", true, SPEECH_SOUND_SERVER},
        {"set", "", "aplay", false, SPEECH_COMMAND},
        {"set", "set", "aplay", false, SPEECH_COMMAND},
        {"", "", "aplay 'x", true, SPEECH_NOWHERE},
    };
    setenv("PATH", "/no/such/folder", 1);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        setenv("SSH_CONNECTION", cases[i].ssh, 1);
        setenv("PULSE_SERVER", cases[i].pulse, 1);
        struct speech *speech = speech_new(cases[i].command, cases[i].insist);
        assert_int_equal(speech_route(speech), cases[i].route);
        speech_free(speech);
    }
}

/* No helper lies beside this test program. */
static void a_missing_helper_is_named(void **state)
{
    struct speech *speech = speech_new("true", false);
    assert_int_equal(speech_trouble(speech), SPEECH_FINE);
    speech_say(speech, "Four in a row!");
    assert_int_equal(speech_trouble(speech), SPEECH_NO_HELPER);
    assert_false(speech_is_busy(speech));
    speech_free(speech);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quotes_group_words),
        cmocka_unit_test(nothing_is_expanded),
        cmocka_unit_test(bad_commands_are_explained),
        cmocka_unit_test(the_servers_speakers_need_asking_for),
        cmocka_unit_test(a_missing_helper_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
