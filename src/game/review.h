/* What the proofs say about the moves of a round. Moves count from 1, as they do in words. */
#ifndef GAME_REVIEW_H
#define GAME_REVIEW_H

#include "game/match.h"
#include "game/proofs.h"

struct judgement {
    fir_board board; /* before the move */
    int column;
    const fir_hint *hint; /* NULL until it is proved, and then the rest means nothing */
    fir_verdict verdict;
    enum result prospect; /* after the move, with best play; RESULT_OPEN until it is proved */
};

struct judgement review_judge(const struct proofs *proofs, const struct round *round, int move);

/* A mistake or a blunder. */
bool verdict_gives_up_result(fir_verdict verdict);

enum { REVIEW_NO_MOVE = 0, REVIEW_UNPROVED = -1 };

/* The nearest move past `from`, going by `step`, that gave up the result; or one of the above. */
int review_find_mistake(const struct proofs *proofs, const struct round *round, int from, int step);

/* The last mistake: after it the result never changed. */
int review_turning_point(const struct proofs *proofs, const struct round *round);

/* Who wins if the round's mover has this score. */
enum result review_prospect(const struct round *round, int score);

#endif
