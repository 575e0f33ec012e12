/* The commands that need no screen. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <stdbool.h>

enum exit_status { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

bool cli_has_command(const char *name);

/* Runs the command that argv[0] names. */
enum exit_status cli_run(int argc, char *const argv[]);

#endif
