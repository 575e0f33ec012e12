/* One caller, as a host sees it. */
#include "net/peer.h"

#include "formats/record_notes.h"

void peer_send_action(struct peer *peer, struct action action)
{
    if (!peer->owes_greeting)
        wire_send(&peer->wire, &(struct message){.kind = MESSAGE_ACTION, .action = action});
}

bool peer_can_follow(struct peer *peer, const struct match *match)
{
    if (peer->speaks_2 || record_version(match) == 1)
        return true;
    if (!peer->owes_greeting) {
        wire_send(&peer->wire,
                  &(struct message){.kind = MESSAGE_RECORD, .text = span_of(NOTE_HOST_SPEAKS_2)});
        peer_send_action(peer, (struct action){.kind = ACTION_ARRIVE, .player = PLAYER_1});
        peer->deadline = clock_now() + HELLO_MILLIS;
    }
    peer->owes_greeting = true;
    return false;
}

void peer_bring_up_to_date(struct peer *peer, const struct record *record, const struct view *view)
{
    const struct meeting_view *meeting = &view->meeting;
    if (!peer_can_follow(peer, &record->match))
        return;
    const int ply = round_count(match_round(&record->match));
    struct record fresh = *record; /* the clocks have run since it was saved */
    for (enum player player = PLAYER_1; view->played && player <= PLAYER_2; player++)
        fresh.match.clocks[player] = view->played->clocks[player];
    sink_match(wire_sink(&peer->wire), &fresh, meeting->is_present);
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        if (meeting->stances[player].is_ready)
            peer_send_action(peer,
                             (struct action){.kind = ACTION_READY, .player = player, .ply = ply});
        if (meeting->stances[player].asks_undo)
            peer_send_action(
                peer, (struct action){.kind = ACTION_ASK_UNDO, .player = player, .ply = ply});
    }
}
