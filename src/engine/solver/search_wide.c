/* The search for boards of more than 64 bits. */
#define SOLVER_WIDE
#define SEARCH_SHAPE(team) (&(team)->shape)
#define SEARCH_EXPAND(team) (expand_wide)
#include "engine/solver/search_body.h"

int search_wide(struct worker *worker)
{
    return search_root(worker);
}
