/* When a match was played. */
#define _DEFAULT_SOURCE /* timegm */
#include "store/timestamp.h"

#include <stdio.h>
#include <time.h>

#define TIMESTAMP_FORMAT "%Y-%m-%dT%H:%M:%SZ"

struct timestamp timestamp_of(time_t seconds)
{
    struct timestamp stamp;
    struct tm now;
    if (!gmtime_r(&seconds, &now) ||
        strftime(stamp.text, sizeof stamp.text, TIMESTAMP_FORMAT, &now) == 0)
        return (struct timestamp){"1970-01-01T00:00:00Z"};
    return stamp;
}

struct timestamp timestamp_now(void)
{
    return timestamp_of(time(NULL));
}

time_t timestamp_seconds(const struct timestamp *stamp)
{
    struct tm parts = {0};
    return strptime(stamp->text, TIMESTAMP_FORMAT, &parts) ? timegm(&parts) : time(NULL);
}

millis timestamp_age(const struct timestamp *stamp)
{
    const time_t then = timestamp_seconds(stamp);
    const millis seconds = (millis)time(NULL) - then;
    return seconds > 0 ? seconds * 1000 : 0;
}

struct local_time timestamp_local(const struct timestamp *stamp)
{
    struct local_time local;
    struct tm parts = {0};
    if (strptime(stamp->text, TIMESTAMP_FORMAT, &parts)) {
        const time_t seconds = timegm(&parts);
        if (localtime_r(&seconds, &parts) &&
            strftime(local.full, sizeof local.full, "%Y-%m-%d %H:%M", &parts) > 0 &&
            strftime(local.day, sizeof local.day, "%m-%d", &parts) > 0)
            return local;
    }
    /* A record may name a time that never was. */
    (void)snprintf(local.full, sizeof local.full, "%.10s %.5s", stamp->text,
                   stamp->text + sizeof "2000-01-01");
    (void)snprintf(local.day, sizeof local.day, "%.5s", stamp->text + sizeof "2000");
    return local;
}
