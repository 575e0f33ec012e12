/* The commands that ask the coach about a match: hints, threats and the review. */
#include "line/command.h"
#include "line/wording_coach.h"

static void run_hint(const struct request *request)
{
    command_pass(request);
    app_send(request->app, (struct event){.kind = EVENT_HINT});
}

static void run_threats(const struct request *request)
{
    if (session_bars_coach(&request->app->session)) {
        run_hint(request); /* which is refused, in the same words */
        return;
    }
    command_change_setting(request, SETTING_THREATS);
    if (!request->view || !app_shows_threats(request->app))
        return;
    const struct phrase threats = wording_threats(request->view);
    dialog_say(request->dialog,
               threats.text[0] != '\0' ? threats : wording_sentence(SAY_NO_THREATS));
}

static void run_warnings(const struct request *request)
{
    command_change_setting(request, SETTING_WARNINGS);
}

static void run_review(const struct request *request)
{
    struct app *app = request->app;
    if (request->words.length == 0 && request->view) {
        app_send(app, (struct event){.kind = EVENT_REVIEW});
    } else {
        const struct history_entry *entry = command_entry(request);
        if (!entry || !app_review(app, entry->file))
            return;
    }
    if (app->session.phase == PHASE_REPLAY)
        dialog_prompt(request->dialog);
}

static void run_earlier(const struct request *request)
{
    app_send(request->app, (struct event){.kind = EVENT_SEEK, .step = -1});
}

static void run_later(const struct request *request)
{
    app_send(request->app, (struct event){.kind = EVENT_SEEK, .step = 1});
}

static void run_punish(const struct request *request)
{
    app_send(request->app, (struct event){.kind = EVENT_PUNISH});
}

static void run_chart(const struct request *request)
{
    const struct session *session = &request->app->session;
    const struct replay *replay = &session->replay;
    if (!replay_is_judged(replay)) {
        dialog_tell(request->dialog, SAY_NO_REVIEW);
        return;
    }
    for (int move = 1; move <= replay->match.rounds[replay->round].moves.count;)
        dialog_say(request->dialog, wording_stretch(session, &move));
}

static void run_retry(const struct request *request)
{
    if (request->app->session.phase == PHASE_PUZZLE)
        app_send(request->app, (struct event){.kind = EVENT_UNDO});
    else if (request->app->session.phase != PHASE_REPLAY)
        dialog_tell(request->dialog, SAY_NO_REVIEW);
    else if (command_may_leave_match(request))
        app_retry(request->app);
}

static const struct line_command commands[] = {
    {"hint", "i", NULL, "the best column, and why", run_hint, FOR_PLAY, false},
    {"threats", "t", "on or off", "read the threats at each turn", run_threats, FOR_ANY_TIME,
     false},
    {"warnings", NULL, "on or off", "ask before a bad move", run_warnings, FOR_ANY_TIME, false},
    {"review", "r", "N", "judge each move of match N.\nAlone: the round on the board", run_review,
     FOR_ANY_TIME, false},
    {"earlier", NULL, NULL, "to the mistake before", run_earlier, FOR_REPLAY, false},
    {"later", NULL, NULL, "to the next mistake", run_later, FOR_REPLAY, false},
    {"punish", "p", NULL, "follow best play from here", run_punish, FOR_REPLAY, false},
    {"chart", NULL, NULL, "who was winning when", run_chart, FOR_REPLAY, false},
    {"retry", NULL, NULL, "play it again from here", run_retry, FOR_ANY_TIME, false},
    {0},
};

const struct topic coach_topic = {"coach", "Coach", commands};
