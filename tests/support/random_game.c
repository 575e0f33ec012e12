/* Seeded positions. */
#include "support/random_game.h"

#include "support/check.h"

struct game random_game(fir_rng *rng, int count, bool with_blocks)
{
    struct game game = {0};
    for (int tries = 1; game.referee.count < count; tries++) {
        const int column = fir_rng_below(rng, FIR_COLUMNS);
        if (tries % 400 == 0)
            game = (struct game){0};
        if (game.referee.heights[column] == FIR_ROWS ||
            referee_score_drop(&game.referee, column, with_blocks ? 2 : 1) != 0)
            continue;
        assert_true(referee_drop(&game.referee, column));
        assert_int_equal(fir_board_drop(&game.board, column), FIR_OK);
    }
    return game;
}
