/* A host, a guest and a watcher, whose sessions hear of one another only in lines of the protocol.
 */
#include "net/wire.h"
#include "session/inside.h"
#include "support/check.h"
#include "support/referee.h"
#include "words/meeting.h"

#include <stdio.h>
#include <string.h>

enum { QUEUE_SIZE = 512 };

/* Lines on their way. */
struct queue {
    size_t sent, taken;
    char lines[QUEUE_SIZE][PROTOCOL_LINE_LIMIT];
};

static struct side {
    struct session session;
    struct effects effects; /* of its last step */
    struct record stored;   /* no rounds until it has saved */
    bool is_linked;
    struct queue inbox;
    struct {
        char text[RECORD_TEXT_SIZE];
    } incoming;
} host, guest, watcher;

static const struct ticket ticket = {.code.place = "K7QM"};

static void post(void *side, const struct message *message)
{
    struct queue *queue = &((struct side *)side)->inbox;
    assert_true(queue->sent - queue->taken < QUEUE_SIZE);
    struct text line = {0};
    protocol_format(message, &line);
    snprintf(queue->lines[queue->sent++ % QUEUE_SIZE], PROTOCOL_LINE_LIMIT, "%s", line.bytes);
    text_free(&line);
}

static void send_action(struct side *to, struct action action)
{
    post(to, &(struct message){.kind = MESSAGE_ACTION, .action = action});
}

/* False if the session refused it. */
static bool step(struct side *side, struct event event)
{
    session_step(&side->session, &event, &side->effects);
    if (side->effects.must_save)
        session_record(&side->session, &side->stored);
    for (int i = 0; i < side->effects.count; i++) {
        const struct effect *effect = &side->effects.list[i];
        if (effect->kind == EFFECT_ANNOUNCE)
            assert_string_not_equal(news_in_words(&side->session, effect), "");
        if (effect->kind != EFFECT_SEND)
            continue;
        assert_ptr_not_equal(side, &watcher);
        if (guest.is_linked)
            send_action(side == &host ? &guest : &host, effect->action);
        if (watcher.is_linked && side == &host)
            send_action(&watcher, effect->action);
    }
    return !side->effects.is_refused;
}

static bool take_match(struct side *side, const struct match *match, const bool is_present[])
{
    const bool has_own = side != &watcher && side->stored.match.round_count > 0 &&
                         side->stored.match.setup.seed == match->setup.seed;
    return step(side, (struct event){.kind = EVENT_SYNC,
                                     .sync = {match,
                                              has_own ? &side->stored.match : NULL,
                                              {is_present[PLAYER_1], is_present[PLAYER_2]}}});
}

static bool hear(struct side *side, const char *line)
{
    const struct message message = protocol_parse(span_of(line), PROTOCOL_1);
    char *text = side->incoming.text;
    if (message.kind == MESSAGE_ACTION)
        return step(side, (struct event){.kind = EVENT_PEER_ACTION, .action = message.action});
    if (message.kind == MESSAGE_RECORD) {
        strncat(text, message.text.start, message.text.length);
        strncat(text, "\n", 2);
        return true;
    }
    struct record record;
    assert_int_equal(message.kind, MESSAGE_BEGIN);
    assert_int_equal(record_parse(span_of(text), &record).kind, FAULT_NONE);
    text[0] = '\0';
    return take_match(side, &record.match, message.is_present);
}

/* Only the host may pass over what an honest peer says. False if no line was waiting. */
static bool deliver(struct side *side)
{
    if (side->inbox.taken == side->inbox.sent)
        return false;
    const char *line = side->inbox.lines[side->inbox.taken++ % QUEUE_SIZE];
    if (!hear(side, line) && side != &host)
        fail_msg("the %s refused '%s'", side == &guest ? "guest" : "watcher", line);
    return true;
}

static void settle(void)
{
    while (deliver(&host) || deliver(&guest) || deliver(&watcher))
        continue;
}

static void launch(struct side *side, enum role role)
{
    side->session = (struct session){0};
    step(side, (struct event){.kind = EVENT_MEET, .meet = {role, ticket}});
}

static struct record lobby_copy(void)
{
    struct record record = host.stored;
    record.played = (struct timestamp){"2026-03-14T09:26:53Z"};
    match_seat_remotely(&record.match, false, PLAYER_1);
    return record;
}

/* As the host's link greets a caller. */
static void link_up(struct side *side)
{
    const struct meeting *meeting = &host.session.meeting;
    const struct record record = lobby_copy();
    const int ply = round_count(match_round(&record.match));
    if (side == &guest)
        assert_true(hear(&host, "here 2"));
    side->is_linked = true;
    sink_match((struct sink){side, post}, &record, meeting->is_present);
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        if (meeting->stances[player].is_ready)
            send_action(side, (struct action){ACTION_READY, player, 0, ply});
        if (meeting->stances[player].asks_undo)
            send_action(side, (struct action){ACTION_ASK_UNDO, player, 0, ply});
    }
}

/* What was on its way is lost. */
static void cut(struct side *side)
{
    side->is_linked = false;
    side->inbox.taken = side->inbox.sent;
    side->incoming.text[0] = '\0';
    assert_true(hear(side, "away 1"));
    if (side == &guest) {
        host.inbox.taken = host.inbox.sent;
        assert_true(hear(&host, "away 2"));
    }
}

static void meet(enum match_kind kind)
{
    const struct match_setup setup = {
        .kind = kind,
        .seats = {{.kind = SEAT_REMOTE, .name = {"ann"}}, {.kind = SEAT_REMOTE, .name = {"bob"}}},
        .seed = 1,
        .code = ticket.code};
    struct match match;
    match_begin(&match, &setup);
    host = guest = watcher = (struct side){0};
    launch(&host, ROLE_HOST);
    launch(&guest, ROLE_GUEST);
    launch(&watcher, ROLE_WATCHER);
    assert_true(take_match(&host, &match, (bool[]){true, true}));
    link_up(&guest);
    link_up(&watcher);
    settle();
}

static void propose(struct side *side, enum action_kind kind, int value)
{
    step(side, intention_of(kind, value));
}

static void act(struct side *side, enum action_kind kind, int value)
{
    propose(side, kind, value);
    settle();
}

static void play(const char *moves)
{
    for (; *moves; moves++) {
        step(view_allows(session_view(&host.session), EVENT_MOVE) ? &host : &guest,
             (struct event){.kind = EVENT_MOVE, .move = *moves - '1'});
        settle();
    }
}

static void expect_agreement(void)
{
    const struct side *const others[] = {&guest, &watcher};
    for (int i = 0; i < 2; i++) {
        const struct session *other = &others[i]->session;
        assert_true(match_equals(&other->match, &host.session.match));
        assert_int_equal(session_match_phase(other), session_match_phase(&host.session));
    }
    assert_true(match_equals(&host.stored.match, &host.session.match));
    assert_true(match_equals(&guest.stored.match, &host.session.match));
}

static void expect_moves(const char *moves)
{
    char text[FIR_GAME_TEXT_SIZE];
    settle();
    fir_game_format(&match_round(&host.session.match)->game, text);
    assert_string_equal(text, moves);
    expect_agreement();
}

static void expect_told(const struct side *side, const char *words)
{
    for (int i = 0; i < side->effects.count; i++) {
        const struct effect *effect = &side->effects.list[i];
        if (effect->kind == EFFECT_ANNOUNCE &&
            strcmp(news_in_words(&side->session, effect), words) == 0)
            return;
    }
    fail_msg("nobody said '%s'", words);
}

static void expect_barred(struct side *side, enum action_kind kind, int value, const char *words)
{
    const size_t sent = host.inbox.sent + guest.inbox.sent;
    propose(side, kind, value);
    expect_told(side, words);
    assert_int_equal(host.inbox.sent + guest.inbox.sent, sent);
}

static void players_take_turns_and_all_see_the_same(void **state)
{
    meet(MATCH_QUICK);
    expect_barred(&guest, ACTION_MOVE, 0, "Wait for your turn");
    expect_barred(&watcher, ACTION_MOVE, 0, "You are only watching");
    act(&host, ACTION_AIM, 5);
    assert_true(guest.session.meeting.aim == 5 && watcher.session.meeting.aim == 5);
    play("4");
    assert_int_equal(guest.session.meeting.aim, NO_AIM);
    expect_told(&guest, "Your turn");
    expect_barred(&host, ACTION_MOVE, 0, "Wait for your turn");

    propose(&guest, ACTION_MOVE, 3);
    assert_int_equal(round_count(match_round(&guest.session.match)), 1);
    expect_barred(&guest, ACTION_MOVE, 4, "Not now");
    expect_moves("44");
    play("4444");
    expect_barred(&host, ACTION_MOVE, 3, "Column 4 is full");
    play("1");
    expect_barred(&guest, ACTION_MOVE, 3, "Column 4 is full");
    expect_moves("4444441");
}

static void every_side_refuses_a_drop_against_the_rules(void **state)
{
    meet(MATCH_QUICK);
    play("444444");
    assert_false(hear(&host, "drop 2 1 7"));
    const char *const lines[] = {"drop 1 4 7", "drop 1 1 6", "drop 1 1 8", "drop 2 1 7"};
    for (int i = 0; i < 4; i++)
        assert_false(hear(&guest, lines[i]) || hear(&watcher, lines[i]));
    play("1");
    assert_false(hear(&host, "drop 2 4 8") || hear(&host, "drop 2 1 6"));
    assert_false(hear(&guest, "drop 1 1 8"));
    play("21212");
    play("1");
    assert_false(hear(&host, "drop 2 2 14"));
    expect_moves("4444441212121");
}

static void an_undo_needs_consent(void **state)
{
    meet(MATCH_QUICK);
    play("4");
    expect_barred(&guest, ACTION_ASK_UNDO, 0, "Nothing to undo");
    play("53");
    expect_barred(&host, ACTION_ALLOW, 0, "Not now");
    act(&guest, ACTION_ASK_UNDO, 0);
    expect_told(&host, "bob asks to undo");
    assert_true(session_view(&host.session)->meeting.must_answer &&
                !session_view(&watcher.session)->meeting.must_answer);
    expect_barred(&guest, ACTION_ALLOW, 0, "Not now");
    act(&host, ACTION_DECLINE, 0);
    expect_told(&guest, "ann declined the undo");
    expect_barred(&guest, ACTION_ASK_UNDO, 0, "You have asked already");
    expect_moves("453");

    act(&host, ACTION_ASK_UNDO, 0);
    act(&guest, ACTION_ALLOW, 0);
    expect_moves("45");
    act(&host, ACTION_ASK_UNDO, 0);
    act(&guest, ACTION_ALLOW, 0);
    step(&host, (struct event){.kind = EVENT_REDO});
    expect_moves("-");
    assert_true(host.stored.match.used[AID_UNDO] && guest.stored.match.used[AID_UNDO]);
}

static void an_answer_is_not_taken_for_a_later_question(void **state)
{
    meet(MATCH_QUICK);
    play("45");
    act(&host, ACTION_ASK_UNDO, 0);
    propose(&guest, ACTION_ALLOW, 0);
    propose(&host, ACTION_MOVE, 0);
    propose(&host, ACTION_ASK_UNDO, 0);
    expect_moves("451");
    assert_true(session_view(&guest.session)->meeting.must_answer);
}

static bool heard_of_lapse(const struct side *side)
{
    bool has_heard = false;
    for (int i = 0; i < side->effects.count; i++)
        has_heard = has_heard || (side->effects.list[i].kind == EFFECT_ANNOUNCE &&
                                  side->effects.list[i].announcement.news == NEWS_UNDO_LAPSED);
    return has_heard;
}

static void only_a_request_that_is_passed_over_lapses(void **state)
{
    static const struct {
        struct side *asker, *actor;
        enum action_kind action;
        bool lapses;
    } cases[] = {
        {&guest, &host, ACTION_MOVE, true},     {&host, &guest, ACTION_RESIGN, true},
        {&host, &host, ACTION_MOVE, false},     {&guest, &guest, ACTION_RESIGN, false},
        {&guest, &host, ACTION_DECLINE, false}, {&host, &guest, ACTION_ALLOW, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        meet(MATCH_QUICK);
        play("45");
        act(cases[i].asker, ACTION_ASK_UNDO, 0);
        act(cases[i].actor, cases[i].action, 0);
        assert_int_equal(heard_of_lapse(cases[i].asker), cases[i].lapses);
        assert_false(heard_of_lapse(cases[i].asker == &host ? &guest : &host));
        assert_false(heard_of_lapse(&watcher));
    }
    meet(MATCH_QUICK);
    play("45");
    propose(&guest, ACTION_ASK_UNDO, 0);
    propose(&host, ACTION_MOVE, 0); /* they cross */
    expect_moves("451");
    assert_true(heard_of_lapse(&guest));
    act(&host, ACTION_ASK_UNDO, 0);
    assert_true(hear(&host, "away 2") && heard_of_lapse(&host));
}

static void resigning_gives_up_the_whole_match(void **state)
{
    meet(MATCH_CLASSIC);
    play("45");
    propose(&guest, ACTION_RESIGN, 0);
    propose(&host, ACTION_MOVE, 0); /* they cross */
    expect_moves("451");
    expect_told(&watcher, "bob resigns. Player 1 takes the match.");
    assert_false(session_view(&guest.session)->meeting.holds_seat);
    expect_barred(&guest, ACTION_ASK_UNDO, 0, "Nothing to undo");
    expect_barred(&host, ACTION_RESIGN, 0, "Not now");
    expect_barred(&guest, ACTION_MOVE, 0, "The round is over");
}

static void rounds_and_a_rematch_begin_when_both_are_ready(void **state)
{
    meet(MATCH_CLASSIC);
    expect_barred(&host, ACTION_READY, 0, "Not now");
    for (int round = 1; round <= CLASSIC_WINS; round++) {
        assert_int_equal(guest.session.match.round_count, round);
        const char *moves = round == 1 ? "1212121" : "71212121";
        play(moves);
        act(&guest, ACTION_READY, 0);
        expect_told(&host, round < CLASSIC_WINS ? "bob is ready" : "bob wants a rematch");
        expect_barred(&guest, ACTION_READY, 0, "Waiting for ann");
        expect_moves(moves);
        act(&host, ACTION_READY, 0);
        expect_moves("-");
    }
    assert_int_equal(guest.session.match.round_count, 1);
    assert_int_not_equal(guest.session.match.setup.seed, 1);
}

static void reactions_are_rationed_by_the_move(void **state)
{
    meet(MATCH_QUICK);
    for (int i = 0; i < REACTIONS_PER_MOVE; i++) {
        act(&guest, ACTION_SAY, 1);
        expect_told(&host, "bob: Good luck!");
        expect_told(&guest, "You: Good luck!");
    }
    expect_barred(&guest, ACTION_SAY, 0, "Say more after the next move");
    hear(&host, "say 2 1");
    assert_int_equal(host.effects.count, 0);
    play("4");
    act(&guest, ACTION_SAY, 2);
    expect_told(&watcher, "bob: Nice move!");
}

static void the_coach_waits_for_the_end_of_the_round(void **state)
{
    const enum event_kind asks[] = {EVENT_HINT,    EVENT_THREATS, EVENT_REVIEW,
                                    EVENT_ANALYSE, EVENT_QUIZ,    EVENT_REPLAY};
    struct side *const sides[] = {&host, &guest, &watcher};
    meet(MATCH_CLASSIC);
    play("121212");
    for (int i = 0; i < 3; i++) {
        step(sides[i],
             (struct event){.kind = EVENT_CHOOSE, .choice = {SETTING_WARNINGS, CHOICE_ON}});
        step(sides[i], (struct event){EVENT_CHOOSE, .choice = {SETTING_THREATS, CHOICE_ON}});
        expect_told(sides[i], "No coach until the round is over");
        for (size_t k = 0; k < sizeof asks / sizeof *asks; k++) {
            step(sides[i], (struct event){.kind = asks[k]});
            expect_told(sides[i], "No coach until the round is over");
            assert_true(sides[i]->session.phase == PHASE_TURN && !sides[i]->session.awaited_job);
        }
    }
    play("1");
    act(&guest, ACTION_READY, 0);
    step(&guest, (struct event){.kind = EVENT_REVIEW});
    assert_true(guest.session.phase == PHASE_REPLAY && guest.session.awaited_job);
    act(&host, ACTION_READY, 0);
    assert_true(guest.session.phase == PHASE_TURN && !guest.session.awaited_job);
}

static void a_silent_host_is_noticed_when_its_time_is_up(void **state)
{
    meet(MATCH_QUICK);
    play("4");
    assert_true(guest.effects.wake_at == NEVER);
    step(&guest, (struct event){EVENT_MOVE, .time.steady = 1000, .move = 3});
    const millis due = guest.effects.wake_at;
    assert_in_range(due, 2000, 5000);
    step(&guest, (struct event){EVENT_TIME, .time.steady = due - 1});
    assert_true(guest.effects.count == 0 && guest.effects.wake_at == due);
    step(&guest, (struct event){EVENT_TIME, .time.steady = due});
    expect_told(&guest, "ann does not answer");
    assert_true(guest.effects.wake_at == NEVER);
    expect_moves("44");
    assert_int_equal(session_view(&guest.session)->meeting.status.news, NEWS_NONE);
}

static void only_a_seat_makes_leaving_need_a_question(void **state)
{
    meet(MATCH_QUICK);
    assert_int_equal(session_view(&guest.session)->offers[EVENT_LEAVE], OFFER_CONFIRM);
    assert_int_equal(session_view(&watcher.session)->offers[EVENT_LEAVE], OFFER_YES);
    assert_int_equal(session_view(&watcher.session)->offers[EVENT_NEW_MATCH], OFFER_CAUTION);
    play("1212121");
    assert_int_equal(session_view(&guest.session)->offers[EVENT_LEAVE], OFFER_YES);
}

static void nobody_plays_on_from_a_friends_open_round(void **state)
{
    meet(MATCH_QUICK);
    play("44");
    step(&guest, (struct event){.kind = EVENT_LEAVE});
    step(&guest, (struct event){EVENT_REPLAY, .match = &guest.stored.match});
    for (int i = 0; i < 2; i++) {
        step(&guest, (struct event){.kind = i ? EVENT_RETRY : EVENT_PLAY_ON});
        expect_told(&guest, "That round is still being played");
    }
}

static void a_host_cannot_act_in_the_guests_name(void **state)
{
    meet(MATCH_QUICK);
    play("453");
    act(&host, ACTION_ASK_UNDO, 0);
    const char *const lines[] = {"drop 2 1 4", "resign 2", "allow 2 4", "decline 2 4", "undo 2 4"};
    for (int i = 0; i < 5; i++)
        assert_false(hear(&guest, lines[i]));
    hear(&guest, "say 2 4");
    assert_int_equal(guest.effects.count, 0);
    propose(&guest, ACTION_MOVE, 6);
    assert_false(hear(&guest, "drop 2 1 4"));
    expect_moves("4537");
}

static void an_absence_is_told_and_holds_the_guest_back(void **state)
{
    meet(MATCH_QUICK);
    cut(&guest);
    expect_told(&host, "bob is away; the seat is kept");
    expect_barred(&host, ACTION_SAY, 0, "bob is away; the seat is kept");
    play("4");
    expect_barred(&guest, ACTION_MOVE, 0, "ann is away; the seat is kept");
    link_up(&guest);
    expect_told(&host, "bob is back");
    expect_moves("4");
    expect_told(&guest, "Your turn");
}

/* Whether the guest believes that the round now stands so. It forgets the answer. */
static bool believes(const char *moves, int resigner)
{
    struct match match = lobby_copy().match;
    const struct session session = guest.session;
    const struct record stored = guest.stored;
    match_rewind(&match, 0);
    for (; *moves; moves++)
        assert_int_equal(match_play(&match, *moves - '1'), FIR_OK);
    match.used[AID_UNDO] = true;
    match.is_resigned = resigner != 0;
    match.resigner = resigner == 2 ? PLAYER_2 : PLAYER_1;
    const bool is_believed = take_match(&guest, &match, (bool[]){true, true});
    assert_true(is_believed || match_equals(&guest.session.match, &session.match));
    guest.session = session;
    guest.stored = stored;
    return is_believed;
}

static void a_returning_host_is_believed_only_about_its_own_actions(void **state)
{
    meet(MATCH_QUICK);
    play("4455");
    cut(&guest);
    assert_true(believes("4455", 0) && believes("44553", 0) && believes("44553", 1));
    assert_false(believes("44", 0) || believes("4456", 0) || believes("445531", 0));
    assert_false(believes("4455", 2));

    link_up(&guest);
    settle();
    play("3");
    propose(&guest, ACTION_MOVE, 1);
    cut(&guest);
    assert_true(believes("44553", 0) && believes("445532", 0) && believes("4455326", 0));
    assert_false(believes("445531", 0));
    assert_false(believes("44553211", 0));
    assert_false(believes("445532", 2));

    /* A fresh process has only the record, and may have missed an undo. */
    launch(&guest, ROLE_GUEST);
    assert_true(believes("445532", 0) && believes("445", 0));
    assert_false(believes("44", 0) || believes("145532", 0));
}

static void do_anything(fir_rng *rng, struct side *side)
{
    static const enum action_kind kinds[] = {
        ACTION_MOVE,     ACTION_MOVE,  ACTION_MOVE,    ACTION_MOVE, ACTION_READY,
        ACTION_ASK_UNDO, ACTION_ALLOW, ACTION_DECLINE, ACTION_SAY,  ACTION_AIM};
    const enum action_kind kind = kinds[fir_rng_below(rng, sizeof kinds / sizeof *kinds)];
    const bool has_value = kind == ACTION_MOVE || kind == ACTION_SAY || kind == ACTION_AIM;
    if (fir_rng_below(rng, 150) == 0)
        propose(side, ACTION_RESIGN, 0);
    else
        propose(side, kind, has_value ? fir_rng_below(rng, REACTION_COUNT) : 0);
}

/* The others read the lobby's copy until it is back. */
static void restart_host(void)
{
    const struct record record = lobby_copy();
    cut(&watcher);
    cut(&guest);
    assert_true(take_match(&guest, &record.match, (bool[]){false, false}));
    assert_true(take_match(&watcher, &record.match, (bool[]){false, false}));
    launch(&host, ROLE_HOST);
    assert_true(take_match(&host, &record.match, (bool[]){true, false}));
}

static void upset_a_link(fir_rng *rng)
{
    const int what = fir_rng_below(rng, 5);
    struct side *side = what == 0 ? &watcher : &guest;
    if (what == 4)
        restart_host();
    else
        cut(side);
    if (what == 3)
        launch(&guest, ROLE_GUEST);
}

static void whatever_happens_all_end_with_the_same_match(void **state)
{
    int rematches = 0, undos = 0;
    for (int seed = test_count(120, 5000); seed > 0; seed--) {
        fir_rng rng = {(uint64_t)seed};
        struct side *const sides[] = {&host, &guest, &watcher};
        const int haste = 2 + seed % 7; /* lines delivered for every five actions, roughly */
        meet(seed % 2 ? MATCH_QUICK : MATCH_CLASSIC);
        for (int i = 0; i < 1500; i++) {
            struct side *side = sides[fir_rng_below(&rng, 3)];
            if (fir_rng_below(&rng, 60) == 0)
                upset_a_link(&rng);
            else if (side != &host && !side->is_linked && fir_rng_below(&rng, 3) == 0)
                link_up(side);
            else if (fir_rng_below(&rng, haste + 5) < 5)
                do_anything(&rng, side);
            else
                while (deliver(side) && (side->incoming.text[0] || fir_rng_below(&rng, 2)))
                    continue;
        }
        for (int i = 1; i < 3; i++)
            if (!sides[i]->is_linked)
                link_up(sides[i]);
        settle();
        expect_agreement();
        assert_false(guest.session.meeting.awaits_host);
        assert_string_equal(
            words_meeting_status(screen_words(), session_view(&guest.session), false)[0] ? "waits"
                                                                                         : "plays",
            words_meeting_status(screen_words(), session_view(&host.session), false)[0] ? "waits"
                                                                                        : "plays");
        rematches += host.session.match.setup.seed != 1;
        undos += host.session.match.used[AID_UNDO];
    }
    assert_true(rematches > 20 && undos > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_take_turns_and_all_see_the_same),
        cmocka_unit_test(every_side_refuses_a_drop_against_the_rules),
        cmocka_unit_test(an_undo_needs_consent),
        cmocka_unit_test(an_answer_is_not_taken_for_a_later_question),
        cmocka_unit_test(only_a_request_that_is_passed_over_lapses),
        cmocka_unit_test(resigning_gives_up_the_whole_match),
        cmocka_unit_test(rounds_and_a_rematch_begin_when_both_are_ready),
        cmocka_unit_test(reactions_are_rationed_by_the_move),
        cmocka_unit_test(the_coach_waits_for_the_end_of_the_round),
        cmocka_unit_test(a_silent_host_is_noticed_when_its_time_is_up),
        cmocka_unit_test(only_a_seat_makes_leaving_need_a_question),
        cmocka_unit_test(nobody_plays_on_from_a_friends_open_round),
        cmocka_unit_test(a_host_cannot_act_in_the_guests_name),
        cmocka_unit_test(an_absence_is_told_and_holds_the_guest_back),
        cmocka_unit_test(a_returning_host_is_believed_only_about_its_own_actions),
        cmocka_unit_test(whatever_happens_all_end_with_the_same_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
