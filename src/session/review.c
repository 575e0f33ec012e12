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

/* All of the game, also what has been stepped back over, and whether it has ended or not. */
static bool take_analysed_game(const struct analysis *analysis, struct replay *replay)
{
    *replay = (struct replay){.is_given = true};
    match_begin(&replay->match, &analysis->setup);
    replay->match.rounds[0] = (struct round){analysis->round.starter, analysis->furthest};
    return fir_game_count(&analysis->furthest) > 0;
}

bool review_find_round(const struct session *s, const struct match *match, struct replay *replay)
{
    if (!match && s->phase == PHASE_ANALYSIS)
        return take_analysed_game(&s->analysis, replay);
    const bool stays = !match && s->phase == PHASE_REPLAY;
    if (!match && !stays && (s->phase == PHASE_TITLE || phase_is_study(s->phase)))
        return false;
    *replay = (struct replay){.match = match ? *match : stays ? s->replay.match : s->match};
    replay->is_given = stays && s->replay.is_given;
    replay->round = stays ? s->replay.round : replay->match.round_count - 1;
    if ((match || replay->match.is_resigned) && replay->round > 0 &&
        !match_round_is_over(&replay->match, replay->round))
        replay->round--;
    return replay_may_be_judged(replay);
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
    const bool is_at_hand = seat->kind == SEAT_BOT && (!seat->is_engine || s->settings.has_engine);
    play_against(
        s, round, player,
        is_at_hand ? seat_bot(seat) : settings_bot(&s->settings, s->replay.match.setup.rules), out);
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
    return replay->is_opening ? review_opening_move(&s->proofs, &replay->match, replay->round)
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

/* What the commentary on this place needs: the position before the last move, the one after it,
 * and the line that punishes it. */
static bool wants_for_comment(const struct session *s, struct job *job)
{
    const struct round round = shown_round(&s->replay);
    const int count = round_count(&round);
    const struct round before = round_after(&round, larger(count - 1, 0));
    if (session_wants_proof(s, &round, false, job) || session_wants_proof(s, &before, false, job))
        return true;
    if (count == 0 || s->replay.seeking != 0)
        return false;
    const struct judgement move = review_judge(&s->proofs, &round, count);
    const struct round end = review_punishment(&s->proofs, &round);
    return review_is_punished(&move) && round_count(&end) < count + PUNISHMENT_MOVES &&
           session_wants_proof(s, &end, false, job);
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

static bool wants(const struct session *s, struct job *job)
{
    const struct replay *replay = &s->replay;
    return replay_is_judged(replay) &&
           (wants_for_comment(s, job) ||
            session_wants_round_proved(s, whole_round(replay), replay->seeking == 0, job));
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
