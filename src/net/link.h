/* The tie between a session and the other terminals of its meeting: a host's, or a guest's or
 * watcher's. Main thread only. */
#ifndef NET_LINK_H
#define NET_LINK_H

#include "os/poller.h"
#include "session/session.h"
#include "store/profile.h"
#include "store/store.h"

struct via;

struct meeting_request {
    enum role role;
    struct ticket ticket; /* with no code, a host returns to its unfinished game or opens one */
    enum match_kind kind;
    bool insists_on_kind, is_private, is_new;
};

/* The game that a link serves. */
struct link_owner {
    void *self;
    /* Steps the session. False if that refused the event. */
    bool (*tell)(void *self, struct event event);
    const struct session *session;
    const struct store *store;
    const struct profile *profile;
    struct name name;
    uint64_t seed;
};

struct link {
    struct link_owner owner;
    struct ticket ticket; /* for EVENT_MEET */
    struct phrase ending; /* why the link is of no more use; empty while it is */
    struct phrase remark; /* to show at the start */

    /* The only one that tells the session anything. Call it after every wait, and once first. */
    void (*serve)(struct link *link, millis now);
    void (*enlist)(const struct link *link, struct poller *poller);
    void (*send)(struct link *link, const struct action *action);
    /* Stores the session's match where absent players will find it: 0 or an errno value. */
    int (*keep)(struct link *link);
    /* Frees the link. A game that is given up before anyone has joined leaves the lobby. */
    void (*close)(struct link *link, bool is_given_up);
};

/* Each returns NULL, and a sentence in `problem`, if it cannot. */
struct link *link_host(const struct link_owner *owner, const struct meeting_request *request,
                       struct phrase *problem);

/* `via` is NULL for a game on this machine. */
struct link *link_guest(const struct link_owner *owner, const struct meeting_request *request,
                        struct via *via, struct phrase *problem);

#endif
