/* The coach's judgement: a best move, and the plainest true reason for it.
 *
 * The solver chooses the move. A pattern on the board counts as its reason only if the proved
 * score bears it out: nobody is told of a fine threat in a game that is lost. */
#include "engine/bits.h"

enum {
    QUICK_WIN_DEPTH = 3,
    LATE_WIN_SCORE = 3, /* won with one of the last six cells of the board */
    SCORE_BASE = FIR_CELLS / 2 + 1,
};

/* One best move. The threats are those after it, but for `old_threats`. */
struct move {
    fir_board before, after;
    fir_side side;
    int score, depth;
    fir_cells cell, playable;
    fir_cells threats, old_threats, enemy_threats;
};

struct explanation {
    fir_reason reason;
    fir_cells cells;
};

static int sign(int score)
{
    return (score > 0) - (score < 0);
}

static fir_side other_side(fir_side side)
{
    return side == FIR_FIRST ? FIR_SECOND : FIR_FIRST;
}

static fir_cells playable_cells(fir_board board)
{
    return bits_playable(board.discs[FIR_FIRST] | board.discs[FIR_SECOND]);
}

/* Every cell that has one of `cells` somewhere beneath it. */
static fir_cells above(fir_cells cells)
{
    fir_cells shadow = 0;
    for (int row = 1; row < FIR_ROWS; row++)
        shadow = ((shadow | cells) << STEP_UP) & BITS_BOARD;
    return shadow;
}

fir_verdict fir_judge(int score, int best_score)
{
    if (score >= best_score)
        return FIR_BEST;
    const int steps = sign(best_score) - sign(score);
    return steps == 0 ? FIR_SLOWER : steps == 1 ? FIR_MISTAKE : FIR_BLUNDER;
}

int fir_score_depth(fir_board board, int score)
{
    if (score == 0 || score <= -SCORE_BASE || score >= SCORE_BASE)
        return 0;
    const fir_side mover = fir_board_mover(board);
    const fir_side winner = score > 0 ? mover : other_side(mover);
    return SCORE_BASE - score * sign(score) - bits_count(board.discs[winner]);
}

static struct move move_of(fir_board board, int column, int score)
{
    struct move move = {.before = board, .after = board, .side = fir_board_mover(board)};
    (void)fir_board_drop(&move.after, column);
    move.score = score;
    move.depth = fir_score_depth(board, score);
    move.cell = playable_cells(board) & bits_column(column);
    move.playable = playable_cells(move.after);
    move.threats = fir_board_threats(move.after, move.side);
    move.old_threats = fir_board_threats(board, move.side);
    move.enemy_threats = fir_board_threats(move.after, other_side(move.side));
    return move;
}

/* Such a win comes by force, and not by waiting until the opponent runs out of safe columns. */
static bool is_quick_win(const struct move *move)
{
    return move->score > LATE_WIN_SCORE && move->depth <= QUICK_WIN_DEPTH;
}

/* The four that the opponent would have made in this cell. */
static fir_cells blocked_four(const struct move *move)
{
    fir_board board = move->before;
    board.discs[other_side(move->side)] |= move->cell;
    return fir_board_winning_cells(board);
}

static fir_cells two_threats(const struct move *move)
{
    const fir_cells ready = move->threats & move->playable;
    return move->score > 0 && bits_count(ready) >= 2 ? ready : 0;
}

/* A pair that the move makes or climbs towards, and that can be reached unharmed and in time. */
static fir_cells stacked_threats(const struct move *move)
{
    if (move->score <= 0)
        return 0;
    const fir_cells old_pairs = move->old_threats & (move->old_threats >> STEP_UP);
    const fir_cells lower = move->threats & (move->threats >> STEP_UP) &
                            (~old_pairs | above(move->cell)) &
                            ~(move->enemy_threats | above(move->enemy_threats));
    fir_cells level = move->playable;
    for (int drops = 2; drops <= 2 * (move->depth - 1) && level; drops++) {
        const fir_cells found = lower & level;
        if (found) {
            const fir_cells first = found & bits_column(bits_first_column(found));
            return first | (first << STEP_UP);
        }
        level = (level << STEP_UP) & BITS_BOARD;
    }
    return 0;
}

/* New threats on the mover's rows that cannot be blocked yet, and that no lower one forestalls. */
static fir_cells lasting_threats(const struct move *move)
{
    if (move->score < 0 || is_quick_win(move))
        return 0;
    const fir_cells wanted =
        move->threats & (move->side == FIR_FIRST ? BITS_ODD_ROWS : BITS_EVEN_ROWS);
    return wanted & ~move->old_threats & ~move->playable & ~above(move->enemy_threats | wanted);
}

/* The opponent's threats that a drop would lay open. */
static fir_cells traps(const struct move *move)
{
    return move->enemy_threats & (playable_cells(move->before) << STEP_UP);
}

static struct explanation explain_by_other_columns(const struct move *move,
                                                   const int scores[FIR_COLUMNS])
{
    const fir_cells avoided = traps(move);
    int holding = 0, failing = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (scores[column] == FIR_NO_SCORE)
            continue;
        if (sign(scores[column]) == sign(move->score))
            holding++;
        else if (!(avoided & bits_column(column)))
            failing++;
    }
    /* Keeping out does not explain why the other safe columns fail. */
    if (holding == 1 && failing > 0)
        return (struct explanation){FIR_REASON_ONLY_MOVE, 0};
    if (avoided && !(avoided & move->playable) && !is_quick_win(move))
        return (struct explanation){FIR_REASON_KEEPS_OUT, avoided};
    const bool only = holding == 1 && bits_count(playable_cells(move->before)) > 1;
    return (struct explanation){only ? FIR_REASON_ONLY_MOVE : FIR_REASON_PROVED, 0};
}

static struct explanation explain(const struct move *move, const int scores[FIR_COLUMNS])
{
    const struct explanation patterns[] = {
        {FIR_REASON_WINS, fir_board_winning_cells(move->after)},
        {FIR_REASON_BLOCKS, blocked_four(move)},
        {FIR_REASON_TWO_THREATS, two_threats(move)},
        {FIR_REASON_STACKED_THREATS, stacked_threats(move)},
        {move->side == FIR_FIRST ? FIR_REASON_ODD_THREAT : FIR_REASON_EVEN_THREAT,
         lasting_threats(move)},
    };
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++)
        if (patterns[i].cells)
            return patterns[i];
    return explain_by_other_columns(move, scores);
}

static bool is_plainer(fir_reason reason, fir_reason than)
{
    return reason != FIR_REASON_PROVED && (than == FIR_REASON_PROVED || reason < than);
}

fir_status fir_hint_find(fir_solver *solver, fir_board board, const fir_stop *stop, fir_hint *hint)
{
    static const int centre_first[FIR_COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
    if (!hint)
        return FIR_BAD_ARGUMENT;
    *hint = (fir_hint){.column = -1};
    const fir_status status = fir_solve_columns(solver, board, stop, hint->scores);
    if (status != FIR_OK)
        return status;

    int best = FIR_NO_SCORE;
    for (int column = 0; column < FIR_COLUMNS; column++)
        best = hint->scores[column] > best ? hint->scores[column] : best;
    for (int i = 0; i < FIR_COLUMNS; i++) {
        const int column = centre_first[i];
        if (hint->scores[column] != best)
            continue;
        const struct move move = move_of(board, column, best);
        const struct explanation found = explain(&move, hint->scores);
        if (hint->column < 0 || is_plainer(found.reason, hint->reason)) {
            hint->column = column;
            hint->reason = found.reason;
            hint->cells = found.cells;
        }
    }
    return FIR_OK;
}
