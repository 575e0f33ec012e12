/* The words for a board's rules, and for a move on it. */
#include "words/board.h"

const char *words_preset(struct words *words, enum preset preset)
{
    static const char *const names[] = {/* TRANSLATORS: The names of boards. */
                                        [PRESET_STANDARD] = N_("Standard"),
                                        [PRESET_SMALL] = N_("Small"),
                                        /* TRANSLATORS: PopOut is a game in which a disc may also be
                                           taken out at the bottom: a pop. */
                                        [PRESET_LARGE] = N_("Large"),
                                        [PRESET_FIVE] = N_("Five in a Row"),
                                        [PRESET_POPOUT] = N_("PopOut"),
                                        [PRESET_OWN] = N_("Your own")};
    return say_plain(words, names[preset]);
}

const char *words_board(struct words *words, fir_rules rules)
{
    const fir_rules standard = STANDARD_RULES;
    const char *parts[3] = {0};
    int count = 0;
    if (rules.columns != standard.columns || rules.rows != standard.rows)
        parts[count++] = arena_format(&words->arena, "%dx%d", rules.columns, rules.rows);
    /* TRANSLATORS: So many in a row win. Within a list, as in "8x7, lines of 5", or opening it. */
    const char *lines = count > 0 ? N_("lines of %d") : N_("Lines of %d");
    if (rules.line != standard.line)
        parts[count++] = say(words, lines, rules.line);
    if (rules.pops)
        parts[count++] = words_preset(words, PRESET_POPOUT);
    return count > 0 ? words_list(words, LIST_COMMAS, parts, count)
                     : words_preset(words, PRESET_STANDARD);
}

const char *words_with_board(struct words *words, const char *label, fir_rules rules)
{
    return rules_are_standard(rules)
               ? label
               /* TRANSLATORS: Joins two facts or two items of a list, as in "Quick match, 8x7". */
               : say(words, "%s, %s", label, words_board(words, rules));
}

const char *words_bad_rules(struct words *words, fir_rules rules)
{
    const fir_status status = rules_check(rules);
    if (status == FIR_OK)
        return "";
    if (status == FIR_BAD_SIZE)
        /* TRANSLATORS: A message that starts small follows a colon. */
        return say(words, "a board has %d to %d columns and %d to %d rows", FIR_LEAST_SIDE,
                   FIR_MOST_SIDE, FIR_LEAST_SIDE, FIR_MOST_SIDE);
    if (rules.line < FIR_LEAST_LINE || rules.line > FIR_MOST_LINE)
        return say(words, "a line is %d to %d discs long", FIR_LEAST_LINE, FIR_MOST_LINE);
    return say(words, "a line of %d cannot fit a %dx%d board", rules.line, rules.columns,
               rules.rows);
}

const char *words_line_made(struct words *words, fir_rules rules)
{
    static const struct by_line made = {
        {N_("Three in a row!"), N_("Four in a row!"), N_("Five in a row!"), N_("Six in a row!")}};
    return say_plain(words, form_by_line(&made, rules));
}

const char *words_how_drawn(struct words *words, const fir_game *game)
{
    switch (game_ending(game)) {
    case ENDING_DRAW_TAKEN:
        return say(words, "The draw is taken.");
    case ENDING_REPETITION:
        return say(words, "Same position three times.");
    case ENDING_MOVE_LIMIT:
        return say_count(words, FIR_MOST_MOVES, "%d move is the limit.", "%d moves is the limit.",
                         FIR_MOST_MOVES);
    default:
        return say(words, "The board is full.");
    }
}

const char *words_move(struct words *words, int move)
{
    if (move == FIR_TAKE_DRAW)
        /* TRANSLATORS: This and the next two name a move in a list, or between commas. */
        return say(words, "the draw");
    return say(words, move_is_pop(move) ? N_("pop %d") : N_("column %d"), move_column(move) + 1);
}

const char *words_move_subject(struct words *words, int move)
{
    if (move == FIR_TAKE_DRAW)
        /* TRANSLATORS: This and the next two name a move as the subject of the coach's sentences.
         */
        return say(words, "Taking the draw");
    return say(words, move_is_pop(move) ? N_("Pop %d") : N_("Column %d"), move_column(move) + 1);
}
