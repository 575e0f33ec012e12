/* The plan that a position has, whichever side holds it, and how it is played out. */
#include "game/plan.h"

static fir_board board_of(const fir_game *game)
{
    const fir_moves moves = game_to_moves(game);
    fir_board board;
    (void)fir_moves_play(&moves, &board);
    return board;
}

static int winning_drop(fir_board board)
{
    const fir_cells threats = fir_board_threats(board, fir_board_mover(board));
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (threats & fir_cell(column, fir_board_height(board, column)))
            return column;
    return PLAN_NO_DROP;
}

/* The mover's plan that begins with this drop. */
static bool begin_with(fir_board board, int column, struct plan *plan)
{
    *plan = (struct plan){.side = fir_board_mover(board), .drop = column};
    if (fir_board_drop(&board, column) != FIR_OK)
        return false;
    plan->is_last = fir_board_state(board) != FIR_PLAYING;
    return plan->is_last || fir_plan_find(board, &plan->pairing) == FIR_OK;
}

/* 0 for a draw. */
static int speed(const struct plan *plan)
{
    return plan->pairing.threat ? FIR_CELLS - plan->pairing.spare : 0;
}

bool plan_find(const fir_game *game, struct plan *plan)
{
    if (!rules_are_standard(fir_game_rules(game)))
        return false;
    const fir_board board = board_of(game);
    if (winning_drop(board) != PLAN_NO_DROP)
        return false;
    *plan = (struct plan){.drop = PLAN_NO_DROP};
    bool is_found = fir_plan_find(board, &plan->pairing) == FIR_OK;
    plan->side = plan->pairing.side;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        struct plan own;
        if (begin_with(board, column, &own) && !own.is_last &&
            (!is_found || speed(&own) >= speed(plan))) {
            *plan = own;
            plan->needs_setup = true;
            is_found = true;
        }
    }
    return is_found;
}

bool plan_play(struct plan *plan, fir_game *game, int column)
{
    fir_board board = board_of(game);
    struct plan next = {.side = plan->side, .is_last = true};
    if (fir_board_mover(board) == plan->side) {
        const bool must_win = plan->pairing.threat || winning_drop(board) != PLAN_NO_DROP;
        if (!begin_with(board, column, &next) ||
            (must_win && !next.is_last && !next.pairing.threat))
            return false;
        next.drop = PLAN_NO_DROP;
    } else {
        (void)fir_board_drop(&board, column);
        const int win = winning_drop(board);
        (void)begin_with(board, win != PLAN_NO_DROP ? win : plan->pairing.answers[column], &next);
    }
    *plan = next;
    (void)fir_game_play(game, column);
    return true;
}

/* How long the other side lasts after this drop. A draw is the longest. */
static int endurance(struct plan plan, fir_game game, int column)
{
    (void)plan_play(&plan, &game, column);
    return plan.is_last ? 0 : 1 + FIR_CELLS - speed(&plan);
}

int plan_next_drop(const struct plan *plan, const fir_game *game, uint64_t seed)
{
    if (plan->drop != PLAN_NO_DROP)
        return plan->drop;
    const int first = fir_rng_below(&(fir_rng){seed}, FIR_COLUMNS);
    int best = PLAN_NO_DROP, longest = -1;
    for (int i = 0; i < FIR_COLUMNS; i++) {
        const int column = (first + i) % FIR_COLUMNS;
        const int lasts = game_check(game, column) == FIR_OK ? endurance(*plan, *game, column) : -1;
        if (lasts > longest) {
            longest = lasts;
            best = column;
        }
    }
    return best;
}

int plan_partner(const struct plan *plan, int column)
{
    const int answer = plan->pairing.answers[column];
    return plan->is_last || answer < 0 || answer == column ? PLAN_NO_DROP : answer;
}
