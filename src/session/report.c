/* The report on a finished round, which is worked out while the player looks at the result. */
#include "game/report.h"
#include "session/state.h"

static bool is_at_result(enum phase phase)
{
    return phase == PHASE_ROUND_OVER || phase == PHASE_MATCH_OVER;
}

static bool has_finished_round(const struct session *s)
{
    return is_at_result(session_match_phase(s)) &&
           match_round_is_over(&s->match, s->match.round_count - 1);
}

bool report_subject(const struct session *s, struct round *round)
{
    if (s->phase == PHASE_REPLAY && replay_may_be_judged(&s->replay))
        *round = s->replay.match.rounds[s->replay.round];
    else if (is_at_result(s->phase) && has_finished_round(s))
        *round = *match_round(&s->match);
    else
        return false;
    return true;
}

int report_preset(const struct session *s)
{
    const bool is_replay = s->phase == PHASE_REPLAY;
    const struct match_setup *setup = is_replay ? &s->replay.match.setup : &s->match.setup;
    if (setup->is_fair)
        return setup_preset(setup);
    if (is_replay ? s->replay.is_given || s->replay.round > 0 ||
                        !match_equals(&s->replay.match, &s->match)
                  : s->match.round_count > 1)
        return 0;
    /* A game that was given already finished is there to be judged whole. */
    if (round_result(&s->opening) != RESULT_OPEN)
        return 0;
    /* An undo may have gone back into the opening, and play another way from there. */
    const struct round *round = &s->match.rounds[0];
    const int most = smaller(round_count(&s->opening), round_count(round));
    int count = 0;
    while (count < most &&
           fir_game_move(&s->opening.game, count) == fir_game_move(&round->game, count))
        count++;
    return count;
}

/* On other boards it would take many seconds, to prove little. There it waits to be asked for. */
static bool is_due_unasked(const struct session *s)
{
    return has_finished_round(s) && rules_are_standard(s->match.setup.rules) &&
           !match_is_watched(&s->match) && s->reported != report_key(&s->match);
}

/* From the last move back: each proof makes the one before it cheap. */
bool session_wants_round_proved(const struct session *s, const struct round *round, bool is_ahead,
                                struct job *job)
{
    for (int count = round_count(round) - 1; count >= 0; count--) {
        const struct round before = round_after(round, count);
        if (session_wants_proof(s, &before, is_ahead, job))
            return true;
    }
    return false;
}

bool report_wants(const struct session *s, struct job *job)
{
    struct round round;
    if (s->asks.wants_report && report_subject(s, &round))
        return session_wants_round_proved(s, &round, false, job);
    return !s->is_frugal && is_due_unasked(s) &&
           session_wants_round_proved(s, match_round(&s->match), true, job);
}

/* Not in pass and play, where the moves may be a visitor's. */
static void keep_accuracy(const struct session *s, struct effects *out)
{
    const struct match *match = &s->match;
    for (int aid = 0; aid < AID_COUNT; aid++)
        if (match->used[aid])
            return;
    if (match_shares_terminal(match))
        return;
    const struct report_card card = report_card(
        &s->proofs, match_round(match), setup_preset(&match->setup), match_own_player(match));
    effects_add(out, (struct effect){EFFECT_ACCURACY, .judged = {s->reported, card.performance}});
}

void report_advance(struct session *s, struct effects *out)
{
    struct asks *asks = session_asks(s);
    if (!has_finished_round(s))
        s->reported = 0;
    if (is_due_unasked(s) && report_is_whole(&s->proofs, match_round(&s->match))) {
        s->reported = report_key(&s->match);
        keep_accuracy(s, out);
        if (is_at_result(s->phase) && !asks->wants_report)
            effects_tell(out, NEWS_JUDGED);
    }
    struct round round;
    if (asks->wants_report && report_subject(s, &round) && report_is_whole(&s->proofs, &round)) {
        asks->wants_report = false;
        effects_tell(out, NEWS_REPORT);
    }
}
