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
    if (s->asks.phase != s->phase || !games_stand_alike(&s->asks.game, &round.game))
        s->asks = (struct asks){.phase = s->phase, .game = round.game};
    return &s->asks;
}

bool session_wants_proof(const struct session *s, const struct round *round, bool is_ahead,
                         struct job *job)
{
    *job = (struct job){.kind = JOB_HINT, .is_ahead = is_ahead, .position = round->game};
    return round_result(round) == RESULT_OPEN && !proofs_find(&s->proofs, &job->position);
}

enum news session_refusal(fir_status status)
{
    switch (status) {
    case FIR_COLUMN_FULL:
        return NEWS_COLUMN_FULL;
    case FIR_COLUMN_EMPTY:
        return NEWS_COLUMN_EMPTY;
    case FIR_NOT_OWN_DISC:
        return NEWS_NOT_OWN_DISC;
    case FIR_NO_POPS:
        return NEWS_NO_POPS;
    case FIR_NOT_FULL:
        return NEWS_NOT_FULL;
    default:
        return NEWS_NONE;
    }
}

bool session_allows_move(const struct round *round, int move, struct effects *out)
{
    const fir_status status = game_check(&round->game, move);
    if (session_refusal(status) != NEWS_NONE)
        effects_announce(out, (struct announcement){session_refusal(status), .move = move});
    return status == FIR_OK;
}

void session_move(struct round *round, int move, struct effects *out)
{
    const int row = move_is_drop(move) ? game_height(&round->game, move) : 0;
    effects_announce(out, (struct announcement){NEWS_MOVED, round_mover(round), move, .row = row});
    (void)fir_game_play(&round->game, move);
}

void session_enter(struct session *s, enum phase study)
{
    s->waiting_phase = session_match_phase(s);
    s->phase = study;
    s->asks = (struct asks){0};
}

void session_enter_with_help(struct session *s, enum phase study, struct effects *out)
{
    if (s->phase == PHASE_PUZZLE)
        quiz_forfeit(s, out);
    if (s->phase == PHASE_COURSE)
        course_show_move(s, out);
    session_enter(s, study);
    session_note_help(s, out);
}

void session_note_help(struct session *s, struct effects *out)
{
    const enum phase phase = session_match_phase(s);
    if (phase == PHASE_TURN || phase == PHASE_PASS) {
        s->match.used[AID_HINT] = true;
        out->must_save = session_is_under_way(s);
    }
}

void session_close(struct session *s, struct effects *out)
{
    const enum phase from = s->phase == PHASE_ANALYSIS ? s->analysis.opened_from
                            : s->phase == PHASE_PLAN   ? s->playout.opened_from
                                                       : s->waiting_phase;
    if (phase_is_study(from)) {
        s->phase = from;
        effects_tell(out, s->phase == PHASE_REPLAY ? NEWS_STEPPED : NEWS_SET_UP);
    } else {
        play_take_up(s, s->waiting_phase, out);
    }
}

static bool is_same_work(const struct job *a, const struct job *b)
{
    return a->kind == b->kind && games_stand_alike(&a->position, &b->position) &&
           a->level == b->level && a->is_careless == b->is_careless &&
           a->is_engine == b->is_engine && a->seed == b->seed && a->depth == b->depth &&
           a->theme == b->theme && own_game_equal(&a->game, &b->game);
}

static bool wants_job(const struct session *s, struct job *job)
{
    const struct round round = session_shown_round(s);
    const struct activity *activity = session_activity(s);
    const bool wants =
        (s->asks.hint == HINT_WANTED && session_wants_proof(s, &round, false, job)) ||
        (s->asks.wants_report && report_wants(s, job)) ||
        (activity->wants && activity->wants(s, job)) || report_wants(s, job);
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
    const fir_advice *proof = session_proof(s);
    if (asks->hint != HINT_WANTED || (!proof && !s->is_starved))
        return;
    if (proof && s->phase == PHASE_PUZZLE && !s->quiz.is_nudged) {
        quiz_nudge(s, out);
        return;
    }
    asks->hint = proof ? HINT_SHOWN : HINT_NONE;
    if (asks->held == MOVE_WARNED)
        asks->held = MOVE_NONE;
    if (proof)
        effects_announce(out, (struct announcement){.news = NEWS_HINT, .move = proof->move});
}

static void take_result(struct session *s, const struct event *event, struct effects *out)
{
    if (s->awaited_job == 0 || event->result.id != s->awaited_job)
        return;
    s->awaited_job = 0;
    if (event->result.status == FIR_NO_MEMORY) {
        s->is_starved = true;
        if (!s->job.is_ahead) /* else it is told when somebody waits for it */
            effects_tell(out, NEWS_NO_MEMORY);
    } else if (s->job.kind == JOB_HINT) {
        proofs_add(&s->proofs, &s->job.position, &event->result.advice);
    } else {
        session_activity(s)->step(s, event, out);
    }
}

static void refuse_line(int line, struct effects *out)
{
    effects_announce(out, (struct announcement){NEWS_LINE_TOO_LONG, .count = line});
}

static void make_choices(struct session *s, const struct choices *choices, struct effects *out)
{
    const struct settings before = s->settings;
    settings_apply(&s->settings, choices);
    /* Also if nothing changed: an option may have set it for this run alone. */
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        if (choices->is_made[setting] || s->settings.choices[setting] != before.choices[setting])
            effects_add(out, (struct effect){EFFECT_STORE_CHOICE,
                                             .choice = {setting, s->settings.choices[setting]}});
    if (choices->is_made[SETTING_WARNINGS]) {
        s->asks.held = MOVE_NONE;
        s->has_course_warnings = false;
    }
}

static void choose(struct session *s, struct choice choice, struct effects *out)
{
    if (choice.setting == SETTING_CONNECT && !settings_suit(&s->settings, choice)) {
        refuse_line(FIR_LEAST_LINE + choice.value, out);
        return;
    }
    struct choices choices = {0};
    choices_make(&choices, choice.setting, choice.value);
    make_choices(s, &choices, out);
}

static void choose_rules(struct session *s, fir_rules rules, struct effects *out)
{
    if (rules_check(rules) != FIR_OK) {
        refuse_line(rules.line, out);
        return;
    }
    struct choices choices = {0};
    choices_make_rules(&choices, rules);
    make_choices(s, &choices, out);
}

static void choose_text(struct session *s, enum setting setting, struct span text,
                        struct effects *out)
{
    (void)settings_set_text(&s->settings, setting, text);
    effects_add(out, (struct effect){EFFECT_STORE_CHOICE, .choice.setting = setting});
}

static void rename_player(struct session *s, enum player player, struct span name,
                          struct effects *out)
{
    choose_text(s, setting_of_name(player), name, out);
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
    s->opening = (struct round){0};
    s->is_unsaved = s->is_copy = s->is_finale = false;
    s->asks = (struct asks){0};
    play_take_up(s, record->at_pass_screen ? PHASE_PASS : PHASE_TURN, out);
}

static void begin_new_match(struct session *s, const struct round *given, struct effects *out)
{
    const struct round opening =
        given ? *given : (struct round){.game = game_empty(settings_rules(&s->settings))};
    const fir_rules rules = fir_game_rules(&opening.game);
    const struct match_setup setup =
        settings_setup(&s->settings, rules, s->rating, fir_rng_next(&s->seeds));
    play_start(s, &setup, opening, out);
    if (!settings_on(&s->settings, SETTING_PASS) &&
        !bot_plays(s->settings.choices[SETTING_BOT], rules))
        effects_tell(out, NEWS_LEVEL_NOT_EXACT);
}

static void carry_out(struct session *s, const struct event *event, struct effects *out)
{
    const struct round shown = session_shown_round(s);
    const enum player mover = round_mover(&shown);
    if (event_ends_match(event->kind))
        course_end_warnings(s);
    switch (event->kind) {
    case EVENT_THREATS:
        choose(s, (struct choice){SETTING_THREATS, event->is_on ? CHOICE_ON : CHOICE_OFF}, out);
        break;
    case EVENT_CHOOSE:
        choose(s, event->choice, out);
        break;
    case EVENT_CHOOSE_RULES:
        choose_rules(s, event->rules, out);
        break;
    case EVENT_CHOOSE_LANGUAGE:
        choose_text(s, SETTING_LANGUAGE, event->language, out);
        break;
    case EVENT_RENAME:
        rename_player(s, event->rename.player, event->rename.name, out);
        break;
    case EVENT_NEW_MATCH:
        begin_new_match(s, event->round, out);
        break;
    case EVENT_PLAY_ON:
        play_against(s, shown, event->play_on.as_other ? player_other(mover) : mover,
                     event->play_on.bot, out);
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
        s->opening = (struct round){0};
        s->is_unsaved = s->is_finale = false;
        s->meeting = (struct meeting){.role = event->meet.role,
                                      .ticket = event->meet.ticket,
                                      .is_present = {true},
                                      .aim = NO_AIM};
        break;
    case EVENT_HINT:
        if (s->phase == PHASE_PUZZLE && s->quiz.stage == QUIZ_REFUTING) /* try again first */
            quiz_activity.step(s, &(struct event){.kind = EVENT_CONTINUE}, out);
        if (s->phase == PHASE_COURSE) /* its move need not be the best one */
            course_activity.step(s, event, out);
        else
            session_asks(s)->hint = HINT_WANTED;
        break;
    case EVENT_REPLAY:
        s->replay = (struct replay){.match = event->match               ? *event->match
                                             : s->phase == PHASE_REPLAY ? s->replay.match
                                                                        : s->match,
                                    .is_given = !event->match && s->phase == PHASE_REPLAY &&
                                                s->replay.is_given};
        session_enter(s, PHASE_REPLAY);
        effects_tell(out, NEWS_STEPPED);
        break;
    case EVENT_REVIEW:
        review_open(s, event->match, out);
        break;
    case EVENT_REPORT:
        session_asks(s)->wants_report = true;
        break;
    case EVENT_ANALYSE:
        analysis_open(s, event->round, out);
        break;
    case EVENT_PLAN:
        plan_open(s, out);
        break;
    case EVENT_QUIZ:
        quiz_open(s, event, out);
        break;
    case EVENT_COURSE:
        course_open(s, event, out);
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
        *s = (struct session){*event->begin.settings, .seeds = {event->begin.seed}, .now = s->now,
                              .is_scripted = event->begin.is_scripted,
                              .is_frugal = event->begin.is_frugal};
    else if (event->kind == EVENT_JOB_DONE)
        take_result(s, event, out);
    else if (event->kind == EVENT_GUEST_SPEAKS_2)
        rematch_note_guest(s, event->is_on, out);
    else if (event->kind == EVENT_LEFT_ACTION)
        claim_take_left(s, event, out);
    else if (event->kind == EVENT_RATED)
        s->rating = event->rating;
    else if (event->kind == EVENT_SAVED)
        s->is_unsaved = !event->is_saved;
    else if (meeting_take(s, event, out))
        return;
    else if (offer_allows(ruling.offer))
        carry_out(s, event, out);
    else if (ruling.why != NEWS_NONE)
        effects_tell(out, ruling.why);
}

static bool advance(struct session *s, struct effects *out)
{
    const struct activity *activity = session_activity(s);
    return activity->advance && activity->advance(s, out);
}

/* Tried on a copy, so that no list of such events has to be kept in step with the rules. */
bool session_needs_rating(const struct session *session, const struct event *event)
{
    struct session trial = *session;
    struct effects effects = {0};
    dispatch(&trial, event, &effects);
    const struct seat *bot = match_bot(&trial.match);
    return effects.is_new_match && !trial.is_copy && bot && seat_is_rival(bot);
}

void session_step(struct session *session, const struct event *event, struct effects *effects)
{
    *effects = (struct effects){0};
    clocks_advance(session, event->time, effects);
    const bool clocks_must_save = effects->must_save;
    if (event->kind != EVENT_JOB_DONE && event->kind != EVENT_SAVED && event->kind != EVENT_TIME)
        session->is_starved = false;
    dispatch(session, event, effects);
    do
        give_hint(session, effects);
    while (advance(session, effects));
    report_advance(session, effects);
    direct_thinker(session, effects);
    effects->must_save =
        (effects->must_save || clocks_must_save) && session->meeting.role != ROLE_WATCHER;
    const struct meeting *meeting = &session->meeting;
    effects->wake_at = meeting->awaits_host && !meeting->is_overdue ? meeting->answer_due : NEVER;
    if (clocks_due(session) < effects->wake_at)
        effects->wake_at = clocks_due(session);
    const millis claim_due = claim_advance(session, event, effects);
    effects->wake_at = claim_due < effects->wake_at ? claim_due : effects->wake_at;
    session_update_view(session);
}

void session_record(const struct session *session, struct record *record)
{
    *record = (struct record){.match = session->match,
                              .furthest = session->furthest,
                              .at_pass_screen = session_match_phase(session) == PHASE_PASS};
}
