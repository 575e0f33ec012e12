/* How well a player played. */
#include "game/accuracy.h"

#include <string.h>

const char *third_token(enum third third)
{
    static const char *const tokens[THIRD_COUNT] = {
        [THIRD_OPENING] = "opening", [THIRD_MIDDLE] = "middle", [THIRD_ENDING] = "ending"};
    return tokens[third];
}

enum third game_third(const fir_game *game)
{
    const fir_rules rules = fir_game_rules(game);
    const int third = THIRD_COUNT * game_disc_count(game) / (rules.columns * rules.rows);
    return third == 0 ? THIRD_OPENING : third == 1 ? THIRD_MIDDLE : THIRD_ENDING;
}

int accuracy_percent(struct accuracy accuracy)
{
    if (accuracy.choices == 0)
        return ACCURACY_UNKNOWN;
    return (100 * accuracy.best + accuracy.choices / 2) / accuracy.choices;
}

static void add_accuracy(struct accuracy *sum, struct accuracy part)
{
    sum->best += part.best;
    sum->choices += part.choices;
}

struct accuracy performance_accuracy(const struct performance *performance)
{
    struct accuracy sum = {0};
    for (int third = 0; third < THIRD_COUNT; third++)
        add_accuracy(&sum, performance->thirds[third]);
    return sum;
}

void accuracy_log_add(struct accuracy_log *log, const struct judged_round *round)
{
    for (int i = 0; i < log->count; i++)
        if (log->rounds[i].key == round->key)
            return;
    if (log->count == ACCURACY_ROUNDS_KEPT)
        memmove(log->rounds, log->rounds + 1, (size_t)--log->count * sizeof *log->rounds);
    log->rounds[log->count++] = *round;
}

struct performance accuracy_log_total(const struct accuracy_log *log)
{
    struct performance total = {0};
    for (int i = 0; i < log->count; i++) {
        const struct performance *round = &log->rounds[i].performance;
        for (int third = 0; third < THIRD_COUNT; third++)
            add_accuracy(&total.thirds[third], round->thirds[third]);
        total.mistakes += round->mistakes;
        total.blunders += round->blunders;
        total.missed_wins += round->missed_wins;
        total.missed_blocks += round->missed_blocks;
    }
    return total;
}
