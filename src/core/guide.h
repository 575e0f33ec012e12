/* What the help teaches: the rules, and four strategy tips. */
#ifndef CORE_GUIDE_H
#define CORE_GUIDE_H

enum { GUIDE_RULE_COUNT = 4, GUIDE_TIP_COUNT = 4 };

struct guide_entry {
    const char *title;
    const char *text;
};

extern const struct guide_entry guide_rules[GUIDE_RULE_COUNT];
extern const struct guide_entry guide_tips[GUIDE_TIP_COUNT];

#endif
