/* The full-screen game's sentences that facts choose among. */
#include "words/screen_menus.h"

#include "base/unicode.h"
#include "net/turns.h"
#include "os/language.h"
#include "words/board.h"
#include "words/meeting.h"
#include "words/play.h"
#include "words/summaries.h"

const char *words_within(struct words *words, const char *name, int columns)
{
    return arena_format(&words->arena, "%.*s", (int)span_within(span_of(name), columns).length,
                        name);
}

const char *words_how_to_move(struct words *words, fir_rules rules)
{
    if (rules.pops)
        /* TRANSLATORS: One row of 32 columns; p is a key. */
        return say(words, "← →, Enter drops, p pops");
    return rules.columns == FIR_MOST_SIDE ? say(words, "← → and Enter, or 1-9, 0")
                                          : say(words, "← → and Enter, or 1-%d", rules.columns);
}

const char *words_threats_marked(struct words *words, fir_rules rules)
{
    static const struct by_line marked = {
        /* TRANSLATORS: ! and x are marks on the board. */
        {N_("Threats: ! makes three, x is unsafe"), N_("Threats: ! makes four, x is unsafe"),
         N_("Threats: ! makes five, x is unsafe"), N_("Threats: ! makes six, x is unsafe")}};
    return say_plain(words, form_by_line(&marked, rules));
}

const char *words_last_played(struct words *words, const char *name, int move)
{
    return say(words, move_is_pop(move) ? N_("%s popped column %d") : N_("%s played column %d"),
               name, move_column(move) + 1);
}

const char *words_play_meaning(struct words *words, fir_rules rules)
{
    static const struct by_line aim = {
        {N_("Line up three discs to win."), N_("Line up four discs to win."),
         N_("Line up five discs to win."), N_("Line up six discs to win.")}};
    return say_plain(words, form_by_line(&aim, rules));
}

const char *words_board_meaning(struct words *words, fir_rules rules)
{
    return say(words,
               rules.pops ? N_("%d columns, %d rows, lines of %d. Drop a disc, or pop one out.")
                          : N_("%d columns, %d rows, lines of %d."),
               rules.columns, rules.rows, rules.line);
}

const char *words_board_within(struct words *words, fir_rules rules, int columns)
{
    const char *spelt = words_board(words, rules);
    const enum preset preset = rules_preset(rules);
    return preset == PRESET_OWN && text_width(spelt) <= columns ? spelt
                                                                : words_preset(words, preset);
}

const char *words_score_heading(struct words *words, const struct match *match, int columns)
{
    const int draws = match_draws(match);
    const char *heading = draws == 0 || match->setup.kind != MATCH_CLASSIC
                              ? words_match_kind(words, match)
                              /* TRANSLATORS: The second number counts the drawn rounds. */
                              : say_count(words, draws, "Round %d, %d drawn", "Round %d, %d drawn",
                                          match->round_count, draws);
    if (text_width(heading) > columns && match->setup.kind == MATCH_CLASSIC)
        heading = say(words, "Classic match");
    const char *named = words_with_board(words, heading, fir_game_rules(&match_round(match)->game));
    return text_width(named) <= columns ? named : heading;
}

const char *words_pass_banner(struct words *words, const struct view *view, int columns)
{
    const struct announcement pass = {.news = NEWS_PASS, .player = round_mover(&view->round)};
    const char *name = words_seat(words, &view->match, pass.player);
    const char *named = say(words, "Pass to Player %d (%s)", player_number(pass.player), name);
    return name[0] != '\0' && text_width(named) <= columns ? named : words_news(words, view, &pass);
}

const char *words_how_soon(struct words *words, int depth, bool is_movers, int columns)
{
    /* TRANSLATORS: Under "win" or "loss" at the head of a column, in up to 5 columns; so is "in
     * %d", which counts moves. */
    const char *now = say(words, "now");
    if (depth == 1 && is_movers && text_width(now) <= columns)
        return now;
    /* One form for a whole row of columns, and with a margin, or they would run together. */
    return text_width(say(words, "in %d", 10)) + 2 <= columns
               ? say(words, "in %d", depth)
               : arena_format(&words->arena, "%d", depth);
}

const char *words_window_title(struct words *words, const struct view *view, bool has_utf8)
{
    if (view->meeting.role == ROLE_NONE)
        return "";
    const bool has_status = view->meeting.status.news != NEWS_NONE;
    const char *state = words_meeting_status(words, view, false);
    if (view->ground == SCENE_TURN && (!has_status || view_allows(view, EVENT_MOVE)))
        state = words_turn(words, view->played);
    else if (!has_status)
        state = words_outcome(words, view->played);
    struct text plain = {0};
    /* A title bar may lack what the terminal has, so only a translation is worth the risk. */
    if (has_utf8 && !language_equals(language_in_use(), ENGLISH))
        text_set(&plain, state);
    else
        text_add_ascii(&plain, state);
    const char *title = say(words, "%s - Four in a Row", text_string(&plain));
    text_free(&plain);
    return title;
}

const char *words_entry_meaning(struct words *words, const struct summary *summary,
                                const char *date)
{
    const char *kind = words_with_board(
        words,
        say(words, summary->setup.kind == MATCH_QUICK ? N_("Quick match") : N_("Classic match")),
        summary->setup.rules);
    /* TRANSLATORS: The kind of match, and the date. */
    return say(words, summary->aided ? N_("%s, %s, with help") : N_("%s, %s"), kind, date);
}

/* TRANSLATORS: %s is a name; with it, 23 columns. */
#define JOIN_GAME N_("Join %s")
/* TRANSLATORS: %s is "Ann v Bob"; with it, 23 columns. */
#define WATCH_GAME N_("Watch %s")

const char *words_game_label(struct words *words, const struct match_setup *game)
{
    enum { LABEL_COLUMNS = 23 };
    const bool is_seated = lobby_is_seated(game);
    const int room = LABEL_COLUMNS - text_width(say(words, is_seated ? WATCH_GAME : JOIN_GAME, ""));
    return say(words, is_seated ? WATCH_GAME : JOIN_GAME,
               words_within(words, words_game_players(words, game), room));
}

const char *words_game_meaning(struct words *words, const struct match_setup *game)
{
    const char *kind = words_with_board(
        words, say(words, game->kind == MATCH_QUICK ? N_("Quick match") : N_("Classic match")),
        game->rules);
    /* TRANSLATORS: The kind of match, and a name. */
    return say(words, lobby_is_seated(game) ? N_("%s: %s.") : N_("%s: %s is waiting."), kind,
               words_game_players(words, game));
}

const char *words_seat_kept(struct words *words, const struct view *view)
{
    const int days = turns_seat_days(&view->played->setup);
    return say_count(words, days, "Your seat is kept for %d day.", "Your seat is kept for %d days.",
                     days);
}

struct question words_discard_question(struct words *words, const struct summary *summary)
{
    return (struct question){N_("Discard this match?"), N_("Keep it"), N_("Discard it for good"),
                             say(words, "%s, %s.", words_summary_opponent(words, summary),
                                 words_summary_progress(words, summary))};
}

struct question words_leave_question(struct words *words, const struct view *view,
                                     bool is_for_title)
{
    const enum stake stake = view->stake;
    struct question question = {N_("This match is not over"), N_("Keep playing"),
                                N_("Start a new match"), ""};
    if (stake == STAKE_COMPANY || stake == STAKE_SEAT)
        question = (struct question){N_("Leave your friend's game?"), N_("Stay"),
                                     N_("Start another match"), ""};
    if (is_for_title)
        question.yes = N_("Go to the title screen");
    const int days = stake == STAKE_SEAT ? turns_seat_days(&view->played->setup) : 0;
    if (stake == STAKE_SEAT)
        question.fate = say_count(words, days, "Your seat would be kept for %d day, under History.",
                                  "Your seat would be kept for %d days, under History.", days);
    else if (stake == STAKE_UNSAVED)
        question.fate = say(words, "This match could not be saved, and would be lost.");
    else if (stake == STAKE_UNFINISHED)
        question.fate = say(words, "If you leave, it waits for you under History.");
    return question;
}
