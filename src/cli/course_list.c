/* `fourinarow course --list`. */
#include "cli/commands.h"
#include "cli/positions.h"
#include "game/repertoire.h"

#include <stdio.h>

enum exit_status course_list(void)
{
    for (int i = 0; i < REPERTOIRE_SIZE; i++) {
        const struct opening opening = repertoire_at(i);
        char moves[FIR_MOVES_TEXT_SIZE];
        fir_moves_format(&opening.moves, moves);
        if (!opening_is_defence(&opening))
            printf("%s %d\n", moves, opening.column + 1);
    }
    return output_flush() ? EXIT_DONE : EXIT_FAILED;
}
