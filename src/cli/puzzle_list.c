/* `fourinarow puzzle --list`. */
#include "cli/commands.h"
#include "cli/positions.h"
#include "words/cli.h"

#include <stdio.h>

static void print_puzzle(const fir_puzzle *puzzle)
{
    char moves[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(&puzzle->moves, moves);
    printf("%s %d", moves, puzzle->depth);
    char joint = ' ';
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (puzzle->answers & 1U << column) {
            printf("%c%d", joint, column + 1);
            joint = ',';
        }
    }
    putchar('\n');
}

static struct quiz_recipe recipe_for(const struct quiz_request *request, int index)
{
    static const int depths[] = {2, 3, 4, 5, 6, 7, 8, FIR_PUZZLE_SAVE};
    if (request->kind == QUIZ_DAILY && index == 0)
        return quiz_daily(request->date);
    const int depth = depths[(size_t)index % (sizeof depths / sizeof *depths)];
    return (struct quiz_recipe){quiz_seed(request->seed, index),
                                request->has_depth ? request->depth : depth};
}

enum exit_status puzzle_list(struct words *words, const struct quiz_request *request, int count)
{
    fir_solver *solver = fir_solver_new(0, 0, 0);
    bool is_well = true;
    for (int i = 0; i < count && is_well; i++) {
        const struct quiz_recipe recipe = recipe_for(request, i);
        fir_puzzle puzzle;
        const fir_theme theme =
            request->kind == QUIZ_DAILY && i == 0 ? FIR_THEME_ANY : request->theme;
        is_well =
            fir_puzzle_on_theme(solver, recipe.seed, theme, recipe.depth, NULL, &puzzle) == FIR_OK;
        if (is_well)
            print_puzzle(&puzzle);
        else
            (void)cli_fail(say(words, SAY_CLI_NO_SOLVER));
        is_well = is_well && output_flush();
    }
    fir_solver_free(solver);
    return is_well ? EXIT_DONE : EXIT_FAILED;
}
