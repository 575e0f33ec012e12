/* What line mode says. */
#include "line/wording.h"

#include "words/play.h"

enum { QUOTE_LIMIT = 16, LINE_OF_FOUR = 4 };

static const char *const sentences[] = {
    [SAY_GREETING] = "Four in a Row. Type help for commands.",
    [SAY_GOODBYE] = "Goodbye.",
    [SAY_SAVED] = "Match saved.",
    [SAY_NOT_SAVED] = "Not saved: the match is lost.",
    [SAY_TOO_LONG] = "Too long: that line was skipped.",
    [SAY_ONE_DIGIT] = "Not played. Type one digit, 1 to 7.",
    [SAY_HOW_TO_DROP] = "A digit, 1 to 7, drops in that column.",
    [SAY_MORE_HELP] = "Details: help and a word, or help all.",
    [SAY_YES_OR_NO] = "Type yes or no.",
    [SAY_KEPT] = "Kept.",
    [SAY_ASK_TO_LOSE] = "Not saved. Give this match up?",
    [SAY_NO_MATCH] = "No match is open.",
    [SAY_NOT_DROPPED] = "Not played: the bot moves first.",
    [SAY_ROUND_IS_OVER] = "Not played: the round is over.",
    [SAY_MATCH_NOT_OVER] = "Not yet: this match is not over.",
    [SAY_OLD_MATCH_KEPT] = "Old match saved. Type resume to go back.",
    [SAY_PASS_HAS_NO_BOT] = "Choose either pass or the bot.",
    [SAY_FROM_THE_BOTTOM] = "Discs from the bottom up.",
    [SAY_WHICH_COLUMN] = "Type column and a digit, 1 to 7.",
    [SAY_WHICH_ROW] = "Type row and a digit, 1 to 6.",
    [SAY_BOARD_SHAPE] = "Columns count 1 to 7 from the left.\nRows count 1 to 6 from the bottom.",
    [SAY_NO_HISTORY] = "No matches yet.",
    [SAY_HISTORY_ENDS] = "No older matches.",
    [SAY_NO_STATS] = "No finished matches yet.",
    [SAY_NOTHING_TO_RESUME] = "No other unfinished match.",
    [SAY_FINISHED_ALREADY] = "That match is over. You can replay it.",
    [SAY_DISCARDED] = "Discarded. Older matches move up one.",
    [SAY_NO_REPLAY] = "No replay is open. Type replay.",
    [SAY_IN_REPLAY] = "This is a replay. Type close to leave.",
    [SAY_REPLAY_KEYS] = "Replay: next, back, start, end or close.",
    [SAY_REPLAY_CLOSED] = "Replay closed.",
    [SAY_CLOSED] = "Closed.",
    [SAY_REVIEW_KEYS] =
        "Review: next, back, earlier or later.\nAlso: punish, retry, chart or close.",
    [SAY_ANALYSIS_KEYS] =
        "Analysis: a digit, a game, back or next.\nAlso: hint, play, export or close.",
    [SAY_NO_PUZZLE] = "No puzzle is open. Type puzzle.",
    [SAY_NO_REVIEW] = "No review is open. Type review.",
    [SAY_WHICH_LESSON] = "Type lesson and a number.",
    [SAY_HOW_TO_PLAY_ON] =
        "Type play, and a level if you like.\nAdd other to let the bot move first.",
    [SAY_NO_THREATS] = "No threats now.",
    [SAY_SOLVING] = "Still solving.",
    [SAY_HOW_TO_SET] = "To change one, type as in: set bot hard.",
    [SAY_FOR_NEW_MATCH] = "Applies when you type new.",
    [SAY_STILL_MUTED] = "Silent while mute is on.",
    [SAY_HOW_TO_HOST] = "After host: private, quick or classic.",
    [SAY_HOW_TO_JOIN] = "Type join and a code.",
    [SAY_HOW_TO_WATCH] = "Type watch and a code.",
    [SAY_NO_OPEN_GAMES] = "No open games. Type host to open one.",
    [SAY_NOTHING_TO_WATCH] = "No games are being played.",
    [SAY_NO_MEETING] = "No game with a friend is open.\nType host or join.",
    [SAY_NOBODY_ASKS] = "Nobody has asked for an undo.",
    [SAY_ASK_TO_RESIGN] = "Give up the whole match?",
    [SAY_ASK_TO_LEAVE] = "Leave your friend? Your seat is kept.",
};

struct phrase wording_sentence(enum sentence sentence)
{
    return phrase_of("%s", sentences[sentence]);
}

void wording_add_line(struct phrase *phrase, struct phrase line)
{
    if (line.text[0] != '\0')
        phrase_add(phrase, "%s%s", phrase->text[0] != '\0' ? "\n" : "", line.text);
}

static const char *plural(int count, const char *ending)
{
    return count == 1 ? "" : ending;
}

const char *wording_name(const struct match *match, enum player player)
{
    if (match_shares_terminal(match))
        return player == PLAYER_1 ? "Red" : "Yellow";
    if (match->setup.seats[player].kind == SEAT_REMOTE)
        return match->setup.seats[player].name.text;
    return match_is_local(match, player) ? "You" : "Bot";
}

/* "wins", but "win" after "You". */
static const char *verb_ending(const struct match *match, enum player player)
{
    return match_is_local(match, player) && !match_shares_terminal(match) ? "" : "s";
}

/* The board */

static bool holds(const struct match *match, enum player player, int column, int row)
{
    const struct round *round = match_round(match);
    return (round_board(round).discs[round_side(round, player)] & fir_cell(column, row)) != 0;
}

/* "column 4" or "columns 1, 2 and 5", from one bit for each. */
struct phrase wording_columns(unsigned columns)
{
    struct phrase list = phrase_of("column%s", (columns & (columns - 1)) != 0 ? "s" : "");
    const char *joint = " ";
    for (int column = 0; columns != 0; column++, columns >>= 1) {
        if ((columns & 1) == 0)
            continue;
        phrase_add(&list, "%s%d", joint, column + 1);
        const unsigned rest = columns >> 1;
        joint = (rest & (rest - 1)) != 0 ? ", " : " and ";
    }
    return list;
}

struct phrase wording_column(const struct match *match, int column)
{
    const int height = fir_board_height(round_board(match_round(match)), column);
    struct phrase words = phrase_of("Column %d%s:", column + 1, height == FIR_ROWS ? ", full" : "");
    for (int row = 0; row < height; row++)
        phrase_add(&words, "%s %s", row > 0 ? "," : "",
                   wording_name(match, holds(match, PLAYER_1, column, row) ? PLAYER_1 : PLAYER_2));
    phrase_add(&words, "%s.", height == 0 ? " empty" : "");
    return words;
}

struct phrase wording_row(const struct match *match, int row)
{
    struct phrase words = {""};
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        unsigned columns = 0;
        for (int column = 0; column < FIR_COLUMNS; column++)
            columns |= holds(match, player, column, row) ? 1U << column : 0;
        if (columns != 0)
            wording_add_line(&words,
                             phrase_of("Row %d: %s in %s.", row + 1, wording_name(match, player),
                                       wording_columns(columns).text));
    }
    return words.text[0] != '\0' ? words : phrase_of("Row %d: empty.", row + 1);
}

struct phrase wording_empty_columns(fir_board board)
{
    if (fir_board_count(board) == 0)
        return phrase_of("The board is empty.");
    unsigned columns = 0;
    for (int column = 0; column < FIR_COLUMNS; column++)
        columns |= fir_board_height(board, column) == 0 ? 1U << column : 0;
    return columns != 0 ? phrase_of("Empty: %s.", wording_columns(columns).text)
                        : (struct phrase){""};
}

struct phrase wording_heights(fir_board board)
{
    struct phrase words = phrase_of("Heights:");
    for (int column = 0; column < FIR_COLUMNS; column++)
        phrase_add(&words, " %d%s", fir_board_height(board, column),
                   column + 1 < FIR_COLUMNS ? "," : ".");
    return words;
}

/* The winning line that begins at this cell and runs this way, if there is one. */
static struct phrase line_from(fir_cells cells, int column, int row, int across, int up)
{
    int length = 0;
    while ((cells & fir_cell(column + length * across, row + length * up)) != 0)
        length++;
    if (length < LINE_OF_FOUR || (cells & fir_cell(column - across, row - up)) != 0)
        return (struct phrase){""};
    if (up == 0)
        return phrase_of("Across row %d, columns %d to %d.", row + 1, column + 1, column + length);
    if (across == 0)
        return phrase_of("Up column %d, rows %d to %d.", column + 1, row + 1, row + length);
    return phrase_of("Diagonal: column %d row %d to column %d row %d.", column + 1, row + 1,
                     column + length, row + 1 + (length - 1) * up);
}

struct phrase wording_winning_lines(fir_board board)
{
    static const int ways[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    const fir_cells cells = fir_board_winning_cells(board);
    struct phrase words = {""};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
        for (int cell = 0; cell < FIR_CELLS; cell++)
            wording_add_line(
                &words, line_from(cells, cell / FIR_ROWS, cell % FIR_ROWS, ways[i][0], ways[i][1]));
    return words;
}

/* The round must have a disc. */
static struct phrase last_move(const struct match *match)
{
    const struct round *round = match_round(match);
    const int ply = round->moves.count - 1;
    const int column = round->moves.columns[ply];
    return phrase_of("%s: column %d, row %d.", wording_name(match, round_player_at(round, ply)),
                     column + 1, fir_board_height(round_board(round), column));
}

struct phrase wording_last(const struct match *match)
{
    if (match_round(match)->moves.count == 0)
        return phrase_of("No move yet.");
    return phrase_of("Last move, %s", last_move(match).text);
}

struct phrase wording_moves(const struct match *match)
{
    const struct round *round = match_round(match);
    if (round->moves.count == 0)
        return wording_last(match);
    struct phrase words = phrase_of("%s began. Columns:", wording_name(match, round->starter));
    for (int ply = 0; ply < round->moves.count; ply++)
        phrase_add(&words, " %d%s", round->moves.columns[ply] + 1,
                   ply + 1 < round->moves.count ? "," : ".");
    return words;
}

struct phrase wording_score(const struct match *match)
{
    const int first = match_wins(match, PLAYER_1), second = match_wins(match, PLAYER_2);
    const int draws = match_draws(match);
    struct phrase words =
        phrase_of("Score: %s %d win%s, %s %d win%s", wording_name(match, PLAYER_1), first,
                  plural(first, "s"), wording_name(match, PLAYER_2), second, plural(second, "s"));
    if (draws > 0)
        phrase_add(&words, ", %d draw%s", draws, plural(draws, "s"));
    phrase_add(&words, ".");
    return words;
}

/* Play */

struct phrase wording_title(const struct summary *offer)
{
    if (!offer)
        return phrase_of("Type new, or a digit from 1 to 7.");
    return phrase_of("Unfinished: %s, %s.\nType resume to go on, or new.",
                     summary_opponent(offer).text, summary_progress(offer).text);
}

static bool is_watched(const struct match *match)
{
    return !match_is_local(match, PLAYER_1) && !match_is_local(match, PLAYER_2);
}

struct phrase wording_prompt(const struct match *match)
{
    if (is_watched(match) &&
        (match->is_resigned || round_result(match_round(match)) != RESULT_OPEN))
        return phrase_of("Type review to go over the round.");
    if (match_result(match) != RESULT_OPEN)
        return phrase_of("Type rematch, new or quit.\nType review to go over the round.");
    if (round_result(match_round(match)) != RESULT_OPEN)
        return phrase_of("Type next for round %d.", match->round_count + 1);
    if (match_shares_terminal(match))
        return phrase_of("%s to move.", wording_name(match, round_mover(match_round(match))));
    return phrase_of("%s.", phrase_turn(match).text);
}

static struct phrase seats(const struct match *match)
{
    if (match_shares_terminal(match))
        return phrase_of("Red is Player 1. Yellow is Player 2.");
    if (is_watched(match))
        return phrase_of("%s is Player 1. %s is Player 2.", wording_name(match, PLAYER_1),
                         wording_name(match, PLAYER_2));
    const enum player own = match_own_player(match);
    return phrase_of("You are Player %d, against %s.", player_number(own),
                     phrase_seat(match, player_other(own)).text);
}

static struct phrase introduction(const struct match *match, bool is_resumed)
{
    const int discs = match_round(match)->moves.count;
    struct phrase words = phrase_of("%s%s.", is_resumed && !is_watched(match) ? "Resumed: " : "",
                                    phrase_match(match).text);
    if (is_resumed || match->round_count == 1)
        wording_add_line(&words, seats(match));
    if (is_resumed && match->round_count > 1)
        wording_add_line(&words, wording_score(match));
    if (discs > 0)
        wording_add_line(&words, phrase_of("%d disc%s down.\n%s", discs, plural(discs, "s"),
                                           wording_last(match).text));
    return words;
}

static struct phrase result(const struct match *match)
{
    const struct round *round = match_round(match);
    struct phrase words = phrase_headline(match);
    wording_add_line(&words, wording_winning_lines(round_board(round)));
    wording_add_line(&words, phrase_of("%s.", phrase_outcome(match).text));
    const enum result outcome = match->is_resigned ? match_result(match) : round_result(round);
    if (outcome != RESULT_DRAW) {
        const enum player winner = result_winner(outcome);
        phrase_add(&words, " %s win%s.", wording_name(match, winner), verb_ending(match, winner));
    }
    if (match->setup.kind == MATCH_CLASSIC)
        wording_add_line(&words, wording_score(match));
    return words;
}

static struct phrase place(const struct match *view)
{
    const struct round *round = match_round(view);
    if (round->moves.count == 0)
        return phrase_of("%s. %s start%s.", phrase_match(view).text,
                         wording_name(view, round->starter), verb_ending(view, round->starter));
    struct phrase words = phrase_of("Move %d, %s", round->moves.count, last_move(view).text);
    if (round_result(round) != RESULT_OPEN)
        wording_add_line(&words, result(view));
    return words;
}

struct phrase wording_news(const struct match *match, const struct announcement *news)
{
    const struct phrase plain = phrase_announcement(match, news);
    switch (news->news) {
    case NEWS_ROUND_BEGAN:
    case NEWS_RESUMED:
        return introduction(match, news->news == NEWS_RESUMED);
    case NEWS_MOVED:
        return phrase_of("%s: column %d, row %d.", wording_name(match, news->player),
                         news->column + 1, news->row + 1);
    case NEWS_TURN:
        return wording_prompt(match);
    case NEWS_PASS:
        return phrase_of("%s, %s.", plain.text, wording_name(match, news->player));
    case NEWS_RESULT:
        return result(match);
    case NEWS_STEPPED:
        return place(match);
    case NEWS_UNDONE:
    case NEWS_REDONE:
        return phrase_of("%s.\n%s", plain.text, wording_last(match).text);
    default:
        return phrase_of("%s.", plain.text);
    }
}

/* Stored matches */

struct phrase wording_entry(size_t number, const struct summary *summary, struct phrase when)
{
    const struct phrase outcome = summary->result == RESULT_OPEN
                                      ? phrase_of("Unfinished, %s", summary_progress(summary).text)
                                      : summary_outcome(summary);
    return phrase_of("Match %zu: %s. %s. %s.", number, outcome.text, summary_opponent(summary).text,
                     when.text);
}

struct phrase wording_page_end(size_t older)
{
    struct phrase words = {""};
    if (older > 0)
        words = phrase_of("Type more for %zu older.", older);
    wording_add_line(&words, phrase_of("Type replay or resume, and a number."));
    return words;
}

struct phrase wording_which_match(size_t count)
{
    if (count == 0)
        return wording_sentence(SAY_NO_HISTORY);
    return phrase_of("Add a number from history, 1 to %zu.", count);
}

struct phrase wording_ask_to_discard(const struct summary *summary)
{
    return phrase_of("Unfinished: %s, %s.\nDiscard it for good?", summary_opponent(summary).text,
                     summary_progress(summary).text);
}

struct phrase wording_tally(fir_level level, bool aided, const struct tally *tally)
{
    if (tally_matches(tally) == 0)
        return (struct phrase){""};
    return phrase_of("%s%s: %d won, %d drawn, %d lost.\nStreak %d, best %d.",
                     phrase_level(level).text, aided ? ", with help" : "", tally->wins,
                     tally->draws, tally->losses, tally->streak, tally->best_streak);
}

struct phrase wording_shared_tally(const struct tally *tally)
{
    if (tally_matches(tally) == 0)
        return (struct phrase){""};
    return phrase_of("Pass and play: Red won %d, Yellow won %d, %d drawn.", tally->wins,
                     tally->losses, tally->draws);
}

/* Settings and help */

static const char *key_of(enum setting setting)
{
    return setting_key(setting == SETTING_LINE_VOICE ? SETTING_VOICE : setting);
}

struct phrase wording_setting(enum setting setting, int choice)
{
    return phrase_of("%s is %s.", key_of(setting), setting_word(setting, choice));
}

struct phrase wording_choices(enum setting setting)
{
    return phrase_of("%s can be %s.", key_of(setting), setting_words(setting).text);
}

struct phrase wording_help(const struct help_entry *entry)
{
    struct phrase words = phrase_of("%s. %s", entry->title, entry->text);
    for (char *at = words.text; *at != '\0'; at++)
        if (at[0] == '.' && at[1] == ' ')
            at[1] = '\n';
    return words;
}

struct phrase wording_usage(const char *name, const char *operands, const char *help)
{
    return phrase_of("%s%s%s: %s.", name, operands ? " " : "", operands ? operands : "", help);
}

struct phrase wording_aliases(const char *aliases)
{
    return aliases ? phrase_of("Also: %s.", aliases) : (struct phrase){""};
}

/* Refusals */

struct phrase wording_unknown(struct span word)
{
    return phrase_of("Unknown: %s. Type help.", span_printable(word, QUOTE_LIMIT).text);
}

struct phrase wording_no_setting(struct span word)
{
    return phrase_of("No setting %s. Type options.", span_printable(word, QUOTE_LIMIT).text);
}

struct phrase wording_bad_match_word(struct span word)
{
    return phrase_of(
        "Unknown: %s.\nAfter new: pass, quick, classic, first or second.\nOr a level: %s.",
        span_printable(word, QUOTE_LIMIT).text, setting_words(SETTING_BOT).text);
}

struct phrase wording_takes_nothing(const char *name)
{
    return phrase_of("Not done. Type %s alone.", name);
}
