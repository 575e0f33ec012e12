/* Joins the loop, the waiting lines and the commands. */
#include "line/line.h"

#include "app/loop.h"
#include "line/command.h"
#include "line/inbox.h"
#include "line/wording_coach.h"
#include "os/charset.h"
#include "voice/speech.h"

#include <unistd.h>

/* A quicker reply needs no warning. */
enum { THINKING_NOTICE_MILLIS = 1500, HOST_PATIENCE_MILLIS = 3000 };

struct line_mode {
    struct dialog dialog;
    struct inbox inbox;
    bool input_has_ended;
    unsigned timed_job;
    millis thinking_notice; /* when to say that the bot is still at that job */
    millis patience;        /* when to stop waiting for the host to confirm an action */
};

static void comment(struct dialog *dialog, const struct match *view, enum news news)
{
    const struct session *session = &dialog->app->session;
    const fir_hint *proof = session_proof(session);
    const bool is_quiz = session->phase == PHASE_PUZZLE;
    dialog_say(dialog, wording_commentary(session, news));
    if (news != NEWS_COMMENT)
        return;
    for (int column = 0; column < FIR_COLUMNS && proof && session->phase == PHASE_ANALYSIS;
         column++)
        dialog_say(dialog, wording_prospect(view, column, proof));
    if (is_quiz && session->quiz.stage != QUIZ_ASKING)
        dialog_prompt(dialog);
}

static void set_up(struct dialog *dialog, const struct match *view)
{
    const struct session *session = &dialog->app->session;
    if (session->phase == PHASE_PUZZLE) {
        dialog_say(dialog, phrase_of("%s.", commentary_of(session).heading.text));
        dialog_read_board(dialog, view);
    } else {
        dialog_say(dialog, wording_analysed(view));
    }
}

static bool calls_for_threats(const struct app *app, enum news news)
{
    return app_shows_threats(app) && (news == NEWS_TURN || news == NEWS_PASS ||
                                      (news == NEWS_COMMENT && session_awaits_drop(&app->session)));
}

static void on_announce(void *self, const struct announcement *news)
{
    struct dialog *dialog = self;
    struct match view;
    if (news->news >= NEWS_WAITING) {
        dialog_say(dialog, wording_meeting_news(&dialog->app->session, news));
        return;
    }
    if (!session_view(&dialog->app->session, &view)) {
        dialog_say(dialog, phrase_of("%s.", session_words(&dialog->app->session, news).text));
        return;
    }
    if (news->news == NEWS_TURN &&
        (dialog->hides_turn || session_awaits_peer(&dialog->app->session)))
        return;
    if (news->news == NEWS_COMMENT || news->news == NEWS_HINT || news->news == NEWS_WARNING)
        comment(dialog, &view, news->news);
    else if (news->news == NEWS_SET_UP)
        set_up(dialog, &view);
    else
        dialog_say(dialog, wording_news(&view, news));
    if (calls_for_threats(dialog->app, news->news))
        dialog_say(dialog, wording_threats(&view));
    if (news->news == NEWS_RESULT)
        dialog_prompt(dialog);
}

static void on_notice(void *self, const char *text)
{
    dialog_say(self, phrase_of("%s", text));
}

static void on_input(void *self, struct span bytes, millis now)
{
    (void)now;
    struct line_mode *mode = self;
    if (mode->dialog.is_typed)
        dialog_interrupt(&mode->dialog);
    inbox_add(&mode->inbox, bytes);
}

static size_t on_room(void *self)
{
    return inbox_room(&((struct line_mode *)self)->inbox);
}

static void on_end(void *self)
{
    struct line_mode *mode = self;
    inbox_close(&mode->inbox);
    mode->input_has_ended = true;
}

/* A guest's action counts once it comes back, and the next line should find it done. */
static bool awaits_host(struct line_mode *mode, millis now)
{
    const struct session *session = &mode->dialog.app->session;
    const struct meeting *meeting = &session->meeting;
    const bool is_dialing =
        meeting->role > ROLE_HOST && session->phase == PHASE_TITLE && meeting->is_present[PLAYER_1];
    if (!meeting->awaits_host && !is_dialing)
        mode->patience = NEVER;
    else if (mode->patience == NEVER)
        mode->patience = now + HOST_PATIENCE_MILLIS;
    return mode->patience != NEVER && now < mode->patience;
}

/* Takes one step if its turn has come. One at a time, so that signals are heard in between. */
static bool advance(struct line_mode *mode, millis now)
{
    struct dialog *dialog = &mode->dialog;
    const struct session *session = &dialog->app->session;
    /* A script should get the same review at every run. */
    const bool is_judging =
        !dialog->is_typed && session->phase == PHASE_REPLAY && session->awaited_job != 0;
    const bool must_wait = is_judging || dialog_narrate(dialog) || awaits_host(mode, now) ||
                           session_is_thinking(session);
    struct span line;
    if (dialog->is_leaving)
        return false;
    if (!inbox_peek(&mode->inbox, &line)) {
        if (must_wait || !mode->input_has_ended)
            return false;
        command_leave(dialog);
        return true;
    }
    if (must_wait && !(dialog->is_typed && command_is_urgent(line)))
        return false;
    if (!dialog->is_typed && session_awaits_peer(session) && command_is_a_move(line))
        return false;
    if (line.length > INBOX_LINE_LIMIT)
        command_refuse(dialog, wording_sentence(SAY_TOO_LONG));
    else
        command_run(dialog, line);
    inbox_remove(&mode->inbox, line);
    return true;
}

static millis mention_thinking(struct line_mode *mode, millis now)
{
    const unsigned job = mode->dialog.app->session.awaited_job;
    if (!session_is_thinking(&mode->dialog.app->session) || !mode->dialog.is_typed)
        return NEVER;
    if (job != mode->timed_job) {
        mode->timed_job = job;
        mode->thinking_notice = now + THINKING_NOTICE_MILLIS;
    } else if (now >= mode->thinking_notice) {
        mode->thinking_notice = NEVER;
        if (mode->dialog.app->session.job.kind == JOB_BOT)
            dialog_prompt(&mode->dialog);
        else
            dialog_tell(&mode->dialog, SAY_SOLVING);
        return now;
    }
    return mode->thinking_notice;
}

static millis on_refresh(void *self, millis now)
{
    struct line_mode *mode = self;
    struct app *app = mode->dialog.app;
    if (advance(mode, now))
        return now;
    if (!mode->dialog.is_leaving)
        return clock_sooner(mention_thinking(mode, now),
                            mode->patience > now ? mode->patience : NEVER);
    app->quitting = app->quitting || !speech_is_busy(app->speech);
    return NEVER;
}

void line_run(struct app *app, const struct launch *launch)
{
    struct line_mode mode = {.dialog = {.app = app,
                                        .is_typed = isatty(STDIN_FILENO) != 0,
                                        .has_utf8 = charset_choose_utf8()},
                             .patience = NEVER};
    dialog_tell(&mode.dialog, SAY_GREETING);
    app_begin(app, launch,
              (struct listener){.self = &mode.dialog,
                                .voice = SETTING_LINE_VOICE,
                                .announce = on_announce,
                                .notice = on_notice});
    if ((app->session.phase == PHASE_TITLE && !app->link) || app->session.phase == PHASE_ANALYSIS)
        dialog_prompt(&mode.dialog);
    loop_run(app, &(struct front_end){.self = &mode,
                                      .input = on_input,
                                      .refresh = on_refresh,
                                      .room = on_room,
                                      .end = on_end});
    if (!mode.dialog.is_leaving && app->failure.text[0] != '\0') {
        app->quitting = false;
        dialog_say(&mode.dialog, app_way_back(app));
    }
}
