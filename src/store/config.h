/* The settings file on disk. */
#ifndef STORE_CONFIG_H
#define STORE_CONFIG_H

#include "formats/settings_text.h"
#include "os/argv.h"
#include "os/files.h"

/* What was wrong with the file. All zeros for nothing. */
struct config_report {
    struct path path;
    int error; /* why it was not read */
    struct settings_report lines;
    enum argv_problem audio_command;
};

/* Applies all that is good in the file to `settings`. */
void config_load(struct settings *settings, struct config_report *report);

/* Stores one value. The rest of the file, which another copy of the game may have changed,
 * stays as it is. Returns 0 or an errno value. */
int config_store(enum setting setting, const char *value);

#endif
