/* The running game. */
#include "host/app.h"

#include "core/phrases.h"
#include "host/clock.h"
#include "host/config.h"
#include "host/speech.h"
#include "host/thinker.h"

bool app_open(struct app *app, const struct launch *launch)
{
    *app = (struct app){
        .settings = launch->settings,
        .thinker = thinker_new(),
        .speech = speech_new(launch->settings.audio_command, launch->insists_on_voice),
        .seeds = {launch->has_seed ? launch->seed : clock_seed()},
    };
    return app->thinker && app->speech;
}

void app_close(struct app *app)
{
    thinker_free(app->thinker);
    if (app->speech)
        speech_free(app->speech);
}

static void notify(const struct app *app, const char *text)
{
    app->listener.notice(app->listener.self, text);
}

static bool may_speak(const struct app *app)
{
    return settings_on(&app->settings, SETTING_VOICE) && !settings_on(&app->settings, SETTING_MUTE);
}

static void announce(struct app *app, const struct announcement *news)
{
    app->listener.announce(app->listener.self, news);
    if (news->news == NEWS_UNDONE)
        speech_hush(app->speech); /* the result no longer stands */
    if (news->news == NEWS_RESULT && may_speak(app))
        speech_say(app->speech, phrase_announcement(&app->session.match, news).text);
}

void app_send(struct app *app, struct event event)
{
    struct effects effects;
    session_step(&app->session, &event, &effects);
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
        }
    }
}

static void start_match(struct app *app, const fir_moves *opening)
{
    const struct match_setup setup = settings_setup(&app->settings, fir_rng_next(&app->seeds));
    struct match match;
    match_begin(&match, &setup);
    match.rounds[0].moves = *opening;
    app_send(app, (struct event){.kind = EVENT_START, .match = &match});
}

void app_new_match(struct app *app)
{
    start_match(app, &(fir_moves){0});
}

void app_begin(struct app *app, const struct launch *launch, struct listener listener)
{
    app->listener = listener;
    if (launch->skips_title)
        start_match(app, &launch->opening);
    if (launch->notice.text[0] != '\0')
        notify(app, launch->notice.text);
}

void app_choose(struct app *app, enum setting setting, int choice)
{
    app->settings.choices[setting] = choice;
    if (!may_speak(app))
        speech_hush(app->speech);
    const struct phrase problem = config_store(setting, choice);
    if (problem.text[0] != '\0' && !app->warned_of_settings) {
        app->warned_of_settings = true;
        notify(app, phrase_of("Settings will last for this run only. %s.", problem.text).text);
    }
}

void app_cycle(struct app *app, enum setting setting, int step)
{
    const int count = setting_choice_count(setting);
    app_choose(app, setting, (app->settings.choices[setting] + step + count) % count);
}

const char *app_voice_problem(const struct app *app)
{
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
    notify(app, app_voice_problem(app));
}

void app_collect(struct app *app)
{
    struct job_result result;
    if (!thinker_take(app->thinker, &result))
        return;
    app_send(app, (struct event){.kind = EVENT_JOB_DONE, .result = result});
    if (result.weakened)
        notify(app, "Memory is short: the bot played below its level.");
}
