/* The player's accuracy in the latest rounds, on disk. */
#include "store/accuracy_file.h"

#include "formats/accuracy_text.h"
#include "store/own_file.h"

static void apply(void *record, const void *change)
{
    accuracy_log_add(record, change);
}

static const struct own_record own = {
    {{"accuracy.txt", &accuracy_text}}, STORE_ACCURACY_SET_ASIDE, apply};

struct accuracy_log accuracy_load(const struct store *store)
{
    struct accuracy_log log;
    own_load(store, &own, &log);
    return log;
}

int accuracy_store(const struct store *store, const struct judged_round *round)
{
    struct accuracy_log log;
    return own_update(store, &own, &log, round);
}
