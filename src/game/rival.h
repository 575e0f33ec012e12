/* The bots' ratings, and the rival: a bot that plays at any rating between them. */
#ifndef GAME_RIVAL_H
#define GAME_RIVAL_H

#include "game/match.h"

/* The rival's weakest and strongest, which is Perfect. */
enum { RIVAL_LEAST = 750, RIVAL_MOST = 2540 };

/* On the standard board, as the arena measures it. */
int level_rating(fir_level level);

/* Of a bot's seat, the rival's included. */
int seat_rating(const struct seat *seat);

/* The rival for a player of that rating, as near as it can come. */
struct seat rival_seat(int rating);

#endif
