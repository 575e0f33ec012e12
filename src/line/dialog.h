/* The state of the conversation, and the one way to add to it. */
#ifndef LINE_DIALOG_H
#define LINE_DIALOG_H

#include "app/app.h"
#include "words/line.h"

struct dialog {
    struct app *app;
    struct words words; /* cleared between commands */
    bool is_typed;      /* by a person at a terminal, not read from a pipe */
    bool has_utf8;
    bool is_leaving;    /* takes no more commands */
    bool hides_turn;    /* the pass has just said whose turn it is */
    size_t listed;      /* how much of the history has been read out */
    struct text asks;   /* the command that waits for a yes, or empty */
    bool is_confirmed;  /* that command is running again */
    bool follows_move;  /* the last news was a move */
    struct text answer; /* what `repeat` says: all since the last command that had an answer */
    struct text spoken_answer;
    bool is_answer_old;   /* whatever is said next begins another */
    struct text unspoken; /* the narrator's queue: whole sentences, a line for each */
};

void dialog_free(struct dialog *dialog);

/* Prints `sentence`, which may be several lines or nothing, and queues it for the narrator. For
 * the narrator the expression is worked out again, in spoken words: so it must change nothing. */
#define dialog_say(dialog, sentence) (dialog_show(dialog, sentence), dialog_speak(dialog, sentence))

/* Its two halves, between which the dialog's words are spoken ones. */
void dialog_show(struct dialog *dialog, const char *text);
void dialog_speak(struct dialog *dialog, const char *text);

/* The same for a SAY_ macro, and what fills its blanks. */
#define dialog_tell(dialog, ...) dialog_say(dialog, say(&(dialog)->words, __VA_ARGS__))

/* Prints one and queues the other, and `repeat` passes over both. */
void dialog_say_aside(struct dialog *dialog, const char *shown, const char *spoken);

/* Whose turn it is, or else what to type. Brief mode lists a study's commands only if asked. */
void dialog_prompt(struct dialog *dialog);
void dialog_prompt_as_asked(struct dialog *dialog);

/* Hands the narrator its next sentences once it has finished the last. True while it has work. */
bool dialog_narrate(struct dialog *dialog);
void dialog_interrupt(struct dialog *dialog);

#endif
