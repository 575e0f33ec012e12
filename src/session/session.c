/* Hands each event to the match or the open study, and keeps the thinker on what that wants. */
#include "session/state.h"
#include "words/commentary.h"
#include "words/meeting.h"
#include "words/play.h"

static const struct activity *activity(const struct session *s)
{
    switch (s->phase) {
    case PHASE_REPLAY:
        return &review_activity;
    case PHASE_ANALYSIS:
        return &analysis_activity;
    case PHASE_PUZZLE:
        return &quiz_activity;
    default:
        return &play_activity;
    }
}

bool session_view(const struct session *session, struct match *view)
{
    return activity(session)->view(session, view);
}

/* The empty board if there is none. */
static struct round round_in_view(const struct session *s)
{
    struct match view;
    return session_view(s, &view) ? *match_round(&view) : (struct round){0};
}

const fir_hint *session_proof(const struct session *session)
{
    const struct round round = round_in_view(session);
    return proofs_find(&session->proofs, round_board(&round));
}

struct asks *session_asks(struct session *s)
{
    const struct round round = round_in_view(s);
    if (s->asks.phase != s->phase || !boards_equal(s->asks.board, round_board(&round)))
        s->asks = (struct asks){.phase = s->phase, .board = round_board(&round)};
    return &s->asks;
}

bool session_wants_proof(const struct session *s, const struct round *round, bool is_ahead,
                         struct job *job)
{
    *job = (struct job){.kind = JOB_HINT, .is_ahead = is_ahead, .board = round_board(round)};
    return round_result(round) == RESULT_OPEN && !proofs_find(&s->proofs, job->board);
}

bool session_allows_drop(const struct round *round, int column, struct effects *out)
{
    fir_board board = round_board(round);
    const fir_status status = fir_board_drop(&board, column);
    if (status == FIR_COLUMN_FULL)
        effects_announce(out, (struct announcement){.news = NEWS_COLUMN_FULL, .column = column});
    if (status == FIR_GAME_OVER)
        effects_tell(out, NEWS_ROUND_IS_OVER);
    return status == FIR_OK;
}

void session_drop(struct round *round, int column, struct effects *out)
{
    effects_announce(out,
                     (struct announcement){.news = NEWS_MOVED,
                                           .player = round_mover(round),
                                           .column = column,
                                           .row = fir_board_height(round_board(round), column)});
    (void)round_drop(round, column);
}

void session_enter(struct session *s, enum phase study)
{
    s->waiting_phase = session_match_phase(s);
    s->phase = study;
    s->asks = (struct asks){0};
}

void session_close(struct session *s, struct effects *out)
{
    if (s->phase == PHASE_ANALYSIS && s->analysis.opened_from >= PHASE_REPLAY) {
        s->phase = s->analysis.opened_from;
        effects_tell(out, s->phase == PHASE_REPLAY ? NEWS_STEPPED : NEWS_SET_UP);
    } else if (session_is_studying(s)) {
        play_take_up(s, s->waiting_phase, out);
    }
}

static bool is_same_work(const struct job *a, const struct job *b)
{
    return a->kind == b->kind && boards_equal(a->board, b->board) && a->level == b->level &&
           a->seed == b->seed && a->depth == b->depth && own_game_equal(&a->game, &b->game);
}

static bool wants_job(const struct session *s, struct job *job)
{
    const struct round round = round_in_view(s);
    const bool wants =
        (s->asks.hint == HINT_WANTED && session_wants_proof(s, &round, false, job)) ||
        activity(s)->wants(s, job);
    /* A bot can do without the solver. */
    return wants && (!s->is_starved || job->kind == JOB_BOT);
}

static void direct_thinker(struct session *s, struct effects *out)
{
    struct job job;
    const bool wants = wants_job(s, &job);
    if (s->awaited_job != 0 && wants && is_same_work(&job, &s->job)) {
        s->job.is_ahead = job.is_ahead;
        return;
    }
    if (s->awaited_job != 0)
        effects_add(out, (struct effect){.kind = EFFECT_CANCEL_JOB});
    s->awaited_job = 0;
    if (!wants)
        return;
    s->awaited_job = job.id = s->job.id + 1;
    s->job = job;
    effects_add(out, (struct effect){.kind = EFFECT_START_JOB, .job = job});
}

static void give_hint(struct session *s, struct effects *out)
{
    struct asks *asks = session_asks(s);
    const fir_hint *proof = session_proof(s);
    if (asks->hint != HINT_WANTED || (!proof && !s->is_starved))
        return;
    asks->hint = proof ? HINT_SHOWN : HINT_NONE;
    if (asks->drop == DROP_WARNED)
        asks->drop = DROP_NONE;
    if (proof)
        effects_announce(out, (struct announcement){.news = NEWS_HINT, .column = proof->column});
}

static void take_result(struct session *s, const struct event *event, struct effects *out)
{
    if (s->awaited_job == 0 || event->result.id != s->awaited_job)
        return;
    s->awaited_job = 0;
    if (event->result.status == FIR_NO_MEMORY) {
        s->is_starved = true;
        effects_tell(out, NEWS_NO_MEMORY);
    } else if (s->job.kind == JOB_HINT) {
        proofs_add(&s->proofs, s->job.board, &event->result.hint);
    } else {
        activity(s)->step(s, event, out);
    }
}

static void dispatch(struct session *s, const struct event *event, struct effects *out)
{
    if (s->meeting.role != ROLE_NONE && meeting_take(s, event, out))
        return;
    switch (event->kind) {
    case EVENT_MEET:
        meeting_open(s, event);
        break;
    case EVENT_START:
        s->match = *event->match;
        play_begin(s, out);
        break;
    case EVENT_RESUME:
        s->match = event->record->match;
        s->furthest = event->record->furthest;
        s->asks = (struct asks){0};
        play_take_up(s, event->record->at_pass_screen ? PHASE_PASS : PHASE_TURN, out);
        break;
    case EVENT_LEAVE:
        play_take_up(s, PHASE_TITLE, out);
        break;
    case EVENT_JOB_DONE:
        take_result(s, event, out);
        break;
    case EVENT_WARNINGS:
        s->warns = event->is_on;
        s->asks.drop = DROP_NONE;
        break;
    case EVENT_HINT:
        if (session_awaits_drop(s))
            session_asks(s)->hint = HINT_WANTED;
        else
            effects_tell(out, NEWS_NO_HINT_NOW);
        break;
    case EVENT_REPLAY:
        s->replay = (struct replay){.match = *event->match};
        session_enter(s, PHASE_REPLAY);
        effects_tell(out, NEWS_STEPPED);
        break;
    case EVENT_REVIEW:
        review_open(s, event->match, out);
        break;
    case EVENT_ANALYSE:
        if (session_replays_live_round(s))
            effects_tell(out, NEWS_NO_COACH_NOW);
        else
            analysis_open(s, event->round, out);
        break;
    case EVENT_QUIZ:
        quiz_open(s, event, out);
        break;
    case EVENT_CLOSE:
        session_close(s, out);
        break;
    default:
        if (s->phase != PHASE_TITLE)
            activity(s)->step(s, event, out);
    }
}

void session_step(struct session *session, const struct event *event, struct effects *effects)
{
    *effects = (struct effects){0};
    session->is_starved = session->is_starved && event->kind == EVENT_JOB_DONE;
    dispatch(session, event, effects);
    do
        give_hint(session, effects);
    while (activity(session)->advance(session, effects));
    direct_thinker(session, effects);
}

void session_record(const struct session *session, struct record *record)
{
    *record = (struct record){.match = session->match,
                              .furthest = session->furthest,
                              .at_pass_screen = session_match_phase(session) == PHASE_PASS};
}

bool session_is_studying(const struct session *session)
{
    return session->phase >= PHASE_REPLAY;
}

enum phase session_match_phase(const struct session *session)
{
    return session_is_studying(session) ? session->waiting_phase : session->phase;
}

struct phrase session_words(const struct session *session, const struct announcement *news)
{
    if (news->news >= NEWS_WAITING)
        return meeting_news(session, news);
    if (news->news == NEWS_COMMENT || news->news == NEWS_HINT || news->news == NEWS_WARNING) {
        const struct commentary commentary = commentary_of(session);
        return commentary_joined(&commentary, " ");
    }
    struct match view;
    (void)session_view(session, &view);
    return phrase_announcement(&view, news);
}

bool session_awaits_drop(const struct session *session)
{
    const struct match *match = &session->match;
    switch (session->phase) {
    case PHASE_TURN:
        if (session->meeting.role == ROLE_GUEST &&
            (session->meeting.awaits_host || !session->meeting.is_present[PLAYER_1]))
            return false;
        return match_is_local(match, round_mover(match_round(match)));
    case PHASE_ANALYSIS:
        return round_result(&session->analysis.round) == RESULT_OPEN;
    case PHASE_PUZZLE:
        return session->quiz.stage == QUIZ_ASKING;
    default:
        return false;
    }
}

bool session_is_thinking(const struct session *session)
{
    return session->awaited_job != 0 && !session->job.is_ahead;
}

bool session_is_under_way(const struct session *session)
{
    const enum phase phase = session_match_phase(session);
    if (phase == PHASE_TITLE || phase == PHASE_MATCH_OVER || session->meeting.role == ROLE_WATCHER)
        return false;
    return session->match.round_count > 1 || match_round(&session->match)->moves.count > 0;
}
