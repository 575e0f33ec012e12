/* Fair starts: four discs on the standard board from which best play is a draw. */
#ifndef GAME_FAIR_H
#define GAME_FAIR_H

#include "game/board.h"

enum { FAIR_DISCS = 4 };

/* Records and both terminals of a match rely on a seed giving the same start for ever. */
fir_game fair_start(uint64_t seed);

#endif
