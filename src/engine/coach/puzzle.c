/* Puzzles: sifted from games between bots, or from a player's own game.
 *
 * A position is chosen by proved facts alone, never by what they cost, so the solver's threads,
 * table and book change nothing. The cheap questions, about quick wins, come first. */
#include "engine/coach/tactics.h"
#include "engine/rules/stop.h"
#include "engine/solver/solver.h"

enum {
    MOST_ANSWERS = 2,
    FEWEST_DECOYS = 2, /* wrong columns that do not lose at once */
    /* Proofs get dearer as the board gets emptier. */
    EARLIEST_IN_GAME = 12,
    EARLIEST_MADE = 14,
    EARLIEST_SPREAD = 8,
    LATEST_MADE = 32,
    /* In a saving puzzle that we make, a wrong try loses soon enough to be understood. */
    SLOWEST_REFUTATION = 6,
};

/* A deeper win seldom ends in only one way, and columns run out only late in a game. */
static const struct sieve {
    int shortest, longest;
    int earliest, spread, latest;
} sieves[] = {
    [FIR_THEME_ANY] = {FIR_PUZZLE_SAVE, FIR_PUZZLE_LONGEST, EARLIEST_MADE, EARLIEST_SPREAD,
                       LATEST_MADE},
    [FIR_THEME_DOUBLE] = {FIR_PUZZLE_SHORTEST, 4, EARLIEST_MADE, EARLIEST_SPREAD, LATEST_MADE},
    [FIR_THEME_STACKED] = {FIR_PUZZLE_SHORTEST, 5, EARLIEST_MADE, EARLIEST_SPREAD, LATEST_MADE},
    [FIR_THEME_ZUGZWANG] = {3, FIR_PUZZLE_LONGEST, 22, 1, 34},
    [FIR_THEME_SAVE] = {FIR_PUZZLE_SAVE, FIR_PUZZLE_SAVE, EARLIEST_MADE, EARLIEST_SPREAD,
                        LATEST_MADE},
};

/* Questions about one position. After a failure, every answer is no. */
struct inquiry {
    fir_solver *solver;
    const fir_stop *stop;
    fir_status status;
    fir_board board;
    struct node node;
};

static void turn_to(struct inquiry *inquiry, fir_board board)
{
    inquiry->board = board;
    inquiry->node = node_of(board);
}

static bool reaches(struct inquiry *inquiry, int column, int score)
{
    bool answer = false;
    if (inquiry->status == FIR_OK)
        inquiry->status = solver_drop_reaches(inquiry->solver, inquiry->board, column, score,
                                              inquiry->stop, &answer);
    return answer;
}

/* Those of `drops` that score at least `score`. Gives up once it has more than `most`. */
static fir_cells drops_reaching(struct inquiry *inquiry, fir_cells drops, int score, int most)
{
    fir_cells found = 0;
    for (; drops && bits_count(found) <= most; drops &= drops - 1)
        if (reaches(inquiry, bits_first_column(drops), score))
            found |= drops & -drops;
    return found;
}

static bool any_reaches(struct inquiry *inquiry, fir_cells drops, int score)
{
    return drops_reaching(inquiry, drops, score, 0) != 0;
}

/* With no four to make or to block, and room to go wrong. */
static bool offers_choice(const struct node *node)
{
    return !((node->own_threats | node->other_threats) & bits_playable(node->taken)) &&
           bits_count(node->moves) > FEWEST_DECOYS;
}

/* The answers, if the position is a "win in `depth`"; otherwise none. */
static fir_cells winning_answers(struct inquiry *inquiry, int depth)
{
    const fir_cells drops = inquiry->node.moves;
    const int score = score_of_win(inquiry->node.count + 2 * depth - 1);
    if (score == 0 || any_reaches(inquiry, drops, score + 1))
        return 0;
    const fir_cells answers = drops_reaching(inquiry, drops, score, MOST_ANSWERS);
    const fir_cells decoys = drops & ~answers;
    if (!answers || bits_count(answers) > MOST_ANSWERS || bits_count(decoys) < FEWEST_DECOYS)
        return 0;
    return any_reaches(inquiry, decoys, 1) ? 0 : answers;
}

/* The one drop that does not lose, if all others lose by the opponent's disc number `within`.
 * A quick win is a puzzle of the other kind. */
static fir_cells saving_answer(struct inquiry *inquiry, int within)
{
    const int count = inquiry->node.count;
    const int loss = score_of_win(count + 2 * within);
    const fir_cells answer = drops_reaching(inquiry, inquiry->node.moves, loss ? 1 - loss : 0, 1);
    if (bits_count(answer) != 1)
        return 0;
    const int quick_win = score_of_win(count + 2 * FIR_PUZZLE_LONGEST - 1);
    if (any_reaches(inquiry, answer, quick_win ? quick_win : 1))
        return 0;
    return any_reaches(inquiry, answer, 0) ? answer : 0;
}

static fir_puzzle puzzle_of(const fir_moves *game, int count, int depth, fir_cells answers)
{
    fir_puzzle puzzle = {.moves.count = count, .depth = depth};
    for (int i = 0; i < count; i++)
        puzzle.moves.columns[i] = game->columns[i];
    for (; answers; answers &= answers - 1)
        puzzle.answers |= 1U << bits_first_column(answers);
    return puzzle;
}

/* Of a board on which `winner` wins after any reply. */
static fir_theme ending_of(fir_board board, fir_side winner)
{
    const int ready = bits_count(tactics_ready(board, winner));
    return ready > 1 ? FIR_THEME_DOUBLE : ready == 1 ? FIR_THEME_STACKED : FIR_THEME_ZUGZWANG;
}

/* Whether every line of best moves does, from a board that is a win in `depth` and no fewer. */
static bool always_ends_in(struct inquiry *inquiry, fir_board board, int depth, fir_theme theme)
{
    const fir_side winner = fir_board_mover(board);
    turn_to(inquiry, board);
    const int score = score_of_win(inquiry->node.count + 2 * depth - 1);
    fir_cells drops = drops_reaching(inquiry, inquiry->node.moves, score, FIR_COLUMNS);
    for (; drops; drops &= drops - 1) {
        const fir_board after = tactics_with(board, winner, drops & -drops);
        if (depth == FIR_PUZZLE_SHORTEST && ending_of(after, winner) != theme)
            return false;
        for (fir_cells replies = node_of(after).moves; replies; replies &= replies - 1) {
            const fir_board next = tactics_with(after, tactics_enemy(winner), replies & -replies);
            turn_to(inquiry, next);
            const bool is_toughest = !any_reaches(inquiry, inquiry->node.moves, score + 1);
            if (is_toughest && !always_ends_in(inquiry, next, depth - 1, theme))
                return false;
        }
    }
    return true;
}

static fir_cells answers_at_depth(struct inquiry *inquiry, int depth, fir_theme theme)
{
    if (!offers_choice(&inquiry->node))
        return 0;
    if (depth == FIR_PUZZLE_SAVE)
        return saving_answer(inquiry, SLOWEST_REFUTATION);
    const fir_cells answers = winning_answers(inquiry, depth);
    if (!answers || theme == FIR_THEME_ANY)
        return answers;
    return always_ends_in(inquiry, inquiry->board, depth, theme) ? answers : 0;
}

/* Plays one game as far as its first puzzle. Normal is quick, builds natural positions, and errs
 * often enough; Easy's turns let short wins arise, which Normal would see coming. */
static fir_cells sift_game(struct inquiry *inquiry, fir_rng *rng, int depth, fir_theme theme,
                           fir_moves *game)
{
    const struct sieve *sieve = &sieves[theme];
    const uint64_t seed = fir_rng_next(rng);
    const int earliest = sieve->earliest + fir_rng_below(rng, sieve->spread);
    fir_board board = {{0, 0}};
    game->count = 0;
    while (game->count < sieve->latest && inquiry->status == FIR_OK) {
        const bool slips = depth == FIR_PUZZLE_SHORTEST && game->count + 1 >= earliest;
        int column = 0;
        inquiry->status =
            fir_bot_move(NULL, slips ? FIR_EASY : FIR_NORMAL, board, seed, inquiry->stop, &column);
        if (inquiry->status != FIR_OK || fir_board_drop(&board, column) != FIR_OK ||
            fir_board_state(board) != FIR_PLAYING)
            break;
        game->columns[game->count++] = (uint8_t)column;
        turn_to(inquiry, board);
        const fir_cells answers =
            game->count >= earliest ? answers_at_depth(inquiry, depth, theme) : 0;
        if (answers)
            return answers;
    }
    return 0;
}

fir_status fir_puzzle_make(fir_solver *solver, uint64_t seed, int depth, const fir_stop *stop,
                           fir_puzzle *puzzle)
{
    return fir_puzzle_on_theme(solver, seed, FIR_THEME_ANY, depth, stop, puzzle);
}

fir_status fir_puzzle_on_theme(fir_solver *solver, uint64_t seed, fir_theme theme, int depth,
                               const fir_stop *stop, fir_puzzle *puzzle)
{
    const bool is_win = depth >= FIR_PUZZLE_SHORTEST && depth <= FIR_PUZZLE_LONGEST;
    if (!solver || !puzzle || !(is_win || depth == FIR_PUZZLE_SAVE) ||
        (unsigned)theme >= sizeof sieves / sizeof *sieves)
        return FIR_BAD_ARGUMENT;
    depth = depth < sieves[theme].shortest  ? sieves[theme].shortest
            : depth > sieves[theme].longest ? sieves[theme].longest
                                            : depth;
    /* Each depth gets games of its own, or one seed's puzzles would be stages of one game. */
    fir_rng rng = {seed};
    rng.state = fir_rng_next(&rng) ^ (uint64_t)depth;

    struct inquiry inquiry = {.solver = solver, .stop = stop};
    fir_moves game = {0};
    fir_cells answers = 0;
    while (!answers && inquiry.status == FIR_OK)
        answers = sift_game(&inquiry, &rng, depth, theme, &game);
    if (inquiry.status == FIR_OK)
        *puzzle = puzzle_of(&game, game.count, depth, answers);
    return inquiry.status;
}

/* The answers of the puzzle that dropping in `played` got wrong, if there is one. */
static fir_cells missed_answers(struct inquiry *inquiry, int played, int *depth)
{
    /* A drop that wins is an answer, or else shows that this is no puzzle. */
    if (!offers_choice(&inquiry->node) || reaches(inquiry, played, 1))
        return 0;
    for (*depth = FIR_PUZZLE_SHORTEST; *depth <= FIR_PUZZLE_LONGEST; ++*depth) {
        const fir_cells answers = winning_answers(inquiry, *depth);
        if (answers)
            return answers;
    }
    *depth = FIR_PUZZLE_SAVE;
    return reaches(inquiry, played, 0) ? 0 : saving_answer(inquiry, FIR_CELLS);
}

fir_status fir_puzzle_from_game(fir_solver *solver, const fir_moves *game, fir_side side,
                                const fir_stop *stop, fir_puzzle *puzzle)
{
    if (!solver || !game || !puzzle || game->count < 0 || game->count > FIR_CELLS ||
        (side != FIR_FIRST && side != FIR_SECOND))
        return FIR_BAD_ARGUMENT;
    fir_board before[FIR_CELLS];
    fir_board board = {{0, 0}};
    for (int count = 0; count < game->count; count++) {
        before[count] = board;
        const fir_status status = fir_board_drop(&board, game->columns[count]);
        if (status != FIR_OK)
            return status;
    }

    struct inquiry inquiry = {.solver = solver, .stop = stop};
    for (int count = game->count - 1; count >= EARLIEST_IN_GAME; count--) {
        if (fir_board_mover(before[count]) != side)
            continue;
        turn_to(&inquiry, before[count]);
        int depth = 0;
        const fir_cells answers = missed_answers(&inquiry, game->columns[count], &depth);
        if (inquiry.status != FIR_OK)
            return inquiry.status;
        if (answers) {
            *puzzle = puzzle_of(game, count, depth, answers);
            return FIR_OK;
        }
    }
    return stop_is_raised(stop) ? FIR_STOPPED : FIR_NOT_FOUND;
}
