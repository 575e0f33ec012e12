/* A match as text: what is saved after every move, and kept when it is over. fourinarow-formats(5)
 * describes the format. */
#ifndef FORMATS_RECORD_H
#define FORMATS_RECORD_H

#include "base/text.h"
#include "formats/fault.h"
#include "game/match.h"

/* The latest. A match is written in the oldest that can hold it. */
enum { RECORD_VERSION = 2 };

/* More than the longest that we write: every round of PopOut at its limit, half of it pops. */
enum { RECORD_TEXT_SIZE = 40 * 1024 };

struct record {
    struct match match;
    fir_game furthest; /* the last round with its undone moves */
    bool at_pass_screen;
    struct timestamp played; /* when it was last saved */
};

/* The first that can hold the match, so that an older release reads all that it can. */
int record_version(const struct match *match);

/* Adds to `out`. */
void record_format(const struct record *record, struct text *out);

/* A good record is a match that could have been played. */
struct fault record_parse(struct span text, struct record *record);

#endif
