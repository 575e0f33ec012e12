/* Finds a command, sorts its command line and runs it. */
#include "cli/command.h"
#include "cli/positions.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct command *const commands[] = {&show_command,   &move_command,  &solve_command,
                                                 &review_command, &stats_command, NULL};

static const struct command *find_command(const char *name)
{
    size_t i = 0;
    while (commands[i] && strcmp(commands[i]->name, name) != 0)
        i++;
    return commands[i];
}

bool cli_has_command(const char *name)
{
    return find_command(name) != NULL;
}

/* `operands` has room for every word, and is all NULL. */
static enum exit_status run_command(const struct command *command, char *const words[],
                                    const char **operands)
{
    struct args_option options[COMMAND_MOST_OPTIONS + 1];
    size_t count = 0;
    for (; count < COMMAND_MOST_OPTIONS && command->options[count].name; count++)
        options[count] = command->options[count];
    const int help = (int)count;
    options[count++] = (struct args_option){"help", NULL};

    struct args args = {.command = command->name, .words = words};
    struct invocation invocation = {.args = &args, .operands = operands};
    for (;;) {
        const char *value = NULL;
        const int found = args_next(&args, options, count, &value);
        if (found == ARGS_END)
            return command->run(&invocation);
        if (found == ARGS_BAD)
            return EXIT_USAGE;
        if (found == help) {
            fputs(command->help, stdout);
            return output_flush() ? EXIT_DONE : EXIT_FAILED;
        }
        if (found == ARGS_OPERAND)
            *operands++ = value;
        else
            invocation.values[found] = value ? value : "";
    }
}

enum exit_status cli_run(int argc, char *const argv[])
{
    const struct command *command = find_command(argv[0]);
    assert(command);
    const char **operands = calloc((size_t)argc, sizeof *operands);
    if (!operands) {
        fputs("fourinarow: out of memory\n", stderr);
        return EXIT_FAILED;
    }
    const enum exit_status status = run_command(command, argv + 1, operands);
    free(operands);
    return status;
}
