/* The body of every kernel, with one move in each lane. The includer defines:
 *
 *   lanes, LANE_COUNT   1, 4 or 8 bitboards on which C's operators work
 *   lanes_count(x)      the bits set in each lane
 *   lanes_any(x)        all ones in each lane that is not zero
 *   lanes_times(x, n)   small numbers times an int
 *   lanes_most(x)       the largest of some small numbers
 *   lanes_are_zero(x)
 */
#include "engine/solver/expand.h"
#include "engine/solver/move_order.h"

#include <string.h>

#define KERNEL static inline __attribute__((always_inline))

/* The line is apart from the shape so that it can be a constant where the rest is not. */
struct layout {
    const struct shape *shape;
    int line;
};

/* Of the `layout` at hand. */
#define MASK(name) ((bitboard)layout.shape->name)
#define ABOVE_TOP (MASK(board) + MASK(bottom))
#define EVEN_ROWS (MASK(board) ^ MASK(odd_rows))
#define ACROSS (layout.shape->across)
#define RISING (ACROSS + 1)
#define FALLING (ACROSS - 1)

/* The position after each move. "We" made it, and "they" are to reply. */
struct after {
    lanes move, ours, theirs, empty, playable;
    lanes threats, replies;
};

KERNEL lanes each(bitboard value)
{
    return (lanes){0} + value;
}

KERNEL lanes choose(lanes mask, lanes yes, lanes no)
{
    return (mask & yes) | (~mask & no);
}

KERNEL lanes lowest(lanes cells)
{
    return cells & -cells;
}

/* The lowest of `cells`, one in each lane. */
KERNEL lanes spread(bitboard cells)
{
    static const bitboard ramp[] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1};
    lanes rest = each(cells);
#pragma GCC unroll 8
    for (int lane = 1; lane < LANE_COUNT; lane++) {
        lanes from_lane;
        memcpy(&from_lane, &ramp[8 - lane], sizeof from_lane);
        rest &= rest - from_lane;
    }
    return lowest(rest);
}

/* No line spans 64 bits, and a wide shift is much cheaper when the compiler can see that. */
KERNEL lanes back(lanes cells, int bits)
{
    return cells >> (sizeof(bitboard) > sizeof(uint64_t) ? bits & 63 : bits);
}

KERNEL lanes on(lanes cells, int bits)
{
    return cells << (sizeof(bitboard) > sizeof(uint64_t) ? bits & 63 : bits);
}

/* Runs of two make runs of three or four, and those make the longer ones. */
KERNEL lanes line_starts(struct layout layout, lanes cells, int step)
{
    const lanes pairs = cells & back(cells, step);
    const lanes runs = pairs & back(pairs, layout.line < 4 ? step : 2 * step);
    return layout.line > 4 ? runs & back(runs, (layout.line - 4) * step) : runs;
}

KERNEL lanes line_cells(struct layout layout, lanes starts, int step)
{
    const lanes pairs = starts | on(starts, step);
    const lanes runs = pairs | on(pairs, layout.line < 4 ? step : 2 * step);
    return layout.line > 4 ? runs | on(runs, (layout.line - 4) * step) : runs;
}

/* The starts of the lines that hold at least one of `cells`, and that lack at most two. */
KERNEL lanes holding_one(struct layout layout, lanes cells, int step)
{
    const lanes either = cells | back(cells, step);
    const lanes runs = either | back(either, layout.line < 4 ? step : 2 * step);
    return layout.line > 4 ? runs | back(runs, (layout.line - 4) * step) : runs;
}

KERNEL lanes lacking_two(struct layout layout, lanes cells, int step)
{
    lanes one = cells | back(cells, step), none = cells & back(cells, step);
    if (layout.line == USUAL_LINE)
        return none | back(none, 2 * step) | (one & back(one, 2 * step));
    lanes two = ~each(0);
    for (int i = 2; i < layout.line; i++) {
        const lanes next = back(cells, i * step);
        two = (two & next) | one;
        one = (one & next) | none;
        none &= next;
    }
    return two;
}

/* Of the free cells, those that would complete a line. The other bits mean nothing. */
KERNEL lanes gaps_along(struct layout layout, lanes own, int step)
{
    if (layout.line == USUAL_LINE) {
        const lanes before = on(own, step) & on(own, 2 * step);
        const lanes after = back(own, step) & back(own, 2 * step);
        return (before & (on(own, 3 * step) | back(own, step))) |
               (after & (back(own, 3 * step) | on(own, step)));
    }
    lanes lacking_one = ~each(0), lacking_none = own;
    for (int i = 1; i < layout.line; i++) {
        const lanes next = back(own, i * step);
        lacking_one = (lacking_one & next) | lacking_none;
        lacking_none &= next;
    }
    return line_cells(layout, lacking_one, step);
}

KERNEL lanes tops_of_stacks(struct layout layout, lanes own)
{
    lanes tops = own << 1;
#pragma GCC unroll 4
    for (int i = 2; i < layout.line; i++)
        tops &= own << i;
    return tops;
}

/* In each column, the cells under the lowest of `cells`, or all. */
KERNEL lanes below(struct layout layout, lanes cells)
{
    return ((cells | ABOVE_TOP) - MASK(bottom)) & ~cells & MASK(board);
}

KERNEL lanes whole_columns(struct layout layout, lanes cells)
{
    const lanes tops = (cells + MASK(board)) & ABOVE_TOP;
    return tops - (tops >> layout.shape->rows);
}

KERNEL struct after play(struct layout layout, const struct node *node, lanes move)
{
    const lanes taken = move | node->taken;
    const lanes ours = move | node->own;
    const lanes empty = ~taken & MASK(board);
    const lanes playable = (taken + MASK(bottom)) & MASK(board);
    const lanes threats = (tops_of_stacks(layout, ours) | gaps_along(layout, ours, ACROSS) |
                           gaps_along(layout, ours, RISING) | gaps_along(layout, ours, FALLING)) &
                          empty;
    const lanes forced = playable & threats;
    const lanes candidates =
        choose(lanes_any(forced), forced & ~lanes_any(forced & (forced - 1)), playable);
    return (struct after){move,     ours,    each(node->own ^ node->taken),     empty,
                          playable, threats, candidates & ~(threats >> STEP_UP)};
}

/* What we can force by only ever answering (Allis's claimeven, with baseinverse and aftereven).
 *
 * Pair each column's empty cells from the top, or from a threat of ours, which is then a ceiling
 * that they cannot pass. When they take a lower cell we take the upper. A playable cell left over
 * is loose: when they take one we take another. That needs an even number of loose cells, which
 * holds if the last cell would be ours, or else if one ceiling is on an odd row. */
struct pairing {
    lanes ceilings, reach, loose;
    lanes our_across, our_diagonals; /* the starts of lines that fall to us */
    lanes their_across, their_rising, their_falling, their_upright; /* and may fall to them */
};

KERNEL lanes unanswered(struct layout layout, lanes one_way, lanes other_way, lanes ours, int step)
{
    /* A line that lies right on one of ours is complete only after ours is. */
    return (line_starts(layout, one_way, step) | line_starts(layout, other_way, step)) &
           ~(ours << STEP_UP);
}

KERNEL struct pairing pair_up(struct layout layout, const struct node *node,
                              const struct after *after, fir_side side)
{
    const lanes distant = after->threats & ~after->playable;
    lanes ceilings = distant & EVEN_ROWS;
    lanes their_rows = each(MASK(odd_rows));
    lanes holds = ~each(0);
    if (side == FIR_FIRST) {
        const lanes odd =
            distant & MASK(odd_rows) & below(layout, each(node->other_threats & EVEN_ROWS));
        const lanes soonest = odd & (MASK(bottom) << (2 - layout.shape->rows % 2));
        const lanes chosen = lowest(choose(lanes_any(soonest), soonest, odd));
        const lanes column = whole_columns(layout, chosen);
        /* With no odd threat we claim nothing, but answering still stops every upright line. */
        holds = lanes_any(chosen);
        ceilings = ((ceilings & ~column) | chosen) & holds;
        their_rows = (their_rows ^ column) | ~holds;
    }
    struct pairing pairing = {.ceilings = ceilings,
                              .reach = below(layout, ceilings) & after->empty,
                              .loose = after->playable & ~their_rows};
    const lanes ours = after->ours | (pairing.reach & ~their_rows & ~pairing.loose);
    const lanes theirs = after->theirs | (pairing.reach & their_rows) | pairing.loose;
    /* Of the first two loose cells they get only one. */
    const lanes first = lowest(pairing.loose);
    const lanes one_way = theirs ^ first;
    const lanes other_way = theirs ^ lowest(pairing.loose ^ first);

    const lanes across = line_starts(layout, ours, ACROSS);
    const lanes rising = line_starts(layout, ours, RISING);
    const lanes falling = line_starts(layout, ours, FALLING);
    pairing.our_across = across;
    pairing.our_diagonals = rising | falling;
    /* The mask keeps a line in the top row from wrapping round to the next column's bottom. */
    const lanes sooner = across | ((across & MASK(two_under)) << 2);
    pairing.their_across = unanswered(layout, one_way, other_way, sooner, ACROSS);
    pairing.their_rising = unanswered(layout, one_way, other_way, rising, RISING);
    pairing.their_falling = unanswered(layout, one_way, other_way, falling, FALLING);
    pairing.their_upright = line_starts(layout, theirs, STEP_UP) & holds;
    return pairing;
}

/* Our best score among the lanes in `safe`, where they can make no line. */
KERNEL int pairing_score(struct layout layout, const struct node *node,
                         const struct pairing *pairing, lanes safe)
{
    /* They hold out until every cell in reach is full, but for the one under each ceiling. */
    const lanes ceiling_count =
        lanes_count(pairing->ceilings & (below(layout, pairing->ceilings) + MASK(bottom)));
    const lanes by_ceiling = (each((bitboard)(layout.shape->cells - 1 - node->count)) -
                              lanes_count(pairing->reach) + ceiling_count) >>
                             1;
    /* The cells above a line of ours stay empty in at least one column. */
    const lanes by_line = (lanes_any(pairing->our_across | pairing->our_diagonals) & 1) +
                          (lanes_any(pairing->our_across & MASK(two_under)) & 1) +
                          (lanes_any(pairing->our_across & MASK(four_under)) & 1);
    const int first = lanes_most(by_ceiling & lanes_any(pairing->ceilings) & safe);
    const int second = lanes_most(by_line & safe);
    return first > second ? first : second;
}

struct line_counts {
    lanes our_pairs, their_open, their_good;
    lanes our_pair_cells, their_pair_cells;
};

KERNEL void count_lines(struct layout layout, struct line_counts *counts, const struct after *after,
                        bitboard good, int step)
{
    const lanes their_open = line_starts(layout, after->theirs | after->empty, step);
    const lanes our_pairs = line_starts(layout, after->ours | after->empty, step) &
                            lacking_two(layout, after->ours, step);
    counts->our_pairs += lanes_count(our_pairs);
    counts->their_open += lanes_count(their_open & holding_one(layout, after->theirs, step));
    counts->their_good += lanes_count(
        line_starts(layout, after->theirs | (after->empty & ~good) | after->playable, step));
    counts->our_pair_cells |= line_cells(layout, our_pairs, step);
    counts->their_pair_cells |=
        line_cells(layout, their_open & lacking_two(layout, after->theirs, step), step);
}

KERNEL lanes per_cell(lanes cells, int weight)
{
    return lanes_times(lanes_count(cells), weight);
}

KERNEL lanes if_any(lanes cells, int weight)
{
    return lanes_any(cells) & lanes_times(each(1), weight);
}

KERNEL lanes rank(struct layout layout, const struct node *node, const struct after *after,
                  const struct pairing *pairing, fir_side side)
{
    const struct order_weights *w = &order_weights[side];
    const bitboard good = side == FIR_FIRST ? MASK(odd_rows) : EVEN_ROWS;
    const lanes their_threats = after->empty & node->other_threats;
    const lanes useful = after->threats & ~(their_threats << STEP_UP);
    const lanes low = useful & below(layout, their_threats);
    struct line_counts lines = {0};
    count_lines(layout, &lines, after, good, ACROSS);
    count_lines(layout, &lines, after, good, RISING);
    count_lines(layout, &lines, after, good, FALLING);
    const lanes pair_cells = lines.our_pair_cells & after->empty;

    lanes sum =
        per_cell(useful, w->useful_threat) + per_cell(low, w->low_threat) +
        if_any(low & good & ~after->playable, w->good_low_threat) +
        if_any(after->threats & (after->threats >> STEP_UP), w->stacked_threats) +
        per_cell(after->replies, w->reply) + if_any(after->threats & after->playable, w->forcing) +
        if_any(after->move & (node->own_threats >> 1), w->spoils_own_threat) +
        if_any(after->move & (node->own_threats >> 2), w->nears_own_threat) +
        per_cell(pairing->loose, w->loose_cell) + lanes_times(lines.our_pairs, w->own_pair) +
        per_cell(pair_cells & good, w->good_pair_cell) +
        per_cell(pair_cells & (pair_cells >> STEP_UP), w->stacked_pair_cell) +
        lanes_times(lines.their_open, w->other_open_line) +
        per_cell(lines.their_pair_cells & after->replies, w->other_pair_reply) +
        lanes_times(lines.their_good, w->other_good_line);
    if (w->unanswered_line != 0)
        sum += lanes_times(lanes_count(pairing->their_across) + lanes_count(pairing->their_rising) +
                               lanes_count(pairing->their_falling),
                           w->unanswered_line);
    return sum;
}

KERNEL int expand_side(struct layout layout, const struct node *node, int beta,
                       struct children *children, fir_side side, bool pairs)
{
    const bool needs_quick_win = shape_win(layout.shape, node->count + 5) < beta;
    const bool has_choice = (node->moves & (node->moves - 1)) != 0;
    int best = -SCORE_LIMIT;
    bitboard moves = node->moves;
    for (int first = 0; moves; first += LANE_COUNT) {
        const lanes move = spread(moves);
#pragma GCC unroll 8
        for (int lane = 0; lane < LANE_COUNT; lane++)
            moves &= moves - 1;
        const struct after after = play(layout, node, move);
        if (!lanes_are_zero(move & ~lanes_any(after.replies)))
            return shape_win(layout.shape, node->count + 3);
        if (needs_quick_win)
            continue;

        const struct pairing pairing = pair_up(layout, node, &after, side);
        const lanes safe =
            lanes_any(move) & ~lanes_any(pairing.their_across | pairing.their_rising |
                                         pairing.their_falling | pairing.their_upright);
        if (pairs && !lanes_are_zero(safe)) {
            const int score = pairing_score(layout, node, &pairing, safe);
            best = score > best ? score : best;
        }
        if (best >= beta)
            continue;
        const lanes ranks = has_choice ? rank(layout, node, &after, &pairing, side) : each(0);
        memcpy(&children->threats[first], &after.threats, sizeof(lanes));
        memcpy(&children->replies[first], &after.replies, sizeof(lanes));
        memcpy(&children->ranks[first], &ranks, sizeof(lanes));
    }
    return best;
}

/* Two copies, so that each side's weights are constants. */
KERNEL int expand_usual(const struct shape *shape, const struct node *node, int beta,
                        struct children *children)
{
    const struct layout layout = {shape, USUAL_LINE};
    return shape_role(shape, node->count) == FIR_FIRST
               ? expand_side(layout, node, beta, children, FIR_FIRST, true)
               : expand_side(layout, node, beta, children, FIR_SECOND, true);
}

KERNEL int expand_any(const struct shape *shape, const struct node *node, int beta,
                      struct children *restrict children)
{
    if (shape->line == USUAL_LINE)
        return expand_usual(shape, node, beta, children);
    return expand_side((struct layout){shape, shape->line}, node, beta, children,
                       shape_role(shape, node->count), true);
}

#ifndef SOLVER_WIDE
/* Apart, so that the standard board does not pay for its stack frame. */
static __attribute__((noinline)) int expand_other(const struct shape *shape,
                                                  const struct node *node, int beta,
                                                  struct children *children)
{
    return expand_any(shape, node, beta, children);
}

KERNEL int expand(const struct shape *shape, const struct node *node, int beta,
                  struct children *children)
{
    return shape->is_standard ? expand_usual(&standard_shape, node, beta, children)
                              : expand_other(shape, node, beta, children);
}
#endif
