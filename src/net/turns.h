/* Games by turns. The host's own actions go into the lobby's record as ever. While the host is
 * away the guest's wait in a note, and whoever reads that puts each through a session.
 *
 * A host listens and then reads the note; a guest writes it and then calls. So neither misses the
 * other, and no lock is needed that a third account could hold. */
#ifndef NET_TURNS_H
#define NET_TURNS_H

#include "net/letterbox.h"
#include "net/link.h"
#include "net/lobby.h"

/* For how long a seat is kept. A host that runs release 1.0 sweeps its games away sooner. */
static inline int turns_seat_days(const struct match_setup *setup)
{
    enum { FIRST_RELEASE_DAYS = 7 };
    return setup_needs_version_2(setup) || setup->seats[PLAYER_1].speaks_2 ? LOBBY_DAYS
                                                                           : FIRST_RELEASE_DAYS;
}

/* As lobby_read(), with the seat that a guest has taken and the actions that they have left, if
 * this is the account of the host or the profile of that guest. Its time is that of the last. */
bool turns_read(const struct code *code, struct record *record);

enum visit_seat {
    VISIT_UNKNOWN, /* only the host can say whose the seat is */
    VISIT_FREE,
    VISIT_SEATED,
    VISIT_TAKEN,
};

/* A game as one who asks for the guest's seat finds it. */
struct visit {
    enum visit_seat seat;
    struct record record;
    struct note note; /* what the record has been given from it */
};

/* False if there is no such game. */
bool turns_visit(const struct ticket *ticket, struct visit *visit);

/* Each returns 0 or an errno value. To be second at the seat is no error: visit again. */
int turns_sit(const struct ticket *ticket, const struct name *name);

/* EINVAL if the action breaks the rules. Otherwise the visit has it too. */
int turns_leave(const struct ticket *ticket, struct visit *visit, const struct action *action);

/* For the host's account: whose note counts in this game, if anybody's. */
struct sitter turns_sitter(const struct letterbox *box, const struct seats *seats,
                           const struct match_setup *setup);

/* Whether the one who wrote this note holds the seat. If they have taken the open one, they get it
 * in the record too. */
enum visit_seat turns_seat(const struct letterbox *box, const struct sitter *sitter,
                           const struct note *note, struct record *record);

/* Tells a host's session what the note holds, and keeps in it only what was accepted. `played` is
 * the time of the last move, and becomes that of each action before the session hears of it. What
 * reaches a host who is there counts as done now. */
void turns_replay(const struct link_owner *owner, struct note *note, bool was_host_away,
                  struct timestamp *played);

#endif
