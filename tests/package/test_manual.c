/* The manual against the program: nothing is missing, and its examples are true. */
#include "base/span.h"
#include "cli/table.h"
#include "game/settings.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <string.h>

static const char *shell(const char *script)
{
    return process_output(WORDS("sh", "-ec", script), NULL);
}

static const char *shown(const char *pages)
{
    return shell(scratch_format("mandoc -Tascii -Owidth=1000 %s | sed 's/.\b//g'", pages));
}

static void expect_word(const char *text, const char *before, const char *word)
{
    const char *wanted = scratch_format("%s%s", before, word);
    for (const char *at = strstr(text, wanted); at; at = strstr(at + 1, wanted))
        if (strspn(at + strlen(wanted), "abcdefghijklmnopqrstuvwxyz-") == 0)
            return;
    fail_msg("the manual lacks '%s'", wanted);
}

static void every_command_option_and_setting_is_there(void **state)
{
    const char *all = shown("man/*.[567]"), *formats = shown("man/fourinarow-formats.5");
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if (commands[command].name)
            expect_word(all, "fourinarow ", commands[command].name);
    for (enum option option = 0; option < OPTION_COUNT; option++)
        expect_word(all, "--", options[option].name);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        expect_word(formats, "\n           ", setting_key(setting));
}

static void the_players_page_and_the_readme_lead_to_every_other(void **state)
{
    const char *front = shown("man/fourinarow.6"), *readme = shell("cat README");
    for (struct span rest = span_of(shell("cd man; ls *-*.[1-9] lib*.3")); rest.length > 0;) {
        const struct span file = span_take_line(&rest);
        const int stem = (int)file.length - 2;
        expect_word(front, "", scratch_format("%.*s(%c)", stem, file.start, file.start[stem + 1]));
        expect_word(readme, "", scratch_format("%.*s", (int)file.length, file.start));
    }
}

static void the_commands_print_what_their_examples_show(void **state)
{
    static const char prompt[] = "\n$ fourinarow ";
    const char *page = shell("cat man/fourinarow-commands.6");
    int count = 0;
    for (const char *at = strstr(page, prompt); at; at = strstr(at + 1, prompt), count++) {
        const char *words = at + strlen(prompt), *answer = strchr(words, '\n') + 1;
        assert_string_equal(
            shell(scratch_format("'%s' %.*s", process_program(), (int)(answer - words), words)),
            scratch_format("%.*s", (int)(strstr(answer, ".Ed\n") - answer), answer));
    }
    assert_true(count >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_command_option_and_setting_is_there),
        SCRATCH_TEST(the_players_page_and_the_readme_lead_to_every_other),
        SCRATCH_TEST(the_commands_print_what_their_examples_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
