/* When a match was played. */
#ifndef STORE_TIMESTAMP_H
#define STORE_TIMESTAMP_H

#include "formats/record.h"

struct timestamp timestamp_now(void);

/* "2026-12-25 18:30", in the player's time zone. */
struct phrase timestamp_local(const struct timestamp *stamp);

#endif
