/* The session's coaching, with the real engine doing its jobs and no terminal. */
#include "formats/progress_text.h"
#include "session/inside.h"
#include "support/check.h"
#include "support/referee.h"
#include "words/commentary.h"
#include "words/lessons.h"

#include <stdio.h>
#include <string.h>

/* Player 1 is to move. The columns score -1 0 -1 7 6 -2 0. */
#define OPEN "226744515337"

static struct session session;
static struct effects effects;
static struct progress stored;
static fir_solver *solver;

static void step(struct event event)
{
    session_step(&session, &event, &effects);
    for (int i = 0; i < effects.count; i++)
        if (effects.list[i].kind == EFFECT_PROGRESS)
            progress_apply(&stored, &effects.list[i].change);
}

static void do_job(void)
{
    const struct job job = session.job;
    struct job_result result = {.id = job.id};
    if (job.kind == JOB_BOT)
        result.status =
            fir_game_bot_move(solver, job.level, &job.position, job.seed, NULL, &result.move);
    else if (job.kind == JOB_HINT)
        result.status = fir_game_advise(solver, &job.position, NULL, &result.advice);
    else if (job.kind == JOB_PUZZLE)
        result.status = fir_puzzle_make(solver, job.seed, job.depth, NULL, &result.puzzle);
    else
        result.status =
            fir_puzzle_from_game(solver, &job.game.moves, job.game.side, NULL, &result.puzzle);
    step((struct event){.kind = EVENT_JOB_DONE, .result = result});
}

static void send(struct event event)
{
    step(event);
    while (session_view(&session)->is_thinking)
        do_job();
}

#define SEND(...) send((struct event){.kind = __VA_ARGS__})

static struct round round_of(const char *moves)
{
    struct round round = {0};
    assert_int_equal(fir_game_parse(&round.game, moves, strlen(moves), 0, NULL), FIR_OK);
    return round;
}

static void start(const char *moves, enum seat_kind second)
{
    session = (struct session){0};
    stored = (struct progress){0};
    choose_seats(&session, SEAT_LOCAL, second);
    const struct round opening = round_of(moves);
    SEND(EVENT_NEW_MATCH, .round = &opening);
}

static struct round in_view(void)
{
    assert_true(session_view(&session)->has_board);
    return session_view(&session)->round;
}

static int moves_in_view(void)
{
    const struct round round = in_view();
    return round_count(&round);
}

static fir_board round_board(const struct round *round)
{
    const fir_moves moves = game_to_moves(&round->game);
    fir_board board;
    assert_int_equal(fir_moves_play(&moves, &board), FIR_OK);
    return board;
}

static struct commentary comment(void)
{
    return commentary_of(screen_words(), session_view(&session));
}

static void expect_gist(const char *words)
{
    assert_holds(comment().gist, words);
}

static void a_hint_counts_as_help_and_lasts_one_move(void **state)
{
    start(OPEN, SEAT_LOCAL);
    assert_int_equal(session.awaited_job, 0);
    SEND(EVENT_HINT);
    expect_gist("Column 4");
    assert_true(session.match.used[AID_HINT] && effects.must_save);
    SEND(EVENT_MOVE, .move = 3);
    assert_string_equal(comment().gist, "");
}

static void a_move_does_not_wait_for_a_hint(void **state)
{
    start(OPEN, SEAT_LOCAL);
    step((struct event){.kind = EVENT_HINT});
    assert_int_not_equal(session.awaited_job, 0);
    step((struct event){.kind = EVENT_MOVE, .move = 0});
    assert_int_equal(moves_in_view(), 13);
    assert_int_equal(session.awaited_job, 0);
    assert_false(session.match.used[AID_HINT]);
}

static void a_warning_holds_only_a_move_that_gives_up_the_result(void **state)
{
    start(OPEN, SEAT_LOCAL);
    SEND(EVENT_CHOOSE, .choice = {SETTING_WARNINGS, CHOICE_ON});
    SEND(EVENT_MOVE, .move = 4);
    assert_int_equal(moves_in_view(), 13);
    assert_false(session.match.used[AID_HINT]);

    SEND(EVENT_UNDO);
    SEND(EVENT_MOVE, .move = 1);
    expect_gist("Column 2 gives up the win");
    SEND(EVENT_MOVE, .move = 0);
    expect_gist("Column 1 loses");
    assert_int_equal(moves_in_view(), 12);
    SEND(EVENT_MOVE, .move = 0);
    assert_int_equal(moves_in_view(), 13);
    assert_true(session.match.used[AID_HINT]);
}

static void without_memory_a_held_move_is_played(void **state)
{
    start(OPEN, SEAT_LOCAL);
    step((struct event){.kind = EVENT_CHOOSE, .choice = {SETTING_WARNINGS, CHOICE_ON}});
    step((struct event){.kind = EVENT_MOVE, .move = 0});
    step((struct event){.kind = EVENT_JOB_DONE, .result = {session.awaited_job, FIR_NO_MEMORY}});
    assert_int_equal(moves_in_view(), 13);
    assert_int_equal(session.awaited_job, 0);
}

/* Player 1 throws the win away with move 13, and both play perfectly from there. */
static void lose_a_won_game(void)
{
    start(OPEN "6", SEAT_LOCAL);
    struct round round = in_view();
    for (fir_hint hint; fir_hint_find(solver, round_board(&round), NULL, &hint) == FIR_OK;)
        assert_int_equal(fir_game_play(&round.game, hint.column), FIR_OK);
    char moves[FIR_GAME_TEXT_SIZE];
    fir_game_format(&round.game, moves);
    start(moves, SEAT_BOT);
}

static void a_review_opens_on_the_turning_point_and_shows_the_punishment(void **state)
{
    start(OPEN, SEAT_LOCAL);
    SEND(EVENT_REVIEW);
    assert_int_equal(session.phase, PHASE_TURN);

    lose_a_won_game();
    SEND(EVENT_REVIEW);
    assert_string_equal(comment().gist,
                        "Move 13, column 6, turned a win into a loss. Column 4 wins in 9.");
    assert_true(comment().is_turning_point);
    SEND(EVENT_SEEK, .step = 1);
    assert_int_equal(session.replay.discs, 13);

    SEND(EVENT_PUNISH);
    for (int i = 0; i < FIR_CELLS; i++)
        SEND(EVENT_STEP, .step = 1);
    struct round round = in_view();
    assert_int_equal(round_result(&round), RESULT_PLAYER_2);
    assert_int_equal(round_count(&round), 2 * (22 - 2));
    SEND(EVENT_STEP, .step = -FIR_CELLS);
    assert_int_equal(moves_in_view(), 13);

    const struct session reviewing = session;
    SEND(EVENT_RETRY);
    assert_true(moves_in_view() == 12 && match_own_player(&session.match) == PLAYER_1);
    session = reviewing;
    SEND(EVENT_CLOSE);
    assert_int_equal(session.phase, PHASE_MATCH_OVER);
    assert_false(session_view(&session)->is_thinking); /* only the report is still worked out */
    SEND(EVENT_CONTINUE);
    assert_int_equal(session.awaited_job, 0);
}

static void analysis_stays_on_and_keeps_the_line(void **state)
{
    start("4", SEAT_LOCAL);
    const struct round round = round_of(OPEN);
    SEND(EVENT_ANALYSE, .round = &round);
    assert_true(session.match.used[AID_HINT]);
    expect_gist("Player 1 wins in 9");
    SEND(EVENT_MOVE, .move = 1);
    expect_gist("Player 2 to move. With best play it is a draw");
    SEND(EVENT_MOVE, .move = 1);
    SEND(EVENT_STEP, .step = -2);
    SEND(EVENT_MOVE, .move = 1);
    SEND(EVENT_REDO);
    assert_int_equal(moves_in_view(), 14);
    SEND(EVENT_CLOSE);
    assert_int_equal(moves_in_view(), 1);
}

static void open_quiz(struct quiz_request request)
{
    session = (struct session){.seeds = {request.seed}};
    SEND(EVENT_QUIZ, .time.date = request.date, .quiz = {request, &stored});
}

/* The first column from `from` on, wrapping round, that keeps the score or that does not. */
static int column_that(bool keeps, int from)
{
    const struct round round = in_view();
    int scores[FIR_COLUMNS], best;
    assert_int_equal(fir_solve_columns(solver, round_board(&round), NULL, scores), FIR_OK);
    assert_int_equal(fir_solve(solver, round_board(&round), NULL, &best), FIR_OK);
    int column = from % FIR_COLUMNS;
    while (scores[column] == FIR_NO_SCORE || (scores[column] == best) != keeps)
        column = (column + 1) % FIR_COLUMNS;
    return column;
}

/* Returns the discs that it took. */
static int solve_task(int from)
{
    int drops = 0;
    for (; session.quiz.stage == QUIZ_ASKING; drops++)
        SEND(EVENT_MOVE, .move = column_that(true, from + drops));
    assert_int_equal(session.quiz.stage, QUIZ_SOLVED);
    return drops;
}

static void any_right_answer_wins_against_the_toughest_defence_and_raises_the_level(void **state)
{
    stored = (struct progress){0};
    open_quiz((struct quiz_request){.seed = 1});
    int saves = 0, depth = 0;
    for (int i = 0; i < test_count(22, 300); i++) {
        const int stated = session.quiz.task.puzzle.depth;
        assert_int_equal(solve_task(i), stated == FIR_PUZZLE_SAVE ? 1 : stated);
        assert_true(stated >= depth || stated == FIR_PUZZLE_SAVE);
        saves += stated == FIR_PUZZLE_SAVE;
        depth = stated > depth ? stated : depth;
        SEND(EVENT_CONTINUE);
    }
    assert_true(saves > 0 && depth == FIR_PUZZLE_LONGEST && stored.missed == 0);
}

static void a_wrong_try_is_refuted_and_comes_back(void **state)
{
    stored = (struct progress){.level = 6};
    open_quiz((struct quiz_request){.seed = 2});
    const fir_puzzle missed = session.quiz.task.puzzle;
    assert_int_equal(missed.depth, 4);
    SEND(EVENT_MOVE, .move = column_that(false, 0));
    expect_gist("is wrong");
    assert_int_equal(moves_in_view(), missed.moves.count + 2);
    SEND(EVENT_CONTINUE);
    assert_int_equal(solve_task(0), 4);
    assert_true(stored.solved == 0 && stored.missed == 1);

    SEND(EVENT_CONTINUE);
    assert_int_equal(session.quiz.task.puzzle.depth, 3);
    SEND(EVENT_SKIP);
    assert_true(session.quiz.task.is_own);
    assert_int_equal(session.quiz.task.puzzle.moves.count, missed.moves.count);
    assert_memory_equal(session.quiz.task.puzzle.moves.columns, missed.moves.columns,
                        missed.moves.count);
    assert_int_equal(stored.game_count, 0);
}

static void a_finished_round_against_the_bot_is_kept_for_puzzles(void **state)
{
    start("121212", SEAT_LOCAL);
    SEND(EVENT_MOVE, .move = 0);
    assert_int_equal(stored.game_count, 0);
    start("121212", SEAT_BOT);
    SEND(EVENT_MOVE, .move = 0);
    assert_int_equal(stored.game_count, 1);
    assert_true(stored.games[0].side == FIR_FIRST && stored.games[0].moves.count == 7);
}

static bool differ(fir_game a, fir_game b)
{
    return !games_stand_alike(&a, &b);
}

static fir_game daily(int date, uint64_t seed, int level)
{
    stored = (struct progress){.level = level};
    open_quiz((struct quiz_request){.kind = QUIZ_DAILY, .date = date, .seed = seed});
    return in_view().game;
}

static void the_daily_puzzle_follows_the_date_alone(void **state)
{
    assert_true(differ(daily(20260314, 1, 0), daily(20260315, 1, 0)));
    assert_false(differ(daily(20260314, 1, 0), daily(20260314, 2, 9)));
    (void)solve_task(0);
    assert_int_equal(stored.daily, 20260314);
}

static void the_lessons_can_be_played_through(void **state)
{
    stored = (struct progress){0};
    open_quiz((struct quiz_request){.kind = QUIZ_LESSON});
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        for (int i = 0; i < LESSON_STEPS; i++) {
            assert_false(stored.lessons[lesson]);
            assert_string_equal(comment().gist, words_lesson_task(screen_words(), lesson, i));
            (void)solve_task(0);
            assert_string_equal(comment().gist, words_lesson_moral(screen_words(), lesson, i));
            SEND(EVENT_CONTINUE);
        }
        assert_true(stored.lessons[lesson]);
    }
    assert_int_equal(session.phase, PHASE_TITLE);
}

/* Jobs get made-up answers here: only the session's own bookkeeping is on trial. */
static void answer_anyhow(fir_rng *rng)
{
    struct job_result result = {.id = session.awaited_job, .puzzle = {{4, {3, 3, 4, 4}}, 2}};
    int *scores = result.advice.scores;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        const bool is_full = game_height(&session.job.position, column) == FIR_ROWS;
        scores[column] = is_full ? FIR_NO_SCORE : fir_rng_below(rng, 3) - 1;
        if (scores[column] > scores[result.advice.move])
            result.advice.move = column;
    }
    result.move = result.advice.move;
    result.advice.score = scores[result.move];
    if (session.job.kind != JOB_BOT && fir_rng_below(rng, 50) == 0)
        result.status = FIR_NO_MEMORY;
    step((struct event){.kind = EVENT_JOB_DONE, .result = result});
}

static void random_events_never_let_a_study_change_the_match(void **state)
{
    static const enum event_kind kinds[] = {
        EVENT_CONTINUE, EVENT_UNDO,  EVENT_REDO,    EVENT_HINT,   EVENT_CHOOSE, EVENT_REVIEW,
        EVENT_STEP,     EVENT_STEP,  EVENT_SEEK,    EVENT_PUNISH, EVENT_SKIP,   EVENT_CLOSE,
        EVENT_CLOSE,    EVENT_CLOSE, EVENT_ANALYSE, EVENT_QUIZ,   EVENT_REPLAY};
    enum { KIND_COUNT = sizeof kinds / sizeof *kinds };
    fir_rng rng = {9};
    int visits[PHASE_PUZZLE + 1] = {0};
    start("-", SEAT_BOT);
    for (int i = test_count(20000, 500000); i > 0; i--) {
        const struct match before = session.match;
        const bool was_studying = session_view(&session)->is_study;
        const struct round round = in_view();
        const int roll = fir_rng_below(&rng, 3 * KIND_COUNT);
        struct event event = {roll < KIND_COUNT ? kinds[roll] : EVENT_MOVE, .time.date = 1};
        if (event.kind == EVENT_MOVE)
            event.move = fir_rng_below(&rng, FIR_COLUMNS);
        else if (event.kind == EVENT_CHOOSE)
            event.choice = (struct choice){SETTING_WARNINGS, i % 2};
        else if (event.kind == EVENT_REPLAY || event.kind == EVENT_REVIEW)
            event.match = &before;
        else if (event.kind == EVENT_ANALYSE)
            event.round = &round;
        else if (event.kind == EVENT_QUIZ)
            event = (struct event){EVENT_QUIZ, event.time, .quiz = {{.kind = i % 3}, &stored}};
        else
            event.step = fir_rng_below(&rng, 2) ? 1 : -1;
        if (session.awaited_job != 0 && roll % 3 != 0)
            answer_anyhow(&rng);
        else
            step(event);
        if (was_studying)
            assert_memory_equal(before.rounds, session.match.rounds, sizeof before.rounds[0]);
        if (session_view(&session)->is_study)
            assert_string_not_equal(comment().gist, "");
        visits[session.phase]++;
    }
    assert_true(visits[PHASE_REPLAY] > 0 && visits[PHASE_ANALYSIS] > 0 && visits[PHASE_PUZZLE] > 0);
    assert_true(visits[PHASE_MATCH_OVER] > 0);
}

static void the_sample_of_each_version_opens_whole(void **state)
{
    char text[1024] = "";
    FILE *file = fopen("tests/samples/puzzles-1.txt", "r");
    assert_true(file && fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    struct text saved = {0};
    assert_int_equal(progress_parse(span_of(text), &stored).kind, FAULT_NONE);
    assert_true(progress_depth(&stored) == 4 && stored.lessons[2] && stored.game_count == 2);
    progress_format(&stored, &saved);
    assert_string_equal(saved.bytes, text);
    text_free(&saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_counts_as_help_and_lasts_one_move),
        cmocka_unit_test(a_move_does_not_wait_for_a_hint),
        cmocka_unit_test(a_warning_holds_only_a_move_that_gives_up_the_result),
        cmocka_unit_test(without_memory_a_held_move_is_played),
        cmocka_unit_test(a_review_opens_on_the_turning_point_and_shows_the_punishment),
        cmocka_unit_test(analysis_stays_on_and_keeps_the_line),
        cmocka_unit_test(any_right_answer_wins_against_the_toughest_defence_and_raises_the_level),
        cmocka_unit_test(a_wrong_try_is_refuted_and_comes_back),
        cmocka_unit_test(a_finished_round_against_the_bot_is_kept_for_puzzles),
        cmocka_unit_test(the_daily_puzzle_follows_the_date_alone),
        cmocka_unit_test(random_events_never_let_a_study_change_the_match),
        cmocka_unit_test(the_sample_of_each_version_opens_whole),
        cmocka_unit_test(the_lessons_can_be_played_through),
    };
    solver = fir_solver_new(1, 0, 0);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fir_solver_free(solver);
    return failures;
}
