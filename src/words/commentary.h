/* What the coach has to say of the position in view, for the screen and line mode alike. */
#ifndef WORDS_COMMENTARY_H
#define WORDS_COMMENTARY_H

#include "session/session.h"

/* Any part may be empty. A small screen shows only the gist. */
struct commentary {
    struct phrase heading, gist, detail;
    fir_cells cells;        /* to mark */
    bool cells_need_detail; /* the gist does not explain them */
    bool is_turning_point;
};

struct commentary commentary_of(const struct session *session);
struct phrase commentary_joined(const struct commentary *commentary, const char *joint);

/* "Player 1 wins in 6" or "a draw", if the round's mover has this score. */
struct phrase commentary_prospect(const struct round *round, int score);

#endif
