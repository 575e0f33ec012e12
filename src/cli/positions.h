/* Feeds a command its positions, from its arguments or else from stdin, and reports the bad ones.
 */
#ifndef CLI_POSITIONS_H
#define CLI_POSITIONS_H

#include "cli/cli.h"
#include "engine/fourinarow.h"

struct cli_position {
    fir_game game;                 /* a stored match brings its own rules */
    char text[FIR_GAME_TEXT_SIZE]; /* as from fir_game_format() */
    int score;                     /* as given, if the task reads scores */
};

struct position_task {
    fir_rules rules;
    unsigned flags; /* for fir_game_parse() */
    bool accepts_finished;
    bool reads_scores;               /* each position is followed by one */
    const char *advice_if_ambiguous; /* may be NULL */
    /* May be NULL. Is told what went wrong, and at which line or argument, besides stderr. */
    void (*refuse)(unsigned long long number, const char *problem, void *context);
    /* Prints the answer on stdout and returns NULL, or returns what went wrong. */
    const char *(*answer)(const struct cli_position *position, void *context);
    void *context;
};

/* `operands` ends with NULL. Each answer is flushed before the next position is read. A bad
 * position does not end the run; a failure to write does. */
enum exit_status positions_answer(const struct position_task *task, const char *const operands[]);

/* Flushes stdout. If anything written was lost, says so on stderr and returns false. */
bool output_flush(void);

#endif
