/* What the coach writes on the board, in characters that need no colour. */
#ifndef TUI_BOARD_MARKS_H
#define TUI_BOARD_MARKS_H

#include "tui/ui.h"

/* Each cell that would complete a line, and a cross on the number of each unsafe column. */
void marks_draw_threats(struct ui *ui, const struct layout *layout,
                        const struct board_scene *scene);

/* The cells that a sentence is about. */
void marks_draw_cells(struct ui *ui, const struct layout *layout, const struct round *round,
                      fir_area cells);

/* Whose each empty cell will be, the pairs across columns, and the threat that decides. */
void marks_draw_plan(struct ui *ui, const struct layout *layout, const struct round *round,
                     const struct plan *plan);

/* In place of its column's number, if the move that the coach means is a pop. */
void marks_draw_pop(struct ui *ui, const struct layout *layout, int move);

/* Above each column: what a drop there brings the mover, and how soon. */
void marks_draw_prospects(struct ui *ui, const struct layout *layout, const struct round *round,
                          const fir_advice *proof);

/* The words that explain marks_draw_threats(). */
const char *marks_threat_legend(struct words *words, const struct layout *layout);

#endif
