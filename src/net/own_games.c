/* This profile's games with friends. Its records tell which they are, and the lobby how they stand.
 */
#include "net/own_games.h"

#include "net/lobby.h"
#include "net/turns.h"

#include <stdlib.h>
#include <string.h>

struct gathering {
    struct own_games *games;
    const struct link_owner *owner;
};

static enum game_state state_of(const struct match *match, enum player own)
{
    if (!lobby_is_seated(&match->setup))
        return GAME_OPEN;
    if (match_result(match) != RESULT_OPEN)
        return GAME_ENDED;
    return match_awaited(match) == own ? GAME_YOUR_MOVE : GAME_THEIR_MOVE;
}

static void add(const struct gathering *gathering, struct record *record, enum role role)
{
    struct own_games *games = gathering->games;
    const struct link_owner *owner = gathering->owner;
    const struct match_setup *setup = &record->match.setup;
    const enum player own = role_player(role);
    /* On a shared profile, the name tells whose game it is. */
    if (own_games_find(games, &setup->code) ||
        (owner->is_named && !lobby_is_seat_of(&setup->seats[own], owner->name)))
        return;
    struct kept_game *list = realloc(games->list, ((size_t)games->count + 1) * sizeof *list);
    games->is_partial = games->is_partial || !list;
    if (!list)
        return;
    match_seat_remotely(&record->match, true, own);
    games->list = list;
    list[games->count++] = (struct kept_game){role, state_of(&record->match, own),
                                              summary_of(&record->match, record->played)};
}

static void add_stored(void *context, const struct summary *stored)
{
    const struct gathering *gathering = context;
    struct record record;
    if (turns_read(&stored->setup.code, &record) && record.match.setup.seed == stored->setup.seed)
        add(gathering, &record, link_own_role(gathering->owner, stored));
}

/* A host has no record until it has seen a guest. */
static void add_hosted(void *context, const struct seats *seats)
{
    struct record record;
    struct key key;
    if (profile_find_key(&seats->code, &key) && key_equals(&key, &seats->keys[PLAYER_1]) &&
        lobby_read(&seats->code, &record) && !lobby_is_seated(&record.match.setup) &&
        turns_read(&seats->code, &record))
        add(context, &record, ROLE_HOST);
}

static int most_pressing_first(const void *left, const void *right)
{
    static const int ranks[GAME_STATE_COUNT] = {
        [GAME_YOUR_MOVE] = 0, [GAME_ENDED] = 1, [GAME_THEIR_MOVE] = 2, [GAME_OPEN] = 3};
    const struct kept_game *a = left, *b = right;
    if (a->state != b->state)
        return ranks[a->state] - ranks[b->state];
    const int by_time = strcmp(a->summary.played.text, b->summary.played.text);
    return by_time != 0 ? by_time
                        : strcmp(a->summary.setup.code.place, b->summary.setup.code.place);
}

void own_games_read(struct own_games *games, const struct link_owner *owner)
{
    struct gathering gathering = {games, owner};
    own_games_free(games);
    store_visit_meetings(owner->store, add_stored, &gathering);
    lobby_visit_own(add_hosted, &gathering);
    if (games->count > 1)
        qsort(games->list, (size_t)games->count, sizeof *games->list, most_pressing_first);
}

void own_games_free(struct own_games *games)
{
    free(games->list);
    *games = (struct own_games){0};
}

int own_games_count(const struct own_games *games, enum game_state state)
{
    int count = 0;
    for (int i = 0; i < games->count; i++)
        count += games->list[i].state == state;
    return count;
}

const struct kept_game *own_games_find(const struct own_games *games, const struct code *code)
{
    for (int i = 0; i < games->count; i++)
        if (code_equals(&games->list[i].summary.setup.code, code))
            return &games->list[i];
    return NULL;
}

const char *own_game_opponent(const struct kept_game *game)
{
    return game->summary.setup.seats[player_other(role_player(game->role))].name.text;
}

struct meeting_request own_game_request(const struct kept_game *game)
{
    return (struct meeting_request){.role = game->role, .ticket.code = game->summary.setup.code};
}
