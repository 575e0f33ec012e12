/* The session's coaching, with the real engine doing its jobs and no terminal. */
#include "formats/progress_text.h"
#include "session/inside.h"
#include "support/check.h"
#include "support/referee.h"
#include "words/commentary.h"
#include "words/lessons.h"
#include "words/quiz.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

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
        result.status =
            fir_puzzle_on_theme(solver, job.seed, job.theme, job.depth, NULL, &result.puzzle);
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

static void a_hint_takes_a_wrong_try_back(void **state)
{
    stored = (struct progress){.level = 6};
    open_quiz((struct quiz_request){.seed = 2});
    SEND(EVENT_MOVE, .move = column_that(false, 0));
    assert_int_equal(session.quiz.stage, QUIZ_REFUTING);
    SEND(EVENT_HINT);
    assert_int_equal(session.quiz.stage, QUIZ_ASKING);
    assert_int_equal(moves_in_view(), session.quiz.task.puzzle.moves.count);
    assert_true(session.quiz.is_nudged);
    assert_int_equal(stored.missed, 1);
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

static void a_first_hint_only_nudges(void **state)
{
    stored = (struct progress){0};
    open_quiz((struct quiz_request){.seed = 1, .theme = FIR_THEME_DOUBLE});
    SEND(EVENT_HINT);
    assert_string_equal(comment().gist, "One disc can make two threats.");
    assert_true(area_is_empty(comment().cells) && session_view(&session)->advice == ADVICE_NONE);
    SEND(EVENT_MOVE, .move = column_that(true, 0));
    SEND(EVENT_HINT);
    assert_string_equal(comment().gist, "You can make four now.");
    (void)solve_task(0);
    SEND(EVENT_CONTINUE);
    SEND(EVENT_HINT);
    assert_int_equal(stored.missed, 0);
    SEND(EVENT_HINT);
    expect_gist("Column ");
    const struct theme_tally tally = stored.practice.themes[FIR_THEME_DOUBLE];
    assert_true(tally.solved == 1 && tally.missed == 1 && stored.missed == 1);
}

static void the_daily_result_is_that_of_the_first_solution(void **state)
{
    const struct quiz_request request = {.kind = QUIZ_DAILY, .date = 20280301};
    stored = (struct progress){.daily = 20280229}; /* as the first release left it */
    open_quiz(request);
    SEND(EVENT_HINT);
    SEND(EVENT_MOVE, .move = column_that(false, 0));
    for (int again = 0; again < 2; again++) {
        open_quiz(request);
        (void)solve_task(0);
        expect_gist("Streak: 2 days.");
        assert_string_equal(
            words_daily_result(screen_words(), &stored),
            "Four in a Row 2028-03-01: solved at try 2. With a nudge. Streak: 2 days.");
        open_quiz(request);
        SEND(EVENT_HINT);
        SEND(EVENT_HINT);
        SEND(EVENT_MOVE, .move = column_that(false, 0));
    }
}

static void a_streak_follows_the_calendar(void **state)
{
    enum { DAY = 24 * 60 * 60, DAYS = 50000 }; /* past the years 2000 and 2100 */
    struct streak streak = {0};
    for (int day = 0; day < DAYS; day++) {
        struct tm utc;
        assert_non_null(gmtime_r(&(time_t){(time_t)day * DAY}, &utc));
        const int date = (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
        streak = streak_with(streak_with(streak, date), date);
        assert_int_equal(streak_days(streak, date), day + 1);
    }
    streak = streak_with(streak, 20261230); /* the clock was wrong */
    assert_true(streak_days(streak, 20261231) == 1 && streak_days(streak, 20270101) == 0);
    streak = streak_with(streak, 20270101);
    assert_true(streak.days == 1 && streak.best == DAYS);
}

static void a_lesson_that_is_played_out_takes_any_win_and_guides(void **state)
{
    open_quiz((struct quiz_request){.kind = QUIZ_LESSON, .lesson = LESSON_COUNT - 1});
    int follows = 0;
    for (; session.quiz.stage == QUIZ_ASKING; follows++) {
        const struct round round = in_view();
        const bool is_won = strstr(comment().gist, "Now finish it.");
        if (follows > 0 && !is_won)
            expect_gist("Right. Answer in the same column.");
        SEND(EVENT_MOVE, .move = is_won ? column_that(true, 0) : game_last_move(&round.game));
    }
    assert_true(session.quiz.stage == QUIZ_SOLVED && follows == session.quiz.task.puzzle.depth);

    SEND(EVENT_CONTINUE);
    session.quiz.round = round_of(OPEN);
    session.quiz.task.puzzle.moves = game_to_moves(&session.quiz.round.game);
    SEND(EVENT_MOVE, .move = 1);
    expect_gist("Column 2 is wrong: it draws.");
    SEND(EVENT_CONTINUE);
    SEND(EVENT_MOVE, .move = 4);
    expect_gist("Right.");
}

static void the_lessons_can_be_played_through(void **state)
{
    stored = (struct progress){0};
    open_quiz((struct quiz_request){.kind = QUIZ_LESSON});
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        for (int i = 0; i < LESSON_STEPS; i++) {
            assert_false(stored.lessons[lesson]);
            assert_string_equal(comment().gist, words_lesson_task(screen_words(), lesson, i));
            assert_int_equal(solve_task(0), larger(1, lessons[lesson].steps[i].depth));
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
    assert_int_equal(headed_parse(&progress_text, span_of(text), &stored, NULL).kind, FAULT_NONE);
    assert_true(progress_depth(&stored) == 4 && stored.game_count == 2);
    for (int i = 0; i < LESSON_COUNT; i++) {
        const char *title = words_lesson_title(screen_words(), i);
        assert_int_equal(stored.lessons[i], strcmp(title, "Take the centre") == 0 ||
                                                strcmp(title, "Mind odd and even rows") == 0);
    }
    assert_int_equal(progress_streak(&stored, 20260315), 1);
    headed_write(&progress_text, &stored, &saved);
    assert_string_equal(saved.bytes, text);
    text_free(&saved);

    file = fopen("tests/samples/practice-1.txt", "r");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    assert_int_equal(headed_parse(&practice_text, span_of(text), &stored, NULL).kind, FAULT_NONE);
    assert_true(progress_streak(&stored, 20260315) == 3 && progress_next_lesson(&stored) == 2);
    saved = (struct text){0};
    headed_write(&practice_text, &stored, &saved);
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
        cmocka_unit_test(a_hint_takes_a_wrong_try_back),
        cmocka_unit_test(a_finished_round_against_the_bot_is_kept_for_puzzles),
        cmocka_unit_test(the_daily_puzzle_follows_the_date_alone),
        cmocka_unit_test(random_events_never_let_a_study_change_the_match),
        cmocka_unit_test(the_sample_of_each_version_opens_whole),
        cmocka_unit_test(a_first_hint_only_nudges),
        cmocka_unit_test(the_daily_result_is_that_of_the_first_solution),
        cmocka_unit_test(a_streak_follows_the_calendar),
        cmocka_unit_test(a_lesson_that_is_played_out_takes_any_win_and_guides),
        cmocka_unit_test(the_lessons_can_be_played_through),
    };
    solver = fir_solver_new(1, 0, 0);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fir_solver_free(solver);
    return failures;
}
