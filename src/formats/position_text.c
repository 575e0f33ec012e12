/* Words positions, and the reasons for refusing one. position_file.c reads whole texts. */
#include "formats/position_text.h"

#include <stdio.h>
#include <string.h>

enum { CHARACTER_NAME_SIZE = 24, LONGEST_QUOTE = 12 };

/* Names a character in printable ASCII: 'z', U+00E9, or byte 0xFF if it is not UTF-8. */
static void name_character(const unsigned char *bytes, size_t length,
                           char name[CHARACTER_NAME_SIZE])
{
    const unsigned first = bytes[0];
    if (first >= ' ' && first <= '~') {
        snprintf(name, CHARACTER_NAME_SIZE, "'%c'", (int)first);
    } else if (first < 0x80) {
        snprintf(name, CHARACTER_NAME_SIZE, "control code 0x%02X", first);
    } else if (length >= 2 && length <= 4 && first >> (7 - length) == (2U << length) - 2) {
        unsigned code = first & (0x7fU >> length);
        for (size_t i = 1; i < length; i++)
            code = code << 6 | (bytes[i] & 0x3fU);
        snprintf(name, CHARACTER_NAME_SIZE, "U+%04X", code);
    } else {
        snprintf(name, CHARACTER_NAME_SIZE, "byte 0x%02X", first);
    }
}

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

static struct phrase word_ambiguity(struct span before, struct span fault)
{
    if (is_move_number(fault))
        return phrase_of("the move number '%s' is out of order",
                         span_printable(fault, LONGEST_QUOTE).text);
    if (fault.length > 1 && span_is(fault, "pos="))
        return phrase_of("ambiguous; the link has more than one pos=");
    if (!position_ends_in_link(span_trim(before)) && holds_move_number(before))
        return phrase_of("ambiguous; in a numbered list each move stands alone, and each move or "
                         "each pair has a number");
    return phrase_of("ambiguous; separated %s count only if each stands alone",
                     is_column_letter(fault.start[0]) ? "letters" : "digits");
}

static struct phrase word_bad_text(struct span fault, const char *columns)
{
    if (is_move_number(fault))
        return phrase_of("no move follows the number '%s'",
                         span_printable(fault, LONGEST_QUOTE).text);
    if (char_is_digit(fault.start[0]) || is_column_letter(fault.start[0]))
        return phrase_of("'%s' does not fit the moves before it; keep to digits, letters or "
                         "squares",
                         span_printable(fault, LONGEST_QUOTE).text);
    char name[CHARACTER_NAME_SIZE];
    name_character((const unsigned char *)fault.start, fault.length, name);
    return phrase_of("%s is not a column; columns are %s, or a to g", name, columns);
}

static struct phrase word_wrong_row(struct span square, const fir_moves *before)
{
    fir_board board;
    (void)fir_moves_play(before, &board);
    const char letter = (char)(square.start[0] | 0x20);
    return phrase_of("%s is the wrong row; the disc lands on %c%d",
                     span_printable(square, LONGEST_QUOTE).text, letter,
                     fir_board_height(board, letter - 'a') + 1);
}

static struct phrase word_fault(fir_status status, struct span before, struct span fault,
                                unsigned flags, const fir_moves *moves)
{
    const bool in_link = position_ends_in_link(before);
    const char *columns = (flags & FIR_MOVES_ZERO_BASED) && !in_link ? "0 to 6" : "1 to 7";
    const char first = fault.start[0];
    switch (status) {
    case FIR_BAD_COLUMN:
        return phrase_of("there is no column %c; columns are %s%s", first, columns,
                         first == '0' && !in_link ? ", or 0 to 6 with --zero-based" : "");
    case FIR_COLUMN_FULL:
        return phrase_of("column %c is full", first);
    case FIR_GAME_OVER:
        return phrase_of("the game ended with move %d", moves->count);
    case FIR_WRONG_ROW:
        return word_wrong_row(fault, moves);
    case FIR_AMBIGUOUS:
        return word_ambiguity(before, fault);
    case FIR_NOT_FOUND:
        return phrase_of("the link has no moves, as in ?pos=4453");
    default:
        return word_bad_text(fault, columns);
    }
}

struct position_fault position_parse(struct span text, unsigned flags, fir_moves *moves)
{
    fir_text_error error = {0};
    const fir_status status = fir_moves_parse(text.start, text.length, flags, moves, &error);
    struct position_fault fault = {status, error.offset, {""}};
    if (status == FIR_OK)
        return fault;
    if (error.length == 0) {
        fault.words = phrase_of("no moves given; write - for the empty board");
        return fault;
    }
    const struct span before = {text.start, error.offset};
    const struct span bytes = {text.start + error.offset, error.length};
    fault.words =
        phrase_of("move %d: %s", error.move, word_fault(status, before, bytes, flags, moves).text);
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

struct phrase position_squares(const fir_moves *moves)
{
    struct phrase phrase = phrase_of("%s", moves->count > 0 ? "" : "-");
    fir_board board = {{0, 0}};
    for (int i = 0; i < moves->count; i++) {
        const int column = moves->columns[i];
        if (i % 2 == 0)
            phrase_add(&phrase, "%s%d.", i > 0 ? " " : "", i / 2 + 1);
        (void)fir_board_drop(&board, column);
        phrase_add(&phrase, " %c%d", 'a' + column, fir_board_height(board, column));
    }
    return phrase;
}
