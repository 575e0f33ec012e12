/* The text of the Universal Game Interface, which a match runner and a bot speak a line at a time.
 * Moves are written as by position_move(). Player 1 is the starter. */
#ifndef FORMATS_UGI_H
#define FORMATS_UGI_H

#include "base/text.h"
#include "formats/fault.h"

/* The longest line that either end keeps. A position of FIR_MOST_MOVES pops fits many times. */
enum { UGI_LINE_LIMIT = 4096 };

enum { UGI_NO_MOVE = -1 };

/* One legal move, such as "4", "d", "d1", "p4" or "="; or else UGI_NO_MOVE. */
int ugi_read_move(struct span word, const fir_game *game);

/* In milliseconds. */
struct ugi_limits {
    int64_t move_time;             /* 0 for none */
    bool has_clocks;               /* then these, by fir_side: */
    int64_t time[2], increment[2]; /* what is left, and what each move adds */
    bool is_infinite;              /* the answer waits for `stop` */
};

/* What a runner sends. Each call adds whole lines. */

#define UGI_HELLO "ugi\n"
#define UGI_ASK_READY "isready\n"
#define UGI_NEW_GAME "uginewgame\n"
#define UGI_STOP "stop\n"
#define UGI_QUIT "quit\n"

/* Sets the options Columns, Rows, Line and PopOut. Only other rules than the standard need it. */
void ugi_add_rules(struct text *out, fir_rules rules);

/* Always from startpos, with all the moves. */
void ugi_add_position(struct text *out, const fir_game *game);
void ugi_add_go(struct text *out, const struct ugi_limits *limits);

/* What a runner reads */

enum ugi_reply_kind {
    UGI_REPLY_OTHER,    /* such as `info`: to be passed over */
    UGI_REPLY_NAME,     /* text */
    UGI_REPLY_HELLO,    /* ugiok */
    UGI_REPLY_READY,    /* readyok */
    UGI_REPLY_MOVE,     /* move, which is legal in the game; text */
    UGI_REPLY_BAD_MOVE, /* text, which may be empty */
};

struct ugi_reply {
    enum ugi_reply_kind kind;
    int move;
    struct span text; /* in the line, and as raw */
};

struct ugi_reply ugi_read_reply(struct span line, const fir_game *game);

/* What a bot reads */

enum ugi_command_kind {
    UGI_COMMAND_NONE, /* a blank line */
    UGI_COMMAND_UNKNOWN,
    UGI_COMMAND_HELLO,
    UGI_COMMAND_ASK_READY,
    UGI_COMMAND_NEW_GAME,
    UGI_COMMAND_OPTION,
    UGI_COMMAND_POSITION,
    UGI_COMMAND_GO,
    UGI_COMMAND_STOP,
    UGI_COMMAND_QUERY,
    UGI_COMMAND_QUIT,
};

enum ugi_problem {
    UGI_FINE,
    UGI_LONG_LINE,
    UGI_BAD_WORD,
    UGI_BAD_OPTION,
    UGI_BAD_VALUE,
    UGI_BAD_RULES,
    UGI_BAD_FEN,
    UGI_IMPOSSIBLE_FEN,
    UGI_WRONG_MOVER,
    UGI_BAD_MOVE,
};

enum ugi_query { UGI_QUERY_UNKNOWN, UGI_QUERY_GAME_OVER, UGI_QUERY_FIRSTS_TURN, UGI_QUERY_RESULT };

/* The rules are set one at a time, so they need be good only when a position comes. */
struct ugi_options {
    fir_level level;
    fir_rules rules;
};

/* A plain value, which outlives the line. */
struct ugi_command {
    enum ugi_command_kind kind;
    enum ugi_problem problem;
    struct quote quote;         /* the word at fault */
    struct ugi_options options; /* as the command leaves them */
    fir_game game;              /* of a position. A fen brings its own size. */
    struct ugi_limits limits;   /* of a go */
    enum ugi_query query;
};

struct ugi_command ugi_read_command(struct span line, struct ugi_options options);

/* What a bot sends. Each call adds whole lines. */

#define UGI_READY "readyok\n"

/* Its name, its options with these as their defaults, and ugiok. */
void ugi_add_greeting(struct text *out, struct ugi_options options);

/* `game` is NULL after a bad position: that is over with no result, so no runner plays on. */
void ugi_add_response(struct text *out, enum ugi_query query, const fir_game *game);
void ugi_add_best_move(struct text *out, int move);
void ugi_add_remark(struct text *out, const char *sentence);

#endif
