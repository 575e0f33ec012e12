/* What the notebook says about the moves of a round. Moves count from 1, as they do in words. */
#ifndef CORE_REVIEW_H
#define CORE_REVIEW_H

#include "core/match.h"
#include "core/notebook.h"

struct judgement {
    fir_board board; /* before the move */
    int column;
    const fir_hint *hint; /* NULL until it is proved, and then the rest means nothing */
    fir_verdict verdict;
    enum result prospect; /* after the move, with best play; RESULT_OPEN until it is proved */
};

struct judgement review_judge(const struct notebook *notebook, const struct round *round, int move);

enum { REVIEW_NO_MOVE = 0, REVIEW_UNPROVED = -1 };

/* The nearest move past `from`, going by `step`, that gave up the result; or one of the above. */
int review_find_mistake(const struct notebook *notebook, const struct round *round, int from,
                        int step);

/* The last mistake: after it the result never changed. */
int review_turning_point(const struct notebook *notebook, const struct round *round);

/* Who wins if the round's mover has this score. */
enum result review_prospect(const struct round *round, int score);

#endif
