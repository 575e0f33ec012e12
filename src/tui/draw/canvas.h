/* A frame before it is shown: a grid of characters, and the places that answer to a click.
 * Drawing outside the grid is clipped. */
#ifndef TUI_DRAW_CANVAS_H
#define TUI_DRAW_CANVAS_H

#include "base/text.h"
#include "base/unicode.h"
#include "tui/draw/figure.h"
#include "tui/keys.h"

struct style {
    enum ink fore, back;
    bool bold;
};

/* A double-width character takes two cells, and the second has this for its glyph. */
enum { SECOND_HALF = 0 };

/* As many as curses holds. */
enum { MAX_COMBINING = 4 };

struct cell {
    uint32_t glyph;                    /* a code point */
    uint32_t combining[MAX_COMBINING]; /* accents and the like, then zeros */
    struct style style;
    enum ink ground; /* the colour that fills most of the cell */
    bool is_figure;  /* pixels may cover it */
    bool is_letter;  /* of a text, which nothing should be drawn over */
};

struct hotspot {
    struct rect area;
    struct command command;
};

enum { MAX_HOTSPOTS = 256, MAX_FIGURES = 4 };

/* All zeros to begin with. */
struct canvas {
    int width, height;
    struct look look;
    struct cell *cells;
    struct point cursor; /* where a screen reader should look */
    struct text focus;   /* what narration says of that place */
    int figure_count;
    struct figure figures[MAX_FIGURES]; /* they do not overlap */
    int hotspot_count;
    struct hotspot hotspots[MAX_HOTSPOTS];

    int text_page; /* shown of wrapped text that is too long for its place; canvas_clear keeps it */
    bool has_more; /* there is such text */

    /* What a faulty layout has lost of this frame. */
    struct text cut;     /* each text that was larger than its place, on a line */
    struct text covered; /* the letters that were drawn over */
};

/* Short of memory, the canvas has no cells. */
void canvas_resize(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);
void canvas_clear(struct canvas *canvas, struct look look);

/* NULL outside the grid. */
struct cell *canvas_at(const struct canvas *canvas, int x, int y);

/* A glyph that the look lacks gives way to a plainer one, and a control code to `?`. One of no
 * width joins the character before `x`. Half of a double-width character, whether the edge or a
 * later glyph took the other, is a blank. */
void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, struct style style);
void canvas_fill(struct canvas *canvas, struct rect area, enum ink back);

/* For something that is meant to lie over text, as a notice is: a fill that counts as no loss. */
void canvas_cover(struct canvas *canvas, struct rect area, enum ink back);

/* Pushes all that is drawn into the background, for a panel to lie over. It forgets the hotspots.
 */
void canvas_dim(struct canvas *canvas);

/* Text is UTF-8, and takes its text_width() in any look. Each returns the column after it. */
int canvas_text(struct canvas *canvas, int x, int y, const char *text, struct style style);
int canvas_span(struct canvas *canvas, int x, int y, struct span text, struct style style);

/* A label, on the middle row of `area`. Returns where the text starts. */
struct point canvas_centre(struct canvas *canvas, struct rect area, const char *text,
                           struct style style);

enum align { ALIGN_LEFT, ALIGN_CENTRE };

/* Wraps text at spaces and between wide characters, or anywhere in a row with neither. If `area` is
 * too small, it draws one page of the text. Returns where the first row starts. */
struct point canvas_wrap(struct canvas *canvas, struct rect area, const char *text,
                         enum align align, struct style style);
int wrapped_height(const char *text, int width);

/* Takes the next wrapped row off the front of `rest`. */
struct span wrap_take_row(struct span *rest, int width);

/* Copies the words. */
void canvas_focus(struct canvas *canvas, struct point cursor, const char *words);

/* A later hotspot covers an earlier one. */
void canvas_hotspot(struct canvas *canvas, struct rect area, struct command command);
struct command canvas_command_at(const struct canvas *canvas, struct point point);

#endif
