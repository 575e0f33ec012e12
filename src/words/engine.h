/* The words for UGI: what our bot remarks to a runner, and the options of play against a program.
 */
#ifndef WORDS_ENGINE_H
#define WORDS_ENGINE_H

#include "formats/ugi.h"
#include "words/words.h"

#define SAY_COMMAND_ENGINE N_("be a bot for a match runner that speaks UGI")
#define SAY_ABOUT_ENGINE                                                                           \
    N_("Speaks the Universal Game Interface on standard input and output. The level is\n"          \
       "perfect unless --bot says otherwise, and master where that cannot be exact.\n"             \
       "It keeps to a clock or a movetime; depth and nodes change nothing.\n"                      \
       "The UGI options are Level, Columns, Rows, Line and PopOut.")
#define SAY_ABOUT_UGI                                                                              \
    N_("A move is a column, counted from 1; 0 is column 10, p4 pops and = takes the\n"             \
       "draw. A fen gives the rows from the top, with r for the starter's discs and y\n"           \
       "for the other's, and then the mover: 7/7/7/7/3y3/2yrr2 r")

#define SAY_ENGINE_HURRIED N_("Out of time: this move is below the level.")
#define SAY_ENGINE_NO_GAME N_("There is no position to move in.")
#define SAY_ENGINE_GAME_OVER N_("The game is over.")

#define SAY_OPTION_ENGINE N_("play against CMD, a program that speaks UGI")
#define SAY_CLI_BAD_ENGINE N_("--engine: %s")
#define SAY_CLI_EMPTY_ENGINE N_("--engine needs the command of a program")
#define SAY_CLI_ENGINE_CLASH N_("--engine cannot go with '--%s'")
#define SAY_CLI_TIME_WITHOUT_ENGINE N_("--movetime is for a program that --engine names")
#define SAY_NEEDS_ENGINE N_("That match is against a program: give it with --engine")

/* Empty for a command that is fine. */
const char *words_ugi_problem(struct words *words, const struct ugi_command *command);

#endif
