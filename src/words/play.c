/* The words for what happens in a match. */
#include "words/play.h"

#include "base/unicode.h"
#include "words/board.h"
#include "words/clocks.h"
#include "words/commentary.h"
#include "words/fair.h"
#include "words/meeting.h"
#include "words/plan.h"
#include "words/report.h"

/* The news that needs no facts. */
static const char *const plain_news[NEWS_COUNT] = {
    /* TRANSLATORS: A notice has two rows of 32 columns. It has no full stop: one is added where it
       is read out. */
    [NEWS_ASKED_ALREADY] = N_("You have asked already"),
    [NEWS_SAID_ENOUGH] = N_("Say more after the next move"),
    [NEWS_ONLY_WATCHING] = N_("You are only watching"),
    [NEWS_NO_COACH_NOW] = N_("No coach until the round is over"),
    [NEWS_NO_PLAN] = N_("No plan yet: play on, or ask for a hint"),
    [NEWS_PLANS_ARE_STANDARD] = N_("Plans are only for the standard board"),
    [NEWS_TIME_STANDS] = N_("A loss on time cannot be undone"),
    [NEWS_NOT_NOW] = N_("Not now"),
    [NEWS_FAIR_START] = SAY_FAIR_START,
    /* TRANSLATORS: A pop has made a line for each player; the one who popped wins. */
    [NEWS_BOTH_LINES] = N_("Two lines: the popper wins"),
    [NEWS_NO_POPS] = N_("That move is only for PopOut"),
    [NEWS_NOT_FULL] = N_("The draw can be taken only on a full board"),
    [NEWS_LEVEL_NOT_EXACT] = SAY_LEVEL_NOT_EXACT,
    [NEWS_NOT_PROVED] = N_("Best play is not proved here"),
    [NEWS_NOT_YOUR_TURN] = N_("Wait for your turn"),
    [NEWS_NOTHING_TO_UNDO] = N_("Nothing to undo"),
    [NEWS_NOTHING_TO_REDO] = N_("Nothing to redo"),
    [NEWS_NO_MORE_MOVES] = N_("No more moves that way"),
    [NEWS_NO_HINT_NOW] = N_("A hint is for your own turn"),
    [NEWS_NO_REVIEW_YET] = N_("Only a finished round can be reviewed"),
    [NEWS_NOTHING_TO_REVIEW] = N_("No moves to review yet"),
    [NEWS_NO_MORE_MISTAKES] = N_("No more mistakes that way"),
    [NEWS_ROUND_IS_OVER] = N_("The round is over"),
    [NEWS_STEP_BACK_FIRST] = N_("The round is over here. Step back first"),
    [NEWS_STILL_IN_PLAY] = N_("That round is still being played"),
    [NEWS_NO_MEMORY] = N_("Memory is too short for the solver"),
    [NEWS_BOT_WEAKENED] = N_("Memory is short: the bot played below its level"),
};

const char *words_level(struct words *words, int bot)
{
    static const char *const names[] = {
        /* TRANSLATORS: The levels of the bot, in up to 8 columns. Rival adapts to the player;
           Engine is another program. */
        [FIR_EASY] = N_("Easy"),   [FIR_NORMAL] = N_("Normal"), [FIR_STRONG] = N_("Strong"),
        [FIR_HARD] = N_("Hard"),   [FIR_MASTER] = N_("Master"), [FIR_PERFECT] = N_("Perfect"),
        [BOT_RIVAL] = N_("Rival"), [BOT_ENGINE] = N_("Engine")};
    return say_plain(words, names[bot]);
}

const char *words_bot(struct words *words, const struct seat *seat)
{
    static const char *const bots[] = {
        [FIR_EASY] = N_("Easy bot"),     [FIR_NORMAL] = N_("Normal bot"),
        [FIR_STRONG] = N_("Strong bot"), [FIR_HARD] = N_("Hard bot"),
        [FIR_MASTER] = N_("Master bot"), [FIR_PERFECT] = N_("Perfect bot")};
    if (seat->is_engine && seat->name.text[0] != '\0' && !words->is_spoken)
        return arena_format(&words->arena, "%s", seat->name.text);
    if (seat->is_engine)
        return words_level(words, BOT_ENGINE);
    if (seat_is_rival(seat))
        /* TRANSLATORS: The number is its rating. */
        return say(words, "Rival %d", seat->rival_rating);
    return say_plain(words, bots[seat->level]);
}

const char *words_seat(struct words *words, const struct match *match, enum player player)
{
    const struct seat *seat = &match->setup.seats[player];
    if (seat->kind == SEAT_REMOTE || (match_shares_terminal(match) && seat->name.text[0] != '\0'))
        return words_person(words, seat->name.text, player);
    if (seat->kind == SEAT_BOT)
        return words_bot(words, seat);
    /* TRANSLATORS: Only ever a label, never part of a sentence. */
    return match_shares_terminal(match) ? "" : say(words, "You");
}

const char *words_player_aside(struct words *words, const struct match *match, enum player player)
{
    const struct seat *seat = &match->setup.seats[player];
    if (match_is_local(match, player) && !match_shares_terminal(match))
        return say(words, "(you)");
    if (seat->kind != SEAT_BOT && seat->name.text[0] == '\0')
        return "";
    return say(words, "(%s)", words_seat(words, match, player));
}

const char *words_player(struct words *words, const struct match *match, enum player player)
{
    const char *aside = words_player_aside(words, match, player);
    /* TRANSLATORS: %s is "(you)", or a name in brackets. */
    return aside[0] != '\0' ? say(words, "Player %d %s", player_number(player), aside)
                            : say(words, "Player %d", player_number(player));
}

const char *words_move_short(struct words *words, int move)
{
    if (move == FIR_TAKE_DRAW)
        return "=";
    return arena_format(&words->arena, move_is_pop(move) ? "p%d" : "%d", move_column(move) + 1);
}

const char *words_verdict_mark(struct words *words, fir_verdict verdict, int columns)
{
    if (!verdict_gives_up_result(verdict))
        return "";
    /* TRANSLATORS: Beside a move in a list, in up to 7 columns. */
    const char *spelt = say(words, verdict == FIR_BLUNDER ? N_("blunder") : N_("mistake"));
    return text_width(spelt) <= columns ? spelt : verdict == FIR_BLUNDER ? "??" : "?";
}

const char *words_match_kind(struct words *words, const struct match *match)
{
    if (match->setup.kind == MATCH_QUICK)
        return say(words, "Quick match");
    return say(words, "Classic match, round %d", match->round_count);
}

const char *words_match(struct words *words, const struct match *match)
{
    return words_with_board(words, words_match_kind(words, match),
                            fir_game_rules(&match_round(match)->game));
}

const char *words_turn(struct words *words, const struct match *match)
{
    const enum player mover = round_mover(match_round(match));
    if (match_shares_terminal(match))
        return say(words, "%s to move",
                   words_person(words, match->setup.seats[mover].name.text, mover));
    if (match_is_local(match, mover))
        return say(words, "Your turn");
    return say(words, "%s is thinking", words_seat(words, match, mover));
}

static const char *cut_short(struct words *words, const struct match *match)
{
    const bool is_own = match_is_local(match, match_ender(match));
    const char *name = words_seat(words, match, match_ender(match));
    if (match->cut == CUT_CLAIMED)
        return is_own ? say(words, "You claim the match.")
                      : say(words, "%s claims the match.", name);
    if (match->cut == CUT_CLOSED)
        return is_own ? say(words, "You close the match.")
                      : say(words, "%s closes the match.", name);
    if (match->setup.seats[match->resigner].is_engine)
        return say(words, "%s forfeits.", name);
    return is_own ? say(words, "You resign.") : say(words, "%s resigns.", name);
}

const char *words_headline(struct words *words, const struct match *match)
{
    if (match->is_resigned)
        return cut_short(words, match);
    if (match_ran_out(match))
        return words_won_on_time(words, match);
    const fir_game *game = &match_round(match)->game;
    return fir_game_state(game) == FIR_DRAWN ? words_how_drawn(words, game)
                                             : words_line_made(words, fir_game_rules(game));
}

const char *words_named_outcome(struct words *words, const struct match *match)
{
    const enum result whole = match_result(match);
    if (whole == RESULT_NONE)
        return say(words, "The match has no result");
    const bool takes_match = result_is_win(whole);
    const enum result result = takes_match ? whole : match_round_result(match);
    if (result == RESULT_DRAW)
        return say(words, "The round is a draw");
    if (words_is_reader(words, match, result_winner(result)))
        return say(words, takes_match ? N_("You take the match") : N_("You take the round"));
    return say(words, takes_match ? N_("%s takes the match") : N_("%s takes the round"),
               words_name(words, match, result_winner(result)));
}

const char *words_outcome(struct words *words, const struct match *match)
{
    const enum naming naming = words->naming;
    words->naming = NAMING_NUMBERS;
    const char *outcome = words_named_outcome(words, match);
    words->naming = naming;
    return outcome;
}

static const char *moved(struct words *words, const struct announcement *news)
{
    const int player = player_number(news->player), column = move_column(news->move) + 1;
    if (news->move == FIR_TAKE_DRAW)
        return say(words, "Player %d takes the draw", player);
    if (move_is_pop(news->move))
        return say(words, "Player %d pops column %d", player, column);
    return say(words, "Player %d: column %d, row %d", player, column, news->row + 1);
}

const char *words_news(struct words *words, const struct view *view,
                       const struct announcement *news)
{
    const bool is_played = news->news == NEWS_RESULT && view->played; /* even behind a study */
    const struct match *match = is_played ? view->played : &view->match;
    if (plain_news[news->news])
        return say_plain(words, plain_news[news->news]);
    switch (news->news) {
    case NEWS_ROUND_BEGAN:
    case NEWS_RESUMED:
        return words_match(words, match);
    case NEWS_SERIES:
        return words_series(words, match, 0);
    case NEWS_MOVED:
        return moved(words, news);
    case NEWS_TURN:
        return words_turn(words, match);
    case NEWS_PASS:
        /* TRANSLATORS: Hand the terminal over. */
        return say(words, "Pass to Player %d", player_number(news->player));
    case NEWS_RESULT:
        return words_join(words, words_headline(words, match),
                          words_stop(words, words_outcome(words, match)));
    case NEWS_UNDONE:
        if (view->rules.pops)
            return say(words,
                       news->count == 1 ? N_("Took back one move") : N_("Took back two moves"));
        return say(words, news->count == 1 ? N_("Took back one disc") : N_("Took back two discs"));
    case NEWS_REDONE:
        if (view->rules.pops)
            return say(words,
                       news->count == 1 ? N_("Replayed one move") : N_("Replayed two moves"));
        return say(words, news->count == 1 ? N_("Put back one disc") : N_("Put back two discs"));
    case NEWS_STEPPED:
        return commentary_place(words, view);
    case NEWS_JUDGED:
        return words_stop(words, report_summary(words, view));
    case NEWS_REPORT:
        return report_whole(words, view);
    case NEWS_COMMENT:
    case NEWS_HINT:
    case NEWS_WARNING: {
        const struct commentary commentary = commentary_of(words, view);
        return words_join(words, commentary.gist, commentary.detail);
    }
    case NEWS_PLAN:
    case NEWS_PLAN_GOES_ON:
    case NEWS_OFF_PLAN:
        return words_plan_news(words, view, news);
    case NEWS_LOW_TIME:
    case NEWS_OVERSTAYED:
        return words_clock_news(words, view->played ? view->played : match, news);
    case NEWS_COLUMN_FULL:
        return say(words, "Column %d is full", move_column(news->move) + 1);
    case NEWS_COLUMN_EMPTY:
        return say(words, "Column %d has no disc to pop", move_column(news->move) + 1);
    case NEWS_NOT_OWN_DISC:
        return say(words, "The bottom disc of column %d is the opponent's",
                   move_column(news->move) + 1);
    case NEWS_LINE_TOO_LONG:
        return say(words, "A line of %d cannot fit that board", news->count);
    default:
        return words_meeting_news(words, view, news);
    }
}
