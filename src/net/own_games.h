/* This profile's games with friends that are still in the lobby, and whose move it is in each. */
#ifndef NET_OWN_GAMES_H
#define NET_OWN_GAMES_H

#include "net/link.h"

enum game_state {
    GAME_YOUR_MOVE,
    GAME_THEIR_MOVE,
    GAME_OPEN,  /* nobody has taken the other seat */
    GAME_ENDED, /* while the player was away, who has yet to see how */
    GAME_STATE_COUNT,
};

struct kept_game {
    enum role role;
    enum game_state state;
    struct summary summary; /* of the lobby's match, as seen from our seat */
};

/* Those that need the player come first, and of those the one that has waited longest.
 * All zeros is empty. */
struct own_games {
    struct kept_game *list;
    int count;
    bool is_partial; /* memory was short */
};

/* Replaces the list. Of `owner` it needs the store and the name. */
void own_games_read(struct own_games *games, const struct link_owner *owner);
void own_games_free(struct own_games *games);

int own_games_count(const struct own_games *games, enum game_state state);

/* NULL if there is none with that code. */
const struct kept_game *own_games_find(const struct own_games *games, const struct code *code);

static inline bool own_game_needs_player(const struct kept_game *game)
{
    return game->state == GAME_YOUR_MOVE || game->state == GAME_ENDED;
}

/* Empty while that seat is open. */
const char *own_game_opponent(const struct kept_game *game);
struct meeting_request own_game_request(const struct kept_game *game);

#endif
