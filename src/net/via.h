/* An ssh process, with `fourinarow join --relay` at its far end. The command is fixed: the code and
 * the name go over the wire, and so never meet the other machine's shell. */
#ifndef NET_VIA_H
#define NET_VIA_H

#include "net/wire.h"

#include <sys/types.h>

/* All zeros is closed. */
struct via {
    struct wire wire;
    struct wire errors; /* what ssh prints */
    pid_t process;
    struct phrase destination, last_error; /* both fit to show */
};

/* Whether ssh would take this for a destination, and for nothing else. */
bool via_is_destination(const char *text);

/* Waits for the relay to answer. ssh may ask for a password meanwhile, so the terminal must be
 * free. On failure via_problem() says why, and the via must still be closed. */
bool via_open(struct via *via, const char *destination);
void via_close(struct via *via);

/* Runs `fourinarow join` or `fourinarow watch` there, and hands over its lines, made printable. */
bool via_list(struct via *via, const char *destination, enum role role, void (*show)(const char *));

/* False once ssh has gone. */
bool via_serve(struct via *via, millis now, struct sink sink);
void via_enlist(const struct via *via, struct poller *poller);

struct phrase via_problem(const struct via *via);

#endif
