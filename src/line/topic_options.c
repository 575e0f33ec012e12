/* The commands that read and change the settings. */
#include "line/command.h"
#include "words/board.h"
#include "words/language.h"
#include "words/settings.h"

static void report(const struct request *request, enum setting setting)
{
    const struct settings *settings = request->view->settings;
    if (words_setting_text(request->words, settings, setting)[0] == '\0')
        dialog_tell(request->dialog, SAY_SETTING_IS_EMPTY, setting_key(setting));
    else
        dialog_tell(request->dialog, SAY_SETTING_IS, setting_key(setting),
                    words_setting_text(request->words, settings, setting));
}

static void report_choices(const struct request *request, enum setting setting)
{
    dialog_tell(request->dialog, SAY_SETTING_CAN_BE, setting_key(setting),
                words_setting_choices(request->words, setting));
}

static bool is_meant_to_be_heard(const struct settings *settings, enum setting setting)
{
    if (setting == SETTING_SOUNDS)
        return settings_on(settings, setting);
    return (setting == SETTING_VOICE || setting == SETTING_NARRATE) && settings_has_voice(settings);
}

static void report_silence(const struct request *request)
{
    if (settings_on(request->view->settings, SETTING_MUTE))
        dialog_tell(request->dialog, SAY_STILL_MUTED);
    else
        dialog_say(request->dialog, app_voice_problem(request->app, request->words));
}

static void report_board(const struct request *request)
{
    dialog_tell(request->dialog, SAY_SETTING_IS, setting_key(SETTING_BOARD),
                words_board(request->words, settings_rules(request->view->settings)));
}

/* Those of the full screen can be set too, but are not worth the listener's time. */
static void run_options(const struct request *request)
{
    static const enum setting listed[] = {
        SETTING_BOT,         SETTING_PASS,    SETTING_CLASSIC, SETTING_SECOND,  SETTING_VOICE,
        SETTING_NARRATE,     SETTING_SOUNDS,  SETTING_MUTE,    SETTING_THREATS, SETTING_WARNINGS,
        SETTING_LINE,        SETTING_BRIEF,   SETTING_NAME,    SETTING_NAME_2,  SETTING_FAIR,
        SETTING_PASS_SCREEN, SETTING_LANGUAGE};
    for (int i = 0; i < COUNT_OF(listed); i++)
        report(request, listed[i]);
    if (!rules_are_standard(settings_rules(request->view->settings)))
        report_board(request);
    if (clock_is_on(settings_clock(request->view->settings)))
        report(request, SETTING_CLOCK);
    dialog_tell(request->dialog, SAY_HOW_TO_SET);
}

static void change(const struct request *request, enum setting setting, bool negated,
                   struct span word)
{
    int choice;
    if (!settings_find_choice(request->view->settings, setting, word, &choice)) {
        report_choices(request, setting);
        return;
    }
    app_choose(request->app, setting, negated ? CHOICE_ON - choice : choice);
    report(request, setting);
    if (is_meant_to_be_heard(request->view->settings, setting))
        report_silence(request);
    const struct settings *settings = request->view->settings;
    const bool suits = settings_suit(settings, (struct choice){setting, choice});
    if (!suits && setting == SETTING_BOT)
        dialog_say(request->dialog, words_setting_meaning(request->words, settings, setting));
    if (suits && setting_shapes_match(setting) && request->view->has_board)
        dialog_tell(request->dialog, SAY_FOR_NEW_MATCH);
}

static void set_name(const struct request *request, enum player player, struct span name)
{
    const enum setting setting = setting_of_name(player);
    if (name.length > 0)
        app_send(request->app,
                 (struct event){EVENT_RENAME,
                                .rename = {player, span_is(name, "-") ? span_of("") : name}});
    report(request, setting);
    if (name.length == 0) {
        dialog_say(request->dialog,
                   words_setting_meaning(request->words, request->view->settings, setting));
        dialog_tell(request->dialog, SAY_HOW_TO_NAME, setting_key(setting), setting_key(setting));
    }
}

static void set_language(const struct request *request, struct span word)
{
    struct language language;
    const bool is_auto = span_is(word, LANGUAGE_AUTO);
    const bool is_known = is_auto || language_find(word, &language);
    if (is_known)
        app_choose_language(request->app, is_auto ? LANGUAGE_AUTO : language.code);
    report(request, SETTING_LANGUAGE);
    const char *chosen = settings_text(request->view->settings, SETTING_LANGUAGE);
    if (is_known)
        dialog_say(request->dialog, words_language_problem(request->words, chosen));
    else
        report_choices(request, SETTING_LANGUAGE);
}

/* It takes the words that `new` does, and so sets the line and the pops too. */
static void set_board(const struct request *request, struct span rest)
{
    struct board_words board = {0};
    bool is_read = rest.length > 0;
    while (is_read && rest.length > 0) {
        const struct span word = span_take_word(&rest);
        is_read = read_board_word(&board, word, &rest);
    }
    if (is_read && !command_check_board(request, &board))
        return;
    if (is_read)
        app_send(request->app,
                 (struct event){.kind = EVENT_CHOOSE_RULES, .rules = board_words_rules(&board)});
    report_board(request);
    if (!is_read)
        dialog_tell(request->dialog, SAY_BOARD_WORDS);
    else if (request->view->has_board)
        dialog_tell(request->dialog, SAY_FOR_NEW_MATCH);
}

static void run_set(const struct request *request)
{
    struct span value = request->operands;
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
        dialog_tell(request->dialog, SAY_NO_SETTING,
                    words_quote(request->words, key, LINE_QUOTE_LIMIT));
        return;
    }
    if (setting == SETTING_NAME || setting == SETTING_NAME_2) {
        set_name(request, setting == SETTING_NAME ? PLAYER_1 : PLAYER_2, value);
        return;
    }
    if (setting == SETTING_BOARD) {
        set_board(request, value);
        return;
    }
    if (setting == SETTING_LANGUAGE) {
        set_language(request, value);
        return;
    }
    if (setting_is_text(setting)) {
        dialog_say(request->dialog,
                   words_setting_meaning(request->words, request->view->settings, setting));
        return;
    }
    if (setting == SETTING_LINE_VOICE) /* which is what the voice means here */
        setting = SETTING_VOICE;
    if (value.length > 0) {
        change(request, setting, negated, value);
        return;
    }
    report(request, setting);
    dialog_say(request->dialog,
               words_setting_meaning(request->words, request->view->settings, setting));
    report_choices(request, setting);
}

static void toggle(const struct request *request, enum setting setting, bool is_on)
{
    const struct span other = span_of(setting_word(setting, is_on ? CHOICE_OFF : CHOICE_ON));
    change(request, setting, false, request->operands.length > 0 ? request->operands : other);
}

void command_change_setting(const struct request *request, enum setting setting)
{
    toggle(request, setting, settings_on(request->view->settings, setting));
}

static void run_voice(const struct request *request)
{
    toggle(request, SETTING_VOICE, settings_has_voice(request->view->settings));
}

static void run_narrate(const struct request *request)
{
    command_change_setting(request, SETTING_NARRATE);
}

static void run_mute(const struct request *request)
{
    command_change_setting(request, SETTING_MUTE);
}

static void run_brief(const struct request *request)
{
    command_change_setting(request, SETTING_BRIEF);
}

static const struct line_command commands[] = {
    {"options", ALIASES("o", "menu"), SAY_COMMAND_OPTIONS, run_options, .use = FOR_ANY_TIME},
    {"set", NULL, SAY_COMMAND_SET, run_set, .takes_words = true},
    {"voice", ALIASES("v"), SAY_COMMAND_VOICE, run_voice, .takes_words = true, .is_urgent = true},
    {"narrate", NULL, SAY_COMMAND_NARRATE, run_narrate, .takes_words = true, .is_urgent = true},
    {"mute", ALIASES("m"), SAY_COMMAND_MUTE, run_mute, .takes_words = true, .is_urgent = true},
    {"brief", NULL, SAY_COMMAND_BRIEF, run_brief, .takes_words = true},
    {0},
};

const struct topic options_topic = {"settings", SAY_TOPIC_SETTINGS, commands};
