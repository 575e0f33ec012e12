/* The session while a plan is played out. The player has the side that was to move: the holder, who
 * must keep to the plan, or the other, who may try to break it. The session makes the replies. */
#include "session/state.h"

struct ruling plan_ruling(const struct session *s)
{
    if (s->phase == PHASE_TITLE)
        return (struct ruling){.offer = OFFER_NONE};
    if (s->phase == PHASE_PLAN)
        return (struct ruling){.offer = OFFER_YES};
    if (s->phase == PHASE_REPLAY && replay_is_live(&s->replay))
        return ruling_if(false, NEWS_NO_COACH_NOW);
    const struct round round = session_shown_round(s);
    if (!rules_are_standard(fir_game_rules(&round.game)))
        return (struct ruling){OFFER_NONE, NEWS_PLANS_ARE_STANDARD};
    if (round_result(&round) != RESULT_OPEN)
        return ruling_if(false, NEWS_ROUND_IS_OVER);
    struct plan plan;
    return ruling_if(plan_find(&round.game, &plan), NEWS_NO_PLAN);
}

static void announce(const struct playout *playout, enum news news, struct effects *out)
{
    effects_announce(out, (struct announcement){news, .move = playout->plan.drop});
}

void plan_open(struct session *s, struct effects *out)
{
    struct playout *playout = &s->playout;
    if (s->phase != PHASE_PLAN) {
        const struct round round = session_shown_round(s);
        *playout =
            (struct playout){.round = round, .start = round_count(&round), .opened_from = s->phase};
        (void)plan_find(&round.game, &playout->plan);
        session_enter_with_help(s, PHASE_PLAN, out);
        effects_tell(out, NEWS_SET_UP);
    }
    announce(playout, NEWS_PLAN, out);
}

static bool play(struct playout *playout, int column, struct effects *out)
{
    fir_game game = playout->round.game;
    if (!plan_play(&playout->plan, &game, column))
        return false;
    session_move(&playout->round, column, out);
    return true;
}

static int next_drop(const struct session *s)
{
    const struct playout *playout = &s->playout;
    return plan_next_drop(&playout->plan, &playout->round.game,
                          s->seeds.state + (uint64_t)round_count(&playout->round));
}

static void on_move(struct session *s, int move, struct effects *out)
{
    struct playout *playout = &s->playout;
    if (!session_allows_move(&playout->round, move, out))
        return;
    if (!play(playout, move, out)) {
        announce(playout, NEWS_OFF_PLAN, out);
        return;
    }
    if (round_result(&playout->round) == RESULT_OPEN)
        (void)play(playout, next_drop(s), out);
    announce(playout, NEWS_PLAN_GOES_ON, out);
}

/* By so many of the player's own moves. The plan depends on the way there, so that is replayed. */
static void go_back(struct playout *playout, int turns, struct effects *out)
{
    const fir_game whole = playout->round.game;
    const int made = (fir_game_count(&whole) - playout->start + 1) / 2;
    if (made == 0) {
        effects_tell(out, NEWS_NOTHING_TO_UNDO);
        return;
    }
    fir_game *game = &playout->round.game;
    fir_game_rewind(game, playout->start);
    (void)plan_find(game, &playout->plan);
    for (int i = 0; i < 2 * (made - turns); i++)
        (void)plan_play(&playout->plan, game, fir_game_move(&whole, playout->start + i));
    effects_tell(out, NEWS_SET_UP);
    announce(playout, NEWS_PLAN_GOES_ON, out);
}

static void go_to_end(struct session *s, struct effects *out)
{
    struct playout *playout = &s->playout;
    while (round_result(&playout->round) == RESULT_OPEN)
        (void)plan_play(&playout->plan, &playout->round.game, next_drop(s));
    effects_tell(out, NEWS_SET_UP);
    announce(playout, NEWS_PLAN_GOES_ON, out);
}

static struct ruling rule(const struct session *s, enum event_kind kind)
{
    if (kind == EVENT_MOVE || kind == EVENT_REDO)
        return ruling_if(round_result(&s->playout.round) == RESULT_OPEN, NEWS_ROUND_IS_OVER);
    return (struct ruling){.offer =
                               kind == EVENT_STEP || kind == EVENT_UNDO ? OFFER_YES : OFFER_NONE};
}

/* A step on makes the player's move too. */
static void step(struct session *s, const struct event *event, struct effects *out)
{
    if (event->kind == EVENT_MOVE)
        on_move(s, event->move, out);
    else if (event->kind == EVENT_UNDO || (event->kind == EVENT_STEP && event->step < 0))
        go_back(&s->playout, event->kind == EVENT_UNDO ? 1 : -event->step, out);
    else if (round_result(&s->playout.round) != RESULT_OPEN)
        effects_tell(out, NEWS_NO_MORE_MOVES);
    else if (event->kind == EVENT_STEP && event->step > 1)
        go_to_end(s, out);
    else
        on_move(s, next_drop(s), out);
}

/* With no seats of a match, since the player may have either side. */
static void show(const struct session *s, struct match *match)
{
    match_begin(match, &(struct match_setup){.rules = STANDARD_RULES});
    match->rounds[0] = s->playout.round;
}

static struct round round_in_view(const struct session *s)
{
    return s->playout.round;
}

const struct activity plan_activity = {
    .rule = rule, .step = step, .show = show, .round = round_in_view};
