/* The words for a stored match in a list. */
#include "words/summaries.h"

#include "base/unicode.h"
#include "words/board.h"
#include "words/play.h"
#include "words/screen.h"

#include <limits.h>

static const struct seat *opponent(const struct summary *summary)
{
    return &summary->setup.seats[player_other(summary_owner(summary))];
}

/* A short name leaves its room to the other. */
static const char *both_within(struct words *words, const struct seat seats[], int columns)
{
    const char *first = words_person(words, seats[PLAYER_1].name.text, PLAYER_1);
    const char *second = words_person(words, seats[PLAYER_2].name.text, PLAYER_2);
    const int room = columns - text_width(say(words, SAY_VERSUS, "", ""));
    first = words_within(words, first, room - smaller(text_width(second), room / 2));
    return say(words, SAY_VERSUS, first, words_within(words, second, room - text_width(first)));
}

const char *words_opponent_within(struct words *words, const struct summary *summary, int columns)
{
    const struct seat *seats = summary->setup.seats, *seat = opponent(summary);
    if (seat->kind == SEAT_BOT)
        return words_bot(words, seat);
    if (seat->kind == SEAT_REMOTE)
        return words_within(
            words, words_person(words, seat->name.text, player_other(summary_owner(summary))),
            columns);
    if (seats[PLAYER_1].name.text[0] == '\0' && seats[PLAYER_2].name.text[0] == '\0')
        return say(words, "Pass and play");
    return both_within(words, seats, columns);
}

const char *words_summary_opponent(struct words *words, const struct summary *summary)
{
    return words_opponent_within(words, summary, INT_MAX);
}

const char *words_summary_progress(struct words *words, const struct summary *summary)
{
    const enum player owner = summary_owner(summary);
    const char *progress =
        summary->setup.kind == MATCH_CLASSIC
            /* TRANSLATORS: The score in rounds. */
            ? say(words, "Classic match at %d-%d", summary->wins[owner],
                  summary->wins[player_other(owner)])
            /* TRANSLATORS: So many are on the board. */
            : say_count(words, summary->discs, "%d disc down", "%d discs down", summary->discs);
    return words_with_board(words, progress, summary->setup.rules);
}

const char *words_summary_outcome(struct words *words, const struct summary *summary)
{
    const bool has_score = summary->setup.kind == MATCH_CLASSIC;
    const enum player owner = summary_owner(summary);
    const int own = summary->wins[owner], other = summary->wins[player_other(owner)];
    if (summary->result == RESULT_OPEN)
        return has_score ? say(words, "Unfinished %d-%d", own, other) : say(words, "Unfinished");
    if (summary->result == RESULT_NONE)
        return say(words, "No result");
    if (summary->result == RESULT_DRAW)
        return has_score ? say(words, "Drawn %d-%d", own, other) : say(words, "Drawn");
    const enum player winner = result_winner(summary->result);
    const char *name = words_name(words, &(struct match){.setup = summary->setup}, winner);
    if (opponent(summary)->kind == SEAT_LOCAL)
        /* TRANSLATORS: A name or a colour, and the score in rounds. */
        return has_score ? say(words, "%s won %d-%d", name, summary->wins[winner],
                               summary->wins[player_other(winner)])
                         : say(words, "%s won", name);
    if (winner == owner)
        /* TRANSLATORS: Of one match, for the reader; so are "Drawn" and "Lost". */
        return has_score ? say(words, "Won %d-%d", own, other) : say(words, "Won");
    return has_score ? say(words, "Lost %d-%d", own, other) : say(words, "Lost");
}
