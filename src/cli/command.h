/* What a command tells the dispatcher in cli.c about itself. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/args.h"
#include "cli/cli.h"

enum { COMMAND_MOST_OPTIONS = 12 };

/* A command line, sorted into options and operands. */
struct invocation {
    const struct args *args; /* for args_complain() and the like */
    /* Indexed like the command's options: the last value given, "" for a flag, else NULL. */
    const char *values[COMMAND_MOST_OPTIONS];
    const char **operands; /* ends with NULL */
};

struct command {
    const char *name;
    const char *help;
    struct args_option options[COMMAND_MOST_OPTIONS]; /* --help goes without saying */
    enum exit_status (*run)(const struct invocation *invocation);
};

#define COMMAND_MOVES_HELP                                                                         \
    "MOVES is a string of columns from 1 to 7, such as 4453; - is the empty board.\n"              \
    "Separated digits, letters, numbered squares and solver links serve too.\n"                    \
    "With no MOVES, reads one position from each line of standard input, skipping\n"               \
    "blank lines, # comments and a title.\n"                                                       \
    "Exit status: 0; 1 if any input was bad or the work failed; 2 for wrong usage.\n"

extern const struct command show_command;
extern const struct command move_command;
extern const struct command stats_command;
extern const struct command solve_command;
extern const struct command review_command;

#endif
