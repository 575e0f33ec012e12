/* Move strings: reading, writing and playing them. */
#include "engine/fourinarow.h"

/* The bytes of a text from `start` up to `end`. */
struct span {
    size_t start, end;
};

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* Leaves out the space, and one pair of brackets, round the moves. */
static struct span unwrap(const char *text, size_t length)
{
    struct span span = {0, length};
    while (span.start < span.end && is_space(text[span.start]))
        span.start++;
    while (span.start < span.end && is_space(text[span.end - 1]))
        span.end--;
    if (span.end - span.start >= 2 && text[span.start] == '[' && text[span.end - 1] == ']') {
        span.start++;
        span.end--;
    }
    return span;
}

/* The length of the UTF-8 character at the start of a span. */
static size_t character_length(const char *text, struct span span)
{
    size_t length = span.start < span.end ? 1 : 0;
    if (length && (unsigned char)text[span.start] >= 0xc0) {
        while (length < 4 && span.start + length < span.end &&
               ((unsigned char)text[span.start + length] & 0xc0) == 0x80)
            length++;
    }
    return length;
}

/* On failure `rest` starts at the fault. */
static fir_status read_digits(const char *text, struct span *rest, fir_moves *moves)
{
    fir_board board = {{0, 0}};
    bool spaced_out = false; /* the first two moves set the style for the others */
    for (bool after_gap = false; rest->start < rest->end; rest->start++) {
        const char c = text[rest->start];
        if (is_space(c) || c == ',') {
            after_gap = true;
            continue;
        }
        if (moves->count == 1)
            spaced_out = after_gap;
        const bool negative_score =
            after_gap && c == '-' && rest->start + 1 < rest->end && is_digit(text[rest->start + 1]);
        if (moves->count > 1 && after_gap != spaced_out && (is_digit(c) || negative_score))
            return FIR_AMBIGUOUS;
        if (!is_digit(c))
            return FIR_BAD_TEXT;
        const fir_status status = fir_board_drop(&board, c - '1');
        if (status != FIR_OK)
            return status;
        moves->columns[moves->count++] = (uint8_t)(c - '1');
        after_gap = false;
    }
    return moves->count > 0 ? FIR_OK : FIR_BAD_TEXT;
}

fir_status fir_moves_parse(const char *text, size_t length, unsigned flags, fir_moves *moves,
                           fir_text_error *error)
{
    *moves = (fir_moves){0};
    struct span rest = {0, 0};
    fir_status status = FIR_BAD_ARGUMENT;
    if (text && flags == 0) {
        rest = unwrap(text, length);
        const bool empty_board = rest.end - rest.start == 1 && text[rest.start] == '-';
        status = empty_board ? FIR_OK : read_digits(text, &rest, moves);
    }
    if (status != FIR_OK && error)
        *error = (fir_text_error){moves->count + 1, rest.start, character_length(text, rest)};
    return status;
}

void fir_moves_format(const fir_moves *moves, char text[FIR_MOVES_TEXT_SIZE])
{
    int length = 0;
    for (; length < moves->count && length < FIR_CELLS; length++)
        text[length] = (char)('1' + moves->columns[length]);
    if (length == 0)
        text[length++] = '-';
    text[length] = '\0';
}

fir_status fir_moves_play(const fir_moves *moves, fir_board *board)
{
    *board = (fir_board){{0, 0}};
    if (moves->count < 0 || moves->count > FIR_CELLS)
        return FIR_BAD_ARGUMENT;
    fir_status status = FIR_OK;
    for (int i = 0; i < moves->count && status == FIR_OK; i++)
        status = fir_board_drop(board, moves->columns[i]);
    return status;
}
