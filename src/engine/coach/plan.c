/* Plans that need no search: the empty cells are paired, and each drop is answered in its pair.
 *
 * A column is paired from the top down, which gives the answering side the even rows; or from a
 * threat of that side's on an odd row, which gives it the odd ones. A playable cell that is left
 * over is loose, and is paired with another such. The solver prunes by a hastier form of this. */
#include "engine/coach/tactics.h"

enum { MOST_LINES = 69 };

struct lines {
    int count;
    fir_cells list[MOST_LINES];
};

static fir_cells lowest(fir_cells cells)
{
    return cells & -cells;
}

/* The empty cells of each four that lies within `cells`. */
static struct lines lines_within(fir_cells cells, fir_cells empty)
{
    static const int steps[] = {STEP_ACROSS, STEP_RISING, STEP_FALLING, STEP_UP};
    struct lines lines = {0};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        for (fir_cells rest = bits_four_starts(cells, steps[i]); rest; rest &= rest - 1) {
            const fir_cells two = lowest(rest) | lowest(rest) << steps[i];
            lines.list[lines.count++] = (two | two << (2 * steps[i])) & empty;
        }
    return lines;
}

/* Whether one of `own` is sure to be complete first, as all that it lacks lies under this line. */
static bool comes_too_late(fir_cells line, const struct lines *own)
{
    fir_cells under = 0;
    for (int rows = 1; rows < FIR_ROWS; rows++) {
        line = (line >> STEP_UP) & BITS_BOARD;
        under |= line;
    }
    for (int i = 0; i < own->count; i++)
        if (!(own->list[i] & ~under))
            return true;
    return false;
}

/* Pairs the loose cells so that each of the `dangers` holds both cells of some pair. */
static bool pair_loose(fir_cells loose, const struct lines *dangers, int answers[FIR_COLUMNS])
{
    if (!loose)
        return dangers->count == 0;
    const fir_cells first = lowest(loose);
    for (fir_cells rest = loose ^ first; rest; rest &= rest - 1) {
        const fir_cells pair = first | lowest(rest);
        struct lines left = {0};
        for (int i = 0; i < dangers->count; i++)
            if (pair & ~dangers->list[i])
                left.list[left.count++] = dangers->list[i];
        if (pair_loose(loose ^ pair, &left, answers)) {
            answers[bits_first_column(first)] = bits_first_column(rest);
            answers[bits_first_column(rest)] = bits_first_column(first);
            return true;
        }
    }
    return false;
}

/* The most of the cells in `own` that can be taken, from the bottom up, with no line complete. */
static int most_without_line(fir_cells own, const struct lines *lines)
{
    for (int i = 0; i < lines->count; i++) {
        if (lines->list[i] & ~own)
            continue;
        int most = 0;
        for (fir_cells rest = lines->list[i]; rest; rest &= rest - 1) {
            const fir_cells cell = lowest(rest);
            const int count = most_without_line(own & ~(cell | tactics_above(cell)), lines);
            most = count > most ? count : most;
        }
        return most;
    }
    return bits_count(own);
}

/* The line that lacks least. Among equals, an odd threat is the one that the pairing rests on. */
static fir_cells deciding_line(const struct lines *lines)
{
    fir_cells best = 0;
    for (int i = 0; i < lines->count; i++) {
        const fir_cells line = lines->list[i];
        if (!best || bits_count(line) < bits_count(best) ||
            (bits_count(line) == 1 && (line & BITS_ODD_ROWS)))
            best = line;
    }
    return best;
}

/* `odd`: the threats from which their columns are paired. */
static bool try_pairing(fir_board board, fir_cells odd, fir_plan *plan)
{
    const fir_side enemy = fir_board_mover(board), side = tactics_enemy(enemy);
    const fir_cells empty = BITS_BOARD & ~(board.discs[side] | board.discs[enemy]);
    fir_cells rows = BITS_EVEN_ROWS;
    for (fir_cells rest = odd; rest; rest &= rest - 1)
        rows ^= bits_column(bits_first_column(rest));
    const fir_cells loose = tactics_playable(board) & rows;
    const fir_cells ends = fir_board_threats(board, side) & rows & ~loose;
    const fir_cells paired = empty & ~loose & ~tactics_above(ends);
    if (bits_count(loose) % 2 != 0)
        return false;

    *plan = (fir_plan){.side = side, .own = paired & rows, .other = paired & ~rows, .loose = loose};
    const struct lines own = lines_within(board.discs[side] | plan->own, empty);
    const struct lines theirs = lines_within(board.discs[enemy] | plan->other | loose, empty);
    struct lines dangers = {0};
    for (int i = 0; i < theirs.count; i++)
        if (!comes_too_late(theirs.list[i], &own))
            dangers.list[dangers.count++] = theirs.list[i];
    for (int column = 0; column < FIR_COLUMNS; column++)
        plan->answers[column] = empty & bits_column(column) ? column : -1;
    if (!pair_loose(loose, &dangers, plan->answers))
        return false;
    plan->is_race = dangers.count < theirs.count;
    plan->threat = deciding_line(&own);
    plan->spare = most_without_line(plan->own, &own) + bits_count(loose) / 2;
    return true;
}

/* The sooner win, so that the spare moves never grow while a plan is followed. */
static bool is_better(const fir_plan *plan, const fir_plan *than)
{
    if (!plan->threat != !than->threat)
        return plan->threat != 0;
    if (plan->spare != than->spare)
        return plan->spare < than->spare;
    return bits_count(plan->loose) < bits_count(than->loose);
}

static bool is_possible(fir_board board)
{
    const fir_cells first = board.discs[FIR_FIRST], second = board.discs[FIR_SECOND];
    const fir_cells taken = first | second;
    const int lead = bits_count(first) - bits_count(second);
    return !(first & second) && !(taken & ~BITS_BOARD) && !(taken & (taken + BITS_BOTTOM)) &&
           (lead == 0 || lead == 1);
}

fir_status fir_plan_find(fir_board board, fir_plan *plan)
{
    if (!plan || !is_possible(board))
        return FIR_BAD_ARGUMENT;
    *plan = (fir_plan){0};
    if (fir_board_state(board) != FIR_PLAYING)
        return FIR_GAME_OVER;
    fir_cells odd = fir_board_threats(board, tactics_enemy(fir_board_mover(board))) &
                    BITS_ODD_ROWS & ~tactics_playable(board);
    odd &= ~tactics_above(odd);
    fir_status status = FIR_NOT_FOUND;
    fir_cells chosen = 0;
    do {
        fir_plan tried;
        if (try_pairing(board, chosen, &tried) && (status != FIR_OK || is_better(&tried, plan))) {
            *plan = tried;
            status = FIR_OK;
        }
        chosen = (chosen - odd) & odd; /* the next subset */
    } while (chosen);
    return status;
}
