/* What the coach has found lately. */
#include "game/proofs.h"

#include <string.h>

bool games_stand_alike(const fir_game *a, const fir_game *b)
{
    if (fir_game_count(a) != fir_game_count(b) ||
        !rules_equal(fir_game_rules(a), fir_game_rules(b)))
        return false;
    const fir_area first[] = {fir_game_discs(a, FIR_FIRST), fir_game_discs(a, FIR_SECOND)};
    const fir_area second[] = {fir_game_discs(b, FIR_FIRST), fir_game_discs(b, FIR_SECOND)};
    return fir_game_rules(a).pops ? game_continues(a, b) : memcmp(first, second, sizeof first) == 0;
}

const fir_advice *proofs_find(const struct proofs *proofs, const fir_game *game)
{
    const int moves = fir_game_count(game);
    for (int i = 0; i < proofs->count; i++)
        if (proofs->kept[i].moves == moves && games_stand_alike(&proofs->kept[i].game, game))
            return &proofs->kept[i].advice;
    return NULL;
}

void proofs_add(struct proofs *proofs, const fir_game *game, const fir_advice *advice)
{
    proofs->kept[proofs->next].moves = fir_game_count(game);
    proofs->kept[proofs->next].game = *game;
    proofs->kept[proofs->next].advice = *advice;
    proofs->next = (proofs->next + 1) % PROOFS_KEPT;
    proofs->count += proofs->count < PROOFS_KEPT;
}
