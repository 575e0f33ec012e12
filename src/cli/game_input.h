/* Reads one whole game: from an argument, from the file that it names, or from stdin. */
#ifndef CLI_GAME_INPUT_H
#define CLI_GAME_INPUT_H

#include "game/match.h"

struct game_input {
    struct round round;
    int round_number; /* in a stored match, counted from 1; otherwise 0 */
    int preset;       /* the moves of its fair start */
};

/* `operand` is NULL for stdin, and `flags` are those of fir_game_parse(). A stored match brings its
 * own rules. Of one it takes round `round_number`, or for 0 the last finished one, or failing that
 * the first. A failure is explained on stderr. */
bool game_input_read(const char *operand, fir_rules rules, unsigned flags, int round_number,
                     struct game_input *game);

#endif
