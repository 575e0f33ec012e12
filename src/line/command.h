/* The commands. Each topic keeps a table in a file of its own; dispatch and help read them. */
#ifndef LINE_COMMAND_H
#define LINE_COMMAND_H

#include "line/dialog.h"

struct request {
    struct dialog *dialog;
    struct app *app;
    struct span line;
    struct span words;        /* after the command's name; empty unless it takes operands */
    const struct match *view; /* as session_view() gives it; NULL at the title */
};

struct line_command {
    const char *name;
    const char *aliases;  /* separated by spaces; one that is a capital must be typed so */
    const char *operands; /* as help shows them; NULL if it takes none */
    const char *help;
    void (*run)(const struct request *request);
    enum { FOR_ANY_TIME, FOR_BOARD, FOR_PLAY, FOR_STUDY, FOR_REPLAY } use;
    bool is_urgent; /* typed at a terminal, it does not wait for the bot */
};

struct topic {
    const char *name;
    const char *summary;
    const struct line_command *commands; /* ends in one with no name */
};

extern const struct topic play_topic, board_topic, history_topic, options_topic, learn_topic,
    coach_topic, study_topic, friends_topic;

void command_run(struct dialog *dialog, struct span line);
bool command_is_urgent(struct span line);

/* Whether it plays on, and so must wait for its turn in a script. */
bool command_is_a_move(struct span line);

/* Answers a line that is no command. Like any line, it withdraws an open question. */
void command_refuse(struct dialog *dialog, struct phrase why);

/* Asks, and returns false. After a yes, the command runs again and this returns true. */
bool command_confirm(const struct request *request, struct phrase question);

/* Whether the match can be left without loss, or the player has agreed to lose it. */
bool command_may_leave_match(const struct request *request);

/* Reads the operand, from 1 to `most`, and counts it from 0. */
bool command_index(const struct request *request, size_t most, size_t *index);

void command_drop(const struct request *request);

/* Takes a whole line that is a game, and no command, for the analysis board. */
bool command_try_import(const struct request *request);

/* The match of the history that the operand names. NULL, with the reason, for none. */
const struct history_entry *command_entry(const struct request *request);

bool command_exists(struct span word);
void command_change_setting(const struct request *request, enum setting setting);
void command_help(const struct request *request);

/* Goes past the pass, if the match is at one. */
void command_pass(const struct request *request);
void command_leave(struct dialog *dialog);

#endif
