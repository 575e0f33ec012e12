/* An ssh process, with `fourinarow join --relay` at its far end. The command is fixed: the code and
 * the name go over the wire, and so never meet the other machine's shell. */
#ifndef NET_VIA_H
#define NET_VIA_H

#include "net/wire.h"

#include <sys/types.h>

enum { VIA_SHOWN_LIMIT = 120 };

/* All zeros is closed. */
struct via {
    struct wire wire;
    struct wire errors; /* what ssh prints */
    enum protocol protocol;
    pid_t process;
    const char *destination; /* borrowed */

    /* Why it failed or ended. These outlast via_close(). */
    int error; /* from starting ssh */
    bool is_other_version;
    bool has_greeted;                     /* until then, what ssh prints goes on to stderr */
    char last_error[VIA_SHOWN_LIMIT + 1]; /* its last line since, which may hold anything */
    size_t last_error_length;
};

/* Whether ssh would take this for a destination, and for nothing else. */
bool via_is_destination(const char *text);

/* Waits for the relay to answer. ssh talks to the player meanwhile, so the terminal must be
 * free. On failure the via must still be closed. */
bool via_open(struct via *via, const char *destination);
void via_close(struct via *via);

/* Runs `fourinarow join` or `fourinarow watch` there, and hands over its lines, made printable. */
bool via_list(struct via *via, const char *destination, enum role role, void (*show)(const char *));

/* False once ssh has gone. */
bool via_serve(struct via *via, millis now, struct sink sink);
void via_enlist(const struct via *via, struct poller *poller);

#endif
