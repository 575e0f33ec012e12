/* What a rematch takes over from the match before it. */
#include "session/state.h"

static bool alternates(const struct session *s)
{
    if (match_is_remote(&s->match))
        return setup_both_speak_2(&s->match.setup);
    return match_shares_terminal(&s->match) && !s->is_scripted;
}

enum player rematch_plan(const struct session *s, struct match_setup *setup)
{
    *setup = s->match.setup;
    fir_rng rng = {setup->seed};
    setup->seed = fir_rng_next(&rng);
    setup->series = match_series(&s->match);
    for (int i = 0; i < PLAYER_COUNT; i++)
        if (seat_is_rival(&setup->seats[i]))
            setup->seats[i] = rival_seat(s->rating);
    return alternates(s) ? player_other(s->match.rounds[0].starter) : PLAYER_1;
}

void rematch_note_guest(struct session *s, bool speaks_2, struct effects *out)
{
    if (s->meeting.role != ROLE_HOST || session_match_phase(s) == PHASE_TITLE ||
        s->match.setup.seats[PLAYER_2].speaks_2 == speaks_2)
        return;
    s->match.setup.seats[PLAYER_2].speaks_2 = speaks_2;
    out->must_save = true;
}

void rematch_note_hosts(struct session *s, const struct match_setup *hosts)
{
    struct seat *seats = s->match.setup.seats;
    seats[PLAYER_1].speaks_2 = hosts->seats[PLAYER_1].speaks_2;
    /* A guest's greeting reaches the host before anything else that the guest does. */
    seats[PLAYER_2].speaks_2 = s->meeting.role == ROLE_GUEST || hosts->seats[PLAYER_2].speaks_2;
}

void rematch_tell_start(const struct session *s, struct effects *out)
{
    effects_tell(out, NEWS_ROUND_BEGAN);
    if (s->match.setup.is_fair)
        effects_tell(out, NEWS_FAIR_START);
    if (s->match.round_count == 1 && match_is_rematch(&s->match))
        effects_tell(out, NEWS_SERIES);
}
