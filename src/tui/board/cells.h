/* Draws a figure in character cells. */
#ifndef TUI_BOARD_CELLS_H
#define TUI_BOARD_CELLS_H

#include "tui/draw/canvas.h"

/* Paints its whole area, and lists it on the canvas for pixels to cover. */
void figure_draw(struct canvas *canvas, const struct figure *figure);

/* A piece of the figure that was drawn last; and that piece changed, in cells and for pixels. */
struct piece figure_piece(const struct canvas *canvas, int column, int row);
void figure_amend(struct canvas *canvas, int column, int row, struct piece piece);

/* Lets pixels cover these cells, whose text says nothing that the figure does not. */
void figure_claim(struct canvas *canvas, struct rect area);

/* A framed row of discs that spell a word, as large as fits, in the middle of `room`. */
struct figure figure_of_word(struct rect room, const char *letters);

#endif
