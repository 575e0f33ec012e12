/* The help for line mode's commands. Each opens with the command as it is typed. */
#ifndef WORDS_LINE_HELP_H
#define WORDS_LINE_HELP_H

#include "words/words.h"

/* TRANSLATORS: help and "help all" are typed. */
#define SAY_MORE_HELP N_("Details: help and a word, or help all.")
/* TRANSLATORS: Other names of a command. */
#define SAY_ALIASES N_("Also: %s.")

/* TRANSLATORS: Each such line is a topic of the help, and its commands. */
#define SAY_TOPIC_PLAY N_("Play: %s.")
/* TRANSLATORS: In each help text, the command before the colon stays English. So do the words
 * listed here, from pass to empty. */
#define SAY_COMMAND_NEW                                                                            \
    N_("new WORDS: start a match.\nWords, if any: a level, pass, quick, classic, first, "          \
       "second.\nAlso: fair, empty.")
#define SAY_COMMAND_POP N_("pop N: in PopOut, take your disc from under column N.\nOr, as in: p4.")
#define SAY_COMMAND_DRAW N_("draw: in PopOut, take the draw on a full board.")
#define SAY_COMMAND_UNDO N_("undo: take back your last move.")
#define SAY_COMMAND_REDO N_("redo: put it back.")
#define SAY_COMMAND_NEXT N_("next: next round, or move of a replay.")
#define SAY_COMMAND_REMATCH N_("rematch: play the same match again.")
#define SAY_COMMAND_QUIT N_("quit: save and leave.")

/* TRANSLATORS: The commands that describe the board. */
#define SAY_TOPIC_LOOK N_("Look: %s.")
#define SAY_COMMAND_BOARD N_("board: every disc, column by column.")
#define SAY_COMMAND_COLUMN N_("column N: one column, from the bottom.")
#define SAY_COMMAND_ROW N_("row N: one row; row 1 is the bottom.")
#define SAY_COMMAND_CELL N_("cell d3: one cell, and the diagonals through it.\nOr: cell 4 3.")
#define SAY_COMMAND_HEIGHTS N_("heights: how full each column is.")
#define SAY_COMMAND_LAST N_("last: the last move.")
#define SAY_COMMAND_MOVES N_("moves: the columns played this round.")
#define SAY_COMMAND_SCORE N_("score: the rounds won.")
#define SAY_COMMAND_REPEAT N_("repeat: the last answer again.")
#define SAY_COMMAND_TURN N_("turn: whose move it is.")

#define SAY_TOPIC_MATCHES N_("Matches: %s.")
#define SAY_COMMAND_HISTORY N_("history: your matches, latest first.")
#define SAY_COMMAND_MORE N_("more: older ones.")
#define SAY_COMMAND_RESUME N_("resume N: go on with match N.\nAlone: the latest unfinished one.")
#define SAY_COMMAND_DISCARD N_("discard N: delete an unfinished match.")
#define SAY_COMMAND_STATS N_("stats: your record and your rating.")
#define SAY_COMMAND_REPLAY N_("replay N: step through match N.\nAlone: the match on the board.")
#define SAY_COMMAND_BACK N_("back: one move back in a replay or analysis.")
#define SAY_COMMAND_START N_("start: to the start of its round.")
#define SAY_COMMAND_END N_("end: to the end of its round.")
#define SAY_COMMAND_CLOSE N_("close: leave the replay, analysis or puzzle.")

#define SAY_TOPIC_COACH N_("Coach: %s.")
#define SAY_COMMAND_HINT N_("hint: the best column, and why.")
/* TRANSLATORS: on and off are typed, here and in the other commands. */
#define SAY_COMMAND_THREATS                                                                        \
    N_("threats: read the threats now.\nAdd on or off: at each turn, or not.")
#define SAY_COMMAND_WARNINGS N_("warnings on or off: ask before a bad move.")
#define SAY_COMMAND_REVIEW                                                                         \
    N_("review N: judge each move of match N.\nAlone: the round on the board.\nOr review and the " \
       "moves of any game.")
#define SAY_COMMAND_EARLIER N_("earlier: to the mistake or miss before.")
#define SAY_COMMAND_LATER N_("later: to the next mistake or miss.")
#define SAY_COMMAND_PUNISH N_("punish: follow best play from here.")
#define SAY_COMMAND_CHART N_("chart: who was winning when.")
#define SAY_COMMAND_RETRY N_("retry: play it again from here.")

#define SAY_TOPIC_STUDY N_("Study: %s.")
#define SAY_COMMAND_ANALYSE                                                                        \
    N_("analyse MOVES: who wins after each column.\nAlone: from the board as it is.")
#define SAY_COMMAND_EXPORT N_("export: the moves, as digits and as squares.")
/* TRANSLATORS: The first "other" is typed. */
#define SAY_COMMAND_PLAY                                                                           \
    N_("play LEVEL: play on from here against the bot.\nAdd other for the other side.")
/* TRANSLATORS: "puzzle themes" is typed. */
#define SAY_COMMAND_PUZZLE                                                                         \
    N_("puzzle: puzzles that follow your results.\npuzzle themes: those on one idea.")
#define SAY_COMMAND_DAILY N_("daily: today's puzzle.")
#define SAY_COMMAND_SHARE N_("share: how you solved it, with no move given away.")
#define SAY_COMMAND_LESSON N_("lesson N: a short lesson to play.")
#define SAY_COMMAND_SKIP N_("skip: on to the next puzzle.")

#define SAY_TOPIC_FRIENDS N_("Friends: %s.")
/* TRANSLATORS: The four words are typed. */
#define SAY_COMMAND_HOST                                                                           \
    N_("host WORDS: open a game for a friend.\nWords, if any: private, quick, classic, fair.")
/* TRANSLATORS: "join any" is typed. */
#define SAY_COMMAND_JOIN                                                                           \
    N_("join CODE: take the other seat.\njoin any: find an opponent.\nAlone: the open games.")
#define SAY_COMMAND_WATCH N_("watch CODE: follow a game.\nAlone: the games in play.")
#define SAY_COMMAND_CODE N_("code: the code of this game.")
#define SAY_COMMAND_SAY N_("say N: send a reaction.\nAlone: list them.")
#define SAY_COMMAND_ALLOW N_("allow: agree to an undo.")
#define SAY_COMMAND_DECLINE N_("decline: refuse it.")
#define SAY_COMMAND_RESIGN N_("resign: give up the match.")
#define SAY_COMMAND_LEAVE N_("leave: leave the game, and keep your seat.")

#define SAY_TOPIC_SETTINGS N_("Settings: %s.")
#define SAY_COMMAND_OPTIONS N_("options: the settings.")
#define SAY_COMMAND_SET N_("set KEY VALUE: change a setting.\nWith no value: explain it.")
#define SAY_COMMAND_VOICE N_("voice on or off: speak the results.")
#define SAY_COMMAND_NARRATE N_("narrate on or off: speak everything.")
#define SAY_COMMAND_BRIEF N_("brief on or off: shorter moves, and no reminders.")
#define SAY_COMMAND_MUTE N_("mute on or off: no sound at all.")

#define SAY_TOPIC_LEARN N_("Learn: %s.")
#define SAY_COMMAND_RULES N_("rules: how the game is played.")
#define SAY_COMMAND_TIPS N_("tips: how it is won.")
#define SAY_COMMAND_HELP N_("help WORD: explain a command or topic.")

#endif
