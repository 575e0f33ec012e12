/* Reads the command line, and runs its command. */
#include "words/cli.h"
#include "cli/commands.h"
#include "os/kiosk.h"
#include "words/board.h"

#include <stdio.h>

void cli_remark(const char *sentence)
{
    fprintf(stderr, "fourinarow: %s\n", sentence);
}

enum exit_status cli_fail(const char *sentence)
{
    cli_remark(sentence);
    return EXIT_FAILED;
}

const char *cli_level_problem(struct words *words, fir_level level, fir_rules rules)
{
    if (fir_level_plays(level, rules))
        return NULL;
    return say(words, SAY_CLI_NOT_EXACT, words_board(words, rules));
}

void cli_print_json(struct json *json)
{
    puts(text_string(&json->text));
    text_free(&json->text);
}

bool cli_run(char *const line[], struct launch *launch, enum exit_status *status)
{
    *launch = (struct launch){.settings = settings_default()};
    struct words words = {0};
    struct invocation call = {.words = &words, .status = EXIT_USAGE};
    bool is_game = false;
    if (invocation_peek(line, OPTION_KIOSK))
        kiosk_confine();
    cli_begin_language(&call, line);
    if (invocation_read(&call, line) && launch_use_player(&call)) {
        if (command_has_screen(call.command)) {
            is_game = launch_prepare(&call, launch);
        } else {
            cli_settle_language(&call);
            call.status = commands[call.command].run(&call);
        }
    }
    *status = call.status;
    invocation_free(&call);
    arena_clear(&words.arena);
    return is_game;
}
