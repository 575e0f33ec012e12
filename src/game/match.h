/* A match: its seats, its rounds, who starts and who has won. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "game/board.h"
#include "game/clocks.h"
#include "game/code.h"
#include "game/name.h"

enum player { PLAYER_1, PLAYER_2 };
enum match_kind { MATCH_QUICK, MATCH_CLASSIC };
enum seat_kind { SEAT_LOCAL, SEAT_BOT, SEAT_REMOTE };
/* What keeps a match apart from the others in the statistics. */
enum aid { AID_UNDO, AID_HINT, AID_POSITION, AID_COUNT };
/* Only a match that was closed has none. */
enum result { RESULT_OPEN, RESULT_PLAYER_1, RESULT_PLAYER_2, RESULT_DRAW, RESULT_NONE };
/* How a match was cut short. */
enum cut { CUT_RESIGNED, CUT_CLAIMED, CUT_CLOSED, CUT_COUNT };

enum {
    PLAYER_COUNT = 2,
    CLASSIC_WINS = 3,
    /* Draws could go on for ever. A match this long goes to whoever leads. */
    MATCH_MAX_ROUNDS = 99,
};

struct seat {
    enum seat_kind kind;
    fir_level level;  /* of a bot, unless it is the rival */
    int rival_rating; /* that it plays this match at; 0 for anyone else */
    bool is_engine;   /* a bot that is another program */
    struct name name; /* of a person or an engine; empty if none was given, or the seat is open */
    bool speaks_2;    /* between terminals: the program there has said that it knows version 2 */
};

/* The score over a match and its rematches. */
struct series {
    int wins[PLAYER_COUNT], draws;
};

enum { SERIES_MOST = 9999 }; /* of each */

static inline int series_count(const struct series *series)
{
    return series->wins[PLAYER_1] + series->wins[PLAYER_2] + series->draws;
}

struct match_setup {
    enum match_kind kind;
    struct seat seats[PLAYER_COUNT];
    uint64_t seed;    /* also tells one match between two terminals from the next */
    struct code code; /* of such a match */
    fir_rules rules;  /* match_begin() takes all zeros for the standard ones */
    struct time_control clock;
    bool is_fair;         /* each round begins from a fair start; only by the standard rules */
    struct series series; /* before this match */
};

/* All zeros is the empty standard board. */
struct round {
    enum player starter;
    fir_game game;
};

/* UTC, in ISO 8601, so that it sorts as text. */
struct timestamp {
    char text[sizeof "2000-01-01T00:00:00Z"];
};

/* A plain value. The last round is the current one. */
struct match {
    struct match_setup setup;
    bool used[AID_COUNT];
    bool is_resigned;     /* or cut short in another way */
    enum player resigner; /* who gave up, or stayed away */
    enum cut cut;
    int round_count;
    struct round rounds[MATCH_MAX_ROUNDS];
    bool ran_out[MATCH_MAX_ROUNDS]; /* the mover lost that round on time */
    struct player_clock clocks[PLAYER_COUNT];
};

enum player player_other(enum player player);
int player_number(enum player player);

static inline bool seat_is_rival(const struct seat *seat)
{
    return seat->rival_rating != 0;
}

/* What a player chooses to play against: a level, or one of these. */
enum { BOT_RIVAL = FIR_PERFECT + 1, BOT_ENGINE };

static inline bool level_needs_solver(fir_level level)
{
    return level == FIR_MASTER || level == FIR_PERFECT;
}

/* That level; or where it does not play these rules, the strongest that does. */
static inline fir_level level_for_rules(fir_level level, fir_rules rules)
{
    return fir_level_plays(level, rules) ? level : FIR_MASTER;
}

enum result result_of_win(enum player player);

static inline bool result_is_win(enum result result)
{
    return result == RESULT_PLAYER_1 || result == RESULT_PLAYER_2;
}

/* `result` must be a win. */
enum player result_winner(enum result result);

int round_count(const struct round *round); /* of its moves */

/* After its first `count` moves. */
struct round round_after(const struct round *round, int count);
enum result round_result(const struct round *round);
enum player round_mover(const struct round *round);

/* Who makes move number `ply`, counted from 0. */
enum player round_player_at(const struct round *round, int ply);
fir_side round_side(const struct round *round, enum player player);

/* False for an empty cell. */
bool round_owner(const struct round *round, int column, int row, enum player *owner);

/* Whether release 1.0 could not play such a match. */
bool setup_needs_version_2(const struct match_setup *setup);

/* Between terminals: whether neither player's program is release 1.0. */
bool setup_both_speak_2(const struct match_setup *setup);

/* The moves that each round begins with, which nobody has played. */
int setup_preset(const struct match_setup *setup);

void match_begin(struct match *match, const struct match_setup *setup);

/* The current one. Empty in a match of all zeros, which is what the title has. */
const struct round *match_round(const struct match *match);
bool match_round_is_over(const struct match *match, int index);

/* Of the current round. One that is resigned, or lost on time, goes to the other player. */
enum result match_round_result(const struct match *match);
fir_status match_play(struct match *match, int move);

/* Keeps only the first `count` moves of the current round. */
void match_rewind(struct match *match, int count);

/* The current round must be over, and the match must not. */
void match_next_round(struct match *match);

/* `player` is the one who does it. The match must not be over. */
void match_cut_short(struct match *match, enum cut cut, enum player player);

/* Who did that. */
enum player match_ender(const struct match *match);

/* Only people have clocks. */
bool match_is_timed(const struct match *match, enum player player);

/* Whether the current round was lost on time. */
bool match_ran_out(const struct match *match);

/* Whether this player has been away for all the time that a round with clocks allows. */
bool match_overstayed(const struct match *match, enum player player);

int match_wins(const struct match *match, enum player player);
int match_draws(const struct match *match);
enum result match_result(const struct match *match);

/* With this match, once it is over. */
struct series match_series(const struct match *match);

static inline bool match_is_rematch(const struct match *match)
{
    return series_count(&match->setup.series) > 0;
}

/* Whether nobody has moved in it yet. */
static inline bool match_is_untouched(const struct match *match)
{
    return match->round_count == 1 && round_count(&match->rounds[0]) == setup_preset(&match->setup);
}

bool match_is_local(const struct match *match, enum player player);

/* The first who sits at this terminal; Player 2 if neither does. */
enum player match_own_player(const struct match *match);
bool match_shares_terminal(const struct match *match);

/* The seat of the bot; NULL in a match between people. */
const struct seat *match_bot(const struct match *match);
bool match_is_remote(const struct match *match);
bool match_is_watched(const struct match *match);

/* Makes both seats remote, but for the `own` one if there is one. */
void match_seat_remotely(struct match *match, bool has_own, enum player own);

/* Whether `later` is the same match, with nothing taken back. Who sits where does not count. */
bool match_continues(const struct match *earlier, const struct match *later);
bool match_equals(const struct match *a, const struct match *b);

#endif
