/* Pieces that several screens share. */
#ifndef TUI_DRAW_WIDGETS_H
#define TUI_DRAW_WIDGETS_H

#include "tui/ui.h"
#include "words/commentary.h"

extern const struct style style_text, style_strong, style_quiet, style_accent;

/* A filled bar with a LABEL_, which answers to a click. */
void widget_button(struct ui *ui, struct rect area, const char *label, bool enabled,
                   enum ui_action action);

/* Two that share `area`, with `gap` columns between them. */
struct button {
    const char *label;
    enum ui_action action;
};

void widget_buttons(struct ui *ui, struct rect area, int gap, struct button left,
                    struct button right);

/* Wrapped text in the middle of `area`. */
void widget_status(struct canvas *canvas, struct rect area, const char *text, struct style style);

/* The gist, and as much of the rest as fits. */
void widget_commentary(struct canvas *canvas, struct rect area,
                       const struct commentary *commentary);

/* The cells to mark: none if the words that explain them do not fit. */
fir_area widget_commentary_cells(struct rect area, const struct commentary *commentary);

/* A bar in a player's colour. */
void widget_banner(struct canvas *canvas, struct rect area, const char *text, enum player player);

/* In a narrow window, footers name letters: a phone's keyboard has them nearer to hand than Esc. */
bool is_narrow(const struct ui *ui);
const char *back_key(const struct ui *ui);

struct footer_key {
    const char *key;   /* NULL to leave this one out */
    const char *label; /* a LABEL_ */
    enum ui_action action;
    int rank; /* in a narrow window, the highest ranks go first */
};

/* The last row, where each entry names a key and is a button too; and the current notice, if there
 * is one, ending on `notice_row`. */
void widget_footer(struct ui *ui, struct footer_key *keys, int count, int notice_row);

#endif
