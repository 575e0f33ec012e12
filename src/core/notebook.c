/* What the solver has proved lately. */
#include "core/notebook.h"

bool boards_equal(fir_board a, fir_board b)
{
    return a.discs[FIR_FIRST] == b.discs[FIR_FIRST] && a.discs[FIR_SECOND] == b.discs[FIR_SECOND];
}

const fir_hint *notebook_find(const struct notebook *notebook, fir_board board)
{
    for (int i = 0; i < notebook->count; i++)
        if (boards_equal(notebook->pages[i].board, board))
            return &notebook->pages[i].hint;
    return NULL;
}

void notebook_add(struct notebook *notebook, fir_board board, const fir_hint *hint)
{
    notebook->pages[notebook->next].board = board;
    notebook->pages[notebook->next].hint = *hint;
    notebook->next = (notebook->next + 1) % NOTEBOOK_PAGES;
    notebook->count += notebook->count < NOTEBOOK_PAGES;
}
