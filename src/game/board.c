/* The boards on offer, and what can be read off a game on any of them. */
#include "game/board.h"

#include <limits.h>
#include <string.h>

static const fir_rules presets[] = {
    [PRESET_STANDARD] = {7, 6, 4, false}, [PRESET_SMALL] = {6, 5, 4, false},
    [PRESET_LARGE] = {8, 7, 4, false},    [PRESET_FIVE] = {9, 6, 5, false},
    [PRESET_POPOUT] = {7, 6, 4, true},
};

fir_rules preset_rules(enum preset preset)
{
    return presets[preset];
}

enum preset rules_preset(fir_rules rules)
{
    for (int i = 0; i < COUNT_OF(presets); i++)
        if (rules_equal(rules, presets[i]))
            return (enum preset)i;
    return PRESET_OWN;
}

bool rules_equal(fir_rules a, fir_rules b)
{
    return a.columns == b.columns && a.rows == b.rows && a.line == b.line && a.pops == b.pops;
}

bool rules_are_standard(fir_rules rules)
{
    return rules_equal(rules, STANDARD_RULES);
}

fir_status rules_check(fir_rules rules)
{
    return fir_game_begin(&(fir_game){0}, rules);
}

bool rules_read_length(struct span word, int *length)
{
    uint64_t number;
    if (!span_to_number(word, &number))
        return false;
    *length = number < INT_MAX ? (int)number : INT_MAX;
    return true;
}

bool rules_read_size(struct span word, fir_rules *rules)
{
    return rules_read_length(span_take_until(&word, "xX"), &rules->columns) &&
           rules_read_length(word, &rules->rows);
}

bool area_has(fir_area area, int column, int row)
{
    return column >= 0 && column < FIR_MOST_SIDE && row >= 0 && row < FIR_MOST_SIDE &&
           (area.columns[column] & 1U << row);
}

bool area_is_empty(fir_area area)
{
    return memcmp(&area, &(fir_area){0}, sizeof area) == 0;
}

bool move_is_drop(int move)
{
    return move >= 0 && move < FIR_POP;
}

bool move_is_pop(int move)
{
    return move >= FIR_POP && move < FIR_TAKE_DRAW;
}

int move_column(int move)
{
    return move % FIR_POP;
}

fir_game game_empty(fir_rules rules)
{
    fir_game game = {0};
    (void)fir_game_begin(&game, rules);
    return game;
}

fir_game game_after(const fir_game *game, int count)
{
    fir_game earlier = *game;
    fir_game_rewind(&earlier, count);
    return earlier;
}

fir_game game_from_moves(const fir_moves *moves)
{
    fir_game game = {0};
    for (int i = 0; i < moves->count; i++)
        (void)fir_game_play(&game, moves->columns[i]);
    return game;
}

fir_moves game_to_moves(const fir_game *game)
{
    fir_moves moves = {.count = smaller(fir_game_count(game), FIR_CELLS)};
    for (int i = 0; i < moves.count; i++)
        moves.columns[i] = (uint8_t)fir_game_move(game, i);
    return moves;
}

bool game_continues(const fir_game *earlier, const fir_game *later)
{
    for (int i = fir_game_count(earlier) - 1; i >= 0; i--)
        if (fir_game_move(earlier, i) != fir_game_move(later, i))
            return false;
    return rules_equal(fir_game_rules(earlier), fir_game_rules(later));
}

fir_side game_mover(const fir_game *game)
{
    return fir_game_count(game) % 2 == 0 ? FIR_FIRST : FIR_SECOND;
}

int game_last_move(const fir_game *game)
{
    return fir_game_move(game, fir_game_count(game) - 1);
}

int game_height(const fir_game *game, int column)
{
    return __builtin_popcount(fir_game_discs(game, FIR_FIRST).columns[column] |
                              fir_game_discs(game, FIR_SECOND).columns[column]);
}

int game_disc_count(const fir_game *game)
{
    int count = 0;
    for (int column = fir_game_rules(game).columns - 1; column >= 0; column--)
        count += game_height(game, column);
    return count;
}

fir_status game_check(const fir_game *game, int move)
{
    fir_game trial = *game;
    return fir_game_play(&trial, move);
}

int game_some_move(const fir_game *game)
{
    for (int move = 0; move < FIR_MOVE_LIMIT; move++)
        if (game_check(game, move) == FIR_OK)
            return move;
    return 0;
}

static bool wins(const fir_game *game, int move)
{
    fir_game after = *game;
    return fir_game_play(&after, move) == FIR_OK &&
           fir_game_state(&after) ==
               (game_mover(game) == FIR_FIRST ? FIR_FIRST_WON : FIR_SECOND_WON);
}

static bool wins_at_once(const fir_game *game)
{
    for (int move = 0; move < FIR_MOVE_LIMIT; move++)
        if (wins(game, move))
            return true;
    return false;
}

static bool pop_is_threatened(const fir_game *game, int column)
{
    bool has_drop = false;
    for (int drop = 0; drop < FIR_MOST_SIDE; drop++) {
        fir_game after = *game;
        if (drop == column || fir_game_play(&after, drop) != FIR_OK ||
            fir_game_state(&after) != FIR_PLAYING)
            continue;
        if (!wins(&after, FIR_POP + column))
            return false;
        has_drop = true;
    }
    return has_drop;
}

unsigned game_winning_pops(const fir_game *game, fir_side side)
{
    unsigned columns = 0;
    for (int column = 0; column < FIR_MOST_SIDE; column++)
        if (side == game_mover(game) ? wins(game, FIR_POP + column)
                                     : pop_is_threatened(game, column))
            columns |= 1U << column;
    return columns;
}

unsigned game_unsafe_columns(const fir_game *game)
{
    unsigned columns = 0;
    for (int column = 0; column < FIR_MOST_SIDE; column++) {
        fir_game after = *game;
        if (fir_game_play(&after, column) == FIR_OK && wins_at_once(&after))
            columns |= 1U << column;
    }
    return columns;
}

enum ending game_ending(const fir_game *game)
{
    if (fir_game_state(game) != FIR_DRAWN)
        return fir_game_state(game) == FIR_PLAYING ? ENDING_NONE : ENDING_LINE;
    if (!fir_game_rules(game).pops)
        return ENDING_FULL;
    if (game_last_move(game) == FIR_TAKE_DRAW)
        return ENDING_DRAW_TAKEN;
    return fir_game_count(game) == FIR_MOST_MOVES ? ENDING_MOVE_LIMIT : ENDING_REPETITION;
}

static void add_line(struct winning_lines *lines, fir_area own, struct line line, int shortest)
{
    if (area_has(own, line.column - line.across, line.row - line.up))
        return;
    while (area_has(own, line.column + line.length * line.across, line.row + line.length * line.up))
        line.length++;
    if (line.length < shortest)
        return;
    lines->list[lines->count++] = line;
    for (int i = 0; i < line.length; i++)
        lines->cells.columns[line.column + i * line.across] |=
            (uint16_t)(1U << (line.row + i * line.up));
}

static struct winning_lines lines_of(const fir_game *game, bool is_winner)
{
    static const int ways[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    struct winning_lines lines = {0};
    if (game_ending(game) != ENDING_LINE)
        return lines;
    const fir_rules rules = fir_game_rules(game);
    const fir_area own = fir_game_discs(
        game, (fir_game_state(game) == FIR_FIRST_WON) == is_winner ? FIR_FIRST : FIR_SECOND);
    for (int way = 0; way < COUNT_OF(ways); way++)
        for (int cell = 0; cell < rules.columns * rules.rows; cell++)
            add_line(
                &lines, own,
                (struct line){cell / rules.rows, cell % rules.rows, ways[way][0], ways[way][1], 0},
                rules.line);
    return lines;
}

struct winning_lines game_winning_lines(const fir_game *game)
{
    return lines_of(game, true);
}

bool game_has_losers_line(const fir_game *game)
{
    return lines_of(game, false).count > 0;
}
