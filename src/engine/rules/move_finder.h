/* The check on a board that a caller hands in. */
#ifndef ENGINE_RULES_MOVE_FINDER_H
#define ENGINE_RULES_MOVE_FINDER_H

#include "engine/fourinarow.h"

/* FIR_OK if a game leads to the board and goes on from it. Else FIR_GAME_OVER, FIR_BAD_ARGUMENT or
 * FIR_NO_MEMORY. */
fir_status board_check_playing(fir_board board);

#endif
