/* What the verdicts on a round add up to. */
#include "game/report.h"

bool report_is_whole(const struct proofs *proofs, const struct round *round)
{
    for (int count = 0; count < round_count(round); count++) {
        const fir_game before = game_after(&round->game, count);
        if (!proofs_find(proofs, &before))
            return false;
    }
    return true;
}

enum spread { SCORES_EQUAL, SCORES_DIFFER, SCORES_NOT_PROVED };

static enum spread spread_of(const fir_advice *advice)
{
    enum spread spread = SCORES_EQUAL;
    for (int move = 0; move < FIR_MOVE_LIMIT; move++) {
        const int score = advice->scores[move];
        if (score == FIR_NOT_PROVED)
            spread = SCORES_NOT_PROVED;
        else if (score != FIR_NO_SCORE && score != advice->score)
            return SCORES_DIFFER;
    }
    return spread;
}

static void add_move(struct report_card *card, const struct judgement *move)
{
    struct performance *sum = &card->performance;
    sum->missed_wins += move->miss == MISS_WIN;
    sum->missed_blocks += move->miss == MISS_BLOCK;
    card->unproved += !move->is_proved;
    const enum spread spread = move->is_proved ? spread_of(move->advice) : SCORES_NOT_PROVED;
    card->is_accuracy_proved = card->is_accuracy_proved && spread != SCORES_NOT_PROVED;
    if (spread != SCORES_DIFFER)
        return;
    struct accuracy *accuracy = &sum->thirds[game_third(&move->before)];
    accuracy->choices++;
    accuracy->best += move->verdict == FIR_BEST;
    sum->mistakes += move->verdict == FIR_MISTAKE;
    sum->blunders += move->verdict == FIR_BLUNDER;
}

int report_first_move(const struct round *round, int preset, enum player player)
{
    return preset + (round_player_at(round, preset) == player ? 1 : 2);
}

struct report_card report_card(const struct proofs *proofs, const struct round *round, int preset,
                               enum player player)
{
    struct report_card card = {.is_accuracy_proved = true};
    for (int number = report_first_move(round, preset, player); number <= round_count(round);
         number += 2) {
        const struct judgement move = review_judge(proofs, round, number);
        add_move(&card, &move);
    }
    return card;
}

int report_accuracy(const struct report_card *card)
{
    return card->is_accuracy_proved ? accuracy_percent(performance_accuracy(&card->performance))
                                    : ACCURACY_UNKNOWN;
}

static uint64_t stirred(uint64_t key, int value)
{
    return fir_rng_next(&(fir_rng){key + (uint64_t)value});
}

uint64_t report_key(const struct match *match)
{
    const struct round *round = match_round(match);
    uint64_t key = stirred(match->setup.seed, match->round_count);
    for (int ply = 0; ply < round_count(round); ply++)
        key = stirred(key, fir_game_move(&round->game, ply));
    return key;
}
