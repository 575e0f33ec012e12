/* The ladder of bots: what each level promises, and how it keeps to that. */
#include "engine/bots/exact.h"
#include "engine/bots/lookahead.h"
#include "engine/rules/bits.h"
#include "engine/rules/game.h"
#include "engine/rules/move_finder.h"

static const struct level {
    const char *name;
    bool always_blocks;      /* a drop that would win for the opponent */
    bool never_under_threat; /* unless that wins, blocks, or every move does so */
    bool opens_in_centre;
    bool solves;
    int solves_from;    /* with this many discs down; before that it relies on its sight */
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
         .sight = {.plies = FIR_CELLS, .nodes = 60000, .minds_rows = true, .tolerance = 5}},
    [FIR_MASTER] =
        {.name = "master",
         .always_blocks = true,
         .never_under_threat = true,
         .opens_in_centre = true,
         .solves = true,
         .solves_from = 16,
         .sight = {.plies = FIR_CELLS, .nodes = 150000, .minds_rows = true, .tolerance = 3}},
    [FIR_PERFECT] = {.name = "perfect",
                     .always_blocks = true,
                     .never_under_threat = true,
                     .opens_in_centre = true,
                     .solves = true},
};

const char *fir_level_name(fir_level level)
{
    return (size_t)level < sizeof ladder / sizeof *ladder ? ladder[level].name : NULL;
}

/* The drops that break none of a level's promises. */
static fir_cells allowed_drops(const struct level *level, fir_board board)
{
    const fir_side mover = fir_board_mover(board);
    const fir_cells playable = bits_playable(board.discs[FIR_FIRST] | board.discs[FIR_SECOND]);
    if (level->opens_in_centre && fir_board_count(board) == 0)
        return playable & bits_column(FIR_COLUMNS / 2);
    const fir_cells wins = playable & fir_board_threats(board, mover);
    if (wins)
        return wins;
    const fir_cells threats = fir_board_threats(board, mover == FIR_FIRST ? FIR_SECOND : FIR_FIRST);
    if (level->always_blocks && (playable & threats))
        return playable & threats;
    const fir_cells safe = playable & ~(threats >> STEP_UP);
    return level->never_under_threat && safe ? safe : playable;
}

static int any_column(fir_cells drops, fir_rng *rng)
{
    for (int skip = fir_rng_below(rng, bits_count(drops)); skip > 0; skip--)
        drops &= drops - 1;
    return bits_first_column(drops);
}

/* The board goes into the seed, so that one seed can serve a whole game. */
static fir_rng rng_for(fir_board board, uint64_t seed)
{
    fir_rng rng = {seed};
    rng.state = fir_rng_next(&rng) ^ board.discs[FIR_FIRST];
    rng.state = fir_rng_next(&rng) ^ board.discs[FIR_SECOND];
    return rng;
}

fir_status fir_bot_move(fir_solver *solver, fir_level level, fir_board board, uint64_t seed,
                        const fir_stop *stop, int *column)
{
    if (!fir_level_name(level) || !column)
        return FIR_BAD_ARGUMENT;
    const fir_status fault = board_check_playing(board);
    if (fault != FIR_OK)
        return fault;

    const struct level *bot = &ladder[level];
    const fir_cells allowed = allowed_drops(bot, board);
    fir_rng rng = rng_for(board, seed);
    if (bot->solves && fir_board_count(board) >= bot->solves_from)
        return exact_choose(solver, board, allowed, &rng, stop, column);

    struct lookahead_choice choice;
    const fir_status status = fir_lookahead(board, allowed, &bot->sight, &rng, stop, &choice);
    if (status != FIR_OK)
        return status;
    const bool wanders = !choice.decided && fir_rng_below(&rng, 100) < bot->wander_percent;
    *column = wanders ? any_column(allowed, &rng) : choice.column;
    return FIR_OK;
}

bool fir_level_plays(fir_level level, fir_rules rules)
{
    fir_game game;
    return fir_level_name(level) && fir_game_begin(&game, rules) == FIR_OK &&
           (level != FIR_PERFECT || (!rules.pops && rules.columns * rules.rows <= 30) ||
            (!rules.pops && rules.columns == FIR_COLUMNS && rules.rows == FIR_ROWS &&
             rules.line == 4));
}

fir_status fir_game_bot_move(fir_solver *solver, fir_level level, const fir_game *game,
                             uint64_t seed, const fir_stop *stop, int *move)
{
    const struct game open = game_open(game);
    fir_board board;
    if (!game_is_standard(&open, &board))
        return FIR_BAD_ARGUMENT;
    return fir_bot_move(solver, level, board, seed, stop, move);
}
