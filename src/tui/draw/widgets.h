/* Pieces that several screens share. */
#ifndef TUI_DRAW_WIDGETS_H
#define TUI_DRAW_WIDGETS_H

#include "tui/ui.h"
#include "words/commentary.h"

extern const struct style style_text, style_strong, style_quiet, style_accent;

/* A filled bar with a label, which answers to a click. */
void widget_button(struct ui *ui, struct rect area, const char *label, bool enabled,
                   struct command command);

/* Wrapped text in the middle of `area`. */
void widget_status(struct canvas *canvas, struct rect area, const char *text, struct style style);

/* The gist, and as much of the rest as fits. */
void widget_commentary(struct canvas *canvas, struct rect area,
                       const struct commentary *commentary);

/* The cells to mark: none if the words that explain them do not fit. */
fir_cells widget_commentary_cells(struct rect area, const struct commentary *commentary);

/* A bar in a player's colour. */
void widget_banner(struct canvas *canvas, struct rect area, const char *text, enum player player);

/* Below this, footers name letters: a phone's keyboard has them nearer to hand than Esc. */
enum { NARROW_WIDTH = 40 };

struct footer_key {
    const char *key; /* NULL to leave this one out */
    const char *label;
    enum ui_action action;
    int rank; /* in a narrow window, the highest ranks go first */
};

/* The last row: each entry names a key, and is a button too. */
void widget_footer(struct ui *ui, const struct footer_key *keys, size_t count);

/* The current notice, if there is one, ending on `last_row`. */
void widget_notice(struct ui *ui, int last_row);

#endif
