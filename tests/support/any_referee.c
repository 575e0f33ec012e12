/* A slow and obvious referee for any rules. */
#include "support/any_referee.h"

#include "support/check.h"

#include <string.h>

int any_referee_mover(const struct any_referee *referee)
{
    return 1 + referee->count % 2;
}

static int owner(const struct any_referee *referee, int column, int row)
{
    const bool inside =
        column >= 0 && column < referee->rules.columns && row >= 0 && row < referee->rules.rows;
    return inside ? referee->cells[column][row] : 0;
}

int any_referee_height(const struct any_referee *referee, int column)
{
    int row = 0;
    while (owner(referee, column, row))
        row++;
    return row;
}

static bool is_full(const struct any_referee *referee)
{
    for (int column = 0; column < referee->rules.columns; column++)
        if (!owner(referee, column, referee->rules.rows - 1))
            return false;
    return true;
}

bool any_referee_makes_line(const struct any_referee *referee, int column, int row, int player)
{
    static const int directions[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4; i++) {
        int length = 1;
        for (int way = -1; way <= 1; way += 2)
            for (int far = way; owner(referee, column + far * directions[i][0],
                                      row + far * directions[i][1]) == player;
                 far += way)
                length++;
        if (length >= referee->rules.line)
            return true;
    }
    return false;
}

bool any_referee_has_line(const struct any_referee *referee, int player)
{
    for (int column = 0; column < referee->rules.columns; column++)
        for (int row = 0; row < referee->rules.rows; row++)
            if (owner(referee, column, row) == player &&
                any_referee_makes_line(referee, column, row, player))
                return true;
    return false;
}

static fir_status check(const struct any_referee *referee, int move)
{
    const int columns = referee->rules.columns;
    const bool drops = move >= 0 && move < columns;
    const bool pops = move >= FIR_POP && move < FIR_POP + columns;
    if (!drops && !pops && move != FIR_TAKE_DRAW)
        return FIR_BAD_COLUMN;
    if (referee->state != FIR_PLAYING)
        return FIR_GAME_OVER;
    if (drops)
        return owner(referee, move, referee->rules.rows - 1) ? FIR_COLUMN_FULL : FIR_OK;
    if (!referee->rules.pops)
        return FIR_NO_POPS;
    if (!pops)
        return is_full(referee) ? FIR_OK : FIR_NOT_FULL;
    const int bottom = owner(referee, move - FIR_POP, 0);
    if (!bottom)
        return FIR_COLUMN_EMPTY;
    return bottom == any_referee_mover(referee) ? FIR_OK : FIR_NOT_OWN_DISC;
}

static void move_discs(struct any_referee *referee, int move)
{
    if (move < FIR_POP)
        referee->cells[move][any_referee_height(referee, move)] =
            (uint8_t)any_referee_mover(referee);
    else if (move < FIR_TAKE_DRAW)
        for (int row = 0; row < referee->rules.rows; row++)
            referee->cells[move - FIR_POP][row] = (uint8_t)owner(referee, move - FIR_POP, row + 1);
    referee->moves[referee->count++] = (uint8_t)move;
}

static bool stood_twice_before(const struct any_referee *referee)
{
    struct any_referee past = {.rules = referee->rules};
    int times = 0;
    for (int i = 0; i < referee->count; i++) {
        times += any_referee_mover(&past) == any_referee_mover(referee) &&
                 memcmp(past.cells, referee->cells, sizeof past.cells) == 0;
        move_discs(&past, referee->moves[i]);
    }
    return times >= 2;
}

fir_status any_referee_play(struct any_referee *referee, int move)
{
    static const fir_state won_by[] = {[1] = FIR_FIRST_WON, [2] = FIR_SECOND_WON};
    const fir_status status = check(referee, move);
    if (status != FIR_OK)
        return status;
    const int player = any_referee_mover(referee);
    const bool drops = move < FIR_POP;
    const bool wins =
        drops && any_referee_makes_line(referee, move, any_referee_height(referee, move), player);
    move_discs(referee, move);
    if (wins || (!drops && any_referee_has_line(referee, player)))
        referee->state = won_by[player];
    else if (!drops && any_referee_has_line(referee, 3 - player))
        referee->state = won_by[3 - player];
    else if (referee->rules.pops ? move == FIR_TAKE_DRAW || referee->count == FIR_MOST_MOVES ||
                                       stood_twice_before(referee)
                                 : is_full(referee))
        referee->state = FIR_DRAWN;
    return FIR_OK;
}

int any_referee_moves(const struct any_referee *referee, int moves[FIR_MOVE_LIMIT])
{
    int count = 0;
    for (int move = 0; move < FIR_MOVE_LIMIT; move++)
        if (check(referee, move) == FIR_OK)
            moves[count++] = move;
    return count;
}

int any_referee_random_move(const struct any_referee *referee, fir_rng *rng)
{
    int moves[FIR_MOVE_LIMIT] = {0};
    const int count = any_referee_moves(referee, moves);
    assert_true(count > 0);
    return moves[fir_rng_below(rng, count)];
}

int any_referee_score_move(const struct any_referee *referee, int move, int plies)
{
    struct any_referee next = *referee;
    assert_int_equal(any_referee_play(&next, move), FIR_OK);
    if (next.state == FIR_PLAYING)
        return -any_referee_score(&next, plies - 1);
    if (next.state == FIR_DRAWN)
        return 0;
    const int most = next.rules.pops ? FIR_MOST_MOVES : next.rules.columns * next.rules.rows;
    const int score = (most + 2 - next.count) / 2;
    return (next.state == FIR_FIRST_WON) == (any_referee_mover(referee) == 1) ? score : -score;
}

int any_referee_score(const struct any_referee *referee, int plies)
{
    int moves[FIR_MOVE_LIMIT];
    const int count = plies > 0 ? any_referee_moves(referee, moves) : 0;
    int best = 0;
    for (int i = 0; i < count; i++) {
        const int score = any_referee_score_move(referee, moves[i], plies);
        best = i == 0 || score > best ? score : best;
    }
    return best;
}

fir_game any_referee_game(const struct any_referee *referee)
{
    fir_game game;
    assert_int_equal(fir_game_begin(&game, referee->rules), FIR_OK);
    for (int i = 0; i < referee->count; i++)
        assert_int_equal(fir_game_play(&game, referee->moves[i]), FIR_OK);
    return game;
}

struct any_referee any_referee_of(const fir_game *game)
{
    struct any_referee referee = {.rules = fir_game_rules(game)};
    for (int i = 0; i < fir_game_count(game); i++)
        assert_int_equal(any_referee_play(&referee, fir_game_move(game, i)), FIR_OK);
    return referee;
}
