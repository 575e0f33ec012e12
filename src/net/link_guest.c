/* The link of a guest or a watcher: to a host on this machine, or through ssh to another's. */
#include "formats/record_notes.h"
#include "net/dialer.h"
#include "net/link.h"
#include "net/via.h"

#include <stdlib.h>

struct guest {
    struct link link;
    struct via *via;
    struct message dial;
    struct dialer dialer; /* unless there is a via */
    bool was_welcomed, has_reported_error;
    bool may_greet; /* once on each call, and only a host who will understand it */
    struct key rejoin_key;
    struct text incoming; /* the lines of a record */
};

static void end(struct guest *guest, struct link_trouble why)
{
    guest->link.ending = why;
    dialer_close(&guest->dialer);
}

static void refuse(struct guest *guest, enum refusal refusal)
{
    end(guest, link_refusal(refusal, &guest->link.ticket.code));
}

static bool add_text(struct guest *guest, const struct message *message)
{
    if (guest->may_greet && span_is(message->text, NOTE_HOST_SPEAKS_2)) {
        guest->may_greet = false;
        guest->link.send(&guest->link, &PROTOCOL_GREETING);
    }
    if (guest->incoming.length + message->text.length >= RECORD_TEXT_SIZE)
        return false;
    text_add_span(&guest->incoming, message->text);
    if (message->kind == MESSAGE_RECORD)
        text_add(&guest->incoming, "\n");
    return true;
}

static bool is_this_game(const struct guest *guest, const struct match_setup *setup)
{
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
        if (setup->seats[player].kind != SEAT_REMOTE || setup->seats[player].name.text[0] == '\0')
            return false;
    return code_equals(&setup->code, &guest->link.ticket.code) &&
           protocol_for(setup) == guest->dial.protocol;
}

static bool begin(struct guest *guest, const struct message *message)
{
    const struct link_owner *owner = &guest->link.owner;
    struct record record, own;
    const struct fault fault = record_parse(text_span(&guest->incoming), &record);
    text_free(&guest->incoming);
    if (fault.kind != FAULT_NONE || !is_this_game(guest, &record.match.setup))
        return false;
    const bool has_own = guest->link.role == ROLE_GUEST &&
                         store_find_meeting(owner->store, &record.match.setup, PLAYER_2, &own);
    /* Only the host can say whose the seat is. */
    if (guest->link.role == ROLE_GUEST && !guest->was_welcomed && !has_own)
        return true;
    const struct event event = {
        .kind = EVENT_SYNC,
        .sync = {.hosts = &record.match,
                 .stored = has_own ? &own.match : NULL,
                 .is_present = {message->is_present[PLAYER_1], message->is_present[PLAYER_2]},
                 .age = timestamp_age(&record.played)}};
    if (!owner->tell(owner->self, event))
        end(guest,
            (struct link_trouble){.kind = LINK_RECORD_DIFFERS, .code = guest->link.ticket.code});
    return true;
}

/* A relay names the game's version, if that is not the one in which we dialled. */
static void change_version(struct guest *guest, enum protocol named)
{
    if (!guest->via || guest->was_welcomed || named != PROTOCOL_2) {
        refuse(guest, REFUSAL_VERSION);
        return;
    }
    guest->dial.protocol = guest->via->protocol = named;
    wire_send(&guest->via->wire, &guest->dial);
}

static void take_refusal(struct guest *guest, enum refusal refusal)
{
    /* Only a game on another board refuses version 1, and the relay did not know to say so. */
    if (refusal == REFUSAL_VERSION && guest->via && guest->dial.protocol == PROTOCOL_1)
        end(guest, (struct link_trouble){
                       .kind = LINK_OLD_RELAY, .code = guest->link.ticket.code, .via = guest->via});
    else
        refuse(guest, refusal);
}

/* False if the message breaks the protocol. */
static bool follow(struct guest *guest, const struct message *message)
{
    const struct link_owner *owner = &guest->link.owner;
    switch (message->kind) {
    case MESSAGE_WELCOME:
        if (guest->via && !guest->was_welcomed && guest->rejoin_key.text[0] != '\0')
            profile_keep_far_key(&guest->link.ticket.code, &guest->rejoin_key);
        guest->was_welcomed = true;
        guest->may_greet = guest->dial.protocol == PROTOCOL_1;
        text_free(&guest->incoming);
        return true;
    case MESSAGE_RECORD:
    case MESSAGE_PART:
        return add_text(guest, message);
    case MESSAGE_BEGIN:
        return begin(guest, message);
    case MESSAGE_ACTION:
        text_free(&guest->incoming);
        return owner->tell(owner->self,
                           (struct event){.kind = EVENT_PEER_ACTION, .action = message->action});
    case MESSAGE_REJOIN:
        guest->rejoin_key = message->ticket.key;
        return owner->tell(owner->self,
                           (struct event){.kind = EVENT_REJOIN_KEY, .key = message->ticket.key});
    case MESSAGE_REFUSED:
        take_refusal(guest, message->refusal);
        return true;
    case MESSAGE_OTHER_VERSION:
        change_version(guest, message->protocol);
        return true;
    default:
        return false;
    }
}

static void hear(void *self, const struct message *message)
{
    struct guest *guest = self;
    if (guest->link.ending.kind == LINK_FINE && !follow(guest, message))
        refuse(guest, REFUSAL_NONSENSE);
}

static void serve(struct link *link, millis now)
{
    struct guest *guest = (struct guest *)link;
    const struct sink sink = {guest, hear};
    if (!guest->via)
        dialer_serve(&guest->dialer, now, sink);
    else if (!via_serve(guest->via, now, sink) && link->ending.kind == LINK_FINE)
        end(guest, (struct link_trouble){.kind = LINK_VIA_ENDED, .via = guest->via});
    if (guest->dialer.error != 0 && !guest->has_reported_error) {
        guest->has_reported_error = true;
        link->owner.report(link->owner.self, &(struct link_trouble){.kind = LINK_CANNOT_LEAVE,
                                                                    .error = guest->dialer.error});
    }
}

static void enlist(const struct link *link, struct poller *poller)
{
    const struct guest *guest = (const struct guest *)link;
    if (guest->via)
        via_enlist(guest->via, poller);
    else
        dialer_enlist(&guest->dialer, poller);
}

static void send_action(struct link *link, const struct action *action)
{
    struct guest *guest = (struct guest *)link;
    if (guest->via)
        wire_send(&guest->via->wire, &(struct message){.kind = MESSAGE_ACTION, .action = *action});
    else
        dialer_send(&guest->dialer, action);
}

static int keep(struct link *link)
{
    (void)link;
    return 0; /* the host keeps it for both */
}

static void close_guest(struct link *link, bool is_given_up)
{
    (void)is_given_up;
    struct guest *guest = (struct guest *)link;
    if (guest->via)
        via_close(guest->via);
    dialer_close(&guest->dialer);
    text_free(&guest->incoming);
    free(guest);
}

struct link *link_guest(const struct link_owner *owner, const struct meeting_request *request,
                        struct via *via, struct link_trouble *trouble)
{
    struct guest *guest = calloc(1, sizeof *guest);
    if (!guest) {
        *trouble = (struct link_trouble){.kind = LINK_NO_MEMORY};
        return NULL;
    }
    guest->link = (struct link){.owner = *owner,
                                .role = request->role,
                                .ticket.code = request->ticket.code,
                                .serve = serve,
                                .enlist = enlist,
                                .send = send_action,
                                .keep = keep,
                                .close = close_guest};
    guest->via = via;
    struct message dial = {.kind = MESSAGE_DIAL,
                           .protocol = via ? via->protocol : dialer_protocol(&request->ticket.code),
                           .role = request->role,
                           .ticket = request->ticket,
                           .name = owner->name};
    struct record own;
    if (request->role == ROLE_GUEST && !owner->is_named &&
        store_find_game(owner->store, &dial.ticket.code, PLAYER_2, &own))
        dial.name = own.match.setup.seats[PLAYER_2].name;
    if (via && dial.ticket.key.text[0] == '\0')
        (void)profile_find_far_key(&dial.ticket.code, &dial.ticket.key);
    guest->dial = dial;
    if (via)
        wire_send(&via->wire, &dial);
    else
        dialer_open(&guest->dialer, &dial, owner->profile);
    return &guest->link;
}
