/* Feeds a command its positions, from its arguments or else from stdin, and reports the bad ones.
 */
#ifndef CLI_POSITIONS_H
#define CLI_POSITIONS_H

#include "cli/cli.h"
#include "engine/fourinarow.h"

struct cli_position {
    fir_moves moves;
    fir_board board;
    char text[FIR_MOVES_TEXT_SIZE]; /* plain digits, or "-" */
};

struct position_task {
    bool accepts_finished;
    /* Prints the answer on stdout and returns NULL, or returns why there is none. */
    const char *(*answer)(const struct cli_position *position, const void *context);
    const void *context;
};

/* `operands` ends with NULL. Each answer is flushed before the next position is read. A bad
 * position does not end the run; a failure to write does. */
enum exit_status positions_answer(const struct position_task *task, const char *const operands[]);

/* Flushes stdout. If anything written was lost, says so on stderr and returns false. */
bool output_flush(void);

#endif
