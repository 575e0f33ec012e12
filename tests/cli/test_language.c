/* Which language is spoken, and what stays English. Only C.UTF-8 need be installed. */
#include <string.h>

#include "support/people.h"

#define WITH(variables, ...)                                                                       \
    WORDS("sh", "-c", scratch_format("exec env %s \"$@\"", variables), "sh", process_program(),    \
          __VA_ARGS__)
#define WAIT_FOR(pty, text) PTY_WAIT(pty, strstr(pty_screen(pty), text))
#define SETTINGS "config/fourinarow/config"

static const char ENGLISH_HELP[] = "Usage:", SPANISH_HELP[] = "Uso:";

/* All that it prints on a terminal. */
static const char *watched(const char *const argv[])
{
    struct pty *pty = pty_start(argv, (struct pty_options){0});
    (void)pty_wait_for_exit(pty);
    return scratch_format("%.*s", (int)pty_byte_count(pty), pty_output(pty));
}

static bool is_ascii(const char *text)
{
    while (*text > 0 && *text <= '~')
        text++;
    return *text == '\0';
}

static void the_environment_chooses_on_a_terminal(void **state)
{
    assert_holds(watched(WITH("LANG=es_MX.UTF-8", "--help")), SPANISH_HELP);
    assert_holds(watched(WITH("LANGUAGE=xx:es:de", "--help")), SPANISH_HELP);
    assert_holds(watched(WITH("LANG=de_DE.UTF-8 LC_MESSAGES=es_ES", "--help")), SPANISH_HELP);
    assert_holds(watched(WITH("LANGUAGE=en_GB:es", "--help")), ENGLISH_HELP);
    assert_holds(watched(WITH("LANGUAGE=es LC_ALL=C", "--help")), ENGLISH_HELP);
    assert_holds(watched(WITH("LANGUAGE=../locale/es", "--help")), ENGLISH_HELP);
    assert_holds(watched(WITH("LANGUAGE=es", "--help", "--language", "en")), ENGLISH_HELP);
}

static void a_pipe_gets_english_unless_it_asks(void **state)
{
    scratch_write(SETTINGS, "language = es # mine\n");
    assert_holds(watched(GAME("--help")), SPANISH_HELP);
    assert_holds(process_output(WITH("LANGUAGE=es", "--help"), NULL), ENGLISH_HELP);
    assert_holds(process_output(WITH("LANGUAGE=es", "--line"), "new\n"), "Your turn.");
    assert_holds(process_output(GAME("--line", "--language=es"), "new\n"), "Te toca.");
}

static void an_unknown_language_is_named(void **state)
{
    expect_in_order(people_output(GAME("--language", "xx"), 2), WORDS("auto, en", "es", "'xx'"));
    scratch_write(SETTINGS, "language = xx\n");
    assert_holds(watched(WORDS("sh", "-c", "\"$0\" --line </dev/null", process_program())),
                 "No language 'xx'");
}

static void data_never_changes(void **state)
{
    const char *const *const lines[] = {
        WORDS("show", "4453", "--zero-based"),
        WORDS("review", "--json", "1212121"),
        WORDS("engine", "--bot", "easy"),
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        const char *const *line = lines[i];
        assert_string_equal(
            process_output(GAME(line[0], line[1], line[2], "--language=es"), "nonsense\n"),
            process_output(GAME(line[0], line[1], line[2]), "nonsense\n"));
    }
}

static void line_mode_changes_language_at_once(void **state)
{
    expect_in_order(process_output(GAME("--line"), "new\nset language ES\nturn\nset language xx\n"
                                                   "set language en\nturn\nset language es\n"),
                    WORDS("Your turn.", "Te toca.", "auto, en", "Your turn."));
    assert_holds(scratch_read(SETTINGS, NULL), "language = es\n");
}

static void a_guest_of_a_kiosk_chooses(void **state)
{
    scratch_write(SETTINGS, "language = es\n");
    assert_holds(watched(WITH("SSH_ORIGINAL_COMMAND='join --help'", "--kiosk")), ENGLISH_HELP);
    assert_holds(watched(WITH("SSH_ORIGINAL_COMMAND='join --help --language es'", "--kiosk")),
                 SPANISH_HELP);
    struct pty *pty = game_start(WITH("LANG=es_ES.UTF-8", "--kiosk"));
    pty_wait_for(pty, "Opciones");
    game_quit(pty);
}

static void the_options_offer_each_language_by_its_own_name(void **state)
{
    struct pty *pty = game_start(GAME("--no-voice", "--language=es"));
    game_tap(pty, "Opciones");
    pty_wait_for(pty, "Narrar");
    pty_send(pty, "\033OA");
    WAIT_FOR(pty, "Español");
    pty_send(pty, "\033OD");
    WAIT_FOR(pty, "Deutsch");
    assert_holds(scratch_read(SETTINGS, NULL), "language = de\n");
    pty_wait_for(pty, "Optionen");
    pty_send(pty, "\033OD");
    pty_wait_for(pty, "Narrate");
    game_quit(pty);
}

static void without_utf8_all_is_ascii(void **state)
{
    const char *spanish = process_output(WITH("LC_ALL=C", "--line", "--language=es"), "");
    assert_holds(spanish, "Adios.");
    assert_true(is_ascii(spanish));
    expect_in_order(process_output(GAME("--line", "--language=ja", "--ascii"), "new\n"),
                    WORDS("Language ja needs UTF-8", "Your turn."));
    expect_in_order(process_output(GAME("--line", "--language=es"), "set ascii on\n"),
                    WORDS("órdenes", "Adios."));
}

static void two_friends_use_two_languages(void **state)
{
    struct pty *host = IN_LINES("Ann", "host", "--quick");
    struct pty *guest = IN_LINES("Bea", "join", people_code(host), "--language=es");
    pty_wait_for(host, "Your turn.");
    people_say(host, "4", guest, "Ann: columna 4");
    people_say(guest, "3", host, "Bea: column 3");
}

/* The same sound, so the same sentence. */
static void the_voice_says_the_english(void **state)
{
    const char *sounds[2];
    size_t sizes[2];
    for (int i = 0; i < 2; i++) {
        const char *code = i == 0 ? "en" : "es";
        (void)process_output(GAME("--line", "--voice", "--pass", "--quick", "--moves", "121212",
                                  "--language", code, "--audio-command", audio_recorder(code)),
                             "1\n");
        sizes[i] = audio_wait_for_speech(code);
        sounds[i] = scratch_read(code, NULL);
    }
    assert_int_equal(sizes[0], sizes[1]);
    assert_true(memcmp(sounds[0], sounds[1], sizes[0]) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_environment_chooses_on_a_terminal),
        SCRATCH_TEST(a_pipe_gets_english_unless_it_asks),
        SCRATCH_TEST(an_unknown_language_is_named),
        SCRATCH_TEST(data_never_changes),
        SCRATCH_TEST(line_mode_changes_language_at_once),
        SCRATCH_TEST(a_guest_of_a_kiosk_chooses),
        SCRATCH_TEST(the_options_offer_each_language_by_its_own_name),
        SCRATCH_TEST(without_utf8_all_is_ascii),
        SCRATCH_TEST(two_friends_use_two_languages),
        SCRATCH_TEST(the_voice_says_the_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
