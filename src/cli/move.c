/* `fourinarow move`: asks a bot for its move. */
#include "cli/commands.h"
#include "cli/positions.h"
#include "formats/position_text.h"
#include "words/cli.h"

#include <stdio.h>

struct bot {
    fir_solver *solver; /* NULL for a level that needs none */
    fir_level level;
    uint64_t seed;
    struct words *words;
};

static const char *print_move(const struct cli_position *position, void *context)
{
    const struct bot *bot = context;
    const char *problem =
        cli_level_problem(bot->words, bot->level, fir_game_rules(&position->game));
    int move = 0;
    if (problem)
        return problem;
    if (fir_game_bot_move(bot->solver, bot->level, &position->game, bot->seed, NULL, &move) !=
        FIR_OK)
        return say(bot->words, SAY_CLI_NO_BOT);
    printf("%s %s\n", position->text, position_move(move).text);
    return NULL;
}

enum exit_status move_run(const struct invocation *call)
{
    if (!invocation_has(call, OPTION_BOT)) {
        (void)invocation_refuse(call, say(call->words, SAY_CLI_NO_LEVEL));
        return EXIT_USAGE;
    }
    if (!invocation_check_level(call, invocation_rules(call)))
        return EXIT_USAGE;
    struct bot bot = {
        .level = (fir_level)call->choices.values[SETTING_BOT],
        .seed = invocation_seed(call),
        .words = call->words,
    };
    if (level_needs_solver(bot.level))
        bot.solver = fir_solver_new(0, 0, 0);
    const struct position_task task = {
        .rules = invocation_rules(call),
        .flags = invocation_flags(call),
        .answer = print_move,
        .context = &bot,
    };
    const enum exit_status status = positions_answer(&task, call->operands);
    fir_solver_free(bot.solver);
    return status;
}
