/* What a guest believes of what the host has done unseen. */
#ifndef SESSION_CREDENCE_H
#define SESSION_CREDENCE_H

#include "session/state.h"

/* Whether the host's account of the match squares with what a guest has seen. */
bool credence_allows(const struct session *s, const struct match *theirs,
                     const struct match *stored);

#endif
