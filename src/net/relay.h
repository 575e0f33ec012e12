/* The far end of `--via`: carries one player's lines between stdin and stdout and a game here. */
#ifndef NET_RELAY_H
#define NET_RELAY_H

#include "store/profile.h"

/* Returns when either side is done or a signal asks; or with false, when nobody has moved for
 * `idle_seconds` (0 for no limit). The wake pipe must be started. */
bool relay_run(const struct profile *profile, int idle_seconds);

#endif
