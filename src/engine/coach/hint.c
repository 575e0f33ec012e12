/* The coach's judgement: a best move, and the plainest true reason for it.
 *
 * The solver chooses the move. A pattern on the board counts as its reason only if the proved
 * score bears it out: nobody is told of a fine threat in a game that is lost. Nor is a danger
 * named unless the columns that run into it score worse. */
#include "engine/coach/ending.h"
#include "engine/coach/tactics.h"

enum {
    QUICK_WIN_DEPTH = 3,
    LATE_WIN_SCORE = 3, /* won with one of the last six cells of the board */
    LONGEST_RUN = 4,    /* in drops: a learner cannot follow more from the marks */
    ENDING_FROM = 12,   /* discs. Sooner, the book answers at once, and the end is dear to find */
    SCORE_BASE = FIR_CELLS / 2 + 1,
};

/* One best move. The threats are those after it, but for `old_threats`. */
struct move {
    fir_board before, after;
    fir_side side, enemy;
    const int *scores; /* of every column */
    int score, depth;
    fir_cells cell, playable;
    fir_cells threats, old_threats, enemy_threats;
};

struct explanation {
    fir_reason reason;
    fir_cells cells;
};

static struct explanation first_of(const struct explanation list[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (list[i].cells)
            return list[i];
    return (struct explanation){FIR_REASON_PROVED, 0};
}

static int sign(int score)
{
    return (score > 0) - (score < 0);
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
    const fir_side winner = score > 0 ? mover : tactics_enemy(mover);
    return SCORE_BASE - score * sign(score) - bits_count(board.discs[winner]);
}

static struct move move_of(fir_board board, int column, const int scores[FIR_COLUMNS])
{
    struct move move = {.before = board, .after = board, .side = fir_board_mover(board)};
    (void)fir_board_drop(&move.after, column);
    move.enemy = tactics_enemy(move.side);
    move.scores = scores;
    move.score = scores[column];
    move.depth = fir_score_depth(board, move.score);
    move.cell = tactics_playable(board) & bits_column(column);
    move.playable = tactics_playable(move.after);
    move.threats = fir_board_threats(move.after, move.side);
    move.old_threats = fir_board_threats(board, move.side);
    move.enemy_threats = fir_board_threats(move.after, move.enemy);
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
    return fir_board_winning_cells(tactics_with(move->before, move->enemy, move->cell));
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
                            (~old_pairs | tactics_above(move->cell)) &
                            ~(move->enemy_threats | tactics_above(move->enemy_threats));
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

static fir_cells lasting_threats(const struct move *move)
{
    if (move->score < 0 || is_quick_win(move))
        return 0;
    return tactics_lasting_threats(move->before, move->side, move->cell);
}

/* The threats, if one lies right above every playable cell. */
static fir_cells roof(fir_cells playable, fir_cells threats)
{
    const fir_cells next = playable << STEP_UP;
    return next & ~threats ? 0 : next;
}

/* A run that is the very win that the solver proved, and no detour. */
static fir_cells winning_run(const struct move *move)
{
    if (move->score <= 0 || move->depth - 1 > LONGEST_RUN)
        return 0;
    return tactics_run(move->before, move->side, move->cell, move->depth - 1);
}

/* The first drop and the threats of a run of `drops`, were `side` to move. */
static fir_cells any_run(fir_board board, fir_side side, int drops)
{
    for (fir_cells rest = tactics_playable(board); rest; rest &= rest - 1) {
        const fir_cells cell = rest & -rest, threats = tactics_run(board, side, cell, drops);
        if (threats)
            return cell | threats;
    }
    return 0;
}

/* It forces no block and lays open no four, so the opponent is free to follow a plan. */
static bool is_quiet(fir_board after)
{
    return !tactics_ready(after, FIR_FIRST) && !tactics_ready(after, FIR_SECOND);
}

/* The double threat that the next drop would make, where the win is near enough to be its work. */
static fir_cells prepared_double(const struct move *move)
{
    if (move->score <= 0 || move->depth - 1 > LONGEST_RUN || !is_quiet(move->after))
        return 0;
    return any_run(move->after, move->side, 1);
}

/* What the opponent, moving next on `board`, could bring about. */
typedef fir_cells danger(const struct move *move, fir_board board);

static fir_cells double_danger(const struct move *move, fir_board board)
{
    return any_run(board, move->enemy, 1);
}

static fir_cells run_danger(const struct move *move, fir_board board)
{
    fir_cells cells = 0;
    for (int drops = 1; drops <= LONGEST_RUN && !cells; drops++)
        cells = any_run(board, move->enemy, drops);
    return cells;
}

typedef fir_cells gain(fir_board board, fir_side side, fir_cells cell);

/* What the opponent's safe drops in these cells would gain. */
static fir_cells gain_in(const struct move *move, fir_board board, fir_cells cells, gain *gain_of)
{
    fir_cells open = 0;
    for (fir_cells rest = cells; rest; rest &= rest - 1) {
        const fir_cells cell = rest & -rest;
        if (!tactics_ready(tactics_with(board, move->enemy, cell), move->side))
            open |= gain_of(board, move->enemy, cell);
    }
    return open;
}

/* What the opponent would gain in the move's own cell, as far as any safe drop still gains it. */
static fir_cells open_gain(const struct move *move, fir_board board, gain *gain_of)
{
    return gain_in(move, board, tactics_playable(board), gain_of) &
           gain_of(move->before, move->enemy, move->cell);
}

static fir_cells threat_danger(const struct move *move, fir_board board)
{
    return open_gain(move, board, tactics_new_threats);
}

/* A threat that only the cell laid open since the move's position would gain the opponent. */
static fir_cells opened_danger(const struct move *move, fir_board board)
{
    const fir_cells playable = tactics_playable(move->before);
    return gain_in(move, board, tactics_playable(board) & ~playable, tactics_new_threats) &
           ~gain_in(move, move->before, playable, tactics_new_threats);
}

static fir_cells stack_danger(const struct move *move, fir_board board)
{
    return open_gain(move, board, tactics_stacks);
}

static fir_cells lasting_danger(const struct move *move, fir_board board)
{
    return open_gain(move, board, tactics_lasting_threats);
}

/* A danger that some quiet column runs into. It counts only if every such column scores worse. */
static fir_cells escaped(const struct move *move, danger *danger_on)
{
    if (!is_quiet(move->after))
        return 0;
    fir_cells first = 0;
    for (fir_cells rest = tactics_playable(move->before); rest; rest &= rest - 1) {
        const fir_board instead = tactics_with(move->before, move->side, rest & -rest);
        const fir_cells cells = is_quiet(instead) ? danger_on(move, instead) : 0;
        if (cells && move->scores[bits_first_column(rest)] == move->score)
            return 0;
        first = first ? first : cells;
    }
    return first;
}

/* The danger is there already, and the move ends it. */
static fir_cells prevented(const struct move *move, danger *danger_on)
{
    const fir_cells cells = danger_on(move, move->before);
    return cells && escaped(move, danger_on) ? cells : 0;
}

/* The danger is not there yet: another column would bring it within the opponent's reach. */
static fir_cells unopened(const struct move *move, danger *danger_on)
{
    return is_quick_win(move) || danger_on(move, move->before) ? 0 : escaped(move, danger_on);
}

/* The opponent's threats that a drop would lay open. */
static fir_cells traps(const struct move *move)
{
    return move->enemy_threats & (tactics_playable(move->before) << STEP_UP);
}

/* The mover's threats that a drop beneath would give up to a block, and the result with them. */
static fir_cells kept_threats(const struct move *move)
{
    if (!is_quiet(move->after) || is_quick_win(move))
        return 0;
    fir_cells kept = move->old_threats & (tactics_playable(move->before) << STEP_UP);
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (sign(move->scores[column]) == sign(move->score))
            kept &= ~bits_column(column);
    return kept;
}

/* The threat that must be blocked, where the move gains by leaving the opponent no choice. */
static fir_cells forced_block(const struct move *move)
{
    if (move->score < 0)
        return 0;
    bool has_quiet = false;
    for (fir_cells rest = tactics_playable(move->before); rest; rest &= rest - 1) {
        if (!is_quiet(tactics_with(move->before, move->side, rest & -rest)))
            continue;
        if (move->scores[bits_first_column(rest)] == move->score)
            return 0;
        has_quiet = true;
    }
    return has_quiet ? move->threats & move->playable : 0;
}

/* One that keeps the result that was proved, while the opponent still has a choice. */
static bool has_plan(const struct move *move, fir_plan *plan)
{
    return bits_count(move->playable) > 1 && fir_plan_find(move->after, plan) == FIR_OK &&
           (plan->threat || move->score == 0);
}

static struct explanation explain_by_small_gains(const struct move *move)
{
    fir_plan plan;
    if (has_plan(move, &plan))
        return plan.loose ? (struct explanation){FIR_REASON_PAIRS_CELLS, plan.loose}
                          : (struct explanation){FIR_REASON_FOLLOWS_UP, plan.threat};
    const struct explanation gains[] = {
        {FIR_REASON_FORCES_BLOCK, forced_block(move)},
        {FIR_REASON_PREVENTS_THREAT, is_quick_win(move) ? 0 : prevented(move, threat_danger)},
        {FIR_REASON_AVOIDS_THREAT, unopened(move, opened_danger)},
    };
    return first_of(gains, sizeof gains / sizeof *gains);
}

static struct explanation explain_by_other_columns(const struct move *move)
{
    const fir_cells avoided = traps(move);
    int holding = 0, failing = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (move->scores[column] == FIR_NO_SCORE)
            continue;
        if (sign(move->scores[column]) == sign(move->score))
            holding++;
        else if (!(avoided & bits_column(column)))
            failing++;
    }
    /* Keeping out does not explain why the other safe columns fail. */
    if (holding == 1 && failing > 0)
        return (struct explanation){FIR_REASON_ONLY_MOVE, 0};
    if (avoided && !(avoided & move->playable) && !is_quick_win(move))
        return (struct explanation){FIR_REASON_KEEPS_OUT, avoided};
    const struct explanation pitfalls[] = {
        {FIR_REASON_KEEPS_THREAT, kept_threats(move)},
        {FIR_REASON_AVOIDS_DOUBLE, unopened(move, double_danger)},
        {FIR_REASON_AVOIDS_RUN, unopened(move, run_danger)},
    };
    const struct explanation pitfall = first_of(pitfalls, sizeof pitfalls / sizeof *pitfalls);
    if (pitfall.cells)
        return pitfall;
    const bool only = holding == 1 && bits_count(tactics_playable(move->before)) > 1;
    return only ? (struct explanation){FIR_REASON_ONLY_MOVE, 0} : explain_by_small_gains(move);
}

static struct explanation explain(const struct move *move)
{
    const bool is_first = move->side == FIR_FIRST;
    const struct explanation patterns[] = {
        {FIR_REASON_WINS, fir_board_winning_cells(move->after)},
        {FIR_REASON_BLOCKS, blocked_four(move)},
        {FIR_REASON_TWO_THREATS, two_threats(move)},
        {FIR_REASON_STACKED_THREATS, stacked_threats(move)},
        {is_first ? FIR_REASON_ODD_THREAT : FIR_REASON_EVEN_THREAT, lasting_threats(move)},
        {FIR_REASON_CORNERS, move->score > 0 ? roof(move->playable, move->threats) : 0},
        {FIR_REASON_STARTS_RUN, winning_run(move)},
        {FIR_REASON_PREPARES_DOUBLE, prepared_double(move)},
        {FIR_REASON_PREVENTS_DOUBLE, prevented(move, double_danger)},
        {FIR_REASON_PREVENTS_RUN, prevented(move, run_danger)},
        {FIR_REASON_PREVENTS_STACK, prevented(move, stack_danger)},
        {is_first ? FIR_REASON_PREVENTS_EVEN : FIR_REASON_PREVENTS_ODD,
         prevented(move, lasting_danger)},
        {FIR_REASON_CORNERED, roof(tactics_playable(move->before), move->enemy_threats)},
    };
    const struct explanation pattern = first_of(patterns, sizeof patterns / sizeof *patterns);
    return pattern.cells ? pattern : explain_by_other_columns(move);
}

static bool is_plainer(fir_reason reason, fir_reason than)
{
    return reason != FIR_REASON_PROVED && (than == FIR_REASON_PROVED || reason < than);
}

static void keep_if_plainer(fir_hint *hint, int column, struct explanation found)
{
    if (hint->column < 0 || is_plainer(found.reason, hint->reason)) {
        hint->column = column;
        hint->reason = found.reason;
        hint->cells = found.cells;
    }
}

/* A threat that is on the board already, and ends the game. It takes more searches to know. */
static fir_status look_to_the_end(fir_solver *solver, const struct move *move, const fir_stop *stop,
                                  fir_hint *hint)
{
    const fir_cells standing = move->score > 0 ? move->threats : move->enemy_threats;
    const int discs = bits_count(move->before.discs[FIR_FIRST] | move->before.discs[FIR_SECOND]);
    if (move->score == 0 || !standing || discs < ENDING_FROM)
        return FIR_OK;
    fir_cells last = 0;
    const fir_status status = ending_threats(solver, move->after, -move->score, stop, &last);
    last &= standing;
    const fir_reason reason =
        move->score > 0 ? FIR_REASON_DECIDING_THREAT : FIR_REASON_FACES_THREAT;
    if (last)
        keep_if_plainer(hint, bits_first_column(move->cell),
                        (struct explanation){reason, last & -last});
    return status;
}

fir_status fir_hint_find(fir_solver *solver, fir_board board, const fir_stop *stop, fir_hint *hint)
{
    if (!hint)
        return FIR_BAD_ARGUMENT;
    *hint = (fir_hint){.column = -1};
    fir_status status = fir_solve_columns(solver, board, stop, hint->scores);
    if (status != FIR_OK)
        return status;

    int best = FIR_NO_SCORE, count = 0;
    for (int column = 0; column < FIR_COLUMNS; column++)
        best = hint->scores[column] > best ? hint->scores[column] : best;
    struct move moves[FIR_COLUMNS];
    for (int rank = 0; rank < FIR_COLUMNS; rank++) {
        const int column = ending_column(rank);
        if (hint->scores[column] != best)
            continue;
        moves[count] = move_of(board, column, hint->scores);
        keep_if_plainer(hint, column, explain(&moves[count++]));
    }
    for (int i = 0; i < count && status == FIR_OK && hint->reason == FIR_REASON_PROVED; i++)
        status = look_to_the_end(solver, &moves[i], stop, hint);
    if (status != FIR_OK)
        hint->column = -1;
    return status;
}
