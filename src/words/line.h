/* What line mode says: short lines, the important word first, and players by name, so that their
 * numbers are not heard as columns. Each may come to several lines, or none. */
#ifndef WORDS_LINE_H
#define WORDS_LINE_H

#include "game/stats.h"
#include "session/view.h"
#include "words/help.h"
#include "words/words.h"

/* Of a typed word that is given back, which may hold anything. */
enum { LINE_QUOTE_LIMIT = 16 };

/* TRANSLATORS: Line mode is read by screen readers. Its commands stay English: the words after
 * "Type", here help. */
#define SAY_GREETING N_("Four in a Row. Type help for commands.")
#define SAY_GOODBYE N_("Goodbye.")
#define SAY_SAVED N_("Match saved.")
#define SAY_TOO_LONG N_("Too long: that line was skipped.")
#define SAY_UNKNOWN N_("Unknown: %s. Type help.")
/* TRANSLATORS: %s is a command, which takes nothing after it. */
#define SAY_TAKES_NOTHING N_("Not done. Type %s alone.")
/* TRANSLATORS: yes and no are typed. */
#define SAY_YES_OR_NO N_("Type yes or no.")
/* TRANSLATORS: After "no" to a question: nothing was given up. */
#define SAY_KEPT N_("Kept.")
#define SAY_ASK_TO_LOSE_MOVES N_("The latest moves are not saved. Give them up?")
#define SAY_ASK_TO_LOSE N_("Not saved. Give this match up?")

static inline bool line_is_brief(const struct view *view)
{
    return settings_on(view->settings, SETTING_BRIEF);
}

static inline bool line_fits_digit(int number)
{
    return number <= 9;
}

/* Play. `offer` is the match to resume, or NULL. */
const char *line_prompt(struct words *words, const struct view *view, const struct summary *offer);
const char *line_news(struct words *words, const struct view *view,
                      const struct announcement *news);
const char *line_how_to_move(struct words *words, fir_rules rules);
const char *line_bad_move(struct words *words, fir_rules rules, bool is_pop);
#define SAY_BAD_BOARD N_("No such board: %s.")
/* TRANSLATORS: The five names and the example are typed. */
#define SAY_BOARD_WORDS                                                                            \
    N_("A board: standard, small, large, five or popout.\nOr your own, as in: 9x6 connect 5 "      \
       "popout.")
#define SAY_NO_MATCH N_("No match is open.")
#define SAY_NOT_DROPPED N_("Not played: the bot moves first.")
#define SAY_ROUND_IS_OVER N_("Not played: the round is over.")
#define SAY_MATCH_NOT_OVER N_("Not yet: this match is not over.")
#define SAY_OLD_MATCH_KEPT N_("Old match saved. Type resume to go back.")
/* TRANSLATORS: pass is typed. */
#define SAY_PASS_HAS_NO_BOT N_("Choose either pass or the bot.")
/* TRANSLATORS: new and the five words after it are typed. */
#define SAY_BAD_MATCH_WORD                                                                         \
    N_("Unknown: %s.\nAfter new: pass, quick, classic, first or second.\nOr a level: %s.")

/* The board */
const char *line_board(struct words *words, const struct view *view);
const char *line_column(struct words *words, const struct view *view, int column);
const char *line_row(struct words *words, const struct view *view, int row);
const char *line_cell(struct words *words, const struct view *view, int column, int row);
const char *line_heights(struct words *words, const struct view *view);
const char *line_winning_lines(struct words *words, const struct view *view);
const char *line_short_move(struct words *words, int move);               /* "4" or "pop 4" */
const char *line_last_move(struct words *words, const struct view *view); /* "column 4, row 2" */
const char *line_last(struct words *words, const struct view *view);
const char *line_moves(struct words *words, const struct view *view);
const char *line_score(struct words *words, const struct view *view);
const char *line_threats(struct words *words, const struct view *view);
const char *line_which_column(struct words *words, fir_rules rules);
const char *line_which_row(struct words *words, fir_rules rules);
/* TRANSLATORS: cell is typed, three times. */
#define SAY_WHICH_CELL N_("Type cell, a column and a row: cell d3, or cell 4 3.")
#define SAY_NO_THREATS N_("No threats now.")

/* Studies */
const char *line_study_prompt(struct words *words, const struct view *view);
const char *line_set_up(struct words *words, const struct view *view);
const char *line_commentary(struct words *words, const struct view *view, enum news news);
const char *line_chart(struct words *words, const struct view *view);
const char *line_lessons(struct words *words, const struct progress *progress);
#define SAY_NO_REPLAY N_("No replay is open. Type replay.")
#define SAY_IN_REPLAY N_("This is a replay. Type close to leave.")
#define SAY_REPLAY_CLOSED N_("Replay closed.")
#define SAY_CLOSED N_("Closed.")
#define SAY_NO_PUZZLE N_("No puzzle is open. Type puzzle.")
#define SAY_NO_REVIEW N_("No review is open. Type review.")
/* TRANSLATORS: play and other are typed. */
#define SAY_HOW_TO_PLAY_ON                                                                         \
    N_("Type play, and a level if you like.\nAdd other to let the bot move first.")
#define SAY_STILL_SOLVING N_("Still solving.")
#define SAY_NOT_A_GAME N_("Not a game: %s.")
/* TRANSLATORS: One game in two notations: 4453, and 1. d1 d2 2. e1 c1. */
#define SAY_EXPORTED N_("Digits: %s\nSquares: %s")

/* Stored matches */
const char *line_entry(struct words *words, size_t number, const struct summary *summary,
                       const char *when);
const char *line_stats(struct words *words, const struct stats *stats);
#define SAY_BOARD_IS N_("Board: %s.")
#define SAY_NO_HISTORY N_("No matches yet.")
#define SAY_NO_STATS N_("No finished matches yet.")
/* TRANSLATORS: more is typed; the number counts matches. */
#define SAY_HISTORY_GOES_ON N_("Type more for %zu older.")
#define SAY_HISTORY_ENDS N_("No older matches.")
/* TRANSLATORS: replay and resume are typed. */
#define SAY_HOW_TO_OPEN N_("Type replay or resume, and a number.")
/* TRANSLATORS: history is a command. */
#define SAY_WHICH_MATCH N_("Add a number from history, 1 to %zu.")
#define SAY_NO_OTHER_MATCH N_("No other unfinished match.")
#define SAY_FINISHED_ALREADY N_("That match is over. You can replay it.")
/* TRANSLATORS: The opponent, and "14 discs down". */
#define SAY_ASK_TO_DISCARD N_("Unfinished: %s, %s.\nDiscard it for good?")
#define SAY_DISCARDED N_("Discarded. Older matches move up one.")

/* Two terminals */
const char *line_listed_game(struct words *words, const struct match_setup *game);
const char *line_codes(struct words *words, const struct view *view);
const char *line_spelled(struct words *words, const char *code);
const char *line_reactions(struct words *words);
/* TRANSLATORS: All but "After" and "or" is typed. */
#define SAY_HOW_TO_HOST N_("After host: private, quick, classic or fair.")
#define SAY_HOW_TO_JOIN N_("Type join and a code.")
#define SAY_HOW_TO_WATCH N_("Type watch and a code.")
#define SAY_NO_OPEN_GAMES N_("No open games. Type host to open one.")
#define SAY_NOTHING_TO_WATCH N_("No games are being played.")
/* TRANSLATORS: host and join are typed. */
#define SAY_NO_MEETING N_("No game with a friend is open.\nType host or join.")
#define SAY_NOBODY_ASKS N_("Nobody has asked for an undo.")
#define SAY_NOTHING_TO_RESIGN                                                                      \
    N_("There is nothing to resign here.\nYou can resign a match against the bot or a friend, "    \
       "once it has begun.")
#define SAY_ASK_TO_RESIGN N_("Give up the whole match?")
#define SAY_LEFT N_("You have left the game.")
#define SAY_ASK_TO_LEAVE N_("Leave your friend? Your seat is kept.")

/* Settings */
/* TRANSLATORS: A setting's key and its value, both English: "voice is on." */
#define SAY_SETTING_IS N_("%s is %s.")
#define SAY_SETTING_IS_EMPTY N_("%s is not set.")
/* TRANSLATORS: set is typed; both blanks are a setting's key. */
#define SAY_HOW_TO_NAME N_("Type set %s and a name.\nFor none, type set %s and a dash.")
/* TRANSLATORS: A setting's key, and its choices. */
#define SAY_SETTING_CAN_BE N_("%s can be %s.")
#define SAY_NO_SETTING N_("No setting %s. Type options.")
/* TRANSLATORS: "set bot hard" is typed. */
#define SAY_HOW_TO_SET N_("To change one, type as in: set bot hard.")
/* TRANSLATORS: new is typed. */
#define SAY_FOR_NEW_MATCH N_("Applies when you type new.")
/* TRANSLATORS: mute is a setting's key. */
#define SAY_STILL_MUTED N_("Silent while mute is on.")

/* Rules and tips */
const char *line_teaching(struct words *words, struct help_page page);
#define SAY_BOARD_SHAPE                                                                            \
    N_("Columns count 1 to %d from the left.\nRows count 1 to %d from the bottom.")

#endif
