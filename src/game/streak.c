/* Days in a row. */
#include "game/streak.h"

#include "base/span.h"

#include <stdlib.h>

/* Years begin in March here, so that the leap day comes last. */
static int day_number(int date)
{
    const int month = (date / 100 % 100 + 9) % 12, year = date / 10000 - month / 10;
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + date % 100;
}

int streak_days(struct streak streak, int today)
{
    return abs(day_number(today) - day_number(streak.last)) <= 1 ? streak.days : 0;
}

struct streak streak_with(struct streak streak, int date)
{
    if (date <= streak.last && streak_days(streak, date) > 0)
        return streak;
    const int days = smaller(streak_days(streak, date) + 1, STREAK_MOST_DAYS);
    return (struct streak){date, days, larger(days, streak.best)};
}
