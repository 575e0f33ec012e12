/* Puzzles: sifted from games between bots, or from a player's own game.
 *
 * A position is chosen by proved facts alone, never by what they cost, so the solver's threads,
 * table and book change nothing. The cheap questions, about quick wins, come first. */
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

static fir_cells answers_at_depth(struct inquiry *inquiry, int depth)
{
    if (!offers_choice(&inquiry->node))
        return 0;
    return depth == FIR_PUZZLE_SAVE ? saving_answer(inquiry, SLOWEST_REFUTATION)
                                    : winning_answers(inquiry, depth);
}

/* Plays one game as far as its first puzzle. Normal is quick, builds natural positions, and errs
 * often enough; Easy's turns let short wins arise, which Normal would see coming. */
static fir_cells sift_game(struct inquiry *inquiry, fir_rng *rng, int depth, fir_moves *game)
{
    const uint64_t seed = fir_rng_next(rng);
    const int earliest = EARLIEST_MADE + fir_rng_below(rng, EARLIEST_SPREAD);
    fir_board board = {{0, 0}};
    game->count = 0;
    while (game->count < LATEST_MADE && inquiry->status == FIR_OK) {
        const bool slips = depth == FIR_PUZZLE_SHORTEST && game->count + 1 >= earliest;
        int column = 0;
        inquiry->status =
            fir_bot_move(NULL, slips ? FIR_EASY : FIR_NORMAL, board, seed, inquiry->stop, &column);
        if (inquiry->status != FIR_OK || fir_board_drop(&board, column) != FIR_OK ||
            fir_board_state(board) != FIR_PLAYING)
            break;
        game->columns[game->count++] = (uint8_t)column;
        turn_to(inquiry, board);
        const fir_cells answers = game->count >= earliest ? answers_at_depth(inquiry, depth) : 0;
        if (answers)
            return answers;
    }
    return 0;
}

fir_status fir_puzzle_make(fir_solver *solver, uint64_t seed, int depth, const fir_stop *stop,
                           fir_puzzle *puzzle)
{
    const bool is_win = depth >= FIR_PUZZLE_SHORTEST && depth <= FIR_PUZZLE_LONGEST;
    if (!solver || !puzzle || !(is_win || depth == FIR_PUZZLE_SAVE))
        return FIR_BAD_ARGUMENT;
    /* Each depth gets games of its own, or one seed's puzzles would be stages of one game. */
    fir_rng rng = {seed};
    rng.state = fir_rng_next(&rng) ^ (uint64_t)depth;

    struct inquiry inquiry = {.solver = solver, .stop = stop};
    fir_moves game = {0};
    fir_cells answers = 0;
    while (!answers && inquiry.status == FIR_OK)
        answers = sift_game(&inquiry, &rng, depth, &game);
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
