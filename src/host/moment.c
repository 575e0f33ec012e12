/* When a match was played. */
#define _DEFAULT_SOURCE /* timegm */
#include "host/moment.h"

#include <time.h>

#define MOMENT_FORMAT "%Y-%m-%dT%H:%M:%SZ"

struct moment moment_now(void)
{
    const time_t seconds = time(NULL);
    struct moment moment;
    struct tm now;
    if (!gmtime_r(&seconds, &now) ||
        strftime(moment.text, sizeof moment.text, MOMENT_FORMAT, &now) == 0)
        return (struct moment){"1970-01-01T00:00:00Z"};
    return moment;
}

struct phrase moment_local(const struct moment *moment)
{
    struct phrase words = phrase_of("%.10s %.5s", moment->text, moment->text + sizeof "2000-01-01");
    struct tm parts = {0};
    if (strptime(moment->text, MOMENT_FORMAT, &parts)) {
        const time_t seconds = timegm(&parts);
        if (localtime_r(&seconds, &parts))
            (void)strftime(words.text, sizeof words.text, "%Y-%m-%d %H:%M", &parts);
    }
    return words;
}
