/* A walk through the real screens with no terminal. After each step the screen is drawn at 32x12
 * and at 80x24, and searched for text that is cut, covered or left in English. */
#ifndef SUPPORT_TOUR_H
#define SUPPORT_TOUR_H

#include "support/pty.h"
#include "tui/ui.h"

/* The long language that tests/tui/pseudo.awk makes. */
#define PSEUDO_LANGUAGE "qps"

struct step {
    enum ui_action action;
    int value;
    int repeats;                        /* after the first time */
    const struct screen *shows;         /* what must be up after it, if given */
    bool browses;                       /* through each item of the menu, or each of the pages */
    const char *friend_types;           /* in place of an action */
    bool (*until)(const struct ui *ui); /* besides the end of all thinking */
};

struct tour {
    const char *const *arguments;
    const struct step *steps;
    int count;
    struct pty *friend; /* in line mode, or NULL */
};

#define TOUR(steps, friend, ...) ((struct tour){WORDS(__VA_ARGS__), steps, COUNT_OF(steps), friend})

/* Prints each fault with its screen, and returns whether there was none. */
bool tour_is_clean(const char *language, struct tour tour);

#endif
