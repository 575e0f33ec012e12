/* libfourinarow: the rules of Four in a Row on any board, an exact solver, and bots that play it.
 *
 * Columns and rows count from 0 here, and from 1 in all text. Row 0 is the bottom.
 * The library never prints or exits, and keeps no global state. */
#ifndef FOURINAROW_H
#define FOURINAROW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

enum { FIR_COLUMNS = 7, FIR_ROWS = 6, FIR_CELLS = FIR_COLUMNS * FIR_ROWS };

/* Later releases may add values at the end. */
typedef enum {
    FIR_OK,
    FIR_BAD_COLUMN,
    FIR_COLUMN_FULL,
    FIR_GAME_OVER,
    FIR_STOPPED,
    FIR_BAD_ARGUMENT,
    FIR_NO_MEMORY,
    FIR_BAD_TEXT,      /* a character that is no part of a move */
    FIR_AMBIGUOUS,     /* such as "4455 3", or move numbers out of order */
    FIR_WRONG_ROW,     /* a square such as d3, where the disc would land on another row */
    FIR_NOT_FOUND,     /* no puzzle in a game, or no position in a link */
    FIR_FLOATING_DISC, /* a disc above an empty cell */
    FIR_WRONG_COUNTS,  /* the starter has neither as many discs as the other, nor one more */
    FIR_UNREACHABLE,   /* no game leads to the board */
    FIR_BAD_SIZE,
    FIR_BAD_LINE,
    FIR_NO_POPS,      /* a pop or a taken draw, outside PopOut */
    FIR_COLUMN_EMPTY, /* so there is nothing to pop */
    FIR_NOT_OWN_DISC, /* at the bottom of the column to pop */
    FIR_NOT_FULL,     /* so the draw cannot be taken */
} fir_status;

/* A short phrase in English, such as "the column is full". Never NULL, whatever the value. */
const char *fir_status_text(fir_status status);

/* The release of the library that is loaded, such as "1.0.0". */
const char *fir_version(void);

/* The board */

/* A set of cells: bit 8 * column + row. */
typedef uint64_t fir_cells;

typedef enum { FIR_FIRST, FIR_SECOND } fir_side;

typedef enum { FIR_PLAYING, FIR_FIRST_WON, FIR_SECOND_WON, FIR_DRAWN } fir_state;

/* A plain value: all zeros is the empty board. Copy it freely, and change it through
 * fir_board_drop(). One that is put together from cells is checked by fir_moves_find(). */
typedef struct {
    fir_cells discs[2]; /* indexed by fir_side */
} fir_board;

/* The set that holds one cell; empty if the cell is off the board. */
fir_cells fir_cell(int column, int row);

/* Drops the mover's disc. On failure the board is unchanged. */
fir_status fir_board_drop(fir_board *board, int column);

int fir_board_count(fir_board board);
fir_side fir_board_mover(fir_board board);
fir_state fir_board_state(fir_board board);

/* The discs in a column, which is also the row where the next one lands; -1 for no such column. */
int fir_board_height(fir_board board, int column);

/* Every disc that is part of a line of four or more. */
fir_cells fir_board_winning_cells(fir_board board);

/* Every empty cell, playable now or not, that would complete a four for `side`. */
fir_cells fir_board_threats(fir_board board, fir_side side);

/* Move strings */

typedef struct {
    int count;
    uint8_t columns[FIR_CELLS];
} fir_moves;

/* Where fir_moves_parse() gave up. */
typedef struct {
    int move;              /* counted from 1 */
    size_t offset, length; /* the bytes at fault */
} fir_text_error;

enum { FIR_MOVES_TEXT_SIZE = FIR_CELLS + 1 };

enum { FIR_MOVES_ZERO_BASED = 1 }; /* digits count columns from 0 */

/* Reads a legal game, finished or not: "4453", "[4,4,5,3]", "ddec", "1. d1 d2 2. e1 c1",
 * "1.4 2.4 3.5 4.3", or a link with "?pos=4453"; "-" is the empty board. `flags` is 0 or
 * FIR_MOVES_ZERO_BASED, which leaves squares and links alone. A move number that is missing or out
 * of order gives FIR_AMBIGUOUS, and a link without "pos=" FIR_NOT_FOUND.
 * On failure `moves` holds the moves before the bad one. `error` may be NULL. */
fir_status fir_moves_parse(const char *text, size_t length, unsigned flags, fir_moves *moves,
                           fir_text_error *error);

/* Writes plain digits, or "-" for no moves. */
void fir_moves_format(const fir_moves *moves, char text[FIR_MOVES_TEXT_SIZE]);

/* Plays the moves from the empty board. On failure `board` holds the legal ones. */
fir_status fir_moves_play(const fir_moves *moves, fir_board *board);

/* Finds a game that leads to `board`, finished or not, whose discs[FIR_FIRST] are the starter's.
 * Refuses with FIR_BAD_ARGUMENT (a cell off the board, or held by both), FIR_FLOATING_DISC,
 * FIR_WRONG_COUNTS or FIR_UNREACHABLE, the first that applies; `moves` is then empty. Needs up to
 * 101 KiB, or returns FIR_NO_MEMORY. */
fir_status fir_moves_find(fir_board board, fir_moves *moves);

/* Random numbers: the same on every machine. Any state is a good seed. */

typedef struct {
    uint64_t state;
} fir_rng;

uint64_t fir_rng_next(fir_rng *rng);

/* Uniform in 0 to bound - 1; 0 if bound is less than 1. */
int fir_rng_below(fir_rng *rng, int bound);

/* Stopping long work */

typedef struct fir_stop fir_stop;

/* NULL if memory is short. */
fir_stop *fir_stop_new(void);
void fir_stop_free(fir_stop *stop);

/* May be called from any thread. Stays raised for good: use a fresh fir_stop for each job. */
void fir_stop_raise(fir_stop *stop);

/* The exact solver
 *
 * A score is 22 minus the number of discs that the winner has played at the end of a perfect
 * game: positive if the mover wins, negative if the mover loses, 0 for a draw. No answer depends
 * on the threads, the memory or the book. */

typedef struct fir_solver fir_solver; /* one caller at a time */

enum { FIR_NO_SCORE = -128 }; /* of a full column, or after a failure */
enum { FIR_SOLVER_NO_BOOK = 1 };

/* 0 for the default: 2 threads if there are two processors (64 at most), and a table of 64 MiB.
 * The table is allocated when first needed, and is smaller if memory is short; with none to be
 * had, a solve returns FIR_NO_MEMORY. NULL for an unknown flag, or with no memory at all. */
fir_solver *fir_solver_new(int threads, size_t memory_mib, unsigned flags);
void fir_solver_free(fir_solver *solver);

/* Forgets what earlier calls have proved, as a benchmark needs. Allocates the whole table. */
void fir_solver_clear(fir_solver *solver);

/* Positions searched so far. Any thread may ask, also during a solve. */
uint64_t fir_solver_nodes(const fir_solver *solver);

/* Each blocks until its answer is proved, and refuses a finished game, or with FIR_BAD_ARGUMENT an
 * impossible board. If `stop`, which may be NULL, is raised first, it returns FIR_STOPPED, and the
 * solver remains usable. */
fir_status fir_solve(fir_solver *solver, fir_board board, const fir_stop *stop, int *score);

/* The score's sign alone, which is quicker: 1, 0 or -1. */
fir_status fir_solve_outcome(fir_solver *solver, fir_board board, const fir_stop *stop,
                             int *outcome);

/* The mover's score after dropping in one column, or in each. */
fir_status fir_solve_column(fir_solver *solver, fir_board board, int column, const fir_stop *stop,
                            int *score);
fir_status fir_solve_columns(fir_solver *solver, fir_board board, const fir_stop *stop,
                             int scores[FIR_COLUMNS]);

/* Bots */

typedef enum { FIR_EASY, FIR_NORMAL, FIR_STRONG, FIR_HARD, FIR_MASTER, FIR_PERFECT } fir_level;

/* "easy", "normal" and so on; NULL past the last level. */
const char *fir_level_name(fir_level level);

/* Blocks until the bot has chosen. Within a release, a level, board and seed give one column.
 * Returns FIR_STOPPED if `stop`, which may be NULL, is raised first.
 * Only FIR_MASTER and FIR_PERFECT use `solver`. If it is NULL they make a temporary one, which
 * gives the same column but remembers nothing for the next move. */
fir_status fir_bot_move(fir_solver *solver, fir_level level, fir_board board, uint64_t seed,
                        const fir_stop *stop, int *column);

/* The coach. Each call that takes a solver blocks and stops as fir_solve() does. */

/* Why a move is right. Later releases may add values at the end. */
typedef enum {
    FIR_REASON_PROVED, /* none of the simple ones applies */
    FIR_REASON_WINS,
    FIR_REASON_BLOCKS,
    FIR_REASON_TWO_THREATS,
    FIR_REASON_STACKED_THREATS,
    FIR_REASON_ODD_THREAT,
    FIR_REASON_EVEN_THREAT,
    FIR_REASON_CORNERS,         /* leaves the opponent only drops under a threat */
    FIR_REASON_STARTS_RUN,      /* of forced blocks, which ends in a double threat */
    FIR_REASON_PREPARES_DOUBLE, /* two threats that one block cannot stop */
    FIR_REASON_PREVENTS_DOUBLE,
    FIR_REASON_PREVENTS_RUN,
    FIR_REASON_PREVENTS_STACK,
    FIR_REASON_PREVENTS_ODD,
    FIR_REASON_PREVENTS_EVEN,
    FIR_REASON_CORNERED,      /* every drop is under a threat of the opponent's */
    FIR_REASON_KEEPS_OUT,     /* from under a threat of the opponent's */
    FIR_REASON_KEEPS_THREAT,  /* by not dropping under it, which would let it be blocked */
    FIR_REASON_AVOIDS_DOUBLE, /* that another column would open to the opponent */
    FIR_REASON_AVOIDS_RUN,
    FIR_REASON_ONLY_MOVE,       /* that keeps the win or the draw */
    FIR_REASON_FOLLOWS_UP,      /* from now on, answering in the same column keeps the result */
    FIR_REASON_PAIRS_CELLS,     /* likewise, but that the marked loose cells answer each other */
    FIR_REASON_FORCES_BLOCK,    /* where no quiet move does as well */
    FIR_REASON_PREVENTS_THREAT, /* on any row */
    FIR_REASON_AVOIDS_THREAT,   /* that another column would let the opponent gain */
    FIR_REASON_DECIDING_THREAT, /* the mover has it, and best play ends there */
    FIR_REASON_FACES_THREAT,    /* the opponent has it, and best play ends there */
} fir_reason;

typedef struct {
    int scores[FIR_COLUMNS]; /* as from fir_solve_columns() */
    int column;              /* of the best ones, that with the plainest reason */
    fir_reason reason;
    fir_cells cells; /* those that the reason is about */
} fir_hint;

fir_status fir_hint_find(fir_solver *solver, fir_board board, const fir_stop *stop, fir_hint *hint);

typedef enum {
    FIR_BEST,
    FIR_SLOWER,  /* the same result, with a worse score */
    FIR_MISTAKE, /* a win to a draw, or a draw to a loss */
    FIR_BLUNDER, /* a win to a loss */
} fir_verdict;

/* Judges a move by its score and that of the best one. */
fir_verdict fir_judge(int score, int best_score);

/* For the mover's score on this board: how many more discs the winner plays. 0 for a draw. */
int fir_score_depth(fir_board board, int score);

/* A way to win or draw with no search: the empty cells are paired, and whenever the mover takes one
 * of a pair, `side` takes the other. Cells in none of the three sets are never reached. */
typedef struct {
    fir_side side;        /* the one that has just moved */
    fir_cells own, other; /* each cell of `own` lies right on its partner in `other` */
    fir_cells loose;      /* playable cells, each paired with one in another column */
    fir_cells threat;     /* what the deciding four lacks. With none, the plan at least draws. */
    int spare;            /* the mover has at most so many drops that are not answered by a four */
    bool is_race;         /* the mover's cells hold a four too, which would come too late */
    int answers[FIR_COLUMNS]; /* to a drop in each column; -1 for a full one */
} fir_plan;

/* Takes no time. FIR_NOT_FOUND if no such plan holds, FIR_GAME_OVER for a finished game, and
 * FIR_BAD_ARGUMENT for discs that float, overlap or are miscounted. */
fir_status fir_plan_find(fir_board board, fir_plan *plan);

enum { FIR_PUZZLE_SAVE = 0, FIR_PUZZLE_SHORTEST = 2, FIR_PUZZLE_LONGEST = 8 };

typedef struct {
    fir_moves moves;
    int depth;        /* the mover wins with this disc from here; or FIR_PUZZLE_SAVE */
    unsigned answers; /* bit N is column N: one or two that win, or the only one that holds */
} fir_puzzle;

/* Within a release, a seed and a depth give one puzzle. */
fir_status fir_puzzle_make(fir_solver *solver, uint64_t seed, int depth, const fir_stop *stop,
                           fir_puzzle *puzzle);

/* How a puzzle ends. Later releases may add values at the end. */
typedef enum {
    FIR_THEME_ANY,
    FIR_THEME_DOUBLE,   /* in two threats that can both be played */
    FIR_THEME_STACKED,  /* in a threat whose block lets the winner into another */
    FIR_THEME_ZUGZWANG, /* with no threat to block: the loser can only drop under one */
    FIR_THEME_SAVE,
} fir_theme;

/* A puzzle that ends in this way whichever best moves both sides choose. Of the depths that the
 * theme has, it takes the nearest to `depth`. With FIR_THEME_ANY it is fir_puzzle_make(). */
fir_status fir_puzzle_on_theme(fir_solver *solver, uint64_t seed, fir_theme theme, int depth,
                               const fir_stop *stop, fir_puzzle *puzzle);

/* The last place in a game where `side` missed what makes a puzzle, or FIR_NOT_FOUND. */
fir_status fir_puzzle_from_game(fir_solver *solver, const fir_moves *game, fir_side side,
                                const fir_stop *stop, fir_puzzle *puzzle);

/* Every board
 *
 * The calls above are for the standard game. Those below play any rules, and on the standard ones
 * give the same answers. */

enum { FIR_LEAST_SIDE = 4, FIR_MOST_SIDE = 10, FIR_LEAST_LINE = 3, FIR_MOST_LINE = 6 };
enum { FIR_MOST_MOVES = 200 }; /* a round of PopOut is then drawn */

typedef struct {
    int columns, rows;
    int line;  /* so many in a row win */
    bool pops; /* PopOut */
} fir_rules;

/* A move is a column to drop in, FIR_POP plus a column, or FIR_TAKE_DRAW. */
enum { FIR_POP = FIR_MOST_SIDE, FIR_TAKE_DRAW = 2 * FIR_MOST_SIDE, FIR_MOVE_LIMIT };

/* Rules, and the moves played by them. A plain value, to be read only through the calls below:
 * copy it freely. All zeros is the empty standard game. */
typedef struct {
    uint64_t opaque[32];
} fir_game;

/* A set of cells: bit `row` of columns[column]. */
typedef struct {
    uint16_t columns[FIR_MOST_SIDE];
} fir_area;

/* FIR_BAD_SIZE, or FIR_BAD_LINE for a line that is out of range or longer than the longer side. */
fir_status fir_game_begin(fir_game *game, fir_rules rules);
fir_rules fir_game_rules(const fir_game *game);

/* On failure the game is unchanged. */
fir_status fir_game_play(fir_game *game, int move);

/* Keeps only the first `count` moves. */
void fir_game_rewind(fir_game *game, int count);

/* The moves so far: their number, whose parity gives the mover, and each; -1 for no such move. */
int fir_game_count(const fir_game *game);
int fir_game_move(const fir_game *game, int index);

fir_state fir_game_state(const fir_game *game);
fir_area fir_game_discs(const fir_game *game, fir_side side);

/* Every empty cell, playable now or not, that would complete a line for `side`. */
fir_area fir_game_threats(const fir_game *game, fir_side side);

enum { FIR_GAME_TEXT_SIZE = 2 * FIR_MOST_MOVES + 1 };

/* As fir_moves_parse(), by the rules of `game`, whose moves it replaces. "0" is column 10 and
 * letters run to j; "p4" pops, and "=" takes the draw. */
fir_status fir_game_parse(fir_game *game, const char *text, size_t length, unsigned flags,
                          fir_text_error *error);
void fir_game_format(const fir_game *game, char text[FIR_GAME_TEXT_SIZE]);

/* As fir_moves_find(), by the rules of `game`, whose moves it replaces. Its search is bounded:
 * FIR_NOT_FOUND means that it found no game, and could not rule one out. */
fir_status fir_game_find(fir_game *game, const fir_area discs[2]);

/* A score is (cells + 2 - n) / 2, where n discs are on the board when it is won. With pops, which
 * have no exact solver, a forced win scores (FIR_MOST_MOVES + 2 - n) / 2 after n moves. */

/* As fir_solve(), or with `is_weak` as fir_solve_outcome(). FIR_BAD_ARGUMENT with pops. */
fir_status fir_game_solve(fir_solver *solver, const fir_game *game, bool is_weak,
                          const fir_stop *stop, int *score);

/* For the mover's score: how many more moves the winner makes. 0 for a draw. */
int fir_game_score_depth(const fir_game *game, int score);

/* Whether a level can keep its promise by these rules. Only FIR_PERFECT ever cannot. */
bool fir_level_plays(fir_level level, fir_rules rules);

/* As fir_bot_move(). FIR_BAD_ARGUMENT for a level that does not play these rules. */
fir_status fir_game_bot_move(fir_solver *solver, fir_level level, const fir_game *game,
                             uint64_t seed, const fir_stop *stop, int *move);

enum { FIR_NOT_PROVED = -127 };

typedef struct {
    int scores[FIR_MOVE_LIMIT]; /* by move: exact, FIR_NOT_PROVED, or FIR_NO_SCORE if illegal */
    int score;                  /* of the position: exact, or FIR_NOT_PROVED */
    int move;                   /* one that keeps `score`; or else the best bot's guess */
    fir_reason reason;          /* for a guess FIR_REASON_PROVED, or a forced FIR_REASON_BLOCKS */
    fir_area cells;
} fir_advice;

/* What a bounded search proves. The standard game is always proved, as by fir_hint_find(). */
fir_status fir_game_advise(fir_solver *solver, const fir_game *game, const fir_stop *stop,
                           fir_advice *advice);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
