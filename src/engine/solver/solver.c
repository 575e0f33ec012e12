/* The solver's public face: its resources, and exact scores from yes-or-no searches. */
#include "engine/solver/solver.h"

#include "engine/rules/game.h"
#include "engine/rules/move_finder.h"
#include "engine/rules/stop.h"
#include "engine/solver/team.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Few threads by default: SSH hosts are shared. */
enum { DEFAULT_THREADS = 2, MAX_THREADS = 64, DEFAULT_MIB = 64, MIB = 1 << 20 };

struct fir_solver {
    struct team team;
    size_t memory;
    bool borrows_table, has_entries;
    uint64_t last_work;
};

static const struct bounds any_score = {-SCORE_LIMIT, SCORE_LIMIT}, any_outcome = {-1, 1};

fir_solver *fir_solver_new(int threads, size_t memory_mib, unsigned flags)
{
    if (flags & ~(unsigned)FIR_SOLVER_NO_BOOK)
        return NULL;
    if (threads <= 0)
        threads = sysconf(_SC_NPROCESSORS_ONLN) >= DEFAULT_THREADS ? DEFAULT_THREADS : 1;
    threads = threads < MAX_THREADS ? threads : MAX_THREADS;
    const size_t worker_bytes = (size_t)threads * sizeof(struct worker);
    fir_solver *solver = calloc(1, sizeof *solver);
    struct worker *workers = aligned_alloc(CACHE_LINE, worker_bytes);
    if (!solver || !workers) {
        free(solver);
        free(workers);
        return NULL;
    }
    memset(workers, 0, worker_bytes);
    for (int i = 0; i < threads; i++)
        workers[i].team = &solver->team;

    size_t kernel_count;
    solver->team.workers = workers;
    solver->team.size = threads;
    solver->team.kernel = expand_kernels(&kernel_count);
    team_set_shape(&solver->team, &standard_shape);
    if (!(flags & FIR_SOLVER_NO_BOOK))
        solver->team.book = book_embedded();
    memory_mib = memory_mib == 0 ? DEFAULT_MIB : memory_mib;
    solver->memory = memory_mib > SIZE_MAX / MIB ? SIZE_MAX : memory_mib * MIB;
    return solver;
}

static void close_tables(fir_solver *solver)
{
    if (!solver->borrows_table)
        table_close(&solver->team.table);
    for (int i = 0; i < solver->team.size; i++)
        table_close(&solver->team.workers[i].late_table);
    solver->has_entries = false;
}

void fir_solver_free(fir_solver *solver)
{
    if (!solver)
        return;
    close_tables(solver);
    free(solver->team.workers);
    free(solver);
}

/* The threads' own tables count towards the memory that was asked for. */
static bool open_tables(fir_solver *solver)
{
    struct team *team = &solver->team;
    const size_t share = solver->memory / 2 / (size_t)team->size;
    size_t late_bytes = share < LATE_TABLE_BYTES ? share : LATE_TABLE_BYTES;
    for (int i = 0; i < team->size; i++) {
        struct table *late = &team->workers[i].late_table;
        if (!late->buckets && !table_open(late, late_bytes))
            return false;
    }
    late_bytes *= (size_t)team->size;
    return team->table.buckets || table_open(&team->table, solver->memory - late_bytes);
}

void fir_solver_clear(fir_solver *solver)
{
    if (!open_tables(solver))
        return;
    table_clear(&solver->team.table);
    for (int i = 0; i < solver->team.size; i++)
        table_clear(&solver->team.workers[i].late_table);
    solver->has_entries = false;
}

uint64_t fir_solver_nodes(const fir_solver *solver)
{
    return atomic_load_explicit(&solver->team.nodes, memory_order_relaxed);
}

void solver_use_kernel(fir_solver *solver, const struct kernel *kernel)
{
    solver->team.kernel = kernel;
}

bool solver_share_table(fir_solver *solver, fir_solver *owner)
{
    if (solver->team.table.buckets || !open_tables(owner))
        return false;
    solver->team.table = owner->team.table;
    solver->borrows_table = true;
    return true;
}

int solver_last_cost(const fir_solver *solver)
{
    return work_class(solver->last_work);
}

/* Fresh tables cost only the pages that are touched, which clearing them would not. */
static void turn_to_shape(fir_solver *solver, const struct shape *shape)
{
    const struct shape *last = &solver->team.shape;
    if (last->columns == shape->columns && last->rows == shape->rows && last->line == shape->line)
        return;
    if (solver->has_entries)
        close_tables(solver);
    team_set_shape(&solver->team, shape);
}

/* What needs no search, in a game that nobody has won. */
static struct bounds first_bounds(const struct shape *shape, const struct root *root)
{
    int score = -shape_win(shape, root->count + 2);
    if (root->own_threats & (root->taken + shape->bottom))
        score = shape_win(shape, root->count + 1);
    else if (root->moves)
        return (struct bounds){-shape_win(shape, root->count + 4),
                               shape_win(shape, root->count + 3)};
    return (struct bounds){score, score};
}

static int within(int score, struct bounds window)
{
    return score < window.low ? window.low : score > window.high ? window.high : score;
}

/* The score, or the edge of `window` that it lies beyond.
 *
 * Asks first who wins, then steps outwards. The first questions cost the most and are needed in
 * any case, and their proofs make the later ones cheap: bisecting takes a fifth more nodes. */
static fir_status solve_root(fir_solver *solver, const struct shape *shape, const struct root *root,
                             struct bounds known, struct bounds window, uint64_t *budget,
                             const fir_stop *stop, int *score)
{
    const int first_question = shape_role(shape, root->count) == FIR_FIRST ? 1 : 0;
    const uint64_t work_before = solver->team.workers[0].work;
    for (;;) {
        known = (struct bounds){within(known.low, window), within(known.high, window)};
        if (stop_is_raised(stop))
            return FIR_STOPPED;
        if (known.low >= known.high)
            break;
        if (budget && *budget == 0)
            return FIR_NOT_FOUND;
        turn_to_shape(solver, shape);
        if (!open_tables(solver))
            return FIR_NO_MEMORY;
        solver->has_entries = true;
        const int beta = within(first_question, (struct bounds){known.low + 1, known.high});
        const int bound = team_search(&solver->team, root, beta, budget, stop);
        if (bound == SCORE_UNKNOWN)
            return stop_is_raised(stop) ? FIR_STOPPED : FIR_NOT_FOUND;
        if (bound >= beta)
            known.low = bound;
        else
            known.high = bound;
    }
    solver->last_work = solver->team.workers[0].work - work_before;
    *score = known.low;
    return FIR_OK;
}

/* The game may be over. */
static fir_status solve_within(fir_solver *solver, fir_board board, struct bounds window,
                               uint64_t *budget, const fir_stop *stop, int *score)
{
    const struct node node = node_of(board);
    const struct root root = {node.own,           node.taken, node.own_threats,
                              node.other_threats, node.moves, node.count};
    struct bounds known = first_bounds(&standard_shape, &root);
    if (bits_has_four(node.own ^ node.taken))
        known.low = known.high = -score_of_win(node.count);
    else if (known.low < known.high && book_find(&solver->team.book, board, &known.low))
        known.high = known.low;
    return solve_root(solver, &standard_shape, &root, known, window, budget, stop, score);
}

/* Laid out as the game is. */
static struct shape shape_of(const struct game *game)
{
    wide_cells bottom = 0;
    for (int column = 0; column < game->columns; column++)
        bottom |= game_cell(game, column, 0);
    return (struct shape){SHAPE(game->columns, game->rows, game->line, game->rows + 1, bottom)};
}

static wide_cells threats_of(const fir_game *game, const struct shape *shape, int side)
{
    const fir_area area = fir_game_threats(game, (fir_side)side);
    wide_cells cells = 0;
    for (int column = 0; column < shape->columns; column++)
        cells |= (wide_cells)area.columns[column] << (column * shape->across);
    return cells;
}

fir_status solver_game_within(fir_solver *solver, const fir_game *game, struct bounds window,
                              uint64_t *budget, const fir_stop *stop, int *score)
{
    if (score)
        *score = FIR_NO_SCORE;
    if (!solver || !game || !score)
        return FIR_BAD_ARGUMENT;
    const struct game open = game_open(game);
    if (open.pops)
        return FIR_BAD_ARGUMENT;
    if (open.state != FIR_PLAYING)
        return FIR_GAME_OVER;
    fir_board board;
    if (game_is_standard(&open, &board))
        return solve_within(solver, board, window, budget, stop, score);

    const struct shape shape = shape_of(&open);
    const int mover = open.count % 2;
    struct root root = {.own = open.discs[mover],
                        .taken = open.discs[FIR_FIRST] | open.discs[FIR_SECOND],
                        .own_threats = threats_of(game, &shape, mover),
                        .other_threats = threats_of(game, &shape, 1 - mover),
                        .count = open.count};
    root.moves = safe_moves((root.taken + shape.bottom) & shape.board, root.other_threats);
    return solve_root(solver, &shape, &root, first_bounds(&shape, &root), window, budget, stop,
                      score);
}

fir_status fir_game_solve(fir_solver *solver, const fir_game *game, bool is_weak,
                          const fir_stop *stop, int *score)
{
    return solver_game_within(solver, game, is_weak ? any_outcome : any_score, NULL, stop, score);
}

static fir_status check_call(const fir_solver *solver, fir_board board, int *answer)
{
    if (answer)
        *answer = FIR_NO_SCORE;
    return solver && answer ? board_check_playing(board) : FIR_BAD_ARGUMENT;
}

fir_status fir_solve(fir_solver *solver, fir_board board, const fir_stop *stop, int *score)
{
    const fir_status status = check_call(solver, board, score);
    return status == FIR_OK ? solve_within(solver, board, any_score, NULL, stop, score) : status;
}

fir_status fir_solve_outcome(fir_solver *solver, fir_board board, const fir_stop *stop,
                             int *outcome)
{
    const fir_status status = check_call(solver, board, outcome);
    return status == FIR_OK ? solve_within(solver, board, any_outcome, NULL, stop, outcome)
                            : status;
}

static fir_status solve_drop(fir_solver *solver, fir_board board, int column, struct bounds window,
                             const fir_stop *stop, int *score)
{
    fir_status status = check_call(solver, board, score);
    if (status == FIR_OK)
        status = fir_board_drop(&board, column);
    if (status == FIR_OK)
        status = solve_within(solver, board, (struct bounds){-window.high, -window.low}, NULL, stop,
                              score);
    if (status == FIR_OK)
        *score = -*score;
    return status;
}

fir_status fir_solve_column(fir_solver *solver, fir_board board, int column, const fir_stop *stop,
                            int *score)
{
    return solve_drop(solver, board, column, any_score, stop, score);
}

fir_status solver_drop_reaches(fir_solver *solver, fir_board board, int column, int score,
                               const fir_stop *stop, bool *reaches)
{
    int found;
    const fir_status status =
        solve_drop(solver, board, column, (struct bounds){score - 1, score}, stop, &found);
    *reaches = found == score;
    return status;
}

fir_status fir_solve_columns(fir_solver *solver, fir_board board, const fir_stop *stop,
                             int scores[FIR_COLUMNS])
{
    fir_status status = check_call(solver, board, scores);
    for (int column = 0; column < FIR_COLUMNS && status == FIR_OK; column++) {
        status = fir_solve_column(solver, board, column, stop, &scores[column]);
        status = status == FIR_COLUMN_FULL ? FIR_OK : status;
    }
    for (int column = 0; column < FIR_COLUMNS && scores && status != FIR_OK; column++)
        scores[column] = FIR_NO_SCORE;
    return status;
}
