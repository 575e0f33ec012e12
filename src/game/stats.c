/* The player's record. */
#include "game/stats.h"

#include "words/play.h"

struct summary summary_of(const struct record *record)
{
    const struct match *match = &record->match;
    struct summary summary = {.setup = match->setup,
                              .played = record->played,
                              .result = match_result(match),
                              .wins = {match_wins(match, PLAYER_1), match_wins(match, PLAYER_2)},
                              .discs = match_round(match)->moves.count};
    for (int i = 0; i < AID_COUNT; i++)
        summary.aided = summary.aided || match->used[i];
    return summary;
}

/* Whose record it is. */
static enum player owner(const struct summary *summary)
{
    return summary->setup.seats[PLAYER_1].kind == SEAT_LOCAL ? PLAYER_1 : PLAYER_2;
}

static struct seat opponent(const struct summary *summary)
{
    return summary->setup.seats[player_other(owner(summary))];
}

struct phrase summary_opponent(const struct summary *summary)
{
    const struct seat seat = opponent(summary);
    if (seat.kind == SEAT_REMOTE)
        return phrase_of("%s", seat.name.text);
    return seat.kind == SEAT_BOT ? phrase_of("%s bot", phrase_level(seat.level).text)
                                 : phrase_of("Pass and play");
}

struct phrase summary_progress(const struct summary *summary)
{
    const enum player first = owner(summary);
    if (summary->setup.kind == MATCH_CLASSIC)
        return phrase_of("Classic match at %d-%d", summary->wins[first],
                         summary->wins[player_other(first)]);
    return phrase_of("%d disc%s down", summary->discs, summary->discs == 1 ? "" : "s");
}

struct phrase summary_outcome(const struct summary *summary)
{
    enum player first = owner(summary);
    struct phrase words = phrase_of("%s", summary->result == RESULT_OPEN ? "Unfinished" : "Drawn");
    if (summary->result != RESULT_OPEN && summary->result != RESULT_DRAW) {
        const enum player winner = result_winner(summary->result);
        words = phrase_of("%s", winner == first ? "Won" : "Lost");
        if (opponent(summary).kind == SEAT_LOCAL) {
            words = phrase_of("Player %d won", player_number(winner));
            first = winner;
        }
    }
    if (summary->setup.kind == MATCH_CLASSIC)
        phrase_add(&words, " %d-%d", summary->wins[first], summary->wins[player_other(first)]);
    return words;
}

void stats_add(struct stats *stats, const struct summary *summary)
{
    if (summary->result == RESULT_OPEN)
        return;
    const struct seat seat = opponent(summary);
    struct tally *tally = seat.kind == SEAT_REMOTE ? &stats->friends : &stats->pass_and_play;
    if (seat.kind == SEAT_BOT)
        tally = summary->aided ? &stats->aided[seat.level] : &stats->unaided[seat.level];

    const bool drawn = summary->result == RESULT_DRAW;
    const bool won = !drawn && result_winner(summary->result) == owner(summary);
    tally->wins += won;
    tally->draws += drawn;
    tally->losses += !won && !drawn;
    tally->streak = won ? tally->streak + 1 : 0;
    if (tally->streak > tally->best_streak)
        tally->best_streak = tally->streak;
}

int tally_matches(const struct tally *tally)
{
    return tally->wins + tally->draws + tally->losses;
}
