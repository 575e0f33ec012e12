/* The search for the standard board, whose numbers are constants. */
#define SEARCH_SHAPE(team) (&standard_shape)
#define SEARCH_EXPAND(team) ((team)->kernel->expand)
#include "engine/solver/search_body.h"

int search_standard(struct worker *worker)
{
    return search_root(worker);
}
