/* How the player is coming on. */
#include "game/growth.h"

#include <string.h>

enum {
    ROUNDS_TO_ADVISE = 3,
    CHOICES_TO_ADVISE = 8,
    ROUNDS_A_SLIP = 5, /* more often than this, a slip is a habit */
    GOOD_ACCURACY = 90,
};

struct growth growth_new(void)
{
    return (struct growth){.standing = standing_new()};
}

void growth_add(struct growth *growth, const struct summary *summary)
{
    if (!summary_is_rated(summary))
        return;
    standing_add(&growth->standing, summary);
    if (growth->trail_count == COUNT_OF(growth->trail))
        memmove(growth->trail, growth->trail + 1,
                (size_t)--growth->trail_count * sizeof *growth->trail);
    growth->trail[growth->trail_count++] = rating_points(growth->standing.rating);
}

int growth_gain(const struct growth *growth)
{
    return growth->trail[growth->trail_count - 1] - growth->trail[0];
}

/* Plain slips come first: they are the cheapest to cure. */
enum practice growth_practice(const struct growth *growth)
{
    static const enum practice cures[THIRD_COUNT] = {[THIRD_OPENING] = PRACTICE_OPENING,
                                                     [THIRD_MIDDLE] = PRACTICE_MIDDLE,
                                                     [THIRD_ENDING] = PRACTICE_ENDING};
    const struct performance *total = &growth->performance;
    if (growth->judged_rounds < ROUNDS_TO_ADVISE)
        return PRACTICE_UNKNOWN;
    if (larger(total->missed_blocks, total->missed_wins) > growth->judged_rounds / ROUNDS_A_SLIP)
        return total->missed_blocks >= total->missed_wins ? PRACTICE_BLOCKS : PRACTICE_WINS;
    enum practice practice = PRACTICE_UNKNOWN;
    int lowest = GOOD_ACCURACY;
    for (int third = 0; third < THIRD_COUNT; third++) {
        if (total->thirds[third].choices < CHOICES_TO_ADVISE)
            continue;
        if (accuracy_percent(total->thirds[third]) < lowest) {
            lowest = accuracy_percent(total->thirds[third]);
            practice = cures[third];
        } else if (practice == PRACTICE_UNKNOWN) {
            practice = PRACTICE_NOTHING;
        }
    }
    return practice;
}
