/* Keeps a guest or a watcher in touch with a game on this machine. */
#include "net/dialer.h"

#include "net/hosting.h"

enum { REDIAL_MILLIS = 500 };

enum protocol dialer_protocol(const struct code *code)
{
    struct record record;
    return lobby_read(code, &record) ? protocol_for(&record.match.setup) : PROTOCOL_1;
}

void dialer_knock(const struct message *dial)
{
    const int fd = lobby_connect(&dial->ticket.code);
    if (fd < 0)
        return;
    struct message hello = *dial;
    hello.kind = MESSAGE_HELLO;
    hello.ticket.key = profile_fresh_key();
    struct wire wire;
    wire_open(&wire, fd, fd);
    wire_send(&wire, &hello);
    wire_close(&wire);
}

void dialer_open(struct dialer *dialer, const struct message *dial, const struct profile *profile)
{
    *dialer = (struct dialer){.hello = *dial};
    struct ticket *ticket = &dialer->hello.ticket;
    struct record record;
    dialer->hello.kind = MESSAGE_HELLO;
    lobby_visit_own(NULL, NULL);
    if (dial->role == ROLE_WATCHER || !lobby_read(&ticket->code, &record)) {
        ticket->key = profile_fresh_key();
    } else if (ticket->key.text[0] == '\0') {
        dialer->must_tell_key = !profile_claim_key(profile, &ticket->code, &ticket->key);
    } else {
        dialer->must_tell_key = dialer->must_keep_key = true;
        /* Whoever has the rejoin code is the one who sat down, under whatever name. */
        if (lobby_is_seated(&record.match.setup))
            dialer->hello.name = record.match.setup.seats[PLAYER_2].name;
    }
}

void dialer_close(struct dialer *dialer)
{
    wire_close(&dialer->wire);
    dialer->next_call = NEVER;
}

static void speak_for_host(struct dialer *dialer, const struct record *record, struct sink sink)
{
    if (dialer->has_told_absence && match_equals(&dialer->told, &record->match))
        return;
    dialer->has_told_absence = true;
    dialer->told = record->match;
    sink.take(sink.self, &(struct message){.kind = MESSAGE_ACTION,
                                           .action = {.kind = ACTION_LEAVE, .player = PLAYER_1}});
    if (lobby_is_seated(&record->match.setup))
        sink_match(sink, record, (bool[]){false, false});
}

static void call(struct dialer *dialer, millis now, struct sink sink)
{
    struct record record;
    dialer->next_call = now + REDIAL_MILLIS;
    const int fd = lobby_connect(&dialer->hello.ticket.code);
    if (fd >= 0) {
        wire_open(&dialer->wire, fd, fd);
        wire_send(&dialer->wire, &dialer->hello);
        dialer->has_told_absence = false;
    } else if (lobby_read(&dialer->hello.ticket.code, &record)) {
        speak_for_host(dialer, &record, sink);
    } else {
        dialer_close(dialer);
        sink.take(sink.self,
                  &(struct message){.kind = MESSAGE_REFUSED, .refusal = REFUSAL_MISSING});
    }
}

/* So that Resume works too; but not in place of the host's key, on a shared profile. */
static void keep_key(struct dialer *dialer)
{
    struct ticket held = {.code = dialer->hello.ticket.code};
    if (!profile_find_key(&held.code, &held.key) || !hosting_is_hosts_ticket(&held))
        profile_keep_key(&held.code, &dialer->hello.ticket.key);
    dialer->must_keep_key = false;
}

void dialer_serve(struct dialer *dialer, millis now, struct sink sink)
{
    if (dialer->must_tell_key)
        sink.take(sink.self,
                  &(struct message){.kind = MESSAGE_REJOIN, .ticket = dialer->hello.ticket});
    dialer->must_tell_key = false;
    struct span line;
    enum wire_news news;
    while ((news = wire_take(&dialer->wire, now, &line)) == WIRE_LINE) {
        struct message message = protocol_parse(line, dialer->hello.protocol);
        if (!protocol_host_may_send(message.kind))
            message.kind = MESSAGE_NONSENSE;
        if (message.kind == MESSAGE_WELCOME && dialer->must_keep_key)
            keep_key(dialer);
        sink.take(sink.self, &message);
    }
    if (news == WIRE_ENDED) {
        wire_close(&dialer->wire);
        sink.take(sink.self,
                  &(struct message){.kind = MESSAGE_ACTION,
                                    .action = {.kind = ACTION_LEAVE, .player = PLAYER_1}});
    }
    if (!dialer->wire.is_open && now >= dialer->next_call)
        call(dialer, now, sink);
}

void dialer_enlist(const struct dialer *dialer, struct poller *poller)
{
    if (dialer->wire.is_open)
        wire_enlist(&dialer->wire, poller);
    else
        poller_until(poller, dialer->next_call);
}
