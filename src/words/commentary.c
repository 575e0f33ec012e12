/* What the coach has to say of the position in view. */
#include "words/commentary.h"

#include "game/review.h"
#include "words/coach.h"
#include "words/play.h"

struct phrase commentary_prospect(const struct round *round, int score)
{
    if (score == 0)
        return phrase_of("a draw");
    const int winner = player_number(result_winner(review_prospect(round, score)));
    const int depth = fir_score_depth(round_board(round), score);
    return depth == 1 && score > 0 ? phrase_of("Player %d wins at once", winner)
                                   : phrase_of("Player %d wins in %d", winner, depth);
}

static struct phrase outlook(const struct round *round, const fir_hint *proof)
{
    const int score = proof->scores[proof->column];
    return phrase_of("With best play%s %s.", score == 0 ? " it is" : ",",
                     commentary_prospect(round, score).text);
}

static struct phrase ending(const struct round *round)
{
    if (round_result(round) == RESULT_DRAW)
        return phrase_of("The round is a draw.");
    return phrase_of("Four in a row! Player %d wins.",
                     player_number(result_winner(round_result(round))));
}

static struct commentary on_hint(const struct round *round, const fir_hint *proof)
{
    struct commentary commentary = {.gist = coach_reason(round_board(round), proof),
                                    .cells = proof->cells};
    if (proof->reason == FIR_REASON_TWO_THREATS) /* the other reasons say it themselves */
        commentary.detail = outlook(round, proof);
    return commentary;
}

static struct commentary on_warning(int column, const fir_hint *proof)
{
    const char *harm = proof->scores[column] < 0 ? "loses" : "gives up the win";
    return (struct commentary){
        .gist = phrase_of("Column %d %s. Drop again to play it.", column + 1, harm)};
}

static struct commentary on_sequel(const struct session *s, const struct round *round)
{
    const struct judgement last = review_judge(&s->proofs, round, round->moves.count);
    struct commentary commentary = {
        .heading = phrase_of("Best play after move %d", s->replay.discs),
        .gist = phrase_of("Player %d: ", player_number(player_other(round_mover(round))))};
    if (last.hint) {
        phrase_add(&commentary.gist, "%s", coach_reason(last.board, last.hint).text);
        commentary.cells = last.hint->cells;
    }
    const fir_hint *proof = session_proof(s);
    if (round_result(round) != RESULT_OPEN)
        commentary.detail = ending(round);
    else if (proof && last.hint && last.hint->reason == FIR_REASON_TWO_THREATS)
        commentary.detail = outlook(round, proof);
    return commentary;
}

static struct commentary on_move(const struct session *s, const struct match *view)
{
    static const char *const headings[] = {[FIR_BEST] = "Best move",
                                           [FIR_SLOWER] = "Same result",
                                           [FIR_MISTAKE] = "Mistake",
                                           [FIR_BLUNDER] = "Blunder"};
    const struct round *round = match_round(view);
    const struct judgement move = review_judge(&s->proofs, round, round->moves.count);
    if (!move.hint)
        return (struct commentary){.heading = phrase_of("Review"),
                                   .gist = phrase_of("%s. Judging...", phrase_place(view).text)};
    const int turning_point =
        review_turning_point(&s->proofs, &s->replay.match.rounds[s->replay.round]);
    struct commentary commentary = {
        .heading = phrase_of("%s, by Player %d",
                             turning_point == round->moves.count ? "Turning point"
                                                                 : headings[move.verdict],
                             player_number(player_other(round_mover(round)))),
        .gist = coach_verdict(move.board, move.hint, move.column),
        .is_turning_point = turning_point == round->moves.count};
    const fir_hint *reply = session_proof(s);
    if (round_result(round) != RESULT_OPEN) {
        commentary.detail = ending(round);
        if (turning_point == REVIEW_NO_MOVE)
            phrase_add(&commentary.gist, " Nobody made a mistake.");
    } else if (reply && move.verdict >= FIR_MISTAKE) {
        commentary.detail = phrase_of("Reply by Player %d: %s", player_number(round_mover(round)),
                                      coach_reason(round_board(round), reply).text);
        commentary.cells = reply->cells;
        commentary.cells_need_detail = true;
    } else if (reply) {
        commentary.detail = outlook(round, reply);
    }
    return commentary;
}

static struct commentary on_replay(const struct session *s, const struct match *view)
{
    const struct replay *replay = &s->replay;
    const struct round *round = match_round(view);
    const bool is_judged = replay_is_judged(replay);
    const int length = replay->match.rounds[replay->round].moves.count;
    if (replay->is_opening)
        return (struct commentary){.heading = phrase_of("Review"),
                                   .gist = phrase_of("Looking for the turning point...")};
    if (replay->sequel.count > 0)
        return on_sequel(s, round);
    if (is_judged && round->moves.count > 0)
        return on_move(s, view);
    struct commentary commentary = {.heading = phrase_of("%s", is_judged ? "Review" : "Replay"),
                                    .gist = phrase_of("%s.", phrase_place(view).text)};
    if (round_result(round) != RESULT_OPEN)
        commentary.detail = phrase_of("%s.", phrase_outcome(view).text);
    else if (!is_judged)
        commentary.detail = phrase_of("The round has %d move%s.", length, length == 1 ? "" : "s");
    return commentary;
}

static struct commentary on_analysis(const struct round *round, const fir_hint *proof)
{
    if (round_result(round) != RESULT_OPEN)
        return (struct commentary){.gist = ending(round)};
    return (struct commentary){
        .gist = phrase_of("Player %d to move. %s", player_number(round_mover(round)),
                          proof ? outlook(round, proof).text : "Solving...")};
}

static struct phrase quiz_heading(const struct quiz *quiz)
{
    const struct quiz_request *request = &quiz->request;
    if (request->kind == QUIZ_LESSON)
        return phrase_of("%s, %d of %d", help_tips[request->lesson].title, quiz->served,
                         LESSON_STEPS);
    if (request->kind == QUIZ_DAILY)
        return phrase_of("Puzzle of %04d-%02d-%02d", request->date / 10000,
                         request->date / 100 % 100, request->date % 100);
    return phrase_of("%s", quiz->task.is_own ? "One that you missed" : "Puzzle");
}

static struct phrase quiz_task(const struct quiz *quiz)
{
    const fir_puzzle *puzzle = &quiz->task.puzzle;
    const int played = (quiz->round.moves.count - puzzle->moves.count) / 2;
    const int player = player_number(round_player_at(&quiz->round, puzzle->moves.count));
    if (played > 0)
        return puzzle->depth - played == 1
                   ? phrase_of("Right. Now finish it.")
                   : phrase_of("Right. Now win in %d.", puzzle->depth - played);
    if (quiz->request.kind == QUIZ_LESSON)
        return phrase_of("%s", lessons[quiz->request.lesson][quiz->served - 1].task);
    if (puzzle->depth == FIR_PUZZLE_SAVE)
        return phrase_of("You are Player %d. Find the only move that does not lose.", player);
    return phrase_of("You are Player %d. Win in %d moves.", player, puzzle->depth);
}

static struct commentary on_wrong_try(const struct session *s)
{
    const struct quiz *quiz = &s->quiz;
    const struct judgement wrong = review_judge(&s->proofs, &quiz->round, quiz->wrong_move);
    const char *form = quiz->wrong_score > 0 ? "too slow: it" : "wrong: it";
    struct commentary commentary = {
        .gist = phrase_of("Column %d is %s %s.", wrong.column + 1, form,
                          coach_prospect(wrong.board, quiz->wrong_score).text)};
    const struct judgement last = review_judge(&s->proofs, &quiz->round, quiz->round.moves.count);
    if (quiz->round.moves.count > quiz->wrong_move && last.hint) {
        commentary.detail =
            phrase_of("Player %d: %s", player_number(player_other(round_mover(&quiz->round))),
                      coach_reason(last.board, last.hint).text);
        commentary.cells = last.hint->cells;
        commentary.cells_need_detail = true;
    }
    return commentary;
}

static struct commentary on_solution(const struct quiz *quiz)
{
    if (quiz->request.kind == QUIZ_LESSON)
        return (struct commentary){
            .gist = phrase_of("%s", lessons[quiz->request.lesson][quiz->served - 1].moral)};
    const bool is_save = quiz->task.puzzle.depth == FIR_PUZZLE_SAVE;
    struct commentary commentary = {
        .gist = phrase_of("Solved. %s", is_save ? "Every other move loses." : "Four in a row!")};
    if (quiz->request.kind == QUIZ_ENDLESS)
        commentary.detail = phrase_of("So far, %d of %d at the first try.", quiz->progress.solved,
                                      quiz->progress.solved + quiz->progress.missed);
    return commentary;
}

static struct commentary on_quiz(const struct session *s)
{
    switch (s->quiz.stage) {
    case QUIZ_PREPARING:
        return (struct commentary){.gist = phrase_of("Finding a puzzle...")};
    case QUIZ_DEFENDING:
        return (struct commentary){.gist = phrase_of("Right.")};
    case QUIZ_REFUTING:
        return on_wrong_try(s);
    case QUIZ_SOLVED:
        return on_solution(&s->quiz);
    case QUIZ_ASKING:
        break;
    }
    return (struct commentary){.gist = quiz_task(&s->quiz)};
}

struct commentary commentary_of(const struct session *session)
{
    struct match view;
    struct commentary commentary = {0};
    if (!session_view(session, &view))
        return commentary;
    const struct round *round = match_round(&view);
    const struct asks *asks = &session->asks;
    const fir_hint *proof = session_proof(session);
    if (session->phase == PHASE_REPLAY)
        return on_replay(session, &view);
    if (asks->drop == DROP_WARNED && proof)
        commentary = on_warning(asks->column, proof);
    else if (asks->hint == HINT_SHOWN && proof)
        commentary = on_hint(round, proof);
    else if (asks->hint == HINT_WANTED)
        commentary.gist = phrase_of("Looking for the best move...");
    else if (session->phase == PHASE_ANALYSIS)
        commentary = on_analysis(round, proof);
    else if (session->phase == PHASE_PUZZLE)
        commentary = on_quiz(session);
    if (session->phase == PHASE_ANALYSIS)
        commentary.heading = phrase_of("Analysis");
    if (session->phase == PHASE_PUZZLE)
        commentary.heading = quiz_heading(&session->quiz);
    return commentary;
}

struct phrase commentary_joined(const struct commentary *commentary, const char *joint)
{
    return commentary->detail.text[0] == '\0'
               ? commentary->gist
               : phrase_of("%s%s%s", commentary->gist.text, joint, commentary->detail.text);
}
