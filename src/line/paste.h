/* A position that comes to the analysis board in several lines. */
#ifndef LINE_PASTE_H
#define LINE_PASTE_H

#include "formats/gatherer.h"
#include "line/dialog.h"

/* All zeros is ready. */
struct paste {
    struct gatherer gatherer;
    bool awaits_more;
    bool has_board; /* whole, unless a row too many follows */
    millis pause_ends;
};

/* Puts a whole text on the analysis board, or says what is wrong with it and returns false. */
bool paste_open(struct dialog *dialog, struct span text);

/* False if the line is no part of one, and so a command. */
bool paste_take(struct paste *paste, struct dialog *dialog, struct span line, millis now);

/* Call while no line waits. Returns when to call again. */
millis paste_wait(struct paste *paste, struct dialog *dialog, millis now);

/* No more lines will come: opens what there is, or says what it lacks. */
void paste_end(struct paste *paste, struct dialog *dialog);

#endif
