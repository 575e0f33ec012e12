/* Pieces that several screens share. */
#ifndef TUI_DRAW_WIDGETS_H
#define TUI_DRAW_WIDGETS_H

#include "tui/ui.h"
#include "words/commentary.h"

extern const struct style style_text, style_strong, style_quiet, style_accent;

/* Clears `area` and gives it a rounded frame, with a title that has been said, or "". Returns the
 * inside: one row and two columns in from each edge. */
struct rect widget_panel(struct canvas *canvas, struct rect area, const char *title);

/* The panel of a screen that is a menu, a page or a field. In a small window the frame would cost
 * too much, so there is only a rule with the title on it. */
bool dialog_is_framed(const struct canvas *canvas);
void widget_dialog(struct canvas *canvas, struct rect area, const char *title);

/* Text on a ground of its own, with a column of that on each side; without colour, square brackets
 * stand there. Returns the column after it. */
int widget_badge(struct canvas *canvas, struct point at, const char *text, struct style style);

enum ink outcome_ink(enum outcome outcome);

struct bar {
    int value;
    enum ink ink;
};

/* Bars that rise and hang from an axis, on a scale from `least` <= 0 to `most` >= 0. Any but zero
 * shows. `chosen` may be -1. Those that `area` has no column for are left out. */
void widget_bars(struct canvas *canvas, struct rect area, const struct bar *bars, int count,
                 int least, int most, int chosen);

/* The columns of one of them, for its hotspot or its label. */
struct rect widget_bar_area(struct rect area, int count, int index);

/* A filled bar with a LABEL_, which answers to a click. */
void widget_button(struct ui *ui, struct rect area, const char *label, bool enabled,
                   enum ui_action action);

/* Parts `left` between two buttons: in halves, unless one LABEL_ needs more. */
void widget_part(struct ui *ui, struct rect *left, struct rect *right, int gap,
                 const char *left_label, const char *right_label);

/* Two that share `area`, with `gap` columns between them. */
struct button {
    const char *label;
    enum ui_action action;
};

void widget_buttons(struct ui *ui, struct rect area, int gap, struct button left,
                    struct button right);

/* Wrapped text in the middle of `area`. Returns where it starts. */
struct point widget_status(struct canvas *canvas, struct rect area, const char *text,
                           struct style style);

/* The gist, and as much of the rest as fits. */
void widget_commentary(struct canvas *canvas, struct rect area,
                       const struct commentary *commentary);

/* The cells to mark: none if the words that explain them do not fit. */
fir_area widget_commentary_cells(struct rect area, const struct commentary *commentary);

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
 * is one, ending on `notice_row`. Draw it last: it offers the next page of any text that has one.
 */
void widget_footer(struct ui *ui, const struct footer_key *own, int own_count, int notice_row);

#endif
