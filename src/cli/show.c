/* `fourinarow show`: prints a position. */
#include "cli/commands.h"
#include "cli/positions.h"
#include "words/cli.h"

#include <stdio.h>

static const char *print_position(const struct cli_position *position, void *context)
{
    (void)context;
    struct words words = {.is_data = true};
    const fir_game *game = &position->game;
    const fir_rules rules = fir_game_rules(game);
    const fir_area first = fir_game_discs(game, FIR_FIRST),
                   second = fir_game_discs(game, FIR_SECOND);
    for (int row = rules.rows - 1; row >= 0; row--) {
        for (int column = 0; column < rules.columns; column++)
            putchar(area_has(first, column, row) ? '1' : area_has(second, column, row) ? '2' : '.');
        putchar('\n');
    }
    const fir_state state = fir_game_state(game);
    if (state == FIR_PLAYING)
        puts(say(&words, SAY_CLI_TO_MOVE, game_mover(game) == FIR_FIRST ? 1 : 2));
    else if (state == FIR_DRAWN)
        puts(say(&words, SAY_CLI_DRAW));
    else
        puts(say(&words, SAY_CLI_WINS, state == FIR_FIRST_WON ? 1 : 2));
    arena_clear(&words.arena);
    return NULL;
}

enum exit_status show_run(const struct invocation *call)
{
    const struct position_task task = {
        .accepts_finished = true,
        .rules = invocation_rules(call),
        .flags = invocation_flags(call),
        .answer = print_position,
    };
    return positions_answer(&task, call->operands);
}
