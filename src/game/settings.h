/* The player's choices, described once for the file, the options and the menus. */
#ifndef GAME_SETTINGS_H
#define GAME_SETTINGS_H

#include "base/span.h"
#include "game/match.h"

enum setting {
    SETTING_PASS,
    SETTING_BOT,
    SETTING_CLASSIC,
    SETTING_SECOND,
    SETTING_VOICE,
    SETTING_LINE_VOICE, /* takes the place of SETTING_VOICE in line mode */
    SETTING_NARRATE,
    SETTING_MUTE,
    SETTING_ONE_TAP,
    SETTING_THREATS,
    SETTING_WARNINGS,
    SETTING_MOUSE,
    SETTING_ANIMATION,
    SETTING_COLOR,
    SETTING_ASCII,
    SETTING_THEME,
    SETTING_LINE,
    SETTING_COUNT,
};

enum { CHOICE_OFF, CHOICE_ON };
enum theme { THEME_CLASSIC, THEME_CONTRAST, THEME_COLORBLIND, THEME_COUNT };
enum { AUDIO_COMMAND_SIZE = 1024 };

struct settings {
    int choices[SETTING_COUNT]; /* each below setting_choice_count() */
    char audio_command[AUDIO_COMMAND_SIZE];
};

struct settings settings_default(void);
bool settings_on(const struct settings *settings, enum setting setting);
enum theme settings_theme(const struct settings *settings);
fir_level settings_level(const struct settings *settings);
enum match_kind settings_kind(const struct settings *settings);
struct match_setup settings_setup(const struct settings *settings, uint64_t seed);

/* False if `command` is too long. */
bool settings_set_audio_command(struct settings *settings, struct span command);

int setting_choice_count(enum setting setting);

/* As the file spells them: "one-tap", "on". */
const char *setting_key(enum setting setting);
const char *setting_word(enum setting setting, int choice);

/* As the menus do: "One tap drops", "On", and a sentence on what the choice means. */
const char *setting_label(enum setting setting);
struct phrase setting_choice_label(enum setting setting, int choice);
const char *setting_meaning(enum setting setting, int choice);

/* Finds the setting for a key. `negated` is set for an opposite: "no-mouse", "quick". */
bool setting_find(struct span key, enum setting *setting, bool *negated);
bool setting_find_choice(enum setting setting, struct span word, int *choice);

/* "easy, normal or hard" */
struct phrase setting_words(enum setting setting);

#endif
