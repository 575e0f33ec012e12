/* The session at the analysis board, where the player moves for both sides. */
#include "session/state.h"

void analysis_open(struct session *s, const struct round *round, struct effects *out)
{
    struct match source;
    match_begin(&source, &(struct match_setup){0});
    if (round)
        source.rounds[0] = *round;
    else
        session_activity(s)->show(s, &source);
    const enum phase from = s->phase == PHASE_ANALYSIS ? s->analysis.opened_from : s->phase;
    if (s->phase == PHASE_PUZZLE)
        quiz_forfeit(s, out);
    s->analysis =
        (struct analysis){source.setup, *match_round(&source), match_round(&source)->moves, from};
    session_enter(s, PHASE_ANALYSIS);
    if (s->waiting_phase == PHASE_TURN || s->waiting_phase == PHASE_PASS) {
        s->match.used[AID_HINT] = true;
        out->must_save = session_is_under_way(s);
    }
    effects_tell(out, NEWS_SET_UP);
}

/* A drop along the known line keeps the rest of it. */
static void on_drop(struct analysis *analysis, int column, struct effects *out)
{
    const int count = analysis->round.moves.count;
    if (!session_allows_drop(&analysis->round, column, out))
        return;
    session_drop(&analysis->round, column, out);
    if (count >= analysis->furthest.count || analysis->furthest.columns[count] != column)
        analysis->furthest = analysis->round.moves;
}

static void go(struct analysis *analysis, int step, struct effects *out)
{
    const int from = analysis->round.moves.count, most = analysis->furthest.count;
    const int to = from + step < 0 ? 0 : from + step > most ? most : from + step;
    analysis->round.moves = analysis->furthest;
    analysis->round.moves.count = to;
    effects_tell(out, to == from ? NEWS_NO_MORE_MOVES : NEWS_SET_UP);
}

static struct ruling rule(const struct session *s, enum event_kind kind)
{
    if (kind == EVENT_DROP)
        return ruling_if(round_result(&s->analysis.round) == RESULT_OPEN, NEWS_ROUND_IS_OVER);
    const bool steps = kind == EVENT_STEP || kind == EVENT_UNDO || kind == EVENT_REDO;
    return (struct ruling){.offer = steps ? OFFER_YES : OFFER_NONE};
}

static void step(struct session *s, const struct event *event, struct effects *out)
{
    if (event->kind == EVENT_DROP)
        on_drop(&s->analysis, event->column, out);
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

const struct activity analysis_activity = {rule, step, advance, wants, show};
