/* Claiming and closing a match, on a fake clock. */
#include "game/stats.h"
#include "session/inside.h"
#include "support/check.h"

static const millis week = 7LL * 24 * 3600 * 1000;

static struct session session;
static struct effects effects;
static millis now;

/* False if the session refused it. */
static bool step(struct event event)
{
    event.time.steady = now;
    session_step(&session, &event, &effects);
    return !effects.is_refused;
}

static bool hear(enum action_kind kind, enum player player, int value)
{
    return step(
        (struct event){EVENT_PEER_ACTION, .action = {kind, player, value, move_count(&session)}});
}

static struct match match_of(enum match_kind kind, const char *moves)
{
    struct match match;
    match_begin(&match,
                &(struct match_setup){.kind = kind,
                                      .seats = {{SEAT_REMOTE, .name = {"ann"}, .speaks_2 = true},
                                                {SEAT_REMOTE, .name = {"bob"}, .speaks_2 = true}},
                                      .code.place = "K7QM"});
    for (; *moves; moves++)
        assert_int_equal(match_play(&match, *moves - '1'), FIR_OK);
    return match;
}

static void sit(enum role role, struct match match, bool has_company, millis age)
{
    session = (struct session){0};
    now = 1000;
    step((struct event){EVENT_MEET, .meet = {role, {.code = match.setup.code}}});
    assert_true(
        step((struct event){EVENT_SYNC, .sync = {.hosts = &match,
                                                 .is_present = {role == ROLE_HOST || has_company,
                                                                role != ROLE_HOST || has_company},
                                                 .age = age}}));
}

static void wait_for(millis time)
{
    now += time;
    step((struct event){.kind = EVENT_TIME});
}

static bool offers(enum event_kind kind)
{
    return view_allows(&session.view, kind);
}

static void the_claim_comes_by_itself_a_week_after_the_last_move(void **state)
{
    sit(ROLE_HOST, match_of(MATCH_QUICK, "4"), true, week - 500);
    assert_int_equal(effects.wake_at, now + 500);
    wait_for(499);
    step((struct event){.kind = EVENT_CLAIM});
    assert_int_equal(match_result(&session.match), RESULT_OPEN);
    wait_for(1);
    assert_int_equal(effects.list[0].announcement.news, NEWS_MAY_CLAIM);
    assert_int_equal(effects.wake_at, NEVER);
    assert_false(hear(ACTION_CLAIM, PLAYER_2, 0)); /* the one who is late */

    assert_true(hear(ACTION_MOVE, PLAYER_2, 0));
    assert_false(offers(EVENT_CLAIM));
    wait_for(week - 1);
    assert_false(hear(ACTION_CLAIM, PLAYER_2, 0));
    wait_for(1);
    assert_false(offers(EVENT_CLAIM));
    assert_true(hear(ACTION_CLAIM, PLAYER_2, 0));
    assert_int_equal(match_result(&session.match), RESULT_PLAYER_2);
    assert_false(hear(ACTION_CLAIM, PLAYER_2, 0));
}

static bool find_left(enum action_kind kind, bool was_host_away, millis age, millis waited)
{
    return step((struct event){
        EVENT_LEFT_ACTION,
        .left = {{kind, PLAYER_2, 0, move_count(&session)}, was_host_away, age, waited}});
}

static void a_claim_left_after_a_move_needs_a_week_between_the_two(void **state)
{
    for (millis waited = week - 1; waited <= week; waited++) {
        sit(ROLE_HOST, match_of(MATCH_QUICK, "4"), false, 3 * week);
        assert_true(find_left(ACTION_MOVE, true, 2 * week, week));
        assert_int_equal(find_left(ACTION_CLAIM, true, 2 * week - waited, waited), waited == week);
    }
}

static void the_week_runs_from_when_a_move_was_left(void **state)
{
    sit(ROLE_HOST, match_of(MATCH_QUICK, "4"), false, 2 * week);
    assert_true(find_left(ACTION_MOVE, true, week - 1, week));
    assert_false(hear(ACTION_CLAIM, PLAYER_2, 0));
    wait_for(1);
    assert_true(hear(ACTION_CLAIM, PLAYER_2, 0));
}

static void a_note_holds_only_what_may_be_done_without_the_host(void **state)
{
    struct match match = match_of(MATCH_QUICK, "4");
    sit(ROLE_HOST, match, false, 0);
    assert_false(find_left(ACTION_CLOSE, false, 0, 0) || hear(ACTION_CLOSE, PLAYER_2, 0));
    assert_true(find_left(ACTION_CLOSE, true, 0, 0));

    struct match_setup setup = match.setup;
    setup.clock.seconds = 180;
    match_begin(&match, &setup);
    assert_int_equal(match_play(&match, 3), FIR_OK);
    sit(ROLE_HOST, match, false, 60000);
    assert_false(find_left(ACTION_MOVE, true, 0, 0) || find_left(ACTION_CLAIM, false, 0, 60000));
    assert_true(find_left(ACTION_CLAIM, true, 0, 60000));
}

static void between_rounds_the_match_waits_for_the_next_starter(void **state)
{
    sit(ROLE_HOST, match_of(MATCH_CLASSIC, "1212121"), false, week);
    assert_true(offers(EVENT_CLAIM));
    sit(ROLE_GUEST, match_of(MATCH_CLASSIC, "1212121"), false, week);
    assert_false(offers(EVENT_CLAIM));

    /* Unless that player is ready, and the other holds it up. */
    sit(ROLE_HOST, match_of(MATCH_CLASSIC, "1212121"), true, week);
    assert_true(hear(ACTION_READY, PLAYER_2, 0));
    assert_false(offers(EVENT_CLAIM));
    assert_true(hear(ACTION_CLAIM, PLAYER_2, 0));
}

static void a_match_with_a_clock_is_claimed_after_a_minute_and_never_closed(void **state)
{
    struct match match = match_of(MATCH_QUICK, "");
    struct match_setup setup = match.setup;
    setup.clock.seconds = 180;
    match_begin(&match, &setup);
    sit(ROLE_HOST, match, false, 0);
    wait_for(59999);
    assert_false(offers(EVENT_CLAIM));
    wait_for(1);
    assert_true(offers(EVENT_CLAIM));
    assert_false(offers(EVENT_CALL_OFF));
}

static void neither_is_offered_against_the_first_release(void **state)
{
    for (enum role role = ROLE_HOST; role <= ROLE_GUEST; role++) {
        struct match match = match_of(MATCH_QUICK, role == ROLE_HOST ? "4" : "45");
        sit(role, match, false, week);
        assert_true(offers(EVENT_CLAIM) && offers(EVENT_CALL_OFF));
        match.setup.seats[player_other(role_player(role))].speaks_2 = false;
        sit(role, match, false, week);
        assert_false(offers(EVENT_CLAIM) || offers(EVENT_CALL_OFF));
    }
    /* The guest has upgraded while the host was away. */
    struct match match = match_of(MATCH_QUICK, "4");
    match.setup.seats[PLAYER_2].speaks_2 = false;
    sit(ROLE_HOST, match, false, 0);
    assert_true(find_left(ACTION_CLOSE, true, 0, 0));
}

static void a_closed_match_is_kept_in_version_2_and_counts_for_nobody(void **state)
{
    sit(ROLE_HOST, match_of(MATCH_CLASSIC, "45"), true, 0);
    assert_false(offers(EVENT_CALL_OFF) || hear(ACTION_CLOSE, PLAYER_2, 0));
    assert_true(hear(ACTION_LEAVE, PLAYER_2, 0));
    step((struct event){.kind = EVENT_CALL_OFF});
    struct record record, read;
    session_record(&session, &record);
    record.played = (struct timestamp){"2026-03-14T09:26:53Z"};
    struct text text = {0};
    record_format(&record, &text);
    assert_holds(text.bytes, "fourinarow match 2\n");
    assert_int_equal(record_parse(text_span(&text), &read).kind, FAULT_NONE);
    assert_true(match_equals(&record.match, &read.match));
    text.bytes[sizeof "fourinarow match"] = '1';
    assert_int_equal(record_parse(text_span(&text), &read).kind, FAULT_RESULT);
    text_free(&text);

    const struct summary summary = summary_of(&record.match, record.played);
    const struct series series = match_series(&record.match);
    struct stats stats = {0};
    stats_add(&stats, &summary);
    assert_int_equal(summary.result, RESULT_NONE);
    assert_int_equal(tally_matches(&stats.friends) + series_count(&series), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_claim_comes_by_itself_a_week_after_the_last_move),
        cmocka_unit_test(a_claim_left_after_a_move_needs_a_week_between_the_two),
        cmocka_unit_test(the_week_runs_from_when_a_move_was_left),
        cmocka_unit_test(a_note_holds_only_what_may_be_done_without_the_host),
        cmocka_unit_test(between_rounds_the_match_waits_for_the_next_starter),
        cmocka_unit_test(a_match_with_a_clock_is_claimed_after_a_minute_and_never_closed),
        cmocka_unit_test(neither_is_offered_against_the_first_release),
        cmocka_unit_test(a_closed_match_is_kept_in_version_2_and_counts_for_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
