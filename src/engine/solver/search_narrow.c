/* The search for other boards of up to 64 bits. */
#define SEARCH_SHAPE(team) (&(team)->shape)
#define SEARCH_EXPAND(team) ((team)->kernel->expand)
#include "engine/solver/search_body.h"

int search_narrow(struct worker *worker)
{
    return search_root(worker);
}
