/* What must hold for every row of the tables of commands and options. */
#include "cli/table.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <string.h>

static void help_shows_each_option_of_each_command(void **state)
{
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        const char *name = commands[command].name;
        struct process_result help =
            process_run(WORDS(process_program(), name ? name : "-h", "--help"), NULL);
        assert_int_equal(help.status, 0);
        for (enum option option = 0; option < OPTION_COUNT; option++) {
            if (!command_takes(command, option) || options[option].kind == KIND_ABOUT ||
                option == OPTION_RELAY)
                continue;
            if (!strstr(help.out, scratch_format("\n  --%s ", options[option].name)))
                fail_msg("no --%s in:\n%s", options[option].name, help.out);
        }
        for (struct span rest = span_of(help.out); rest.length > 0;)
            assert_in_range(span_take_line(&rest).length, 0, 80);
        process_result_free(&help);
    }
}

/* Spelled out, so that a change to what strangers may type is made twice. */
static void guests_may_give_only_these(void **state)
{
    const char *allowed = "";
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if (commands[command].is_for_guests)
            allowed = scratch_format("%s %s", allowed, commands[command].name);
    for (enum option option = 0; option < OPTION_COUNT; option++)
        if (options[option].is_for_guests)
            allowed = scratch_format("%s --%s", allowed, options[option].name);
    assert_string_equal(allowed, " host join watch --help --version --quick --classic --fair"
                                 " --no-pass-screen --board --connect"
                                 " --popout --clock --name --any --private --new"
                                 " --relay --no-voice --mute --line --no-line --one-tap --theme"
                                 " --graphics --no-mouse --no-animation --color --no-color --ascii"
                                 " --language");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(help_shows_each_option_of_each_command),
        SCRATCH_TEST(guests_may_give_only_these),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
