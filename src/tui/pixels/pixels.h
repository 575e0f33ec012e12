/* Real pixels over a canvas's figures, as kitty graphics or sixel. It makes bytes and does no I/O.
 *
 * A frame goes: pixels_update(); curses draws, with pixels_under() for each cell; then the bytes of
 * the update are sent. They leave the cursor and the colours as they found them. */
#ifndef TUI_PIXELS_PIXELS_H
#define TUI_PIXELS_PIXELS_H

#include "tui/draw/canvas.h"

/* Removes every kitty picture from the screen, for a crash handler. Send it only to a terminal that
 * has kitty graphics. Sixel goes with the text, when the screen is cleared. */
#define PIXELS_KITTY_RESCUE "\033_Ga=d,d=A,q=2\033\\"

struct pixels_shown;

/* NULL short of memory, which the other calls take as a terminal without pictures. */
struct pixels_shown *pixels_new(void);
void pixels_free(struct pixels_shown *shown);

/* Adds what brings the pictures up to date with the canvas, by its look's `pixels` and `cell`:
 * nothing if they are. Call it for every frame, also when the look has no pixels any more. */
void pixels_update(struct pixels_shown *shown, const struct canvas *canvas, struct text *out);

/* What curses is to draw at a place in the canvas of the last update. Under a picture that is a
 * blank like no other, or a disc's number or mark, unseen: any text sent there wipes sixel.
 * Curses must not scroll lines or shift characters. */
struct cell pixels_under(const struct pixels_shown *shown, const struct canvas *canvas, int x,
                         int y);

/* The screen is about to be cleared, as after a resize: the next update sends all again. */
void pixels_forget(struct pixels_shown *shown);

/* Adds what removes every picture and frees the terminal's memory of them, and forgets all. Send it
 * before leaving the alternate screen. */
void pixels_remove(struct pixels_shown *shown, struct text *out);

#endif
