/* Advice on any board: what the lookahead and a bounded solve prove, or else a guess. */
#include "engine/bots/bot.h"
#include "engine/bots/exact.h"
#include "engine/bots/lookahead.h"
#include "engine/solver/solver.h"

/* Together about 0.3 s at worst. */
enum { LOOKAHEAD_NODES = 250000, SOLVER_NODES = 800000, GUESS_NODES = 250000 };

/* What a solver's node costs beyond 64 bits, and with lines of another length than four. */
enum { WIDE_COST = 4, OTHER_LINE_COST = 2 };

/* With more empty cells than this, the solver would only fill its table in vain. */
enum { SOLVER_REACH = 42 };

enum { ANY_SCORE = FIR_MOST_MOVES / 2 };

struct inquiry {
    const fir_game *game;
    struct grid grid;
    struct position position;
    fir_advice *advice;
};

static fir_status advise_standard(fir_solver *solver, fir_board board, const fir_stop *stop,
                                  fir_advice *advice)
{
    fir_hint hint;
    const fir_status status = fir_hint_find(solver, board, stop, &hint);
    if (status != FIR_OK)
        return status;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        advice->scores[column] = hint.scores[column];
        advice->cells.columns[column] = (uint8_t)(hint.cells >> (STEP_ACROSS * column));
    }
    advice->score = hint.scores[hint.column];
    advice->move = hint.column;
    advice->reason = hint.reason;
    return FIR_OK;
}

/* The moves that score from `low` to `high`. FIR_NOT_PROVED lies below every score. */
static wide_cells scoring(const struct inquiry *inquiry, int low, int high)
{
    wide_cells found = 0;
    for (wide_cells rest = grid_moves(&inquiry->grid, &inquiry->position); rest; rest &= rest - 1) {
        const wide_cells move = cells_lowest(rest);
        const int score =
            inquiry->advice->scores[grid_move_number(&inquiry->grid, &inquiry->position, move)];
        found |= score >= low && score <= high ? move : 0;
    }
    return found;
}

static wide_cells unproved(const struct inquiry *inquiry)
{
    return scoring(inquiry, FIR_NOT_PROVED, FIR_NOT_PROVED);
}

static int best_proved(const fir_advice *advice)
{
    int best = FIR_NOT_PROVED;
    for (int move = 0; move < FIR_MOVE_LIMIT; move++)
        best = advice->scores[move] > best ? advice->scores[move] : best;
    return best;
}

/* The position's score and a drop that keeps it come first, then each other drop. A spent budget
 * gives FIR_NOT_FOUND. */
static fir_status ask_solver(const struct inquiry *inquiry, fir_solver *solver,
                             const fir_stop *stop)
{
    fir_advice *advice = inquiry->advice;
    const int columns = inquiry->grid.rules.columns;
    const bool is_wide = columns * (inquiry->grid.rules.rows + 1) > GRID_HALF;
    const int cost =
        (is_wide ? WIDE_COST : 1) * (inquiry->grid.rules.line == 4 ? 1 : OTHER_LINE_COST);
    uint64_t budget = (uint64_t)(SOLVER_NODES / cost);
    int best = advice->score;
    fir_status status = FIR_OK;
    if (best == FIR_NOT_PROVED)
        status = solver_game_within(solver, inquiry->game, (struct bounds){-ANY_SCORE, ANY_SCORE},
                                    &budget, stop, &best);
    for (int i = 0; i < columns && status == FIR_OK && best_proved(advice) < best; i++) {
        const int column = column_from_centre(columns, i);
        int score = FIR_NOT_PROVED;
        if (advice->scores[column] == FIR_NOT_PROVED)
            status = exact_drop_within(solver, inquiry->game, column, best - 1, best, &budget, stop,
                                       &score);
        if (score == best)
            advice->scores[column] = best;
    }
    if (status == FIR_OK)
        advice->score = best;
    for (int i = 0; i < columns && status == FIR_OK; i++) {
        const int column = column_from_centre(columns, i);
        if (advice->scores[column] == FIR_NOT_PROVED)
            status = exact_drop_within(solver, inquiry->game, column, -ANY_SCORE, best, &budget,
                                       stop, &advice->scores[column]);
    }
    return status;
}

struct explanation {
    fir_reason reason;
    wide_cells cells;
};

/* The line that the opponent would have made with a drop in this cell. */
static wide_cells blocked_line(const struct inquiry *inquiry, wide_cells move)
{
    const struct position *position = &inquiry->position;
    const wide_cells drop = move & grid_playable(&inquiry->grid, position->taken);
    return grid_lines(&inquiry->grid, (position->own ^ position->taken) | drop);
}

/* The plainest reason for a move that keeps the position's proved score. */
static struct explanation explain(const struct inquiry *inquiry, wide_cells move)
{
    const struct grid *grid = &inquiry->grid;
    const struct position *before = &inquiry->position;
    const int score = inquiry->advice->score;
    const struct position after = move == grid->draw ? *before : grid_after(grid, before, move);
    const wide_cells own = after.own ^ after.taken;
    const wide_cells threats = score > 0 ? grid_threats(grid, own, after.taken) : 0;
    const wide_cells ready = threats & grid_playable(grid, after.taken);
    const bool wins_next = score > 0 && fir_game_score_depth(inquiry->game, score) == 2;
    const wide_cells stacked = wins_next ? threats & ready << STEP_UP : 0;
    const wide_cells moves = grid_moves(grid, before), drops = grid_playable(grid, before->taken);
    const wide_cells traps =
        grid_threats(grid, before->own ^ before->taken, before->taken) & drops << STEP_UP;
    const struct explanation patterns[] = {
        {FIR_REASON_WINS, grid_lines(grid, own)},
        {FIR_REASON_BLOCKS, blocked_line(inquiry, move)},
        {FIR_REASON_TWO_THREATS, wins_next && cells_count(ready) > 1 ? ready : 0},
        {FIR_REASON_STACKED_THREATS, stacked | stacked >> STEP_UP},
        {FIR_REASON_CORNERED, score < 0 && moves << STEP_UP == traps ? traps : 0},
    };
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++)
        if (patterns[i].cells)
            return patterns[i];

    const wide_cells failing = scoring(inquiry, -ANY_SCORE, score > 0 ? 0 : -1);
    const bool is_only = score >= 0 && failing && (failing | move) == moves;
    if (is_only && failing & ~(traps >> STEP_UP))
        return (struct explanation){FIR_REASON_ONLY_MOVE, 0};
    if (traps && score <= 0 && move & drops & ~(traps >> STEP_UP))
        return (struct explanation){FIR_REASON_KEEPS_OUT, traps};
    return (struct explanation){is_only ? FIR_REASON_ONLY_MOVE : FIR_REASON_PROVED, 0};
}

static void choose_proved(const struct inquiry *inquiry)
{
    fir_advice *advice = inquiry->advice;
    const wide_cells best = scoring(inquiry, advice->score, advice->score);
    for (int i = 0; i < inquiry->grid.rules.columns; i++) {
        for (wide_cells rest = best & inquiry->grid.centre_first[i]; rest; rest &= rest - 1) {
            const struct explanation found = explain(inquiry, cells_lowest(rest));
            if (advice->move >= 0 &&
                (advice->reason != FIR_REASON_PROVED || found.reason == FIR_REASON_PROVED))
                continue;
            advice->move = grid_move_number(&inquiry->grid, &inquiry->position, cells_lowest(rest));
            advice->reason = found.reason;
            advice->cells = grid_area(&inquiry->grid, found.cells);
        }
    }
}

/* Never a move that is proved to lose. Where only a block survives, that much is no guess. */
static fir_status choose_guess(const struct inquiry *inquiry, const fir_stop *stop)
{
    fir_advice *advice = inquiry->advice;
    const wide_cells open = unproved(inquiry) | scoring(inquiry, 0, ANY_SCORE);
    const wide_cells line = cells_count(open) == 1 ? blocked_line(inquiry, open) : 0;
    advice->reason = line ? FIR_REASON_BLOCKS : FIR_REASON_PROVED;
    advice->cells = grid_area(&inquiry->grid, line);
    return bot_guess(&inquiry->grid, &inquiry->position, open, GUESS_NODES, stop, &advice->move);
}

static fir_status advise_other(fir_solver *solver, const fir_game *game, const fir_stop *stop,
                               fir_advice *advice)
{
    struct inquiry inquiry = {.game = game, .advice = advice};
    const struct grid *grid = &inquiry.grid;
    inquiry.position = grid_open(&inquiry.grid, game);
    fir_status status =
        lookahead_prove(grid, &inquiry.position, LOOKAHEAD_NODES, stop, advice->scores);
    if (status != FIR_OK)
        return status;
    if (best_proved(advice) > 0 || !unproved(&inquiry))
        advice->score = best_proved(advice);
    if (unproved(&inquiry) && !grid->rules.pops &&
        grid->last - inquiry.position.count <= SOLVER_REACH)
        status = ask_solver(&inquiry, solver, stop);
    if (status != FIR_OK && status != FIR_NOT_FOUND)
        return status;
    if (advice->score == FIR_NOT_PROVED)
        return choose_guess(&inquiry, stop);
    choose_proved(&inquiry);
    return FIR_OK;
}

fir_status fir_game_advise(fir_solver *solver, const fir_game *game, const fir_stop *stop,
                           fir_advice *advice)
{
    if (!solver || !game || !advice)
        return FIR_BAD_ARGUMENT;
    *advice = (fir_advice){.score = FIR_NOT_PROVED, .move = -1};
    for (int move = 0; move < FIR_MOVE_LIMIT; move++)
        advice->scores[move] = FIR_NO_SCORE;
    const struct game open = game_open(game);
    fir_board board;
    if (open.state != FIR_PLAYING)
        return FIR_GAME_OVER;
    return game_is_standard(&open, &board) ? advise_standard(solver, board, stop, advice)
                                           : advise_other(solver, game, stop, advice);
}
