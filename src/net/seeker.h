/* Finds an opponent for a player who has no code: the oldest open public game by the same rules
 * whose host is there, or else a new game.
 *
 * Seekers take turns by a lock on the lobby, so two never both find it empty. Each claims the seat
 * that it is going to by a lock on that game's match, so the next one does not wait for it to sit
 * down. Both locks are only a courtesy, and end with their process: the host alone gives seats. */
#ifndef NET_SEEKER_H
#define NET_SEEKER_H

#include "net/link.h"

enum { SEEKER_MOST_TRIES = 8 }; /* and then it hosts */

/* All zeros is idle. */
struct seeker {
    bool is_active;
    struct meeting_request request;
    int claims[SEEKER_MOST_TRIES]; /* one that came to nothing is kept, and so not tried again */
    int claim_count;
    millis answer_due; /* from the host that it has called; NEVER if it hosts */
};

/* As link_open(). Called again before seeker_end(), it passes over the games that it has tried. */
struct link *seeker_open(struct seeker *seeker, const struct link_owner *owner,
                         const struct meeting_request *request, struct link_trouble *trouble);

/* Whether the host that it has called has refused, or has been silent too long. */
bool seeker_is_let_down(const struct seeker *seeker, const struct link *link, millis now);
void seeker_enlist(const struct seeker *seeker, struct poller *poller);

/* Once the match has begun, or the player has given up. */
void seeker_end(struct seeker *seeker);

#endif
