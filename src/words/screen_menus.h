/* The words of the full-screen game's menus, questions and statistics. */
#ifndef WORDS_SCREEN_MENUS_H
#define WORDS_SCREEN_MENUS_H

#include "game/stats.h"
#include "words/screen.h"

#define HEADING_OPTIONS N_("Options")
#define HEADING_MATCH N_("Match")
#define HEADING_BOARD N_("Board")
#define HEADING_OWN_BOARD N_("Your own board")
#define HEADING_HISTORY N_("History")
#define HEADING_UNFINISHED N_("An unfinished match")
#define HEADING_LEARN N_("Learn")
#define HEADING_FRIENDS N_("Friends")
#define HEADING_REACTIONS N_("Say something")

/* A label, and its meaning. */
/* TRANSLATORS: A menu's label, of up to 24 columns with its value; and its meaning, in two rows
 * of 32. */
#define ITEM_MATCH N_("Match"), N_("How long it lasts, and who starts.")
#define ITEM_BOARD N_("Board"), N_("Other sizes, longer lines and PopOut.")
#define ITEM_OWN_BOARD N_("Your own"), N_("Any size and line, with or without pops.")
#define ITEM_FRIENDS N_("Friends"), N_("Play someone at another terminal, or watch.")
#define ITEM_LEARN N_("Learn"), N_("Puzzles, lessons and the analysis board.")
#define ITEM_HISTORY N_("History"), N_("Replay or review your matches, or go on with one.")
#define ITEM_STATS N_("Stats"), N_("Your record and your rating.")
#define ITEM_OPTIONS N_("Options"), N_("Voice, mouse and looks.")
#define ITEM_UNDO N_("Undo"), N_("Take back your last move.")
#define ITEM_REDO N_("Redo"), N_("Play it again.")
#define ITEM_REVIEW N_("Review"), N_("Find the move that decided the round.")
#define ITEM_HINT N_("Hint"), N_("The best column, and why.")
#define ITEM_NEW_MATCH N_("New match"), N_("The same opponent, a fresh start.")
#define ITEM_TITLE_SCREEN                                                                          \
    N_("Title screen"), N_("Another opponent or level, your history and stats.")
#define ITEM_BACK_TO_GAME N_("Back to the game"), N_("Go on where you left off.")
#define ITEM_HELP N_("Help"), N_("The rules, four tips and the keys.")
#define ITEM_HOST N_("Host a game"), N_("You get a code for a friend. The game is listed here.")
#define ITEM_HOST_PRIVATE N_("Host a private game"), N_("It is not listed, and has a longer code.")
#define ITEM_ENTER_CODE N_("Enter a code"), N_("To join a game, or to watch it.")
#define ITEM_NO_GAMES                                                                              \
    N_("No open games yet"), N_("Games that are hosted on this machine show here.")
#define ITEM_SAY_SOMETHING N_("Say something"), N_("A greeting, or a word on the game.")
#define ITEM_ASK_TO_UNDO N_("Ask to undo"), N_("Your last move comes back if your friend agrees.")
#define ITEM_RESIGN N_("Resign"), N_("Give up the whole match.")
#define ITEM_NO_MATCHES N_("Back"), N_("No matches yet. Each one that you play is kept here.")
#define ITEM_REPLAY N_("Replay"), N_("Step through the moves so far.")
#define ITEM_DISCARD N_("Discard"), N_("Remove it from the history.")
#define ITEM_PUZZLES N_("Puzzles"), N_("They follow your results, and bring back your mistakes.")
#define ITEM_DAILY_PUZZLE N_("Daily puzzle"), N_("The same for everyone today.")
#define ITEM_ANALYSIS_BOARD N_("Analysis board"), N_("Move for both sides, and see who wins.")
#define ITEM_BEST_PLAY N_("Best play from here"), N_("See how a mistake is punished.")
#define ITEM_EARLIER_MISTAKE N_("Earlier mistake"), ""
#define ITEM_LATER_MISTAKE N_("Later mistake"), ""
#define ITEM_RETRY N_("Retry from here"), N_("Play it again, against the bot.")
#define ITEM_ANALYSE_REPLAY N_("Analyse"), N_("Try any move, for both sides.")
#define ITEM_ROUND_START N_("Start of the round"), ""
#define ITEM_ROUND_END N_("End of the round"), ""
#define ITEM_PUZZLE_HINT N_("Hint"), N_("A nudge. Ask again for the answer, and why.")
#define ITEM_START_AGAIN N_("Start again"), ""
#define ITEM_SKIP N_("Skip"), N_("On to the next one.")
#define ITEM_ANALYSE_PUZZLE N_("Analyse"), N_("See what every move leads to.")
#define ITEM_COPY_AS_DIGITS N_("Copy as digits"), N_("Such as 4453.")
#define ITEM_COPY_AS_SQUARES N_("Copy as squares"), N_("Such as 1. d1 d2 2. e1 c1.")
#define ITEM_CLEAR_BOARD N_("Clear the board"), N_("To bring in a game, paste it on the board.")
#define ITEM_REVIEW_REPLAY N_("Review"), N_("Go to the move that decided the round.")
#define ITEM_TURNING_POINT N_("Turning point"), N_("Go to the move that decided the round.")

/* For items that facts choose or fill in. */
#define LABEL_PLAY N_("Play")
#define LABEL_PLAY_ANOTHER N_("Play a new match")
#define LABEL_CHOSEN N_("Chosen")
/* TRANSLATORS: The parts of a board of one's own. Line is how many in a row win; Pops is on or off.
 */
#define LABEL_COLUMNS_PART N_("Columns")
#define LABEL_ROWS_PART N_("Rows")
#define LABEL_LINE_PART N_("Line")
#define LABEL_POPS_PART N_("Pops")
#define MEANING_TAKE_DRAW N_("The board is full: end the round as a draw.")
#define LABEL_RESUME N_("Resume")
/* TRANSLATORS: The opponent, and a date. */
#define MEANING_RESUME N_("%s, last played %s.")
/* TRANSLATORS: As in "Quick, as Player 1". */
#define SAY_MATCH_REMARK N_("%s, as %s")
/* TRANSLATORS: Beside "Friends" in the menu; "Puzzles, analysis" is beside "Learn". */
#define LABEL_FRIENDS_REMARK N_("Host, join")
#define LABEL_LEARN_REMARK N_("Puzzles, analysis")
#define MEANING_QUIT N_("Every move is saved.")
#define MEANING_QUIT_UNSAVED N_("This match could not be saved.")
/* TRANSLATORS: Games that the list has no room for. */
#define SAY_MORE_GAMES NN_("%d more, by code", "%d more, by code")
/* TRANSLATORS: join and watch stay English. */
#define MEANING_MORE_GAMES N_("The commands join and watch list them all.")
#define LABEL_COPY_GAME_CODE N_("Copy the game code")
#define LABEL_COPY_REJOIN_CODE N_("Copy the rejoin code")
#define LABEL_TITLE_SCREEN N_("Title screen")
#define MEANING_LEAVE_GAME N_("Leave this game.")
#define SAY_DATED_ENTRY "%s  %s"
#define LABEL_OLDER N_("Older matches")
#define LABEL_NEWER N_("Newer matches")
#define SAY_ENTRIES_SHOWN N_("Showing %d to %d of %d.")
/* TRANSLATORS: So many moves. */
#define SAY_PUZZLE_DEPTH N_("Win in %d")
#define LABEL_DONE C_("button", "Done")
#define LABEL_LESSON_DONE C_("of a lesson", "Done")
#define SAY_PLAY_ON_AS N_("Play on as Player %d")
#define MEANING_PLAY_ON N_("From this position, against the bot.")
#define SAY_ITEM_WITH_VALUE N_("%s: %s")

/* "Line up four discs to win." */
const char *words_play_meaning(struct words *words, fir_rules rules);

/* "8 columns, 7 rows, lines of 4." */
const char *words_board_meaning(struct words *words, fir_rules rules);

/* Its name in the menu; for one's own, its rules if they fit. */
const char *words_board_within(struct words *words, fir_rules rules, int columns);

/* "Quick match, 2026-12-25 18:30, with help" */
const char *words_entry_meaning(struct words *words, const struct summary *summary,
                                const char *date);

/* Of a game in the lobby: "Join ann"; "Quick match: ann is waiting." */
const char *words_game_label(struct words *words, const struct match_setup *game);
const char *words_game_meaning(struct words *words, const struct match_setup *game);

/* "Your seat is kept for 7 days." */
const char *words_seat_kept(struct words *words, const struct view *view);

struct question {
    const char *heading, *no, *yes; /* each goes through say_plain() */
    const char *fate;               /* what yes would bring */
};

/* TRANSLATORS: A question, and its answers: no, then yes. */
#define QUESTION_MOUSE_OFF N_("Turn the mouse off?"), N_("Keep it on"), N_("Use keys only")
#define SAY_MOUSE_FATE N_("Clicks and taps will stop working.\nOnly keys can turn them on.")
#define QUESTION_RESIGN N_("Resign?"), N_("Keep playing"), N_("Resign")
#define SAY_RESIGN_TO_BOT_FATE N_("The match would count as lost.")
#define SAY_RESIGN_FATE N_("Your friend would take the whole match.")

struct question words_discard_question(struct words *words, const struct summary *summary);

/* Before the title screen, or else before another match. */
struct question words_leave_question(struct words *words, const struct view *view,
                                     bool is_for_title);

/* TRANSLATORS: Tabs for matches without and with help. With "Rating" they share 32 columns. */
#define STATS_TABS N_("No help"), N_("Helped")
#define STATS_UNAIDED N_("Matches that you played with no help.")
#define STATS_AIDED N_("Matches with undo, hints or a given start.")
#define STATS_EMPTY N_("Nothing to count yet.")
#define STATS_EMPTY_UNAIDED N_("Finish a match against a bot, and your record starts here.")
#define STATS_EMPTY_AIDED N_("Hints and undo are good teachers. Use them freely.")
#define STATS_UNPLAYED N_("Not played yet")
#define STATS_TREND NN_("Your last %d match", "Your last %d matches")
#define STATS_TREND_WON N_("Won")
#define STATS_TREND_DRAWN N_("Drawn")
#define STATS_TREND_LOST N_("Lost")
#define HEADING_FRIENDS_TOTAL N_("Friends, all matches")
#define STATS_FRIENDS N_("%d won, %d drawn, %d lost.")
#define HEADING_SHARED_TOTAL N_("Pass and play, all matches")
#define STATS_SHARED N_("Player 1 won %d, Player 2 won %d, %d drawn.")

#endif
