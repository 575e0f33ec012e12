/* The real terminal, through curses. There is one for the process. All that it is sent goes into
 * the queue of os/output.h. */
#ifndef TUI_TERM_TERMINAL_H
#define TUI_TERM_TERMINAL_H

#include "base/instant.h"
#include "tui/draw/canvas.h"

/* Takes over stdin and stdout, and says what they can show. False, with nothing changed, if they
 * are no terminal that can place a cursor. */
bool terminal_open(struct look *ability);

/* What it can show, by all that it has answered so far. */
struct look terminal_ability(void);

/* Sends any questions that are due. Nothing waits for the answers. */
void terminal_ask(millis now);

/* Until when answers to those are likely, or 0. */
millis terminal_answers_until(void);

/* Leaves the terminal as it was found. A crash does the same. */
void terminal_close(void);

/* Gives the terminal back for a while; terminal_fit() takes it again. */
void terminal_release(void);

/* Takes the terminal, makes `canvas` the window's size, up to `largest`, and repaints all of it at
 * the next terminal_show(). */
void terminal_fit(struct canvas *canvas, struct point largest);

/* Sends only what differs from the last frame. */
void terminal_show(const struct canvas *canvas, bool wants_mouse);

/* Shows a frame of an animation, unless the terminal is still behind with earlier ones. */
bool terminal_show_if_keeping_up(const struct canvas *canvas, bool wants_mouse, millis now);

/* Give it all input: the terminal's answers are among it. */
void terminal_hear(struct span bytes);

/* Whether another job has the terminal, as after `bg`. */
bool terminal_is_in_background(void);

/* Copies the title, which must hold no control code. Empty gives the window its own back. */
void terminal_set_title(const char *title);

void terminal_bell(void);

/* Where a request to copy goes. No terminal tells whether it obeyed. */
enum clipboard {
    CLIPBOARD_NONE,
    CLIPBOARD_ON_REQUEST,
    CLIPBOARD_BEHIND_TMUX,
    CLIPBOARD_BEHIND_SCREEN
};
enum clipboard terminal_clipboard(void);

/* Asks the player's terminal to put the text on its clipboard, which works over SSH (OSC 52). */
void terminal_copy(const char *text);

#endif
