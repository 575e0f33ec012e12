/* A record as text: the heading "fourinarow NAME VERSION", and then one entry a line. */
#ifndef FORMATS_HEADED_TEXT_H
#define FORMATS_HEADED_TEXT_H

#include "base/text.h"
#include "formats/fault.h"

enum entry_reading {
    ENTRY_READ,
    ENTRY_UNKNOWN, /* well formed, but about something that this release does not have */
    ENTRY_DAMAGED,
};

struct headed_format {
    const char *name;
    int version;
    enum fault_kind no_heading;
    void (*clear)(void *record);
    enum entry_reading (*read_entry)(struct span line, void *record);
    void (*write_entries)(const void *record, struct text *out);
};

/* After a fault, the record is cleared. Adds the unknown entries to `unknown`, unless it is NULL.
 */
struct fault headed_parse(const struct headed_format *format, struct span text, void *record,
                          struct text *unknown);

/* Adds to `out`. */
void headed_write(const struct headed_format *format, const void *record, struct text *out);

/* The word as a number from 0 to `most`. */
bool entry_number(struct span word, int most, int *number);

/* The same for the word after `label`. Both are taken from the line. */
bool entry_take_number(struct span *line, const char *label, int most, int *number);

#endif
