/* What a guest believes of what the host has done unseen. */
#include "session/credence.h"

/* With nothing from us, all that a host can do is make one move, start the next round with
 * another, and cut the match short. */
static bool is_hosts_doing(const struct match *ours, const struct match *theirs)
{
    const int added =
        round_count(&theirs->rounds[ours->round_count - 1]) - round_count(match_round(ours));
    const struct round *last = match_round(theirs);
    const bool has_gone_on = theirs->round_count == ours->round_count + 1 &&
                             last->starter == PLAYER_1 &&
                             round_count(last) <= setup_preset(&theirs->setup) + 1;
    return (theirs->round_count == ours->round_count || has_gone_on) &&
           added <= (round_mover(match_round(ours)) == PLAYER_1 ? 1 : 0) &&
           (!theirs->is_resigned || ours->is_resigned || match_ender(theirs) == PLAYER_1);
}

/* Allows for an undo that was agreed and not seen. */
static bool nearly_continues(const struct match *ours, const struct match *theirs)
{
    const int discs = round_count(match_round(ours));
    struct match undone = *ours;
    if (theirs->used[AID_UNDO] && !ours->is_resigned)
        match_rewind(&undone, discs > 2 ? discs - 2 : 0);
    return match_continues(&undone, theirs);
}

static bool has_move(const struct match *ours, const struct match *theirs, int index, int ply)
{
    const fir_game told = game_after(&theirs->rounds[index].game, ply + 1);
    return ours->setup.seed == theirs->setup.seed && index < ours->round_count &&
           game_continues(&told, &ours->rounds[index].game);
}

/* Whether all that the guest is said to have done unseen is what it proposed. */
static bool adds_only(const struct match *ours, const struct match *theirs,
                      const struct action *proposal)
{
    for (int index = 0; index < theirs->round_count; index++) {
        const struct round *round = &theirs->rounds[index];
        for (int ply = setup_preset(&theirs->setup); ply < round_count(round); ply++) {
            const struct action drop = {ACTION_MOVE, round_player_at(round, ply),
                                        fir_game_move(&round->game, ply), ply};
            if (drop.player == PLAYER_2 && !has_move(ours, theirs, index, ply) &&
                (index + 1 != ours->round_count || !action_equals(&drop, proposal)))
                return false;
        }
    }
    return !theirs->is_resigned || match_ender(theirs) == PLAYER_1 ||
           (action_cuts_short(proposal->kind) && action_cut(proposal->kind) == theirs->cut) ||
           (ours->is_resigned && ours->setup.seed == theirs->setup.seed);
}

bool credence_allows(const struct session *s, const struct match *theirs,
                     const struct match *stored)
{
    const struct match *ours = &s->match;
    if (session_match_phase(s) == PHASE_TITLE)
        return !stored || nearly_continues(stored, theirs);
    if (!s->meeting.may_be_ahead)
        return match_continues(ours, theirs) && is_hosts_doing(ours, theirs);
    if (!adds_only(ours, theirs, &s->meeting.proposal))
        return false;
    if (theirs->setup.seed != ours->setup.seed)
        return match_result(ours) != RESULT_OPEN && !stored &&
               rules_equal(ours->setup.rules, theirs->setup.rules) &&
               ours->setup.is_fair == theirs->setup.is_fair;
    return nearly_continues(ours, theirs);
}
