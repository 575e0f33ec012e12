/* The settings file as text: lines of `key = value`. */
#ifndef FORMATS_SETTINGS_TEXT_H
#define FORMATS_SETTINGS_TEXT_H

#include "game/settings.h"

enum { SETTINGS_VERSION = 1, SETTINGS_MAX_PROBLEMS = 8 };

struct settings_report {
    int problem_count;                             /* may exceed the number kept */
    struct phrase problems[SETTINGS_MAX_PROBLEMS]; /* "line 3: ..." */
    bool is_newer;                                 /* written by a later format version */
};

/* Applies every good line to `settings`, and reports the others. */
void settings_parse(struct span text, struct settings *settings, struct settings_report *report);

/* `text` with one setting changed and every other line as it was. The caller frees it;
 * NULL if memory is short. */
char *settings_rewrite(struct span text, enum setting setting, int choice, size_t *length);

#endif
