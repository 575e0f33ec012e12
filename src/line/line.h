/* Line mode: typed commands in, plain sentences out. */
#ifndef LINE_LINE_H
#define LINE_LINE_H

#include "app/app.h"

/* Plays until the player quits or the input ends. Needs no terminal, so it is always true. */
bool line_run(struct app *app);

#endif
