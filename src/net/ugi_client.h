/* Runs a program that speaks UGI, in a process group of its own, and asks it for moves. Only
 * ugi_client_free() ever waits for it, and then for a moment. */
#ifndef NET_UGI_CLIENT_H
#define NET_UGI_CLIENT_H

#include "engine/fourinarow.h"
#include "os/poller.h"

#include <stdbool.h>

enum {
    UGI_MOVE_MILLIS = 1000,   /* what a program is given unless the user says otherwise */
    UGI_GRACE_MILLIS = 5000,  /* on top of that, before it counts as hanging */
    UGI_START_MILLIS = 10000, /* for `ugiok`, and for each `readyok` */
    UGI_FLOOD_MIB = 4,        /* of output for one move */
};

enum ugi_trouble {
    UGI_CANNOT_RUN, /* error */
    UGI_NO_GREETING,
    UGI_NOT_READY,
    UGI_HUNG,
    UGI_FLOODED,
    UGI_DIED,    /* text: its last line on stderr, if any */
    UGI_ILLEGAL, /* text: the move */
};

/* A plain value. The text may hold any bytes but NUL. */
struct ugi_failure {
    enum ugi_trouble kind;
    int error;
    char text[128];
};

struct ugi_client;

/* Nothing runs before the first question. NULL with no memory, or if argv_split() finds no program
 * in the command. */
struct ugi_client *ugi_client_new(const char *command, int move_millis);

/* Ends the program and its whole process group. Takes NULL too. */
void ugi_client_free(struct ugi_client *client);

/* Asks for a move in an unfinished game, in place of any earlier question. It starts the program if
 * none runs, as after a failure, and tells it when a game does not continue the one before. */
void ugi_client_ask(struct ugi_client *client, const fir_game *game);

/* The answer is no longer wanted. */
void ugi_client_cancel(struct ugi_client *client);

enum ugi_news { UGI_QUIET, UGI_MOVED, UGI_FAILED };

struct ugi_answer {
    enum ugi_news news;
    int move;                   /* a legal one */
    struct ugi_failure failure; /* by now the program has been ended */
};

/* Call both on every turn of a loop. Each question gets one answer that is not UGI_QUIET. */
void ugi_client_enlist(const struct ugi_client *client, struct poller *poller);
struct ugi_answer ugi_client_serve(struct ugi_client *client, millis now);

/* From its `id name`, and empty without one. It may hold any bytes but NUL. */
const char *ugi_client_name(const struct ugi_client *client);

#endif
