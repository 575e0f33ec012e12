#include "support/quiet_game.h"

static bool is_quiet(const fir_game *game)
{
    const fir_area first = fir_game_discs(game, FIR_FIRST),
                   second = fir_game_discs(game, FIR_SECOND);
    const fir_area threats = fir_game_threats(game, (fir_side)(fir_game_count(game) % 2));
    for (int column = 0; column < FIR_MOST_SIDE; column++)
        if (threats.columns[column] & ((first.columns[column] | second.columns[column]) + 1))
            return false;
    return fir_game_state(game) == FIR_PLAYING;
}

fir_game quiet_game(fir_rng *rng, fir_rules rules, int empties)
{
    int odds[FIR_MOST_SIDE] = {0};
    for (int column = 0; column < rules.columns; column++)
        odds[column] = 1 << fir_rng_below(rng, 4);
    fir_game game;
    fir_game_begin(&game, rules);
    const unsigned all = (1u << rules.columns) - 1;
    unsigned tried = 0;
    while (tried != all && fir_game_count(&game) < rules.columns * rules.rows - empties) {
        const int column = fir_rng_below(rng, rules.columns);
        if (tried >> column & 1 || fir_rng_below(rng, odds[column]) != 0)
            continue;
        tried |= 1u << column;
        fir_game next = game;
        if (fir_game_play(&next, column) == FIR_OK && is_quiet(&next)) {
            game = next;
            tried = 0;
        }
    }
    return game;
}
