/* Joins the loop, the waiting lines and the commands. */
#include "line/line.h"

#include "app/loop.h"
#include "line/command.h"
#include "line/inbox.h"
#include "line/paste.h"
#include "os/charset.h"
#include "os/output.h"
#include "words/growth.h"
#include "words/own_games.h"
#include "words/seeking.h"

#include <unistd.h>

/* A quicker reply needs no warning. */
enum { THINKING_NOTICE_MILLIS = 1500, HOST_PATIENCE_MILLIS = 3000 };

/* No line is skipped, so commands wait while this much of their answers is unread. */
enum { UNREAD_LIMIT = 64 << 10 };

struct line_mode {
    struct dialog dialog;
    struct inbox inbox;
    struct paste paste;
    bool input_has_ended;
    bool has_mentioned_hold; /* of the line that is next */
    unsigned timed_job;
    millis thinking_notice; /* when to say that the bot is still at that job */
    millis patience;        /* when to stop waiting for the host to confirm an action */
};

static bool calls_for_threats(const struct view *view, enum news news)
{
    return view->shows_threats && (news == NEWS_TURN || news == NEWS_PASS ||
                                   (news == NEWS_COMMENT && view_allows(view, EVENT_MOVE)));
}

static void on_announce(void *self, const struct announcement *news)
{
    struct dialog *dialog = self;
    const struct view *view = app_view(dialog->app);
    /* After a move it goes without saying whose turn it is. */
    const bool is_obvious =
        dialog->follows_move && (news->news == NEWS_TURN || news->news == NEWS_PASS);
    dialog->follows_move = news->news == NEWS_MOVED;
    if (news->news == NEWS_MOVED && view->meeting.role == ROLE_WATCHER) /* who types nothing */
        dialog->is_answer_old = true;
    if (news->news == NEWS_TURN && (dialog->hides_turn || view->meeting.awaits_peer))
        return;
    if (!is_obvious || !line_is_brief(view))
        dialog_say(dialog, line_news(&dialog->words, view, news));
    if (news->news == NEWS_WAITING && view->meeting.role == ROLE_HOST) {
        dialog_tell(dialog, SAY_FAR_INVITATION, app_far_invitation(dialog->app, &dialog->words));
        if (app_is_seeking(dialog->app))
            dialog_tell(dialog, SAY_NEXT_SEEKER_JOINS);
    }
    if (news->news == NEWS_RESULT)
        dialog_say(dialog, words_rated(&dialog->words, app_rated(dialog->app)));
    if (news->news == NEWS_RESULT && !line_is_brief(view))
        dialog_say(dialog, line_prompt(&dialog->words, view, NULL));
    if (calls_for_threats(view, news->news))
        dialog_say(dialog, line_threats(&dialog->words, view));
}

static void on_notice(void *self, const char *shown, const char *spoken)
{
    dialog_show(self, shown);
    dialog_speak(self, spoken);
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
    if (!app_view(mode->dialog.app)->meeting.awaits_host)
        mode->patience = NEVER;
    else if (mode->patience == NEVER)
        mode->patience = now + HOST_PATIENCE_MILLIS;
    return mode->patience != NEVER && now < mode->patience;
}

/* Nobody may come for hours, so a script is told why it stands still. True if it was told now. */
static bool mention_hold(struct line_mode *mode, const struct view *view)
{
    if (mode->has_mentioned_hold || view->meeting.role != ROLE_HOST ||
        view->meeting.status.news != NEWS_WAITING)
        return false;
    mode->has_mentioned_hold = true;
    dialog_tell(&mode->dialog, SAY_MOVE_HELD);
    return true;
}

/* Takes one step if its turn has come. One at a time, so that signals are heard in between. */
static bool advance(struct line_mode *mode, millis now)
{
    struct dialog *dialog = &mode->dialog;
    const struct view *view = app_view(dialog->app);
    /* The narrator is fed whatever else is awaited. */
    const bool is_narrating = dialog_narrate(dialog);
    /* A script should get the same review and report at every run. */
    const bool is_judging = !dialog->is_typed && view->job != 0 &&
                            (view->scene == SCENE_REPLAY || view->scene == SCENE_RESULT);
    const bool must_wait =
        is_narrating || is_judging || awaits_host(mode, now) || view->is_thinking;
    struct span line;
    if (dialog->is_leaving || output_backlog() > UNREAD_LIMIT)
        return false;
    /* There is no pass screen here to dismiss, and the clock would wait for it. */
    if (view->scene == SCENE_PASS && clock_is_on(view->match.setup.clock)) {
        command_pass(&(struct request){.dialog = dialog, .app = dialog->app, .view = view});
        return true;
    }
    if (!inbox_peek(&mode->inbox, &line)) {
        if (must_wait || !mode->input_has_ended)
            return false;
        if (mode->paste.gatherer.has_content)
            paste_end(&mode->paste, dialog);
        else
            command_leave(dialog);
        return true;
    }
    if (must_wait && !(dialog->is_typed && command_is_urgent(line)))
        return false;
    if (!dialog->is_typed && view->meeting.awaits_peer && command_is_a_move(line))
        return mention_hold(mode, view);
    mode->has_mentioned_hold = false;
    if (!paste_take(&mode->paste, dialog, line, now))
        command_run(dialog, line);
    inbox_remove(&mode->inbox, line);
    return true;
}

static millis mention_thinking(struct line_mode *mode, millis now)
{
    const struct view *view = app_view(mode->dialog.app);
    if (!view->is_thinking || !mode->dialog.is_typed)
        return NEVER;
    if (view->job != mode->timed_job) {
        mode->timed_job = view->job;
        mode->thinking_notice = now + THINKING_NOTICE_MILLIS;
    } else if (now >= mode->thinking_notice) {
        mode->thinking_notice = NEVER;
        if (view->is_bot_thinking)
            dialog_prompt(&mode->dialog);
        else
            dialog_tell(&mode->dialog, SAY_STILL_SOLVING);
        return now;
    }
    return mode->thinking_notice;
}

static millis on_refresh(void *self, millis now)
{
    struct line_mode *mode = self;
    struct app *app = mode->dialog.app;
    arena_clear(&mode->dialog.words.arena);
    if (advance(mode, now))
        return now;
    struct span line;
    const millis pause =
        inbox_peek(&mode->inbox, &line) ? NEVER : paste_wait(&mode->paste, &mode->dialog, now);
    if (!mode->dialog.is_leaving)
        return clock_sooner(clock_sooner(mention_thinking(mode, now), pause),
                            mode->patience > now ? mode->patience : NEVER);
    if (!app_is_speaking(app))
        app_quit(app);
    return NEVER;
}

bool line_run(struct app *app)
{
    struct line_mode mode = {.dialog = {.app = app,
                                        .words.naming = NAMING_NAMES,
                                        .is_typed = isatty(STDIN_FILENO) != 0,
                                        .has_utf8 = charset_choose_utf8()},
                             .patience = NEVER};
    app_begin_language(app, mode.dialog.has_utf8);
    dialog_tell(&mode.dialog, SAY_GREETING);
    app_begin(app, (struct listener){.self = &mode.dialog,
                                     .is_line_mode = true,
                                     .announce = on_announce,
                                     .notice = on_notice});
    if (app_opens_course(app))
        command_run(&mode.dialog, span_of("course"));
    else if (app_view(app)->scene == SCENE_TITLE || app_view(app)->scene == SCENE_ANALYSIS)
        dialog_prompt(&mode.dialog);
    loop_run(app, &(struct front_end){.self = &mode,
                                      .input = on_input,
                                      .refresh = on_refresh,
                                      .room = on_room,
                                      .end = on_end});
    if (!mode.dialog.is_leaving && app_has_failed(app))
        dialog_say(&mode.dialog, app_way_back(app, &mode.dialog.words));
    gatherer_clear(&mode.paste.gatherer);
    dialog_free(&mode.dialog);
    return true;
}
