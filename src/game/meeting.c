/* What is true of each action in a match between two terminals. */
#include "game/meeting.h"

const struct action_rules *action_rules(enum action_kind kind)
{
    static const struct action_rules table[] = {
        [ACTION_MOVE] = {true, true, true, FIR_MOVE_LIMIT},
        [ACTION_READY] = {true, true, true, 0},
        [ACTION_ASK_UNDO] = {true, true, true, 0},
        [ACTION_ALLOW] = {true, true, true, 0},
        [ACTION_DECLINE] = {true, true, true, 0},
        [ACTION_RESIGN] = {.is_binding = true, .is_players = true},
        [ACTION_CLAIM] = {true, true, true, 0},
        [ACTION_CLOSE] = {true, true, true, 0},
        [ACTION_SAY] = {.is_players = true, .value_count = REACTION_COUNT},
        [ACTION_AIM] = {.is_players = true, .value_count = FIR_MOST_SIDE},
        [ACTION_ARRIVE] = {.is_binding = true},
        [ACTION_LEAVE] = {.is_binding = true},
        [ACTION_CLOCK] = {.value_count = CLOCK_MOST_MILLIS + 1},
        [ACTION_FLAG] = {.has_ply = true, .is_binding = true},
    };
    return &table[kind];
}

enum player match_awaited(const struct match *match)
{
    if (match_result(match) != RESULT_OPEN || match_round_result(match) == RESULT_OPEN)
        return round_mover(match_round(match));
    struct match next = *match;
    match_next_round(&next);
    return round_mover(match_round(&next));
}
