/* The running game. */
#include "app/app.h"

#include "app/thinker.h"
#include "os/clock.h"
#include "os/kiosk.h"
#include "store/config.h"
#include "store/progress_file.h"
#include "voice/speech.h"
#include "words/play.h"

#include <errno.h>
#include <string.h>

void app_notify(const struct app *app, const char *text)
{
    if (app->listener.notice)
        app->listener.notice(app->listener.self, text);
}

static void report_file(void *app, const char *text)
{
    app_notify(app, text);
}

/* One notice for each cause: a full disk or a missing home is not news at every move. */
static void warn_of_storage(struct app *app, const char *what, const char *why)
{
    if (strcmp(why, app->storage_trouble[0].text) == 0 ||
        strcmp(why, app->storage_trouble[1].text) == 0)
        return;
    app->storage_trouble[1] = app->storage_trouble[0];
    app->storage_trouble[0] = phrase_of("%s", why);
    app_notify(app, phrase_of("Cannot save %s: %s. Play goes on.", what, why).text);
}

bool app_open(struct app *app, const struct launch *launch)
{
    *app = (struct app){
        .settings = launch->settings,
        .paste_flags = launch->paste_flags,
        .thinker = launch->is_kiosk ? thinker_new(1, KIOSK_TABLE_MIB) : thinker_new(0, 0),
        .speech = speech_new(launch->settings.audio_command, launch->insists_on_voice),
        .seeds = {launch->has_seed ? launch->seed : clock_seed()},
        .profile = &launch->profile,
        .player = launch->player,
        .name = launch->name,
        .is_kiosk = launch->is_kiosk,
        .idle_seconds = launch->idle_seconds,
    };
    store_open(&app->store, report_file, app);
    app_note_life(app);
    return app->thinker && app->speech;
}

void app_note_life(struct app *app)
{
    app->last_life = clock_now();
    kiosk_rearm(app->idle_seconds);
}

void app_close(struct app *app)
{
    app->listener.notice = NULL; /* the front end is gone */
    (void)app_secure_match(app);
    app_close_link(app, false);
    thinker_free(app->thinker);
    history_free(&app->history);
    if (app->speech)
        speech_free(app->speech);
}

bool app_has_voice(const struct app *app)
{
    return settings_on(&app->settings, app->listener.voice) ||
           settings_on(&app->settings, SETTING_NARRATE);
}

void app_toggle_voice(struct app *app)
{
    app_choose(app, app->listener.voice, app_has_voice(app) ? CHOICE_OFF : CHOICE_ON);
}

bool app_shows_threats(const struct app *app)
{
    return settings_on(&app->settings, SETTING_THREATS) && !session_bars_coach(&app->session);
}

static bool may_speak(const struct app *app)
{
    return app_has_voice(app) && !settings_on(&app->settings, SETTING_MUTE) && !app->is_kiosk;
}

void app_narrate(struct app *app, const char *text, bool interrupt)
{
    if (!may_speak(app) || !settings_on(&app->settings, SETTING_NARRATE))
        return;
    if (interrupt)
        speech_hush(app->speech);
    if (text[0] != '\0')
        speech_say(app->speech, text);
}

static void save(struct app *app)
{
    if (app->session.meeting.role == ROLE_WATCHER)
        return;
    const int lobby_error = app->link ? app->link->keep(app->link) : 0;
    if (lobby_error != 0)
        warn_of_storage(app, "the game in the lobby", files_problem(lobby_error));
    struct record record;
    session_record(&app->session, &record);
    const bool is_too_many = app->is_kiosk && app->match_count > KIOSK_MATCHES;
    const int error = is_too_many ? EDQUOT : store_save(&app->store, &record);
    app->is_unsaved = error != 0;
    if (error != 0)
        warn_of_storage(app, "the match", files_problem(error));
}

bool app_secure_match(struct app *app)
{
    if (app->is_unsaved)
        save(app);
    return !app->is_unsaved || !session_is_under_way(&app->session);
}

static void keep_progress(struct app *app, const struct progress_change *change)
{
    progress_apply(&app->progress, change);
    const int error = progress_store(&app->store, change);
    if (error != 0)
        warn_of_storage(app, "the puzzle record", files_problem(error));
}

bool app_can_resume(const struct match_setup *setup)
{
    struct record record;
    return setup->code.place[0] == '\0' || lobby_read(&setup->code, &record);
}

static void find_offer(struct app *app)
{
    struct record record;
    app->has_offer =
        store_latest_unfinished(&app->store, app_can_resume, &app->offer.file, &record);
    if (app->has_offer)
        app->offer.summary = summary_of(&record);
}

static void prepare_title(struct app *app)
{
    find_offer(app);
    lobby_list(&app->lobby);
}

static void announce(struct app *app, const struct announcement *news)
{
    app->listener.announce(app->listener.self, news);
    if (news->news == NEWS_MOVED)
        app_note_life(app);
    if (news->news == NEWS_UNDONE)
        speech_hush(app->speech); /* the result no longer stands */
    if (news->news == NEWS_RESULT && may_speak(app) &&
        !settings_on(&app->settings, SETTING_NARRATE))
        speech_say(app->speech, phrase_announcement(&app->session.match, news).text);
}

bool app_step(struct app *app, struct event event)
{
    struct effects effects;
    if (event.kind == EVENT_START || event.kind == EVENT_CONTINUE || event.kind == EVENT_LEAVE)
        (void)app_secure_match(app);
    session_step(&app->session, &event, &effects);
    if (app->link && app->session.meeting.role == ROLE_NONE) {
        app_close_link(app, true);
        app->is_for_meeting = false;
    }
    if (effects.is_new_match) {
        store_begin(&app->store);
        app->match_count++;
        app->is_unsaved = false;
    }
    if (effects.must_save)
        save(app);
    if (event.kind == EVENT_LEAVE)
        prepare_title(app);
    for (int i = 0; i < effects.count; i++) {
        const struct effect *effect = &effects.list[i];
        switch (effect->kind) {
        case EFFECT_ANNOUNCE:
            announce(app, &effect->announcement);
            break;
        case EFFECT_START_JOB:
            thinker_start(app->thinker, &effect->job);
            break;
        case EFFECT_CANCEL_JOB:
            thinker_cancel(app->thinker);
            break;
        case EFFECT_PROGRESS:
            keep_progress(app, &effect->change);
            break;
        case EFFECT_SEND:
            if (app->link)
                app->link->send(app->link, &effect->action);
            break;
        }
    }
    return !effects.is_refused;
}

void app_send(struct app *app, struct event event)
{
    (void)app_step(app, event);
}

static void start_match(struct app *app, const struct round *opening)
{
    const struct match_setup setup = settings_setup(&app->settings, fir_rng_next(&app->seeds));
    struct match match;
    match_begin(&match, &setup);
    match.rounds[0] = *opening;
    app_send(app, (struct event){.kind = EVENT_START, .match = &match});
}

void app_new_match(struct app *app)
{
    start_match(app, &(struct round){.starter = PLAYER_1});
}

void app_play_from(struct app *app, const struct round *round, enum player player, fir_level level)
{
    struct match_setup setup = {.kind = MATCH_QUICK, .seed = fir_rng_next(&app->seeds)};
    setup.seats[player_other(player)] = (struct seat){.kind = SEAT_BOT, .level = level};
    struct match match;
    match_begin(&match, &setup);
    match.rounds[0] = *round;
    app_send(app, (struct event){.kind = EVENT_START, .match = &match});
}

void app_retry(struct app *app)
{
    struct round round;
    enum player player;
    if (session_replays_live_round(&app->session)) {
        app_notify(app, "That round is still being played.");
        return;
    }
    if (!session_retry_point(&app->session, &round, &player)) {
        app_notify(app, "The round is over here. Step back first.");
        return;
    }
    const struct seat *seat = &app->session.replay.match.setup.seats[player_other(player)];
    app_play_from(app, &round, player,
                  seat->kind == SEAT_BOT ? seat->level : settings_level(&app->settings));
}

void app_read_progress(struct app *app)
{
    app->progress = progress_load(&app->store);
}

void app_quiz(struct app *app, struct quiz_request request)
{
    request.seed = app->seeds.state;
    (void)fir_rng_next(&app->seeds);
    request.date = clock_date();
    app_read_progress(app);
    app_send(app,
             (struct event){.kind = EVENT_QUIZ, .request = &request, .progress = &app->progress});
}

void app_analyse(struct app *app, struct round round)
{
    app_send(app, (struct event){.kind = EVENT_ANALYSE, .round = &round});
}

static bool load(struct app *app, const struct match_file *file, struct record *record)
{
    if (store_load(&app->store, file, record))
        return true;
    app_notify(app, "That match can no longer be opened.");
    find_offer(app);
    return false;
}

bool app_resume(struct app *app, struct match_file file)
{
    struct record record;
    if (!load(app, &file, &record))
        return false;
    if (match_is_remote(&record.match))
        return app_meet_again(app, &record.match);
    (void)app_secure_match(app);
    store_adopt(&app->store, &file, &record);
    app->is_unsaved = false;
    app_send(app, (struct event){.kind = EVENT_RESUME, .record = &record});
    return true;
}

bool app_replay(struct app *app, struct match_file file)
{
    struct record record;
    if (!load(app, &file, &record))
        return false;
    app_send(app, (struct event){.kind = EVENT_REPLAY, .match = &record.match});
    return true;
}

bool app_review(struct app *app, struct match_file file)
{
    struct record record;
    if (!load(app, &file, &record))
        return false;
    app_send(app, (struct event){.kind = EVENT_REVIEW, .match = &record.match});
    return true;
}

void app_read_history(struct app *app)
{
    history_free(&app->history);
    app->history = store_history(&app->store);
    app->has_offer = false;
    for (size_t i = 0; i < app->history.count && !app->has_offer; i++) {
        app->offer = app->history.entries[i];
        app->has_offer =
            app->offer.summary.result == RESULT_OPEN && app_can_resume(&app->offer.summary.setup);
    }
}

void app_discard(struct app *app, struct history_entry entry)
{
    const int error = store_discard(&app->store, &entry);
    if (error != 0)
        app_notify(app, phrase_of("Cannot discard the match: %s.", files_problem(error)).text);
    app_read_history(app);
}

static void apply_warnings(struct app *app)
{
    app_send(app, (struct event){.kind = EVENT_WARNINGS,
                                 .is_on = settings_on(&app->settings, SETTING_WARNINGS)});
}

void app_begin(struct app *app, const struct launch *launch, struct listener listener)
{
    app->listener = listener;
    if (launch->notice.text[0] != '\0')
        app_notify(app, launch->notice.text);
    apply_warnings(app);
    if (launch->start == START_MATCH) {
        start_match(app, &launch->opening);
        return;
    }
    app->is_for_meeting = launch->start == START_MEETING;
    /* Listing calls every host, and a meeting lists them anyway when it is left. */
    if (app->is_for_meeting)
        find_offer(app);
    else
        prepare_title(app);
    if (launch->start == START_MEETING)
        (void)app_meet(app, launch->meeting);
    else if (launch->start == START_ANALYSIS)
        app_analyse(app, launch->opening);
    else if (launch->start == START_QUIZ)
        app_quiz(app, launch->quiz);
    else if (launch->start == START_RESUMING && app->has_offer)
        (void)app_resume(app, app->offer.file);
    else if (launch->start == START_RESUMING)
        app_notify(app, "There is no unfinished match to resume.");
}

static void store_choice(struct app *app, enum setting setting, int choice)
{
    app->settings.choices[setting] = choice;
    const struct phrase problem = config_store(setting, choice);
    if (problem.text[0] != '\0')
        warn_of_storage(app, "settings", problem.text);
}

void app_choose(struct app *app, enum setting setting, int choice)
{
    store_choice(app, setting, choice);
    if (setting == SETTING_WARNINGS)
        apply_warnings(app);
    /* Voice off means silence. */
    if (setting == app->listener.voice && choice == CHOICE_OFF &&
        settings_on(&app->settings, SETTING_NARRATE))
        store_choice(app, SETTING_NARRATE, CHOICE_OFF);
    if (!may_speak(app))
        speech_hush(app->speech);
}

void app_cycle(struct app *app, enum setting setting, int step)
{
    const int count = setting_choice_count(setting);
    app_choose(app, setting, (app->settings.choices[setting] + step + count) % count);
}

const char *app_voice_problem(const struct app *app)
{
    if (app->is_kiosk)
        return "Silent on this server. To hear the voice, join with --via.";
    if (speech_route(app->speech) == SPEECH_NOWHERE)
        return "Silent over SSH, where it would play on the server. See VOICE in the manual.";
    switch (speech_trouble(app->speech)) {
    case SPEECH_FINE:
        break;
    case SPEECH_NO_HELPER:
        return "Silent: fourinarow-speak is missing.";
    case SPEECH_NO_SOUND_CARD:
        return "Silent: this machine has no sound card.";
    case SPEECH_COMMAND_FAILED:
        return "Silent: the audio command failed.";
    case SPEECH_SOUND_SERVER_FAILED:
        return "Silent: paplay is missing, or cannot reach the sound server.";
    }
    return NULL;
}

/* A missing sound card is ordinary. A route that the player set up and that fails is not. */
void app_reap_speech(struct app *app)
{
    speech_reap(app->speech);
    const enum speech_trouble trouble = speech_trouble(app->speech);
    if (trouble == SPEECH_FINE || trouble == SPEECH_NO_SOUND_CARD || app->warned_of_speech)
        return;
    app->warned_of_speech = true;
    app_notify(app, app_voice_problem(app));
}

void app_collect(struct app *app)
{
    struct job_result result;
    if (!thinker_take(app->thinker, &result))
        return;
    app_send(app, (struct event){.kind = EVENT_JOB_DONE, .result = result});
    if (result.weakened)
        app_notify(app, "Memory is short: the bot played below its level.");
}
