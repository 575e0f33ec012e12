/* What can be read off a session: what it shows, and what it offers. */
#include "session/state.h"

static const struct {
    enum scene scene;
    const struct activity *activity;
} phases[] = {
    [PHASE_TITLE] = {SCENE_TITLE, &play_activity},
    [PHASE_TURN] = {SCENE_TURN, &play_activity},
    [PHASE_PASS] = {SCENE_PASS, &play_activity},
    [PHASE_ROUND_OVER] = {SCENE_RESULT, &play_activity},
    [PHASE_MATCH_OVER] = {SCENE_RESULT, &play_activity},
    [PHASE_REPLAY] = {SCENE_REPLAY, &review_activity},
    [PHASE_ANALYSIS] = {SCENE_ANALYSIS, &analysis_activity},
    [PHASE_PUZZLE] = {SCENE_PUZZLE, &quiz_activity},
    [PHASE_COURSE] = {SCENE_COURSE, &course_activity},
    [PHASE_PLAN] = {SCENE_PLAN, &plan_activity},
};

const struct activity *session_activity(const struct session *s)
{
    return phases[s->phase].activity;
}

bool phase_is_study(enum phase phase)
{
    return phases[phase].activity != &play_activity;
}

enum phase session_match_phase(const struct session *s)
{
    return phase_is_study(s->phase) ? s->waiting_phase : s->phase;
}

bool session_is_under_way(const struct session *s)
{
    const enum phase phase = session_match_phase(s);
    if (phase == PHASE_TITLE || phase == PHASE_MATCH_OVER || s->meeting.role == ROLE_WATCHER)
        return false;
    return !match_is_untouched(&s->match);
}

bool session_bars_coach(const struct session *s)
{
    return s->meeting.role != ROLE_NONE && session_match_phase(s) == PHASE_TURN;
}

struct round session_shown_round(const struct session *s)
{
    return session_activity(s)->round(s);
}

const fir_advice *session_proof(const struct session *s)
{
    const struct round round = session_shown_round(s);
    return proofs_find(&s->proofs, &round.game);
}

static enum stake stake(const struct session *s)
{
    if (s->is_unsaved && session_is_under_way(s))
        return STAKE_UNSAVED;
    if (s->meeting.role != ROLE_NONE)
        return meeting_view(s).holds_seat ? STAKE_SEAT : STAKE_COMPANY;
    return session_is_under_way(s) ? STAKE_UNFINISHED : STAKE_NONE;
}

/* The one rule for whatever ends the present match. */
static enum offer leaving_offer(const struct session *s, enum event_kind kind)
{
    switch (stake(s)) {
    case STAKE_UNSAVED:
    case STAKE_SEAT:
        return OFFER_CONFIRM;
    case STAKE_COMPANY:
        return kind == EVENT_LEAVE ? OFFER_YES : OFFER_CAUTION;
    case STAKE_UNFINISHED:
        return kind == EVENT_NEW_MATCH ? OFFER_CAUTION : OFFER_YES;
    case STAKE_NONE:
        break;
    }
    return OFFER_YES;
}

static const struct {
    bool is_coaching, ends_match;
} intentions[EVENT_KIND_COUNT] = {
    [EVENT_HINT].is_coaching = true,   [EVENT_THREATS].is_coaching = true,
    [EVENT_REPLAY].is_coaching = true, [EVENT_REVIEW].is_coaching = true,
    [EVENT_REPORT].is_coaching = true, [EVENT_ANALYSE].is_coaching = true,
    [EVENT_QUIZ].is_coaching = true,   [EVENT_COURSE].is_coaching = true,
    [EVENT_PLAN].is_coaching = true,   [EVENT_NEW_MATCH].ends_match = true,
    [EVENT_RESUME].ends_match = true,  [EVENT_LEAVE].ends_match = true,
    [EVENT_MEET].ends_match = true,    [EVENT_RETRY].ends_match = true,
    [EVENT_PLAY_ON].ends_match = true,
};

bool event_ends_match(enum event_kind kind)
{
    return intentions[kind].ends_match;
}

static struct ruling rule_anywhere(const struct session *s, enum event_kind kind, bool has_subject)
{
    const struct ruling yes = {.offer = OFFER_YES}, none = {.offer = OFFER_NONE};
    const bool is_live = s->phase == PHASE_REPLAY && replay_is_live(&s->replay);
    struct replay replay;
    struct round round;
    switch (kind) {
    case EVENT_THREATS:
    case EVENT_CHOOSE:
    case EVENT_CHOOSE_RULES:
    case EVENT_CHOOSE_LANGUAGE:
    case EVENT_RENAME:
    case EVENT_NEW_MATCH:
    case EVENT_RESUME:
    case EVENT_LEAVE:
    case EVENT_MEET:
    case EVENT_QUIZ:
    case EVENT_COURSE:
        return yes;
    case EVENT_HINT:
        if (s->meeting.role != ROLE_NONE && !phase_is_study(s->phase))
            return (struct ruling){OFFER_NONE, NEWS_NO_HINT_NOW};
        if (s->phase == PHASE_PUZZLE && s->quiz.stage == QUIZ_REFUTING)
            return yes;
        return ruling_if(session_activity(s)->rule(s, EVENT_MOVE).offer == OFFER_YES,
                         NEWS_NO_HINT_NOW);
    case EVENT_REPLAY:
        return has_subject || s->phase == PHASE_REPLAY || session_match_phase(s) != PHASE_TITLE
                   ? yes
                   : none;
    case EVENT_REVIEW:
        return ruling_if(has_subject || review_find_round(s, NULL, &replay),
                         s->phase == PHASE_ANALYSIS ? NEWS_NOTHING_TO_REVIEW : NEWS_NO_REVIEW_YET);
    case EVENT_REPORT:
        return ruling_if(report_subject(s, &round), NEWS_NO_REVIEW_YET);
    case EVENT_ANALYSE:
        return ruling_if(!is_live, NEWS_NO_COACH_NOW);
    case EVENT_PLAN:
        return plan_ruling(s);
    case EVENT_PLAY_ON:
        if (!phase_is_study(s->phase))
            return none;
        round = session_shown_round(s);
        return ruling_if(!is_live && round_result(&round) == RESULT_OPEN,
                         is_live ? NEWS_STILL_IN_PLAY : NEWS_STEP_BACK_FIRST);
    case EVENT_CLOSE:
        return phase_is_study(s->phase) ? yes : none;
    default:
        return s->phase == PHASE_TITLE ? none : session_activity(s)->rule(s, kind);
    }
}

struct ruling session_rule(const struct session *s, enum event_kind kind, bool has_subject)
{
    struct ruling ruling;
    if (intentions[kind].is_coaching && session_bars_coach(s))
        return (struct ruling){OFFER_NONE, NEWS_NO_COACH_NOW};
    if (!meeting_rule(s, kind, &ruling))
        ruling = rule_anywhere(s, kind, has_subject);
    if (ruling.offer == OFFER_YES && intentions[kind].ends_match)
        ruling.offer = leaving_offer(s, kind);
    return ruling;
}

static enum advice advice(const struct asks *asks, const fir_advice *proof)
{
    if (proof && asks->held == MOVE_WARNED)
        return ADVICE_WARNING;
    if (proof && asks->hint == HINT_SHOWN)
        return ADVICE_HINT;
    return asks->hint == HINT_WANTED ? ADVICE_SOUGHT : ADVICE_NONE;
}

static enum scene scene_of(const struct session *s, enum phase phase)
{
    const bool is_waiting = phase == PHASE_TITLE && s->meeting.role != ROLE_NONE;
    return is_waiting ? SCENE_WAITING : phases[phase].scene;
}

void session_update_view(struct session *s)
{
    struct view *view = &s->view;
    *view = (struct view){
        .scene = scene_of(s, s->phase),
        .ground = scene_of(s, session_match_phase(s)),
        .is_study = phase_is_study(s->phase),
        .has_board = s->phase != PHASE_TITLE,
        .played = session_match_phase(s) != PHASE_TITLE ? &s->match : NULL,
        .is_under_way = session_is_under_way(s),
        .clock_runs = clocks_run(s),
        .is_unsaved = s->is_unsaved,
        .stake = stake(s),
        .settings = &s->settings,
        .shows_threats = settings_on(&s->settings, SETTING_THREATS) && !session_bars_coach(s),
        .date = s->now.date,
        .job = s->awaited_job,
        .is_thinking = s->awaited_job != 0 && !s->job.is_ahead,
        .is_bot_thinking = s->awaited_job != 0 && s->job.kind == JOB_BOT,
        .proofs = &s->proofs,
        .warned_move = s->asks.move,
        .replay = s->phase == PHASE_REPLAY ? &s->replay : NULL,
        .quiz = s->phase == PHASE_PUZZLE ? &s->quiz : NULL,
        .plan = s->phase == PHASE_PLAN ? &s->playout.plan : NULL,
        .drill = s->phase == PHASE_COURSE ? &s->drill : NULL,
        .meeting = meeting_view(s),
    };
    session_activity(s)->show(s, &view->match);
    view->round = *match_round(&view->match);
    view->rules =
        view->has_board ? fir_game_rules(&view->round.game) : settings_rules(&s->settings);
    view->proof = proofs_find(&s->proofs, &view->round.game);
    view->has_report = report_subject(s, &view->reported);
    view->preset = view->has_report ? report_preset(s) : 0;
    view->advice = advice(&s->asks, view->proof);
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        view->offers[kind] = session_rule(s, (enum event_kind)kind, false).offer;
    view->points_to_plan = view_allows(view, EVENT_PLAN) && !view->plan &&
                           (view->advice == ADVICE_HINT || s->phase == PHASE_ANALYSIS ||
                            (view->replay && replay_is_judged(view->replay)));
}

const struct view *session_view(const struct session *session)
{
    return &session->view;
}
