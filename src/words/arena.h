/* What `fourinarow arena` says. Its two sides are A and B in every language, as in its usage. */
#ifndef WORDS_ARENA_H
#define WORDS_ARENA_H

#include "game/contest.h"
#include "words/words.h"

#define SAY_COMMAND_ARENA N_("play one level or UGI program against another")
#define SAY_ABOUT_ARENA                                                                            \
    N_("Plays A against B, and prints each game and then A's score and Elo difference.\n"          \
       "Each is a level, or the command of a UGI program as one argument. Each opening\n"          \
       "is played from both sides: a fair start, or on other boards four random drops.\n"          \
       "A program that hangs, floods, ends or plays an illegal move loses that game.")
#define SAY_ABOUT_ARENA_STATUS                                                                     \
    N_("Exit status: 0, whoever won; 1 if a program cannot be run; 2 for wrong usage.")
#define SAY_OPTION_GAMES N_("how many games; by default 100")
#define SAY_OPTION_MOVETIME N_("a program's time for each move; by default 1000")
#define SAY_OPTION_EMPTY N_("start every game from the empty board")

#define SAY_ARENA_NEEDS_TWO N_("arena needs two levels or commands, as in: arena hard ./mybot")
#define SAY_ARENA_THIRD N_("put a command with spaces in quotes: arena takes two, not also '%s'")
#define SAY_ARENA_NO_RIVAL                                                                         \
    N_("the rival follows a player's rating, so it is for play only; name a level")
/* TRANSLATORS: %c is A or B; %s says what is wrong. */
#define SAY_ARENA_BAD_COMMAND N_("the command of %c: %s")
#define SAY_ARENA_CANNOT_RUN N_("'%s' is not a level, and cannot be run: %s")
#define SAY_ARENA_SIDE "%c: %s"
#define SAY_ARENA_SETTING N_("Board: %s. Seed: %s.")
/* TRANSLATORS: A or B, and its level or command. */
#define SAY_ARENA_FORFEIT N_("%c (%s) forfeits game %d.")
/* TRANSLATORS: Of one game: who started, and who won. Each is A or B. */
#define SAY_ARENA_WON N_("%c first, %c won")
#define SAY_ARENA_DRAWN N_("%c first, drawn")

/* A's. Each needs at least one game. */
const char *words_contest_score(struct words *words, struct contest_score score);
const char *words_contest_elo(struct words *words, struct contest_score score);

/* Empty if there are none. */
const char *words_forfeits(struct words *words, char side, int count);

#endif
