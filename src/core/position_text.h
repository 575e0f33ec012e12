/* Says why a typed or pasted position was refused. */
#ifndef CORE_POSITION_TEXT_H
#define CORE_POSITION_TEXT_H

#include "engine/fourinarow.h"

enum { POSITION_PROBLEM_SIZE = 200 };

/* Words a failure of fir_moves_parse() on `text`, as in "move 7: column 4 is full".
 * The result is printable ASCII, whatever `text` holds. */
void position_problem(fir_status status, const char *text, fir_text_error error,
                      char problem[POSITION_PROBLEM_SIZE]);

#endif
