/* The tie between a session and the other terminals of its meeting: a host's, or a guest's or
 * watcher's. Main thread only. */
#ifndef NET_LINK_H
#define NET_LINK_H

#include "formats/protocol.h"
#include "os/poller.h"
#include "session/session.h"
#include "store/profile.h"
#include "store/store.h"

struct via;

struct meeting_request {
    enum role role;
    struct ticket ticket; /* with no code, a host returns to its unfinished game or opens one */
    enum match_kind kind;
    fir_rules rules; /* of a host's new game; all zeros for the standard ones */
    /* A host that insists does not return to a game of another kind, or by other rules. */
    bool insists_on_kind, insists_on_rules;
    bool is_private, is_new;
    struct time_control clock; /* of a host's new game */
    bool insists_on_clock;
    bool is_fair, insists_on_fair; /* the first counts only by the standard rules */
    bool is_for_anyone;            /* with no code: net/seeker.h picks the role and the game */
};

struct link_trouble;

/* The game that a link serves. */
struct link_owner {
    void *self;
    /* Steps the session. False if that refused the event. */
    bool (*tell)(void *self, struct event event);
    /* For a trouble that does not end the link. */
    void (*report)(void *self, const struct link_trouble *trouble);
    const struct session *session;
    const struct store *store;
    const struct profile *profile;
    struct name name;
    bool is_named;        /* if not, this may be anyone who has used the profile */
    struct name nameless; /* for a guest who gives no name */
    uint64_t seed;
};

/* Why there is no link, or it is of no more use, or a caller was turned away. */
struct link_trouble {
    enum {
        LINK_FINE,
        LINK_REFUSED,      /* refusal, code */
        LINK_CANNOT_HOST,  /* error: EPERM if another account could tamper with the lobby */
        LINK_CANNOT_SEEK,  /* error */
        LINK_CANNOT_LEAVE, /* error: a seat or a move, for a host who is away */
        LINK_NO_MEMORY,
        LINK_NO_HANDOVER,    /* code: its host runs in another terminal, and does not answer */
        LINK_RECORD_DIFFERS, /* code */
        LINK_VIA_ENDED,      /* via */
        LINK_OLD_RELAY,      /* via, code: it cannot speak the game's version */
        LINK_OLD_CALLER,     /* nor could someone who called our game */
    } kind;
    enum refusal refusal;
    struct code code;
    int error;
    const struct via *via;
};

static inline struct link_trouble link_refusal(enum refusal refusal, const struct code *code)
{
    return (struct link_trouble){.kind = LINK_REFUSED, .refusal = refusal, .code = *code};
}

struct link {
    struct link_owner owner;
    enum role role; /* for EVENT_MEET, as is the ticket */
    struct ticket ticket;
    struct link_trouble ending;
    struct match_setup passed_over; /* an unfinished game to mention at the start, or zeros */

    /* The only one that tells the session anything. Call it after every wait, and once first. */
    void (*serve)(struct link *link, millis now);
    void (*enlist)(const struct link *link, struct poller *poller);
    void (*send)(struct link *link, const struct action *action);
    /* Stores the session's match where absent players will find it: 0 or an errno value. */
    int (*keep)(struct link *link);
    /* Frees the link. A game that is given up before anyone has joined leaves the lobby. */
    void (*close)(struct link *link, bool is_given_up);
};

/* Each returns NULL, and the reason in `trouble`, if it cannot. `via` is NULL for a game on this
 * machine. link_open() picks one of the others: a host's rejoin code makes a host of a guest. */
struct link *link_open(const struct link_owner *owner, const struct meeting_request *request,
                       struct via *via, struct link_trouble *trouble);
struct link *link_host(const struct link_owner *owner, const struct meeting_request *request,
                       struct link_trouble *trouble);
struct link *link_guest(const struct link_owner *owner, const struct meeting_request *request,
                        struct via *via, struct link_trouble *trouble);

/* Host or guest, for a player who comes back to this stored match. */
enum role link_own_role(const struct link_owner *owner, const struct summary *stored);

/* False if the record is that of someone else who shares the profile. */
bool link_is_own_record(const struct link_owner *owner, const struct summary *stored);

#endif
