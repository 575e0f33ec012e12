/* The ladder of bots: what each level promises, and how it keeps to that. */
#include "engine/bots/bot.h"

#include "engine/bots/exact.h"
#include "engine/bots/lookahead.h"

enum { PERFECT_MOST_CELLS = 30 }; /* but for the standard game, which has a book */

/* Other boards have more moves to a position. So a level gets more nodes to see as far, and a limit
 * on its last depth, which may cost many times all those before it. */
enum { OTHER_NODES_FACTOR = 3, OTHER_MOST_NODES_FACTOR = 12 };
enum { WIDE_POPS_COST = 2 }; /* of a node, on a board that is not narrow */

static const struct level {
    const char *name;
    bool always_blocks;      /* a drop that would win for the opponent */
    bool never_under_threat; /* unless that wins, blocks, or every move does so */
    bool opens_in_centre;    /* of the standard game */
    int solves_from;    /* this many empty cells; before that, and with pops, it relies on sight */
    int wander_percent; /* plays at random this often, but never once it sees who wins */
    struct lookahead_limits sight;
} ladder[] = {
    [FIR_EASY] = {.name = "easy", .wander_percent = 38, .sight = {.plies = 2, .tolerance = 4}},
    [FIR_NORMAL] = {.name = "normal",
                    .always_blocks = true,
                    .wander_percent = 11,
                    .sight = {.plies = 4, .tolerance = 2}},
    [FIR_STRONG] = {.name = "strong",
                    .always_blocks = true,
                    .never_under_threat = true,
                    .sight = {.plies = 9, .minds_rows = true, .tolerance = 6}},
    [FIR_HARD] =
        {.name = "hard",
         .always_blocks = true,
         .never_under_threat = true,
         .opens_in_centre = true,
         .sight = {.plies = FIR_MOST_MOVES, .nodes = 60000, .minds_rows = true, .tolerance = 5}},
    [FIR_MASTER] =
        {.name = "master",
         .always_blocks = true,
         .never_under_threat = true,
         .opens_in_centre = true,
         .solves_from = 26,
         .sight = {.plies = FIR_MOST_MOVES, .nodes = 150000, .minds_rows = true, .tolerance = 3}},
    [FIR_PERFECT] = {.name = "perfect",
                     .always_blocks = true,
                     .never_under_threat = true,
                     .opens_in_centre = true,
                     .solves_from = FIR_CELLS},
};

const char *fir_level_name(fir_level level)
{
    return (size_t)level < sizeof ladder / sizeof *ladder ? ladder[level].name : NULL;
}

static bool is_standard(const fir_game *game)
{
    const struct game open = game_open(game);
    fir_board board;
    return game_is_standard(&open, &board);
}

bool fir_level_plays(fir_level level, fir_rules rules)
{
    fir_game game;
    if (!fir_level_name(level) || fir_game_begin(&game, rules) != FIR_OK)
        return false;
    return level != FIR_PERFECT || is_standard(&game) ||
           (!rules.pops && rules.columns * rules.rows <= PERFECT_MOST_CELLS);
}

static wide_cells preferring(wide_cells moves, wide_cells better)
{
    return moves & better ? moves & better : moves;
}

/* Those of `moves` that break none of a level's promises. */
static wide_cells allowed_moves(const struct level *level, const struct grid *grid,
                                const struct position *position, wide_cells moves)
{
    const wide_cells wins = moves & grid_winning_moves(grid, position);
    if (wins)
        return wins;
    const wide_cells playable = grid_playable(grid, position->taken);
    const wide_cells threats = grid_threats(grid, position->own ^ position->taken, position->taken);
    const wide_cells surviving = grid->rules.pops ? grid_surviving_moves(grid, position) : 0;
    if (level->always_blocks)
        moves = preferring(moves, surviving ? surviving : playable & threats);
    if (level->never_under_threat && !(moves & playable & threats))
        moves =
            preferring(moves, ~(playable & threats >> STEP_UP) & ~grid_fatal_pops(grid, position));
    return moves;
}

static wide_cells any_move(wide_cells moves, fir_rng *rng)
{
    for (int skip = fir_rng_below(rng, cells_count(moves)); skip > 0; skip--)
        moves &= moves - 1;
    return cells_lowest(moves);
}

/* The discs go into the seed, so that one seed can serve a whole game. */
static fir_rng rng_for(const struct position *position, uint64_t seed)
{
    fir_rng rng = {seed};
    wide_cells discs = position->count % 2 ? position->own ^ position->taken : position->own;
    for (int side = 0; side < 2; side++, discs ^= position->taken)
        rng.state = fir_rng_next(&rng) ^ (uint64_t)discs ^ (uint64_t)(discs >> GRID_HALF);
    return rng;
}

static fir_status move_by_sight(const struct level *level, const struct lookahead_limits *sight,
                                const struct grid *grid, const struct position *position,
                                wide_cells allowed, fir_rng *rng, const fir_stop *stop, int *move)
{
    struct lookahead_choice choice;
    const fir_status status = lookahead_choose(grid, position, allowed, sight, rng, stop, &choice);
    if (status != FIR_OK)
        return status;
    const bool wanders = !choice.decided && fir_rng_below(rng, 100) < level->wander_percent;
    *move = grid_move_number(grid, position, wanders ? any_move(allowed, rng) : choice.move);
    return FIR_OK;
}

fir_status bot_guess(const struct grid *grid, const struct position *position, wide_cells moves,
                     int nodes, const fir_stop *stop, int *move)
{
    const struct level *master = &ladder[FIR_MASTER];
    struct lookahead_limits sight = master->sight;
    sight.nodes = sight.most_nodes = nodes;
    sight.tolerance = 0;
    return move_by_sight(master, &sight, grid, position,
                         allowed_moves(master, grid, position, moves), &(fir_rng){0}, stop, move);
}

fir_status fir_game_bot_move(fir_solver *solver, fir_level level, const fir_game *game,
                             uint64_t seed, const fir_stop *stop, int *move)
{
    if (!game || !move || !fir_level_plays(level, fir_game_rules(game)))
        return FIR_BAD_ARGUMENT;
    if (fir_game_state(game) != FIR_PLAYING)
        return FIR_GAME_OVER;

    const struct level *bot = &ladder[level];
    struct grid grid;
    const struct position position = grid_open(&grid, game);
    wide_cells allowed = allowed_moves(bot, &grid, &position, grid_moves(&grid, &position));
    struct lookahead_limits sight = bot->sight;
    if (!is_standard(game)) {
        sight.most_nodes = sight.nodes * OTHER_MOST_NODES_FACTOR /
                           (grid.rules.pops && !grid.is_narrow ? WIDE_POPS_COST : 1);
        sight.nodes *= OTHER_NODES_FACTOR;
    } else if (bot->opens_in_centre && position.count == 0) {
        allowed &= grid.centre_first[0];
    }
    fir_rng rng = rng_for(&position, seed);
    if (grid.rules.pops || grid.last - position.count > bot->solves_from)
        return move_by_sight(bot, &sight, &grid, &position, allowed, &rng, stop, move);

    unsigned columns = 0;
    for (; allowed; allowed &= allowed - 1)
        columns |= 1U << grid_move_number(&grid, &position, cells_lowest(allowed));
    return exact_choose(solver, game, columns, &rng, stop, move);
}

fir_status fir_bot_move(fir_solver *solver, fir_level level, fir_board board, uint64_t seed,
                        const fir_stop *stop, int *column)
{
    if (!fir_level_name(level) || !column)
        return FIR_BAD_ARGUMENT;
    fir_moves moves;
    const fir_status status = fir_moves_find(board, &moves);
    if (status != FIR_OK)
        return status == FIR_NO_MEMORY ? status : FIR_BAD_ARGUMENT;
    fir_game game = {0};
    for (int i = 0; i < moves.count; i++)
        (void)fir_game_play(&game, moves.columns[i]);
    return fir_game_bot_move(solver, level, &game, seed, stop, column);
}
