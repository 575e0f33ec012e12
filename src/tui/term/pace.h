/* Tells whether the player's terminal keeps up with what is sent to it.
 *
 * sshd empties the pty at once, however slow the link beyond it. So after a frame that could have
 * been left out we ask the terminal for its status: the answer shows that the frame has arrived. */
#ifndef TUI_TERM_PACE_H
#define TUI_TERM_PACE_H

#include "os/clock.h"

#include <stdbool.h>

/* All zeros to begin with. */
struct pace {
    int unanswered;
    millis last_asked;
    int matched; /* bytes of an answer */
    bool has_answered, never_answers;
};

/* Only for a terminal that takes ANSI sequences. */
void pace_ask(struct pace *pace, millis now);

/* Give it every byte of input. */
void pace_hear(struct pace *pace, unsigned char byte);

bool pace_is_behind(struct pace *pace, millis now);

/* Waits briefly for answers that would otherwise reach the shell. Other input is dropped. */
void pace_settle(struct pace *pace);

#endif
