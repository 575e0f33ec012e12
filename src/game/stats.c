/* The player's record. */
#include "game/stats.h"

#include "game/rival.h"

#include <string.h>

struct summary summary_of(const struct match *match, struct timestamp played)
{
    struct summary summary = {.setup = match->setup,
                              .played = played,
                              .result = match_result(match),
                              .wins = {match_wins(match, PLAYER_1), match_wins(match, PLAYER_2)},
                              .last_round = *match_round(match),
                              .discs = game_disc_count(&match_round(match)->game)};
    for (int i = 0; i < AID_COUNT; i++)
        summary.aided = summary.aided || match->used[i];
    return summary;
}

enum player summary_owner(const struct summary *summary)
{
    return summary->setup.seats[PLAYER_1].kind == SEAT_LOCAL ? PLAYER_1 : PLAYER_2;
}

enum outcome summary_outcome(const struct summary *summary)
{
    if (summary->result == RESULT_OPEN || summary->result == RESULT_NONE)
        return OUTCOME_OPEN;
    if (summary->result == RESULT_DRAW)
        return OUTCOME_DRAWN;
    return result_winner(summary->result) == summary_owner(summary) ? OUTCOME_WON : OUTCOME_LOST;
}

static void trend_add(struct trend *trend, enum outcome outcome)
{
    if (trend->count == TREND_LENGTH)
        memmove(trend->outcomes, trend->outcomes + 1,
                (size_t)--trend->count * sizeof *trend->outcomes);
    trend->outcomes[trend->count++] = outcome;
}

void stats_add(struct stats *stats, const struct summary *summary)
{
    const enum outcome outcome = summary_outcome(summary);
    if (outcome == OUTCOME_OPEN)
        return;
    const struct seat seat = summary->setup.seats[player_other(summary_owner(summary))];
    if (seat.is_engine) /* which may be any program, of any strength */
        return;
    struct tally *tally = seat.kind == SEAT_REMOTE ? &stats->friends : &stats->pass_and_play;
    if (seat.kind == SEAT_BOT) {
        const int bot = seat_bot(&seat);
        tally = summary->aided ? &stats->aided[bot] : &stats->unaided[bot];
        trend_add(summary->aided ? &stats->aided_trend : &stats->unaided_trend, outcome);
    }

    tally_count(tally, outcome);
    tally->streak = outcome == OUTCOME_WON ? tally->streak + 1 : 0;
    if (tally->streak > tally->best_streak)
        tally->best_streak = tally->streak;
}

void tally_count(struct tally *tally, enum outcome outcome)
{
    tally->wins += outcome == OUTCOME_WON;
    tally->draws += outcome == OUTCOME_DRAWN;
    tally->losses += outcome == OUTCOME_LOST;
}

int tally_matches(const struct tally *tally)
{
    return tally->wins + tally->draws + tally->losses;
}

static int board_rank(fir_rules rules)
{
    static const int ranks[] = {[PRESET_STANDARD] = 0, [PRESET_SMALL] = 1,  [PRESET_LARGE] = 2,
                                [PRESET_FIVE] = 3,     [PRESET_POPOUT] = 4, [PRESET_OWN] = 5};
    const int digits[] = {rules.columns, rules.rows, rules.line, rules.pops};
    int rank = ranks[rules_preset(rules)];
    for (int i = 0; i < COUNT_OF(digits); i++)
        rank = rank * (FIR_MOST_SIDE + 1) + digits[i];
    return rank;
}

void boards_add(struct boards *boards, fir_rules rules)
{
    for (int i = 0; i < boards->count; i++)
        if (rules_equal(boards->list[i], rules))
            return;
    int place = boards->count++;
    for (; place > 0 && board_rank(boards->list[place - 1]) > board_rank(rules); place--)
        boards->list[place] = boards->list[place - 1];
    boards->list[place] = rules;
}
