/* The session on other boards, and a coach that says only what is proved. */
#include "session/inside.h"
#include "support/check.h"

#include <string.h>

static struct session session;
static struct effects effects;

#define SEND(...) session_step(&session, &(struct event){.kind = __VA_ARGS__}, &effects)

static const struct announcement *heard(enum news news)
{
    for (int i = 0; i < effects.count; i++)
        if (effects.list[i].kind == EFFECT_ANNOUNCE && effects.list[i].announcement.news == news)
            return &effects.list[i].announcement;
    return NULL;
}

static void begin(fir_rules rules)
{
    const struct settings settings = settings_default();
    SEND(EVENT_BEGIN, .begin = {&settings, 1});
    SEND(EVENT_CHOOSE_RULES, .rules = rules);
}

static void play(const char *moves)
{
    fir_game game = game_empty(session_view(&session)->rules);
    assert_int_equal(fir_game_parse(&game, moves, strlen(moves), 0, NULL), FIR_OK);
    for (int i = 0; i < fir_game_count(&game); i++) {
        SEND(EVENT_MOVE, .move = fir_game_move(&game, i));
        assert_non_null(heard(NEWS_MOVED));
        if (session.phase == PHASE_PASS)
            SEND(EVENT_CONTINUE);
    }
}

static void pass_and_play(fir_rules rules, const char *moves)
{
    begin(rules);
    SEND(EVENT_CHOOSE, .choice = {SETTING_PASS, CHOICE_ON});
    SEND(EVENT_CHOOSE, .choice = {SETTING_CLASSIC, CHOICE_ON});
    SEND(EVENT_NEW_MATCH);
    play(moves);
}

/* As the coach would for a position in which every move is `score`, but for a losing one. */
static void advise(int score, int losing_move)
{
    struct job_result result = {.id = session.awaited_job, .advice.score = score};
    assert_int_equal(session.job.kind, JOB_HINT);
    for (int move = 0; move < FIR_MOVE_LIMIT; move++)
        result.advice.scores[move] = game_check(&session.job.position, move) != FIR_OK
                                         ? FIR_NO_SCORE
                                     : move == losing_move ? -1
                                                           : score;
    SEND(EVENT_JOB_DONE, .result = result);
}

static void the_rules_last_through_rounds_and_rematches(void **state)
{
    const fir_rules rules = {10, 4, 3, false};
    pass_and_play(rules, "09090");
    SEND(EVENT_CHOOSE_RULES, .rules = STANDARD_RULES);
    for (int round = 0; round < CLASSIC_WINS; round++) {
        SEND(EVENT_CONTINUE);
        assert_true(rules_equal(session_view(&session)->rules, rules));
        play("102040");
    }
    assert_int_equal(session.match.round_count, 1);
    SEND(EVENT_NEW_MATCH);
    assert_true(rules_are_standard(session_view(&session)->rules));
}

static void a_refused_move_names_its_cause(void **state)
{
    static const struct {
        enum preset board;
        int move;
        enum news why;
    } cases[] = {{PRESET_POPOUT, FIR_POP + 1, NEWS_NOT_OWN_DISC},
                 {PRESET_POPOUT, FIR_POP + 2, NEWS_COLUMN_EMPTY},
                 {PRESET_POPOUT, FIR_TAKE_DRAW, NEWS_NOT_FULL},
                 {PRESET_SMALL, FIR_POP, NEWS_NO_POPS}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        pass_and_play(preset_rules(cases[i].board), "12");
        SEND(EVENT_MOVE, .move = cases[i].move);
        assert_non_null(heard(cases[i].why));
        assert_int_equal(move_count(&session), 2);
    }
}

static void a_pop_is_undone_and_redone(void **state)
{
    pass_and_play(preset_rules(PRESET_POPOUT), "11p1");
    const fir_game *game = &session_view(&session)->round.game;
    SEND(EVENT_UNDO);
    assert_int_equal(game_height(game, 0), 2);
    SEND(EVENT_REDO);
    assert_int_equal(game_height(game, 0), 1);
    assert_true(area_has(fir_game_discs(game, FIR_SECOND), 0, 0));
}

static void a_line_must_fit(void **state)
{
    begin((fir_rules){5, 4, 6, false});
    assert_int_equal(heard(NEWS_LINE_TOO_LONG)->count, 6);
    assert_true(rules_are_standard(session_view(&session)->rules));
    SEND(EVENT_CHOOSE_RULES, .rules = {5, 4, 5, false});
    assert_int_equal(settings_cycled(&session.settings, SETTING_CONNECT, 1), 0);
    SEND(EVENT_CHOOSE_RULES, .rules = {9, 6, 6, false});
    assert_int_equal(session_view(&session)->rules.line, 6);
}

static void master_stands_in_where_perfect_cannot_be_exact(void **state)
{
    begin(preset_rules(PRESET_LARGE));
    SEND(EVENT_CHOOSE, .choice = {SETTING_BOT, FIR_PERFECT});
    SEND(EVENT_NEW_MATCH);
    assert_non_null(heard(NEWS_LEVEL_NOT_EXACT));
    assert_int_equal(session.match.setup.seats[PLAYER_2].level, FIR_MASTER);
    assert_int_equal(settings_cycled(&session.settings, SETTING_BOT, 1), BOT_RIVAL);
    SEND(EVENT_CHOOSE_RULES, .rules = STANDARD_RULES);
    SEND(EVENT_NEW_MATCH);
    assert_null(heard(NEWS_LEVEL_NOT_EXACT));
    assert_int_equal(session.match.setup.seats[PLAYER_2].level, FIR_PERFECT);
}

static void only_a_proved_loss_is_warned_of(void **state)
{
    for (int is_proved = 0; is_proved <= 1; is_proved++) {
        pass_and_play(preset_rules(PRESET_LARGE), "45");
        SEND(EVENT_CHOOSE, .choice = {SETTING_WARNINGS, CHOICE_ON});
        advise(FIR_NOT_PROVED, is_proved ? 7 : 6);
        SEND(EVENT_MOVE, .move = 7);
        assert_int_equal(heard(NEWS_WARNING) != NULL, is_proved);
        assert_int_equal(move_count(&session), is_proved ? 2 : 3);
    }
}

static void a_mistake_before_an_unproved_move_is_no_turning_point(void **state)
{
    pass_and_play(preset_rules(PRESET_LARGE), "1213141");
    SEND(EVENT_REVIEW);
    while (session.awaited_job != 0)
        advise(fir_game_count(&session.job.position) == 4 ? FIR_NOT_PROVED : 0, 1);
    assert_int_equal(review_turning_point(&session.proofs, match_round(&session.match)),
                     REVIEW_NOT_PROVED);
    assert_int_equal(session.replay.discs, 7);
    SEND(EVENT_SEEK, .step = -1);
    assert_int_equal(session.replay.discs, 2);
    SEND(EVENT_SEEK, .step = 1);
    assert_non_null(heard(NEWS_NOT_PROVED));
    SEND(EVENT_GO_TO, .move = 4);
    SEND(EVENT_PUNISH);
    assert_non_null(heard(NEWS_NOT_PROVED));
    assert_false(replay_is_in_sequel(&session.replay));
}

static void only_standard_rounds_become_puzzles(void **state)
{
    for (enum preset board = PRESET_STANDARD; board <= PRESET_SMALL; board++) {
        struct round round = {.game = game_empty(preset_rules(board))};
        assert_int_equal(fir_game_parse(&round.game, "121212", 6, 0, NULL), FIR_OK);
        begin(STANDARD_RULES);
        SEND(EVENT_NEW_MATCH, .round = &round);
        SEND(EVENT_MOVE, .move = 0);
        assert_non_null(heard(NEWS_RESULT));
        int kept = 0;
        for (int i = 0; i < effects.count; i++)
            kept += effects.list[i].kind == EFFECT_PROGRESS;
        assert_int_equal(kept, board == PRESET_STANDARD);
        assert_int_equal(session.awaited_job != 0, board == PRESET_STANDARD); /* the report's */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_last_through_rounds_and_rematches),
        cmocka_unit_test(a_refused_move_names_its_cause),
        cmocka_unit_test(a_pop_is_undone_and_redone),
        cmocka_unit_test(a_line_must_fit),
        cmocka_unit_test(master_stands_in_where_perfect_cannot_be_exact),
        cmocka_unit_test(only_a_proved_loss_is_warned_of),
        cmocka_unit_test(a_mistake_before_an_unproved_move_is_no_turning_point),
        cmocka_unit_test(only_standard_rounds_become_puzzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
