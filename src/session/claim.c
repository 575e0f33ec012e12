/* Ending a match between two terminals without the other player: by claiming it, or closing it. */
#include "session/state.h"

static const millis claim_millis = (millis)CLAIM_DAYS * 24 * 3600 * 1000;

/* Whether the match cannot go on until the other one acts. */
static bool waits_for_other(const struct session *s, enum player player)
{
    const enum phase phase = session_match_phase(s);
    return (phase == PHASE_TURN || phase == PHASE_ROUND_OVER) &&
           (match_awaited(&s->match) != player || s->meeting.stances[player].is_ready);
}

static bool is_players_own(const struct session *s, enum player player)
{
    return s->meeting.role != ROLE_WATCHER && role_player(s->meeting.role) == player;
}

static bool may_claim(const struct session *s, enum player player)
{
    /* The host keeps the time, so nobody else doubts a claim that it has passed. */
    const bool is_trusted = s->meeting.role != ROLE_HOST && !is_players_own(s, player);
    if (clocks_absence_is_spent(s, player_other(player)) ||
        (is_trusted && clock_is_on(s->match.setup.clock)))
        return true;
    return waits_for_other(s, player) &&
           (is_trusted || s->now.steady - s->meeting.last_move >= claim_millis);
}

bool claim_allows(const struct session *s, const struct action *action, enum news *why)
{
    const bool is_claim = action->kind == ACTION_CLAIM;
    if (match_result(&s->match) != RESULT_OPEN)
        return false;
    *why = is_claim ? NEWS_NO_CLAIM_YET : NEWS_NOT_AWAY;
    return is_claim ? may_claim(s, action->player)
                    : !s->meeting.is_present[player_other(action->player)];
}

static bool is_on_offer(const struct session *s)
{
    struct ruling ruling;
    return meeting_rule(s, EVENT_CLAIM, &ruling) && offer_allows(ruling.offer);
}

millis claim_advance(struct session *s, struct effects *out)
{
    struct meeting *meeting = &s->meeting;
    const bool could_claim = meeting->may_claim;
    meeting->may_claim = is_on_offer(s);
    if (meeting->may_claim && !could_claim)
        effects_tell(out, NEWS_MAY_CLAIM);
    const millis due = meeting->last_move + claim_millis;
    const enum player own = role_player(meeting->role);
    const bool is_coming = meeting->role != ROLE_NONE && is_players_own(s, own) &&
                           waits_for_other(s, own) && due > s->now.steady;
    return is_coming ? due : NEVER;
}
