/* What the proofs say about the moves of a round. */
#include "game/review.h"

enum result review_prospect(const struct round *round, int score)
{
    if (score == 0)
        return RESULT_DRAW;
    return result_of_win(score > 0 ? round_mover(round) : player_other(round_mover(round)));
}

struct judgement review_judge(const struct proofs *proofs, const struct round *round, int move)
{
    struct round before = *round;
    before.moves.count = move - 1;
    struct judgement judgement = {.board = round_board(&before),
                                  .column = round->moves.columns[move - 1]};
    const fir_hint *hint = judgement.hint = proofs_find(proofs, judgement.board);
    if (hint) {
        judgement.verdict = fir_judge(hint->scores[judgement.column], hint->scores[hint->column]);
        judgement.prospect = review_prospect(&before, hint->scores[judgement.column]);
    }
    return judgement;
}

bool verdict_gives_up_result(fir_verdict verdict)
{
    return verdict == FIR_MISTAKE || verdict == FIR_BLUNDER;
}

int review_find_mistake(const struct proofs *proofs, const struct round *round, int from, int step)
{
    for (int move = from + step; move >= 1 && move <= round->moves.count; move += step) {
        const struct judgement judgement = review_judge(proofs, round, move);
        if (!judgement.hint)
            return REVIEW_UNPROVED;
        if (verdict_gives_up_result(judgement.verdict))
            return move;
    }
    return REVIEW_NO_MOVE;
}

int review_turning_point(const struct proofs *proofs, const struct round *round)
{
    return review_find_mistake(proofs, round, round->moves.count + 1, -1);
}
