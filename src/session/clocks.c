/* The clocks of a match. Every terminal counts for its own display, and the host's count holds. */
#include "session/state.h"

/* A host that wakes this much too late was suspended, and deaf to the guest's move. */
enum { STALL_MILLIS = 2000 };

/* The most that a kill can give back. Each save waits for the disk, which a server shares. */
enum { SAVE_MILLIS = 5000 };

static enum player mover(const struct session *s)
{
    return round_mover(match_round(&s->match));
}

static bool is_away(const struct session *s, enum player player)
{
    return s->meeting.role != ROLE_NONE && !s->meeting.is_present[player];
}

/* For how long an absence will yet stop both clocks. Between rounds it counts too. */
static int grace_left(const struct session *s, enum player player)
{
    const enum phase phase = session_match_phase(s);
    const bool counts = clock_is_on(s->match.setup.clock) && is_away(s, player) &&
                        (phase == PHASE_TURN || phase == PHASE_ROUND_OVER);
    return counts ? ABSENCE_MILLIS - s->match.clocks[player].away : 0;
}

/* A study leaves the match, and a move that waits for a warning has been made. */
static bool is_on_the_clock(const struct session *s)
{
    return s->phase == PHASE_TURN && match_is_timed(&s->match, mover(s)) &&
           s->match.clocks[mover(s)].has_moved && s->asks.held != MOVE_HELD &&
           !is_away(s, PLAYER_1);
}

bool clocks_run(const struct session *s)
{
    return is_on_the_clock(s) && grace_left(s, PLAYER_2) == 0;
}

bool clocks_absence_is_spent(const struct session *s, enum player absent)
{
    return is_away(s, absent) && match_overstayed(&s->match, absent);
}

millis clocks_due(const struct session *s)
{
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
        if (grace_left(s, player) > 0)
            return s->now.steady + grace_left(s, player);
    const int left = clocks_run(s) ? s->match.clocks[mover(s)].left : 0;
    return left > 0 ? s->now.steady + (left - 1) % SECOND_MILLIS + 1 : NEVER;
}

/* Returns how much of the time was spent on it. */
static int count_absence(struct session *s, enum player player, int elapsed, struct effects *out)
{
    const int grace = grace_left(s, player), spent = smaller(grace, elapsed);
    s->match.clocks[player].away += spent;
    if (grace > 0 && spent == grace) {
        out->must_save = session_is_under_way(s);
        effects_announce(out, (struct announcement){.news = NEWS_OVERSTAYED, .player = player});
    }
    return spent;
}

static void run_out(struct session *s, struct effects *out)
{
    s->match.ran_out[s->match.round_count - 1] = true;
    s->match.clocks[mover(s)].left = 0;
    s->furthest = match_round(&s->match)->game;
    s->asks = (struct asks){0};
    out->must_save = true;
    play_settle(s, out);
}

static bool keeps_the_time(const struct session *s)
{
    return s->meeting.role == ROLE_HOST ||
           (s->meeting.role == ROLE_NONE && session_is_under_way(s));
}

static void charge(struct session *s, int elapsed, struct effects *out)
{
    const enum player player = mover(s);
    struct player_clock *clock = &s->match.clocks[player];
    const bool was_low = clock->left <= CLOCK_LOW_MILLIS;
    const int period = (clock->left - 1) / SAVE_MILLIS;
    clock->left = larger(clock->left - elapsed, 0);
    if ((clock->left - 1) / SAVE_MILLIS != period && keeps_the_time(s))
        out->must_save = true;
    const struct event flag = {EVENT_PEER_ACTION, s->now,
                               .action = {ACTION_FLAG, player, .ply = move_count(s)}};
    if (clock->left == 0 && s->meeting.role == ROLE_NONE)
        run_out(s, out);
    else if (clock->left == 0 && s->meeting.role == ROLE_HOST)
        (void)meeting_take(s, &flag, out);
    else if (!was_low && clock->left > 0 && clock->left <= CLOCK_LOW_MILLIS &&
             match_is_local(&s->match, player))
        effects_announce(out, (struct announcement){.news = NEWS_LOW_TIME, .player = player});
}

void clocks_advance(struct session *s, struct instant now, struct effects *out)
{
    const millis due = clocks_due(s);
    const bool is_stalled =
        s->meeting.role == ROLE_HOST && mover(s) == PLAYER_2 && now.steady - STALL_MILLIS > due;
    const millis gap = is_stalled ? 0 : now.steady - s->now.steady;
    int elapsed = gap < 0 ? 0 : gap < CLOCK_MOST_MILLIS ? (int)gap : CLOCK_MOST_MILLIS;
    s->now = now;
    elapsed -= count_absence(s, is_away(s, PLAYER_1) ? PLAYER_1 : PLAYER_2, elapsed, out);
    if (clocks_run(s))
        charge(s, elapsed, out);
}

void clocks_press(struct session *s, struct effects *out)
{
    const enum player player = mover(s);
    struct player_clock *clock = &s->match.clocks[player];
    if (!match_is_timed(&s->match, player))
        return;
    if (s->meeting.role == ROLE_HOST)
        effects_add(out, (struct effect){EFFECT_SEND,
                                         .action = {ACTION_CLOCK, player, .value = clock->left}});
    clock->left =
        smaller(clock->left + s->match.setup.clock.increment * SECOND_MILLIS, CLOCK_MOST_MILLIS);
    clock->has_moved = true;
}

bool clocks_allow(const struct session *s, const struct action *action)
{
    if (action->kind != ACTION_CLOCK && action->kind != ACTION_FLAG)
        return true;
    if (s->phase != PHASE_TURN || !match_is_timed(&s->match, action->player) ||
        action->player != mover(s))
        return false;
    return action->kind == ACTION_CLOCK || (action->ply == move_count(s) && is_on_the_clock(s));
}

void clocks_apply(struct session *s, const struct action *action, struct effects *out)
{
    if (action->kind == ACTION_FLAG)
        run_out(s, out);
    else
        s->match.clocks[action->player].left = action->value;
}

static int seen_absence(const struct match *own, const struct match *hosts)
{
    const bool is_same_round =
        own && own->setup.seed == hosts->setup.seed && own->round_count == hosts->round_count;
    return is_same_round ? own->clocks[PLAYER_1].away : 0;
}

/* A guest goes by what it has seen. A host that comes back knows only when it last saved, to the
 * second, and must never make it less than the guest did. */
static int hosts_absence(const struct session *s, const struct event *event)
{
    const struct match *hosts = event->sync.hosts;
    if (s->meeting.role != ROLE_HOST)
        return larger(seen_absence(&s->match, hosts), seen_absence(event->sync.stored, hosts));
    const bool is_back = match_is_timed(hosts, PLAYER_1) && !event->sync.is_present[PLAYER_2];
    const millis gone = is_back && event->sync.age >= 0 ? event->sync.age + SECOND_MILLIS : 0;
    const millis away = hosts->clocks[PLAYER_1].away + gone;
    return away < ABSENCE_MILLIS ? (int)away : ABSENCE_MILLIS;
}

void clocks_sync(struct session *s, const struct event *event, bool is_news)
{
    const int away = hosts_absence(s, event);
    if (is_news)
        s->match = *event->sync.hosts;
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
        s->match.clocks[player] = event->sync.hosts->clocks[player];
    s->match.clocks[PLAYER_1].away = away;
}
