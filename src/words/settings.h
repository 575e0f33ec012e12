/* The words for the settings. */
#ifndef WORDS_SETTINGS_H
#define WORDS_SETTINGS_H

#include "game/settings.h"
#include "words/words.h"

/* "Theme"; "High contrast" */
const char *words_setting_label(struct words *words, enum setting setting);
const char *words_choice_label(struct words *words, enum setting setting, int choice);

/* "The strongest colours, on black.": of the present choice, on the chosen board. */
const char *words_setting_meaning(struct words *words, const struct settings *settings,
                                  enum setting setting);

/* What a level, or BOT_RIVAL, promises by these rules. */
const char *words_level_meaning(struct words *words, int bot, fir_rules rules);

/* The value of a choice or a name, as it would be typed. */
const char *words_setting_text(struct words *words, const struct settings *settings,
                               enum setting setting);

/* What may be typed: "classic, contrast or colorblind", "4x4 to 10x10" */
const char *words_setting_choices(struct words *words, enum setting setting);

#endif
