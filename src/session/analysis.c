/* The session at the analysis board, where the player moves for both sides. */
#include "session/state.h"

void analysis_open(struct session *s, const struct round *round, struct effects *out)
{
    struct match source;
    match_begin(&source, &(struct match_setup){.rules = round ? fir_game_rules(&round->game)
                                                              : settings_rules(&s->settings)});
    if (round)
        source.rounds[0] = *round;
    else if (s->phase != PHASE_TITLE)
        session_activity(s)->show(s, &source);
    enum phase from = s->phase == PHASE_PLAN ? s->playout.opened_from : s->phase;
    if (from == PHASE_ANALYSIS)
        from = s->analysis.opened_from;
    s->analysis =
        (struct analysis){source.setup, *match_round(&source), match_round(&source)->game, from};
    session_enter_with_help(s, PHASE_ANALYSIS, out);
    effects_tell(out, NEWS_SET_UP);
}

/* A move along the known line keeps the rest of it. */
static void on_move(struct analysis *analysis, int move, struct effects *out)
{
    if (!session_allows_move(&analysis->round, move, out))
        return;
    session_move(&analysis->round, move, out);
    if (!game_continues(&analysis->round.game, &analysis->furthest))
        analysis->furthest = analysis->round.game;
}

static void go(struct analysis *analysis, int step, struct effects *out)
{
    const int from = round_count(&analysis->round);
    const int to = clamped(from + step, 0, fir_game_count(&analysis->furthest));
    analysis->round.game = game_after(&analysis->furthest, to);
    effects_tell(out, to == from ? NEWS_NO_MORE_MOVES : NEWS_SET_UP);
}

static struct ruling rule(const struct session *s, enum event_kind kind)
{
    if (kind == EVENT_MOVE)
        return ruling_if(round_result(&s->analysis.round) == RESULT_OPEN, NEWS_ROUND_IS_OVER);
    const bool steps = kind == EVENT_STEP || kind == EVENT_UNDO || kind == EVENT_REDO;
    return (struct ruling){.offer = steps ? OFFER_YES : OFFER_NONE};
}

static void step(struct session *s, const struct event *event, struct effects *out)
{
    if (event->kind == EVENT_MOVE)
        on_move(&s->analysis, event->move, out);
    else if (event->kind == EVENT_STEP)
        go(&s->analysis, event->step, out);
    else
        go(&s->analysis, event->kind == EVENT_UNDO ? -1 : 1, out);
}

static bool wants(const struct session *s, struct job *job)
{
    return session_wants_proof(s, &s->analysis.round, false, job);
}

static bool advance(struct session *s, struct effects *out)
{
    struct asks *asks = session_asks(s);
    struct job job;
    if (!asks->is_commented && !wants(s, &job)) {
        asks->is_commented = true;
        if (asks->hint != HINT_SHOWN)
            effects_tell(out, NEWS_COMMENT);
    }
    return false;
}

static void show(const struct session *s, struct match *match)
{
    match_begin(match, &s->analysis.setup);
    match->rounds[0] = s->analysis.round;
}

static struct round round_in_view(const struct session *s)
{
    return s->analysis.round;
}

const struct activity analysis_activity = {rule, step, advance, wants, show, round_in_view};
