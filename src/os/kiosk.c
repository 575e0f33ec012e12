/* What makes the game fit to be an sshd forced command. */
#include "os/kiosk.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

void kiosk_confine(void)
{
    /* Each could name a file or a server. sshd passes on only TERM and a locale by default. */
    static const char *const dropped[] = {"TERMINFO", "TERMINFO_DIRS", "TERMCAP",     "TERMPATH",
                                          "LOCPATH",  "GCONV_PATH",    "NLSPATH",     "TZDIR",
                                          "TZ",       "NCURSES_TRACE", "PULSE_SERVER"};
    static const char *const names[] = {"TERM", "LANG", "LC_ALL", "LC_CTYPE"};
    for (size_t i = 0; i < sizeof dropped / sizeof *dropped; i++)
        (void)unsetenv(dropped[i]);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *value = getenv(names[i]);
        if (value && strchr(value, '/'))
            (void)unsetenv(names[i]);
    }
    /* curses would otherwise start with whatever size the guest claims. */
    (void)setenv("LINES", "24", 1);
    (void)setenv("COLUMNS", "80", 1);
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

void kiosk_rearm(int idle_seconds)
{
    enum { GRACE_SECONDS = 30 };
    if (idle_seconds > 0)
        (void)alarm((unsigned)idle_seconds + GRACE_SECONDS);
}
