/* A match: its seats, its rounds, who starts and who has won. */
#include "game/match.h"

#include "game/fair.h"

#include <assert.h>

enum player player_other(enum player player)
{
    return player == PLAYER_1 ? PLAYER_2 : PLAYER_1;
}

int player_number(enum player player)
{
    return player == PLAYER_1 ? 1 : 2;
}

enum result result_of_win(enum player player)
{
    return player == PLAYER_1 ? RESULT_PLAYER_1 : RESULT_PLAYER_2;
}

enum player result_winner(enum result result)
{
    assert(result_is_win(result));
    return result == RESULT_PLAYER_1 ? PLAYER_1 : PLAYER_2;
}

int round_count(const struct round *round)
{
    return fir_game_count(&round->game);
}

struct round round_after(const struct round *round, int count)
{
    return (struct round){round->starter, game_after(&round->game, count)};
}

enum result round_result(const struct round *round)
{
    switch (fir_game_state(&round->game)) {
    case FIR_FIRST_WON:
        return result_of_win(round->starter);
    case FIR_SECOND_WON:
        return result_of_win(player_other(round->starter));
    case FIR_DRAWN:
        return RESULT_DRAW;
    case FIR_PLAYING:
        break;
    }
    return RESULT_OPEN;
}

enum player round_player_at(const struct round *round, int ply)
{
    return ply % 2 == 0 ? round->starter : player_other(round->starter);
}

enum player round_mover(const struct round *round)
{
    return round_player_at(round, round_count(round));
}

fir_side round_side(const struct round *round, enum player player)
{
    return player == round->starter ? FIR_FIRST : FIR_SECOND;
}

bool round_owner(const struct round *round, int column, int row, enum player *owner)
{
    const bool is_first = area_has(fir_game_discs(&round->game, FIR_FIRST), column, row);
    if (!is_first && !area_has(fir_game_discs(&round->game, FIR_SECOND), column, row))
        return false;
    *owner = is_first ? round->starter : player_other(round->starter);
    return true;
}

bool setup_needs_version_2(const struct match_setup *setup)
{
    return !rules_are_standard(setup->rules) || setup->is_fair || clock_is_on(setup->clock);
}

bool setup_both_speak_2(const struct match_setup *setup)
{
    return setup_needs_version_2(setup) ||
           (setup->seats[PLAYER_1].speaks_2 && setup->seats[PLAYER_2].speaks_2);
}

int setup_preset(const struct match_setup *setup)
{
    return setup->is_fair ? FAIR_DISCS : 0;
}

static fir_game opening_of(const struct match_setup *setup, int index)
{
    fir_rng rng = {setup->seed};
    return setup->is_fair ? fair_start(fir_rng_next(&rng) + (uint64_t)index)
                          : game_empty(setup->rules);
}

static void wind_clocks(struct match *match)
{
    match->clocks[PLAYER_1] = match->clocks[PLAYER_2] =
        (struct player_clock){.left = match->setup.clock.seconds * SECOND_MILLIS};
}

bool match_is_timed(const struct match *match, enum player player)
{
    const enum seat_kind kind = match->setup.seats[player].kind;
    return clock_is_on(match->setup.clock) && (kind == SEAT_LOCAL || kind == SEAT_REMOTE);
}

bool match_ran_out(const struct match *match)
{
    return match->round_count > 0 && match->ran_out[match->round_count - 1];
}

bool match_overstayed(const struct match *match, enum player player)
{
    return match->clocks[player].away >= ABSENCE_MILLIS;
}

/* By the board or the clock. */
static enum result result_at(const struct match *match, int index)
{
    const struct round *round = &match->rounds[index];
    return match->ran_out[index] ? result_of_win(player_other(round_mover(round)))
                                 : round_result(round);
}

static enum result last_result(const struct match *match)
{
    return result_at(match, larger(match->round_count - 1, 0));
}

void match_begin(struct match *match, const struct match_setup *setup)
{
    *match = (struct match){.setup = *setup, .round_count = 1};
    if (match->setup.rules.columns == 0)
        match->setup.rules = STANDARD_RULES;
    match->rounds[0] = (struct round){PLAYER_1, opening_of(&match->setup, 0)};
    wind_clocks(match);
}

const struct round *match_round(const struct match *match)
{
    return &match->rounds[match->round_count > 0 ? match->round_count - 1 : 0];
}

bool match_round_is_over(const struct match *match, int index)
{
    const struct round *round = &match->rounds[index];
    return result_at(match, index) != RESULT_OPEN || (match->is_resigned && round_count(round) > 0);
}

enum result match_round_result(const struct match *match)
{
    return match->is_resigned ? match_result(match) : last_result(match);
}

fir_status match_play(struct match *match, int move)
{
    return fir_game_play(&match->rounds[match->round_count - 1].game, move);
}

void match_rewind(struct match *match, int count)
{
    assert(count >= 0 && count <= round_count(match_round(match)));
    if (count < round_count(match_round(match)))
        match->ran_out[match->round_count - 1] = false;
    fir_game_rewind(&match->rounds[match->round_count - 1].game, count);
}

void match_next_round(struct match *match)
{
    const struct round *last = match_round(match);
    const enum result result = last_result(match);
    assert(result != RESULT_OPEN && match_result(match) == RESULT_OPEN);
    const enum player sits_back = result == RESULT_DRAW ? last->starter : result_winner(result);
    const int index = match->round_count++;
    match->rounds[index] =
        (struct round){player_other(sits_back), opening_of(&match->setup, index)};
    wind_clocks(match);
}

void match_cut_short(struct match *match, enum cut cut, enum player player)
{
    match->is_resigned = true;
    match->cut = cut;
    match->resigner = cut == CUT_RESIGNED ? player : player_other(player);
}

enum player match_ender(const struct match *match)
{
    return match->cut == CUT_RESIGNED ? match->resigner : player_other(match->resigner);
}

static int count_results(const struct match *match, enum result result)
{
    int count = 0;
    for (int i = 0; i < match->round_count; i++)
        count += result_at(match, i) == result;
    return count;
}

int match_wins(const struct match *match, enum player player)
{
    return count_results(match, result_of_win(player));
}

int match_draws(const struct match *match)
{
    return count_results(match, RESULT_DRAW);
}

enum result match_result(const struct match *match)
{
    if (match->is_resigned)
        return match->cut == CUT_CLOSED ? RESULT_NONE
                                        : result_of_win(player_other(match->resigner));
    const enum result last = last_result(match);
    if (last == RESULT_OPEN || match->setup.kind == MATCH_QUICK)
        return last;
    const int first = match_wins(match, PLAYER_1);
    const int second = match_wins(match, PLAYER_2);
    if (first < CLASSIC_WINS && second < CLASSIC_WINS && match->round_count < MATCH_MAX_ROUNDS)
        return RESULT_OPEN;
    if (first == second)
        return RESULT_DRAW;
    return first > second ? RESULT_PLAYER_1 : RESULT_PLAYER_2;
}

struct series match_series(const struct match *match)
{
    struct series series = match->setup.series;
    const enum result result = match_result(match);
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
        series.wins[player] += result == result_of_win(player) && series.wins[player] < SERIES_MOST;
    series.draws += result == RESULT_DRAW && series.draws < SERIES_MOST;
    return series;
}

bool match_is_local(const struct match *match, enum player player)
{
    return match->setup.seats[player].kind == SEAT_LOCAL;
}

bool match_shares_terminal(const struct match *match)
{
    return match_is_local(match, PLAYER_1) && match_is_local(match, PLAYER_2);
}

bool match_is_remote(const struct match *match)
{
    return match->setup.code.place[0] != '\0';
}

bool match_is_watched(const struct match *match)
{
    return !match_is_local(match, PLAYER_1) && !match_is_local(match, PLAYER_2);
}

void match_seat_remotely(struct match *match, bool has_own, enum player own)
{
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
        match->setup.seats[player].kind = has_own && player == own ? SEAT_LOCAL : SEAT_REMOTE;
}

bool match_continues(const struct match *earlier, const struct match *later)
{
    if (earlier->setup.seed != later->setup.seed || earlier->setup.kind != later->setup.kind ||
        !clock_equals(earlier->setup.clock, later->setup.clock) ||
        !code_equals(&earlier->setup.code, &later->setup.code) ||
        earlier->setup.is_fair != later->setup.is_fair || earlier->round_count > later->round_count)
        return false;
    for (int i = 0; i < earlier->round_count; i++) {
        const struct round *was = &earlier->rounds[i], *is = &later->rounds[i];
        if (was->starter != is->starter || !game_continues(&was->game, &is->game))
            return false;
        if (earlier->ran_out[i] && (!later->ran_out[i] || round_count(is) != round_count(was)))
            return false;
    }
    return !earlier->is_resigned || (later->is_resigned && later->resigner == earlier->resigner &&
                                     later->cut == earlier->cut);
}

bool match_equals(const struct match *a, const struct match *b)
{
    return match_continues(a, b) && match_continues(b, a);
}

enum player match_own_player(const struct match *match)
{
    return match_is_local(match, PLAYER_1) ? PLAYER_1 : PLAYER_2;
}

const struct seat *match_bot(const struct match *match)
{
    const struct seat *seat = &match->setup.seats[player_other(match_own_player(match))];
    return seat->kind == SEAT_BOT ? seat : NULL;
}
