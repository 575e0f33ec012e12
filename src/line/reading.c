/* Reads the columns, moves and boards that are typed. */
#include "line/reading.h"

bool read_column(struct span text, int *column)
{
    const bool is_tenth = span_is(text, "0") || span_is(text, "10");
    if (!is_tenth && (text.length != 1 || !char_is_digit(text.start[0])))
        return false;
    *column = is_tenth ? FIR_MOST_SIDE - 1 : text.start[0] - '1';
    return true;
}

bool read_move(struct span line, int *move)
{
    line = span_trim(line);
    *move = FIR_TAKE_DRAW;
    if (span_is(line, "=") || span_is(line, "draw"))
        return true;
    size_t letters = 0;
    while (letters < line.length && !char_is_digit(line.start[letters]))
        letters++;
    const struct span name = span_trim((struct span){line.start, letters});
    const bool pops = span_is(name, "p") || span_is(name, "pop");
    if ((letters > 0 && !pops) || !read_column(span_after(line, letters), move))
        return false;
    *move += pops ? FIR_POP : 0;
    return true;
}

bool read_board_word(struct board_words *board, struct span word, struct span *rest)
{
    static const char *const presets[] = {[PRESET_STANDARD] = "standard",
                                          [PRESET_SMALL] = "small",
                                          [PRESET_LARGE] = "large",
                                          [PRESET_FIVE] = "five"};
    struct board_words read = *board;
    read.is_named = true;
    int preset = 0;
    while (preset < COUNT_OF(presets) && !(presets[preset] && span_is(word, presets[preset])))
        preset++;
    if (preset < COUNT_OF(presets)) {
        read.preset = (enum preset)preset;
    } else if (span_is(word, "popout")) {
        read.changes.pops = true;
    } else if (span_is(word, "connect")) {
        read.has_line = true;
        read.changes.line = 0; /* without its number, the rules are bad, and that is told */
        (void)rules_read_length(span_take_word(rest), &read.changes.line);
    } else {
        read.has_size = true;
        if (!rules_read_size(word, &read.changes))
            return false;
    }
    *board = read;
    return true;
}

fir_rules board_words_rules(const struct board_words *board)
{
    const fir_rules preset = preset_rules(board->preset);
    const fir_rules size = board->has_size ? board->changes : preset;
    return (fir_rules){size.columns, size.rows, board->has_line ? board->changes.line : preset.line,
                       board->changes.pops};
}
