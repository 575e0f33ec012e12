/* The session during a match. */
#include "session/state.h"

static enum player mover(const struct session *s)
{
    return round_mover(match_round(&s->match));
}

/* Depends on nothing but the match, so a seed repeats a game whatever was undone on the way. */
static uint64_t bot_seed(const struct session *s)
{
    const fir_rules rules = s->match.setup.rules;
    const int longest = rules.pops ? FIR_MOST_MOVES : rules.columns * rules.rows;
    fir_rng rng = {s->match.setup.seed};
    rng.state = fir_rng_next(&rng) + (uint64_t)(s->match.round_count * longest + move_count(s));
    return fir_rng_next(&rng);
}

void play_settle(struct session *s, struct effects *out)
{
    if (match_round_result(&s->match) != RESULT_OPEN) {
        s->phase = match_result(&s->match) == RESULT_OPEN ? PHASE_ROUND_OVER : PHASE_MATCH_OVER;
        effects_tell(out, NEWS_RESULT);
        if (game_has_losers_line(&match_round(&s->match)->game))
            effects_tell(out, NEWS_BOTH_LINES);
        return;
    }
    s->phase = PHASE_TURN;
    if (match_is_local(&s->match, mover(s)))
        effects_announce(out, (struct announcement){.news = NEWS_TURN, .player = mover(s)});
}

static void begin_round(struct session *s, struct effects *out)
{
    s->furthest = match_round(&s->match)->game;
    /* Not an empty match, nor one that was given already finished. */
    out->must_save = !match_is_untouched(&s->match) && match_result(&s->match) == RESULT_OPEN;
    rematch_tell_start(s, out);
    play_settle(s, out);
}

/* From `given`, or if there is none as the setup says. */
static void begin_match(struct session *s, const struct match_setup *setup,
                        const struct round *given, enum player starter, struct effects *out)
{
    match_begin(&s->match, setup);
    s->opening = given ? *given : (struct round){starter, s->match.rounds[0].game};
    s->match.rounds[0] = s->opening;
    s->match.used[AID_POSITION] = given != NULL;
    s->match.setup.is_fair = setup->is_fair && !given;
    s->is_unsaved = s->is_copy = false;
    s->asks = (struct asks){0};
    out->is_new_match = true;
    begin_round(s, out);
}

void play_start(struct session *s, const struct match_setup *setup, struct round opening,
                struct effects *out)
{
    s->meeting = (struct meeting){0};
    s->is_finale = false;
    const bool is_given = round_count(&opening) > 0 || opening.starter != PLAYER_1;
    begin_match(s, setup, is_given ? &opening : NULL, PLAYER_1, out);
}

void play_against(struct session *s, struct round round, enum player player, int bot,
                  struct effects *out)
{
    const fir_rules rules = fir_game_rules(&round.game);
    struct match_setup setup = {
        .kind = MATCH_QUICK, .seed = fir_rng_next(&s->seeds), .rules = rules};
    setup.seats[player_other(player)] = bot_seat(bot, rules, s->rating);
    play_start(s, &setup, round, out);
    if (!bot_plays(bot, rules))
        effects_tell(out, NEWS_LEVEL_NOT_EXACT);
}

static bool has_pass_screen(const struct session *s)
{
    return match_shares_terminal(&s->match) && settings_on(&s->settings, SETTING_PASS_SCREEN);
}

static void begin_pass(struct session *s, struct effects *out)
{
    s->phase = PHASE_PASS;
    effects_announce(out, (struct announcement){.news = NEWS_PASS, .player = mover(s)});
}

void play_take_up(struct session *s, enum phase phase, struct effects *out)
{
    s->phase = phase;
    if (phase == PHASE_TITLE)
        return;
    effects_tell(out, NEWS_RESUMED);
    if (phase == PHASE_PASS && has_pass_screen(s))
        begin_pass(s, out);
    else if (phase == PHASE_TURN || phase == PHASE_PASS)
        play_settle(s, out);
}

/* Not in pass and play, where the mistakes may be a visitor's. */
static void keep_for_puzzles(const struct session *s, struct effects *out)
{
    const struct round *round = match_round(&s->match);
    const enum player own = match_own_player(&s->match);
    if (match_is_local(&s->match, own) && !match_shares_terminal(&s->match) &&
        rules_are_standard(s->match.setup.rules))
        effects_add(out, (struct effect){.kind = EFFECT_PROGRESS,
                                         .change = {.kind = PROGRESS_ADD_GAME,
                                                    .game = {game_to_moves(&round->game),
                                                             round_side(round, own)}}});
}

void play_move(struct session *s, int move, struct effects *out)
{
    struct round *round = &s->match.rounds[s->match.round_count - 1];
    if (!session_allows_move(round, move, out))
        return;
    clocks_press(s, out);
    session_move(round, move, out);
    s->furthest = round->game;
    out->must_save = true;
    if (has_pass_screen(s) && round_result(round) == RESULT_OPEN)
        begin_pass(s, out);
    else
        play_settle(s, out);
    if (round_result(round) != RESULT_OPEN)
        keep_for_puzzles(s, out);
}

/* With warnings on, a move waits for its verdict. Repeated after the warning, it is played. */
static void on_move(struct session *s, int move, struct effects *out)
{
    struct asks *asks = session_asks(s);
    if (!settings_on(&s->settings, SETTING_WARNINGS) ||
        (asks->held == MOVE_WARNED && asks->move == move)) {
        play_move(s, move, out);
    } else if (session_allows_move(match_round(&s->match), move, out)) {
        asks->held = MOVE_HELD;
        asks->move = move;
    }
}

void play_continue(struct session *s, struct effects *out)
{
    if (s->phase == PHASE_PASS) {
        out->must_save = true;
        play_settle(s, out);
    } else if (s->phase == PHASE_ROUND_OVER) {
        match_next_round(&s->match);
        begin_round(s, out);
    } else if (s->phase == PHASE_MATCH_OVER) {
        struct match_setup setup;
        const enum player starter = rematch_plan(s, &setup);
        begin_match(s, &setup, s->is_finale ? &s->opening : NULL, starter, out);
    }
}

void play_rewind(struct session *s, int keep, struct effects *out)
{
    effects_announce(out,
                     (struct announcement){.news = NEWS_UNDONE, .count = move_count(s) - keep});
    match_rewind(&s->match, keep);
    s->match.used[AID_UNDO] = true;
    out->must_save = true;
    play_settle(s, out);
}

/* An undo goes back to before the last move made at this terminal, within the round. */
static int moves_after_undo(const struct session *s)
{
    int keep = move_count(s) - 1;
    while (keep >= 0 && !match_is_local(&s->match, round_player_at(match_round(&s->match), keep)))
        keep--;
    return keep < setup_preset(&s->match.setup) ? -1 : keep;
}

static void on_undo(struct session *s, struct effects *out)
{
    /* A result against the bot stands, so play goes on in a copy. One copy is enough. */
    if (s->phase == PHASE_MATCH_OVER && match_bot(&s->match) && !s->is_copy)
        out->is_new_match = s->is_copy = true;
    if (!s->match.is_resigned) {
        play_rewind(s, moves_after_undo(s), out);
        return;
    }
    s->match.is_resigned = false;
    s->match.used[AID_UNDO] = true;
    out->must_save = true;
    play_take_up(s, PHASE_TURN, out);
}

static void give_up(struct session *s, enum player player, struct effects *out)
{
    match_cut_short(&s->match, CUT_RESIGNED, player);
    s->furthest = match_round(&s->match)->game;
    out->must_save = true;
    play_settle(s, out);
}

static void on_bots_answer(struct session *s, const struct job_result *result, struct effects *out)
{
    const enum player bot = mover(s);
    if (result->name.text[0] != '\0')
        s->match.setup.seats[bot].name = result->name;
    if (result->is_forfeit)
        give_up(s, bot, out);
    else
        play_move(s, result->move, out);
    if (result->weakened)
        effects_tell(out, NEWS_BOT_WEAKENED);
}

static struct ruling rule_resigning(const struct session *s)
{
    if (!match_bot(&s->match))
        return (struct ruling){.offer = OFFER_NONE};
    return (struct ruling){.offer = session_is_under_way(s) ? OFFER_CONFIRM : OFFER_NOT_NOW};
}

static void on_redo(struct session *s, struct effects *out)
{
    const int before = move_count(s);
    do
        (void)match_play(&s->match, fir_game_move(&s->furthest, move_count(s)));
    while (move_count(s) < fir_game_count(&s->furthest) && !match_is_local(&s->match, mover(s)));
    out->must_save = true;
    effects_announce(out,
                     (struct announcement){.news = NEWS_REDONE, .count = move_count(s) - before});
    play_settle(s, out);
}

static struct ruling rule(const struct session *s, enum event_kind kind)
{
    switch (kind) {
    case EVENT_MOVE:
        return ruling_if(s->phase == PHASE_TURN && match_is_local(&s->match, mover(s)),
                         match_round_result(&s->match) == RESULT_OPEN ? NEWS_NOT_YOUR_TURN
                                                                      : NEWS_ROUND_IS_OVER);
    case EVENT_CONTINUE:
        return ruling_if(s->phase != PHASE_TURN, NEWS_NONE);
    case EVENT_UNDO:
        if (match_ran_out(&s->match))
            return ruling_if(false, NEWS_TIME_STANDS);
        return ruling_if(s->match.is_resigned || moves_after_undo(s) >= 0, NEWS_NOTHING_TO_UNDO);
    case EVENT_REDO:
        return ruling_if(move_count(s) < fir_game_count(&s->furthest), NEWS_NOTHING_TO_REDO);
    case EVENT_RESIGN:
        return rule_resigning(s);
    default:
        return (struct ruling){.offer = OFFER_NONE};
    }
}

static void step(struct session *s, const struct event *event, struct effects *out)
{
    switch (event->kind) {
    case EVENT_MOVE:
        on_move(s, event->move, out);
        break;
    case EVENT_CONTINUE:
        play_continue(s, out);
        break;
    case EVENT_UNDO:
        on_undo(s, out);
        break;
    case EVENT_RESIGN:
        give_up(s, match_own_player(&s->match), out);
        break;
    case EVENT_REDO:
        on_redo(s, out);
        break;
    case EVENT_JOB_DONE:
        on_bots_answer(s, &event->result, out);
        break;
    default:
        break;
    }
}

static void count_as_helped(struct session *s, struct effects *out)
{
    if (!s->match.used[AID_HINT] && session_is_under_way(s))
        out->must_save = true;
    s->match.used[AID_HINT] = true;
}

static bool advance(struct session *s, struct effects *out)
{
    struct asks *asks = session_asks(s);
    const fir_advice *proof = session_proof(s);
    if (asks->hint == HINT_SHOWN)
        count_as_helped(s, out);
    if (asks->held != MOVE_HELD || (!proof && !s->is_starved))
        return false;
    if (!proof || !review_warns(proof, asks->move)) {
        asks->held = MOVE_NONE;
        play_move(s, asks->move, out);
        return true;
    }
    asks->held = MOVE_WARNED;
    count_as_helped(s, out);
    effects_announce(out, (struct announcement){.news = NEWS_WARNING, .move = asks->move});
    return false;
}

static bool wants(const struct session *s, struct job *job)
{
    const struct round *round = match_round(&s->match);
    if (s->phase != PHASE_TURN || session_bars_coach(s))
        return false;
    const struct seat *seat = &s->match.setup.seats[mover(s)];
    if (seat->kind != SEAT_BOT)
        return settings_on(&s->settings, SETTING_WARNINGS) &&
               session_wants_proof(s, round, s->asks.held != MOVE_HELD, job);
    const struct effort effort = seat_effort(seat, s->match.setup.rules, bot_seed(s));
    *job = (struct job){.kind = JOB_BOT,
                        .position = round->game,
                        .level = effort.level,
                        .is_engine = seat->is_engine,
                        .is_careless = effort.is_careless,
                        .seed = bot_seed(s)};
    return true;
}

static void show(const struct session *s, struct match *match)
{
    *match = s->phase == PHASE_TITLE ? (struct match){0} : s->match;
}

static struct round round_in_view(const struct session *s)
{
    return s->phase == PHASE_TITLE ? (struct round){0} : *match_round(&s->match);
}

const struct activity play_activity = {rule, step, advance, wants, show, round_in_view};
