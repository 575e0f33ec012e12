/* The player's record against each friend, who is known by name. */
#ifndef STORE_FRIENDS_H
#define STORE_FRIENDS_H

#include "store/store.h"

struct friend_tally {
    struct name name;
    struct tally tally;
};

struct friend_list {
    size_t count;
    struct friend_tally *friends;
};

/* On one board; the one who was met last comes first. Free the result with friend_list_free(). */
struct friend_list history_friends(const struct history *history, fir_rules rules);
void friend_list_free(struct friend_list *list);

#endif
