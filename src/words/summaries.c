/* The words for a stored match in a list. */
#include "words/summaries.h"

#include "words/play.h"

static const struct seat *opponent(const struct summary *summary)
{
    return &summary->setup.seats[player_other(summary_owner(summary))];
}

const char *words_summary_opponent(struct words *words, const struct summary *summary)
{
    const struct seat *seat = opponent(summary);
    if (seat->kind == SEAT_REMOTE)
        return say(words, "%s", seat->name.text);
    return seat->kind == SEAT_BOT ? words_bot(words, seat->level) : say(words, "Pass and play");
}

const char *words_summary_progress(struct words *words, const struct summary *summary)
{
    const enum player owner = summary_owner(summary);
    if (summary->setup.kind == MATCH_CLASSIC)
        return say(words, "Classic match at %d-%d", summary->wins[owner],
                   summary->wins[player_other(owner)]);
    return say_count(words, summary->discs, "%d disc down", "%d discs down", summary->discs);
}

const char *words_summary_outcome(struct words *words, const struct summary *summary)
{
    const bool has_score = summary->setup.kind == MATCH_CLASSIC;
    const enum player owner = summary_owner(summary);
    const int own = summary->wins[owner], other = summary->wins[player_other(owner)];
    if (summary->result == RESULT_OPEN)
        return has_score ? say(words, "Unfinished %d-%d", own, other) : say(words, "Unfinished");
    if (summary->result == RESULT_DRAW)
        return has_score ? say(words, "Drawn %d-%d", own, other) : say(words, "Drawn");
    const enum player winner = result_winner(summary->result);
    const char *name = words_name(words, &(struct match){.setup = summary->setup}, winner);
    if (opponent(summary)->kind == SEAT_LOCAL)
        return has_score ? say(words, "%s won %d-%d", name, summary->wins[winner],
                               summary->wins[player_other(winner)])
                         : say(words, "%s won", name);
    if (winner == owner)
        return has_score ? say(words, "Won %d-%d", own, other) : say(words, "Won");
    return has_score ? say(words, "Lost %d-%d", own, other) : say(words, "Lost");
}
