/* Keeps a guest or a watcher in touch with a game on this machine, while its host comes and goes.
 * In the host's absence it speaks for it, from the lobby's copy of the match, and leaves the
 * guest's actions there. */
#ifndef NET_DIALER_H
#define NET_DIALER_H

#include "net/wire.h"
#include "store/profile.h"

struct dialer {
    struct message hello;
    bool must_tell_key, must_keep_key;
    struct wire wire;
    millis next_call;
    bool has_told_absence;
    struct match told; /* as of then */
    int told_actions;  /* how many of them stood in the guest's note */
    bool owes_echo;
    struct action left; /* for the host, and not yet sent back in its name */
    int error;          /* why nothing more can be left, or 0 */
};

/* That of the game; the first, if there is none that we can read. */
enum protocol dialer_protocol(const struct code *code);

/* Says hello in the version of `dial`, and leaves. So a host learns of one who cannot join. */
void dialer_knock(const struct message *dial);

/* `dial` has the version, the role, the ticket and the name. Without a key, the profile's is used.
 */
void dialer_open(struct dialer *dialer, const struct message *dial, const struct profile *profile);
void dialer_close(struct dialer *dialer);

/* The answer comes through dialer_serve(), whose sink may call this. */
void dialer_send(struct dialer *dialer, const struct action *action);

/* Passes on all that the host says, nonsense too. The sink may close the dialer. */
void dialer_serve(struct dialer *dialer, millis now, struct sink sink);
void dialer_enlist(const struct dialer *dialer, struct poller *poller);

#endif
