/* Assertions on text. */
#include "support/check.h"

#include <string.h>

void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("no '%s' in:\n%s", part, text);
}

void expect_in_order(const char *text, const char *const parts[])
{
    for (const char *rest = text; *parts; parts++) {
        const char *found = strstr(rest, *parts);
        if (found)
            rest = found + strlen(*parts);
        else
            fail_msg("no '%s' in its place in:\n%s", *parts, text);
    }
}
