/* Reads a game in any of the forms that people paste, and guesses at none. */
#include "engine/rules/game.h"

#include <string.h>

enum spelling { SPELLING_DIGIT, SPELLING_LETTER, SPELLING_SQUARE };

/* The second number shows what the numbers count. */
enum numbering { NUMBERS_NONE, NUMBERS_BEGUN, NUMBERS_EACH_MOVE, NUMBERS_EACH_PAIR };

/* One move, as it is written. */
struct token {
    int move;
    enum spelling spelling;
    int row; /* of a square, counted from 1 */
    size_t end;
};

struct reader {
    const char *text;
    size_t at, end; /* what is left; after a failure, the bytes at fault */
    char first_digit;
    int letters;     /* so many of them name a column */
    bool knows_pops; /* if only to refuse them */
    struct game *game;
    /* The first moves set the style for the others. */
    enum spelling spelling;
    enum numbering numbering;
    bool spaced_out;
};

/* Characters */

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, c) != NULL;
}

/* Not tolower(), which heeds the locale. */
static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static char byte_at(const struct reader *reader, size_t at)
{
    if (at >= reader->end)
        return '\0';
    return reader->text[at];
}

/* The length of `word`, which is in lower case, if it stands at `at`; else 0. */
static size_t match(const struct reader *reader, size_t at, const char *word)
{
    size_t length = 0;
    for (; word[length]; length++)
        if (lower(byte_at(reader, at + length)) != word[length])
            return 0;
    return length;
}

static size_t after_digits(const struct reader *reader, size_t at)
{
    while (is_digit(byte_at(reader, at)))
        at++;
    return at;
}

/* The value of a row or a move number; anything too large for either stays so. */
static int small_number(const struct reader *reader, size_t at)
{
    int value = 0;
    for (; is_digit(byte_at(reader, at)) && value <= FIR_MOST_MOVES + 1; at++)
        value = 10 * value + reader->text[at] - '0';
    return value;
}

static size_t space_length(const struct reader *reader, size_t at)
{
    /* No-break, thin, narrow and zero-width spaces, and the byte order mark. */
    static const char *const wide[] = {"\xc2\xa0", "\xe2\x80\x89", "\xe2\x80\xaf", "\xe2\x80\x8b",
                                       "\xef\xbb\xbf"};
    size_t length = is_one_of(byte_at(reader, at), " \t\n\v\f\r") ? 1 : 0;
    for (size_t i = 0; length == 0 && i < sizeof wide / sizeof *wide; i++)
        length = match(reader, at, wide[i]);
    return length;
}

static size_t separator_length(const struct reader *reader, size_t at)
{
    return is_one_of(byte_at(reader, at), ",;") ? 1 : space_length(reader, at);
}

static size_t after_gap(const struct reader *reader, size_t at)
{
    while (separator_length(reader, at) > 0)
        at += separator_length(reader, at);
    return at;
}

static bool ends_word(const struct reader *reader, size_t at)
{
    return at == reader->end || separator_length(reader, at) > 0;
}

static fir_status blame(struct reader *reader, size_t end, fir_status status)
{
    reader->end = end;
    return status;
}

/* Blames one UTF-8 character. */
static fir_status blame_character(struct reader *reader, fir_status status)
{
    size_t end = reader->at + (reader->at < reader->end ? 1 : 0);
    if ((unsigned char)byte_at(reader, reader->at) >= 0xc0)
        while (end - reader->at < 4 && ((unsigned char)byte_at(reader, end) & 0xc0) == 0x80)
            end++;
    return blame(reader, end, status);
}

/* What surrounds the moves */

static void trim(struct reader *reader)
{
    reader->at = after_gap(reader, reader->at);
    size_t end = reader->at;
    for (size_t at = end; at < reader->end; at = after_gap(reader, end))
        end = at + 1;
    reader->end = end;
}

/* Takes off one of the pairs of characters in `pairs`, if it encloses all that is left. */
static bool unwrap(struct reader *reader, const char *pairs)
{
    for (; *pairs && reader->end - reader->at >= 2; pairs += 2) {
        if (reader->text[reader->at] == pairs[0] && reader->text[reader->end - 1] == pairs[1]) {
            reader->at++;
            reader->end--;
            trim(reader);
            return true;
        }
    }
    return false;
}

static bool only_result_is_left(const struct reader *reader)
{
    static const char *const results[] = {
        "resign", "resigns", "resigned",          "draw", "drawn", "1-0",
        "0-1",    "1/2-1/2", "\xc2\xbd-\xc2\xbd", "*",
    };
    struct reader rest = *reader;
    if (byte_at(reader, rest.end - 1) == '.')
        rest.end--;
    if (byte_at(&rest, rest.at) == '(' && byte_at(&rest, rest.end - 1) == ')') {
        rest.at++;
        rest.end--;
    }
    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        if (rest.at < rest.end && match(&rest, rest.at, results[i]) == rest.end - rest.at)
            return true;
    return false;
}

static bool at_signed_number(const struct reader *reader)
{
    return is_one_of(byte_at(reader, reader->at), "+-") &&
           is_digit(byte_at(reader, reader->at + 1));
}

/* After a link or "-". A number here may be a score or a move. */
static fir_status read_end(struct reader *reader)
{
    reader->at = after_gap(reader, reader->at);
    if (reader->at == reader->end || only_result_is_left(reader))
        return FIR_OK;
    const bool number = is_digit(reader->text[reader->at]) || at_signed_number(reader);
    return blame_character(reader, number ? FIR_AMBIGUOUS : FIR_BAD_TEXT);
}

/* Moves */

static bool scan_column(const struct reader *reader, size_t at, struct token *token)
{
    const char first = byte_at(reader, at);
    const int letter = lower(first) - 'a';
    if (is_digit(first)) {
        const int column = (first - reader->first_digit + FIR_MOST_SIDE) % FIR_MOST_SIDE;
        *token = (struct token){.move = column, .spelling = SPELLING_DIGIT, .end = at + 1};
        return true;
    }
    if (letter < 0 || letter >= reader->letters)
        return false;
    const size_t end = after_digits(reader, at + 1);
    *token = (struct token){letter, end > at + 1 ? SPELLING_SQUARE : SPELLING_LETTER,
                            small_number(reader, at + 1), end};
    return true;
}

/* Whether a move comes next. */
static bool scan_move(const struct reader *reader, struct token *token)
{
    if (reader->knows_pops && match(reader, reader->at, "=")) {
        *token = (struct token){.move = FIR_TAKE_DRAW, .end = reader->at + 1};
        return true;
    }
    const bool pops = reader->knows_pops && match(reader, reader->at, "p");
    if (!scan_column(reader, reader->at + (pops ? 1 : 0), token))
        return false;
    token->move += pops ? FIR_POP : 0;
    return true;
}

static bool row_fits(const struct game *game, const struct token *token)
{
    if (token->move >= FIR_POP)
        return token->row == 1;
    const fir_area taken = game_area(game, game->discs[FIR_FIRST] | game->discs[FIR_SECOND]);
    return token->row == 1 + __builtin_popcount(taken.columns[token->move]);
}

static fir_status play(struct reader *reader, const struct token *token)
{
    fir_status status;
    if (token->spelling == SPELLING_SQUARE && !row_fits(reader->game, token)) {
        struct game trial = *reader->game;
        status = game_play(&trial, token->move);
        status = status == FIR_OK ? FIR_WRONG_ROW : status;
    } else {
        status = game_play(reader->game, token->move);
    }
    if (status != FIR_OK)
        return blame(reader, token->end, status);
    reader->at = token->end;
    return FIR_OK;
}

/* The end of the "12.", "12)" or "12..." that comes next, or else where the reader is. */
static size_t after_number(const struct reader *reader)
{
    const size_t end = after_digits(reader, reader->at);
    if (end == reader->at || !is_one_of(byte_at(reader, end), ".)"))
        return reader->at;
    return end + (match(reader, end, "...") ? 3 : match(reader, end, ".)") ? 2 : 1);
}

/* Checks the number that comes next against the moves so far, and learns what it counts. */
static bool number_fits(struct reader *reader)
{
    const int number = small_number(reader, reader->at);
    const int count = reader->game->count;
    const bool for_reply = match(reader, after_digits(reader, reader->at), "...") > 0;
    if (count == 0) {
        reader->numbering = NUMBERS_BEGUN;
        return number == 1 && !for_reply;
    }
    if (reader->numbering == NUMBERS_BEGUN)
        reader->numbering = count == 1 && !for_reply ? NUMBERS_EACH_MOVE : NUMBERS_EACH_PAIR;
    if (reader->numbering == NUMBERS_EACH_MOVE)
        return number == count + 1;
    return reader->numbering == NUMBERS_EACH_PAIR && number == count / 2 + 1 &&
           for_reply == (count % 2 == 1);
}

static fir_status read_number(struct reader *reader)
{
    const size_t start = reader->at;
    const size_t end = after_number(reader);
    if (!number_fits(reader))
        return blame(reader, end, FIR_AMBIGUOUS);
    reader->at = after_gap(reader, end);
    if (reader->at < reader->end && after_number(reader) == reader->at)
        return FIR_OK;
    reader->at = start;
    return blame(reader, end, FIR_BAD_TEXT);
}

/* Whether a move without a number may come next, after a gap or not. */
static bool spacing_fits(struct reader *reader, bool gap)
{
    const int count = reader->game->count;
    const bool stands_alone = gap || reader->spelling == SPELLING_SQUARE;
    if (reader->numbering != NUMBERS_NONE)
        return stands_alone && reader->numbering != NUMBERS_EACH_MOVE && count % 2 == 1;
    if (count == 1)
        reader->spaced_out = stands_alone;
    return count == 0 || stands_alone == reader->spaced_out;
}

/* Marks such as "!?" must end a word: in "44?3" or "445?" one may stand for a lost move. */
static void skip_marks(struct reader *reader)
{
    if (reader->numbering == NUMBERS_NONE && reader->game->count > 1 && !reader->spaced_out)
        return;
    const char *marks = reader->game->state == FIR_PLAYING ? "!?+" : "!?+#";
    size_t end = reader->at;
    while (is_one_of(byte_at(reader, end), marks))
        end++;
    if (ends_word(reader, end))
        reader->at = end;
}

static fir_status read_move(struct reader *reader, bool gap, bool numbered)
{
    struct token token;
    if (!scan_move(reader, &token)) {
        const bool score = gap && reader->game->count > 0 && at_signed_number(reader);
        return blame_character(reader, score ? FIR_AMBIGUOUS : FIR_BAD_TEXT);
    }
    if (reader->game->count == 0)
        reader->spelling = token.spelling;
    if (token.move < FIR_POP && token.spelling != reader->spelling)
        return blame(reader, token.end,
                     gap && token.spelling == SPELLING_DIGIT ? FIR_AMBIGUOUS : FIR_BAD_TEXT);
    if (!numbered && !spacing_fits(reader, gap))
        return blame_character(reader, FIR_AMBIGUOUS);
    const fir_status status = play(reader, &token);
    if (status == FIR_OK)
        skip_marks(reader);
    return status;
}

static fir_status read_list(struct reader *reader)
{
    fir_status status = FIR_OK;
    while (status == FIR_OK && reader->at < reader->end) {
        const bool gap = reader->game->count == 0 || ends_word(reader, reader->at);
        reader->at = after_gap(reader, reader->at);
        const bool numbered =
            gap && after_number(reader) > reader->at && !only_result_is_left(reader);
        if (numbered && (status = read_number(reader)) != FIR_OK)
            break;
        if (gap && reader->game->count > 0 && only_result_is_left(reader))
            break;
        status = read_move(reader, gap, numbered);
    }
    return status;
}

/* Links */

/* The next "pos=" parameter from `at` up to `end`, or else `end`. */
static size_t find_parameter(const struct reader *reader, size_t at, size_t end)
{
    for (; at < end; at++)
        if (match(reader, at, "pos=") &&
            (at == reader->at || is_one_of(reader->text[at - 1], "?&;")))
            return at;
    return end;
}

/* The end of the link that comes next, or else where the reader is. */
static size_t after_link(const struct reader *reader)
{
    size_t end = reader->at;
    bool link = false;
    for (; end < reader->end && space_length(reader, end) == 0; end++)
        link = link || match(reader, end, "://");
    link = link || find_parameter(reader, reader->at, end) < end;
    return link && !is_digit(reader->text[reader->at]) ? end : reader->at;
}

/* The solver that such links lead to counts from 1, whatever the flags say. */
static fir_status read_link(struct reader *reader, size_t end)
{
    const size_t name_length = strlen("pos=");
    const size_t name = find_parameter(reader, reader->at, end);
    if (name == end)
        return blame(reader, end, FIR_NOT_FOUND);
    const size_t second = find_parameter(reader, name + name_length, end);
    if (second < end) {
        reader->at = second;
        return blame(reader, second + name_length, FIR_AMBIGUOUS);
    }
    reader->at = name + name_length;
    fir_status status = FIR_OK;
    reader->first_digit = '1';
    for (struct token token;
         status == FIR_OK && scan_move(reader, &token) && token.spelling == SPELLING_DIGIT;)
        status = play(reader, &token);
    if (status != FIR_OK)
        return status;
    if (is_one_of(byte_at(reader, reader->at), "&#"))
        reader->at = end;
    return ends_word(reader, reader->at) ? read_end(reader) : blame_character(reader, FIR_BAD_TEXT);
}

static fir_status read_game(struct reader *reader)
{
    trim(reader);
    (void)unwrap(reader, "\"\"''``");
    const bool bracketed = unwrap(reader, "[](){}<>");
    if (reader->at == reader->end)
        return bracketed ? FIR_OK : FIR_BAD_TEXT;
    if (reader->text[reader->at] == '-' && ends_word(reader, reader->at + 1)) {
        reader->at++;
        return read_end(reader);
    }
    const size_t link_end = after_link(reader);
    return link_end > reader->at ? read_link(reader, link_end) : read_list(reader);
}

static fir_status parse(struct game *game, bool knows_pops, const char *text, size_t length,
                        unsigned flags, fir_text_error *error)
{
    struct reader reader = {
        .text = text,
        .first_digit = flags & FIR_MOVES_ZERO_BASED ? '0' : '1',
        .letters = game_is_standard(game, &(fir_board){{0, 0}}) ? FIR_COLUMNS : FIR_MOST_SIDE,
        .knows_pops = knows_pops,
        .game = game,
    };
    fir_status status = FIR_BAD_ARGUMENT;
    if (text && (flags & ~(unsigned)FIR_MOVES_ZERO_BASED) == 0) {
        reader.end = length;
        status = read_game(&reader);
    }
    if (status != FIR_OK && error)
        *error = (fir_text_error){game->count + 1, reader.at, reader.end - reader.at};
    return status;
}

fir_status fir_game_parse(fir_game *game, const char *text, size_t length, unsigned flags,
                          fir_text_error *error)
{
    struct game open = game_open(game);
    open = game_emptied(&open);
    const fir_status status = parse(&open, true, text, length, flags, error);
    game_close(&open, game);
    return status;
}

fir_status fir_moves_parse(const char *text, size_t length, unsigned flags, fir_moves *moves,
                           fir_text_error *error)
{
    struct game game = game_open(&(fir_game){{0}});
    const fir_status status = parse(&game, false, text, length, flags, error);
    *moves = (fir_moves){.count = game.count};
    memcpy(moves->columns, game.moves, game.count);
    return status;
}
