/* Gathers the lines of a stream that belong together: a drawn board, a list in brackets or a stored
 * match. It never needs a line beyond a position to know that it is whole. */
#ifndef FORMATS_GATHERER_H
#define FORMATS_GATHERER_H

#include "base/text.h"
#include "engine/fourinarow.h"

/* All zeros is ready for a first line. Its owner frees `held`. */
struct gatherer {
    struct text held;
    int lines, rows, depth; /* in `held`; rows are a board's, and depth counts open brackets */
    bool has_content;       /* more than frames and blank lines */
    bool is_match;
    enum { AFTER_OTHER, AFTER_BOARD, AFTER_CAPTION } place;
};

enum gathered {
    GATHERED_NOT,     /* the line stands alone */
    GATHERED_TAKEN,   /* it is held, or passed over */
    GATHERED_WHOLE,   /* with it, `held` is ready for position_read() */
    GATHERED_WITHOUT, /* `held` is ready without it; offer the line again */
};

/* A line that `stands_alone`, such as a legal game, does so unless a board has begun. */
enum gathered gatherer_offer(struct gatherer *gatherer, struct span line, fir_rules rules,
                             bool stands_alone);

/* Call when `held` has been read. */
void gatherer_clear(struct gatherer *gatherer);

#endif
