/* One caller, as a host sees it, and what it may be told.
 *
 * A game that release 1.0 can join stays in version 1 of the protocol, though a rematch in it may
 * have a record of version 2. A caller who can read that greets a host whose record invites it. */
#ifndef NET_PEER_H
#define NET_PEER_H

#include "net/wire.h"
#include "session/view.h"

#include <sys/types.h>

enum { HELLO_MILLIS = 5000 };

struct peer {
    struct wire wire;
    enum role role; /* none until its hello */
    uid_t account;
    struct name name;
    bool speaks_2;
    bool owes_greeting; /* and is told nothing meanwhile */
    millis deadline;    /* for the hello, or that greeting */
};

static inline bool peer_is_awaited(const struct peer *peer)
{
    return peer->wire.is_open && (peer->role == ROLE_NONE || peer->owes_greeting);
}

void peer_send_action(struct peer *peer, struct action action);

/* False if it has yet to show that it can follow this match. It is then asked to. */
bool peer_can_follow(struct peer *peer, const struct match *match);
void peer_bring_up_to_date(struct peer *peer, const struct record *record, const struct view *view);

#endif
