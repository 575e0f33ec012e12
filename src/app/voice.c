/* When the running game speaks, and when it makes a sound. */
#include "app/state.h"
#include "words/play.h"

#include <string.h>

static bool is_silenced(const struct app *app)
{
    return settings_on(app->view->settings, SETTING_MUTE) || app_is_kiosk(app);
}

static bool may_speak(const struct app *app)
{
    return settings_has_voice(app->view->settings) && !is_silenced(app);
}

static bool may_sound(const struct app *app)
{
    return settings_on(app->view->settings, SETTING_SOUNDS) && !is_silenced(app);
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

void app_hush(struct app *app)
{
    speech_hush(app->speech);
    text_free(&app->due.result);
    app->due = (struct due_sounds){0};
}

static enum sound take_click(struct due_sounds *due)
{
    const enum sound click = due->clicks[0];
    due->count--;
    memmove(due->clicks, due->clicks + 1, (size_t)due->count * sizeof *due->clicks);
    return click;
}

void app_sound_landings(struct app *app, int in_the_air)
{
    struct due_sounds *due = &app->due;
    enum sound click = SOUND_NONE; /* discs that land together make one */
    while (due->count > 0 && due->count > in_the_air)
        click = take_click(due);
    if (click != SOUND_NONE && may_sound(app))
        speech_click(app->speech, click);
    if (due->count > 0)
        return;
    if (due->chime != SOUND_NONE && may_sound(app))
        speech_chime(app->speech, due->chime);
    due->chime = SOUND_NONE;
    speech_say(app->speech, text_string(&due->result));
    text_free(&due->result);
}

static void note_move(struct app *app, int move)
{
    struct due_sounds *due = &app->due;
    if (due->count == COUNT_OF(due->clicks))
        (void)take_click(due);
    due->clicks[due->count++] = move_is_pop(move) ? SOUND_POP : SOUND_DROP;
    if (app->view->quiz && app->view->quiz->stage == QUIZ_SOLVED)
        due->chime = SOUND_WIN;
}

/* A watcher has lost nothing. */
static enum sound chime_for(const struct match *match)
{
    const enum result result = match_round_result(match);
    if (!result_is_win(result))
        return SOUND_DRAW;
    return match_is_local(match, result_winner(result)) || match_is_watched(match) ? SOUND_WIN
                                                                                   : SOUND_LOSS;
}

static void note_result(struct app *app, const struct announcement *news)
{
    if (may_sound(app) && app->view->played)
        app->due.chime = chime_for(app->view->played);
    if (!may_speak(app) || narrates(app))
        return;
    struct words spoken = {.runs_on = true, .is_spoken = true};
    const char *sentence = words_news(&spoken, app->view, news);
    if (may_sound(app))
        text_set(&app->due.result, sentence);
    else
        speech_say(app->speech, sentence);
    arena_clear(&spoken.arena);
}

void app_voice_news(struct app *app, const struct announcement *news)
{
    if (news->news == NEWS_UNDONE)
        app_hush(app); /* the result no longer stands */
    else if (news->news == NEWS_MOVED && news->move != FIR_TAKE_DRAW && may_sound(app))
        note_move(app, news->move);
    else if (news->news == NEWS_RESULT)
        note_result(app, news);
    if (app->listener.is_line_mode)
        app_sound_landings(app, 0);
}

void app_follow_voice_settings(struct app *app)
{
    if (!may_speak(app))
        app_hush(app);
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
