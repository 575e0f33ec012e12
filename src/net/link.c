/* Which seat is ours, and so which kind of link it takes. */
#include "net/hosting.h"

#include <string.h>

struct link *link_open(const struct link_owner *owner, const struct meeting_request *request,
                       struct via *via, struct link_trouble *trouble)
{
    if (request->role == ROLE_HOST ||
        (request->role == ROLE_GUEST && !via && hosting_is_hosts_ticket(&request->ticket)))
        return link_host(owner, request, trouble);
    return link_guest(owner, request, via, trouble);
}

/* Two people on one profile have both records. The name tells whose seat is whose; or else the
 * seat that is empty does. */
enum role link_own_role(const struct link_owner *owner, const struct summary *stored)
{
    const enum player own = summary_owner(stored);
    const char *host = stored->setup.seats[PLAYER_1].name.text;
    const char *guest = stored->setup.seats[PLAYER_2].name.text;
    struct record other;
    if (!store_find_meeting(owner->store, &stored->setup, player_other(own), &other))
        return own == PLAYER_1 ? ROLE_HOST : ROLE_GUEST;
    if (strcmp(guest, owner->name.text) == 0)
        return ROLE_GUEST;
    /* A guest who took the host's name was given another. */
    if (strcmp(host, owner->name.text) == 0 && !strstr(guest, NAME_OF_SECOND))
        return ROLE_HOST;
    return lobby_is_hosted(&stored->setup.code) ? ROLE_GUEST : ROLE_HOST;
}

bool link_is_own_record(const struct link_owner *owner, const struct summary *stored)
{
    const enum player own = summary_owner(stored);
    return role_player(link_own_role(owner, stored)) == own &&
           (!owner->is_named || lobby_is_seat_of(&stored->setup.seats[own], owner->name));
}
