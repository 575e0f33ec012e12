/* The words for the settings. */
#ifndef WORDS_SETTINGS_H
#define WORDS_SETTINGS_H

#include "game/settings.h"
#include "words/words.h"

/* "Theme"; "High contrast"; "The strongest colours, on black." */
const char *words_setting_label(struct words *words, enum setting setting);
const char *words_choice_label(struct words *words, enum setting setting, int choice);
const char *words_choice_meaning(struct words *words, enum setting setting, int choice);

/* What may be typed: "classic, contrast or colorblind" */
const char *words_setting_choices(struct words *words, enum setting setting);

#endif
