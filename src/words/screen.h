/* The words of the full-screen game, apart from its menus and its help. */
#ifndef WORDS_SCREEN_H
#define WORDS_SCREEN_H

#include "session/view.h"
#include "words/words.h"

/* The game's name, which is drawn and not translated. */
#define LOGO_DISCS "FOUR"
#define LOGO_REST "I N   A   R O W"
#define LOGO_REST_LARGE "in a row"
#define LOGO_PLAIN "FOUR IN A ROW"

/* TRANSLATORS: The names of keys, as a keyboard has them. */
#define KEY_NAME_ENTER N_("Enter")
#define KEY_NAME_ESCAPE N_("Esc")
#define KEY_NAME_TAB N_("Tab")

/* On footers and buttons. */
/* TRANSLATORS: Up to "Watching", the labels of buttons and of keys in a footer. Most are verbs.
 * Several share a row of 32 columns, so be as short as you can. */
#define LABEL_AGAIN N_("Again")
#define LABEL_ALLOW N_("Allow")
#define LABEL_ANALYSE N_("Analyse")
#define LABEL_BACK N_("Back")
#define LABEL_BEST_PLAY N_("Best play")
#define LABEL_CANCEL N_("Cancel")
#define LABEL_CHANGE N_("Change")
#define LABEL_CHOOSE N_("Choose")
#define LABEL_CLOSE N_("Close")
#define LABEL_CONTINUE N_("Continue")
#define LABEL_COPY N_("Copy")
#define LABEL_DECLINE N_("Decline")
/* TRANSLATORS: A direction, as is "Up". */
#define LABEL_DOWN N_("Down")
/* TRANSLATORS: Let a disc fall. */
#define LABEL_DROP N_("Drop")
#define LABEL_EARLIER_MISTAKE N_("Earlier mistake")
#define LABEL_END C_("of a round", "End")
#define LABEL_FORWARD N_("Forward")
#define LABEL_HELP N_("Help")
#define LABEL_HINT N_("Hint")
#define LABEL_JOIN N_("Join")
#define LABEL_MENU N_("Menu")
#define LABEL_MORE N_("More")
#define LABEL_MOVE_BACK C_("one move", "Back")
#define LABEL_MOVES N_("Moves")
#define LABEL_MUTE C_("verb", "Mute")
#define LABEL_MUTED N_("Muted")
#define LABEL_NEW N_("New")
/* TRANSLATORS: The next move, page or puzzle. */
#define LABEL_NEXT N_("Next")
#define LABEL_NEXT_PUZZLE N_("Next puzzle")
#define LABEL_NEXT_ROUND N_("Next round")
#define LABEL_PLAY_ON N_("Play on")
/* TRANSLATORS: Take a disc out at the bottom. */
#define LABEL_POP N_("Pop")
#define LABEL_PREV N_("Prev")
#define LABEL_QUIT N_("Quit")
#define LABEL_REDO N_("Redo")
#define LABEL_REMATCH N_("Rematch")
#define LABEL_RETRY N_("Retry")
#define LABEL_REVIEW N_("Review")
#define LABEL_SAY N_("Say")
#define LABEL_SEE_HOW_IT_GOES_ON N_("See how it goes on")
#define LABEL_SKIP N_("Skip")
#define LABEL_START C_("of a round", "Start")
#define LABEL_STEP_BACK N_("← Prev")
#define LABEL_STEP_ON N_("Next →")
#define LABEL_TAKE_DRAW N_("Take draw")
#define LABEL_THREATS N_("Threats")
#define LABEL_TRY_AGAIN N_("Try again")
#define LABEL_UNDO C_("in the bottom row", "Undo")
#define LABEL_UP N_("Up")
/* TRANSLATORS: How it is now, not what the key does. */
#define LABEL_VOICE_OFF N_("Voice off")
#define LABEL_VOICE_ON N_("Voice on")
#define LABEL_WATCH N_("Watch")
#define LABEL_WATCHING N_("Watching")
/* Each is as wide as the label that it takes turns with, so that a footer stays put. */
/* TRANSLATORS: Nothing more to scroll to. Pad it with spaces to the width of "More". */
#define LABEL_NO_MORE N_("End ")
/* TRANSLATORS: Pad it with spaces to the width of "Voice off". */
#define LABEL_VOICE_ON_PADDED N_("Voice on ")
/* In one row of 32 columns. */
/* TRANSLATORS: A legend of marks on the board, in one row of 32 columns. */
#define LABEL_THREAT_LEGEND N_("! threat   x unsafe")
/* TRANSLATORS: At most 32 columns. o and e must be your initials of odd and even. */
#define LABEL_THREAT_LEGEND_SMALL N_("!threat o:odd e:even x:unsafe")

/* On the board, in 5 columns, or on the smallest in 3. */
/* TRANSLATORS: A threat's row. A mark on the board has 5 columns, and an initial is one character.
 */
#define MARK_ODD C_("mark on the board", "odd")
#define MARK_EVEN C_("mark on the board", "even")
#define MARK_ODD_LETTER C_("initial of odd", "o")
#define MARK_EVEN_LETTER C_("initial of even", "e")
#define MARK_DRAW C_("mark on the board", "draw")
#define MARK_DRAW_SHORT C_("initial of draw", "D")
#define MARK_NOT_PROVED "?"
#define MARK_WINNING_POP "p%d!"
/* TRANSLATORS: p is a key, and Pop a button. */
#define SAY_HINT_IS_POP N_("The hint is a pop: use p or Pop.")
#define MARK_POP C_("mark on the board", "pop")
#define MARK_WIN C_("mark on the board", "win")
#define MARK_WIN_SHORT C_("initial of win", "W")
#define MARK_LOSS C_("mark on the board", "loss")
#define MARK_LOSS_SHORT C_("initial of loss", "L")
/* TRANSLATORS: The caption of a chart of who was winning, in up to 7 columns. */
#define CHART_CAPTION_FLAT N_("Ahead")

#define SAY_WINDOW_TOO_SMALL N_("Window too small: needs %dx%d")
#define SAY_COPY_ASKED N_("Asked your terminal to copy: %s")
#define SAY_COPY_IN_TMUX N_("tmux needs set-clipboard on to copy: %s")
/* TRANSLATORS: screen is a program, as tmux is. */
#define SAY_COPY_IN_SCREEN N_("In screen, use Ctrl-A [ to copy: %s")
#define SAY_CANNOT_COPY N_("This terminal cannot copy: %s")
#define SAY_SOUND_BACK N_("Sound on")
#define SAY_ALL_MUTED N_("All sound is muted.")
/* TRANSLATORS: %s says why it cannot be heard. */
#define SAY_VOICE_ON_BUT N_("Voice on.\n%s")
#define SAY_THREATS_UNMARKED N_("Threats hidden")
#define SAY_PASTE_IGNORED N_("Pasted text is ignored here")
#define SAY_PASTE_TOO_LONG N_("Not pasted: it is too long to be a game")
#define SAY_ORDER_GUESSED N_("The order of the moves is a guess")
#define SAY_NOT_PASTED N_("Not pasted: %s")
#define SAY_AIMED_COLUMN N_("Column %d")
#define SAY_COLUMN_RANGE N_("The columns are 1 to %d")
#define SAY_MOVE_NUMBER "%2d."
#define SAY_SOLVED_CHEER N_("You did it!")
#define SAY_WINS_OF N_("%d of %d")
#define SAY_WINS_EACH "%d-%d"
#define SAY_MOVES_SO_FAR N_("Moves: %s")
#define SAY_HOW_TO_ANALYSE N_("Drop discs for both sides, or paste a game.")
#define SAY_TYPE_A_CODE N_("Type or paste a game code")
#define SAY_TYPE_YOUR_NAME N_("Type or paste your name")
#define SAY_TYPE_NAME_2 N_("Type or paste Player 2's name")
#define SAY_NAME_IS_FULL N_("A name cannot be longer")
#define LABEL_SAVE N_("Save")
#define LABEL_NO_NAME N_("Not set")
#define SAY_CODE_SO_FAR N_("Game code: %s")
/* TRANSLATORS: What is being waited for: "Waiting for a friend...". */
#define SAY_STILL_GOING N_("%s...")
#define SAY_FRIEND_CONNECTS                                                                        \
    N_("Your friend connects to this server and enters the code under Friends.")
#define SAY_FRIEND_TYPES N_("Your friend types:")
#define SAY_FROM_ELSEWHERE N_("Or, from another machine:")

/* As much of a name as fits. */
const char *words_within(struct words *words, const char *name, int columns);

/* "← → and Enter, or 1-7" */
const char *words_how_to_move(struct words *words, fir_rules rules);

/* "Threats: ! makes four, x is unsafe" */
const char *words_threats_marked(struct words *words, fir_rules rules);

/* "Ann played column 4", of a drop or a pop. */
const char *words_last_played(struct words *words, const char *name, int move);

/* "Quick match" or "Round 3, 1 drawn", with a board that is not standard if that fits. */
const char *words_score_heading(struct words *words, const struct match *match, int columns);

/* With the name, if that fits. */
const char *words_pass_banner(struct words *words, const struct view *view, int columns);

/* Under "wins": "now" or "in 6", in the longest form that fits. */
const char *words_how_soon(struct words *words, int depth, bool is_movers, int columns);

/* In ASCII. Empty outside a meeting. */
const char *words_window_title(struct words *words, const struct view *view, bool has_utf8);

#endif
