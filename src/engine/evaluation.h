/* A guess at who stands better, for searches that cannot see to the end. */
#ifndef ENGINE_EVALUATION_H
#define ENGINE_EVALUATION_H

#include "engine/fourinarow.h"

/* What a guess takes into account. Each includes the ones before it. */
enum insight { INSIGHT_CENTRE, INSIGHT_THREATS, INSIGHT_ODD_AND_EVEN };

/* No guess is this large, for either side. */
enum { EVALUATION_LIMIT = 10000 };

/* Positive if the first mover stands better. A disc is worth 3 in a corner and 13 at the centre. */
int fir_evaluate(fir_board board, enum insight insight);

#endif
