/* Puts a canvas into curses' screen, in the best colours that can be got through it. */
#ifndef TUI_TERM_PAINT_H
#define TUI_TERM_PAINT_H

#include "tui/pixels/pixels.h"
#include "tui/term/pairs.h"

struct painter {
    enum color_depth depth; /* by terminfo */
    bool translates;        /* curses has stand-ins for the colours, so any colour can be sent */
    int indexed_colors;     /* how many of the palette it takes by their index */
    struct pairs pairs;
};

/* For a painter of all zeros, once curses has begun. */
void painter_start(struct painter *painter);

/* Makes curses write the frame. True if it ran out of pairs, numbered them afresh and so cleared
 * the screen. */
bool painter_paint(struct painter *painter, const struct canvas *canvas,
                   const struct pixels_shown *pictures);

/* Adds what the terminal must get for what curses has written. */
void painter_pass_on(const struct painter *painter, const struct text *written, struct text *out);

#endif
