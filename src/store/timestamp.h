/* When a match was played. */
#ifndef STORE_TIMESTAMP_H
#define STORE_TIMESTAMP_H

#include "base/instant.h"
#include "game/match.h"

#include <time.h>

struct timestamp timestamp_of(time_t seconds);
struct timestamp timestamp_now(void);

/* The present for a time that never was. */
time_t timestamp_seconds(const struct timestamp *stamp);

/* 0 for a time that is to come, or never was. */
millis timestamp_age(const struct timestamp *stamp);

/* In the player's time zone. */
struct local_time {
    char full[sizeof "10000-01-01 00:00"]; /* "2026-12-25 18:30" */
    char day[sizeof "12-25"];
};

struct local_time timestamp_local(const struct timestamp *stamp);

#endif
