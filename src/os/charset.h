/* Whether the player's terminal reads UTF-8. */
#ifndef OS_CHARSET_H
#define OS_CHARSET_H

#include <stdbool.h>

/* Sets the process's locale for characters, too. */
bool charset_choose_utf8(void);

#endif
