/* What the solver has proved lately. */
#include "game/proofs.h"

bool boards_equal(fir_board a, fir_board b)
{
    return a.discs[FIR_FIRST] == b.discs[FIR_FIRST] && a.discs[FIR_SECOND] == b.discs[FIR_SECOND];
}

const fir_hint *proofs_find(const struct proofs *proofs, fir_board board)
{
    for (int i = 0; i < proofs->count; i++)
        if (boards_equal(proofs->kept[i].board, board))
            return &proofs->kept[i].hint;
    return NULL;
}

void proofs_add(struct proofs *proofs, fir_board board, const fir_hint *hint)
{
    proofs->kept[proofs->next].board = board;
    proofs->kept[proofs->next].hint = *hint;
    proofs->next = (proofs->next + 1) % PROOFS_KEPT;
    proofs->count += proofs->count < PROOFS_KEPT;
}
