/* The player's rating, and their run of wins. */
#include "game/standing.h"

#include "game/rival.h"

static const struct seat *opponent(const struct summary *summary)
{
    return &summary->setup.seats[player_other(summary_owner(summary))];
}

bool summary_is_rated(const struct summary *summary)
{
    return summary->result != RESULT_OPEN && !summary->aided &&
           rules_are_standard(summary->setup.rules) && opponent(summary)->kind == SEAT_BOT &&
           !opponent(summary)->is_engine &&
           summary->setup.seats[summary_owner(summary)].kind == SEAT_LOCAL;
}

struct standing standing_new(void)
{
    return (struct standing){.rating = rating_new()};
}

void standing_add(struct standing *standing, const struct summary *summary)
{
    static const double scores[] = {[OUTCOME_WON] = 1, [OUTCOME_DRAWN] = 0.5, [OUTCOME_LOST] = 0};
    if (!summary_is_rated(summary))
        return;
    const struct seat *bot = opponent(summary);
    const enum outcome outcome = summary_outcome(summary);
    const int before = rating_points(standing->rating);
    standing->rating = rating_after_match(standing->rating, seat_rating(bot), scores[outcome]);
    standing->change = rating_points(standing->rating) - before;
    if (seat_is_rival(bot))
        standing->form = rival_form_after(standing->form, scores[outcome]);
    if (outcome != OUTCOME_WON || seat_is_rival(bot)) {
        standing->run = 0;
        return;
    }
    standing->run = bot->level == standing->run_level ? standing->run + 1 : 1;
    standing->run_level = bot->level;
}

bool standing_suggests(const struct standing *standing, fir_level *next)
{
    bool found = false;
    for (int i = 0; i < LEVEL_COUNT && standing->run >= RUN_TO_MOVE_UP; i++) {
        const int points = level_rating((fir_level)i);
        if (points > level_rating(standing->run_level) &&
            (!found || points < level_rating(*next))) {
            *next = (fir_level)i;
            found = true;
        }
    }
    return found;
}
