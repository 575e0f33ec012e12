/* The settings file on disk. */
#ifndef STORE_CONFIG_H
#define STORE_CONFIG_H

#include "game/settings.h"

/* Applies the file to `settings`. Writes each problem to stderr, and returns a summary of them
 * for the screen, or an empty phrase. */
struct phrase config_load(struct settings *settings);

/* Stores one choice. The rest of the file, which another copy of the game may have changed,
 * stays as it is. Returns why it could not, or an empty phrase. */
struct phrase config_store(enum setting setting, int choice);

#endif
