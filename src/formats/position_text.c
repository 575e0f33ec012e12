/* Writes positions, and finds why one is refused. position_file.c reads whole texts. */
#include "formats/position_text.h"

#include <string.h>

static bool is_column_letter(char c, fir_rules rules)
{
    return (c | 0x20) >= 'a' && (c | 0x20) < 'a' + rules.columns;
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

static enum position_problem ambiguity(struct span before, struct span fault, fir_rules rules)
{
    if (is_move_number(fault))
        return POSITION_NUMBER_OUT_OF_ORDER;
    if (span_is(fault, "pos="))
        return POSITION_DOUBLE_LINK;
    if (!position_ends_in_link(span_trim(before)) && holds_move_number(before))
        return POSITION_AMBIGUOUS_LIST;
    return is_column_letter(fault.start[0], rules) ? POSITION_AMBIGUOUS_LETTERS
                                                   : POSITION_AMBIGUOUS_DIGITS;
}

static enum position_problem problem_of(fir_status status, struct span before, struct span fault,
                                        fir_rules rules)
{
    const char first = fault.start[0];
    switch (status) {
    case FIR_BAD_COLUMN:
        return first == '0' && !position_ends_in_link(before) ? POSITION_COLUMN_ZERO
                                                              : POSITION_NO_COLUMN;
    case FIR_COLUMN_FULL:
        return POSITION_COLUMN_FULL;
    case FIR_NO_POPS:
        return POSITION_NO_POPS;
    case FIR_COLUMN_EMPTY:
        return POSITION_COLUMN_EMPTY;
    case FIR_NOT_OWN_DISC:
        return POSITION_NOT_OWN_DISC;
    case FIR_NOT_FULL:
        return POSITION_NOT_FULL;
    case FIR_GAME_OVER:
        return POSITION_GAME_OVER;
    case FIR_WRONG_ROW:
        return POSITION_WRONG_ROW;
    case FIR_AMBIGUOUS:
        return ambiguity(before, fault, rules);
    case FIR_NOT_FOUND:
        return POSITION_EMPTY_LINK;
    default:
        if (is_move_number(fault))
            return POSITION_NUMBER_ALONE;
        if (rules.pops && span_is(fault, "p"))
            return POSITION_POP_ALONE;
        return char_is_digit(first) || is_column_letter(first, rules) ? POSITION_MIXED_FORMS
                                                                      : POSITION_BAD_CHARACTER;
    }
}

/* Outside PopOut only "p4" is surely meant as a pop: "page" and "=A1" are not. */
static bool is_stray_text(fir_status status, struct span fault, fir_rules rules)
{
    if (rules.pops || status == FIR_NOT_FOUND || span_is(fault, "pos="))
        return false;
    return fault.start[0] == '=' || ((fault.start[0] | 0x20) == 'p' &&
                                     !(status == FIR_NO_POPS && char_is_digit(fault.start[1])));
}

static struct position_fault parse_bare(struct span text, fir_rules rules, unsigned flags,
                                        fir_game *game)
{
    fir_text_error error = {0};
    *game = game_empty(rules);
    const fir_status status = fir_game_parse(game, text.start, text.length, flags, &error);
    struct position_fault fault = {.rules = rules, .status = status, .offset = error.offset};
    if (status == FIR_OK || error.length == 0) {
        fault.kind = status == FIR_OK ? POSITION_GOOD : POSITION_EMPTY;
        return fault;
    }
    const struct span before = {text.start, error.offset};
    struct span bytes = {text.start + error.offset, error.length};
    if (is_stray_text(status, bytes, rules)) {
        fault.status = FIR_BAD_TEXT;
        bytes.length = 1;
    }
    fault.kind = problem_of(fault.status, before, bytes, rules);
    fault.move = error.move;
    fault.quote = quote_of(bytes);
    fault.first_column = (flags & FIR_MOVES_ZERO_BASED) && !position_ends_in_link(before) ? 0 : 1;
    if (fault.status == FIR_WRONG_ROW && is_column_letter(bytes.start[0], rules)) {
        fault.column = (bytes.start[0] | 0x20) - 'a';
        fault.row = game_height(game, fault.column);
    }
    return fault;
}

struct position_fault position_parse(struct span text, fir_rules rules, unsigned flags,
                                     fir_game *game)
{
    struct position_fault fault = parse_bare(text, rules, flags, game);
    if (fault.kind == POSITION_GOOD)
        return fault;
    struct text bare = {0};
    position_blank_asides(text, rules, &bare);
    fault = parse_bare(text_span(&bare), rules, flags, game);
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

void position_squares(const fir_game *game, struct text *out)
{
    if (fir_game_count(game) == 0)
        text_add(out, "-");
    fir_game played = game_after(game, 0);
    for (int i = 0; i < fir_game_count(game); i++) {
        const int move = fir_game_move(game, i), column = move_column(move);
        if (i % 2 == 0)
            text_add(out, "%s%d.", i > 0 ? " " : "", i / 2 + 1);
        (void)fir_game_play(&played, move);
        if (move_is_drop(move))
            text_add(out, " %c%d", 'a' + column, game_height(&played, column));
        else if (move_is_pop(move))
            text_add(out, " p%c1", 'a' + column);
        else
            text_add(out, " =");
    }
}

struct move_text position_move(int move)
{
    const char digit = (char)('0' + (move_column(move) + 1) % FIR_MOST_SIDE);
    if (move_is_pop(move))
        return (struct move_text){{'p', digit}};
    return move_is_drop(move) ? (struct move_text){{digit}} : (struct move_text){"="};
}
