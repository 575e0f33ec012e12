/* The table of settings. */
#include "game/settings.h"

#include "words/play.h"

#include <string.h>

enum { MAX_CHOICES = 6 };

static const struct description {
    const char *key;
    const char *label;
    int fallback;
    const char *choice_labels[MAX_CHOICES]; /* none for a plain switch */
    const char *meanings[MAX_CHOICES];      /* one, or one for each choice */
} descriptions[SETTING_COUNT] = {
    [SETTING_PASS] = {"pass",
                      "Opponent",
                      CHOICE_OFF,
                      {"Bot", "Pass and play"},
                      {"Play against the computer.", "Two people share this terminal."}},
    [SETTING_BOT] = {"bot",
                     "Level",
                     FIR_NORMAL,
                     {NULL},
                     {"Looks one step ahead, and wanders.", "Takes every win and blocks yours.",
                      "Keeps out from under your threats.", "Looks deep and builds double threats.",
                      "Flawless from 16 discs on.", "Never errs. Wins if it starts."}},
    [SETTING_CLASSIC] = {"classic",
                         "Match",
                         CHOICE_OFF,
                         {"Quick", "Classic"},
                         {"One round decides.", "The first to win 3 rounds."}},
    [SETTING_SECOND] = {"second",
                        "You are",
                        CHOICE_OFF,
                        {"Player 1", "Player 2"},
                        {"You start the first round.", "The bot starts the first round."}},
    [SETTING_VOICE] = {"voice", "Voice", CHOICE_ON, {NULL}, {"Speaks the result of each round."}},
    [SETTING_LINE_VOICE] =
        {"line-voice", "Voice", CHOICE_OFF, {NULL}, {"Speaks the result of each round."}},
    [SETTING_NARRATE] =
        {"narrate", "Narrate", CHOICE_OFF, {NULL}, {"Speaks every move and menu item."}},
    [SETTING_LINE] = {"line",
                      "Line mode",
                      CHOICE_OFF,
                      {NULL},
                      {"Starts with plain sentences, for a screen reader."}},
    [SETTING_MUTE] = {"mute", "Mute", CHOICE_OFF, {NULL}, {"Silences the voice and the bell."}},
    [SETTING_ONE_TAP] = {"one-tap",
                         "One tap drops",
                         CHOICE_OFF,
                         {NULL},
                         {"A first tap aims, a second drops.", "Any click in a column drops."}},
    [SETTING_THREATS] =
        {"threats", "Threats", CHOICE_OFF, {NULL}, {"Marks each cell that would complete a four."}},
    [SETTING_WARNINGS] = {"warnings",
                          "Warnings",
                          CHOICE_OFF,
                          {NULL},
                          {"Asks before a move that gives up the result."}},
    [SETTING_MOUSE] = {"mouse",
                       "Mouse",
                       CHOICE_ON,
                       {NULL},
                       {"Keys only: the mouse selects text.", "Click or tap columns and buttons."}},
    [SETTING_ANIMATION] =
        {"animation", "Animation", CHOICE_ON, {NULL}, {"Shows the disc falling."}},
    [SETTING_COLOR] =
        {"color", "Colour", CHOICE_ON, {NULL}, {"Without colour, patterns tell discs apart."}},
    [SETTING_ASCII] =
        {"ascii", "ASCII only", CHOICE_OFF, {NULL}, {"For fonts that lack block characters."}},
    [SETTING_THEME] = {"theme",
                       "Theme",
                       THEME_CLASSIC,
                       {"Classic", "High contrast", "Colour-blind"},
                       {"Red and yellow on blue.", "The strongest colours, on black.",
                        "A dark and a light disc, safe for colour blindness."}},
};

struct settings settings_default(void)
{
    struct settings settings = {.audio_command = ""};
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.choices[i] = descriptions[i].fallback;
    return settings;
}

bool settings_on(const struct settings *settings, enum setting setting)
{
    return settings->choices[setting] == CHOICE_ON;
}

enum theme settings_theme(const struct settings *settings)
{
    return (enum theme)settings->choices[SETTING_THEME];
}

fir_level settings_level(const struct settings *settings)
{
    return (fir_level)settings->choices[SETTING_BOT];
}

enum match_kind settings_kind(const struct settings *settings)
{
    return settings_on(settings, SETTING_CLASSIC) ? MATCH_CLASSIC : MATCH_QUICK;
}

struct match_setup settings_setup(const struct settings *settings, uint64_t seed)
{
    struct match_setup setup = {.kind = settings_kind(settings), .seed = seed};
    if (!settings_on(settings, SETTING_PASS))
        setup.seats[settings_on(settings, SETTING_SECOND) ? PLAYER_1 : PLAYER_2] =
            (struct seat){.kind = SEAT_BOT, .level = settings_level(settings)};
    return setup;
}

bool settings_set_audio_command(struct settings *settings, struct span command)
{
    if (command.length >= sizeof settings->audio_command)
        return false;
    memcpy(settings->audio_command, command.start, command.length);
    settings->audio_command[command.length] = '\0';
    return true;
}

static bool is_switch(enum setting setting)
{
    return setting != SETTING_BOT && setting != SETTING_THEME;
}

const char *setting_key(enum setting setting)
{
    return descriptions[setting].key;
}

/* NULL past the last choice. */
const char *setting_word(enum setting setting, int choice)
{
    static const char *const themes[] = {"classic", "contrast", "colorblind"};
    if (setting == SETTING_BOT)
        return fir_level_name((fir_level)choice);
    if (setting == SETTING_THEME)
        return choice >= 0 && choice < THEME_COUNT ? themes[choice] : NULL;
    if (choice > CHOICE_ON)
        return NULL;
    return choice == CHOICE_ON ? "on" : "off";
}

int setting_choice_count(enum setting setting)
{
    int count = 1;
    while (setting_word(setting, count))
        count++;
    return count;
}

const char *setting_label(enum setting setting)
{
    return descriptions[setting].label;
}

struct phrase setting_choice_label(enum setting setting, int choice)
{
    if (setting == SETTING_BOT)
        return phrase_level((fir_level)choice);
    if (descriptions[setting].choice_labels[choice])
        return phrase_of("%s", descriptions[setting].choice_labels[choice]);
    return phrase_of("%s", choice == CHOICE_ON ? "On" : "Off");
}

const char *setting_meaning(enum setting setting, int choice)
{
    const char *const *meanings = descriptions[setting].meanings;
    return meanings[choice] ? meanings[choice] : meanings[0];
}

bool setting_find(struct span key, enum setting *setting, bool *negated)
{
    *negated = key.length > 3 && span_is((struct span){key.start, 3}, "no-");
    if (*negated)
        key = span_after(key, 3);
    if (span_is(key, "quick")) {
        key = span_of("classic");
        *negated = !*negated;
    } else if (span_is(key, "colour")) {
        key = span_of("color");
    }
    for (int i = 0; i < SETTING_COUNT; i++) {
        *setting = (enum setting)i;
        if (span_is(key, descriptions[i].key))
            return !*negated || is_switch(*setting);
    }
    return false;
}

bool setting_find_choice(enum setting setting, struct span word, int *choice)
{
    static const char *const synonyms[][2] = {{"no", "yes"}, {"false", "true"}, {"0", "1"}};
    for (int i = 0; i < setting_choice_count(setting); i++) {
        bool found = span_is(word, setting_word(setting, i)) ||
                     span_is(word, setting_choice_label(setting, i).text);
        for (size_t k = 0; is_switch(setting) && k < sizeof synonyms / sizeof *synonyms; k++)
            found = found || span_is(word, synonyms[k][i]);
        if (found) {
            *choice = i;
            return true;
        }
    }
    return false;
}

struct phrase setting_words(enum setting setting)
{
    const int count = setting_choice_count(setting);
    struct phrase words = phrase_of("%s", setting_word(setting, 0));
    for (int i = 1; i < count; i++)
        phrase_add(&words, "%s%s", i == count - 1 ? " or " : ", ", setting_word(setting, i));
    return words;
}
