/* When a match was played. */
#define _DEFAULT_SOURCE /* timegm */
#include "store/timestamp.h"

#include <time.h>

#define TIMESTAMP_FORMAT "%Y-%m-%dT%H:%M:%SZ"

struct timestamp timestamp_now(void)
{
    const time_t seconds = time(NULL);
    struct timestamp stamp;
    struct tm now;
    if (!gmtime_r(&seconds, &now) ||
        strftime(stamp.text, sizeof stamp.text, TIMESTAMP_FORMAT, &now) == 0)
        return (struct timestamp){"1970-01-01T00:00:00Z"};
    return stamp;
}

struct phrase timestamp_local(const struct timestamp *stamp)
{
    struct phrase words = phrase_of("%.10s %.5s", stamp->text, stamp->text + sizeof "2000-01-01");
    struct tm parts = {0};
    if (strptime(stamp->text, TIMESTAMP_FORMAT, &parts)) {
        const time_t seconds = timegm(&parts);
        if (localtime_r(&seconds, &parts))
            (void)strftime(words.text, sizeof words.text, "%Y-%m-%d %H:%M", &parts);
    }
    return words;
}
