/* The player's growth, from the matches and the files beside them. */
#ifndef STORE_GROWTH_FILES_H
#define STORE_GROWTH_FILES_H

#include "game/growth.h"
#include "store/store.h"

/* `history` is the store's. What cannot be read is reported through it, and counts as empty. */
struct growth growth_load(const struct store *store, const struct history *history);

#endif
