/* The words for a board's rules, and for a move on it. Unless one says so, none has a full stop. */
#ifndef WORDS_BOARD_H
#define WORDS_BOARD_H

#include "game/board.h"
#include "words/words.h"

/* As the menu has them: "Small", "Five in a Row", "Your own". */
const char *words_preset(struct words *words, enum preset preset);

/* "Standard"; or else what differs from that: "8x7", "PopOut", "8x7, lines of 5, PopOut". */
const char *words_board(struct words *words, fir_rules rules);

/* "Quick match, 8x7"; but `label` alone on the standard board. */
const char *words_with_board(struct words *words, const char *label, fir_rules rules);

/* "a line of 6 cannot fit a 5x4 board", to follow a colon. Empty for good rules. */
const char *words_bad_rules(struct words *words, fir_rules rules);

/* "Five in a row!" */
const char *words_line_made(struct words *words, fir_rules rules);

/* Of a drawn game, with its stop: "The board is full." */
const char *words_how_drawn(struct words *words, const fir_game *game);

/* In a list: "column 4", "pop 4" or "the draw". */
const char *words_move(struct words *words, int move);

/* To open a sentence: "Column 4", "Pop 4" or "Taking the draw". */
const char *words_move_subject(struct words *words, int move);

/* Of sentences that name the line, which stand whole for each length: three, four, five and six. */
struct by_line {
    const char *forms[FIR_MOST_LINE - FIR_LEAST_LINE + 1];
};

static inline const char *form_by_line(const struct by_line *sentences, fir_rules rules)
{
    return sentences->forms[rules.line - FIR_LEAST_LINE];
}

#endif
