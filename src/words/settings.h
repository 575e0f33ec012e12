/* The words for the settings. */
#ifndef WORDS_SETTINGS_H
#define WORDS_SETTINGS_H

#include "game/settings.h"
#include "words/words.h"

/* "Theme"; "High contrast"; "The strongest colours, on black." */
const char *words_setting_label(struct words *words, enum setting setting);
const char *words_choice_label(struct words *words, enum setting setting, int choice);
const char *words_choice_meaning(struct words *words, enum setting setting, int choice);

/* The value of a choice or a name, as it would be typed. */
const char *words_setting_text(struct words *words, const struct settings *settings,
                               enum setting setting);

/* What may be typed: "classic, contrast or colorblind" */
const char *words_setting_choices(struct words *words, enum setting setting);

#endif
