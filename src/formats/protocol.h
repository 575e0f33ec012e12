/* The lines that two games exchange. fourinarow-formats(5) describes them. */
#ifndef FORMATS_PROTOCOL_H
#define FORMATS_PROTOCOL_H

#include "base/text.h"
#include "game/meeting.h"

enum { PROTOCOL_LINE_LIMIT = 128 /* bytes, with the newline */ };

/* The most of a record that one message holds. */
enum { PROTOCOL_TEXT_LIMIT = PROTOCOL_LINE_LIMIT - (sizeof "record \n" - 1) };

enum protocol { PROTOCOL_1, PROTOCOL_2, PROTOCOL_UNKNOWN };

/* All who meet at a game speak the oldest version that can hold it. */
enum protocol protocol_for(const struct match_setup *setup);

/* How a caller says in version 1 that it knows version 2: a drop that can never be legal, which
 * the relay of any release passes on. */
#define PROTOCOL_GREETING ((const struct action){ACTION_MOVE, PLAYER_2, 0, FIR_CELLS})

enum message_kind {
    MESSAGE_NONSENSE,
    MESSAGE_OTHER_VERSION, /* protocol: the one that it names */
    MESSAGE_HELLO,         /* role, ticket.key, name */
    MESSAGE_WELCOME,
    MESSAGE_REFUSED, /* refusal */
    MESSAGE_RECORD,  /* text: one line of a record, or the end of one */
    MESSAGE_PART,    /* text: of a line that goes on */
    MESSAGE_BEGIN,   /* is_present: the record is whole */
    MESSAGE_ACTION,  /* action */
    /* Between a game and its relay on another machine. */
    MESSAGE_RELAY,
    MESSAGE_DIAL,   /* role, ticket, name */
    MESSAGE_REJOIN, /* ticket.key */
};

enum refusal {
    REFUSAL_MISSING,
    REFUSAL_TAKEN,
    REFUSAL_CROWDED,
    REFUSAL_REPLACED,
    REFUSAL_VERSION,
    REFUSAL_NONSENSE,
    REFUSAL_COUNT,
};

struct message {
    enum message_kind kind;
    enum protocol protocol;
    enum role role;
    struct ticket ticket;
    struct name name;
    enum refusal refusal;
    struct span text;
    bool is_present[PLAYER_COUNT];
    struct action action;
};

/* `line` has no newline, and may hold anything. The message's text points into it. */
struct message protocol_parse(struct span line, enum protocol protocol);

/* Adds to `out`, without a newline. */
void protocol_format(const struct message *message, struct text *out);

/* Whether a host may send this to a guest or a watcher. */
bool protocol_host_may_send(enum message_kind kind);

#endif
