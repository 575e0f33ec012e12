/* `fourinarow move`: asks a bot for its move. */
#include "cli/command.h"
#include "cli/positions.h"
#include "os/clock.h"

#include <stdio.h>

enum { OPTION_BOT, OPTION_SEED, OPTION_ZERO_BASED };

struct bot {
    fir_solver *solver; /* NULL for a level that needs none */
    fir_level level;
    uint64_t seed;
};

static const char *print_move(const struct cli_position *position, void *context)
{
    const struct bot *bot = context;
    int column = 0;
    if (fir_bot_move(bot->solver, bot->level, position->board, bot->seed, NULL, &column) != FIR_OK)
        return "not enough memory for the bot";
    printf("%s %d\n", position->text, column + 1);
    return NULL;
}

static enum exit_status run_move(const struct invocation *invocation)
{
    const char *level = invocation->values[OPTION_BOT];
    const char *seed = invocation->values[OPTION_SEED];
    if (!level) {
        args_complain(invocation->args, "move needs a level, as in --bot normal", NULL);
        return EXIT_USAGE;
    }
    struct bot bot = {.seed = clock_seed()};
    if (!args_level(invocation->args, level, &bot.level) ||
        (seed && !args_seed(invocation->args, seed, &bot.seed)))
        return EXIT_USAGE;
    if (bot.level >= FIR_MASTER)
        bot.solver = fir_solver_new(0, 0, 0);
    const struct position_task task = {
        .zero_based = invocation->values[OPTION_ZERO_BASED] != NULL,
        .answer = print_move,
        .context = &bot,
    };
    const enum exit_status status = positions_answer(&task, invocation->operands);
    fir_solver_free(bot.solver);
    return status;
}

const struct command move_command = {
    .name = "move",
    .help = "Usage: fourinarow move --bot LEVEL [--seed N] [--zero-based] [MOVES...]\n"
            "Prints each position and the column that the bot plays there.\n"
            "\n"
            "  --bot LEVEL   easy, normal, strong, hard, master or perfect\n"
            "  --seed N      give the same answers on every run\n"
            "  --zero-based  digits in MOVES count the columns from 0\n"
            "\n" COMMAND_MOVES_HELP,
    .options =
        {
            [OPTION_BOT] = {"bot", "LEVEL"},
            [OPTION_SEED] = {"seed", "N"},
            [OPTION_ZERO_BASED] = {"zero-based", NULL},
        },
    .run = run_move,
};
