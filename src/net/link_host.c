/* The host's link: it seats callers, and tells them all what the session has accepted. */
#include "net/hosting.h"
#include "net/peer.h"
#include "os/local_socket.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Watchers cannot fill the room, so a player always gets in. */
enum { MOST_PEERS = 32, MOST_WATCHERS = 24, CALLS_A_SECOND = 200 };
enum { RENEWAL_MILLIS = 3600 * 1000 };

struct host {
    struct link link;
    struct hosting hosting;
    bool has_begun;
    bool is_reading_note;         /* whose actions bring their own times */
    bool has_reported_old_caller; /* once only: anyone may call, as often as they like */
    int listener;
    struct ration calls;
    millis next_renewal;
    struct peer peers[MOST_PEERS];
};

static bool is_seated(const struct host *host)
{
    return lobby_is_seated(&host->hosting.record.match.setup);
}

static enum protocol game_protocol(const struct host *host)
{
    return protocol_for(&host->hosting.record.match.setup);
}

static bool tell_action(struct host *host, struct action action)
{
    const struct link_owner *owner = &host->link.owner;
    return owner->tell(owner->self, (struct event){.kind = EVENT_PEER_ACTION, .action = action});
}

static void hang_up(struct peer *peer)
{
    wire_close(&peer->wire);
    peer->role = ROLE_NONE;
}

static void part(struct host *host, struct peer *peer)
{
    const bool was_guest = peer->role == ROLE_GUEST;
    hang_up(peer);
    if (was_guest)
        (void)tell_action(host, (struct action){.kind = ACTION_LEAVE, .player = PLAYER_2});
}

static void say_refused(struct peer *peer, enum refusal refusal)
{
    wire_send(&peer->wire, &(struct message){.kind = MESSAGE_REFUSED, .refusal = refusal});
}

static void refuse(struct host *host, struct peer *peer, enum refusal refusal)
{
    say_refused(peer, refusal);
    part(host, peer);
}

static void bring_up_to_date(struct host *host, struct peer *peer)
{
    peer_bring_up_to_date(peer, &host->hosting.record, session_view(host->link.owner.session));
}

static void update_watchers(struct host *host)
{
    for (int i = 0; i < MOST_PEERS; i++)
        if (host->peers[i].role == ROLE_WATCHER)
            bring_up_to_date(host, &host->peers[i]);
}

static void welcome(struct host *host, struct peer *peer, enum role role)
{
    peer->role = role;
    peer->speaks_2 = game_protocol(host) == PROTOCOL_2;
    wire_send(&peer->wire,
              &(struct message){.kind = MESSAGE_WELCOME, .protocol = game_protocol(host)});
    if (is_seated(host))
        bring_up_to_date(host, peer);
    else
        peer_send_action(peer, (struct action){.kind = ACTION_ARRIVE, .player = PLAYER_1});
}

static void take_up_note(struct host *host)
{
    struct note note;
    const bool was_open = !is_seated(host);
    if (!hosting_find_note(&host->hosting, &note))
        return;
    if (was_open && host->has_begun)
        host->hosting.record.played = timestamp_now();
    if (was_open) {
        hosting_take_up_match(&host->hosting, &host->link.owner, false);
        update_watchers(host);
    }
    host->is_reading_note = true;
    turns_replay(&host->link.owner, &note, !host->has_begun, &host->hosting.record.played);
    host->is_reading_note = false;
    hosting_discard_note(&host->hosting);
}

static void seat_first_guest(struct host *host, struct peer *peer, const struct key *key)
{
    hosting_seat(&host->hosting, &(struct sitter){*key, peer->account});
    lobby_seat_guest(&host->hosting.record.match.setup,
                     peer->name.text[0] != '\0' ? peer->name : host->link.owner.nameless);
    host->hosting.record.played = timestamp_now();
    hosting_take_up_match(&host->hosting, &host->link.owner, true);
    update_watchers(host);
    welcome(host, peer, ROLE_GUEST);
}

static void greet_guest(struct host *host, struct peer *peer, const struct key *key)
{
    const struct seats *seats = &host->hosting.folder.seats;
    if (!is_seated(host)) {
        seat_first_guest(host, peer, key);
        return;
    }
    struct peer *sitting = NULL;
    for (int i = 0; i < MOST_PEERS; i++)
        sitting = host->peers[i].role == ROLE_GUEST ? &host->peers[i] : sitting;
    /* On a shared profile, the name tells a third person from a second login. */
    const struct seat *seat = &host->hosting.record.match.setup.seats[PLAYER_2];
    const bool is_third = sitting && strcmp(peer->name.text, sitting->name.text) != 0 &&
                          !lobby_is_seat_of(seat, peer->name);
    if (peer->account != seats->guest || !key_equals(key, &seats->keys[PLAYER_2]) || is_third) {
        refuse(host, peer, REFUSAL_TAKEN);
        return;
    }
    if (sitting) {
        say_refused(sitting, REFUSAL_REPLACED);
        hang_up(sitting);
    }
    (void)tell_action(host, (struct action){.kind = ACTION_ARRIVE, .player = PLAYER_2});
    welcome(host, peer, ROLE_GUEST);
}

static void greet(struct host *host, struct peer *peer, const struct message *hello)
{
    const struct seats *seats = &host->hosting.folder.seats;
    int watchers = 0;
    for (int i = 0; i < MOST_PEERS; i++)
        watchers += host->peers[i].role == ROLE_WATCHER;
    peer->name = hello->name;
    take_up_note(host);
    /* One who gave up while we were suspended must not unseat anybody. */
    if (wire_is_deserted(&peer->wire))
        hang_up(peer);
    else if (hello->role == ROLE_GUEST)
        greet_guest(host, peer, &hello->ticket.key);
    else if (hello->role == ROLE_WATCHER && watchers < MOST_WATCHERS)
        welcome(host, peer, ROLE_WATCHER);
    else if (hello->role == ROLE_WATCHER)
        refuse(host, peer, REFUSAL_CROWDED);
    else if (peer->account == geteuid() && key_equals(&hello->ticket.key, &seats->keys[PLAYER_1]))
        host->link.ending = link_refusal(REFUSAL_REPLACED, &seats->code);
    else
        refuse(host, peer, REFUSAL_TAKEN);
}

/* Version 1 has no words for the cause, so the player here is the one who learns it. */
static void refuse_version(struct host *host, struct peer *peer, enum protocol named)
{
    const struct link_owner *owner = &host->link.owner;
    refuse(host, peer, REFUSAL_VERSION);
    if (named != PROTOCOL_1 || host->has_reported_old_caller)
        return;
    host->has_reported_old_caller = true;
    owner->report(owner->self, &(struct link_trouble){.kind = LINK_OLD_CALLER});
}

/* A greeting comes before any other action, so the first tells which program the guest runs. Going
 * back to the older one counts only from the next match, or it would be a way to escape a claim. */
static bool takes_greeting(struct host *host, struct peer *peer, const struct action *action)
{
    const struct link_owner *owner = &host->link.owner;
    const bool is_greeting = !peer->speaks_2 && action_equals(action, &PROTOCOL_GREETING);
    peer->speaks_2 = peer->speaks_2 || is_greeting;
    const struct match *match = &host->hosting.record.match;
    if (peer->role == ROLE_GUEST && !setup_needs_version_2(&match->setup) &&
        peer->speaks_2 != match->setup.seats[PLAYER_2].speaks_2 &&
        (peer->speaks_2 || (action->kind == ACTION_READY && match_result(match) != RESULT_OPEN))) {
        (void)owner->tell(owner->self,
                          (struct event){.kind = EVENT_GUEST_SPEAKS_2, .is_on = peer->speaks_2});
        update_watchers(host);
    }
    if (is_greeting && peer->owes_greeting) {
        peer->owes_greeting = false;
        bring_up_to_date(host, peer);
    }
    return is_greeting;
}

static void hear(struct host *host, struct peer *peer, const struct message *message)
{
    if (peer->role != ROLE_NONE && message->kind == MESSAGE_ACTION &&
        takes_greeting(host, peer, &message->action))
        return;
    /* An action that the session refuses may just have crossed ours, so it costs no seat. */
    if (peer->role == ROLE_GUEST && message->kind == MESSAGE_ACTION &&
        message->action.player == PLAYER_2 && action_rules(message->action.kind)->is_players)
        (void)tell_action(host, message->action);
    else if (peer->role == ROLE_NONE && message->kind == MESSAGE_HELLO)
        greet(host, peer, message);
    else if (message->kind == MESSAGE_OTHER_VERSION)
        refuse_version(host, peer, message->protocol);
    else
        refuse(host, peer, REFUSAL_NONSENSE);
}

static void serve_peer(struct host *host, struct peer *peer, millis now)
{
    while (host->link.ending.kind == LINK_FINE) {
        struct span line;
        const enum wire_news news = wire_take(&peer->wire, now, &line);
        const bool is_late = peer_is_awaited(peer) && now >= peer->deadline;
        if (is_late && peer->owes_greeting)
            say_refused(peer, REFUSAL_VERSION);
        if (news == WIRE_ENDED || is_late)
            part(host, peer);
        if (news != WIRE_LINE || !peer->wire.is_open)
            return;
        const struct message message = protocol_parse(line, game_protocol(host));
        hear(host, peer, &message);
    }
}

/* A free place, or else that of the caller who has been silent longest. */
static struct peer *place_for_caller(struct host *host)
{
    struct peer *place = NULL;
    for (int i = 0; i < MOST_PEERS; i++) {
        struct peer *peer = &host->peers[i];
        if (!peer->wire.is_open)
            return peer;
        if (peer->role == ROLE_NONE && (!place || peer->deadline < place->deadline))
            place = peer;
    }
    return place;
}

static void take_calls(struct host *host, millis now)
{
    while (ration_take(&host->calls, CALLS_A_SECOND, now)) {
        uid_t account;
        const int fd = local_socket_accept(host->listener, &account);
        if (fd < 0) {
            /* Out of descriptors, the call would wake us without end. */
            host->calls.used = errno == EAGAIN ? host->calls.used - 1 : CALLS_A_SECOND;
            return;
        }
        struct peer *peer = place_for_caller(host);
        hang_up(peer);
        *peer = (struct peer){.account = account, .deadline = now + HELLO_MILLIS};
        wire_open(&peer->wire, fd, fd);
        serve_peer(host, peer, now);
    }
}

/* A match that the guest has cut short is taken up as it ended, so that no turn is offered. */
static void come_back(struct host *host)
{
    struct record *record = &host->hosting.record, latest;
    if (!record->match.is_resigned && turns_read(&record->match.setup.code, &latest) &&
        latest.match.is_resigned) {
        *record = latest;
        (void)hosting_keep(&host->hosting);
    }
    hosting_take_up_match(&host->hosting, &host->link.owner, false);
}

static void serve(struct link *link, millis now)
{
    struct host *host = (struct host *)link;
    if (!host->has_begun && is_seated(host))
        come_back(host);
    /* Also by the hour, so that a note cannot grow old behind the back of a host who is here. */
    if (!host->has_begun || now >= host->next_renewal)
        take_up_note(host);
    host->has_begun = true;
    /* A host that is killed after idle days must not find that they counted as absence. */
    if (now >= host->next_renewal) {
        (void)futimens(host->hosting.folder.fd, NULL);
        host->next_renewal = now + RENEWAL_MILLIS;
    }
    for (int i = 0; i < MOST_PEERS; i++)
        serve_peer(host, &host->peers[i], now);
    take_calls(host, now);
}

static void enlist(const struct link *link, struct poller *poller)
{
    const struct host *host = (const struct host *)link;
    poller_until(poller, host->next_renewal);
    if (host->calls.used < CALLS_A_SECOND)
        poller_input(poller, host->listener);
    else
        poller_until(poller, host->calls.renews);
    for (int i = 0; i < MOST_PEERS; i++) {
        const struct peer *peer = &host->peers[i];
        wire_enlist(&peer->wire, poller);
        if (peer_is_awaited(peer))
            poller_until(poller, peer->deadline);
    }
}

static void send_to_all(struct link *link, const struct action *action)
{
    struct host *host = (struct host *)link;
    /* Version 1 has no action for a round that one player begins alone. */
    if (action->kind == ACTION_READY &&
        !session_view(link->owner.session)->meeting.is_present[PLAYER_2]) {
        update_watchers(host);
        return;
    }
    for (int i = 0; i < MOST_PEERS; i++)
        if (host->peers[i].role != ROLE_NONE &&
            peer_can_follow(&host->peers[i], &host->hosting.record.match))
            peer_send_action(&host->peers[i], *action);
}

static int keep(struct link *link)
{
    struct host *host = (struct host *)link;
    struct hosting *hosting = &host->hosting;
    struct record record;
    session_record(link->owner.session, &record);
    match_seat_remotely(&record.match, false, PLAYER_1);
    /* The days to a claim count from this time; with a clock, the host's absence does. */
    const bool is_now =
        clock_is_on(record.match.setup.clock) ||
        (!host->is_reading_note && !match_equals(&hosting->record.match, &record.match));
    record.played = is_now ? timestamp_now() : hosting->record.played;
    hosting->record = record;
    return hosting_keep(hosting);
}

static void close_host(struct link *link, bool is_given_up)
{
    struct host *host = (struct host *)link;
    struct game_folder *folder = &host->hosting.folder;
    if (host->listener >= 0)
        close(host->listener);
    const bool is_handed_over = link->ending.kind != LINK_FINE;
    struct record latest;
    const bool has_guest = is_seated(host) || (turns_read(&folder->seats.code, &latest) &&
                                               lobby_is_seated(&latest.match.setup));
    if (!has_guest && !is_handed_over && (is_given_up || link->owner.profile->is_borrowed))
        game_folder_remove(folder);
    else
        (void)futimens(folder->fd, NULL); /* the days count from now */
    game_folder_close(folder);
    for (int i = 0; i < MOST_PEERS; i++)
        hang_up(&host->peers[i]);
    free(host);
}

struct link *link_host(const struct link_owner *owner, const struct meeting_request *request,
                       struct link_trouble *trouble)
{
    struct host *host = calloc(1, sizeof *host);
    *trouble = host ? hosting_begin(&host->hosting, owner, request)
                    : (struct link_trouble){.kind = LINK_CANNOT_HOST, .error = ENOMEM};
    if (!host || trouble->kind != LINK_FINE) {
        free(host);
        return NULL;
    }
    host->link = (struct link){.owner = *owner,
                               .role = ROLE_HOST,
                               .ticket = host->hosting.ticket,
                               .passed_over = host->hosting.passed_over,
                               .serve = serve,
                               .enlist = enlist,
                               .send = send_to_all,
                               .keep = keep,
                               .close = close_host};
    host->listener = game_folder_listen(&host->hosting.folder);
    if (host->listener >= 0)
        return &host->link;
    *trouble = (struct link_trouble){.kind = LINK_CANNOT_HOST, .error = errno};
    close_host(&host->link, true);
    return NULL;
}
