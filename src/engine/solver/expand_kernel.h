/* The body of every kernel, with one move in each lane. The includer defines:
 *
 *   lanes, LANE_COUNT   1, 4 or 8 words on which C's operators work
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
#define ABOVE_TOP (BITS_BOTTOM << FIR_ROWS)

/* The position after each move. "We" made it, and "they" are to reply. */
struct after {
    lanes move, ours, theirs, empty, playable;
    lanes threats, replies;
};

KERNEL lanes each(uint64_t value)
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

KERNEL lanes four_starts(lanes cells, int step)
{
    const lanes pairs = cells & (cells >> step);
    return pairs & (pairs >> (2 * step));
}

KERNEL lanes four_cells(lanes starts, int step)
{
    const lanes pairs = starts | (starts << step);
    return pairs | (pairs << (2 * step));
}

/* The starts of the lines that hold at least one of `cells`, and at least two. */
KERNEL lanes holding_one(lanes cells, int step)
{
    const lanes either = cells | (cells >> step);
    return either | (either >> (2 * step));
}

KERNEL lanes holding_two(lanes cells, int step)
{
    const lanes either = cells | (cells >> step);
    const lanes both = cells & (cells >> step);
    return both | (both >> (2 * step)) | (either & (either >> (2 * step)));
}

KERNEL lanes gaps_along(lanes own, int step)
{
    const lanes before = (own << step) & (own << (2 * step));
    const lanes after = (own >> step) & (own >> (2 * step));
    return (before & ((own << (3 * step)) | (own >> step))) |
           (after & ((own >> (3 * step)) | (own << step)));
}

/* In each column, the cells under the lowest of `cells`, or all. */
KERNEL lanes below(lanes cells)
{
    return ((cells | ABOVE_TOP) - BITS_BOTTOM) & ~cells & BITS_BOARD;
}

KERNEL lanes whole_columns(lanes cells)
{
    const lanes tops = (cells + BITS_BOARD) & ABOVE_TOP;
    return tops - (tops >> FIR_ROWS);
}

KERNEL struct after play(const struct node *node, lanes move)
{
    const lanes taken = move | node->taken;
    const lanes ours = move | node->own;
    const lanes empty = ~taken & BITS_BOARD;
    const lanes playable = (taken + BITS_BOTTOM) & BITS_BOARD;
    const lanes threats =
        (((ours << 1) & (ours << 2) & (ours << 3)) | gaps_along(ours, STEP_ACROSS) |
         gaps_along(ours, STEP_RISING) | gaps_along(ours, STEP_FALLING)) &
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
 * holds if we moved second, or else if one ceiling is on an odd row. */
struct pairing {
    lanes ceilings, reach, loose;
    lanes our_across, our_diagonals; /* the starts of fours that fall to us */
    lanes their_across, their_rising, their_falling, their_upright; /* and may fall to them */
};

KERNEL lanes unanswered(lanes one_way, lanes other_way, lanes ours, int step)
{
    /* A line that lies right on one of ours is complete only after ours is. */
    return (four_starts(one_way, step) | four_starts(other_way, step)) & ~(ours << STEP_UP);
}

KERNEL struct pairing pair_up(const struct node *node, const struct after *after, fir_side side)
{
    const lanes distant = after->threats & ~after->playable;
    lanes ceilings = distant & BITS_EVEN_ROWS;
    lanes their_rows = each(BITS_ODD_ROWS);
    lanes holds = each(UINT64_MAX);
    if (side == FIR_FIRST) {
        const lanes odd =
            distant & BITS_ODD_ROWS & below(each(node->other_threats & BITS_EVEN_ROWS));
        const lanes third_row = odd & (BITS_BOTTOM << 2);
        const lanes chosen = lowest(choose(lanes_any(third_row), third_row, odd));
        const lanes column = whole_columns(chosen);
        /* With no odd threat we claim nothing, but answering still stops every upright four. */
        holds = lanes_any(chosen);
        ceilings = ((ceilings & ~column) | chosen) & holds;
        their_rows = (their_rows ^ column) | ~holds;
    }
    struct pairing pairing = {.ceilings = ceilings,
                              .reach = below(ceilings) & after->empty,
                              .loose = after->playable & ~their_rows};
    const lanes ours = after->ours | (pairing.reach & ~their_rows & ~pairing.loose);
    const lanes theirs = after->theirs | (pairing.reach & their_rows) | pairing.loose;
    /* Of the first two loose cells they get only one. */
    const lanes first = lowest(pairing.loose);
    const lanes one_way = theirs ^ first;
    const lanes other_way = theirs ^ lowest(pairing.loose ^ first);

    const lanes across = four_starts(ours, STEP_ACROSS);
    const lanes rising = four_starts(ours, STEP_RISING);
    const lanes falling = four_starts(ours, STEP_FALLING);
    pairing.our_across = across;
    pairing.our_diagonals = rising | falling;
    /* The mask keeps a four in the top row from wrapping round to the next column's bottom. */
    const lanes sooner = across | ((across << 2) & BITS_BOARD);
    pairing.their_across = unanswered(one_way, other_way, sooner, STEP_ACROSS);
    pairing.their_rising = unanswered(one_way, other_way, rising, STEP_RISING);
    pairing.their_falling = unanswered(one_way, other_way, falling, STEP_FALLING);
    pairing.their_upright = four_starts(theirs, STEP_UP) & holds;
    return pairing;
}

/* Our best score among the lanes in `safe`, where they can make no four. */
KERNEL int pairing_score(const struct node *node, const struct pairing *pairing, lanes safe)
{
    /* They hold out until every cell in reach is full, but for the one under each ceiling. */
    const lanes ceiling_count =
        lanes_count(pairing->ceilings & (below(pairing->ceilings) + BITS_BOTTOM));
    const lanes by_ceiling = (each((uint64_t)(FIR_CELLS - 1 - node->count)) -
                              lanes_count(pairing->reach) + ceiling_count) >>
                             1;
    /* The cells above a four of ours stay empty in at least one column. */
    const lanes by_four = (lanes_any(pairing->our_across | pairing->our_diagonals) & 1) +
                          (lanes_any(pairing->our_across & (BITS_BOTTOM * 0x0f)) & 1) +
                          (lanes_any(pairing->our_across & (BITS_BOTTOM * 0x03)) & 1);
    const int first = lanes_most(by_ceiling & lanes_any(pairing->ceilings) & safe);
    const int second = lanes_most(by_four & safe);
    return first > second ? first : second;
}

struct line_counts {
    lanes our_pairs, their_open, their_good;
    lanes our_pair_cells, their_pair_cells;
};

KERNEL void count_lines(struct line_counts *counts, const struct after *after, fir_cells good,
                        int step)
{
    const lanes their_open = four_starts(after->theirs | after->empty, step);
    const lanes our_pairs =
        four_starts(after->ours | after->empty, step) & holding_two(after->ours, step);
    counts->our_pairs += lanes_count(our_pairs);
    counts->their_open += lanes_count(their_open & holding_one(after->theirs, step));
    counts->their_good +=
        lanes_count(four_starts(after->theirs | (after->empty & ~good) | after->playable, step));
    counts->our_pair_cells |= four_cells(our_pairs, step);
    counts->their_pair_cells |= four_cells(their_open & holding_two(after->theirs, step), step);
}

KERNEL lanes per_cell(lanes cells, int weight)
{
    return lanes_times(lanes_count(cells), weight);
}

KERNEL lanes if_any(lanes cells, int weight)
{
    return lanes_any(cells) & (uint64_t)(int64_t)weight;
}

KERNEL lanes rank(const struct node *node, const struct after *after, const struct pairing *pairing,
                  fir_side side)
{
    const struct order_weights *w = &order_weights[side];
    const fir_cells good = side == FIR_FIRST ? BITS_ODD_ROWS : BITS_EVEN_ROWS;
    const lanes their_threats = after->empty & node->other_threats;
    const lanes useful = after->threats & ~(their_threats << STEP_UP);
    const lanes low = useful & below(their_threats);
    struct line_counts lines = {0};
    count_lines(&lines, after, good, STEP_ACROSS);
    count_lines(&lines, after, good, STEP_RISING);
    count_lines(&lines, after, good, STEP_FALLING);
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

KERNEL int expand_side(const struct node *node, int beta, struct children *children, fir_side side,
                       bool pairs)
{
    static const uint64_t columns[EXPAND_SLOTS] = {
        UINT64_C(0x3f),       UINT64_C(0x3f) << 8,  UINT64_C(0x3f) << 16, UINT64_C(0x3f) << 24,
        UINT64_C(0x3f) << 32, UINT64_C(0x3f) << 40, UINT64_C(0x3f) << 48};
    const bool needs_quick_win = score_of_win(node->count + 5) < beta;
    const bool has_choice = (node->moves & (node->moves - 1)) != 0;
    int best = -SCORE_MAX;
    for (int first = 0; first < FIR_COLUMNS; first += LANE_COUNT) {
        lanes move;
        memcpy(&move, &columns[first], sizeof move);
        move &= node->moves;
        if (LANE_COUNT != (int)EXPAND_SLOTS && lanes_are_zero(move))
            continue;
        const struct after after = play(node, move);
        if (!lanes_are_zero(move & ~lanes_any(after.replies)))
            return score_of_win(node->count + 3);
        if (needs_quick_win)
            continue;

        const struct pairing pairing = pair_up(node, &after, side);
        const lanes safe =
            lanes_any(move) & ~lanes_any(pairing.their_across | pairing.their_rising |
                                         pairing.their_falling | pairing.their_upright);
        if (pairs && !lanes_are_zero(safe)) {
            const int score = pairing_score(node, &pairing, safe);
            best = score > best ? score : best;
        }
        if (best >= beta)
            continue;
        const lanes ranks = has_choice ? rank(node, &after, &pairing, side) : each(0);
        memcpy(&children->threats[first], &after.threats, sizeof(lanes));
        memcpy(&children->replies[first], &after.replies, sizeof(lanes));
        memcpy(&children->ranks[first], &ranks, sizeof(lanes));
    }
    return best;
}

/* Two copies, so that each side's weights are constants. */
KERNEL int expand(const struct node *node, int beta, struct children *children)
{
    return node->count % 2 == 0 ? expand_side(node, beta, children, FIR_FIRST, true)
                                : expand_side(node, beta, children, FIR_SECOND, true);
}
