/* Why a stored text was refused. A fault is a plain value, which outlives the text. */
#ifndef FORMATS_FAULT_H
#define FORMATS_FAULT_H

#include "game/settings.h"

#include <string.h>

enum { QUOTE_LIMIT = 24 };

/* The beginning of some text from outside. One byte past the limit shows that it went on. */
struct quote {
    char bytes[QUOTE_LIMIT + 1];
    size_t length;
};

static inline struct quote quote_of(struct span text)
{
    struct quote quote = {.length = text.length > QUOTE_LIMIT ? QUOTE_LIMIT + 1 : text.length};
    memcpy(quote.bytes, text.start, quote.length);
    return quote;
}

static inline struct span quote_span(const struct quote *quote)
{
    return (struct span){quote->bytes, quote->length};
}

enum fault_kind {
    FAULT_NONE,
    FAULT_NEWER, /* a match or progress that is not damaged, but from a later release */

    FAULT_NOT_A_MATCH,
    /* What a match should have had next. */
    FAULT_HEADING,
    FAULT_STANDARD_RULES,
    FAULT_RULES,
    FAULT_LINE,
    FAULT_PLAYED,
    FAULT_KIND,
    FAULT_PLAYER,
    FAULT_LEVEL,
    FAULT_HUMAN,
    FAULT_CODE,
    FAULT_SEED,
    FAULT_CLOCK,
    FAULT_TIME,
    FAULT_ROUND,
    FAULT_STARTER,
    FAULT_MOVES,
    FAULT_REDO,
    FAULT_RESULT,
    FAULT_END,

    FAULT_NOT_PROGRESS,
    FAULT_PROGRESS_LINE,
    FAULT_NOT_ACCURACY,
    FAULT_NOT_PRACTICE,
    FAULT_NOT_COURSE,

    FAULT_NEWER_SETTINGS,
    FAULT_NO_VALUE, /* key */
    FAULT_VERSION,  /* value */
    FAULT_LONG_COMMAND,
    FAULT_SETTING, /* key */
    FAULT_CHOICE,  /* key, value, setting */
};

struct fault {
    enum fault_kind kind;
    int line; /* counted from 1; 0 if the whole text is at fault */
    struct quote key, value;
    enum setting setting;
};

#endif
