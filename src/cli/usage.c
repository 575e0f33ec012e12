/* What `--help` prints, laid out from the table. */
#include "cli/commands.h"
#include "words/cli_help.h"
#include "words/settings.h"

#include <stdio.h>

static const char *const headings[SECTION_COUNT] = {
    [SECTION_MATCH] = SAY_SECTION_MATCH,     [SECTION_FRIENDS] = SAY_SECTION_FRIENDS,
    [SECTION_PUZZLES] = SAY_SECTION_PUZZLES, [SECTION_COURSE] = SAY_SECTION_COURSE,
    [SECTION_SERVER] = SAY_SECTION_SERVER,   [SECTION_SOUND] = SAY_SECTION_SOUND,
    [SECTION_SCREEN] = SAY_SECTION_SCREEN,
};

static void print_option(struct words *words, const struct option_row *row)
{
    const char *spelled =
        arena_format(&words->arena, "--%s %s", row->name, row->value_name ? row->value_name : "");
    printf("  %-20s %s\n", spelled,
           row->help ? say_plain(words, row->help)
                     : words_setting_choices(words, row->choice.setting));
}

static void print_commands(struct words *words, bool have_screens)
{
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        const struct command_row *row = &commands[command];
        if (row->name && command_has_screen(command) == have_screens)
            printf(have_screens ? "       fourinarow %-18s %s\n" : "  %-29s %s\n",
                   arena_format(&words->arena, "%s %s", row->name, row->synopsis),
                   say_plain(words, row->summary));
    }
}

static void print_game_page(struct words *words)
{
    puts(say(words, SAY_USAGE));
    print_commands(words, true);
    puts(say(words, SAY_USAGE_OTHERS));
    for (enum section section = 0; section < SECTION_COUNT; section++) {
        if (section == SECTION_NONE)
            continue;
        printf("\n%s\n", say_plain(words, headings[section]));
        for (enum option option = 0; option < OPTION_COUNT; option++)
            if (options[option].section == section)
                print_option(words, &options[option]);
    }
    printf("\n%s\n", say(words, SAY_SECTION_COMMANDS));
    print_commands(words, false);
    printf("\n%s\n", say(words, SAY_USAGE_END));
}

void usage_print(struct words *words, enum command command)
{
    if (command_has_screen(command)) {
        print_game_page(words);
        return;
    }
    const struct command_row *row = &commands[command];
    puts(say(words, SAY_USAGE_OF, row->name, row->synopsis));
    printf("%s\n\n", say_plain(words, row->about));
    for (enum option option = 0; option < OPTION_COUNT; option++)
        if (command_takes(command, option) && options[option].kind != KIND_ABOUT)
            print_option(words, &options[option]);
    if (row->about_input)
        printf("\n%s\n", say_plain(words, row->about_input));
}
