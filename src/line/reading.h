/* Reads the columns, moves and boards that are typed. */
#ifndef LINE_READING_H
#define LINE_READING_H

#include "base/span.h"
#include "game/board.h"

/* One digit, where 0 is the tenth, or "10". It may lie off the board. */
bool read_column(struct span text, int *column);

/* "4", "p4", "pop 4", "=" or "draw". It may be illegal. */
bool read_move(struct span line, int *move);

/* What some words say of a board. All zeros is nothing yet. */
struct board_words {
    bool is_named;
    enum preset preset;
    bool has_size, has_line;
    fir_rules changes; /* to that preset */
};

/* Takes `word` if it is as "large", "8x7" or "popout", or "connect" with a number from `rest`. */
bool read_board_word(struct board_words *board, struct span word, struct span *rest);

/* They may be bad. */
fir_rules board_words_rules(const struct board_words *board);

#endif
