/* What the help teaches: the rules, and a strategy tip for each lesson. */
#ifndef WORDS_HELP_H
#define WORDS_HELP_H

#include "game/lessons.h"
#include "words/words.h"

enum { HELP_RULE_COUNT = 4, HELP_TIP_COUNT = LESSON_COUNT };

/* Each goes through say_plain(). The title has no full stop. */
struct help_entry {
    const char *title;
    const char *text;
};

extern const struct help_entry help_rules[HELP_RULE_COUNT];
extern const struct help_entry help_tips[HELP_TIP_COUNT];

#endif
