/* Fair starts, who starts a rematch, its score, and play with no pass screen. */
#include "game/fair.h"
#include "session/inside.h"
#include "support/check.h"
#include "support/process.h"

#include <string.h>

#define STARTER_WINS "1212121"
#define OTHER_WINS "12121232"
#define DRAWN "257771314744647214154617633623313656555222"

static struct session session;
static struct effects effects;

static void send(struct event event)
{
    session_step(&session, &event, &effects);
}

static void begin(const enum setting *switched, int count, bool is_scripted)
{
    struct settings settings = settings_default();
    for (int i = 0; i < count; i++)
        settings.choices[switched[i]] = !settings.choices[switched[i]];
    send((struct event){EVENT_BEGIN, .begin = {&settings, 7, .is_scripted = is_scripted}});
    send((struct event){.kind = EVENT_NEW_MATCH});
}

#define SWITCHED(...)                                                                              \
    (const enum setting[]){__VA_ARGS__}, COUNT_OF(((const enum setting[]){__VA_ARGS__}))

static void move(int column)
{
    if (session_view(&session)->is_bot_thinking)
        send((struct event){EVENT_JOB_DONE, .result = {.id = session.awaited_job, .move = column}});
    else
        send((struct event){EVENT_MOVE, .move = column});
    if (session.phase == PHASE_PASS)
        send((struct event){.kind = EVENT_CONTINUE});
}

static void play_and_go_on(const char *moves)
{
    for (; *moves; moves++)
        move(*moves - '1');
    assert_int_equal(session.phase, PHASE_MATCH_OVER);
    send((struct event){.kind = EVENT_CONTINUE});
}

/* The session's record, which must read back as the same match. */
static const char *saved(void)
{
    static struct text text;
    struct record record, again;
    text_free(&text);
    session_record(&session, &record);
    record.played = (struct timestamp){"2026-03-14T09:26:53Z"};
    record_format(&record, &text);
    assert_int_equal(record_parse(text_span(&text), &again).kind, FAULT_NONE);
    assert_true(match_equals(&record.match, &again.match));
    assert_memory_equal(&record.match.setup.series, &again.match.setup.series,
                        sizeof(struct series));
    return text.bytes;
}

static void the_fair_starts_are_all_the_draws_of_four_moves(void **state)
{
    enum { LINES = FIR_COLUMNS * FIR_COLUMNS * FIR_COLUMNS * FIR_COLUMNS };
    bool is_drawn[LINES] = {false};
    for (uint64_t seed = 0; seed < 8000; seed++) {
        const fir_game start = fair_start(seed);
        int line = 0;
        assert_int_equal(fir_game_count(&start), FAIR_DISCS);
        for (int ply = FAIR_DISCS - 1; ply >= 0; ply--)
            line = line * FIR_COLUMNS + fir_game_move(&start, ply);
        is_drawn[line] = true;
    }
    fir_solver *solver = fir_solver_new(1, 1, 0);
    for (int line = 0; line < LINES; line++) {
        fir_game game = game_empty(STANDARD_RULES);
        for (int rest = line, ply = 0; ply < FAIR_DISCS; ply++, rest /= FIR_COLUMNS)
            assert_int_equal(fir_game_play(&game, rest % FIR_COLUMNS), FIR_OK);
        int outcome;
        assert_int_equal(fir_game_solve(solver, &game, true, NULL, &outcome), FIR_OK);
        assert_int_equal(is_drawn[line], outcome == 0);
    }
    fir_solver_free(solver);
}

/* A change here would make stored matches unreadable. */
static void a_stored_match_must_have_the_start_of_its_seed(void **state)
{
    char text[] = "fourinarow match 2\nrules 7x6\nplayed 2026-03-14T09:26:53Z\nkind quick\n"
                  "player 1 human\nplayer 2 human\nseed 2092789425003139053\nstart fair\n"
                  "round 1 starter 1 moves 72242\nresult unfinished\n";
    struct record record;
    assert_int_equal(record_parse(span_of(text), &record).kind, FAULT_NONE);
    *strstr(text, "72242") = '4';
    assert_int_equal(record_parse(span_of(text), &record).kind, FAULT_MOVES);
}

static void each_round_has_its_own_fair_start_which_no_undo_takes(void **state)
{
    begin(SWITCHED(SETTING_PASS, SETTING_FAIR, SETTING_CLASSIC), false);
    assert_false(effects.must_save || session_view(&session)->is_under_way);
    while (session.phase != PHASE_MATCH_OVER) {
        const struct round *round = match_round(&session.match);
        assert_int_equal(round_count(round), FAIR_DISCS);
        assert_true(round == session.match.rounds ||
                    !game_continues(&round->game, &round[-1].game));
        assert_false(view_allows(session_view(&session), EVENT_UNDO));
        while (round_result(round) == RESULT_OPEN)
            move(game_some_move(&round->game));
        assert_int_equal(session_view(&session)->preset, FAIR_DISCS);
        if (session.phase == PHASE_ROUND_OVER)
            send((struct event){.kind = EVENT_CONTINUE});
    }
    expect_in_order(saved(), WORDS("match 2\n", "start fair\nround 1"));
    send((struct event){.kind = EVENT_CONTINUE});
    assert_int_equal(move_count(&session), FAIR_DISCS);
    expect_in_order(saved(), WORDS("start fair\n", "round 1 starter 2"));

    begin(SWITCHED(SETTING_FAIR, SETTING_SECOND), false);
    move(3);
    assert_int_equal(move_count(&session), FAIR_DISCS + 1);
    assert_false(view_allows(session_view(&session), EVENT_UNDO));
}

static void another_board_or_a_given_position_has_no_fair_start(void **state)
{
    begin(SWITCHED(SETTING_PASS, SETTING_FAIR, SETTING_POPOUT), false);
    assert_holds(saved(), "moves -\n");
    struct round given = {.game = game_empty(STANDARD_RULES)};
    assert_int_equal(fir_game_play(&given.game, 3), FIR_OK);
    send((struct event){EVENT_NEW_MATCH, .round = &given});
    expect_in_order(saved(), WORDS("match 1\n", "used position\nround 1 starter 1 moves 4\n"));
}

static void two_people_take_turns_to_start_and_keep_the_score(void **state)
{
    begin(SWITCHED(SETTING_PASS), false);
    play_and_go_on(STARTER_WINS);
    expect_in_order(saved(), WORDS("match 2\n", "#: series 1 0 0\nround 1 starter 2"));
    play_and_go_on(OTHER_WINS);
    expect_in_order(saved(), WORDS("match 1\n", "#: series 2 0 0\nround 1 starter 1"));
    play_and_go_on(DRAWN);
    play_and_go_on(STARTER_WINS);
    assert_holds(saved(), "#: series 2 1 1\nround 1 starter 1");
    send((struct event){.kind = EVENT_NEW_MATCH});
    assert_null(strstr(saved(), "series"));
}

static void a_script_and_the_bot_keep_their_sides(void **state)
{
    begin(SWITCHED(SETTING_PASS), true);
    play_and_go_on(STARTER_WINS);
    expect_in_order(saved(), WORDS("match 1\n", "round 1 starter 1"));
    begin(SWITCHED(SETTING_SECOND), false);
    play_and_go_on(OTHER_WINS);
    expect_in_order(saved(), WORDS("match 1\n", "player 1 bot", "series 0 1 0\nround 1 starter 1"));
}

static void the_pass_screen_can_be_skipped_also_by_a_match_that_was_left_there(void **state)
{
    struct record record;
    begin(SWITCHED(SETTING_PASS), false);
    send((struct event){EVENT_MOVE, .move = 3});
    session_record(&session, &record);
    assert_true(record.at_pass_screen);
    begin(SWITCHED(SETTING_PASS_SCREEN), false);
    send((struct event){EVENT_RESUME, .record = &record});
    send((struct event){EVENT_MOVE, .move = 4});
    send((struct event){EVENT_MOVE, .move = 2});
    assert_holds(saved(), "moves 453\nresult");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fair_starts_are_all_the_draws_of_four_moves),
        cmocka_unit_test(a_stored_match_must_have_the_start_of_its_seed),
        cmocka_unit_test(each_round_has_its_own_fair_start_which_no_undo_takes),
        cmocka_unit_test(another_board_or_a_given_position_has_no_fair_start),
        cmocka_unit_test(two_people_take_turns_to_start_and_keep_the_score),
        cmocka_unit_test(a_script_and_the_bot_keep_their_sides),
        cmocka_unit_test(the_pass_screen_can_be_skipped_also_by_a_match_that_was_left_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
