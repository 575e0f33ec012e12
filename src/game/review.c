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

static bool wins_at_once(const fir_game *game, int score)
{
    return score > 0 && fir_game_score_depth(game, score) == 1;
}

static bool loses_at_once(const fir_game *game, int score)
{
    return score != FIR_NOT_PROVED && score < 0 && fir_game_score_depth(game, score) <= 1;
}

static bool is_threatened(const fir_game *game)
{
    const fir_side other = game_mover(game) == FIR_FIRST ? FIR_SECOND : FIR_FIRST;
    const fir_area threats = fir_game_threats(game, other);
    for (int column = 0; column < fir_game_rules(game).columns; column++)
        if (area_has(threats, column, game_height(game, column)))
            return true;
    return game_winning_pops(game, other) != 0;
}

/* The advised move is the best, or at least none that is proved to lose. */
static enum miss miss_of(const fir_game *game, const fir_advice *advice, int move)
{
    const int played = advice->scores[move], best = advice->scores[advice->move];
    if (wins_at_once(game, best))
        return wins_at_once(game, played) ? MISS_NONE : MISS_WIN;
    if (!loses_at_once(game, played) || loses_at_once(game, best) || !is_threatened(game))
        return MISS_NONE;
    return MISS_BLOCK;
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
    if (judgement.advice)
        judgement.miss = miss_of(&before.game, judgement.advice, judgement.move);
    return judgement;
}

bool verdict_gives_up_result(fir_verdict verdict)
{
    return verdict == FIR_MISTAKE || verdict == FIR_BLUNDER;
}

static bool is_mistake(const struct judgement *move)
{
    return move->is_proved && verdict_gives_up_result(move->verdict);
}

bool review_has_failed(const struct judgement *move)
{
    return is_mistake(move) || move->miss != MISS_NONE;
}

bool review_is_punished(const struct judgement *move)
{
    return is_mistake(move) || move->miss == MISS_BLOCK;
}

struct round review_punishment(const struct proofs *proofs, const struct round *round)
{
    struct round end = *round;
    for (int i = 0; i < PUNISHMENT_MOVES; i++) {
        const fir_advice *advice = proofs_find(proofs, &end.game);
        if (!advice || advice->score == FIR_NOT_PROVED)
            break;
        (void)fir_game_play(&end.game, advice->move);
    }
    return end;
}

bool review_warns(const fir_advice *advice, int move)
{
    fir_verdict verdict;
    if (review_verdict(advice, move, &verdict))
        return verdict_gives_up_result(verdict);
    return advice->scores[move] != FIR_NOT_PROVED && advice->scores[move] < 0;
}

static int find_mistake(const struct proofs *proofs, const struct round *round, int from, int step,
                        bool (*is_sought)(const struct judgement *move), bool passes_unproved)
{
    int outcome = REVIEW_NO_MOVE;
    for (int move = from + step; move >= 1 && move <= round_count(round); move += step) {
        const struct judgement judgement = review_judge(proofs, round, move);
        if (!judgement.advice)
            return REVIEW_PENDING;
        if (is_sought(&judgement))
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
    return find_mistake(proofs, round, from, step, review_has_failed, true);
}

int review_turning_point(const struct proofs *proofs, const struct round *round)
{
    return find_mistake(proofs, round, round_count(round) + 1, -1, is_mistake, false);
}

static int own_turning_point(const struct proofs *proofs, const struct round *round,
                             enum player player)
{
    int last_miss = REVIEW_NO_MOVE;
    for (int number = round_count(round); number >= 1; number--) {
        if (round_player_at(round, number - 1) != player)
            continue;
        const struct judgement move = review_judge(proofs, round, number);
        if (!move.advice)
            return REVIEW_PENDING;
        if (is_mistake(&move))
            return number;
        if (move.miss != MISS_NONE && last_miss == REVIEW_NO_MOVE)
            last_miss = number;
        if (!move.is_proved) /* it may be the mistake, so no earlier one can be called the last */
            break;
    }
    return last_miss;
}

int review_opening_move(const struct proofs *proofs, const struct match *match, int round_index)
{
    const struct round *round = &match->rounds[round_index];
    const int own = match_shares_terminal(match) || match_is_watched(match)
                        ? REVIEW_NO_MOVE
                        : own_turning_point(proofs, round, match_own_player(match));
    return own != REVIEW_NO_MOVE ? own : review_turning_point(proofs, round);
}
