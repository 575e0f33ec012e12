/* The clocks, on a time that the test makes up. */
#include "formats/protocol.h"
#include "session/inside.h"
#include "support/check.h"

#include <string.h>

static struct side {
    struct session session;
    struct effects effects; /* of its last step */
    struct record stored;
    struct text told, sent;
} host, guest, local;

enum { SIDE_TOTAL = 3 };
static struct side *const sides[SIDE_TOTAL] = {&host, &guest, &local};

static millis now;

static void step(struct side *side, struct event event)
{
    event.time.steady = now;
    session_step(&side->session, &event, &side->effects);
    if (side->effects.must_save)
        session_record(&side->session, &side->stored);
    for (int i = 0; i < side->effects.count; i++) {
        const struct effect *effect = &side->effects.list[i];
        if (effect->kind == EFFECT_ANNOUNCE)
            text_add(&side->told, "%s\n", news_in_words(&side->session, effect));
        if (effect->kind != EFFECT_SEND)
            continue;
        protocol_format(&(struct message){.kind = MESSAGE_ACTION, .action = effect->action},
                        &side->sent);
        text_add(&side->sent, "\n");
    }
}

static void send(struct side *side, enum event_kind kind)
{
    step(side, (struct event){.kind = kind});
}

static void drop(struct side *side, int column)
{
    step(side, (struct event){EVENT_MOVE, .move = column - 1});
}

/* False if the session refused it. */
static bool hear(struct side *side, struct span line)
{
    const struct message message = protocol_parse(line, PROTOCOL_2);
    assert_int_equal(message.kind, MESSAGE_ACTION);
    step(side, (struct event){EVENT_PEER_ACTION, .action = message.action});
    return !side->effects.is_refused;
}

static void deliver(struct side *from, struct side *to)
{
    for (struct span rest = text_span(&from->sent); rest.length > 0;)
        assert_true(hear(to, span_take_line(&rest)) || to == &host);
    text_free(&from->sent);
}

static void settle(void)
{
    deliver(&guest, &host);
    deliver(&host, &guest);
}

/* As the loop would: each is woken when it has asked to be. Returns how often that was. */
static int pass_time(millis span)
{
    int wakes = 0;
    for (const millis end = now + span; now < end;) {
        now++;
        for (int i = 0; i < SIDE_TOTAL; i++) {
            if (sides[i]->effects.wake_at == now) {
                send(sides[i], EVENT_TIME);
                wakes++;
            }
        }
    }
    return wakes;
}

static int left(struct side *side, enum player player)
{
    send(side, EVENT_TIME);
    return side->session.match.clocks[player].left;
}

static int forget(void **state)
{
    for (int i = 0; i < SIDE_TOTAL; i++) {
        text_free(&sides[i]->told);
        text_free(&sides[i]->sent);
        *sides[i] = (struct side){0};
    }
    return 0;
}

static const struct time_control control = {30, 2};

static void begin(enum seat_kind second)
{
    local.session.settings = settings_default();
    choose_seats(&local.session, SEAT_LOCAL, second);
    local.session.settings.choices[SETTING_CLASSIC] = CHOICE_ON;
    local.session.settings.choices[SETTING_CLOCK] = clock_choice(control);
    send(&local, EVENT_NEW_MATCH);
}

static void begin_pass_and_play(void)
{
    begin(SEAT_LOCAL);
    drop(&local, 4);
    send(&local, EVENT_CONTINUE);
    drop(&local, 3);
    send(&local, EVENT_CONTINUE);
}

/* With `is_alone`, the other player is away. */
static void sync_to(struct side *side, const struct match *match, bool is_alone, millis age)
{
    const bool has_host = !is_alone || side == &host, has_guest = !is_alone || side == &guest;
    step(side,
         (struct event){EVENT_SYNC,
                        .sync = {.hosts = match, .is_present = {has_host, has_guest}, .age = age}});
}

static void sit_down(struct side *side, enum role role, const struct match *match)
{
    step(side, (struct event){EVENT_MEET, .meet = {role, {.code = match->setup.code}}});
}

/* Both have made their free move, and the host has 32 s for its second. */
static void meet(void)
{
    const struct match_setup setup = {
        .kind = MATCH_CLASSIC,
        .seats = {{.kind = SEAT_REMOTE, .name = {"ann"}}, {.kind = SEAT_REMOTE, .name = {"bob"}}},
        .code.place = "K7QM",
        .clock = control};
    struct match match;
    match_begin(&match, &setup);
    sit_down(&host, ROLE_HOST, &match);
    sit_down(&guest, ROLE_GUEST, &match);
    sync_to(&host, &match, false, 0);
    sync_to(&guest, &match, false, 0);
    drop(&host, 4);
    settle();
    drop(&guest, 3);
    settle();
}

static struct record through_text(struct record record)
{
    struct text text = {0};
    record.played = (struct timestamp){"2026-03-14T09:26:53Z"};
    record_format(&record, &text);
    assert_holds(text.bytes, "fourinarow match 2\n");
    assert_int_equal(record_parse(text_span(&text), &record).kind, FAULT_NONE);
    text_free(&text);
    return record;
}

static bool may_claim(const struct side *side)
{
    return view_allows(session_view(&side->session), EVENT_CLAIM);
}

static void a_time_is_read_as_it_is_spelt(void **state)
{
    static const struct {
        const char *given, *spelt;
        struct time_control control;
    } good[] = {{"3+2", "3+2", {180, 2}},     {"30s", "30s", {30, 0}},
                {"90S+1s", "90s+1", {90, 1}}, {"120s+0", "2", {120, 0}},
                {"5m", "5", {300, 0}},        {"180+180", "180+180", {10800, 180}},
                {"off", "off", {0, 0}}};
    static const char *const bad[] = {
        "",      "0",   "0s+5", "181", "10801s", "3+",   "+2", "3+181",
        "3+2+1", "1.5", "-3",   "3ms", "3sm",    "3+2m", "s",  "307445734561825861"};
    struct time_control read;
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(clock_parse(span_of(good[i].given), &read));
        assert_true(clock_equals(read, good[i].control));
        assert_string_equal(clock_text(read).text, good[i].spelt);
        assert_in_range(clock_choice(read), 0, CLOCK_CHOICE_COUNT - 1);
        assert_true(clock_equals(clock_of_choice(clock_choice(read)), read));
    }
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(clock_parse(span_of(bad[i]), &read));
    const int own = clock_choice((struct time_control){240, 0});
    assert_string_equal(clock_text(clock_of_choice(clock_cycled(own, 1))).text, "5+3");
    assert_string_equal(clock_text(clock_of_choice(clock_cycled(own, -1))).text, "3+2");
    assert_int_equal(clock_cycled(clock_cycled(0, -1), 1), 0);
}

static void a_clock_runs_from_the_second_move_and_not_at_the_pass_screen(void **state)
{
    begin(SEAT_LOCAL);
    for (int column = 1; column <= 2; column++) {
        assert_int_equal(pass_time(40000), 0);
        drop(&local, column);
        assert_int_equal(pass_time(40000), 0);
        send(&local, EVENT_CONTINUE);
    }
    assert_int_equal(pass_time(5300), 5);
    drop(&local, 3);
    assert_int_equal(pass_time(40000), 0);
    assert_int_equal(left(&local, PLAYER_1), 30000 + 2 * 2000 - 5300);
    assert_int_equal(left(&local, PLAYER_2), 32000);
}

static void whoever_runs_out_loses_the_round_for_good(void **state)
{
    begin_pass_and_play();
    (void)pass_time(31999);
    assert_int_equal(local.session.phase, PHASE_TURN);
    assert_holds(local.told.bytes, "10 seconds left");
    now++; /* the move comes before the wake-up */
    drop(&local, 4);
    assert_holds(local.told.bytes, "Player 1 loses on time. Player 2 takes the round");
    send(&local, EVENT_UNDO);
    const struct match stored = through_text(local.stored).match;
    assert_int_equal(round_count(match_round(&stored)), 2);
    assert_int_equal(match_wins(&stored, PLAYER_2), 1);

    send(&local, EVENT_CONTINUE);
    assert_int_equal(match_round(&local.session.match)->starter, PLAYER_1);
    assert_int_equal(pass_time(40000), 0);
    assert_int_equal(left(&local, PLAYER_1), 30000);
    const struct match later = through_text(local.stored).match;
    assert_true(match_continues(&stored, &later));
    assert_int_equal(match_wins(&later, PLAYER_2), 1);
}

static void a_match_that_is_left_keeps_its_time(void **state)
{
    struct record record;
    begin_pass_and_play();
    (void)pass_time(2500);
    send(&local, EVENT_REPLAY);
    assert_int_equal(pass_time(40000), 0);
    send(&local, EVENT_CLOSE);
    session_record(&local.session, &record);
    record = through_text(record);
    send(&local, EVENT_LEAVE);
    assert_int_equal(pass_time(40000), 0);
    step(&local, (struct event){EVENT_RESUME, .record = &record});
    (void)pass_time(500);
    assert_int_equal(left(&local, PLAYER_1), 29000);
}

static void the_bot_has_no_clock(void **state)
{
    begin(SEAT_BOT);
    for (int column = 1; column <= 3; column++) {
        drop(&local, column);
        assert_int_equal(pass_time(40000), 0);
        step(&local, (struct event){EVENT_JOB_DONE, .result = {local.session.job.id, .move = 6}});
    }
    assert_int_equal(move_count(&local.session), 6);
    assert_int_equal(left(&local, PLAYER_1), 36000);
    (void)pass_time(36000);
    assert_holds(local.told.bytes, "You lose on time.");
}

static void the_host_keeps_the_time(void **state)
{
    meet();
    (void)pass_time(1000);
    drop(&host, 4);
    assert_string_equal(host.sent.bytes, "clock 1 31001\ndrop 1 4 3\n");
    (void)pass_time(700); /* on the way */
    settle();
    assert_int_equal(left(&guest, PLAYER_1), 33000);

    (void)pass_time(31000);
    drop(&guest, 3);
    (void)pass_time(2000); /* and this crosses the flag */
    assert_int_equal(guest.session.phase, PHASE_TURN);
    settle();
    assert_holds(guest.told.bytes, "You lose on time.");
    assert_false(guest.session.meeting.awaits_host);
    assert_true(match_equals(&host.stored.match, &guest.stored.match));
    assert_int_equal(match_wins(&host.stored.match, PLAYER_1), 1);
    assert_false(view_allows(session_view(&guest.session), EVENT_UNDO));
}

static void a_guest_refuses_a_flag_that_cannot_have_fallen(void **state)
{
    meet();
    assert_false(hear(&guest, span_of("flag 2 3")));
    assert_false(hear(&guest, span_of("flag 1 2")));
    assert_true(hear(&guest, span_of("flag 1 3")));
    assert_false(hear(&guest, span_of("flag 1 3")));
    assert_true(hear(&guest, span_of("ready 1 3")));
    send(&guest, EVENT_CONTINUE);
    assert_true(hear(&guest, span_of("ready 2 3")));
    assert_false(hear(&guest, span_of("flag 1 1")));
    assert_int_equal(protocol_parse(span_of("flag 1 3"), PROTOCOL_1).kind, MESSAGE_NONSENSE);
    assert_int_equal(protocol_parse(span_of("clock 1 3"), PROTOCOL_1).kind, MESSAGE_NONSENSE);
}

static void a_suspended_host_costs_only_itself(void **state)
{
    meet();
    now += 20000;
    drop(&host, 4);
    settle();
    drop(&guest, 3);
    now += 50000;
    settle();
    assert_int_equal(left(&guest, PLAYER_1), 14000);
    assert_int_equal(left(&guest, PLAYER_2), 34000);
}

static void absences_stop_the_clocks_for_a_minute_a_round(void **state)
{
    meet();
    drop(&host, 4);
    guest.effects.wake_at = NEVER;
    assert_true(hear(&host, span_of("away 2")));
    assert_int_equal(pass_time(45000), 0);
    assert_true(hear(&host, span_of("here 2")));
    assert_true(hear(&host, span_of("away 2")));
    (void)pass_time(14999);
    assert_int_equal(left(&host, PLAYER_2), 32000);
    assert_false(may_claim(&host));
    (void)pass_time(1);
    assert_true(may_claim(&host));
    assert_int_equal(through_text(host.stored).match.clocks[PLAYER_2].away, ABSENCE_MILLIS);
    (void)pass_time(1000);
    assert_true(hear(&host, span_of("here 2")));
    assert_int_equal(left(&host, PLAYER_2), 31000);
    assert_false(may_claim(&host));
}

static void a_guest_counts_the_absence_of_its_host(void **state)
{
    meet();
    host.effects.wake_at = NEVER;
    assert_true(hear(&guest, span_of("away 1")));
    (void)pass_time(45000);
    sync_to(&guest, &host.stored.match, false, 0);
    sync_to(&guest, &host.stored.match, true, 0);
    (void)pass_time(14999);
    assert_false(may_claim(&guest));
    (void)pass_time(1);
    assert_true(may_claim(&guest));
    assert_int_equal(pass_time(40000), 0);
    assert_int_equal(left(&guest, PLAYER_1), 32000);
}

static bool find_claim_left(void)
{
    const struct action claim = protocol_parse(span_of("claim 2 3"), PROTOCOL_2).action;
    step(&host, (struct event){EVENT_LEFT_ACTION, .left = {claim, .was_host_away = true}});
    return !host.effects.is_refused;
}

static void a_host_honours_a_left_claim_only_after_a_minute_away(void **state)
{
    meet();
    const struct match saved = host.stored.match;
    sit_down(&host, ROLE_HOST, &saved);
    sync_to(&host, &saved, true, 58000);
    assert_false(find_claim_left());
    sit_down(&host, ROLE_HOST, &saved);
    sync_to(&host, &saved, true, 59000);
    assert_true(find_claim_left());
    assert_int_equal(match_result(&host.stored.match), RESULT_PLAYER_2);
}

static void a_kill_gives_back_less_than_five_seconds(void **state)
{
    meet();
    begin_pass_and_play();
    int saves = 0;
    for (int second = 1; second <= 25; second++) {
        (void)pass_time(1000);
        saves += host.effects.must_save;
        assert_false(guest.effects.must_save);
        assert_in_range(host.stored.match.clocks[PLAYER_1].left - left(&host, PLAYER_1), 0, 4999);
        assert_in_range(local.stored.match.clocks[PLAYER_1].left - left(&local, PLAYER_1), 0, 4999);
    }
    assert_int_equal(saves, 5);
}

#define TEST(name) cmocka_unit_test_teardown(name, forget)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_time_is_read_as_it_is_spelt),
        TEST(a_clock_runs_from_the_second_move_and_not_at_the_pass_screen),
        TEST(whoever_runs_out_loses_the_round_for_good),
        TEST(a_match_that_is_left_keeps_its_time),
        TEST(a_kill_gives_back_less_than_five_seconds),
        TEST(the_bot_has_no_clock),
        TEST(the_host_keeps_the_time),
        TEST(a_guest_refuses_a_flag_that_cannot_have_fallen),
        TEST(a_suspended_host_costs_only_itself),
        TEST(absences_stop_the_clocks_for_a_minute_a_round),
        TEST(a_guest_counts_the_absence_of_its_host),
        TEST(a_host_honours_a_left_claim_only_after_a_minute_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
