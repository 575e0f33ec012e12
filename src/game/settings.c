/* The table of settings. */
#include "game/settings.h"

#include "game/rival.h"

#include <stdio.h>
#include <string.h>

enum { MOST_CHOICES = 7 };
enum value_kind { VALUE_CHOICE, VALUE_NAME, VALUE_TEXT };

#define SIZES_OF(width)                                                                            \
#width "x4", #width "x5", #width "x6", #width "x7", #width "x8", #width "x9", #width "x10"
static const char *const sizes[SIDE_COUNT * SIDE_COUNT] = {
    SIZES_OF(4), SIZES_OF(5), SIZES_OF(6), SIZES_OF(7), SIZES_OF(8), SIZES_OF(9), SIZES_OF(10)};

static const struct {
    const char *key;
    int fallback;
    bool shapes_match;
    const char *other_words[MOST_CHOICES]; /* as the English menus have them, which files may too */
    const char *words[MOST_CHOICES];       /* none for a switch */
    enum value_kind kind;
    int slot; /* of a text */
} descriptions[SETTING_COUNT] = {
    [SETTING_PASS] = {"pass", CHOICE_OFF, true, .other_words = {"bot", "pass-and-play"}},
    [SETTING_BOT] = {"bot", FIR_NORMAL, true,
                     .words = {"easy", "normal", "strong", "hard", "master",
                               "perfect", [BOT_RIVAL] = RIVAL_TOKEN}},
    [SETTING_CLASSIC] = {"classic", CHOICE_OFF, true, .other_words = {"quick", "classic"}},
    [SETTING_SECOND] = {"second", CHOICE_OFF, true, .other_words = {"player-1", "player-2"}},
    [SETTING_BOARD] = {"board", .shapes_match = true},
    [SETTING_CONNECT] = {"connect", .shapes_match = true, .words = {"3", "4", "5", "6"}},
    [SETTING_POPOUT] = {"popout", CHOICE_OFF, .shapes_match = true},
    [SETTING_FAIR] = {"fair", CHOICE_OFF, .shapes_match = true},
    [SETTING_PASS_SCREEN] = {"pass-screen", .fallback = CHOICE_ON},
    [SETTING_CLOCK] = {"clock", .shapes_match = true},
    [SETTING_VOICE] = {"voice", .fallback = CHOICE_ON},
    [SETTING_LINE_VOICE] = {.key = "line-voice"},
    [SETTING_NARRATE] = {.key = "narrate"},
    [SETTING_LINE] = {.key = "line"},
    [SETTING_BRIEF] = {.key = "brief"},
    [SETTING_SOUNDS] = {.key = "sounds"},
    [SETTING_MUTE] = {.key = "mute"},
    [SETTING_ONE_TAP] = {.key = "one-tap"},
    [SETTING_THREATS] = {.key = "threats"},
    [SETTING_WARNINGS] = {.key = "warnings"},
    [SETTING_MOUSE] = {"mouse", .fallback = CHOICE_ON},
    [SETTING_ANIMATION] = {"animation", .fallback = CHOICE_ON},
    [SETTING_COLOR] = {"color", .fallback = CHOICE_ON},
    [SETTING_ASCII] = {.key = "ascii"},
    [SETTING_THEME] = {"theme", THEME_AUTO, .other_words = {NULL, "high-contrast", "colour-blind"},
                       .words = {"classic", "contrast", "colorblind", "light", "auto"}},
    [SETTING_GRAPHICS] = {"graphics", GRAPHICS_AUTO, .words = {"auto", "cells", "sixel", "kitty"}},
    [SETTING_NAME] = {"name", .kind = VALUE_NAME, .slot = 0},
    [SETTING_NAME_2] = {"name-2", .kind = VALUE_NAME, .slot = 1},
    [SETTING_AUDIO_COMMAND] = {"audio-command", .kind = VALUE_TEXT, .slot = 2},
    [SETTING_LANGUAGE] = {"language", .kind = VALUE_TEXT, .slot = 3},
};

void choices_make(struct choices *choices, enum setting setting, int value)
{
    choices->is_made[setting] = true;
    choices->values[setting] = value;
}

void choices_make_rules(struct choices *choices, fir_rules rules)
{
    choices_make(choices, SETTING_BOARD,
                 (rules.columns - FIR_LEAST_SIDE) * SIDE_COUNT + rules.rows - FIR_LEAST_SIDE);
    choices_make(choices, SETTING_CONNECT, rules.line - FIR_LEAST_LINE);
    choices_make(choices, SETTING_POPOUT, rules.pops ? CHOICE_ON : CHOICE_OFF);
}

static fir_rules rules_of(const int values[SETTING_COUNT])
{
    return (fir_rules){FIR_LEAST_SIDE + values[SETTING_BOARD] / SIDE_COUNT,
                       FIR_LEAST_SIDE + values[SETTING_BOARD] % SIDE_COUNT,
                       FIR_LEAST_LINE + values[SETTING_CONNECT],
                       values[SETTING_POPOUT] == CHOICE_ON};
}

fir_rules choices_rules(const struct choices *choices, fir_rules base)
{
    struct choices all = {0};
    choices_make_rules(&all, base);
    for (int i = 0; i < SETTING_COUNT; i++)
        if (choices->is_made[i])
            all.values[i] = choices->values[i];
    return rules_of(all.values);
}

bool choices_settle_opponent(struct choices *choices)
{
    if (!choices->is_made[SETTING_BOT] && !choices->is_made[SETTING_SECOND])
        return true;
    if (choices->is_made[SETTING_PASS] && choices->values[SETTING_PASS] == CHOICE_ON)
        return false;
    choices_make(choices, SETTING_PASS, CHOICE_OFF);
    return true;
}

void settings_apply(struct settings *settings, const struct choices *choices)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        if (choices->is_made[i])
            settings->choices[i] = choices->values[i];
    if (choices->is_made[SETTING_VOICE] && !settings_on(settings, SETTING_VOICE))
        settings->choices[SETTING_NARRATE] = CHOICE_OFF;
}

bool settings_suit(const struct settings *settings, struct choice choice)
{
    fir_rules rules = settings_rules(settings);
    if (choice.setting == SETTING_CONNECT)
        rules.line = FIR_LEAST_LINE + choice.value;
    return choice.setting == SETTING_BOT ? bot_plays(choice.value, rules)
                                         : rules_check(rules) == FIR_OK;
}

int settings_cycled(const struct settings *settings, enum setting setting, int step)
{
    if (setting == SETTING_CLOCK)
        return clock_cycled(settings->choices[setting], step);
    const int count =
        setting_choice_count(setting) + (setting == SETTING_BOT && settings->has_engine);
    const fir_rules rules = settings_rules(settings);
    int choice = setting == SETTING_BOT       ? settings_bot(settings, rules)
                 : setting == SETTING_CONNECT ? rules.line - FIR_LEAST_LINE
                                              : settings->choices[setting];
    do
        choice = (choice + step + count) % count;
    while (step != 0 && !settings_suit(settings, (struct choice){setting, choice}));
    return choice;
}

bool settings_has_voice(const struct settings *settings)
{
    return settings_on(settings, SETTING_VOICE) || settings_on(settings, SETTING_NARRATE);
}

bool setting_shapes_match(enum setting setting)
{
    return descriptions[setting].shapes_match;
}

struct settings settings_default(void)
{
    struct settings settings = {0};
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.choices[i] = descriptions[i].fallback;
    struct choices standard = {0};
    choices_make_rules(&standard, STANDARD_RULES);
    settings_apply(&settings, &standard);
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

enum graphics settings_graphics(const struct settings *settings)
{
    return (enum graphics)settings->choices[SETTING_GRAPHICS];
}

fir_rules settings_rules(const struct settings *settings)
{
    fir_rules rules = rules_of(settings->choices);
    rules.line = smaller(rules.line, larger(rules.columns, rules.rows));
    return rules;
}

int settings_bot(const struct settings *settings, fir_rules rules)
{
    const int bot = settings->choices[SETTING_BOT];
    return bot_plays(bot, rules) ? bot : (int)level_for_rules((fir_level)bot, rules);
}

enum match_kind settings_kind(const struct settings *settings)
{
    return settings_on(settings, SETTING_CLASSIC) ? MATCH_CLASSIC : MATCH_QUICK;
}

bool settings_fair(const struct settings *settings, fir_rules rules)
{
    return settings_on(settings, SETTING_FAIR) && rules_are_standard(rules);
}

struct time_control settings_clock(const struct settings *settings)
{
    return clock_of_choice(settings->choices[SETTING_CLOCK]);
}

struct match_setup settings_setup(const struct settings *settings, fir_rules rules, int rating,
                                  uint64_t seed)
{
    struct match_setup setup = {.kind = settings_kind(settings),
                                .seed = seed,
                                .rules = rules,
                                .clock = settings_clock(settings)};
    setup.is_fair = settings_fair(settings, rules);
    if (settings_on(settings, SETTING_PASS))
        settings_name_seats(settings, &setup);
    else
        setup.seats[settings_on(settings, SETTING_SECOND) ? PLAYER_1 : PLAYER_2] =
            bot_seat(settings->choices[SETTING_BOT], rules, rating);
    return setup;
}

bool setting_is_text(enum setting setting)
{
    return descriptions[setting].kind != VALUE_CHOICE;
}

const char *settings_text(const struct settings *settings, enum setting setting)
{
    return settings->texts[descriptions[setting].slot];
}

struct setting_value settings_value(const struct settings *settings, enum setting setting)
{
    if (setting == SETTING_BOT && settings->choices[setting] == BOT_ENGINE)
        return (struct setting_value){ENGINE_TOKEN};
    const struct clock_text clock = clock_text(settings_clock(settings));
    struct setting_value value;
    (void)snprintf(value.text, sizeof value.text, "%s",
                   setting_is_text(setting)   ? settings_text(settings, setting)
                   : setting == SETTING_CLOCK ? clock.text
                                              : setting_word(setting, settings->choices[setting]));
    return value;
}

bool settings_set_text(struct settings *settings, enum setting setting, struct span text)
{
    const struct name name = name_from(text);
    if (descriptions[setting].kind == VALUE_NAME)
        text = span_of(name.text);
    if (text.length >= SETTING_TEXT_SIZE)
        return false;
    char *kept = settings->texts[descriptions[setting].slot];
    memcpy(kept, text.start, text.length);
    kept[text.length] = '\0';
    return true;
}

enum setting setting_of_name(enum player player)
{
    return player == PLAYER_1 ? SETTING_NAME : SETTING_NAME_2;
}

void settings_name_seats(const struct settings *settings, struct match_setup *setup)
{
    const struct name first = name_from(span_of(settings_text(settings, SETTING_NAME)));
    const struct name second = name_from(span_of(settings_text(settings, SETTING_NAME_2)));
    const bool are_same = first.text[0] != '\0' && strcmp(first.text, second.text) == 0;
    setup->seats[PLAYER_1].name = first;
    setup->seats[PLAYER_2].name = are_same ? name_of_second(second) : second;
}

static bool is_switch(enum setting setting)
{
    return !setting_is_text(setting) && setting != SETTING_BOARD && setting != SETTING_CLOCK &&
           !descriptions[setting].words[0];
}

const char *setting_key(enum setting setting)
{
    return descriptions[setting].key;
}

/* NULL past the last choice. */
const char *setting_word(enum setting setting, int choice)
{
    if (setting == SETTING_BOARD)
        return choice < COUNT_OF(sizes) ? sizes[choice] : NULL;
    if (!is_switch(setting))
        return choice < MOST_CHOICES ? descriptions[setting].words[choice] : NULL;
    if (choice > CHOICE_ON)
        return NULL;
    return choice == CHOICE_ON ? "on" : "off";
}

int setting_choice_count(enum setting setting)
{
    if (setting == SETTING_CLOCK)
        return CLOCK_CHOICE_COUNT;
    int count = 1;
    while (setting_word(setting, count))
        count++;
    return count;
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
    if (setting == SETTING_CLOCK) {
        struct time_control control;
        const bool is_good = clock_parse(word, &control);
        *choice = clock_choice(control);
        return is_good;
    }
    for (int i = 0; i < setting_choice_count(setting); i++) {
        const char *other = i < MOST_CHOICES ? descriptions[setting].other_words[i] : NULL;
        bool found = span_is(word, setting_word(setting, i)) || (other && span_is(word, other));
        for (size_t k = 0; is_switch(setting) && k < sizeof synonyms / sizeof *synonyms; k++)
            found = found || span_is(word, synonyms[k][i]);
        if (found) {
            *choice = i;
            return true;
        }
    }
    return false;
}

bool settings_find_choice(const struct settings *settings, enum setting setting, struct span word,
                          int *choice)
{
    if (setting != SETTING_BOT || !settings->has_engine || !span_is(word, ENGINE_TOKEN))
        return setting_find_choice(setting, word, choice);
    *choice = BOT_ENGINE;
    return true;
}
