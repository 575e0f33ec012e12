/* The reasons for refusing a position, in printable ASCII whatever the text held. */
#include "words/positions.h"

#include "base/unicode.h"
#include "words/faults.h"

enum { LONGEST_QUOTE = 12 };

static const char *const plain_problems[] = {
    [POSITION_GOOD] = "",
    [POSITION_EMPTY] = N_("no moves given; write - for the empty board"),
    [POSITION_NOT_FOUND] = N_("no moves found; write them as in 4453, or - for the empty board"),
    [POSITION_TOO_LONG] = N_("too long to be a position"),
    [POSITION_HALF_CHARACTER] = N_("the text ends in half a UTF-16 character"),
    [POSITION_NO_ROUNDS] = N_("--round needs a stored match, and this is a single game"),
    [POSITION_FLOATING_DISC] = N_("the board has a floating disc, above an empty cell"),
    [POSITION_UPSIDE_DOWN] = N_("the board looks upside down; put its bottom row last"),
    [POSITION_UNREACHABLE] = N_("no game reaches this board"),
    [POSITION_NO_MEMORY] = N_("not enough memory to find moves for this board"),
    [POSITION_EMPTY_LINK] = N_("the link has no moves, as in ?pos=4453"),
    [POSITION_DOUBLE_LINK] = N_("ambiguous; the link has more than one pos="),
    [POSITION_AMBIGUOUS_LETTERS] =
        N_("ambiguous; separated letters count only if each stands alone"),
    [POSITION_AMBIGUOUS_DIGITS] = N_("ambiguous; separated digits count only if each stands alone"),
};

static const char *character_name(struct words *words, struct span bytes)
{
    const unsigned first = (unsigned char)bytes.start[0];
    if (first >= ' ' && first <= '~')
        return say(words, "'%c'", (int)first);
    if (first < 0x80)
        return say(words, "control code 0x%02X", first);
    const bool is_replacement = span_is(bytes, UNICODE_REPLACEMENT_TEXT);
    const unsigned character = unicode_take(&bytes);
    if (character == UNICODE_REPLACEMENT && !is_replacement)
        return say(words, "byte 0x%02X", first);
    return say(words, "U+%04X", character);
}

static const char *picture_problem(struct words *words, enum picture_state state, int found)
{
    switch (state) {
    case PICTURE_WRONG_WIDTH:
        return say(words, "a board's row has %d cells, not %d", FIR_COLUMNS, found);
    case PICTURE_WRONG_CELLS:
        return say(words, "a board has %d cells, not %d", FIR_CELLS, found);
    case PICTURE_WRONG_LISTS:
        return say(words, "each inner list must be a row of %d cells", FIR_COLUMNS);
    case PICTURE_MANY_MARKS:
        return say(words, "a board has at most 3 different marks, not %d", found);
    default:
        return say(words, "one board has %d rows of %d cells; rows found: %d", FIR_ROWS,
                   FIR_COLUMNS, found);
    }
}

static const char *reason(struct words *words, const struct position_fault *fault)
{
    const char *quote = words_quote(words, quote_span(&fault->quote), LONGEST_QUOTE);
    const char given = fault->quote.bytes[0];
    const int first = fault->first_column, last = first + FIR_COLUMNS - 1;
    switch (fault->kind) {
    case POSITION_BAD_MATCH:
        return say(words, "cannot read this match: %s", words_fault(words, &fault->match));
    case POSITION_NO_ROUND:
        return say(words, "there is no round %d; the match has %d", fault->asked, fault->found);
    case POSITION_BAD_PICTURE:
        return picture_problem(words, fault->picture, fault->found);
    case POSITION_WRONG_COUNTS:
        return say(words, "wrong disc counts, %d and %d; they may differ by 1 at most",
                   fault->discs[0], fault->discs[1]);
    case POSITION_SECOND_GAME:
        return say(words, "a second position; give one game, and number its moves if it takes "
                          "several lines");
    case POSITION_AMBIGUOUS_LIST:
        return say(words, "ambiguous; in a numbered list each move stands alone, and each move or "
                          "each pair has a number");
    case POSITION_NO_COLUMN:
        return say(words, "there is no column %c; columns are %d to %d", given, first, last);
    case POSITION_COLUMN_ZERO:
        return say(words, "there is no column 0; columns are 1 to %d, or 0 to %d with --zero-based",
                   last, last - 1);
    case POSITION_COLUMN_FULL:
        return say(words, "column %c is full", given);
    case POSITION_GAME_OVER:
        return say(words, "the game ended with move %d", fault->move - 1);
    case POSITION_WRONG_ROW:
        return say(words, "%s is the wrong row; the disc lands on %c%d", quote, 'a' + fault->column,
                   fault->row + 1);
    case POSITION_NUMBER_OUT_OF_ORDER:
        return say(words, "the move number '%s' is out of order", quote);
    case POSITION_NUMBER_ALONE:
        return say(words, "no move follows the number '%s'", quote);
    case POSITION_MIXED_FORMS:
        return say(words,
                   "'%s' does not fit the moves before it; keep to digits, letters or squares",
                   quote);
    case POSITION_BAD_CHARACTER:
        return say(words, "%s is not a column; columns are %d to %d, or a to %c",
                   character_name(words, quote_span(&fault->quote)), first, last,
                   'a' + FIR_COLUMNS - 1);
    default:
        return say_plain(words, plain_problems[fault->kind]);
    }
}

const char *words_position_fault(struct words *words, const struct position_fault *fault)
{
    const char *said = reason(words, fault);
    if (fault->move > 0)
        said = say(words, "move %d: %s", fault->move, said);
    return fault->line > 0 ? say(words, "line %d: %s", fault->line, said) : said;
}

const char *words_squares(struct words *words, const fir_moves *moves)
{
    struct text squares = {0};
    position_squares(moves, &squares);
    const char *copy = arena_format(&words->arena, "%s", text_string(&squares));
    text_free(&squares);
    return copy;
}
