/* What the proofs say about the moves of a round. */
#include "game/review.h"

enum result review_prospect(const struct round *round, int score)
{
    if (score == 0)
        return RESULT_DRAW;
    return result_of_win(score > 0 ? round_mover(round) : player_other(round_mover(round)));
}

bool review_verdict(const fir_advice *advice, int move, fir_verdict *verdict)
{
    if (!advice || advice->score == FIR_NOT_PROVED || advice->scores[move] == FIR_NOT_PROVED)
        return false;
    *verdict = fir_judge(advice->scores[move], advice->score);
    return true;
}

struct judgement review_judge(const struct proofs *proofs, const struct round *round, int move)
{
    const struct round before = round_after(round, move - 1);
    struct judgement judgement = {.before = before.game,
                                  .move = fir_game_move(&round->game, move - 1),
                                  .advice = proofs_find(proofs, &before.game)};
    judgement.is_proved = review_verdict(judgement.advice, judgement.move, &judgement.verdict);
    if (judgement.advice && judgement.advice->scores[judgement.move] != FIR_NOT_PROVED)
        judgement.prospect = review_prospect(&before, judgement.advice->scores[judgement.move]);
    return judgement;
}

bool verdict_gives_up_result(fir_verdict verdict)
{
    return verdict == FIR_MISTAKE || verdict == FIR_BLUNDER;
}

bool review_warns(const fir_advice *advice, int move)
{
    fir_verdict verdict;
    if (review_verdict(advice, move, &verdict))
        return verdict_gives_up_result(verdict);
    return advice->scores[move] != FIR_NOT_PROVED && advice->scores[move] < 0;
}

static int find_mistake(const struct proofs *proofs, const struct round *round, int from, int step,
                        bool passes_unproved)
{
    int outcome = REVIEW_NO_MOVE;
    for (int move = from + step; move >= 1 && move <= round_count(round); move += step) {
        const struct judgement judgement = review_judge(proofs, round, move);
        if (!judgement.advice)
            return REVIEW_PENDING;
        if (judgement.is_proved && verdict_gives_up_result(judgement.verdict))
            return move;
        if (!judgement.is_proved && !passes_unproved)
            return REVIEW_NOT_PROVED;
        if (!judgement.is_proved)
            outcome = REVIEW_NOT_PROVED;
    }
    return outcome;
}

int review_find_mistake(const struct proofs *proofs, const struct round *round, int from, int step)
{
    return find_mistake(proofs, round, from, step, true);
}

int review_turning_point(const struct proofs *proofs, const struct round *round)
{
    return find_mistake(proofs, round, round_count(round) + 1, -1, false);
}
