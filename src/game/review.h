/* What the proofs say about the moves of a round. Moves count from 1, as they do in words. */
#ifndef GAME_REVIEW_H
#define GAME_REVIEW_H

#include "game/match.h"
#include "game/proofs.h"

/* A win at once that was not played, or a line of the opponent's that could have been stopped. */
enum miss { MISS_NONE, MISS_WIN, MISS_BLOCK };

struct judgement {
    fir_game before;
    int move;
    const fir_advice *advice; /* for `before`; NULL until the coach has looked */
    bool is_proved;           /* and only then is there a verdict */
    fir_verdict verdict;
    enum miss miss;
    enum result prospect; /* after the move, with best play; RESULT_OPEN unless that is proved */
};

/* Of one move, in any position that has this advice. */
bool review_verdict(const fir_advice *advice, int move, fir_verdict *verdict);

struct judgement review_judge(const struct proofs *proofs, const struct round *round, int move);

/* A mistake or a blunder. */
bool verdict_gives_up_result(fir_verdict verdict);

/* It gave up the result, or missed a win or a block. */
bool review_has_failed(const struct judgement *move);

/* Whether there is a line that punishes it: a missed win that still wins has none. */
bool review_is_punished(const struct judgement *move);

enum { PUNISHMENT_MOVES = 7 };

/* The round after that many moves of best play, or as many as are proved and possible. */
struct round review_punishment(const struct proofs *proofs, const struct round *round);

/* Whether the move is proved to give up the result, or to lose where another may not. */
bool review_warns(const fir_advice *advice, int move);

enum {
    REVIEW_NO_MOVE = 0,
    REVIEW_PENDING = -1,    /* the coach has yet to look */
    REVIEW_NOT_PROVED = -2, /* none was found, but a move could not be judged */
};

/* The nearest move past `from`, going by `step`, that has failed; or one of the above. */
int review_find_mistake(const struct proofs *proofs, const struct round *round, int from, int step);

/* The last mistake: after it the result never changed, so all later moves must be proved. */
int review_turning_point(const struct proofs *proofs, const struct round *round);

/* Where a review opens. For one who plays alone at this terminal, that is their own last mistake,
 * or else their last miss. Failing that, it is the round's turning point. */
int review_opening_move(const struct proofs *proofs, const struct match *match, int round_index);

/* Who wins if the round's mover has this score. */
enum result review_prospect(const struct round *round, int score);

#endif
