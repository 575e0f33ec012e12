/* The session in a replay, which becomes a review once verdicts are asked for. */
#include "game/review.h"
#include "session/state.h"

static const struct round *whole_round(const struct replay *replay)
{
    return &replay->match.rounds[replay->round];
}

static struct round round_after(const struct replay *replay, int discs)
{
    struct round round = *whole_round(replay);
    round.moves.count = discs;
    return round;
}

static struct round shown_round(const struct replay *replay)
{
    struct round round = round_after(replay, replay->discs);
    if (replay->sequel.count > 0)
        round.moves = replay->sequel;
    return round;
}

void review_open(struct session *s, const struct match *match, struct effects *out)
{
    struct replay replay = s->replay;
    if (match || s->phase != PHASE_REPLAY) {
        replay.match = match ? *match : s->match;
        replay.round = replay.match.round_count - 1;
    }
    if ((match || replay.match.is_resigned) && replay.round > 0 &&
        !match_round_is_over(&replay.match, replay.round))
        replay.round--;
    const bool has_round = match || (s->phase != PHASE_TITLE && s->phase <= PHASE_REPLAY);
    if (!has_round || !match_round_is_over(&replay.match, replay.round)) {
        effects_tell(out, NEWS_NO_REVIEW_YET);
        return;
    }
    s->replay = (struct replay){.match = replay.match,
                                .round = replay.round,
                                .discs = whole_round(&replay)->moves.count,
                                .is_review = true,
                                .seeking = -1,
                                .is_opening = true};
    session_enter(s, PHASE_REPLAY);
}

static void step_sequel(struct session *s, int step, struct effects *out)
{
    struct replay *replay = &s->replay;
    const struct round round = shown_round(replay);
    if (step > 0 && round_result(&round) == RESULT_OPEN) {
        session_asks(s)->wants_best_move = true;
    } else if (step > 0) {
        effects_tell(out, NEWS_NO_MORE_MOVES);
    } else {
        replay->sequel.count += step;
        if (replay->sequel.count <= replay->discs)
            replay->sequel.count = 0;
        effects_tell(out, NEWS_STEPPED);
    }
}

static void step(struct session *s, const struct event *event, struct effects *out)
{
    struct replay *replay = &s->replay;
    if (event->kind != EVENT_STEP && event->kind != EVENT_SEEK && event->kind != EVENT_PUNISH)
        return;
    replay->seeking = 0;
    replay->is_opening = false;
    if (event->kind == EVENT_STEP && replay->sequel.count == 0) {
        effects_tell(out, replay_step(replay, event->step) ? NEWS_STEPPED : NEWS_NO_MORE_MOVES);
    } else if (!replay_is_judged(replay)) {
        effects_tell(out, NEWS_NO_REVIEW_YET);
    } else if (event->kind == EVENT_SEEK) {
        replay->seeking = event->step;
    } else {
        step_sequel(s, event->kind == EVENT_PUNISH ? 1 : event->step, out);
    }
}

static int sought_move(const struct session *s)
{
    const struct replay *replay = &s->replay;
    return replay->is_opening ? review_turning_point(&s->proofs, whole_round(replay))
                              : review_find_mistake(&s->proofs, whole_round(replay), replay->discs,
                                                    replay->seeking);
}

static void end_seeking(struct session *s, struct effects *out)
{
    struct replay *replay = &s->replay;
    const int move = sought_move(s);
    if (move == REVIEW_UNPROVED)
        return;
    if (move != REVIEW_NO_MOVE) {
        replay->discs = move;
        replay->sequel.count = 0;
    }
    effects_tell(out, move != REVIEW_NO_MOVE || replay->is_opening ? NEWS_STEPPED
                                                                   : NEWS_NO_MORE_MISTAKES);
    replay->seeking = 0;
    replay->is_opening = false;
}

/* What the commentary on this place needs: the position before the last disc, and after it. */
static bool wants_for_comment(const struct session *s, struct job *job)
{
    struct round round = shown_round(&s->replay);
    if (session_wants_proof(s, &round, false, job))
        return true;
    round.moves.count--;
    return round.moves.count >= 0 && session_wants_proof(s, &round, false, job);
}

static bool advance(struct session *s, struct effects *out)
{
    struct replay *replay = &s->replay;
    if (!replay_is_judged(replay))
        return false;
    if (replay->seeking != 0)
        end_seeking(s, out);
    struct asks *asks = session_asks(s);
    const fir_hint *proof = session_proof(s);
    if (asks->wants_best_move && proof) {
        struct round round = shown_round(replay);
        (void)round_drop(&round, proof->column);
        replay->sequel = round.moves;
        effects_tell(out, NEWS_STEPPED);
        return true;
    }
    struct job job;
    if (replay->seeking == 0 && !asks->is_commented && !wants_for_comment(s, &job)) {
        asks->is_commented = true;
        effects_tell(out, NEWS_COMMENT);
    }
    return false;
}

/* From the last move back: each proof makes the one before it cheap. */
static bool wants(const struct session *s, struct job *job)
{
    const struct replay *replay = &s->replay;
    if (!replay_is_judged(replay))
        return false;
    if (wants_for_comment(s, job))
        return true;
    for (int discs = whole_round(replay)->moves.count - 1; discs >= 0; discs--) {
        const struct round round = round_after(replay, discs);
        if (session_wants_proof(s, &round, replay->seeking == 0, job))
            return true;
    }
    return false;
}

static bool view(const struct session *s, struct match *match)
{
    replay_view(&s->replay, match);
    return true;
}

const struct activity review_activity = {step, advance, wants, view};

/* The player's own move is taken back. The opponent's stands, to be answered better. */
bool session_retry_point(const struct session *session, struct round *round, enum player *player)
{
    const struct replay *replay = &session->replay;
    *round = round_after(replay, replay->discs);
    if (replay->discs > 0 &&
        match_is_local(&replay->match, round_player_at(round, replay->discs - 1)))
        round->moves.count--;
    *player = round_mover(round);
    if (!match_is_local(&replay->match, *player))
        *player = player_other(*player);
    return round_result(round) == RESULT_OPEN;
}
