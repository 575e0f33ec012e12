/* Lines, pops and repetition, as a search needs them: for all moves at once. */
#include "engine/bots/grid.h"

enum { NARROW_LINE = 4, DIRECTIONS = 4 };

static wide_cells column_of(const struct grid *grid, wide_cells bottom)
{
    return (bottom << grid->rules.rows) - bottom;
}

/* Upwards first. */
static int step_of(const struct grid *grid, int direction)
{
    return direction == 0 ? STEP_UP : grid->step + direction - 2;
}

static wide_cells line_starts(const struct grid *grid, wide_cells own, int step)
{
    for (int length = 1; length < grid->rules.line; length++)
        own &= own >> step;
    return own;
}

wide_cells grid_lines(const struct grid *grid, wide_cells own)
{
    wide_cells cells = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int step = step_of(grid, direction);
        for (int i = 0; i < grid->rules.line; i++)
            cells |= line_starts(grid, own, step) << (i * step);
    }
    return cells;
}

/* A step is under 64, and saying so spares each shift a test. */
static inline wide_cells gaps_along(wide_cells own, int step, int line)
{
    step &= GRID_HALF - 1;
    wide_cells before = own << step;
    wide_cells after[FIR_MOST_LINE];
    after[1] = own >> step;
#pragma GCC unroll 4
    for (int length = 2; length < line; length++)
        after[length] = (after[length - 1] & own) >> step;
    wide_cells gaps = after[line - 1];
#pragma GCC unroll 4
    for (int length = 1; length < line - 1; length++) {
        gaps |= before & after[line - 1 - length];
        before = (before & own) << step;
    }
    return gaps | before;
}

static inline __attribute__((always_inline)) wide_cells gaps_of(wide_cells own, int step, int line)
{
    return gaps_along(own, step - 1, line) | gaps_along(own, step, line) |
           gaps_along(own, step + 1, line);
}

wide_cells grid_gaps(const struct grid *grid, wide_cells own)
{
    if (grid->is_narrow)
        return bits_gaps_along((fir_cells)own, STEP_FALLING) |
               bits_gaps_along((fir_cells)own, STEP_ACROSS) |
               bits_gaps_along((fir_cells)own, STEP_RISING);
    switch (grid->rules.line) { /* each length is compiled without loops */
    case 3:
        return gaps_of(own, grid->step, 3);
    case 4:
        return gaps_of(own, grid->step, 4);
    case 5:
        return gaps_of(own, grid->step, 5);
    default:
        return gaps_of(own, grid->step, FIR_MOST_LINE);
    }
}

wide_cells grid_wide_threats(const struct grid *grid, wide_cells own, wide_cells taken)
{
    wide_cells stacked = own << STEP_UP;
    for (int length = 2; length < grid->rules.line; length++)
        stacked = (stacked & own) << STEP_UP;
    return (stacked | grid_gaps(grid, own)) & grid->board & ~taken;
}

static int centre_of(const struct grid *grid, wide_cells own, wide_cells taken)
{
    int centre = 0;
    for (; taken; taken &= taken - 1)
        centre += (own & cells_lowest(taken) ? 1 : -1) * grid->lines_through[cells_place(taken)];
    return centre;
}

struct position grid_after_pop(const struct grid *grid, const struct position *position,
                               wide_cells move)
{
    const wide_cells column = column_of(grid, move), other = position->own ^ position->taken;
    struct position next = {
        .own = (other & ~column) | (other >> STEP_UP & column),
        .taken = (position->taken & ~column) | (position->taken >> STEP_UP & column),
        .count = position->count + 1,
    };
    next.centre = centre_of(grid, next.own, next.taken & column) -
                  centre_of(grid, other, position->taken & column) - position->centre;
    return next;
}

/* The bottom cell of each column whose fall would give `own` a line. Such a line has one disc in
 * that column, and the rest stay where they are. */
static wide_cells falls_into_line(const struct grid *grid, wide_cells own)
{
    const wide_cells landed = own >> STEP_UP & grid_gaps(grid, own) & grid->board;
    return ((landed + grid->board) & grid->top) >> grid->rules.rows;
}

wide_cells grid_moves(const struct grid *grid, const struct position *position)
{
    const wide_cells drops = grid_playable(grid, position->taken);
    return grid->rules.pops ? (drops ? drops : grid->draw) | (position->own & grid->bottom) : drops;
}

wide_cells grid_winning_moves(const struct grid *grid, const struct position *position)
{
    const wide_cells drops =
        grid_threats(grid, position->own, position->taken) & grid_playable(grid, position->taken);
    return grid->rules.pops ? drops | (position->own & falls_into_line(grid, position->own))
                            : drops;
}

wide_cells grid_fatal_pops(const struct grid *grid, const struct position *position)
{
    if (!grid->rules.pops)
        return 0;
    return position->own & falls_into_line(grid, position->own ^ position->taken);
}

static wide_cells key_with_mover(const struct grid *grid, const struct position *position)
{
    return grid_key(grid, position) << 1 | (unsigned)(position->count % 2);
}

static bool holds(const wide_cells *keys, int count, wide_cells key)
{
    while (count > 0 && keys[count - 1] != key)
        count--;
    return count > 0;
}

/* Only what stood twice before the search counts. A shortest win never comes back to a position, so
 * a repetition within the search can neither make nor break one. */
wide_cells grid_drawing_moves(const struct grid *grid, const struct position *position)
{
    if (!grid->rules.pops)
        return 0;
    const wide_cells moves = grid_moves(grid, position);
    if (position->count + 1 == grid->last)
        return moves;
    wide_cells drawing = moves & grid->draw;
    for (wide_cells rest = grid->worn_count ? moves ^ drawing : 0; rest; rest &= rest - 1) {
        const struct position next = grid_after(grid, position, cells_lowest(rest));
        if (holds(grid->worn, grid->worn_count, key_with_mover(grid, &next)))
            drawing |= cells_lowest(rest);
    }
    return drawing;
}

wide_cells grid_surviving_moves(const struct grid *grid, const struct position *position)
{
    const wide_cells other = position->own ^ position->taken;
    const wide_cells threats = grid_threats(grid, other, position->taken);
    const wide_cells playable = grid_playable(grid, position->taken), blocks = playable & threats;
    wide_cells moves =
        blocks & (blocks - 1) ? 0 : (blocks ? blocks : playable) & ~(threats >> STEP_UP);
    if (!grid->rules.pops)
        return moves;

    const wide_cells falls = falls_into_line(grid, other), fatal = position->own & falls;
    if (other & falls)
        moves = 0; /* no drop stops a winning pop */
    for (wide_cells rest = position->own & grid->bottom & ~fatal; rest; rest &= rest - 1) {
        const struct position next = grid_after_pop(grid, position, cells_lowest(rest));
        if (!grid_winning_moves(grid, &next))
            moves |= cells_lowest(rest);
    }
    return (moves | grid_drawing_moves(grid, position)) & ~fatal;
}

int grid_move_number(const struct grid *grid, const struct position *position, wide_cells move)
{
    if (move == grid->draw)
        return FIR_TAKE_DRAW;
    return cells_place(move) / grid->step + (move & position->taken ? FIR_POP : 0);
}

fir_area grid_area(const struct grid *grid, wide_cells cells)
{
    fir_area area = {0};
    for (int column = 0; column < grid->rules.columns; column++, cells >>= grid->step)
        area.columns[column] = (uint16_t)(cells & column_of(grid, 1));
    return area;
}

static void lay_out(struct grid *grid, fir_rules rules)
{
    *grid = (struct grid){
        .rules = rules,
        .step = rules.rows < STEP_ACROSS ? STEP_ACROSS : rules.rows + 1,
        .last = rules.pops ? FIR_MOST_MOVES : rules.columns * rules.rows,
        .draw = cell_at(rules.rows),
    };
    grid->is_narrow = rules.line == NARROW_LINE && grid->step == STEP_ACROSS &&
                      rules.columns * grid->step <= GRID_HALF;
    for (int i = 0; i < rules.columns; i++) {
        const wide_cells bottom = cell_at(column_from_centre(rules.columns, i) * grid->step);
        grid->centre_first[i] = column_of(grid, bottom) | bottom << rules.rows;
        grid->bottom |= bottom;
    }
    grid->top = grid->bottom << rules.rows;
    grid->board = grid->top - grid->bottom;
    for (int row = (rules.columns - 1) * rules.rows % 2; row < rules.rows; row += 2)
        grid->first_rows |= grid->bottom << row;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int step = step_of(grid, direction);
        for (wide_cells rest = line_starts(grid, grid->board, step); rest; rest &= rest - 1)
            for (int i = 0; i < rules.line; i++)
                grid->lines_through[cells_place(rest) + i * step]++;
    }
}

struct position grid_open(struct grid *grid, const fir_game *game)
{
    lay_out(grid, fir_game_rules(game));
    const struct game open = game_open(game);
    wide_cells seen[FIR_MOST_MOVES + 1];
    struct position position = {0};
    for (int i = 0;; i++) {
        seen[i] = key_with_mover(grid, &position);
        if (grid->rules.pops && holds(seen, i, seen[i]))
            grid->worn[grid->worn_count++] = seen[i];
        if (i == open.count || open.moves[i] == FIR_TAKE_DRAW)
            return position;
        const wide_cells bottom = cell_at(open.moves[i] % FIR_POP * grid->step);
        const wide_cells drop = grid_playable(grid, position.taken) & column_of(grid, bottom);
        position = grid_after(grid, &position, open.moves[i] < FIR_POP ? drop : bottom);
    }
}
