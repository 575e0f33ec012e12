/* The lines that two games exchange. */
#include "formats/protocol.h"

#include <string.h>

static const struct {
    int number;
    int columns, moves; /* the most on any of its boards */
    bool has_pops, has_parts;
} versions[PROTOCOL_UNKNOWN] = {
    [PROTOCOL_1] = {.number = 1, .columns = FIR_COLUMNS, .moves = FIR_CELLS},
    [PROTOCOL_2] = {2, FIR_MOST_SIDE, FIR_MOST_MOVES, true, true},
};

enum protocol protocol_for(const struct match_setup *setup)
{
    return setup_needs_version_2(setup) ? PROTOCOL_2 : PROTOCOL_1;
}

static const char *const message_words[] = {
    [MESSAGE_HELLO] = "hello",   [MESSAGE_WELCOME] = "welcome", [MESSAGE_REFUSED] = "refused",
    [MESSAGE_RECORD] = "record", [MESSAGE_BEGIN] = "begin",     [MESSAGE_RELAY] = "relay",
    [MESSAGE_DIAL] = "dial",     [MESSAGE_REJOIN] = "rejoin",   [MESSAGE_PART] = "part"};

static const struct {
    bool names_version, host_may_send;
} message_rules[] = {
    [MESSAGE_NONSENSE] = {0},
    [MESSAGE_OTHER_VERSION] = {.host_may_send = true},
    [MESSAGE_HELLO] = {.names_version = true},
    [MESSAGE_WELCOME] = {.names_version = true, .host_may_send = true},
    [MESSAGE_REFUSED] = {.host_may_send = true},
    [MESSAGE_RECORD] = {.host_may_send = true},
    [MESSAGE_PART] = {.host_may_send = true},
    [MESSAGE_BEGIN] = {.host_may_send = true},
    [MESSAGE_ACTION] = {.host_may_send = true},
    [MESSAGE_RELAY] = {.names_version = true},
    [MESSAGE_DIAL] = {.names_version = true},
    [MESSAGE_REJOIN] = {0},
};

static const char *const action_words[] = {
    [ACTION_MOVE] = "drop",   [ACTION_READY] = "ready",     [ACTION_ASK_UNDO] = "undo",
    [ACTION_ALLOW] = "allow", [ACTION_DECLINE] = "decline", [ACTION_RESIGN] = "resign",
    [ACTION_SAY] = "say",     [ACTION_AIM] = "aim",         [ACTION_ARRIVE] = "here",
    [ACTION_LEAVE] = "away",  [ACTION_CLOCK] = "clock",     [ACTION_FLAG] = "flag",
    [ACTION_CLAIM] = "claim", [ACTION_CLOSE] = "close"};

/* The moves that are not drops. */
enum other_move { MOVE_POP, MOVE_DRAW };
static const char *const move_words[] = {[MOVE_POP] = "pop", [MOVE_DRAW] = "draw"};

static const char *const role_words[] = {
    [ROLE_HOST] = "host", [ROLE_GUEST] = "join", [ROLE_WATCHER] = "watch"};

static const char *const refusal_words[REFUSAL_COUNT] = {
    [REFUSAL_MISSING] = "missing", [REFUSAL_TAKEN] = "taken",
    [REFUSAL_CROWDED] = "crowded", [REFUSAL_REPLACED] = "replaced",
    [REFUSAL_VERSION] = "version", [REFUSAL_NONSENSE] = "nonsense"};

static bool take_choice(struct span *rest, const char *const words[], int count, int *choice)
{
    struct span after = *rest;
    const struct span word = span_take_word(&after);
    for (*choice = 0; *choice < count; ++*choice) {
        if (words[*choice] && span_is(word, words[*choice])) {
            *rest = after;
            return true;
        }
    }
    return false;
}

/* The lines count from 1, and the program from 0. */
static bool take_index(struct span *rest, int count, int *index)
{
    uint64_t number;
    if (!span_to_number(span_take_word(rest), &number) || number < 1 || number > (uint64_t)count)
        return false;
    *index = (int)number - 1;
    return true;
}

static bool take_action(struct span *rest, enum protocol protocol, struct action *action)
{
    int kind = ACTION_MOVE, other, player;
    const bool is_other_move =
        versions[protocol].has_pops && take_choice(rest, move_words, COUNT_OF(move_words), &other);
    if ((!is_other_move && !take_choice(rest, action_words, COUNT_OF(action_words), &kind)) ||
        !take_index(rest, PLAYER_COUNT, &player))
        return false;
    if ((kind == ACTION_CLOCK || kind == ACTION_FLAG) && protocol == PROTOCOL_1)
        return false;
    *action = (struct action){.kind = (enum action_kind)kind, .player = (enum player)player};
    const struct action_rules *rules = action_rules(action->kind);
    const bool has_column = kind == ACTION_MOVE || kind == ACTION_AIM;
    const int count = has_column ? versions[protocol].columns : rules->value_count;
    if (is_other_move && other == MOVE_DRAW)
        action->value = FIR_TAKE_DRAW;
    else if (count > 0 && !take_index(rest, count, &action->value))
        return false;
    if (is_other_move && other == MOVE_POP)
        action->value += FIR_POP;
    return !rules->has_ply || take_index(rest, versions[protocol].moves + 1, &action->ply);
}

static struct span take_all(struct span *rest)
{
    const struct span all = *rest;
    rest->length = 0;
    return all;
}

static bool take_caller(struct span *rest, struct message *message)
{
    int role;
    if (!take_choice(rest, role_words, COUNT_OF(role_words), &role))
        return false;
    message->role = (enum role)role;
    const struct span word = span_take_word(rest);
    message->name = name_from(take_all(rest));
    if (message->kind == MESSAGE_HELLO)
        return key_parse(word, &message->ticket.key);
    return message->role != ROLE_HOST && ticket_parse(word, &message->ticket);
}

static bool take_operands(struct span *rest, struct message *message)
{
    int choice;
    switch (message->kind) {
    case MESSAGE_HELLO:
    case MESSAGE_DIAL:
        return take_caller(rest, message);
    case MESSAGE_REFUSED:
        if (!take_choice(rest, refusal_words, REFUSAL_COUNT, &choice))
            return false;
        message->refusal = (enum refusal)choice;
        return true;
    case MESSAGE_RECORD:
    case MESSAGE_PART:
        message->text = take_all(rest);
        return (message->kind == MESSAGE_RECORD || versions[message->protocol].has_parts) &&
               !memchr(message->text.start, '\0', message->text.length);
    case MESSAGE_BEGIN:
        while (rest->length > 0) {
            if (!take_index(rest, PLAYER_COUNT, &choice))
                return false;
            message->is_present[choice] = true;
        }
        return true;
    case MESSAGE_REJOIN:
        return key_parse(span_take_word(rest), &message->ticket.key);
    default:
        return true;
    }
}

static enum protocol protocol_numbered(uint64_t number)
{
    for (int i = 0; i < COUNT_OF(versions); i++)
        if (number == (uint64_t)versions[i].number)
            return (enum protocol)i;
    return PROTOCOL_UNKNOWN;
}

struct message protocol_parse(struct span line, enum protocol protocol)
{
    const struct message nonsense = {.kind = MESSAGE_NONSENSE};
    struct message message = {.kind = MESSAGE_ACTION, .protocol = protocol};
    int kind;
    if (line.length >= PROTOCOL_LINE_LIMIT)
        return nonsense;
    if (!take_choice(&line, message_words, COUNT_OF(message_words), &kind))
        return take_action(&line, protocol, &message.action) && line.length == 0 ? message
                                                                                 : nonsense;
    message.kind = (enum message_kind)kind;
    uint64_t version = (uint64_t)versions[protocol].number;
    if (message_rules[kind].names_version && !span_to_number(span_take_word(&line), &version))
        return nonsense;
    if (protocol_numbered(version) != protocol)
        return (struct message){.kind = MESSAGE_OTHER_VERSION,
                                .protocol = protocol_numbered(version)};
    return take_operands(&line, &message) && line.length == 0 ? message : nonsense;
}

static void add_action(const struct action *action, struct text *out)
{
    const struct action_rules *rules = action_rules(action->kind);
    const int player = player_number(action->player);
    if (action->kind == ACTION_MOVE && action->value == FIR_TAKE_DRAW)
        text_add(out, "%s %d", move_words[MOVE_DRAW], player);
    else if (action->kind == ACTION_MOVE && move_is_pop(action->value))
        text_add(out, "%s %d %d", move_words[MOVE_POP], player, move_column(action->value) + 1);
    else if (rules->value_count > 0)
        text_add(out, "%s %d %d", action_words[action->kind], player, action->value + 1);
    else
        text_add(out, "%s %d", action_words[action->kind], player);
    if (rules->has_ply)
        text_add(out, " %d", action->ply + 1);
}

void protocol_format(const struct message *message, struct text *out)
{
    if (message->kind == MESSAGE_ACTION)
        add_action(&message->action, out);
    else
        text_add(out, "%s", message_words[message->kind]);
    if (message_rules[message->kind].names_version)
        text_add(out, " %d", versions[message->protocol].number);
    switch (message->kind) {
    case MESSAGE_HELLO:
        text_add(out, " %s %s %s", role_words[message->role], message->ticket.key.text,
                 message->name.text);
        break;
    case MESSAGE_DIAL:
        text_add(out, " %s %s %s", role_words[message->role], ticket_text(&message->ticket).text,
                 message->name.text);
        break;
    case MESSAGE_REFUSED:
        text_add(out, " %s", refusal_words[message->refusal]);
        break;
    case MESSAGE_RECORD:
    case MESSAGE_PART:
        text_add(out, " %.*s", (int)message->text.length, message->text.start);
        break;
    case MESSAGE_BEGIN:
        text_add(out, "%s%s", message->is_present[PLAYER_1] ? " 1" : "",
                 message->is_present[PLAYER_2] ? " 2" : "");
        break;
    case MESSAGE_REJOIN:
        text_add(out, " %s", message->ticket.key.text);
        break;
    default:
        break;
    }
}

bool protocol_host_may_send(enum message_kind kind)
{
    return message_rules[kind].host_may_send;
}
