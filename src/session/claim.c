/* Ending a match between two terminals without the other player: by claiming it, or closing it. */
#include "session/state.h"

static const millis claim_millis = (millis)CLAIM_DAYS * 24 * 3600 * 1000;

/* Whether the match cannot go on until the other one acts. */
static bool waits_for_other(const struct session *s, enum player player)
{
    const enum phase phase = session_match_phase(s);
    const struct stance *stances = s->meeting.stances;
    return (phase == PHASE_TURN || phase == PHASE_ROUND_OVER) &&
           !stances[player_other(player)].is_ready &&
           (match_awaited(&s->match) != player || stances[player].is_ready);
}

static bool is_players_own(const struct session *s, enum player player)
{
    return s->meeting.role != ROLE_WATCHER && role_player(s->meeting.role) == player;
}

static bool may_claim(const struct session *s, enum player player)
{
    const struct meeting *meeting = &s->meeting;
    const bool was_left = meeting->was_left;
    if (clocks_absence_is_spent(s, player_other(player)) ||
        (was_left && match_overstayed(&s->match, PLAYER_1)))
        return true;
    return waits_for_other(s, player) &&
           (was_left ? meeting->left_after : s->now.steady - meeting->last_move) >= claim_millis;
}

static bool may_close(const struct session *s, enum player player)
{
    return !clock_is_on(s->match.setup.clock) &&
           (!s->meeting.is_present[player_other(player)] || s->meeting.was_left);
}

bool claim_allows(const struct session *s, const struct action *action, enum news *why)
{
    const bool is_claim = action->kind == ACTION_CLAIM;
    if (match_result(&s->match) != RESULT_OPEN)
        return false;
    /* The host keeps the time and sees who is there, so the others take its word. */
    if (s->meeting.role != ROLE_HOST && !is_players_own(s, action->player))
        return true;
    *why = is_claim ? NEWS_NO_CLAIM_YET : NEWS_NOT_AWAY;
    /* Whoever does it knows how, though the record may not say so yet. */
    struct match_setup setup = s->match.setup;
    setup.seats[action->player].speaks_2 = true;
    return setup_both_speak_2(&setup) &&
           (is_claim ? may_claim(s, action->player) : may_close(s, action->player));
}

void claim_note_sync(struct session *s, const struct event *event)
{
    s->meeting.last_move = s->now.steady - event->sync.age;
}

void claim_take_left(struct session *s, const struct event *event, struct effects *out)
{
    struct meeting *meeting = &s->meeting;
    out->is_refused = meeting->role != ROLE_HOST || !meeting_can_be_left(s, &event->left.action);
    if (out->is_refused)
        return;
    meeting->was_left = event->left.was_host_away;
    meeting->left_after = event->left.waited;
    (void)meeting_take(s, &(struct event){EVENT_PEER_ACTION, s->now, .action = event->left.action},
                       out);
    meeting->was_left = false;
    if (!out->is_refused)
        meeting->last_move = s->now.steady - event->left.age;
}

static bool is_on_offer(const struct session *s)
{
    struct ruling ruling;
    return meeting_rule(s, EVENT_CLAIM, &ruling) && offer_allows(ruling.offer);
}

millis claim_advance(struct session *s, const struct event *event, struct effects *out)
{
    struct meeting *meeting = &s->meeting;
    const bool could_claim = meeting->may_claim;
    /* A host has yet to hear what the guest has left. */
    const bool is_early =
        event->kind == EVENT_SYNC && meeting->role == ROLE_HOST && !meeting->is_present[PLAYER_2];
    meeting->may_claim = !is_early && is_on_offer(s);
    if (meeting->may_claim && !could_claim)
        effects_tell(out, NEWS_MAY_CLAIM);
    const millis due = meeting->last_move + claim_millis;
    const enum player own = role_player(meeting->role);
    const bool is_coming = meeting->role != ROLE_NONE && is_players_own(s, own) &&
                           waits_for_other(s, own) && due > s->now.steady;
    return is_coming ? due : NEVER;
}
