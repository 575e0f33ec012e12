/* The commands that read and change the settings. */
#include "line/command.h"

static void report(const struct request *request, enum setting setting)
{
    const struct app *app = request->app;
    dialog_say(request->dialog, wording_setting(setting, app->settings.choices[setting]));
}

static void report_silence(const struct request *request)
{
    const char *problem = app_voice_problem(request->app);
    if (!app_has_voice(request->app))
        return;
    if (settings_on(&request->app->settings, SETTING_MUTE))
        dialog_tell(request->dialog, SAY_STILL_MUTED);
    else if (problem)
        dialog_say(request->dialog, phrase_of("%s", problem));
}

/* Those of the full screen can be set too, but are not worth the listener's time. */
static void run_options(const struct request *request)
{
    static const enum setting listed[] = {
        SETTING_BOT,     SETTING_PASS, SETTING_CLASSIC, SETTING_SECOND,   SETTING_LINE_VOICE,
        SETTING_NARRATE, SETTING_MUTE, SETTING_THREATS, SETTING_WARNINGS, SETTING_LINE};
    for (size_t i = 0; i < sizeof listed / sizeof *listed; i++)
        report(request, listed[i]);
    dialog_tell(request->dialog, SAY_HOW_TO_SET);
}

static void change(const struct request *request, enum setting setting, bool negated,
                   struct span word)
{
    int choice;
    if (!setting_find_choice(setting, word, &choice)) {
        dialog_say(request->dialog, wording_choices(setting));
        return;
    }
    app_choose(request->app, setting, negated ? CHOICE_ON - choice : choice);
    report(request, setting);
    if (setting == SETTING_LINE_VOICE || setting == SETTING_NARRATE)
        report_silence(request);
    const bool shapes_match = setting == SETTING_BOT || setting == SETTING_PASS ||
                              setting == SETTING_CLASSIC || setting == SETTING_SECOND;
    if (shapes_match && request->view)
        dialog_tell(request->dialog, SAY_FOR_NEW_MATCH);
}

static void run_set(const struct request *request)
{
    struct span value = request->words;
    const struct span key = span_take_until(&value, " \t=");
    value = span_trim(value);
    if (value.length > 0 && value.start[0] == '=')
        value = span_trim(span_after(value, 1));
    enum setting setting;
    bool negated;
    if (key.length == 0) {
        dialog_tell(request->dialog, SAY_HOW_TO_SET);
        return;
    }
    if (!setting_find(span_is(key, "level") ? span_of("bot") : key, &setting, &negated)) {
        dialog_say(request->dialog, wording_no_setting(key));
        return;
    }
    if (setting == SETTING_VOICE)
        setting = SETTING_LINE_VOICE;
    if (value.length > 0) {
        change(request, setting, negated, value);
        return;
    }
    report(request, setting);
    const char *meaning = setting_meaning(setting, request->app->settings.choices[setting]);
    dialog_say(request->dialog, phrase_of("%s", meaning));
    dialog_say(request->dialog, wording_choices(setting));
}

static void toggle(const struct request *request, enum setting setting, bool is_on)
{
    const struct span other = span_of(setting_word(setting, is_on ? CHOICE_OFF : CHOICE_ON));
    change(request, setting, false, request->words.length > 0 ? request->words : other);
}

void command_change_setting(const struct request *request, enum setting setting)
{
    toggle(request, setting, settings_on(&request->app->settings, setting));
}

static void run_voice(const struct request *request)
{
    toggle(request, SETTING_LINE_VOICE, app_has_voice(request->app));
}

static void run_narrate(const struct request *request)
{
    command_change_setting(request, SETTING_NARRATE);
}

static void run_mute(const struct request *request)
{
    command_change_setting(request, SETTING_MUTE);
}

static const struct line_command commands[] = {
    {"options", "o menu", NULL, "the settings", run_options, FOR_ANY_TIME, false},
    {"set", NULL, "KEY VALUE", "change a setting.\nWith no value: explain it", run_set,
     FOR_ANY_TIME, false},
    {"voice", "v", "on or off", "speak the results", run_voice, FOR_ANY_TIME, true},
    {"narrate", NULL, "on or off", "speak everything", run_narrate, FOR_ANY_TIME, true},
    {"mute", "m", "on or off", "no sound at all", run_mute, FOR_ANY_TIME, true},
    {0},
};

const struct topic options_topic = {"settings", "Settings", commands};
