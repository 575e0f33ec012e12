/* The far end of `--via`. */
#include "net/relay.h"

#include "net/dialer.h"
#include "os/wake.h"

#include <fcntl.h>
#include <unistd.h>

struct relay {
    const struct profile *profile;
    struct wire player;
    struct dialer dialer;
    enum protocol protocol;
    struct message first_dial; /* kept if the game needs another version than the first */
    bool has_dialed, is_done;
    int idle_seconds;
    millis last_action;
};

static void note_life(struct relay *relay)
{
    relay->last_action = clock_now();
}

static void pass_to_player(void *self, const struct message *message)
{
    struct relay *relay = self;
    struct message passed = *message;
    if (message->kind == MESSAGE_NONSENSE || message->kind == MESSAGE_OTHER_VERSION)
        passed = (struct message){.kind = MESSAGE_REFUSED,
                                  .refusal = message->kind == MESSAGE_NONSENSE ? REFUSAL_NONSENSE
                                                                               : REFUSAL_VERSION};
    if (message->kind == MESSAGE_ACTION && message->action.kind == ACTION_MOVE)
        note_life(relay);
    wire_send(&relay->player, &passed);
    if (passed.kind == MESSAGE_REFUSED) {
        relay->is_done = true;
        dialer_close(&relay->dialer);
    }
}

/* Every caller begins in version 1, since an older relay would hang up at any other. */
static void dial(struct relay *relay, const struct message *message)
{
    if (relay->protocol == PROTOCOL_1)
        relay->protocol = dialer_protocol(&message->ticket.code);
    if (message->protocol != relay->protocol) {
        relay->first_dial = *message;
        wire_send(&relay->player,
                  &(struct message){.kind = MESSAGE_RELAY, .protocol = relay->protocol});
        return;
    }
    dialer_open(&relay->dialer, message, relay->profile);
    relay->has_dialed = true;
}

static void hear_player(struct relay *relay, const struct message *message)
{
    note_life(relay);
    if (message->kind == MESSAGE_DIAL && !relay->has_dialed) {
        dial(relay, message);
    } else if (message->kind == MESSAGE_ACTION && relay->has_dialed) {
        dialer_send(&relay->dialer, &message->action);
    } else {
        const bool is_version = message->kind == MESSAGE_OTHER_VERSION;
        pass_to_player(relay, is_version ? message : &(struct message){.kind = MESSAGE_NONSENSE});
    }
}

static void serve(struct relay *relay, millis now)
{
    struct span line;
    enum wire_news news = WIRE_QUIET;
    while (!relay->is_done && (news = wire_take(&relay->player, now, &line)) == WIRE_LINE) {
        const struct message message = protocol_parse(line, relay->protocol);
        hear_player(relay, &message);
    }
    if (relay->has_dialed)
        dialer_serve(&relay->dialer, now, (struct sink){relay, pass_to_player});
    relay->is_done = relay->is_done || news == WIRE_ENDED || wake_take(WAKE_QUIT);
}

bool relay_run(const struct profile *profile, int idle_seconds)
{
    struct relay relay = {
        .profile = profile, .idle_seconds = idle_seconds, .last_action = clock_now()};
    const int modes[] = {fcntl(STDIN_FILENO, F_GETFL), fcntl(STDOUT_FILENO, F_GETFL)};
    wire_open(&relay.player, STDIN_FILENO, STDOUT_FILENO);
    wire_send(&relay.player, &(struct message){.kind = MESSAGE_RELAY});
    while (!relay.is_done) {
        struct poller poller = {.deadline = clock_after(relay.last_action, idle_seconds)};
        if (clock_now() >= poller.deadline)
            break;
        poller_input(&poller, wake_descriptor());
        wire_enlist(&relay.player, &poller);
        if (relay.has_dialed)
            dialer_enlist(&relay.dialer, &poller);
        (void)poller_wait(&poller);
        wake_drain();
        serve(&relay, clock_now());
    }
    if (relay.first_dial.kind == MESSAGE_DIAL && !relay.has_dialed)
        dialer_knock(&relay.first_dial);
    dialer_close(&relay.dialer);
    /* Someone may have typed the command at a terminal. */
    (void)fcntl(STDIN_FILENO, F_SETFL, modes[0]);
    (void)fcntl(STDOUT_FILENO, F_SETFL, modes[1]);
    return relay.is_done;
}
