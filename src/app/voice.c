/* When the running game speaks. */
#include "app/state.h"
#include "words/play.h"

static bool may_speak(const struct app *app)
{
    return settings_has_voice(app->view->settings) &&
           !settings_on(app->view->settings, SETTING_MUTE) && !app_is_kiosk(app);
}

static bool narrates(const struct app *app)
{
    return settings_on(app->view->settings, SETTING_NARRATE);
}

void app_narrate(struct app *app, const char *text, bool interrupt)
{
    if (!may_speak(app) || !narrates(app))
        return;
    if (interrupt)
        speech_hush(app->speech);
    speech_say(app->speech, text);
}

void app_voice_news(struct app *app, const struct announcement *news)
{
    if (news->news == NEWS_UNDONE)
        speech_hush(app->speech); /* the result no longer stands */
    struct words spoken = {.runs_on = true, .is_spoken = true};
    if (news->news == NEWS_RESULT && may_speak(app) && !narrates(app))
        speech_say(app->speech, words_news(&spoken, app->view, news));
    arena_clear(&spoken.arena);
}

void app_follow_voice_settings(struct app *app)
{
    if (!may_speak(app))
        speech_hush(app->speech);
}

bool app_is_speaking(const struct app *app)
{
    return speech_is_busy(app->speech);
}

const char *app_voice_problem(const struct app *app, struct words *words)
{
    return words_voice_problem(words, app->speech, app_is_kiosk(app));
}

/* A missing sound card is ordinary. A route that the player set up and that fails is not. */
void app_reap_speech(struct app *app)
{
    speech_reap(app->speech);
    const enum speech_trouble trouble = speech_trouble(app->speech);
    if (trouble == SPEECH_FINE || trouble == SPEECH_NO_SOUND_CARD || app->warned_of_speech)
        return;
    app->warned_of_speech = true;
    app_notify(app, app_voice_problem(app, &app->words));
}
