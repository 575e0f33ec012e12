/* The reasons for refusing a position, in printable ASCII whatever the text held. */
#include "words/positions.h"

#include "base/unicode.h"
#include "words/board.h"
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
    [POSITION_NO_GAME_FOUND] = N_("found no game that reaches this board; give its moves instead"),
    [POSITION_NO_POPS] = N_("only PopOut has pops; it is played with --popout"),
    [POSITION_POP_ALONE] = N_("no column follows the p; write a pop as in p4"),
    [POSITION_NOT_FULL] = N_("the draw can be taken only on a full board"),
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
    return arena_format(&words->arena, "U+%04X", character);
}

static const char *picture_problem(struct words *words, fir_rules rules, enum picture_state state,
                                   int found)
{
    switch (state) {
    case PICTURE_WRONG_WIDTH:
        return say_count(words, rules.columns, "a board's row has %d cell, not %d",
                         "a board's row has %d cells, not %d", rules.columns, found);
    case PICTURE_WRONG_CELLS:
        return say_count(words, rules.columns * rules.rows, "a board has %d cell, not %d",
                         "a board has %d cells, not %d", rules.columns * rules.rows, found);
    case PICTURE_WRONG_LISTS:
        return say(words, "each inner list must be a row of %d cells", rules.columns);
    case PICTURE_MANY_MARKS:
        return say(words, "a board has at most 3 different marks, not %d", found);
    default:
        return say(words, "one board has %d rows of %d cells; rows found: %d", rules.rows,
                   rules.columns, found);
    }
}

static const char *reason(struct words *words, const struct position_fault *fault)
{
    const char *quote = words_quote(words, quote_span(&fault->quote), LONGEST_QUOTE);
    const fir_rules rules = fault->rules;
    const char *move = fault->quote.bytes;
    const bool is_pop = (move[0] | 0x20) == 'p';
    const char given = move[is_pop ? 1 : 0];
    const int first = fault->first_column, last = first + rules.columns - 1;
    const char *column =
        given == '0' && last == FIR_MOST_SIDE ? "10" : arena_format(&words->arena, "%c", given);
    switch (fault->kind) {
    case POSITION_BAD_MATCH:
        return say(words, "cannot read this match: %s", words_fault(words, &fault->match));
    case POSITION_NO_ROUND:
        /* TRANSLATORS: The second number counts its rounds. */
        return say(words, "there is no round %d; the match has %d", fault->asked, fault->found);
    case POSITION_BAD_PICTURE:
        return picture_problem(words, rules, fault->picture, fault->found);
    case POSITION_OTHER_SIZE:
        return say(words, "the picture is %dx%d and the board is %dx%d; it needs --board %dx%d",
                   fault->size.columns, fault->size.rows, rules.columns, rules.rows,
                   fault->size.columns, fault->size.rows);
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
        return say(words, "column %s is full", column);
    case POSITION_COLUMN_EMPTY:
        return say(words, "column %s is empty, so there is nothing to pop", column);
    case POSITION_NOT_OWN_DISC:
        return say(words, "cannot pop column %s: the disc at the bottom is the opponent's", column);
    case POSITION_GAME_OVER:
        return say(words, "the game ended with move %d", fault->move - 1);
    case POSITION_WRONG_ROW:
        if (is_pop)
            return say(words, "%s is the wrong row; a pop takes the disc in row 1", quote);
        /* TRANSLATORS: Both are squares, such as d3. */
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
        if (last == FIR_MOST_SIDE)
            /* TRANSLATORS: %s is a character: 'x', or "byte 0xFF". */
            return say(words, "%s is not a column; columns are 1 to 9 and 0, or a to j",
                       character_name(words, quote_span(&fault->quote)));
        return say(words, "%s is not a column; columns are %d to %d, or a to %c",
                   character_name(words, quote_span(&fault->quote)), first, last,
                   'a' + rules.columns - 1);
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

const char *words_position_over(struct words *words, const fir_game *game)
{
    static const struct by_line won = {
        {N_("move %d: the game is over: this move made three in a row"),
         N_("move %d: the game is over: this move made four in a row"),
         N_("move %d: the game is over: this move made five in a row"),
         N_("move %d: the game is over: this move made six in a row")}};
    static const char *const drawn[] = {
        [ENDING_FULL] = N_("move %d: the game is over: the board is full"),
        [ENDING_DRAW_TAKEN] = N_("move %d: the game is over: the draw was taken"),
        [ENDING_REPETITION] =
            N_("move %d: the game is over: this position stands for the third time"),
        [ENDING_MOVE_LIMIT] = N_("move %d: the game is over: no round may be longer"),
    };
    const enum ending ending = game_ending(game);
    return say(words,
               ending == ENDING_LINE ? form_by_line(&won, fir_game_rules(game)) : drawn[ending],
               fir_game_count(game));
}

const char *words_squares(struct words *words, const fir_game *game)
{
    struct text squares = {0};
    position_squares(game, &squares);
    const char *copy = arena_format(&words->arena, "%s", text_string(&squares));
    text_free(&squares);
    return copy;
}
