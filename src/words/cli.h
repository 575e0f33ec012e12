/* What the command line is told, and what the commands without a screen print. */
#ifndef WORDS_CLI_H
#define WORDS_CLI_H

#include "words/words.h"

#define SAY_CLI_TRY_HELP N_("Try 'fourinarow --help'.")
#define SAY_CLI_TRY_HELP_OF N_("Try 'fourinarow %s --help'.")
#define SAY_CLI_NO_COMMAND N_("there is no command '%s'")
#define SAY_CLI_UNEXPECTED N_("unexpected argument '%s'")
#define SAY_CLI_SECOND_GAME N_("review takes one game, in quotes if it has spaces, not also '%s'")
#define SAY_CLI_STATS_ARGUMENT N_("stats takes no argument, not '%s'")
#define SAY_CLI_UNKNOWN_OPTION N_("unknown option '%s'")
#define SAY_CLI_MISPLACED N_("--%s does not apply here")
#define SAY_CLI_TAKES_NO_VALUE N_("--%s takes no value")
/* TRANSLATORS: An option's name, twice, and what it takes, such as N. */
#define SAY_CLI_NEEDS_VALUE N_("--%s needs a value: --%s %s")
#define SAY_CLI_BAD_NUMBER N_("--%s takes a whole number from %ju to %ju, not '%s'")
#define SAY_CLI_BAD_DEPTH N_("--%s takes %ju to %ju, or 0 for a saving move, not '%s'")
/* TRANSLATORS: The second blank lists the choices. */
#define SAY_CLI_BAD_CHOICE N_("--%s takes %s, not '%s'")
#define SAY_CLI_BAD_AUDIO N_("--audio-command: %s")
#define SAY_CLI_LONG_AUDIO N_("--audio-command: it is too long")
#define SAY_CLI_BAD_VIA N_("--via takes USER@SERVER or a name from your ssh settings, not '%s'")
#define SAY_CLI_BAD_PLAYER N_("--player takes up to %d letters, digits and _-.@, not '%s'")
#define SAY_CLI_EMPTY_NAME N_("--name needs a name")
#define SAY_CLI_PASS_CLASH N_("--pass is for two people, so it cannot go with '--%s'")
#define SAY_CLI_RESUME_CLASH                                                                       \
    N_("--resume takes the match as it was, so it cannot go with options that describe one")
#define SAY_CLI_NO_LEVEL N_("move needs a level, as in --bot normal")
#define SAY_CLI_RIVAL_ONLY_PLAYS                                                                   \
    N_("the rival follows a player's rating, so it is for play only; name a level, as in --bot "   \
       "normal")
#define SAY_CLI_NOT_EXACT                                                                          \
    N_("Perfect does not play this board (%s), since it could not be exact at once; the "          \
       "strongest level there is master")
#define SAY_CLI_POPS_UNSOLVED                                                                      \
    N_("solve cannot score PopOut: a position may repeat, and then has no score of this kind; "    \
       "review gives the forced wins that it finds")
/* TRANSLATORS: A list of commands. */
#define SAY_CLI_GUEST_COMMAND N_("this server takes only %s")
#define SAY_CLI_GUEST_OPTION N_("this server does not take --%s here")
#define SAY_CLI_NO_PROFILE N_("cannot make a profile: %s")
#define SAY_CLI_NO_MEMORY N_("out of memory")
#define SAY_CLI_NO_SOLVER N_("not enough memory for the solver")
#define SAY_CLI_NO_BOT N_("not enough memory for the bot")

#define SAY_CLI_TO_MOVE N_("Player %d to move")
#define SAY_CLI_WINS N_("Player %d wins")
#define SAY_CLI_DRAW N_("Draw")
/* TRANSLATORS: Seconds, millions of positions, and a string of moves. */
#define SAY_CLI_SOLVING N_("%d s, %.1f M positions: solving %s")
#define SAY_CLI_NEEDS_CHECK N_("MOVES SCORE lines need --check")
/* TRANSLATORS: %s is a string of moves. */
#define SAY_CLI_OTHER_SCORE N_("%s scores %d, not %d")
#define SAY_CLI_OTHER_OUTCOME N_("%s has the outcome %d, not %d")
#define SAY_CLI_ROUND N_("Round %d, started by Player %d")
#define SAY_CLI_BOARD_TALLY N_("Board: %s")
#define SAY_CLI_UNAIDED N_("Matches with no help")
#define SAY_CLI_AIDED N_("Matches with undo, hints or a given start")
#define SAY_CLI_PASS_TALLY N_("Pass and play: Player 1 won %d, Player 2 won %d, %d drawn")
#define SAY_CLI_FRIENDS_TALLY N_("Friends: %d won, %d drawn, %d lost")
#define SAY_CLI_NONE_TO_WATCH N_("No games are being played.")
#define SAY_CLI_NONE_TO_JOIN N_("No open games. Start one with: fourinarow host")

#endif
