/* The player's progress with puzzles, on disk beside the matches. */
#ifndef STORE_PROGRESS_FILE_H
#define STORE_PROGRESS_FILE_H

#include "game/progress.h"
#include "store/store.h"

/* A file that cannot be used is reported through the store, and counts as a fresh start. */
struct progress progress_load(const struct store *store);

/* Applies the change to whatever the file holds now. Returns 0 or an errno value. */
int progress_store(const struct store *store, const struct progress_change *change);

#endif
