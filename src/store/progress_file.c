/* The player's progress with puzzles and lessons, on disk. */
#include "store/progress_file.h"

#include "formats/progress_text.h"
#include "store/own_file.h"

static void apply(void *record, const void *change)
{
    progress_apply(record, change);
}

/* The streak is written first: it is worked out from the date that the puzzle record is about to
 * lose. */
static const struct own_record own = {
    {{"puzzles.txt", &progress_text}, {"practice.txt", &practice_text}},
    STORE_PROGRESS_SET_ASIDE,
    apply};

struct progress progress_load(const struct store *store)
{
    struct progress progress;
    own_load(store, &own, &progress);
    return progress;
}

int progress_store(const struct store *store, const struct progress_change *change)
{
    struct progress progress;
    return own_update(store, &own, &progress, change);
}
