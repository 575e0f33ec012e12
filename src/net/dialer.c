/* Keeps a guest or a watcher in touch with a game on this machine. */
#include "net/dialer.h"

#include "net/hosting.h"

#include <errno.h>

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
    dialer->has_told_absence = false;
}

/* So that Resume works too; but not in place of the host's key, on a shared profile. */
static void keep_key(struct dialer *dialer)
{
    struct ticket held = {.code = dialer->hello.ticket.code};
    if (!profile_find_key(&held.code, &held.key) || !hosting_is_hosts_ticket(&held))
        profile_keep_key(&held.code, &dialer->hello.ticket.key);
    dialer->must_keep_key = false;
}

static void pass_on(struct dialer *dialer, const struct message *message, struct sink sink)
{
    if (message->kind == MESSAGE_WELCOME && dialer->must_keep_key)
        keep_key(dialer);
    sink.take(sink.self, message);
}

static void tell_action(struct sink sink, struct action action)
{
    sink.take(sink.self, &(struct message){.kind = MESSAGE_ACTION, .action = action});
}

static void refuse(struct dialer *dialer, enum refusal refusal, struct sink sink)
{
    dialer_close(dialer);
    sink.take(sink.self, &(struct message){.kind = MESSAGE_REFUSED, .refusal = refusal});
}

/* A guest who is told that they alone are there may act, and the host will hear of it. */
static void speak_for_host(struct dialer *dialer, const struct visit *visit, struct sink sink)
{
    const struct record *record = &visit->record;
    const bool is_seated = dialer->hello.role == ROLE_GUEST && visit->seat == VISIT_SEATED;
    const bool owes_echo = dialer->owes_echo;
    dialer->owes_echo = false;
    if (dialer->has_told_absence && match_equals(&dialer->told, &record->match)) {
        if (owes_echo)
            tell_action(sink, dialer->left);
        return;
    }
    dialer->has_told_absence = true;
    dialer->told = record->match;
    dialer->told_actions = visit->note.count;
    if (is_seated)
        pass_on(dialer,
                &(struct message){.kind = MESSAGE_WELCOME, .protocol = dialer->hello.protocol},
                sink);
    else
        tell_action(sink, (struct action){.kind = ACTION_LEAVE, .player = PLAYER_1});
    if (lobby_is_seated(&record->match.setup))
        sink_match(sink, record, (bool[]){false, is_seated && dialer->error == 0});
}

static bool reach_host(struct dialer *dialer)
{
    const int fd = lobby_connect(&dialer->hello.ticket.code);
    if (fd < 0)
        return false;
    wire_open(&dialer->wire, fd, fd);
    wire_send(&dialer->wire, &dialer->hello);
    dialer->has_told_absence = dialer->owes_echo = false;
    return true;
}

static void call(struct dialer *dialer, millis now, struct sink sink)
{
    const struct message *hello = &dialer->hello;
    const bool is_guest = hello->role == ROLE_GUEST;
    struct visit visit;
    dialer->next_call = now + REDIAL_MILLIS;
    if (reach_host(dialer))
        return;
    if (!turns_visit(&hello->ticket, &visit)) {
        refuse(dialer, REFUSAL_MISSING, sink);
    } else if (is_guest && visit.seat == VISIT_TAKEN) {
        refuse(dialer, REFUSAL_TAKEN, sink);
    } else if (dialer->has_told_absence && visit.note.count > dialer->told_actions) {
        refuse(dialer, REFUSAL_REPLACED, sink);
    } else if (is_guest && visit.seat == VISIT_FREE && hello->name.text[0] != '\0' &&
               dialer->error == 0) {
        dialer->error = turns_sit(&hello->ticket, &hello->name);
        dialer->has_told_absence = false;
        dialer->next_call = now;
    } else {
        speak_for_host(dialer, &visit, sink);
    }
}

/* One that crossed a change in the game is dropped, and the guest is told the game afresh. */
static void leave(struct dialer *dialer, const struct action *action)
{
    struct visit visit;
    const bool is_current = turns_visit(&dialer->hello.ticket, &visit) &&
                            match_equals(&dialer->told, &visit.record.match);
    const int error = is_current ? turns_leave(&dialer->hello.ticket, &visit, action) : EINVAL;
    dialer->next_call = 0;
    dialer->owes_echo = dialer->has_told_absence = error == 0;
    if (error != 0) {
        dialer->error = error == EINVAL ? dialer->error : error;
        return;
    }
    dialer->left = *action;
    dialer->told = visit.record.match;
    dialer->told_actions = visit.note.count;
    (void)reach_host(dialer);
}

void dialer_send(struct dialer *dialer, const struct action *action)
{
    if (dialer->wire.is_open)
        wire_send(&dialer->wire, &(struct message){.kind = MESSAGE_ACTION, .action = *action});
    else if (dialer->hello.role == ROLE_GUEST && dialer->has_told_absence && !dialer->owes_echo &&
             note_can_hold(action) && !action_equals(action, &PROTOCOL_GREETING))
        leave(dialer, action);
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
        pass_on(dialer, &message, sink);
    }
    if (news == WIRE_ENDED) {
        wire_close(&dialer->wire);
        tell_action(sink, (struct action){.kind = ACTION_LEAVE, .player = PLAYER_1});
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
