/* Positions as people type, paste and save them. */
#ifndef FORMATS_POSITION_TEXT_H
#define FORMATS_POSITION_TEXT_H

#include "base/text.h"
#include "formats/fault.h"
#include "formats/picture.h"
#include "game/match.h"

static inline struct picture_size position_size(fir_rules rules)
{
    return (struct picture_size){rules.columns, rules.rows};
}

enum position_problem {
    POSITION_GOOD,
    POSITION_EMPTY,
    POSITION_NOT_FOUND, /* only a title or comments */
    POSITION_SECOND_GAME,
    POSITION_TOO_LONG,
    POSITION_HALF_CHARACTER,
    POSITION_BAD_MATCH, /* match */
    POSITION_NO_ROUND,  /* asked, found */
    POSITION_NO_ROUNDS,
    POSITION_BAD_PICTURE, /* picture, found */
    POSITION_OTHER_SIZE,  /* size */
    POSITION_FLOATING_DISC,
    POSITION_UPSIDE_DOWN,
    POSITION_WRONG_COUNTS, /* discs */
    POSITION_UNREACHABLE,
    POSITION_NO_GAME_FOUND, /* and none ruled out */
    POSITION_NO_MEMORY,
    /* These have a move and a quote. */
    POSITION_NO_COLUMN,
    POSITION_COLUMN_ZERO, /* which there would be if the columns counted from 0 */
    POSITION_COLUMN_FULL,
    POSITION_NO_POPS,
    POSITION_POP_ALONE,
    POSITION_COLUMN_EMPTY,
    POSITION_NOT_OWN_DISC,
    POSITION_NOT_FULL,
    POSITION_GAME_OVER,
    POSITION_WRONG_ROW,
    POSITION_EMPTY_LINK,
    POSITION_DOUBLE_LINK,
    POSITION_NUMBER_OUT_OF_ORDER,
    POSITION_NUMBER_ALONE,
    POSITION_AMBIGUOUS_LIST,
    POSITION_AMBIGUOUS_LETTERS,
    POSITION_AMBIGUOUS_DIGITS,
    POSITION_MIXED_FORMS,
    POSITION_BAD_CHARACTER,
};

/* A plain value, which outlives the text. */
struct position_fault {
    enum position_problem kind;
    fir_rules rules;
    fir_status status; /* what fir_game_parse() said of the text at `offset` */
    size_t offset;
    int line, move;     /* counted from 1; 0 if there is none to name */
    struct quote quote; /* the bytes at fault */
    int first_column;   /* 0 or 1, as the digits were counted there */
    int column, row;    /* where the disc lands, for POSITION_WRONG_ROW; counted from 0 */
    struct fault match;
    enum picture_state picture;
    struct picture_size size;
    bool is_order_guessed; /* with POSITION_GOOD: the moves were found for a picture */
    int asked, found;
    int discs[2]; /* of the side with more, and of the other */
};

/* fir_game_parse(), past any asides, and with any failure looked into. */
struct position_fault position_parse(struct span text, fir_rules rules, unsigned flags,
                                     fir_game *game);

/* Adds `text`, with spaces for its {comments}, [Tag "lines"], code fences, "Moves:" and the quotes
 * round single moves. */
void position_blank_asides(struct span text, fir_rules rules, struct text *out);

/* Whether that leaves nothing. */
bool position_is_aside(struct span text, fir_rules rules);

/* Whether this is the first line of a stored match. */
bool position_opens_match(struct span line);

/* Whether a first line is a title: neither a position nor a mistyped one. */
bool position_is_title(struct span line, fir_rules rules);

/* Whether a # after this text belongs to a link, and so starts no comment. */
bool position_ends_in_link(struct span text);

/* Reads one game from a whole text as people save or paste it: with a byte order mark, any line
 * ends, # comments, a title, or a numbered list over several lines; as a drawn board, for which it
 * finds moves; or as a stored match, which brings its own rules. `flags` are those of
 * fir_game_parse(). */
struct position_fault position_read(struct span text, fir_rules rules, unsigned flags,
                                    fir_game *game);

/* The same, with the starter. Of a stored match it takes round `number`, or for 0 the last finished
 * one, or failing that the first, and then sets `number`. */
struct position_fault position_read_round(struct span text, fir_rules rules, unsigned flags,
                                          int *number, struct round *round);

/* Adds "1. d1 d2 2. e1 c1", or "-" for no moves. A pop is "pd1". */
void position_squares(const fir_game *game, struct text *out);

/* One move as it stands in a string of them: "4", "0" for column 10, "p4" or "=". */
struct move_text {
    char text[sizeof "p4"];
};

struct move_text position_move(int move);

#endif
