/* The player's choices, described once for the file and the options. words/settings.c has what
 * the menus say of each. */
#ifndef GAME_SETTINGS_H
#define GAME_SETTINGS_H

#include "base/span.h"
#include "game/rival.h"

enum setting {
    SETTING_PASS,
    SETTING_BOT,
    SETTING_CLASSIC,
    SETTING_SECOND,
    SETTING_BOARD, /* with the next two: see settings_rules() */
    SETTING_CONNECT,
    SETTING_POPOUT,
    SETTING_CLOCK, /* see settings_clock() */
    SETTING_FAIR,  /* see settings_fair() */
    SETTING_PASS_SCREEN,
    SETTING_VOICE,
    SETTING_LINE_VOICE, /* takes the place of SETTING_VOICE in line mode */
    SETTING_NARRATE,
    SETTING_SOUNDS,
    SETTING_MUTE,
    SETTING_ONE_TAP,
    SETTING_THREATS,
    SETTING_WARNINGS,
    SETTING_MOUSE,
    SETTING_ANIMATION,
    SETTING_COLOR,
    SETTING_ASCII,
    SETTING_THEME,
    SETTING_GRAPHICS,
    SETTING_LINE,
    SETTING_NAME,   /* for friends, and for Player 1 in pass and play */
    SETTING_NAME_2, /* for Player 2 there */
    SETTING_AUDIO_COMMAND,
    SETTING_BRIEF,    /* of line mode */
    SETTING_LANGUAGE, /* a text, since the languages are whichever are installed */
    SETTING_COUNT,
};

enum { CHOICE_OFF, CHOICE_ON };
enum theme {
    THEME_CLASSIC,
    THEME_CONTRAST,
    THEME_COLORBLIND,
    THEME_LIGHT,
    THEME_AUTO, /* classic, or light if the terminal says that it is light */
    THEME_COUNT,
};
enum graphics { GRAPHICS_AUTO, GRAPHICS_CELLS, GRAPHICS_SIXEL, GRAPHICS_KITTY };
enum { SETTING_TEXT_COUNT = 4, SETTING_TEXT_SIZE = 1024 };

struct settings {
    int choices[SETTING_COUNT];                        /* each below setting_choice_count() */
    char texts[SETTING_TEXT_COUNT][SETTING_TEXT_SIZE]; /* see settings_text() */
    bool has_engine; /* for this run: SETTING_BOT may then be BOT_ENGINE, which is never stored */
};

struct choice {
    enum setting setting;
    int value;
};

/* Several that are made together, by options or by the words of a command. */
struct choices {
    bool is_made[SETTING_COUNT];
    int values[SETTING_COUNT];
};

void choices_make(struct choices *choices, enum setting setting, int value);

/* The rules must be good. */
void choices_make_rules(struct choices *choices, fir_rules rules);

/* `base`, with whatever of the size, the line and the pops was chosen. The line may not fit. */
fir_rules choices_rules(const struct choices *choices, fir_rules base);

/* For a match that is about to start: a level or a side means the bot. False if pass and play was
 * chosen too. */
bool choices_settle_opponent(struct choices *choices);

/* Voice off means silence, so it ends narration too. */
void settings_apply(struct settings *settings, const struct choices *choices);

/* False for a level that does not play the chosen board, and for a line that cannot fit it. */
bool settings_suit(const struct settings *settings, struct choice choice);

/* The next choice that suits, going by `step` from the present one and wrapping round. */
int settings_cycled(const struct settings *settings, enum setting setting, int step);

/* Whether the voice is on, as the player would say it: mute aside, narration included. */
bool settings_has_voice(const struct settings *settings);

/* Whether a change waits for the next match. */
bool setting_shapes_match(enum setting setting);

struct settings settings_default(void);
bool settings_on(const struct settings *settings, enum setting setting);
enum theme settings_theme(const struct settings *settings);
enum graphics settings_graphics(const struct settings *settings);

/* Always good: a line that cannot fit the board is shortened. */
fir_rules settings_rules(const struct settings *settings);

/* BOT_RIVAL, BOT_ENGINE, or a level that plays these rules. */
int settings_bot(const struct settings *settings, fir_rules rules);
enum match_kind settings_kind(const struct settings *settings);
struct time_control settings_clock(const struct settings *settings);

/* Whether a match by these rules gets fair starts. */
bool settings_fair(const struct settings *settings, fir_rules rules);

/* `rating` is the player's, for the rival. */
struct match_setup settings_setup(const struct settings *settings, fir_rules rules, int rating,
                                  uint64_t seed);

/* Some settings hold a text, which is empty by default, in place of a choice. */
bool setting_is_text(enum setting setting);

/* Of one that holds a text. */
const char *settings_text(const struct settings *settings, enum setting setting);

struct setting_value {
    char text[SETTING_TEXT_SIZE];
};

/* Of any setting, as the file spells it. */
struct setting_value settings_value(const struct settings *settings, enum setting setting);

/* A name is made fit to show. False if any other text is too long. */
bool settings_set_text(struct settings *settings, enum setting setting, struct span text);

enum setting setting_of_name(enum player player);

/* Gives the two who share a terminal their names, which may be empty. */
void settings_name_seats(const struct settings *settings, struct match_setup *setup);

int setting_choice_count(enum setting setting);

/* As the file spells them: "one-tap", "on". The board has a word for each size, such as "8x7".
 * The clock has too many choices for words. */
const char *setting_key(enum setting setting);
const char *setting_word(enum setting setting, int choice);

/* Finds the setting for a key. `negated` is set for an opposite: "no-mouse", "quick". */
bool setting_find(struct span key, enum setting *setting, bool *negated);
bool setting_find_choice(enum setting setting, struct span word, int *choice);

/* The same among the choices of this run, which may have an engine. */
bool settings_find_choice(const struct settings *settings, enum setting setting, struct span word,
                          int *choice);

#endif
