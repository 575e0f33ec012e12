/* Hands each event to the match or the open study, and keeps the thinker on what that wants. */
#include "session/state.h"

#include <stdlib.h>

struct session *session_new(void)
{
    struct session *session = calloc(1, sizeof *session);
    if (session)
        session_update_view(session);
    return session;
}

void session_free(struct session *session)
{
    free(session);
}

struct asks *session_asks(struct session *s)
{
    const struct round round = session_shown_round(s);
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
    if (s->phase == PHASE_ANALYSIS && phase_is_study(s->analysis.opened_from)) {
        s->phase = s->analysis.opened_from;
        effects_tell(out, s->phase == PHASE_REPLAY ? NEWS_STEPPED : NEWS_SET_UP);
    } else {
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
    const struct round round = session_shown_round(s);
    const bool wants =
        (s->asks.hint == HINT_WANTED && session_wants_proof(s, &round, false, job)) ||
        session_activity(s)->wants(s, job);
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
        session_activity(s)->step(s, event, out);
    }
}

static void choose(struct session *s, struct choice choice, struct effects *out)
{
    const struct settings before = s->settings;
    struct choices choices = {0};
    choices_make(&choices, choice.setting, choice.value);
    settings_apply(&s->settings, &choices);
    /* Also if nothing changed: an option may have set it for this run alone. */
    effects_add(out, (struct effect){EFFECT_STORE_CHOICE, .choice = choice});
    for (enum setting other = 0; other < SETTING_COUNT; other++)
        if (other != choice.setting && s->settings.choices[other] != before.choices[other])
            effects_add(out, (struct effect){EFFECT_STORE_CHOICE,
                                             .choice = {other, s->settings.choices[other]}});
    if (choice.setting == SETTING_WARNINGS)
        s->asks.drop = DROP_NONE;
}

static void rename_player(struct session *s, enum player player, struct span name,
                          struct effects *out)
{
    const enum setting setting = setting_of_name(player);
    (void)settings_set_text(&s->settings, setting, name);
    effects_add(out, (struct effect){EFFECT_STORE_CHOICE, .choice.setting = setting});
    if (session_match_phase(s) == PHASE_TITLE || !match_shares_terminal(&s->match))
        return;
    /* A resumed match may have been begun with another name in the other seat. */
    struct settings seated = s->settings;
    const enum player other = player_other(player);
    (void)settings_set_text(&seated, setting_of_name(other),
                            span_of(s->match.setup.seats[other].name.text));
    settings_name_seats(&seated, &s->match.setup);
    out->must_save = session_is_under_way(s);
}

static void resume(struct session *s, const struct record *record, struct effects *out)
{
    s->meeting = (struct meeting){0};
    s->match = record->match;
    s->furthest = record->furthest;
    s->is_unsaved = false;
    s->asks = (struct asks){0};
    play_take_up(s, record->at_pass_screen ? PHASE_PASS : PHASE_TURN, out);
}

static void carry_out(struct session *s, const struct event *event, struct effects *out)
{
    const struct round shown = session_shown_round(s);
    const enum player mover = round_mover(&shown);
    struct match_setup setup;
    switch (event->kind) {
    case EVENT_THREATS:
        choose(s, (struct choice){SETTING_THREATS, event->is_on ? CHOICE_ON : CHOICE_OFF}, out);
        break;
    case EVENT_CHOOSE:
        choose(s, event->choice, out);
        break;
    case EVENT_RENAME:
        rename_player(s, event->rename.player, event->rename.name, out);
        break;
    case EVENT_NEW_MATCH:
        setup = settings_setup(&s->settings, fir_rng_next(&s->seeds));
        play_start(s, &setup, event->round ? *event->round : (struct round){0}, out);
        break;
    case EVENT_PLAY_ON:
        play_against(s, shown, event->play_on.as_other ? player_other(mover) : mover,
                     event->play_on.level, out);
        break;
    case EVENT_RESUME:
        resume(s, event->record, out);
        break;
    case EVENT_LEAVE:
        s->phase = PHASE_TITLE;
        s->meeting = (struct meeting){0};
        s->is_unsaved = false;
        break;
    case EVENT_MEET:
        s->phase = PHASE_TITLE;
        s->is_unsaved = false;
        s->meeting = (struct meeting){.role = event->meet.role,
                                      .ticket = event->meet.ticket,
                                      .is_present = {true},
                                      .aim = NO_AIM};
        break;
    case EVENT_HINT:
        session_asks(s)->hint = HINT_WANTED;
        break;
    case EVENT_REPLAY:
        s->replay = (struct replay){.match = event->match               ? *event->match
                                             : s->phase == PHASE_REPLAY ? s->replay.match
                                                                        : s->match};
        session_enter(s, PHASE_REPLAY);
        effects_tell(out, NEWS_STEPPED);
        break;
    case EVENT_REVIEW:
        review_open(s, event->match, out);
        break;
    case EVENT_ANALYSE:
        analysis_open(s, event->round, out);
        break;
    case EVENT_QUIZ:
        quiz_open(s, event, out);
        break;
    case EVENT_CLOSE:
        session_close(s, out);
        break;
    default:
        session_activity(s)->step(s, event, out);
    }
}

static void dispatch(struct session *s, const struct event *event, struct effects *out)
{
    const bool has_subject =
        (event->kind == EVENT_REPLAY || event->kind == EVENT_REVIEW) && event->match;
    const bool is_threats = event->kind == EVENT_CHOOSE && event->choice.setting == SETTING_THREATS;
    const struct ruling ruling =
        session_rule(s, is_threats ? EVENT_THREATS : event->kind, has_subject);
    if (event->kind == EVENT_BEGIN)
        *s = (struct session){*event->begin.settings, .seeds = {event->begin.seed}, .now = s->now};
    else if (event->kind == EVENT_JOB_DONE)
        take_result(s, event, out);
    else if (event->kind == EVENT_SAVED)
        s->is_unsaved = !event->is_saved;
    else if (meeting_take(s, event, out))
        return;
    else if (offer_allows(ruling.offer))
        carry_out(s, event, out);
    else if (ruling.why != NEWS_NONE)
        effects_tell(out, ruling.why);
}

void session_step(struct session *session, const struct event *event, struct effects *effects)
{
    *effects = (struct effects){0};
    session->now = event->time;
    if (event->kind != EVENT_JOB_DONE && event->kind != EVENT_SAVED)
        session->is_starved = false;
    dispatch(session, event, effects);
    do
        give_hint(session, effects);
    while (session_activity(session)->advance(session, effects));
    direct_thinker(session, effects);
    effects->must_save = effects->must_save && session->meeting.role != ROLE_WATCHER;
    const struct meeting *meeting = &session->meeting;
    effects->wake_at = meeting->awaits_host && !meeting->is_overdue ? meeting->answer_due : NEVER;
    session_update_view(session);
}

void session_record(const struct session *session, struct record *record)
{
    *record = (struct record){.match = session->match,
                              .furthest = session->furthest,
                              .at_pass_screen = session_match_phase(session) == PHASE_PASS};
}
