/* What `host`, `join` and `watch` do without a screen. */
#ifndef CLI_FRIENDS_H
#define CLI_FRIENDS_H

#include "cli/cli.h"
#include "game/meeting.h"

/* Prints the games that one could join or watch: here, or on the machine that `via` names. */
enum exit_status friends_list(enum role role, const char *via);

#endif
