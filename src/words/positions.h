/* The reasons for refusing a position or a game that was typed, pasted or read from a file. */
#ifndef WORDS_POSITIONS_H
#define WORDS_POSITIONS_H

#include "formats/position_text.h"
#include "words/words.h"

/* As in "move 7: column 4 is full". Empty for POSITION_GOOD. */
const char *words_position_fault(struct words *words, const struct position_fault *fault);

/* Why a finished game is refused, with its last move's number. */
const char *words_position_over(struct words *words, const fir_game *game);

/* position_squares(), in the arena. */
const char *words_squares(struct words *words, const fir_game *game);

#define SAY_INPUT_AT_LINE N_("line %llu: %s")
#define SAY_INPUT_AT_ARGUMENT N_("argument %llu: %s")
#define SAY_INPUT_WITH_ADVICE N_("%s (%s)")
#define SAY_INPUT_NO_SCORE N_("no score follows the moves, as in 4455 18")
#define SAY_INPUT_BAD_SCORE N_("'%s' is not a score; write a whole number, as in 4455 18")
#define SAY_INPUT_ERROR_CELL N_("%s is a spreadsheet's error, in place of the moves or the score")
#define SAY_INPUT_TITLE N_("line %llu: skipped as a title")
#define SAY_INPUT_ONLY_TITLE N_("no position follows the title; write moves as in 4453")
#define SAY_INPUT_UNREAD N_("cannot read the input: %s")
#define SAY_OUTPUT_UNWRITTEN N_("cannot write the output: %s")
/* TRANSLATORS: A board is being typed row by row, from the top. */
#define SAY_INPUT_ROWS_SO_FAR N_("Rows so far: %d of %d. Type the next one down.")
#define SAY_INPUT_STANDARD N_("standard input")
#define SAY_INPUT_LONG_GAME N_("too long to be a game")

#endif
