/* The rival, resigning to a bot, and results that an undo cannot erase. */
#include "game/rating.h"
#include "os/files.h"
#include "session/inside.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

static struct session session;
static struct effects effects;
static struct record record;

#define SEND(...) session_step(&session, &(struct event){.kind = __VA_ARGS__}, &effects)

static fir_game game_of(fir_rules rules, const char *moves)
{
    fir_game game = game_empty(rules);
    assert_int_equal(fir_game_parse(&game, moves, strlen(moves), 0, NULL), FIR_OK);
    return game;
}

static int rival_move(int rating, const fir_game *game, uint64_t seed)
{
    const struct seat seat = rival_seat(rating);
    const struct effort effort = seat_effort(&seat, fir_game_rules(game), seed);
    int move = careless_move(game, seed);
    if (!effort.is_careless)
        assert_int_equal(fir_game_bot_move(NULL, effort.level, game, seed, NULL, &move), FIR_OK);
    return move;
}

static int effort_rating(struct effort effort)
{
    return effort.is_careless ? RIVAL_LEAST : level_rating(effort.level);
}

static void a_higher_rating_never_tries_less_and_a_levels_rating_is_that_level(void **state)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        int before = RIVAL_LEAST;
        for (int rating = RIVAL_LEAST - 20; rating <= RIVAL_MOST + 20; rating += 10) {
            const struct seat seat = rival_seat(rating);
            const int tried = effort_rating(seat_effort(&seat, STANDARD_RULES, seed));
            assert_in_range(tried, before, RIVAL_MOST);
            before = tried;
        }
        for (fir_level level = FIR_EASY; level <= FIR_PERFECT; level++) {
            const struct seat seat = rival_seat(level_rating(level));
            assert_int_equal(effort_rating(seat_effort(&seat, STANDARD_RULES, seed)),
                             level_rating(level));
        }
        const struct seat best = rival_seat(RIVAL_MOST);
        assert_int_equal(seat_effort(&best, (fir_rules){8, 7, 4, false}, seed).level, FIR_MASTER);
    }
}

static void it_always_takes_a_win_and_from_normal_up_always_blocks(void **state)
{
    const fir_game won = game_of(STANDARD_RULES, "172737"), quiet = game_of(STANDARD_RULES, "44");
    const fir_game threat = game_of(STANDARD_RULES, "17273");
    const fir_game pop = game_of((fir_rules){7, 6, 4, true}, "4453222524443");
    int missed = 0;
    unsigned columns = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        const int weak = RIVAL_LEAST + (int)seed * 5;
        assert_int_equal(rival_move(weak, &won, seed), 3);
        assert_int_equal(rival_move(level_rating(FIR_NORMAL) + (int)seed * 9, &threat, seed), 3);
        missed += rival_move(weak, &threat, seed) != 3;
        columns |= 1U << careless_move(&quiet, seed);
        assert_int_equal(game_check(&pop, careless_move(&pop, seed)), FIR_OK);
    }
    assert_in_range(missed, 10, 59);
    assert_int_equal(columns, (1U << FIR_COLUMNS) - 1);
}

/* An Easy one, which is quick. tests/bench/rival.c has the others. */
static void a_player_soon_has_an_even_game(void **state)
{
    enum { CAREERS = 8, GAMES = 20 };
    fir_rng rng = {1};
    double points = 0;
    for (int career = 0; career < CAREERS; career++) {
        struct rating rating = rating_new();
        int form = 0;
        for (int i = 0; i < 2 * GAMES; i++) {
            const int ratings[] = {level_rating(FIR_EASY),
                                   rival_seat(rating_points(rating) + form).rival_rating};
            fir_game game = game_empty(STANDARD_RULES);
            while (fir_game_state(&game) == FIR_PLAYING)
                assert_int_equal(fir_game_play(&game, rival_move(ratings[fir_game_count(&game) % 2],
                                                                 &game, fir_rng_next(&rng))),
                                 FIR_OK);
            const double score =
                fir_game_state(&game) == FIR_DRAWN ? 0.5 : fir_game_state(&game) == FIR_FIRST_WON;
            rating = rating_after_match(rating, ratings[1], score);
            form = rival_form_after(form, score);
            points += i >= GAMES ? score : 0;
        }
    }
    assert_in_range((int)(100 * points / (CAREERS * GAMES)), 40, 60);
}

static void begin(int bot, enum setting also_on)
{
    struct settings settings = settings_default();
    settings.choices[SETTING_BOT] = bot;
    settings.choices[also_on] = CHOICE_ON;
    SEND(EVENT_BEGIN, .begin = {&settings, 1});
    SEND(EVENT_RATED, .rating = 1234);
    SEND(EVENT_NEW_MATCH);
}

/* For both sides. */
static void play(const char *moves)
{
    for (; *moves; moves++) {
        if (session.phase == PHASE_PASS)
            SEND(EVENT_CONTINUE);
        if (session_view(&session)->is_bot_thinking)
            SEND(EVENT_JOB_DONE, .result = {.id = session.awaited_job, .move = *moves - '1'});
        else
            SEND(EVENT_MOVE, .move = *moves - '1');
    }
}

static enum offer offer(enum event_kind kind)
{
    return session_view(&session)->offers[kind];
}

static void the_rival_keeps_its_strength_for_a_match_and_follows_for_the_next(void **state)
{
    begin(BOT_RIVAL, SETTING_CLASSIC);
    play("1212121");
    SEND(EVENT_RATED, .rating = 1400);
    SEND(EVENT_CONTINUE);
    assert_int_equal(seat_rating(match_bot(&session.match)), 1234);
    SEND(EVENT_RESIGN);
    SEND(EVENT_CONTINUE);
    assert_int_equal(seat_rating(match_bot(&session.match)), 1400);
    SEND(EVENT_RATED, .rating = -50);
    SEND(EVENT_NEW_MATCH);
    play("4");
    assert_int_equal(seat_rating(match_bot(&session.match)), RIVAL_LEAST);
    assert_true(session.job.is_careless);
}

static void a_match_that_has_begun_against_a_bot_can_be_resigned(void **state)
{
    begin(FIR_HARD, SETTING_PASS);
    play("44");
    assert_int_equal(offer(EVENT_RESIGN), OFFER_NONE);

    begin(FIR_HARD, SETTING_CLASSIC);
    assert_int_equal(offer(EVENT_RESIGN), OFFER_NOT_NOW);
    play("4455");
    SEND(EVENT_UNDO);
    assert_int_equal(offer(EVENT_RESIGN), OFFER_CONFIRM);
    SEND(EVENT_RESIGN);
    assert_true(effects.must_save && !effects.is_new_match);
    assert_int_equal(match_result(&session.match), RESULT_PLAYER_2);
    assert_int_equal(offer(EVENT_REDO), OFFER_NOT_NOW);
    assert_int_equal(offer(EVENT_RESIGN), OFFER_NOT_NOW);

    begin(FIR_HARD, SETTING_SECOND);
    play("44");
    SEND(EVENT_RESIGN);
    assert_int_equal(match_result(&session.match), RESULT_PLAYER_1);
    assert_false(session_view(&session)->is_bot_thinking);
    SEND(EVENT_UNDO);
    assert_true(effects.is_new_match && effects.must_save && session.match.used[AID_UNDO]);
    assert_int_equal(move_count(&session), 2);
    assert_true(session_view(&session)->is_bot_thinking);
}

static void only_a_finished_match_against_a_bot_is_copied_by_an_undo(void **state)
{
    static const struct {
        enum setting setting;
        bool is_copied;
    } cases[] = {{SETTING_SECOND, true}, {SETTING_CLASSIC, false}, {SETTING_PASS, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin(FIR_HARD, cases[i].setting);
        play("1212121");
        SEND(EVENT_UNDO);
        assert_true(effects.must_save);
        assert_int_equal(effects.is_new_match, cases[i].is_copied);
        SEND(EVENT_UNDO);
        assert_false(effects.is_new_match);
    }
}

static void each_finished_match_is_copied_once(void **state)
{
    begin(FIR_HARD, SETTING_SECOND);
    for (int match = 0; match < 2; match++) {
        play("121");
        SEND(EVENT_UNDO); /* an earlier undo does not make it a copy */
        play("212121");
        for (int i = 0; i < 3; i++) {
            assert_int_equal(session.phase, PHASE_MATCH_OVER);
            SEND(EVENT_UNDO);
            assert_int_equal(effects.is_new_match, i == 0);
            SEND(EVENT_REDO);
        }
        SEND(EVENT_CONTINUE);
    }
}

#define NEEDS_RATING(...) session_needs_rating(&session, &(struct event){.kind = __VA_ARGS__})

static void the_rating_is_needed_only_to_seat_the_rival(void **state)
{
    begin(BOT_RIVAL, SETTING_PASS);
    assert_false(NEEDS_RATING(EVENT_NEW_MATCH));
    begin(BOT_RIVAL, SETTING_CLASSIC);
    assert_true(NEEDS_RATING(EVENT_NEW_MATCH));
    play("1212121");
    assert_false(NEEDS_RATING(EVENT_CONTINUE));
    SEND(EVENT_CONTINUE);
    SEND(EVENT_RESIGN);
    assert_true(NEEDS_RATING(EVENT_CONTINUE));
    assert_false(NEEDS_RATING(EVENT_UNDO));
    assert_int_equal(session.phase, PHASE_MATCH_OVER);
    SEND(EVENT_REPLAY);
    assert_true(NEEDS_RATING(EVENT_RETRY));
}

static void the_course_helps_an_opening_also_from_a_study(void **state)
{
    static const struct course known;
    begin(FIR_HARD, SETTING_CLASSIC);
    play("44");
    SEND(EVENT_REPLAY);
    assert_false(session.match.used[AID_HINT]);
    SEND(EVENT_COURSE, .course = {.known = &known});
    assert_true(session.match.used[AID_HINT] && effects.must_save);
    /* Changing chapters gives no answer away. */
    SEND(EVENT_COURSE, .course = {.known = &known, .chapter = 1});
    for (int i = 0; i < effects.count; i++)
        assert_int_not_equal(effects.list[i].kind, EFFECT_COURSE);
}

static enum fault_kind fault_with(const char *text, const char *from, const char *to)
{
    const char *at = strstr(text, from);
    assert_non_null(at);
    return record_parse(
               span_of(scratch_format("%.*s%s%s", (int)(at - text), text, to, at + strlen(from))),
               &record)
        .kind;
}

static void the_sample_opens_whole_and_is_version_2_only(void **state)
{
    struct text file, written = {0};
    assert_int_equal(files_read(&(struct path){"tests/samples/match-rival-2.txt"}, 4096, &file), 0);
    scratch_defer(free, file.bytes);
    assert_int_equal(record_parse(text_span(&file), &record).kind, FAULT_NONE);
    assert_int_equal(seat_rating(match_bot(&record.match)), 1523);
    record_format(&record, &written);
    scratch_defer(free, written.bytes);
    assert_string_equal(written.bytes, file.bytes);

    assert_int_equal(fault_with(file.bytes, "match 2", "match 1"), FAULT_PLAYER);
    for (const char *const *bad = (const char *const[]){"", "0", "-5", "15x", "4294968819", NULL};
         *bad; bad++)
        assert_int_equal(fault_with(file.bytes, "1523", *bad), FAULT_PLAYER);
    assert_int_equal(
        fault_with(file.bytes, "resigned 1\nresult player 2", "resigned 2\nresult player 1"),
        FAULT_RESULT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_higher_rating_never_tries_less_and_a_levels_rating_is_that_level),
        cmocka_unit_test(it_always_takes_a_win_and_from_normal_up_always_blocks),
        cmocka_unit_test(a_player_soon_has_an_even_game),
        cmocka_unit_test(the_rival_keeps_its_strength_for_a_match_and_follows_for_the_next),
        cmocka_unit_test(a_match_that_has_begun_against_a_bot_can_be_resigned),
        cmocka_unit_test(only_a_finished_match_against_a_bot_is_copied_by_an_undo),
        cmocka_unit_test(each_finished_match_is_copied_once),
        cmocka_unit_test(the_rating_is_needed_only_to_seat_the_rival),
        cmocka_unit_test(the_course_helps_an_opening_also_from_a_study),
        SCRATCH_TEST(the_sample_opens_whole_and_is_version_2_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
