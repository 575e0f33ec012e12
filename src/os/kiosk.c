/* What makes the game fit to be an sshd forced command. */
#include "os/kiosk.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

void kiosk_confine(void)
{
    /* Each could name a file, a server or a huge window. sshd passes on only TERM and a locale by
     * default. */
    static const char *const dropped[] = {"TERMINFO", "TERMINFO_DIRS", "TERMCAP",      "TERMPATH",
                                          "LOCPATH",  "GCONV_PATH",    "NLSPATH",      "TZDIR",
                                          "TZ",       "NCURSES_TRACE", "PULSE_SERVER", "LINES",
                                          "COLUMNS"};
    static const char *const names[] = {"TERM", "LANG", "LC_ALL", "LC_CTYPE"};
    for (size_t i = 0; i < sizeof dropped / sizeof *dropped; i++)
        (void)unsetenv(dropped[i]);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *value = getenv(names[i]);
        if (value && strchr(value, '/'))
            (void)unsetenv(names[i]);
    }
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}
