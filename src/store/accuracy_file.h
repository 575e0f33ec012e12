/* The player's accuracy in the latest rounds, on disk beside the matches. */
#ifndef STORE_ACCURACY_FILE_H
#define STORE_ACCURACY_FILE_H

#include "game/accuracy.h"
#include "store/store.h"

/* A file that cannot be used is reported through the store, and counts as empty. */
struct accuracy_log accuracy_load(const struct store *store);

/* Adds the round to whatever the file holds now. Returns 0 or an errno value. */
int accuracy_store(const struct store *store, const struct judged_round *round);

#endif
