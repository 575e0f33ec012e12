/* The state of the conversation, and the one way to add to it. */
#ifndef LINE_DIALOG_H
#define LINE_DIALOG_H

#include "app/app.h"
#include "line/wording.h"

enum { UNSPOKEN_SIZE = 8192 }; /* several times the longest answer */

struct dialog {
    struct app *app;
    bool is_typed;      /* by a person at a terminal, not read from a pipe */
    bool has_utf8;      /* only names need it */
    bool is_leaving;    /* takes no more commands */
    bool hides_turn;    /* the pass has just said whose turn it is */
    size_t listed;      /* how much of the history has been read out */
    struct phrase asks; /* the command that waits for a yes, or empty */
    bool is_confirmed;  /* that command is running again */
    size_t unspoken_length;
    char unspoken[UNSPOKEN_SIZE];
};

/* Prints `words`, which may be several lines or nothing, and keeps them for the narrator. */
void dialog_say(struct dialog *dialog, struct phrase words);
void dialog_tell(struct dialog *dialog, enum sentence sentence);

/* Whose turn it is, or else what to type. */
void dialog_prompt(struct dialog *dialog);

void dialog_read_board(struct dialog *dialog, const struct match *view);

/* Hands the narrator its next words once it has finished the last. True while it has work. */
bool dialog_narrate(struct dialog *dialog);
void dialog_interrupt(struct dialog *dialog);

#endif
