/* When a match was played. */
#ifndef HOST_MOMENT_H
#define HOST_MOMENT_H

#include "core/record.h"

struct moment moment_now(void);

/* "2026-12-25 18:30", in the player's time zone. */
struct phrase moment_local(const struct moment *moment);

#endif
