/* Hands the terminal's input to the screens, minding what only its timing tells: a paste, a wheel
 * that sends arrows, an Esc that was the start of something else. */
#ifndef TUI_KEYBOARD_H
#define TUI_KEYBOARD_H

#include "tui/ui.h"

/* All zeros to begin with. */
struct keyboard {
    struct decoder decoder;
    millis last_input;
    bool is_in_long_paste;
    millis paste_ends;    /* NEVER until the input has run dry */
    millis answers_until; /* the terminal has been asked something. The owner keeps it current. */
    bool holds_escape;
    int top_before_escape, top_after_escape;
};

/* The bytes of one read. */
void keyboard_feed(struct keyboard *keyboard, struct ui *ui, struct span bytes, millis now);

/* Hands over what has waited long enough. Returns when it is next due. */
millis keyboard_tend(struct keyboard *keyboard, struct ui *ui, millis now);

#endif
