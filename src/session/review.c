/* The session in a replay, which becomes a review once verdicts are asked for. */
#include "session/state.h"

static const struct round *whole_round(const struct replay *replay)
{
    return &replay->match.rounds[replay->round];
}

static struct round shown_round(const struct replay *replay)
{
    struct round round = round_after(whole_round(replay), replay->discs);
    if (replay_is_in_sequel(replay))
        round.game = replay->sequel;
    return round;
}

bool review_find_round(const struct session *s, const struct match *match, struct replay *replay)
{
    const bool stays = !match && s->phase == PHASE_REPLAY;
    if (!match && !stays && (s->phase == PHASE_TITLE || phase_is_study(s->phase)))
        return false;
    *replay = (struct replay){.match = match ? *match : stays ? s->replay.match : s->match};
    replay->round = stays ? s->replay.round : replay->match.round_count - 1;
    if ((match || replay->match.is_resigned) && replay->round > 0 &&
        !match_round_is_over(&replay->match, replay->round))
        replay->round--;
    return match_round_is_over(&replay->match, replay->round);
}

void review_open(struct session *s, const struct match *match, struct effects *out)
{
    struct replay replay;
    if (!review_find_round(s, match, &replay)) {
        effects_tell(out, NEWS_NO_REVIEW_YET);
        return;
    }
    replay.discs = round_count(whole_round(&replay));
    replay.is_review = replay.is_opening = true;
    replay.seeking = -1;
    s->replay = replay;
    session_enter(s, PHASE_REPLAY);
}

/* The player's own move is taken back. The opponent's stands, to be answered better. */
static struct round retry_point(const struct replay *replay)
{
    struct round round = round_after(whole_round(replay), replay->discs);
    if (replay->discs > 0 &&
        match_is_local(&replay->match, round_player_at(&round, replay->discs - 1)))
        return round_after(&round, replay->discs - 1);
    return round;
}

static void retry(struct session *s, struct effects *out)
{
    const struct round round = retry_point(&s->replay);
    enum player player = round_mover(&round);
    if (!match_is_local(&s->replay.match, player))
        player = player_other(player);
    const struct seat *seat = &s->replay.match.setup.seats[player_other(player)];
    play_against(s, round, player,
                 seat->kind == SEAT_BOT ? seat_bot(seat)
                                        : settings_bot(&s->settings, s->replay.match.setup.rules),
                 out);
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
        const int count = fir_game_count(&replay->sequel) + step;
        fir_game_rewind(&replay->sequel, count > replay->discs ? count : 0);
        effects_tell(out, NEWS_STEPPED);
    }
}

static struct ruling rule(const struct session *s, enum event_kind kind)
{
    const struct round round = retry_point(&s->replay);
    if (kind == EVENT_RETRY && replay_is_live(&s->replay))
        return ruling_if(false, NEWS_STILL_IN_PLAY);
    if (kind == EVENT_RETRY)
        return ruling_if(round_result(&round) == RESULT_OPEN, NEWS_STEP_BACK_FIRST);
    if (kind == EVENT_SEEK || kind == EVENT_PUNISH)
        return ruling_if(replay_is_judged(&s->replay), NEWS_NO_REVIEW_YET);
    return (struct ruling){.offer =
                               kind == EVENT_STEP || kind == EVENT_GO_TO ? OFFER_YES : OFFER_NONE};
}

static void step(struct session *s, const struct event *event, struct effects *out)
{
    struct replay *replay = &s->replay;
    replay->seeking = event->kind == EVENT_SEEK ? event->step : 0;
    replay->is_opening = false;
    if (event->kind == EVENT_RETRY) {
        retry(s, out);
    } else if (event->kind == EVENT_GO_TO) {
        replay->sequel = (fir_game){0};
        replay->discs = clamped(event->move, 0, round_count(whole_round(replay)));
        effects_tell(out, NEWS_STEPPED);
    } else if (event->kind == EVENT_STEP && !replay_is_in_sequel(replay)) {
        effects_tell(out, replay_step(replay, event->step) ? NEWS_STEPPED : NEWS_NO_MORE_MOVES);
    } else if (event->kind != EVENT_SEEK) {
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
    if (move == REVIEW_PENDING)
        return;
    if (move > 0) {
        replay->discs = move;
        replay->sequel = (fir_game){0};
    }
    effects_tell(out, move > 0 || replay->is_opening ? NEWS_STEPPED
                      : move == REVIEW_NOT_PROVED    ? NEWS_NOT_PROVED
                                                     : NEWS_NO_MORE_MISTAKES);
    replay->seeking = 0;
    replay->is_opening = false;
}

/* What the commentary on this place needs: the position before the last move, and after it. */
static bool wants_for_comment(const struct session *s, struct job *job)
{
    struct round round = shown_round(&s->replay);
    if (session_wants_proof(s, &round, false, job))
        return true;
    round = round_after(&round, larger(round_count(&round) - 1, 0));
    return session_wants_proof(s, &round, false, job);
}

static bool advance(struct session *s, struct effects *out)
{
    struct replay *replay = &s->replay;
    if (!replay_is_judged(replay))
        return false;
    if (replay->seeking != 0)
        end_seeking(s, out);
    struct asks *asks = session_asks(s);
    const fir_advice *proof = session_proof(s);
    if (asks->wants_best_move && proof && proof->score == FIR_NOT_PROVED) {
        asks->wants_best_move = false;
        effects_tell(out, NEWS_NOT_PROVED);
    } else if (asks->wants_best_move && proof) {
        replay->sequel = shown_round(replay).game;
        (void)fir_game_play(&replay->sequel, proof->move);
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
    for (int discs = round_count(whole_round(replay)) - 1; discs >= 0; discs--) {
        const struct round round = round_after(whole_round(replay), discs);
        if (session_wants_proof(s, &round, replay->seeking == 0, job))
            return true;
    }
    return false;
}

static void show(const struct session *s, struct match *match)
{
    replay_view(&s->replay, match);
}

static struct round round_in_view(const struct session *s)
{
    return shown_round(&s->replay);
}

const struct activity review_activity = {rule, step, advance, wants, show, round_in_view};
