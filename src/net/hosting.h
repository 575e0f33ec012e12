/* A host's game in the lobby: finding it again or opening one, and keeping it. */
#ifndef NET_HOSTING_H
#define NET_HOSTING_H

#include "net/lobby.h"
#include "net/turns.h"

struct hosting {
    struct game_folder folder; /* locked */
    struct record record;
    struct ticket ticket; /* with a key if the player must note it */
    struct match_setup passed_over;
    bool has_new_seats; /* for hosting_keep() to write */
    bool is_unkept;     /* the lobby lags behind the record */
};

struct link_trouble hosting_begin(struct hosting *hosting, const struct link_owner *owner,
                                  const struct meeting_request *request);

/* Whether this game is of the kind, and by the rules, that a new one would have. */
bool hosting_has_rules(const struct match_setup *setup, const struct meeting_request *request);

/* Notes who holds the guest's seat. */
void hosting_seat(struct hosting *hosting, const struct sitter *sitter);

/* Gives the session the match, which has both seats taken. */
void hosting_take_up_match(struct hosting *hosting, const struct link_owner *owner, bool has_guest);

/* Writes the record to the lobby: 0 or an errno value. */
int hosting_keep(struct hosting *hosting);

/* What the guest has left. One who has taken the open seat gets it in the record. */
bool hosting_find_note(struct hosting *hosting, struct note *note);

/* Unless the lobby's record still lacks what it held. */
void hosting_discard_note(const struct hosting *hosting);

/* Whether this rejoin code is that of a host. */
bool hosting_is_hosts_ticket(const struct ticket *ticket);

#endif
