/* Writes positions, and finds why one is refused. position_file.c reads whole texts. */
#include "formats/position_text.h"

#include <string.h>

static bool is_column_letter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) < 'a' + FIR_COLUMNS;
}

static bool is_move_number(struct span fault)
{
    return fault.length > 1 && char_is_digit(fault.start[0]);
}

static bool holds_move_number(struct span text)
{
    for (size_t i = 1; i < text.length; i++)
        if ((text.start[i] == '.' || text.start[i] == ')') && char_is_digit(text.start[i - 1]))
            return true;
    return false;
}

static enum position_problem ambiguity(struct span before, struct span fault)
{
    if (is_move_number(fault))
        return POSITION_NUMBER_OUT_OF_ORDER;
    if (span_is(fault, "pos="))
        return POSITION_DOUBLE_LINK;
    if (!position_ends_in_link(span_trim(before)) && holds_move_number(before))
        return POSITION_AMBIGUOUS_LIST;
    return is_column_letter(fault.start[0]) ? POSITION_AMBIGUOUS_LETTERS
                                            : POSITION_AMBIGUOUS_DIGITS;
}

static enum position_problem problem_of(fir_status status, struct span before, struct span fault)
{
    const char first = fault.start[0];
    switch (status) {
    case FIR_BAD_COLUMN:
        return first == '0' && !position_ends_in_link(before) ? POSITION_COLUMN_ZERO
                                                              : POSITION_NO_COLUMN;
    case FIR_COLUMN_FULL:
        return POSITION_COLUMN_FULL;
    case FIR_GAME_OVER:
        return POSITION_GAME_OVER;
    case FIR_WRONG_ROW:
        return POSITION_WRONG_ROW;
    case FIR_AMBIGUOUS:
        return ambiguity(before, fault);
    case FIR_NOT_FOUND:
        return POSITION_EMPTY_LINK;
    default:
        if (is_move_number(fault))
            return POSITION_NUMBER_ALONE;
        return char_is_digit(first) || is_column_letter(first) ? POSITION_MIXED_FORMS
                                                               : POSITION_BAD_CHARACTER;
    }
}

static struct position_fault parse_bare(struct span text, unsigned flags, fir_moves *moves)
{
    fir_text_error error = {0};
    const fir_status status = fir_moves_parse(text.start, text.length, flags, moves, &error);
    struct position_fault fault = {.status = status, .offset = error.offset};
    if (status == FIR_OK || error.length == 0) {
        fault.kind = status == FIR_OK ? POSITION_GOOD : POSITION_EMPTY;
        return fault;
    }
    const struct span before = {text.start, error.offset};
    const struct span bytes = {text.start + error.offset, error.length};
    fault.kind = problem_of(status, before, bytes);
    fault.move = error.move;
    fault.quote = quote_of(bytes);
    fault.first_column = (flags & FIR_MOVES_ZERO_BASED) && !position_ends_in_link(before) ? 0 : 1;
    if (status == FIR_WRONG_ROW) {
        fir_board board;
        (void)fir_moves_play(moves, &board);
        fault.column = (bytes.start[0] | 0x20) - 'a';
        fault.row = fir_board_height(board, fault.column);
    }
    return fault;
}

struct position_fault position_parse(struct span text, unsigned flags, fir_moves *moves)
{
    struct position_fault fault = parse_bare(text, flags, moves);
    if (fault.kind == POSITION_GOOD)
        return fault;
    struct text bare = {0};
    position_blank_asides(text, &bare);
    fault = parse_bare(text_span(&bare), flags, moves);
    text_free(&bare);
    return fault;
}

bool position_ends_in_link(struct span text)
{
    for (size_t i = text.length; i > 0 && (unsigned char)text.start[i - 1] > ' '; i--) {
        const struct span rest = span_after(text, i - 1);
        if ((rest.length >= 3 && memcmp(rest.start, "://", 3) == 0) ||
            (rest.length >= 4 && span_is((struct span){rest.start, 4}, "pos=")))
            return true;
    }
    return false;
}

void position_squares(const fir_moves *moves, struct text *out)
{
    if (moves->count == 0)
        text_add(out, "-");
    fir_board board = {{0, 0}};
    for (int i = 0; i < moves->count; i++) {
        const int column = moves->columns[i];
        if (i % 2 == 0)
            text_add(out, "%s%d.", i > 0 ? " " : "", i / 2 + 1);
        (void)fir_board_drop(&board, column);
        text_add(out, " %c%d", 'a' + column, fir_board_height(board, column));
    }
}
