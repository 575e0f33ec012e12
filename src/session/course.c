/* The session in the opening course. Every score is in the repertoire, so nothing waits for the
 * solver. */
#include "session/state.h"

enum { OPENING_MOVES = 10 };

static void tell_position(struct effects *out)
{
    effects_tell(out, NEWS_SET_UP);
    effects_tell(out, NEWS_COMMENT);
}

void course_open(struct session *s, const struct event *event, struct effects *out)
{
    /* A match that is still in its opening could be looked up here. */
    if (session_match_phase(s) != PHASE_TITLE && move_count(s) < OPENING_MOVES)
        session_note_help(s, out);
    session_enter(s, PHASE_COURSE);
    s->drill = (struct drill){.course = *event->course.known, .rng = {fir_rng_next(&s->seeds)}};
    drill_begin(&s->drill, event->course.chapter, s->now.date);
    tell_position(out);
}

void course_end_warnings(struct session *s)
{
    if (s->has_course_warnings)
        s->settings.choices[SETTING_WARNINGS] = CHOICE_OFF;
    s->has_course_warnings = false;
}

static void play_finale(struct session *s, struct effects *out)
{
    s->has_course_warnings = !settings_on(&s->settings, SETTING_WARNINGS);
    s->settings.choices[SETTING_WARNINGS] = CHOICE_ON;
    play_against(s, s->drill.round, PLAYER_1, FIR_PERFECT, out);
    s->is_finale = true;
}

static void note(struct session *s, bool is_remembered, struct effects *out)
{
    const struct course_change change = {s->drill.queue[0], s->now.date, is_remembered};
    course_apply(&s->drill.course, &change);
    effects_add(out, (struct effect){.kind = EFFECT_COURSE, .recall = change});
}

void course_show_move(struct session *s, struct effects *out)
{
    struct drill *drill = &s->drill;
    if (drill->stage != DRILL_ASKING)
        return;
    note(s, false, out);
    drill->misses++;
    drill->was_shown = true;
    drill->stage = DRILL_SHOWING;
}

static void judge(struct session *s, int column, struct effects *out)
{
    struct drill *drill = &s->drill;
    if (!session_allows_move(&drill->round, column, out))
        return;
    drill->tried = column;
    if (opening_accepts(&drill->opening, column)) {
        if (drill->is_new || !drill->was_shown)
            note(s, !drill->was_shown, out);
        session_move(&drill->round, column, out);
        drill->stage = DRILL_ANSWERED;
    } else {
        course_show_move(s, out);
    }
    effects_tell(out, NEWS_COMMENT);
}

/* After a sitting: what is still due after what was due, and the next chapter after a chapter. */
static void go_further(struct session *s, struct effects *out)
{
    struct drill *drill = &s->drill;
    const bool is_due = drill->chapter == DRILL_DUE;
    if (is_due ? course_due_count(&drill->course, s->now.date) == 0
               : drill->chapter + 1 == CHAPTER_COUNT) {
        session_close(s, out);
        return;
    }
    drill_begin(drill, is_due ? DRILL_DUE : drill->chapter + 1, s->now.date);
    tell_position(out);
}

static struct ruling rule(const struct session *s, enum event_kind kind)
{
    const struct drill *drill = &s->drill;
    const bool is_done = drill->stage == DRILL_DONE;
    const bool has_finale = is_done && drill->chapter != DRILL_DUE;
    switch (kind) {
    case EVENT_MOVE:
        return ruling_if(!is_done && drill->stage != DRILL_ANSWERED, NEWS_COMMENT);
    case EVENT_CONTINUE:
        return ruling_if(drill->stage == DRILL_ANSWERED || (is_done && !has_finale), NEWS_COMMENT);
    case EVENT_RETRY:
        return ruling_if(has_finale, NEWS_COMMENT);
    case EVENT_SKIP:
        return (struct ruling){.offer = OFFER_YES};
    case EVENT_UNDO:
        return (struct ruling){OFFER_NONE, NEWS_NOTHING_TO_UNDO};
    case EVENT_STEP:
        return (struct ruling){OFFER_NONE, NEWS_NO_MORE_MOVES};
    default:
        return (struct ruling){.offer = OFFER_NONE};
    }
}

static void step(struct session *s, const struct event *event, struct effects *out)
{
    struct drill *drill = &s->drill;
    if (event->kind == EVENT_MOVE) {
        judge(s, event->move, out);
    } else if (event->kind == EVENT_HINT) {
        course_show_move(s, out);
        effects_tell(out, NEWS_COMMENT);
    } else if (event->kind == EVENT_RETRY) {
        play_finale(s, out);
    } else if (drill->stage == DRILL_DONE) {
        go_further(s, out);
    } else {
        drill_go_on(drill, drill->stage == DRILL_ANSWERED && drill->was_shown);
        tell_position(out);
    }
}

static void show(const struct session *s, struct match *match)
{
    match_begin(match,
                &(struct match_setup){.seats[PLAYER_2] = {.kind = SEAT_BOT, .level = FIR_PERFECT}});
    match->rounds[0] = s->drill.round;
}

static struct round round_in_view(const struct session *s)
{
    return s->drill.round;
}

const struct activity course_activity = {
    .rule = rule, .step = step, .show = show, .round = round_in_view};
