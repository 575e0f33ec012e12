/* The commands. Each topic keeps a table in a file of its own; dispatch and help read them. */
#ifndef LINE_COMMAND_H
#define LINE_COMMAND_H

#include "line/dialog.h"
#include "line/reading.h"
#include "words/line_help.h"

struct request {
    struct dialog *dialog;
    struct app *app;
    const struct view *view;
    struct words *words;
    struct span line;
    struct span operands; /* after the command's name */
};

struct line_command {
    const char *name;
    const char *const *aliases; /* one that is a capital must be typed so */
    const char *help;
    void (*run)(const struct request *request);
    const struct event *event; /* in place of `run`, if sending it is all there is to do */
    enum { FOR_ANY_TIME, FOR_BOARD, FOR_PLAY, FOR_STUDY, FOR_REPLAY } use;
    bool takes_words;
    bool is_urgent;   /* typed at a terminal, it does not wait for the bot */
    bool is_aside;    /* it leaves an open question open */
    bool is_popout;   /* only then does the help list it */
    bool names_board; /* so its help gives the words for one */
    bool is_move;     /* it plays on, and so must wait for its turn in a script */
};

#define ALIASES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SENDS(...) .event = (&(const struct event){.kind = __VA_ARGS__})

struct topic {
    const char *name;
    const char *summary;                 /* has a blank for the commands' names */
    const struct line_command *commands; /* ends in one with no name */
};

extern const struct topic play_topic, board_topic, history_topic, options_topic, learn_topic,
    coach_topic, study_topic, course_topic, friends_topic;

void command_run(struct dialog *dialog, struct span line);
bool command_is_urgent(struct span line);
bool command_is_a_move(struct span line);

void command_send(const struct request *request, enum event_kind kind);

/* Asks, and returns false. After a yes, the command runs again and this returns true.
 * The question is worked out twice, as for dialog_say(). */
#define command_confirm(request, question)                                                         \
    ((request)->dialog->is_confirmed ||                                                            \
     (dialog_say((request)->dialog, question), command_await_yes(request), false))
void command_await_yes(const struct request *request);

/* For an event that leaves the match: whether it needs no question, or the player has agreed. */
bool command_may_leave_match(const struct request *request, enum event_kind kind);

/* Reads the operand, from 1 to `most`, and counts it from 0. */
bool command_index(const struct request *request, size_t most, size_t *index);

/* For a line that is a move, or was meant as one. */
void command_move(const struct request *request);

/* False, with the reason, if the words name a board that there cannot be. */
bool command_check_board(const struct request *request, const struct board_words *board);

/* Takes a whole line that is a game, and no command, for the analysis board. */
bool command_try_import(const struct request *request);

/* The match of the history that the operand names. NULL, with the reason, for none. */
const struct history_entry *command_entry(const struct request *request);

bool command_exists(struct span word);
void command_change_setting(const struct request *request, enum setting setting);
void command_help(const struct request *request);

/* To the next position of the course, or at the end of a chapter to its game. */
void command_go_on_in_course(const struct request *request);

/* Goes past the pass, if the match is at one. */
void command_pass(const struct request *request);

/* How to get back to a seat, with its code spelled out; else empty. */
const char *command_way_back(struct dialog *dialog);
void command_leave(struct dialog *dialog);

#endif
