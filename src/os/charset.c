/* Whether the player's terminal reads UTF-8. */
#include "os/charset.h"

#include "base/unicode.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static bool is_set(const char *value)
{
    return value && value[0] != '\0';
}

/* SSH forwards the name of a locale that the server often lacks. */
bool charset_choose_utf8(void)
{
    if (!setlocale(LC_CTYPE, "")) {
        const char *name = getenv("LC_ALL");
        name = is_set(name) ? name : getenv("LC_CTYPE");
        name = is_set(name) ? name : getenv("LANG");
        const char *dot = name ? strchr(name, '.') : NULL;
        struct span codeset = span_of(dot ? dot + 1 : is_set(name) ? name : "");
        codeset = span_take_until(&codeset, "@");
        if (span_is(codeset, "utf-8") || span_is(codeset, "utf8"))
            (void)setlocale(LC_CTYPE, UNICODE_LOCALE);
    }
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}
