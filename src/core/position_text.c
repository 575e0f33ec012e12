/* Words the reasons for refusing a position. */
#include "core/position_text.h"

#include <stdio.h>

enum { CHARACTER_NAME_SIZE = 24 };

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

void position_problem(fir_status status, const char *text, fir_text_error error,
                      char problem[POSITION_PROBLEM_SIZE])
{
    const size_t size = POSITION_PROBLEM_SIZE;
    if (error.length == 0) {
        snprintf(problem, size, "no moves given; write - for the empty board");
        return;
    }
    char name[CHARACTER_NAME_SIZE];
    name_character((const unsigned char *)text + error.offset, error.length, name);
    const int digit = text[error.offset] - '0';

    switch (status) {
    case FIR_BAD_COLUMN:
        snprintf(problem, size, "move %d: there is no column %d; columns are 1 to %d", error.move,
                 digit, FIR_COLUMNS);
        break;
    case FIR_COLUMN_FULL:
        snprintf(problem, size, "move %d: column %d is full", error.move, digit);
        break;
    case FIR_GAME_OVER:
        snprintf(problem, size, "move %d: the game ended with move %d", error.move, error.move - 1);
        break;
    case FIR_AMBIGUOUS:
        snprintf(problem, size,
                 "move %d: ambiguous; separated digits count only if each stands alone",
                 error.move);
        break;
    default:
        snprintf(problem, size, "move %d: %s is not a column; columns are 1 to %d", error.move,
                 name, FIR_COLUMNS);
        break;
    }
}
