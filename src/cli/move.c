/* `fourinarow move`: asks a bot for its move. */
#include "cli/commands.h"
#include "cli/positions.h"
#include "words/cli.h"

#include <stdio.h>

struct bot {
    fir_solver *solver; /* NULL for a level that needs none */
    fir_level level;
    uint64_t seed;
    const char *failure;
};

static const char *print_move(const struct cli_position *position, void *context)
{
    const struct bot *bot = context;
    int column = 0;
    if (fir_bot_move(bot->solver, bot->level, position->board, bot->seed, NULL, &column) != FIR_OK)
        return bot->failure;
    printf("%s %d\n", position->text, column + 1);
    return NULL;
}

enum exit_status move_run(const struct invocation *call)
{
    if (!invocation_has(call, OPTION_BOT)) {
        (void)invocation_refuse(call, say(call->words, SAY_CLI_NO_LEVEL));
        return EXIT_USAGE;
    }
    struct bot bot = {
        .level = (fir_level)call->choices.values[SETTING_BOT],
        .seed = invocation_seed(call),
        .failure = say(call->words, SAY_CLI_NO_BOT),
    };
    if (level_needs_solver(bot.level))
        bot.solver = fir_solver_new(0, 0, 0);
    const struct position_task task = {
        .zero_based = invocation_has(call, OPTION_ZERO_BASED),
        .answer = print_move,
        .context = &bot,
    };
    const enum exit_status status = positions_answer(&task, call->operands);
    fir_solver_free(bot.solver);
    return status;
}
