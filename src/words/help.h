/* What the help teaches: the rules, and strategy tips. */
#ifndef WORDS_HELP_H
#define WORDS_HELP_H

#include "game/examples.h"
#include "words/words.h"

enum { HELP_MOST_ENTRIES = 7 };

/* The title has no full stop. */
struct help_entry {
    const char *title;
    const char *text;
    enum topic_shown topic;
};

struct help_page {
    int count;
    struct help_entry entries[HELP_MOST_ENTRIES];
};

struct help_page help_rules(struct words *words, fir_rules rules);

/* Those that hold by these rules. */
struct help_page help_tips(struct words *words, fir_rules rules);

#endif
