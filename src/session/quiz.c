/* The session in a puzzle or a lesson. A try is right if it keeps the position's score, or in a
 * lesson that is played out, the win. */
#include "session/state.h"

#include <string.h>

/* In an endless run, these places go to the player's own mistakes and to saving moves. */
enum { OWN_EVERY = 3, SAVE_EVERY = 5 };

static void note(struct quiz *quiz, struct progress_change change, struct effects *out)
{
    progress_apply(&quiz->progress, &change);
    effects_add(out, (struct effect){.kind = EFFECT_PROGRESS, .change = change});
}

static void score(struct quiz *quiz, bool solved, struct effects *out)
{
    if (!quiz->is_scored && quiz->request.kind == QUIZ_ENDLESS)
        note(quiz,
             (struct progress_change){.kind = solved ? PROGRESS_SOLVED : PROGRESS_MISSED,
                                      .number = (int)quiz->task.theme},
             out);
    quiz->is_scored = true;
}

static void note_help(struct quiz *quiz, enum puzzle_help help, struct effects *out)
{
    const struct daily_try *daily = &quiz->progress.practice.daily;
    const int date = quiz->request.date;
    const bool is_known = daily->date == date && daily->help == help;
    if (quiz->request.kind == QUIZ_DAILY && !quiz_has_daily_result(quiz) && !is_known)
        note(quiz, (struct progress_change){PROGRESS_DAILY_HELP, date, .help = help}, out);
}

void quiz_nudge(struct session *s, struct effects *out)
{
    s->quiz.is_nudged = true;
    s->asks.hint = HINT_NONE;
    s->asks.is_commented = false;
    note_help(&s->quiz, HELPED_BY_NUDGE, out);
}

void quiz_forfeit(struct session *s, struct effects *out)
{
    if (s->quiz.stage == QUIZ_PREPARING)
        return;
    score(&s->quiz, false, out);
    note_help(&s->quiz, HELPED_BY_ANSWER, out);
}

static void forget_first_game(struct quiz *quiz, struct effects *out)
{
    note(quiz,
         (struct progress_change){.kind = PROGRESS_DROP_GAME, .game = quiz->progress.games[0]},
         out);
}

static void serve(struct session *s, struct quiz_task task, struct effects *out)
{
    struct quiz *quiz = &s->quiz;
    quiz->task = task;
    quiz->round = (struct round){PLAYER_1, game_from_moves(&task.puzzle.moves)};
    quiz->stage = QUIZ_ASKING;
    quiz->served++;
    quiz->has_next = quiz->is_scored = quiz->is_nudged = false;
    s->asks = (struct asks){0};
    if (task.is_own)
        forget_first_game(quiz, out);
    effects_tell(out, NEWS_SET_UP);
}

static void serve_lesson_step(struct session *s, struct effects *out)
{
    struct quiz *quiz = &s->quiz;
    if (quiz->served == LESSON_STEPS) {
        if (quiz->request.lesson + 1 == LESSON_COUNT) {
            session_close(s, out);
            return;
        }
        quiz->request.lesson++;
        quiz->served = 0;
    }
    const struct lesson_step *step = &lessons[quiz->request.lesson].steps[quiz->served];
    struct quiz_task task = {.puzzle.depth = step->depth, .takes_any_win = step->takes_any_win};
    (void)fir_moves_parse(step->moves, strlen(step->moves), 0, &task.puzzle.moves, NULL);
    serve(s, task, out);
}

static void go_on(struct session *s, struct effects *out)
{
    struct quiz *quiz = &s->quiz;
    if (quiz->request.kind == QUIZ_LESSON) {
        serve_lesson_step(s, out);
        return;
    }
    if (quiz->served > 0)
        quiz->request.kind = QUIZ_ENDLESS;
    quiz->stage = QUIZ_PREPARING;
}

void quiz_open(struct session *s, const struct event *event, struct effects *out)
{
    s->quiz = (struct quiz){.request = event->quiz.request, .progress = *event->quiz.progress};
    s->quiz.request.date = s->now.date;
    s->quiz.request.seed = s->seeds.state;
    (void)fir_rng_next(&s->seeds);
    session_enter(s, PHASE_PUZZLE);
    go_on(s, out);
}

static void try_again(struct quiz *quiz, struct effects *out)
{
    fir_game_rewind(&quiz->round.game, quiz->stage == QUIZ_REFUTING
                                           ? quiz->wrong_move - 1
                                           : quiz->task.puzzle.moves.count);
    quiz->stage = QUIZ_ASKING;
    quiz->is_nudged = false;
    effects_tell(out, NEWS_SET_UP);
}

static void take_puzzle(struct session *s, const struct job_result *result, struct effects *out)
{
    s->quiz.has_next = result->status == FIR_OK;
    s->quiz.next =
        (struct quiz_task){result->puzzle, s->job.kind == JOB_OWN_PUZZLE, .theme = s->job.theme};
    if (!s->quiz.has_next && s->quiz.next.is_own)
        forget_first_game(&s->quiz, out);
}

static struct ruling rule(const struct session *s, enum event_kind kind)
{
    const struct quiz *quiz = &s->quiz;
    const bool is_refuting = quiz->stage == QUIZ_REFUTING;
    switch (kind) {
    case EVENT_MOVE:
        return ruling_if(quiz->stage == QUIZ_ASKING, NEWS_COMMENT);
    case EVENT_CONTINUE:
        return ruling_if(is_refuting || quiz->stage == QUIZ_SOLVED, NEWS_NONE);
    case EVENT_UNDO:
        return ruling_if(quiz->stage != QUIZ_PREPARING &&
                             round_count(&quiz->round) > quiz->task.puzzle.moves.count,
                         NEWS_NOTHING_TO_UNDO);
    case EVENT_STEP:
        return ruling_if(is_refuting && round_result(&quiz->round) == RESULT_OPEN,
                         NEWS_NO_MORE_MOVES);
    case EVENT_SKIP:
        return ruling_if(quiz->stage != QUIZ_PREPARING, NEWS_NONE);
    default:
        return (struct ruling){.offer = OFFER_NONE};
    }
}

static void step(struct session *s, const struct event *event, struct effects *out)
{
    struct quiz *quiz = &s->quiz;
    if (event->kind == EVENT_JOB_DONE) {
        take_puzzle(s, &event->result, out);
    } else if (event->kind == EVENT_MOVE) {
        if (!session_allows_move(&quiz->round, event->move, out))
            return;
        session_asks(s)->held = MOVE_HELD;
        s->asks.move = event->move;
    } else if (event->kind == EVENT_STEP) {
        session_asks(s)->wants_best_move = event->step > 0;
        if (event->step <= 0)
            effects_tell(out, NEWS_NO_MORE_MOVES);
    } else if (event->kind == EVENT_UNDO ||
               (event->kind == EVENT_CONTINUE && quiz->stage == QUIZ_REFUTING)) {
        try_again(quiz, out);
    } else {
        score(quiz, false, out); /* a solved one has been scored */
        go_on(s, out);
    }
}

static void solve(struct quiz *quiz, struct effects *out)
{
    const struct quiz_request *request = &quiz->request;
    quiz->stage = QUIZ_SOLVED;
    score(quiz, true, out);
    if (request->kind == QUIZ_DAILY)
        note(quiz, (struct progress_change){.kind = PROGRESS_DAILY, .number = request->date}, out);
    if (request->kind == QUIZ_LESSON && quiz->served == LESSON_STEPS)
        note(quiz, (struct progress_change){.kind = PROGRESS_LESSON, .number = request->lesson},
             out);
}

static void judge(struct session *s, int move, const fir_advice *proof, struct effects *out)
{
    struct quiz *quiz = &s->quiz;
    const fir_side side = round_side(&quiz->round, round_mover(&quiz->round));
    session_move(&quiz->round, move, out);
    const bool is_over = round_result(&quiz->round) != RESULT_OPEN;
    quiz->is_nudged = false;
    if (quiz->task.takes_any_win ? proof->scores[move] <= 0 : proof->scores[move] != proof->score) {
        quiz->stage = QUIZ_REFUTING;
        quiz->wrong_move = round_count(&quiz->round);
        quiz->wrong_score = proof->scores[move];
        if (!quiz->is_scored && quiz->request.kind != QUIZ_LESSON)
            note(quiz,
                 (struct progress_change){.kind = PROGRESS_ADD_GAME,
                                          .game = {game_to_moves(&quiz->round.game), side}},
                 out);
        if (quiz->request.kind == QUIZ_DAILY)
            note(quiz,
                 (struct progress_change){.kind = PROGRESS_DAILY_WRONG,
                                          .number = quiz->request.date},
                 out);
        score(quiz, false, out);
    } else if (is_over || quiz->task.puzzle.depth == FIR_PUZZLE_SAVE) {
        solve(quiz, out);
    } else {
        quiz->stage = QUIZ_DEFENDING;
    }
    session_asks(s)->wants_best_move = !is_over && quiz->stage != QUIZ_SOLVED;
}

static bool advance(struct session *s, struct effects *out)
{
    struct quiz *quiz = &s->quiz;
    if (quiz->stage == QUIZ_PREPARING) {
        if (!quiz->has_next)
            return false;
        serve(s, quiz->next, out);
    }
    struct asks *asks = session_asks(s);
    const fir_advice *proof = session_proof(s);
    const bool owes_move = asks->wants_best_move || quiz->stage == QUIZ_DEFENDING;
    if (asks->hint == HINT_SHOWN)
        quiz_forfeit(s, out);
    if (proof && asks->held == MOVE_HELD) {
        judge(s, asks->move, proof, out);
        return true;
    }
    if (proof && owes_move) {
        session_move(&quiz->round, proof->move, out);
        if (quiz->stage == QUIZ_DEFENDING)
            quiz->stage = QUIZ_ASKING;
        return true;
    }
    if (!asks->is_commented && !owes_move) {
        asks->is_commented = true;
        effects_tell(out, NEWS_COMMENT);
    }
    return false;
}

static struct job next_puzzle(const struct quiz *quiz)
{
    const struct quiz_request *request = &quiz->request;
    struct job job = {.kind = JOB_PUZZLE, .is_ahead = quiz->stage != QUIZ_PREPARING};
    const int place = quiz->served + 1;
    const bool follows_player = !request->has_depth && request->theme == FIR_THEME_ANY;
    if (request->kind == QUIZ_DAILY && place == 1) {
        job.seed = quiz_daily(request->date).seed;
        job.depth = quiz_daily(request->date).depth;
    } else if (follows_player && place % OWN_EVERY == 0 && quiz->progress.game_count > 0) {
        job.kind = JOB_OWN_PUZZLE;
        job.game = quiz->progress.games[0];
    } else {
        job.seed = quiz_seed(request->seed, quiz->served);
        job.theme = request->theme;
        job.depth = request->has_depth                          ? request->depth
                    : follows_player && place % SAVE_EVERY == 0 ? FIR_PUZZLE_SAVE
                                                                : progress_depth(&quiz->progress);
    }
    return job;
}

/* The next puzzle is made as soon as this one's result is known, while the player reads it. */
static bool wants(const struct session *s, struct job *job)
{
    const struct quiz *quiz = &s->quiz;
    const bool is_awaited =
        s->asks.held == MOVE_HELD || s->asks.wants_best_move || quiz->stage == QUIZ_DEFENDING;
    if (quiz->stage != QUIZ_PREPARING && quiz->stage != QUIZ_SOLVED &&
        session_wants_proof(s, &quiz->round, !is_awaited, job))
        return true;
    *job = next_puzzle(quiz);
    return quiz->request.kind != QUIZ_LESSON && !quiz->has_next &&
           (quiz->is_scored || quiz->stage == QUIZ_PREPARING);
}

static void show(const struct session *s, struct match *match)
{
    const struct quiz *quiz = &s->quiz;
    struct match_setup setup = {0};
    setup.seats[round_player_at(&quiz->round, quiz->task.puzzle.moves.count + 1)] =
        (struct seat){.kind = SEAT_BOT, .level = FIR_PERFECT};
    match_begin(match, &setup);
    match->rounds[0] = quiz->round;
}

static struct round round_in_view(const struct session *s)
{
    return s->quiz.round;
}

const struct activity quiz_activity = {rule, step, advance, wants, show, round_in_view};
