/* A line to type in, with keys to tap for those who have no keyboard at hand. Its text is
 * ui->field. */
#ifndef TUI_DRAW_FIELD_H
#define TUI_DRAW_FIELD_H

#include "tui/draw/widgets.h"

struct field {
    const char *heading, *focus;
    const char *keys; /* 29 of ASCII */
    struct button left, right;
};

/* All but the footer. */
void field_draw(struct ui *ui, const struct field *field);

/* Types, erases and pastes. `type` adds a character to the text, if it belongs there. */
bool field_act(struct ui *ui, struct command command,
               void (*type)(struct ui *ui, uint32_t character));

/* As much of the paste at hand as was kept. */
struct span field_pasted(const struct ui *ui);

#endif
