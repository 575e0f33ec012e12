/* What the help teaches: the rules, and four strategy tips. */
#ifndef WORDS_HELP_H
#define WORDS_HELP_H

enum { HELP_RULE_COUNT = 4, HELP_TIP_COUNT = 4 };

struct help_entry {
    const char *title;
    const char *text;
};

extern const struct help_entry help_rules[HELP_RULE_COUNT];
extern const struct help_entry help_tips[HELP_TIP_COUNT];

#endif
