/* The player's record against each friend. */
#include "store/friends.h"

#include <stdlib.h>
#include <string.h>

static struct tally *tally_of(struct friend_list *list, const struct name *name)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->friends[i].name.text, name->text) == 0)
            return &list->friends[i].tally;
    list->friends[list->count] = (struct friend_tally){.name = *name};
    return &list->friends[list->count++].tally;
}

struct friend_list history_friends(const struct history *history, fir_rules rules)
{
    struct friend_list list = {.friends = calloc(history->count + 1, sizeof *list.friends)};
    for (size_t i = 0; list.friends && i < history->count; i++) {
        const struct summary *summary = &history->entries[i].summary;
        const struct seat *seat = &summary->setup.seats[player_other(summary_owner(summary))];
        const enum outcome outcome = summary_outcome(summary);
        if (seat->kind == SEAT_REMOTE && outcome != OUTCOME_OPEN &&
            rules_equal(summary->setup.rules, rules))
            tally_count(tally_of(&list, &seat->name), outcome);
    }
    return list;
}

void friend_list_free(struct friend_list *list)
{
    free(list->friends);
    *list = (struct friend_list){0};
}
