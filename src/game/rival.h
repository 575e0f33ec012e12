/* The bots' ratings, and the rival: a bot that plays at any rating between them.
 *
 * Like a person, the rival looks further on some moves than on others: each is played by one of
 * the two levels that its rating lies between. So it keeps the promises of the weaker one. */
#ifndef GAME_RIVAL_H
#define GAME_RIVAL_H

#include "game/match.h"

/* Its name in settings, matches and JSON. */
#define RIVAL_TOKEN "rival"

/* The same for a UGI program. */
#define ENGINE_TOKEN "engine"

/* The rival's weakest, which is careless at every move, and its strongest, which is Perfect. */
enum { RIVAL_LEAST = 710, RIVAL_MOST = 2540 };

/* On the standard board, as the arena measures it. */
int level_rating(fir_level level);

/* Of a bot's seat, the rival's included. */
int seat_rating(const struct seat *seat);

/* The rival for a player of that rating, as near as it can come. */
struct seat rival_seat(int rating);

/* A rating lags behind a player who is new or improving. So the rival plays `form` points above it:
 * more after the player has beaten it, and fewer after they have lost. 0 to begin with. */
int rival_form_after(int form, double score);

/* A `bot` is a level, BOT_RIVAL or BOT_ENGINE. */
bool bot_plays(int bot, fir_rules rules);
int seat_bot(const struct seat *seat);

/* For a player of that rating. A level that does not play these rules gives way to one that does.
 */
struct seat bot_seat(int bot, fir_rules rules, int rating);

/* How hard a bot tries at one move. */
struct effort {
    fir_level level;
    bool is_careless; /* less than Easy: careless_move() chooses */
};

struct effort seat_effort(const struct seat *seat, fir_rules rules, uint64_t seed);

/* A win if there is one, and otherwise any move. The game must not be over. */
int careless_move(const fir_game *game, uint64_t seed);

#endif
