/* What a guest leaves for a host who is away. */
#include "formats/note.h"

#include "formats/protocol.h"

#include <inttypes.h>

#define HEADING "fourinarow note 1"
#define SIT "sit"

bool note_can_hold(const struct action *action)
{
    const struct action_rules *rules = action_rules(action->kind);
    return action->player == PLAYER_2 && rules->is_players && rules->is_binding;
}

void note_format(const struct note *note, struct text *out)
{
    text_add(out, HEADING "\n");
    if (note->token.text[0] != '\0')
        text_add(out, SIT " %s %s\n", note->token.text, note->name.text);
    for (int i = 0; i < note->count; i++) {
        const struct left_action *left = &note->actions[i];
        text_add(out, "%" PRIu64 " %d ", left->seed, left->round);
        protocol_format(&(struct message){.kind = MESSAGE_ACTION, .action = left->action}, out);
        text_add(out, "\n");
    }
}

static bool parse_seat(struct span line, struct note *note)
{
    if (note->token.text[0] != '\0' || !key_parse(span_take_word(&line), &note->token))
        return false;
    note->name = name_from(line);
    return note->name.text[0] != '\0';
}

static bool parse_action(struct span seed, struct span line, struct note *note)
{
    struct left_action left = {0};
    uint64_t round;
    if (note->count == NOTE_MOST_ACTIONS || !span_to_number(seed, &left.seed) ||
        !span_to_number(span_take_word(&line), &round) || round < 1 || round > MATCH_MAX_ROUNDS)
        return false;
    const struct message message = protocol_parse(span_trim(line), PROTOCOL_2);
    if (message.kind != MESSAGE_ACTION || !note_can_hold(&message.action))
        return false;
    left.round = (int)round;
    left.action = message.action;
    note->actions[note->count++] = left;
    return true;
}

bool note_parse(struct span text, struct note *note)
{
    struct note parsed = {0};
    if (!span_is(span_take_line(&text), HEADING))
        return false;
    while (text.length > 0) {
        struct span line = span_take_line(&text);
        const struct span first = span_take_word(&line);
        if (!(span_is(first, SIT) ? parse_seat(line, &parsed) : parse_action(first, line, &parsed)))
            return false;
    }
    *note = parsed;
    return true;
}
