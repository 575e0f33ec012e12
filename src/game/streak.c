/* Days in a row. */
#include "game/streak.h"

#include "base/date.h"
#include "base/span.h"

#include <stdlib.h>

int streak_days(struct streak streak, int today)
{
    return abs(date_day(today) - date_day(streak.last)) <= 1 ? streak.days : 0;
}

struct streak streak_with(struct streak streak, int date)
{
    if (date <= streak.last && streak_days(streak, date) > 0)
        return streak;
    const int days = smaller(streak_days(streak, date) + 1, STREAK_MOST_DAYS);
    return (struct streak){date, days, larger(days, streak.best)};
}
