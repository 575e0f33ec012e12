/* Splits a line of a drawn board into its cells, whatever they are drawn with. */
#ifndef FORMATS_MARKS_H
#define FORMATS_MARKS_H

#include "base/span.h"

#include <stdint.h>

/* What stands in a cell: its first character, and above that a hash of any others. */
typedef uint64_t mark;

enum {
    MARK_BLANK = U'␣', /* nothing, or a space */
    MARK_RULE = U'═',  /* several dashes */
    MOST_MARKS = 512,
};

struct marks {
    mark cells[MOST_MARKS];
    int count;
    bool is_grouped;    /* by brackets or slashes */
    bool has_odd_group; /* which is no whole row */
};

static inline uint32_t mark_initial(mark cell)
{
    return (uint32_t)cell;
}

/* Whether it begins with one of these characters. */
bool mark_is_among(mark cell, const uint_least32_t *characters);

int marks_distinct(const mark cells[], int count);

/* Splits at bars, commas, tabs or spaces, or into characters: the first way that gives from
 * `fewest` to `most` cells. Failing all, false, and `marks` holds the characters. */
bool marks_split(struct span text, int columns, int fewest, int most, struct marks *marks);

#endif
