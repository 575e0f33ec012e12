/* How much time the players of a match have, and how that is spelt. */
#include "game/clocks.h"

#include "game/board.h"

#include <stdio.h>

struct clock_text clock_text(struct time_control control)
{
    struct clock_text spelt = {"off"};
    if (!clock_is_on(control))
        return spelt;
    const bool is_minutes = control.seconds % MINUTE_SECONDS == 0;
    const int time = is_minutes ? control.seconds / MINUTE_SECONDS : control.seconds;
    const char *unit = is_minutes ? "" : "s";
    if (control.increment == 0)
        (void)snprintf(spelt.text, sizeof spelt.text, "%d%s", time, unit);
    else
        (void)snprintf(spelt.text, sizeof spelt.text, "%d%s+%d", time, unit, control.increment);
    return spelt;
}

static bool drop_unit(struct span *word, const char *unit)
{
    const bool has_unit = word->length > 0 && span_is(span_after(*word, word->length - 1), unit);
    word->length -= has_unit;
    return has_unit;
}

bool clock_parse(struct span word, struct time_control *control)
{
    *control = (struct time_control){0};
    if (span_is(word, "off"))
        return true;
    struct span added = word, time = span_take_until(&added, "+");
    const bool has_increment = time.length < word.length;
    const bool is_seconds = !drop_unit(&time, "m") && drop_unit(&time, "s");
    const uint64_t unit = is_seconds ? 1 : MINUTE_SECONDS;
    uint64_t count, increment = 0;
    (void)drop_unit(&added, "s");
    if (!span_to_number(time, &count) || (has_increment && !span_to_number(added, &increment)) ||
        count == 0 || count > (uint64_t)CLOCK_MOST_MINUTES * MINUTE_SECONDS / unit ||
        increment > CLOCK_MOST_INCREMENT)
        return false;
    *control = (struct time_control){(int)(count * unit), (int)increment};
    return true;
}

int clock_choice(struct time_control control)
{
    if (!clock_is_on(control))
        return 0;
    return 1 + (control.seconds - 1) * (CLOCK_MOST_INCREMENT + 1) + control.increment;
}

struct time_control clock_of_choice(int choice)
{
    if (choice == 0)
        return (struct time_control){0};
    return (struct time_control){1 + (choice - 1) / (CLOCK_MOST_INCREMENT + 1),
                                 (choice - 1) % (CLOCK_MOST_INCREMENT + 1)};
}

int clock_cycled(int choice, int step)
{
    static const struct time_control offered[] = {{0, 0},   {30, 0},  {60, 1},
                                                  {180, 2}, {300, 3}, {600, 5}};
    const int count = COUNT_OF(offered);
    for (int i = 0; step > 0 && i < count; i++)
        if (clock_choice(offered[i]) > choice)
            return clock_choice(offered[i]);
    for (int i = count - 1; step < 0 && i >= 0; i--)
        if (clock_choice(offered[i]) < choice)
            return clock_choice(offered[i]);
    return step == 0 ? choice : clock_choice(offered[step > 0 ? 0 : count - 1]);
}
