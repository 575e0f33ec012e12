/* Tells whether the player's terminal keeps up with what is sent to it. No I/O and no clock.
 *
 * sshd empties the pty at once, however slow the link beyond it. So after a frame that could have
 * been left out we ask the terminal for its status: the answer shows that the frame has arrived. */
#ifndef TUI_TERM_PACE_H
#define TUI_TERM_PACE_H

#include "base/instant.h"

#include <stdbool.h>

/* All zeros to begin with. */
struct pace {
    int unanswered;
    millis last_asked;
    int matched; /* bytes of an answer */
    bool has_answered, never_answers;
};

/* Returns what to send after a frame, if the terminal takes ANSI sequences. It may be empty. */
const char *pace_ask(struct pace *pace, millis now);

/* Give it every byte of input. */
void pace_hear(struct pace *pace, unsigned char byte);

/* Whether an answer may still come. */
bool pace_awaits(struct pace *pace, millis now);
bool pace_is_behind(struct pace *pace, millis now);

#endif
