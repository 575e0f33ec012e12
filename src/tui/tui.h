/* The full-screen front end. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include "app/app.h"

/* Plays until the player quits. False, with nothing started, if there is no usable terminal. */
bool tui_run(struct app *app);

#endif
