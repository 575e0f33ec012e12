/* The player's growth, from all that is stored. */
#include "store/growth_files.h"

#include "os/clock.h"
#include "store/accuracy_file.h"
#include "store/progress_file.h"
#include "store/standing_file.h"

struct growth growth_load(const struct store *store, const struct history *history)
{
    struct growth growth = growth_new();
    for (size_t i = history->count; i > 0; i--)
        growth_add(&growth, &history->entries[i - 1].summary);
    standing_verify(store, &growth.standing);

    const struct accuracy_log log = accuracy_load(store);
    growth.judged_rounds = log.count;
    growth.performance = accuracy_log_total(&log);

    const struct progress progress = progress_load(store);
    growth.solved = progress.solved;
    growth.missed = progress.missed;
    const int today = clock_date();
    growth.daily_streak = progress_streak(&progress, today);
    growth.best_daily_streak = progress_best_streak(&progress);
    growth.has_solved_today = progress.daily == today;
    return growth;
}
