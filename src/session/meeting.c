/* The session in a match between two terminals. */
#include "session/credence.h"
#include "session/state.h"

enum { ANSWER_MILLIS = 2500 };

static void tell_of(struct effects *out, enum news news, enum player player)
{
    effects_announce(out, (struct announcement){.news = news, .player = player});
}

static void send(struct effects *out, const struct action *action)
{
    effects_add(out, (struct effect){.kind = EFFECT_SEND, .action = *action});
}

/* How many moves stay if this player's last one is taken back; -1 if there is none. */
static int moves_after_undo(const struct session *s, enum player player)
{
    const int last = move_count(s) - 1;
    const int keep = last - (round_mover(match_round(&s->match)) == player);
    return keep < setup_preset(&s->match.setup) || s->match.is_resigned ? -1 : keep;
}

static bool refuse(enum news *why, enum news news)
{
    *why = news;
    return false;
}

static bool allows_move(const struct session *s, const struct action *action, enum news *why)
{
    const struct round *round = match_round(&s->match);
    if (session_match_phase(s) != PHASE_TURN)
        return refuse(why, NEWS_ROUND_IS_OVER);
    if (round_mover(round) != action->player)
        return refuse(why, NEWS_NOT_YOUR_TURN);
    if (action->kind == ACTION_AIM)
        return action->value < s->match.setup.rules.columns;
    const fir_status status = game_check(&round->game, action->value);
    return status == FIR_OK || refuse(why, session_refusal(status));
}

/* Whoever starts the next round need not wait for one who is away, and so nobody comes back to
 * find that the round they lost has been cleared from the board. */
static bool goes_on_alone(const struct session *s, const struct action *action)
{
    const bool *is_present = s->meeting.is_present;
    return action->kind == ACTION_READY && session_match_phase(s) == PHASE_ROUND_OVER &&
           !(is_present[PLAYER_1] && is_present[PLAYER_2]) && !clock_is_on(s->match.setup.clock) &&
           match_awaited(&s->match) == action->player;
}

bool meeting_can_be_left(const struct session *s, const struct action *action)
{
    return action->player == PLAYER_2 &&
           ((action->kind == ACTION_MOVE && !clock_is_on(s->match.setup.clock)) ||
            action_cuts_short(action->kind) || goes_on_alone(s, action));
}

/* The one check, for the actions of either player at every terminal. */
static bool allows(const struct session *s, const struct action *action, enum news *why)
{
    const struct meeting *meeting = &s->meeting;
    const enum player other = player_other(action->player);
    const struct stance *own = &meeting->stances[action->player];
    const enum phase phase = session_match_phase(s);
    *why = NEWS_NOT_NOW;
    if (!action_rules(action->kind)->is_players)
        return clocks_allow(s, action);
    if (phase == PHASE_TITLE)
        return refuse(why, NEWS_WAITING);
    if (action_rules(action->kind)->has_ply && action->ply != move_count(s))
        return false;
    if (!meeting->is_present[PLAYER_1] && !(meeting->takes_turns && meeting_can_be_left(s, action)))
        return refuse(why, NEWS_NOBODY_THERE);
    if (goes_on_alone(s, action))
        return true;
    switch (action->kind) {
    case ACTION_MOVE:
    case ACTION_AIM:
        return allows_move(s, action, why);
    case ACTION_RESIGN:
        return phase != PHASE_MATCH_OVER;
    case ACTION_CLAIM:
    case ACTION_CLOSE:
        return claim_allows(s, action, why);
    case ACTION_ALLOW:
    case ACTION_DECLINE:
        return meeting->stances[other].asks_undo;
    default:
        break;
    }
    if (!meeting->is_present[PLAYER_2])
        return refuse(why, NEWS_NOBODY_THERE);
    if (action->kind == ACTION_SAY)
        return own->reactions < REACTIONS_PER_MOVE || refuse(why, NEWS_SAID_ENOUGH);
    if (action->kind == ACTION_READY)
        return phase != PHASE_TURN && (!own->is_ready || refuse(why, NEWS_READY));
    if (match_ran_out(&s->match))
        return refuse(why, NEWS_TIME_STANDS);
    if (moves_after_undo(s, action->player) < 0)
        return refuse(why, NEWS_NOTHING_TO_UNDO);
    return !own->has_asked || refuse(why, NEWS_ASKED_ALREADY);
}

static void forget_stances(struct meeting *meeting)
{
    meeting->stances[PLAYER_1] = meeting->stances[PLAYER_2] = (struct stance){0};
    meeting->aim = NO_AIM;
}

/* The board is about to change, which also closes a review. */
static void move_on(struct session *s)
{
    s->phase = session_match_phase(s);
    s->meeting.last_move = s->now.steady;
    s->meeting.may_be_ahead = s->meeting.may_be_ahead && s->meeting.awaits_host;
    forget_stances(&s->meeting);
}

static void set_presence(struct session *s, enum player player, bool is_present,
                         struct effects *out)
{
    const bool is_news = s->meeting.is_present[player] != is_present && !s->meeting.may_have_stayed;
    if (player == PLAYER_2 && is_present)
        s->meeting.may_have_stayed = false;
    s->meeting.is_present[player] = is_present;
    s->meeting.takes_turns = false;
    forget_stances(&s->meeting);
    if (is_news && (s->meeting.role == ROLE_WATCHER || player != role_player(s->meeting.role)))
        tell_of(out, is_present ? NEWS_ARRIVED : NEWS_LEFT, player);
}

static void apply(struct session *s, const struct action *action, struct effects *out)
{
    const enum player other = player_other(action->player);
    struct stance *own = &s->meeting.stances[action->player];
    switch (action->kind) {
    case ACTION_MOVE:
        move_on(s);
        play_move(s, action->value, out);
        break;
    case ACTION_READY:
        own->is_ready = true;
        if (!s->meeting.stances[other].is_ready && !goes_on_alone(s, action)) {
            tell_of(out, NEWS_READY, action->player);
            break;
        }
        move_on(s);
        play_continue(s, out);
        out->must_save = true;
        break;
    case ACTION_ASK_UNDO:
        own->asks_undo = own->has_asked = true;
        tell_of(out, NEWS_UNDO_ASKED, action->player);
        break;
    case ACTION_ALLOW:
        move_on(s);
        play_rewind(s, moves_after_undo(s, other), out);
        s->furthest = match_round(&s->match)->game;
        break;
    case ACTION_DECLINE:
        s->meeting.stances[other].asks_undo = false;
        tell_of(out, NEWS_UNDO_DECLINED, action->player);
        break;
    case ACTION_RESIGN:
    case ACTION_CLAIM:
    case ACTION_CLOSE:
        move_on(s);
        match_cut_short(&s->match, action_cut(action->kind), action->player);
        out->must_save = true;
        play_settle(s, out);
        break;
    case ACTION_SAY:
        own->reactions++;
        effects_announce(out, (struct announcement){.news = NEWS_REACTION,
                                                    .player = action->player,
                                                    .count = action->value});
        break;
    case ACTION_AIM:
        s->meeting.aim = action->value;
        break;
    case ACTION_FLAG:
        move_on(s);
        clocks_apply(s, action, out);
        break;
    case ACTION_CLOCK:
        clocks_apply(s, action, out);
        break;
    case ACTION_ARRIVE:
    case ACTION_LEAVE:
        set_presence(s, action->player, action->kind == ACTION_ARRIVE, out);
        break;
    }
    if (s->meeting.role == ROLE_HOST)
        send(out, action);
}

/* A host cannot put words in our mouth. */
static bool is_echo(const struct meeting *meeting, const struct action *action)
{
    if (action->kind == ACTION_SAY)
        return meeting->unechoed[action->value] > 0;
    return meeting->awaits_host && action_equals(action, &meeting->proposal);
}

static void on_peer_action(struct session *s, const struct action *action, struct effects *out)
{
    struct meeting *meeting = &s->meeting;
    const bool is_ours = meeting->role == ROLE_GUEST && action->player == PLAYER_2;
    enum news why;
    if (is_ours && action->kind == ACTION_AIM)
        return;
    const bool is_forged =
        is_ours && action_rules(action->kind)->is_players && !is_echo(meeting, action);
    if (is_forged || !allows(s, action, &why)) {
        out->is_refused = action_rules(action->kind)->is_binding;
        return;
    }
    if (action_rules(action->kind)->is_binding && (is_ours || action->kind == ACTION_LEAVE))
        meeting->awaits_host = false;
    if (is_ours && action->kind == ACTION_SAY)
        meeting->unechoed[action->value]--;
    apply(s, action, out);
    /* The host will pass over a proposal that this action has overtaken. */
    if (meeting->awaits_host && !allows(s, &meeting->proposal, &why))
        meeting->awaits_host = false;
}

/* The action that an intention stands for. Within a study, the keys of play are the study's. */
static bool own_action(const struct session *s, enum event_kind kind, struct action *action)
{
    static const struct {
        enum event_kind event;
        enum action_kind action;
        bool is_of_play;
    } meanings[] = {
        {EVENT_MOVE, ACTION_MOVE, true},        {EVENT_AIM, ACTION_AIM, true},
        {EVENT_CONTINUE, ACTION_READY, true},   {EVENT_UNDO, ACTION_ASK_UNDO, true},
        {EVENT_SAY, ACTION_SAY, false},         {EVENT_ALLOW, ACTION_ALLOW, false},
        {EVENT_DECLINE, ACTION_DECLINE, false}, {EVENT_RESIGN, ACTION_RESIGN, false},
        {EVENT_CLAIM, ACTION_CLAIM, false},     {EVENT_CALL_OFF, ACTION_CLOSE, false},
    };
    for (size_t i = 0; i < COUNT_OF(meanings) && s->meeting.role != ROLE_NONE; i++) {
        if (meanings[i].event != kind)
            continue;
        *action = (struct action){meanings[i].action, role_player(s->meeting.role), 0,
                                  action_rules(meanings[i].action)->has_ply ? move_count(s) : 0};
        return !meanings[i].is_of_play || !phase_is_study(s->phase);
    }
    return false;
}

static struct ruling rule_own(const struct session *s, const struct action *action)
{
    const struct meeting *meeting = &s->meeting;
    enum news why;
    if (meeting->role == ROLE_WATCHER)
        return (struct ruling){OFFER_NONE, NEWS_ONLY_WATCHING};
    if (meeting->awaits_host && action_rules(action->kind)->is_binding)
        return ruling_if(false, meeting->is_overdue ? NEWS_NO_ANSWER : NEWS_NOT_NOW);
    if (allows(s, action, &why))
        return (struct ruling){.offer =
                                   action_cuts_short(action->kind) ? OFFER_CONFIRM : OFFER_YES};
    const bool is_void = action->kind == ACTION_ASK_UNDO && s->match.is_resigned;
    return (struct ruling){is_void ? OFFER_NONE : OFFER_NOT_NOW, why};
}

bool meeting_rule(const struct session *s, enum event_kind kind, struct ruling *ruling)
{
    struct action action;
    if (!own_action(s, kind, &action))
        return false;
    if (action.kind == ACTION_MOVE) /* any legal one */
        action.value = game_some_move(&match_round(&s->match)->game);
    *ruling = rule_own(s, &action);
    return true;
}

static enum player absentee(const struct meeting *meeting)
{
    return meeting->is_present[PLAYER_1] ? PLAYER_2 : PLAYER_1;
}

static void on_own_action(struct session *s, const struct action *action, struct effects *out)
{
    struct meeting *meeting = &s->meeting;
    const struct ruling ruling = rule_own(s, action);
    if (action->kind == ACTION_AIM &&
        (!offer_allows(ruling.offer) || meeting->awaits_host || meeting->aim == action->value))
        return;
    if (!offer_allows(ruling.offer)) {
        const enum player about =
            ruling.why == NEWS_NOBODY_THERE ? absentee(meeting) : action->player;
        if (ruling.why != NEWS_NONE)
            effects_announce(out, (struct announcement){ruling.why, about, .move = action->value});
        return;
    }
    if (meeting->role == ROLE_HOST) {
        apply(s, action, out);
        return;
    }
    send(out, action);
    if (action->kind == ACTION_AIM)
        meeting->aim = action->value;
    if (action->kind == ACTION_SAY)
        meeting->unechoed[action->value]++;
    if (action_rules(action->kind)->is_binding) {
        meeting->proposal = *action;
        meeting->answer_due = s->now.steady + ANSWER_MILLIS;
        meeting->is_overdue = false;
        meeting->awaits_host = meeting->may_be_ahead = true;
    }
}

static void on_sync(struct session *s, const struct event *event, struct effects *out)
{
    struct meeting *meeting = &s->meeting;
    const struct match *stored = event->sync.stored;
    const bool is_first = session_match_phase(s) == PHASE_TITLE;
    if (meeting->role == ROLE_GUEST && !credence_allows(s, event->sync.hosts, stored)) {
        out->is_refused = true;
        return;
    }
    const bool is_news = is_first || !match_equals(&s->match, event->sync.hosts);
    meeting->awaits_host = false;
    meeting->may_be_ahead = meeting->may_be_ahead && !event->sync.is_present[PLAYER_1];
    claim_note_sync(s, event);
    clocks_sync(s, event, is_news);
    if (is_news) {
        match_seat_remotely(&s->match, meeting->role != ROLE_WATCHER, role_player(meeting->role));
        s->furthest = match_round(&s->match)->game;
        s->asks = (struct asks){0};
        out->must_save = !stored || !match_equals(stored, &s->match);
        if (match_is_untouched(&s->match))
            rematch_tell_start(s, out);
        else
            effects_tell(out, NEWS_RESUMED);
    }
    meeting->may_have_stayed = meeting->role == ROLE_HOST && match_result(&s->match) != RESULT_OPEN;
    rematch_note_hosts(s, &event->sync.hosts->setup);
    if (is_first && meeting->ticket.key.text[0] != '\0')
        effects_tell(out, NEWS_REJOIN_CODE);
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        meeting->is_present[player] = meeting->is_present[player] || is_first;
        /* Without the host, nobody knows whether the guest is there. */
        if (player == PLAYER_1 || event->sync.is_present[PLAYER_1])
            set_presence(s, player, event->sync.is_present[player], out);
    }
    meeting->takes_turns = !event->sync.is_present[PLAYER_1] && event->sync.is_present[PLAYER_2];
    if (is_news)
        play_settle(s, out);
}

static bool awaits_undo(const struct meeting *meeting)
{
    return meeting->role != ROLE_WATCHER &&
           (meeting->stances[role_player(meeting->role)].asks_undo ||
            (meeting->awaits_host && meeting->proposal.kind == ACTION_ASK_UNDO));
}

/* A request to undo never ends in silence, unless the asker has moved on. */
static void on_peer(struct session *s, const struct event *event, struct effects *out)
{
    const struct action *action = &event->action;
    const bool is_sync = event->kind == EVENT_SYNC, has_asked = awaits_undo(&s->meeting);
    if (is_sync)
        on_sync(s, event, out);
    else
        on_peer_action(s, action, out);
    const bool is_settled =
        !is_sync && (action->player == role_player(s->meeting.role) ||
                     action->kind == ACTION_ALLOW || action->kind == ACTION_DECLINE);
    if (has_asked && !awaits_undo(&s->meeting) && !is_settled)
        effects_tell(out, NEWS_UNDO_LAPSED);
}

bool meeting_take(struct session *s, const struct event *event, struct effects *out)
{
    struct meeting *meeting = &s->meeting;
    struct action action;
    if (meeting->role == ROLE_NONE)
        return false;
    if (own_action(s, event->kind, &action)) {
        if (action_rules(action.kind)->value_count > 0)
            action.value = action.kind == ACTION_SAY ? event->reaction : event->move;
        on_own_action(s, &action, out);
    } else if (event->kind == EVENT_SYNC || event->kind == EVENT_PEER_ACTION) {
        on_peer(s, event, out);
    } else if (event->kind == EVENT_REJOIN_KEY) {
        meeting->ticket.key = event->key;
    } else if (event->kind == EVENT_STILL_WAITING) {
        if (s->phase == PHASE_TITLE && meeting->is_present[PLAYER_1])
            effects_tell(out, NEWS_WAITING);
    } else if (event->kind == EVENT_TIME && meeting->awaits_host && !meeting->is_overdue &&
               s->now.steady >= meeting->answer_due) {
        meeting->is_overdue = true;
        effects_tell(out, NEWS_NO_ANSWER);
    } else {
        return false;
    }
    return true;
}

static struct announcement status(const struct session *s)
{
    const struct meeting *meeting = &s->meeting;
    if (session_match_phase(s) == PHASE_TITLE)
        return (struct announcement){.news = NEWS_WAITING};
    if (meeting->may_claim)
        return (struct announcement){.news = NEWS_MAY_CLAIM};
    if (!meeting->is_present[absentee(meeting)] && !meeting->may_have_stayed)
        return (struct announcement){NEWS_LEFT, .player = absentee(meeting)};
    if (meeting->awaits_host && meeting->is_overdue)
        return (struct announcement){.news = NEWS_NO_ANSWER};
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
        if (meeting->stances[player].asks_undo)
            return (struct announcement){NEWS_UNDO_ASKED, .player = player};
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
        if (meeting->stances[player].is_ready)
            return (struct announcement){NEWS_READY, .player = player};
    return (struct announcement){.news = NEWS_NONE};
}

static bool awaits_peer(const struct session *s, const struct stance *own, bool must_answer)
{
    struct ruling drop;
    if (!meeting_rule(s, EVENT_MOVE, &drop)) /* in a study */
        return false;
    if (s->phase == PHASE_TITLE || s->meeting.awaits_host)
        return true;
    return !must_answer &&
           (own->asks_undo || (s->phase == PHASE_TURN ? drop.offer != OFFER_YES : own->is_ready));
}

struct meeting_view meeting_view(const struct session *s)
{
    const struct meeting *meeting = &s->meeting;
    if (meeting->role == ROLE_NONE)
        return (struct meeting_view){.aim = NO_AIM};
    const enum phase phase = session_match_phase(s);
    const enum player own = role_player(meeting->role);
    const struct stance *other = &meeting->stances[player_other(own)];
    const bool plays = meeting->role != ROLE_WATCHER;
    const bool is_calling =
        meeting->role != ROLE_HOST && s->phase == PHASE_TITLE && meeting->is_present[PLAYER_1];
    return (struct meeting_view){
        .role = meeting->role,
        .ticket = meeting->ticket,
        .is_present = {meeting->is_present[PLAYER_1], meeting->is_present[PLAYER_2]},
        .stances = {meeting->stances[PLAYER_1], meeting->stances[PLAYER_2]},
        .status = status(s),
        .aim = phase == PHASE_TURN ? meeting->aim : NO_AIM,
        .holds_seat = plays && phase != PHASE_TITLE && phase != PHASE_MATCH_OVER,
        .must_answer = plays && other->asks_undo,
        .friend_is_ready = plays && other->is_ready,
        .awaits_host = meeting->awaits_host || is_calling,
        .awaits_peer = plays && awaits_peer(s, &meeting->stances[own], other->asks_undo),
    };
}
