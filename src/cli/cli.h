/* The command line. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "app/launch.h"

enum exit_status { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

/* Does what `line` asks for, which is argv + 1. If that is a game, it only fills `launch` and
 * returns true. Otherwise exit with `status`. Either way there may be a profile to give back. */
bool cli_run(char *const line[], struct launch *launch, enum exit_status *status);

#endif
