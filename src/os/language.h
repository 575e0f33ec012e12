/* Which translations there are, and the one in force. Like gettext's, that is the process's. */
#ifndef OS_LANGUAGE_H
#define OS_LANGUAGE_H

#include "base/span.h"

/* As its catalogue's folder is named: "de", "pt_BR". */
struct language {
    char code[16];
};

#define ENGLISH ((struct language){"en"})

bool language_equals(struct language a, struct language b);

/* English, or one with a catalogue. Takes the name of a locale too, such as "de_AT.UTF-8". */
bool language_find(struct span name, struct language *found);

/* English first, and the rest by their codes. */
struct languages {
    int count;
    struct language list[128];
};
struct languages languages_installed(void);

/* By LANGUAGE, LC_ALL, LC_MESSAGES and LANG, whether or not this machine has the locale that they
 * name. Ask before language_use(), which overwrites LANGUAGE. */
struct language language_of_environment(void);

/* With `is_ascii`, a letter that ASCII lacks becomes a like one, or else a question mark.
 * No other thread may be translating. */
void language_use(struct language language, bool is_ascii);
struct language language_in_use(void);

/* NULL where the English stands. `many` is NULL for a sentence with one form. */
const char *language_translate(const char *one, const char *many, int count);

#endif
