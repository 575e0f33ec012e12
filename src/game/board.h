/* The boards on offer, and what can be read off a game on any of them. */
#ifndef GAME_BOARD_H
#define GAME_BOARD_H

#include "base/span.h"
#include "engine/fourinarow.h"

enum preset { PRESET_STANDARD, PRESET_SMALL, PRESET_LARGE, PRESET_FIVE, PRESET_POPOUT, PRESET_OWN };

enum { SIDE_COUNT = FIR_MOST_SIDE - FIR_LEAST_SIDE + 1 };

#define STANDARD_RULES ((fir_rules){FIR_COLUMNS, FIR_ROWS, 4, false})

/* Not for PRESET_OWN. */
fir_rules preset_rules(enum preset preset);
enum preset rules_preset(fir_rules rules);
bool rules_equal(fir_rules a, fir_rules b);
bool rules_are_standard(fir_rules rules);

/* FIR_OK, FIR_BAD_SIZE or FIR_BAD_LINE. */
fir_status rules_check(fir_rules rules);

/* A side or a line, and a size such as "8x7". One too large for any board stays too large. */
bool rules_read_length(struct span word, int *length);
bool rules_read_size(struct span word, fir_rules *rules);

/* False for a cell off any board. */
bool area_has(fir_area area, int column, int row);
bool area_is_empty(fir_area area);

bool move_is_drop(int move);
bool move_is_pop(int move);

/* Of a drop or a pop. */
int move_column(int move);

/* The rules must be good. */
fir_game game_empty(fir_rules rules);

/* After its first `count` moves. */
fir_game game_after(const fir_game *game, int count);

/* For puzzles and lessons, which keep to the standard game and its types. */
fir_game game_from_moves(const fir_moves *moves);
fir_moves game_to_moves(const fir_game *game);

/* Whether `later` has the same rules, and begins with all the moves of `earlier`. */
bool game_continues(const fir_game *earlier, const fir_game *later);

fir_side game_mover(const fir_game *game);
int game_last_move(const fir_game *game);
int game_height(const fir_game *game, int column);
int game_disc_count(const fir_game *game);

/* What fir_game_play() would return. */
fir_status game_check(const fir_game *game, int move);

/* Any legal one; 0 once the game is over. */
int game_some_move(const fir_game *game);

/* One bit for each column where the mover's drop would let the opponent win at once. */
unsigned game_unsafe_columns(const fir_game *game);

/* One bit for each column where a pop would win for `side`: now if it is to move, and otherwise
 * after any drop elsewhere. */
unsigned game_winning_pops(const fir_game *game, fir_side side);

enum ending {
    ENDING_NONE,
    ENDING_LINE,
    ENDING_FULL,
    ENDING_DRAW_TAKEN,
    ENDING_REPETITION,
    ENDING_MOVE_LIMIT
};
enum ending game_ending(const fir_game *game);

/* From the leftmost or else the lowest disc. `across` is 0 or 1. */
struct line {
    int column, row, across, up, length;
};

/* The winner's. All cross the last move's column, so each of its cells has one at most each way. */
struct winning_lines {
    fir_area cells;
    int count;
    struct line list[4 * FIR_MOST_SIDE];
};

struct winning_lines game_winning_lines(const fir_game *game);

/* Whether the last pop made a line for the loser too. */
bool game_has_losers_line(const fir_game *game);

#endif
