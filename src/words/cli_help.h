/* What `--help` prints. A line break here is layout. */
#ifndef WORDS_CLI_HELP_H
#define WORDS_CLI_HELP_H

#include "words/words.h"

/* TRANSLATORS: In both lines of usage, fourinarow starts in column 8 and the description in
 * column 38. Words in capitals, such as MOVES and CMD, stay as they are in all of --help. */
#define SAY_USAGE                                                                                  \
    N_("Usage: fourinarow [OPTIONS]          play; with no options, at the title screen")
#define SAY_USAGE_OTHERS N_("       fourinarow COMMAND [--help]   work without a screen")
#define SAY_USAGE_OF N_("Usage: fourinarow %s %s")
#define SAY_USAGE_END                                                                              \
    N_("An option lasts for one run; a change made in the game is stored.\n"                       \
       "--help and --version print and exit. The manual: man fourinarow")

#define SAY_SECTION_MATCH                                                                          \
    N_("The match (--bot, --pass, --moves and --resume skip the title screen):")
#define SAY_SECTION_FRIENDS                                                                        \
    N_("Friends (host also takes --quick, --classic, --fair and the board's options):")
#define SAY_SECTION_PUZZLES N_("Puzzles:")
#define SAY_SECTION_COURSE N_("The opening course:")
#define SAY_SECTION_SERVER N_("A public server:")
#define SAY_SECTION_SOUND N_("Sound:")
#define SAY_SECTION_SCREEN N_("The screen:")
#define SAY_SECTION_COMMANDS N_("Commands:")

/* TRANSLATORS: Each summary of a command has 42 columns. */
#define SAY_COMMAND_ANALYSE N_("the analysis board")
#define SAY_COMMAND_PUZZLE N_("endless puzzles")
#define SAY_COMMAND_COURSE N_("learn to win as the starter")
#define SAY_COMMAND_HOST N_("open a game for a friend, or return to it")
#define SAY_COMMAND_JOIN N_("take the other seat; alone, list the games")
#define SAY_COMMAND_WATCH N_("follow a game; alone, list the games")
#define SAY_COMMAND_SHOW N_("print a position")
#define SAY_COMMAND_MOVE N_("print the bot's move")
#define SAY_COMMAND_SOLVE N_("print the exact score; --all for each column")
#define SAY_COMMAND_REVIEW N_("print a verdict on each move; takes --json")
#define SAY_COMMAND_GAMES N_("print where it is your move")
#define SAY_COMMAND_STATS N_("print your record and your rating")

/* TRANSLATORS: Break these paragraphs into lines of up to 80 columns. */
#define SAY_ABOUT_SHOW                                                                             \
    N_("Prints each position as rows of '.', '1' and '2', top row first, and then\n"               \
       "who is to move or how the game ended.")
#define SAY_ABOUT_MOVE N_("Prints each position and the move that the bot plays there.")
#define SAY_ABOUT_SOLVE                                                                            \
    N_("Prints each position and its exact score: 22 minus the discs that the winner\n"            \
       "has played at the end of a perfect game. It is positive if the mover wins,\n"              \
       "negative if the mover loses, and 0 for a draw. On any board it is\n"                       \
       "(cells + 2 - discs at the end) / 2, rounded down. PopOut has no such score.")
/* TRANSLATORS: best, slower, mistake and blunder are printed in English. */
#define SAY_ABOUT_REVIEW                                                                           \
    N_("Judges each move of one game as best, slower (the same result, with a worse\n"             \
       "score), mistake (a win to a draw, or a draw to a loss) or blunder (a win to a\n"           \
       "loss), and ends with the turning point: the last mistake or blunder.\n"                    \
       "JSON has the scores, the best columns and a reason. On other boards a move\n"              \
       "may be unproved, and JSON has null for whatever is not proved.")
/* TRANSLATORS: What stands in single quotes is printed in English. */
#define SAY_ABOUT_GAMES                                                                            \
    N_("Prints a line for each unfinished game with a friend on this machine: its code,\n"         \
       "the friend's name, and 'your move' or 'their move'; or '-' and 'open' while the\n"         \
       "other seat is free. JSON has a list of code, opponent and state.")
#define SAY_ABOUT_STATS                                                                            \
    N_("Prints your wins, draws, losses and winning streaks against each level.\n"                 \
       "Matches with undo, hints or a given start are counted apart, as is each board.\n"          \
       "The unaided ones on the standard board give your rating. With it come your\n"              \
       "accuracy, your puzzles and what to practise next.")
#define SAY_ABOUT_POSITIONS                                                                        \
    N_("MOVES is a string of columns, counted from 1, as in 4453; - is the empty board.\n"         \
       "On other boards 0 is column 10; in PopOut p4 pops, and = takes the draw.\n"                \
       "Separated digits, letters, numbered squares and solver links serve too.\n"                 \
       "With no MOVES, reads one position from each line of standard input, skipping\n"            \
       "blank lines, # comments and a title.\n"                                                    \
       "Exit status: 0; 1 if any input was bad or the work failed; 2 for wrong usage.")
#define SAY_ABOUT_GAME                                                                             \
    N_("MOVES is a game such as 4453. FILE, or with neither standard input, holds a\n"             \
       "game or a stored match.\n"                                                                 \
       "Exit status: 0; 1 if the input was bad or the work failed; 2 for wrong usage.")

/* TRANSLATORS: Each description of an option has 57 columns. */
#define SAY_OPTION_PASS N_("pass and play: two people, one terminal")
#define SAY_OPTION_QUICK N_("one round")
#define SAY_OPTION_CLASSIC N_("first to win three rounds")
#define SAY_OPTION_SECOND N_("be Player 2 against the bot")
#define SAY_OPTION_BOARD N_("columns by rows, from 4x4 to 10x10; the standard is 7x6")
#define SAY_OPTION_CONNECT N_("so many in a row win, from 3 to 6; the standard is 4")
#define SAY_OPTION_POPOUT N_("PopOut: a turn may pop your own disc from the bottom")
#define SAY_OPTION_MOVES N_("start the first round from a position, such as 4453")
#define SAY_OPTION_ZERO_BASED N_("digits in MOVES count the columns from 0")
#define SAY_OPTION_RESUME N_("go on with the latest unfinished match")
#define SAY_OPTION_SEED N_("make the bot repeat its games and answers on every run")
#define SAY_OPTION_NAME N_("what your friend sees; your account's name by default")
#define SAY_OPTION_PRIVATE N_("host a game that is not listed, with a longer code")
#define SAY_OPTION_NEW N_("host a new game though one is unfinished")
#define SAY_OPTION_VIA N_("join or watch a game there, through ssh")
#define SAY_OPTION_DAILY N_("start with today's, which is the same for everyone")
/* TRANSLATORS: The four themes are typed, and stay English. */
#define SAY_OPTION_TOPIC N_("one theme only: double, stacked, zugzwang or save")
#define SAY_OPTION_DEPTH N_("wins in 2 to 8 moves only, or 0 for saving moves")
#define SAY_OPTION_LIST N_("print puzzles and their answers, without a screen")
#define SAY_OPTION_REPERTOIRE N_("print the starter's repertoire, without a screen")
#define SAY_OPTION_KIOSK N_("be safe as an sshd forced command")
#define SAY_OPTION_PLAYER N_("keep separate settings and matches under that name")
#define SAY_OPTION_IDLE N_("quit after so long with no key or move; 0 for never")
#define SAY_OPTION_VOICE N_("speak the results")
#define SAY_OPTION_NO_VOICE N_("do not speak")
#define SAY_OPTION_NARRATE N_("speak every move and menu item too")
#define SAY_OPTION_SOUNDS N_("a click for each move and a chime for a result")
#define SAY_OPTION_MUTE N_("no sound at all")
#define SAY_OPTION_AUDIO_COMMAND N_("play all sound with CMD, which gets a WAV file on stdin")
#define SAY_OPTION_LINE N_("plain sentences instead, for screen readers")
#define SAY_OPTION_NO_LINE N_("the full screen, whatever the settings say")
#define SAY_OPTION_ONE_TAP N_("any click in a column drops")
#define SAY_OPTION_NO_MOUSE N_("leave the mouse to the terminal")
#define SAY_OPTION_NO_ANIMATION N_("discs land at once")
#define SAY_OPTION_COLOR N_("draw in colour, whatever NO_COLOR says")
#define SAY_OPTION_NO_COLOR N_("draw without colour")
#define SAY_OPTION_ASCII N_("draw without block characters")
#define SAY_OPTION_ALL N_("a score for each column, and x for a full one")
#define SAY_OPTION_WEAK N_("only who wins, which is quicker: 1, 0 or -1")
#define SAY_OPTION_CHECK N_("read 'MOVES SCORE' lines; fail on a score that differs")
#define SAY_OPTION_NO_BOOK N_("search without the opening book")
#define SAY_OPTION_THREADS N_("by default 2, or 1 on a single processor")
#define SAY_OPTION_MEMORY N_("the size of the table; by default 64")
#define SAY_OPTION_FRESH N_("empty the table before each position, untimed")
#define SAY_OPTION_STATS N_("append the nodes searched and the microseconds taken")
#define SAY_OPTION_WHOSE N_("only the games that you play under that name")
#define SAY_OPTION_JSON N_("print JSON")
#define SAY_OPTION_ROUND N_("of a stored match; by default the last finished one")

#endif
