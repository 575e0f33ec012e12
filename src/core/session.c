/* The state machine of play. */
#include "core/session.h"

#include "core/phrases.h"

static enum player mover(const struct session *s)
{
    return round_mover(match_round(&s->match));
}

static int disc_count(const struct session *s)
{
    return match_round(&s->match)->moves.count;
}

static void tell(struct effects *out, enum news news)
{
    effects_announce(out, (struct announcement){.news = news});
}

static void cancel_job(struct session *s, struct effects *out)
{
    if (s->awaited_job != 0)
        effects_add(out, (struct effect){.kind = EFFECT_CANCEL_JOB});
    s->awaited_job = 0;
}

/* Depends on nothing but the match, so a seed repeats a game whatever was undone on the way. */
static uint64_t bot_seed(const struct session *s)
{
    fir_rng rng = {s->match.setup.seed};
    rng.state = fir_rng_next(&rng) + (uint64_t)(s->match.round_count * FIR_CELLS + disc_count(s));
    return fir_rng_next(&rng);
}

/* Puts the session in the phase that the board calls for. */
static void settle(struct session *s, struct effects *out)
{
    const struct round *round = match_round(&s->match);
    if (round_result(round) != RESULT_OPEN) {
        s->phase = match_result(&s->match) == RESULT_OPEN ? PHASE_ROUND_OVER : PHASE_MATCH_OVER;
        tell(out, NEWS_RESULT);
        return;
    }
    s->phase = PHASE_TURN;
    if (match_is_local(&s->match, mover(s))) {
        effects_announce(out, (struct announcement){.news = NEWS_TURN, .player = mover(s)});
        return;
    }
    s->awaited_job = ++s->last_job;
    const struct job job = {.id = s->awaited_job,
                            .board = round_board(round),
                            .level = s->match.setup.seats[mover(s)].level,
                            .seed = bot_seed(s)};
    effects_add(out, (struct effect){.kind = EFFECT_START_JOB, .job = job});
}

static void begin_round(struct session *s, struct effects *out)
{
    s->furthest = match_round(&s->match)->moves;
    /* Not an empty match, nor one that was given already finished. */
    out->must_save =
        (s->match.round_count > 1 || disc_count(s) > 0) && match_result(&s->match) == RESULT_OPEN;
    tell(out, NEWS_ROUND_BEGAN);
    settle(s, out);
}

static void begin_match(struct session *s, struct effects *out)
{
    cancel_job(s, out);
    s->match.used[AID_POSITION] = disc_count(s) > 0;
    out->is_new_match = true;
    begin_round(s, out);
}

static void begin_pass(struct session *s, struct effects *out)
{
    s->phase = PHASE_PASS;
    effects_announce(out, (struct announcement){.news = NEWS_PASS, .player = mover(s)});
}

/* Takes the match up again, in `phase` if the board alone does not tell. */
static void take_up(struct session *s, enum phase phase, struct effects *out)
{
    cancel_job(s, out);
    s->phase = phase;
    if (phase == PHASE_TITLE)
        return;
    tell(out, NEWS_RESUMED);
    if (phase == PHASE_PASS)
        begin_pass(s, out);
    else if (phase == PHASE_TURN)
        settle(s, out);
}

/* Local and bot moves both arrive here. A refusal changes nothing. */
static void play(struct session *s, int column, struct effects *out)
{
    const struct announcement move = {
        .news = NEWS_MOVED,
        .player = mover(s),
        .column = column,
        .row = fir_board_height(round_board(match_round(&s->match)), column)};
    const fir_status status = match_drop(&s->match, column);
    if (status == FIR_COLUMN_FULL)
        effects_announce(out, (struct announcement){.news = NEWS_COLUMN_FULL, .column = column});
    if (status != FIR_OK)
        return;

    s->furthest = match_round(&s->match)->moves;
    out->must_save = true;
    effects_announce(out, move);
    if (match_shares_terminal(&s->match) && round_result(match_round(&s->match)) == RESULT_OPEN)
        begin_pass(s, out);
    else
        settle(s, out);
}

static void on_continue(struct session *s, struct effects *out)
{
    if (s->phase == PHASE_PASS) {
        out->must_save = true;
        settle(s, out);
    } else if (s->phase == PHASE_ROUND_OVER) {
        match_next_round(&s->match);
        begin_round(s, out);
    } else if (s->phase == PHASE_MATCH_OVER) {
        struct match_setup setup = s->match.setup;
        fir_rng rng = {setup.seed};
        setup.seed = fir_rng_next(&rng);
        match_begin(&s->match, &setup);
        begin_match(s, out);
    }
}

/* Goes back to before the last move made at this terminal, within the round. */
static void on_undo(struct session *s, struct effects *out)
{
    int keep = disc_count(s) - 1;
    while (keep >= 0 && !match_is_local(&s->match, round_player_at(match_round(&s->match), keep)))
        keep--;
    if (keep < 0) {
        tell(out, NEWS_NOTHING_TO_UNDO);
        return;
    }
    cancel_job(s, out);
    effects_announce(out,
                     (struct announcement){.news = NEWS_UNDONE, .count = disc_count(s) - keep});
    match_rewind(&s->match, keep);
    s->match.used[AID_UNDO] = true;
    out->must_save = true;
    settle(s, out);
}

static void on_redo(struct session *s, struct effects *out)
{
    const int before = disc_count(s);
    if (before == s->furthest.count) {
        tell(out, NEWS_NOTHING_TO_REDO);
        return;
    }
    do
        (void)match_drop(&s->match, s->furthest.columns[disc_count(s)]);
    while (disc_count(s) < s->furthest.count && !match_is_local(&s->match, mover(s)));
    out->must_save = true;
    effects_announce(out,
                     (struct announcement){.news = NEWS_REDONE, .count = disc_count(s) - before});
    settle(s, out);
}

static void step_match(struct session *s, const struct event *event, struct effects *out)
{
    switch (event->kind) {
    case EVENT_DROP:
        if (session_awaits_drop(s))
            play(s, event->column, out);
        else
            tell(out, NEWS_NOT_YOUR_TURN);
        break;
    case EVENT_CONTINUE:
        on_continue(s, out);
        break;
    case EVENT_UNDO:
        on_undo(s, out);
        break;
    case EVENT_REDO:
        on_redo(s, out);
        break;
    case EVENT_JOB_DONE:
        if (s->awaited_job != 0 && event->result.id == s->awaited_job) {
            s->awaited_job = 0;
            play(s, event->result.column, out);
        }
        break;
    default:
        break;
    }
}

static void step_replay(struct session *s, const struct event *event, struct effects *out)
{
    if (event->kind == EVENT_STEP)
        tell(out, replay_step(&s->replay, event->step) ? NEWS_STEPPED : NEWS_NO_MORE_MOVES);
    else if (event->kind == EVENT_CLOSE)
        take_up(s, s->waiting_phase, out);
}

void session_step(struct session *session, const struct event *event, struct effects *effects)
{
    *effects = (struct effects){0};
    switch (event->kind) {
    case EVENT_START:
        session->match = *event->match;
        begin_match(session, effects);
        break;
    case EVENT_RESUME:
        session->match = event->record->match;
        session->furthest = event->record->furthest;
        take_up(session, event->record->at_pass_screen ? PHASE_PASS : PHASE_TURN, effects);
        break;
    case EVENT_LEAVE:
        take_up(session, PHASE_TITLE, effects);
        break;
    case EVENT_REPLAY:
        cancel_job(session, effects);
        if (session->phase != PHASE_REPLAY)
            session->waiting_phase = session->phase;
        session->phase = PHASE_REPLAY;
        session->replay = (struct replay){.match = *event->match};
        tell(effects, NEWS_STEPPED);
        break;
    default:
        if (session->phase == PHASE_REPLAY)
            step_replay(session, event, effects);
        else if (session->phase != PHASE_TITLE)
            step_match(session, event, effects);
    }
}

void session_record(const struct session *session, struct record *record)
{
    *record = (struct record){.match = session->match,
                              .furthest = session->furthest,
                              .at_pass_screen = session->phase == PHASE_PASS};
}

struct phrase session_words(const struct session *session, const struct announcement *news)
{
    if (session->phase != PHASE_REPLAY)
        return phrase_announcement(&session->match, news);
    struct match view;
    replay_view(&session->replay, &view);
    return phrase_announcement(&view, news);
}

bool session_awaits_drop(const struct session *session)
{
    return session->phase == PHASE_TURN && match_is_local(&session->match, mover(session));
}

bool session_is_under_way(const struct session *session)
{
    const enum phase phase =
        session->phase == PHASE_REPLAY ? session->waiting_phase : session->phase;
    if (phase == PHASE_TITLE || phase == PHASE_MATCH_OVER)
        return false;
    return session->match.round_count > 1 || disc_count(session) > 0;
}
