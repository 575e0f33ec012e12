/* The settings file as text: lines of `key = value`. */
#ifndef FORMATS_SETTINGS_TEXT_H
#define FORMATS_SETTINGS_TEXT_H

#include "base/text.h"
#include "formats/fault.h"

enum { SETTINGS_VERSION = 1, SETTINGS_MAX_FAULTS = 8 };

struct settings_report {
    int fault_count; /* may exceed the number kept */
    struct fault faults[SETTINGS_MAX_FAULTS];
    bool is_newer; /* written by a later format version */
};

/* Applies every good line to `settings`, and reports the others. */
void settings_parse(struct span text, struct settings *settings, struct settings_report *report);

/* Adds `text` to `out`, with one setting changed and every other line as it was. */
void settings_rewrite(struct span text, enum setting setting, const char *value, struct text *out);

#endif
