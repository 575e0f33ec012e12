/* Finds the game that a host comes back to, or opens a new one. */
#ifndef NET_HOSTING_H
#define NET_HOSTING_H

#include "net/link.h"
#include "net/lobby.h"

struct hosting {
    struct game_folder folder; /* locked */
    struct record record;
    struct ticket ticket; /* with a key if the player must note it */
    struct match_setup passed_over;
};

struct link_trouble hosting_begin(struct hosting *hosting, const struct link_owner *owner,
                                  const struct meeting_request *request);

/* Whether this game is of the kind, and by the rules, that a new one would have. */
bool hosting_has_rules(const struct match_setup *setup, const struct meeting_request *request);

/* Whether this rejoin code is that of a host. */
bool hosting_is_hosts_ticket(const struct ticket *ticket);

#endif
