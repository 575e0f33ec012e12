/* A match as text: what is saved after every move, and kept when it is over. fourinarow(5)
 * describes the format. */
#ifndef FORMATS_RECORD_H
#define FORMATS_RECORD_H

#include "base/span.h"
#include "game/match.h"

enum {
    RECORD_VERSION = 1,
    RECORD_TEXT_SIZE = 8192,
    TIME_TEXT_SIZE = sizeof "2000-01-01T00:00:00Z"
};

/* UTC, in ISO 8601, so that it sorts as text. */
struct timestamp {
    char text[TIME_TEXT_SIZE];
};

struct record {
    struct match match;
    fir_moves furthest; /* the last round with its undone moves */
    bool at_pass_screen;
    struct timestamp played; /* when it was last saved */
};

struct record_text {
    char text[RECORD_TEXT_SIZE];
};

enum record_status { RECORD_GOOD, RECORD_DAMAGED, RECORD_NEWER };

void record_format(const struct record *record, struct record_text *out);

/* A good record is a match that could have been played. `problem` says what is wrong with a
 * damaged one. */
enum record_status record_parse(struct span text, struct record *record, struct phrase *problem);

#endif
