/* The words for what happens in a match. */
#include "words/play.h"

struct phrase phrase_level(fir_level level)
{
    const char *name = fir_level_name(level);
    return phrase_of("%c%s", name[0] - 'a' + 'A', name + 1);
}

struct phrase phrase_seat(const struct match *match, enum player player)
{
    if (match->setup.seats[player].kind == SEAT_REMOTE)
        return phrase_of("%s", match->setup.seats[player].name.text);
    if (!match_is_local(match, player))
        return phrase_of("%s bot", phrase_level(match->setup.seats[player].level).text);
    return phrase_of("%s", match_shares_terminal(match) ? "" : "You");
}

struct phrase phrase_match(const struct match *match)
{
    if (match->setup.kind == MATCH_QUICK)
        return phrase_of("Quick match");
    return phrase_of("Classic match, round %d", match->round_count);
}

struct phrase phrase_turn(const struct match *match)
{
    const enum player mover = round_mover(match_round(match));
    if (match_shares_terminal(match))
        return phrase_of("Player %d to move", player_number(mover));
    if (match_is_local(match, mover))
        return phrase_of("Your turn");
    return phrase_of("%s is thinking", phrase_seat(match, mover).text);
}

struct phrase phrase_headline(const struct match *match)
{
    if (match->is_resigned)
        return phrase_of(match_is_local(match, match->resigner) ? "%s resign." : "%s resigns.",
                         phrase_seat(match, match->resigner).text);
    const bool drawn = round_result(match_round(match)) == RESULT_DRAW;
    return phrase_of("%s", drawn ? "The board is full." : "Four in a row!");
}

struct phrase phrase_outcome(const struct match *match)
{
    const enum result whole = match_result(match);
    if (whole == RESULT_PLAYER_1 || whole == RESULT_PLAYER_2)
        return phrase_of("Player %d takes the match", player_number(result_winner(whole)));
    const enum result last = round_result(match_round(match));
    if (last == RESULT_DRAW)
        return phrase_of("The round is a draw");
    return phrase_of("Player %d takes the round", player_number(result_winner(last)));
}

struct phrase phrase_place(const struct match *view)
{
    const struct round *round = match_round(view);
    const int count = round->moves.count;
    if (count == 0)
        return phrase_of("Player %d starts", player_number(round->starter));
    return phrase_of("Move %d: Player %d, column %d", count,
                     player_number(round_player_at(round, count - 1)),
                     round->moves.columns[count - 1] + 1);
}

static const char *discs(int count)
{
    return count == 1 ? "one disc" : "two discs";
}

struct phrase phrase_announcement(const struct match *match, const struct announcement *news)
{
    switch (news->news) {
    case NEWS_ROUND_BEGAN:
    case NEWS_RESUMED:
        return phrase_match(match);
    case NEWS_MOVED:
        return phrase_of("Player %d: column %d, row %d", player_number(news->player),
                         news->column + 1, news->row + 1);
    case NEWS_TURN:
        return phrase_turn(match);
    case NEWS_PASS:
        return phrase_of("Pass to Player %d", player_number(news->player));
    case NEWS_RESULT:
        return phrase_of("%s %s.", phrase_headline(match).text, phrase_outcome(match).text);
    case NEWS_UNDONE:
        return phrase_of("Took back %s", discs(news->count));
    case NEWS_REDONE:
        return phrase_of("Put back %s", discs(news->count));
    case NEWS_COLUMN_FULL:
        return phrase_of("Column %d is full", news->column + 1);
    case NEWS_NOT_YOUR_TURN:
        return phrase_of("Wait for your turn");
    case NEWS_NOTHING_TO_UNDO:
        return phrase_of("Nothing to undo");
    case NEWS_STEPPED:
        return phrase_place(match);
    case NEWS_NO_MORE_MOVES:
        return phrase_of("No more moves that way");
    case NEWS_NOTHING_TO_REDO:
        return phrase_of("Nothing to redo");
    case NEWS_NO_HINT_NOW:
        return phrase_of("A hint is for your own turn");
    case NEWS_NO_REVIEW_YET:
        return phrase_of("Only a finished round can be reviewed");
    case NEWS_NO_MORE_MISTAKES:
        return phrase_of("No more mistakes that way");
    case NEWS_ROUND_IS_OVER:
        return phrase_of("The round is over");
    case NEWS_NO_MEMORY:
        return phrase_of("Memory is too short for the solver");
    default: /* session_words() has the rest */
        return (struct phrase){""};
    }
}
