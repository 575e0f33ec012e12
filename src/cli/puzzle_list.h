/* `fourinarow puzzle --list`: prints puzzles. */
#ifndef CLI_PUZZLE_LIST_H
#define CLI_PUZZLE_LIST_H

#include "cli/cli.h"
#include "game/quiz.h"

/* With no depth in the request, they take each depth in turn. */
enum exit_status puzzle_list(const struct quiz_request *request, int count);

#endif
