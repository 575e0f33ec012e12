/* How sentences are made. Every sentence that a person reads or hears stands in this folder: as a
 * SAY_ macro if facts only fill its blanks, or in a function if they choose among several.
 *
 * Write each one whole, as a translator would need it. What comes back is the end of the road: it
 * is shown or spoken, and never searched, cut or compared. An empty string is nothing to say.
 * A comment just above a sentence reaches the template if it starts with the word for translators,
 * in capitals and with a colon. */
#ifndef WORDS_WORDS_H
#define WORDS_WORDS_H

#include "base/text.h"
#include "game/match.h"

/* Marks a sentence that reaches say() by way of a macro or a table. */
#define N_(sentence) sentence
/* The same, for English that has two meanings: the context tells them apart, and is never shown. */
#define C_(context, sentence) (context "\004" sentence)
/* The same, for the two forms that say_count() takes. */
#define NN_(one, many) one, many

enum naming {
    NAMING_NUMBERS, /* "Player 1" */
    NAMING_YOU,     /* "Player 1", or you */
    NAMING_NAMES,   /* "Red", "Bot", "Ann" or you, since a listener takes numbers for columns */
};

/* Its owner clears the arena once the words have been used. All zeros numbers the players, and
 * keeps line breaks. */
struct words {
    struct arena arena;
    enum naming naming;
    bool runs_on;   /* sentences are parted by a space, where they would each have a line */
    bool is_spoken; /* by our own voice, which reads only English, in ASCII */
    bool is_data;   /* for programs to read, so in English */
};

/* A line break in `format` parts two sentences. */
PRINTF_LIKE(2) const char *say(struct words *words, const char *format, ...);

/* For a count that a noun must agree with. Both forms take the same values. */
PRINTF_LIKE(4)
const char *say_count(struct words *words, int count, const char *one, const char *many, ...);

/* For a sentence with no blanks that comes from a table. */
const char *say_plain(struct words *words, const char *sentence);

/* One after the other. Either may be empty. */
const char *words_join(struct words *words, const char *first, const char *second);

/* Gives a full stop to a sentence that a screen shows without one. Empty stays empty. */
const char *words_stop(struct words *words, const char *sentence);

/* "a, b and c"; "a, b or c"; "a, b, c" */
enum list_kind { LIST_AND, LIST_OR, LIST_COMMAS };
const char *words_list(struct words *words, enum list_kind kind, const char *const items[],
                       int count);

/* Text from outside, safe to show: at most `limit` bytes of printable ASCII, then "...". */
const char *words_quote(struct words *words, struct span text, size_t limit);

/* The name; or "Player 2" if it is empty, or is to be spoken and cannot be. */
const char *words_person(struct words *words, const char *name, enum player player);

/* Whether this player is "you", who needs sentences of their own. */
bool words_is_reader(const struct words *words, const struct match *match, enum player player);

/* As the naming has it. The reader is "You", which only a label may use. */
const char *words_name(struct words *words, const struct match *match, enum player player);

#endif
