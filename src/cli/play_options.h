/* The command line of the game itself. */
#ifndef CLI_PLAY_OPTIONS_H
#define CLI_PLAY_OPTIONS_H

#include "app/app.h"
#include "cli/cli.h"

/* Fills `launch` from the settings file, the environment and `words`, in rising order of weight.
 * False if there is no game to play, after --help or an error: then exit with `status`.
 * Either way the launch may hold a profile to give back. */
bool play_options_read(char *const words[], struct launch *launch, enum exit_status *status);

#endif
