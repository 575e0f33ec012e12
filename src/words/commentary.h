/* What the coach has to say of the position in view, for the screen and line mode alike. */
#ifndef WORDS_COMMENTARY_H
#define WORDS_COMMENTARY_H

#include "session/view.h"
#include "words/words.h"

/* Any part may be empty; none is NULL. A small screen shows only the gist. */
struct commentary {
    const char *heading; /* has no full stop */
    const char *gist, *detail;
    const char *punishment; /* the line of best play after a move that failed */
    fir_area cells;         /* to mark */
    bool cells_need_detail; /* the gist does not explain them */
    bool is_turning_point;
};

struct commentary commentary_of(struct words *words, const struct view *view);

/* "Move 14: Player 2, column 3", of a replay. No full stop. */
const char *commentary_place(struct words *words, const struct view *view);

/* "Player 1 to move." */
const char *commentary_mover(struct words *words, const struct view *view);

/* "Column 4: Player 1 wins in 6." Empty for an illegal move, and until the coach has looked. */
const char *commentary_column(struct words *words, const struct view *view, int move);

/* All of them, with equal ones together: "Columns 3 and 5: a draw, best." */
const char *commentary_columns(struct words *words, const struct view *view);

/* "Column 4 is a best move."; empty unless that is proved. */
const char *commentary_if_best(struct words *words, const struct view *view, int move);

#endif
