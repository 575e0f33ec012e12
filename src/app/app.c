/* Runs a session, and carries out its effects. */
#include "app/loop.h"
#include "app/state.h"
#include "app/thinker.h"
#include "net/relay.h"
#include "net/via.h"
#include "os/kiosk.h"
#include "os/output.h"
#include "os/wake.h"
#include "store/accuracy_file.h"
#include "store/progress_file.h"
#include "words/engine.h"
#include "words/language.h"

#include <unistd.h>

void app_hold_notice(struct app *app, const char *shown)
{
    app->notice = shown;
    app->words.is_spoken = true;
}

void app_give_notice(struct app *app, const char *spoken)
{
    app->words.is_spoken = false;
    if (app->listener.notice && app->notice[0] != '\0')
        app->listener.notice(app->listener.self, app->notice, spoken);
}

void app_fail(struct app *app, const char *why)
{
    text_set(&app->failure, why);
    app_quit(app);
}

void app_note_life(struct app *app)
{
    app->last_life = clock_now();
}

/* On stderr, after all that was for stdout. */
static void complain(struct app *app, const char *prefix, const char *sentence)
{
    loop_finish_output(app);
    output_add(span_of(arena_format(&app->words.arena, "%s%s\n", prefix, sentence)));
}

static void play(struct app *app, front_end_run *const front_ends[])
{
    const struct launch *launch = app->launch;
    app->session = session_new();
    app->thinker = launch->is_kiosk ? thinker_new(1, KIOSK_TABLE_MIB) : thinker_new(0, 0);
    app->speech = speech_new(settings_text(&launch->settings, SETTING_AUDIO_COMMAND),
                             launch->insists_on_voice);
    app_open_store(app);
    app_note_life(app);
    if (!app->session || !app->thinker || !app->speech || !wake_start()) {
        app_fail(app, say(&app->words, SAY_OUT_OF_RESOURCES));
    } else if (launch->start != START_RELAY) {
        app->view = session_view(app->session);
        const bool can_play = app_start_engine(app);
        while (can_play && *front_ends && !(*front_ends)(app))
            front_ends++;
        const bool has_said_loss = app->listener.is_line_mode;
        app->listener = (struct listener){0};
        (void)app_secure_match(app);
        if (app->view->is_unsaved && !has_said_loss && !app->is_cut_off)
            complain(app, "", app_loss(app, &app->words));
    } else if (!relay_run(&launch->profile, launch->idle_seconds)) {
        complain(app, "", words_relay_idle(&app->words, launch->idle_seconds));
    }
    app_close_link(app, false);
    history_free(&app->history);
    own_games_free(&app->own_games);
    text_free(&app->due.result);
    speech_free(app->speech);
    app->speech = NULL;
    ugi_client_free(app->engine);
    app->engine = NULL;
    thinker_free(app->thinker);
    session_free(app->session);
}

bool app_run(const struct launch *launch, front_end_run *const front_ends[])
{
    struct via via = {0};
    struct app app = {.launch = launch,
                      .wake_at = NEVER,
                      .words.runs_on = true,
                      .via = launch->via ? &via : NULL,
                      .meeting_seeds = {launch->seed}};
    if (launch->via && !via_open(&via, launch->via))
        app_fail(&app, words_via_problem(&app.words, &via));
    else
        play(&app, front_ends);
    via_close(&via);
    const bool has_failed = app_has_failed(&app);
    if (has_failed)
        complain(&app, "fourinarow: ", text_string(&app.failure));
    loop_finish_output(&app);
    text_free(&app.failure);
    arena_clear(&app.words.arena);
    return !has_failed;
}

void app_begin(struct app *app, struct listener listener)
{
    const struct launch *launch = app->launch;
    struct settings settings = launch->settings;
    if (listener.is_line_mode)
        settings.choices[SETTING_VOICE] = settings.choices[SETTING_LINE_VOICE];
    app->listener = listener;
    app_notify(app, words_config_summary(&app->words, &launch->config));
    app_notify(app,
               words_language_problem(&app->words, settings_text(&settings, SETTING_LANGUAGE)));
    app_send(app, (struct event){
                      EVENT_BEGIN,
                      .begin = {&settings, launch->seed, .is_frugal = launch->is_kiosk,
                                .is_scripted = listener.is_line_mode && !isatty(STDIN_FILENO)}});
    if (launch->start == START_MATCH) {
        app_send(app, (struct event){EVENT_NEW_MATCH, .round = &launch->opening});
        return;
    }
    app_find_unfinished(app);
    /* Listing calls every host, and a meeting lists them anyway when it is left. */
    app->is_for_meeting = launch->start == START_MEETING;
    if (app->is_for_meeting)
        (void)app_meet(app, launch->meeting);
    else
        (void)app_read_lobby(app);
    if (launch->start == START_ANALYSIS)
        app_send(app, (struct event){EVENT_ANALYSE, .round = &launch->opening});
    else if (launch->start == START_QUIZ)
        app_quiz(app, launch->quiz);
    else if (launch->start == START_RESUMING && app->has_unfinished)
        (void)app_resume(app, app->unfinished.file);
    else if (launch->start == START_RESUMING && !app->has_missed_matches)
        app_notify(app, say(&app->words,
                            app->has_passed_engine ? SAY_NEEDS_ENGINE : SAY_NOTHING_TO_RESUME));
}

static void store_choice(struct app *app, struct choice choice)
{
    if (choice.setting == SETTING_BOT && choice.value == BOT_ENGINE)
        return;
    const struct setting_value value = settings_value(app->view->settings, choice.setting);
    if (choice.setting == SETTING_VOICE && app->listener.is_line_mode)
        choice.setting = SETTING_LINE_VOICE;
    if (choice.setting == SETTING_LANGUAGE || choice.setting == SETTING_ASCII)
        app_follow_language(app);
    app_warn_of_storage(app, SAVING_SETTINGS, config_store(choice.setting, value.text));
    app_follow_voice_settings(app);
}

static void carry_out(struct app *app, const struct effect *effect)
{
    switch (effect->kind) {
    case EFFECT_ANNOUNCE:
        app->listener.announce(app->listener.self, &effect->announcement);
        app_voice_news(app, &effect->announcement);
        if (effect->announcement.news == NEWS_MOVED)
            app_note_life(app);
        break;
    case EFFECT_START_JOB:
        if (effect->job.is_engine)
            app_ask_engine(app, &effect->job);
        else
            thinker_start(app->thinker, &effect->job);
        break;
    case EFFECT_CANCEL_JOB:
        thinker_cancel(app->thinker);
        if (app->engine)
            ugi_client_cancel(app->engine);
        break;
    case EFFECT_PROGRESS:
        progress_apply(&app->progress, &effect->change);
        app_warn_of_storage(app, SAVING_PROGRESS, progress_store(&app->store, &effect->change));
        break;
    case EFFECT_ACCURACY:
        app_warn_of_storage(app, SAVING_ACCURACY, accuracy_store(&app->store, &effect->judged));
        break;
    case EFFECT_COURSE:
        app_note_recall(app, &effect->recall);
        break;
    case EFFECT_STORE_CHOICE:
        store_choice(app, effect->choice);
        break;
    case EFFECT_SEND:
        if (app->link)
            app->link->send(app->link, &effect->action);
        break;
    }
}

bool app_step(struct app *app, struct event event)
{
    struct effects effects;
    event.time = clock_instant();
    session_step(app->session, &event, &effects);
    app->wake_at = effects.wake_at;
    if (app->link && app->view->meeting.role == ROLE_NONE) {
        app_close_link(app, true);
        app->is_for_meeting = false;
    }
    if (effects.is_new_match) {
        store_begin(&app->store);
        app->match_count++;
    }
    if (effects.must_save)
        app_save(app);
    for (int i = 0; i < effects.count; i++)
        carry_out(app, &effects.list[i]);
    return !effects.is_refused;
}

void app_keep_clocks(struct app *app)
{
    const struct view *view = app->view;
    if (!view->played || !clock_is_on(view->played->setup.clock))
        return;
    /* A host's absence counts from its last save, also before the first move. */
    const bool is_hosting =
        view->meeting.role == ROLE_HOST && match_result(view->played) == RESULT_OPEN;
    if (!view->is_under_way && !is_hosting)
        return;
    (void)app_step(app, (struct event){.kind = EVENT_TIME});
    app_save(app);
}

void app_send(struct app *app, struct event event)
{
    if (event_ends_match(event.kind))
        app_keep_clocks(app);
    if (event_ends_match(event.kind) || event.kind == EVENT_CONTINUE || event.kind == EVENT_UNDO)
        (void)app_secure_match(app);
    /* The rating may take reading every match, so only those who play the rival wait for it. */
    if (session_needs_rating(app->session, &event))
        (void)app_step(app, (struct event){EVENT_RATED, .rating = app_rival_rating(app)});
    (void)app_step(app, event);
    if (event.kind == EVENT_LEAVE) {
        app_find_unfinished(app);
        (void)app_read_lobby(app);
    }
}

void app_choose(struct app *app, enum setting setting, int choice)
{
    app_send(app, (struct event){EVENT_CHOOSE, .choice = {setting, choice}});
}

const struct view *app_view(const struct app *app)
{
    return app->view;
}

enum offer app_offer(struct app *app, enum event_kind kind)
{
    (void)app_secure_match(app);
    return app->view->offers[kind];
}

void app_quit(struct app *app)
{
    app->is_quitting = true;
}

bool app_is_quitting(const struct app *app)
{
    return app->is_quitting || app->is_cut_off;
}

bool app_has_failed(const struct app *app)
{
    return app->failure.length > 0;
}

bool app_is_kiosk(const struct app *app)
{
    return app->launch->is_kiosk;
}

unsigned app_paste_flags(const struct app *app)
{
    return app->launch->paste_flags;
}
