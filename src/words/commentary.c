/* What the coach has to say of the position in view. */
#include "words/commentary.h"

#include "words/board.h"
#include "words/coach.h"
#include "words/course.h"
#include "words/play.h"
#include "words/quiz.h"
#include "words/report.h"

static bool is_reader(const struct words *words, const struct view *view, enum player player)
{
    return words_is_reader(words, &view->match, player);
}

static const char *name_of(struct words *words, const struct view *view, enum player player)
{
    return words_name(words, &view->match, player);
}

static enum player last_mover(const struct view *view)
{
    return player_other(round_mover(&view->round));
}

static bool is_imagined(const struct view *view)
{
    return view->replay && replay_is_in_sequel(view->replay);
}

const char *commentary_place(struct words *words, const struct view *view)
{
    if (is_imagined(view)) {
        const char *move = words_move(words, game_last_move(&view->round.game));
        return is_reader(words, view, last_mover(view))
                   /* TRANSLATORS: The last blank is "column 4", "pop 4" or "the draw". */
                   ? say(words, "Imagine move %d: you would play %s", round_count(&view->round),
                         move)
                   : say(words, "Imagine move %d: %s would play %s", round_count(&view->round),
                         name_of(words, view, last_mover(view)), move);
    }
    if (round_count(&view->round) > 0)
        /* TRANSLATORS: As in "Move 14: Player 2, column 3". */
        return say(words, "Move %d: %s, %s", round_count(&view->round),
                   name_of(words, view, last_mover(view)),
                   words_move(words, game_last_move(&view->round.game)));
    if (is_reader(words, view, view->round.starter))
        return say(words, "You start");
    return say(words, "%s starts", name_of(words, view, view->round.starter));
}

const char *commentary_mover(struct words *words, const struct view *view)
{
    const enum player mover = round_mover(&view->round);
    return is_reader(words, view, mover) ? say(words, "You to move.")
                                         : say(words, "%s to move.", name_of(words, view, mover));
}

/* `columns` names those that have this score. */
static const char *prospect(struct words *words, const struct view *view, const char *columns,
                            int score, bool best)
{
    if (score == FIR_NOT_PROVED)
        /* TRANSLATORS: Up to "wins in %d", the first blank names moves: "Columns 3 and 5". */
        return say(words, "%s: not proved.", columns);
    const int depth = fir_game_score_depth(&view->round.game, score);
    if (score == 0)
        /* TRANSLATORS: "best": no other move is better. */
        return say(words, best ? N_("%s: a draw, best.") : N_("%s: a draw."), columns);
    const enum player winner = result_winner(review_prospect(&view->round, score));
    const bool at_once = depth == (score > 0 ? 1 : 0); /* a pop can make the opponent's line */
    if (is_reader(words, view, winner) && at_once)
        return say(words, best ? N_("%s: You win at once, best.") : N_("%s: You win at once."),
                   columns);
    if (is_reader(words, view, winner))
        return say(words, best ? N_("%s: You win in %d, best.") : N_("%s: You win in %d."), columns,
                   depth);
    const char *name = name_of(words, view, winner);
    if (at_once)
        /* TRANSLATORS: The moves, and a player. */
        return say(words, best ? N_("%s: %s wins at once, best.") : N_("%s: %s wins at once."),
                   columns, name);
    return say(words, best ? N_("%s: %s wins in %d, best.") : N_("%s: %s wins in %d."), columns,
               name, depth);
}

const char *commentary_column(struct words *words, const struct view *view, int move)
{
    if (!view->proof || view->proof->scores[move] == FIR_NO_SCORE)
        return "";
    return prospect(words, view, words_move_subject(words, move), view->proof->scores[move], false);
}

/* The drops or the pops: those from the move `start` on. */
static const char *grouped(struct words *words, const struct view *view, int start)
{
    const int *scores = view->proof->scores + start;
    const char *text = "";
    bool is_told[FIR_MOST_SIDE] = {0};
    for (int first = 0; first < view->rules.columns; first++) {
        const int score = scores[first];
        if (is_told[first] || score == FIR_NO_SCORE)
            continue;
        const char *numbers[FIR_MOST_SIDE] = {0};
        int count = 0;
        for (int column = first; column < view->rules.columns; column++) {
            if (scores[column] != score)
                continue;
            is_told[column] = true;
            numbers[count++] = arena_format(&words->arena, "%d", column + 1);
        }
        const char *list = words_list(words, LIST_AND, numbers, count);
        const char *moves = move_is_pop(start)
                                /* TRANSLATORS: A noun, and a list of columns: "Pops 3 and 5". */
                                ? say_count(words, count, "Pop %s", "Pops %s", list)
                                : say_count(words, count, "Column %s", "Columns %s", list);
        text = words_join(words, text,
                          prospect(words, view, moves, score, score == view->proof->score));
    }
    return text;
}

const char *commentary_columns(struct words *words, const struct view *view)
{
    if (!view->proof)
        return "";
    const char *text = words_join(words, grouped(words, view, 0), grouped(words, view, FIR_POP));
    if (view->proof->scores[FIR_TAKE_DRAW] == FIR_NO_SCORE)
        return text;
    return words_join(words, text, coach_prospect(words, &view->round.game, FIR_TAKE_DRAW, 0));
}

const char *commentary_if_best(struct words *words, const struct view *view, int move)
{
    const fir_advice *proof = view->proof;
    if (!proof || proof->score == FIR_NOT_PROVED || proof->scores[move] != proof->score)
        return "";
    /* TRANSLATORS: %s is a move, such as "Column 4". */
    return say(words, "%s is a best move.", words_move_subject(words, move));
}

/* The coach must have looked at the position. */
static const char *outlook(struct words *words, const struct view *view)
{
    const int score = view->proof->score;
    if (score == FIR_NOT_PROVED)
        return say(words, "Who wins is not proved.");
    if (score == 0)
        return say(words, "With best play it is a draw.");
    const enum player winner = result_winner(review_prospect(&view->round, score));
    const int depth = fir_game_score_depth(&view->round.game, score);
    const bool at_once = depth == 1 && score > 0;
    if (is_reader(words, view, winner))
        return at_once ? say(words, "With best play, you win at once.")
                       : say(words, "With best play, you win in %d.", depth);
    const char *name = name_of(words, view, winner);
    return at_once ? say(words, "With best play, %s wins at once.", name)
                   : say(words, "With best play, %s wins in %d.", name, depth);
}

/* Empty while the round goes on. */
static const char *ending(struct words *words, const struct view *view)
{
    const enum result result = round_result(&view->round);
    if (result == RESULT_OPEN)
        return "";
    if (is_imagined(view) && result == RESULT_DRAW)
        return say(words, "That would be a draw.");
    if (is_imagined(view))
        return is_reader(words, view, result_winner(result))
                   ? say(words, "You would win.")
                   : say(words, "%s would win.", name_of(words, view, result_winner(result)));
    if (result == RESULT_DRAW)
        return words_join(words, view->rules.pops ? words_how_drawn(words, &view->round.game) : "",
                          say(words, "The round is a draw."));
    const enum player winner = result_winner(result);
    return words_join(words, words_line_made(words, view->rules),
                      is_reader(words, view, winner)
                          ? say(words, "You win.")
                          : say(words, "%s wins.", name_of(words, view, winner)));
}

static struct judgement last_move(const struct view *view)
{
    return review_judge(view->proofs, &view->round, round_count(&view->round));
}

/* Of a move that the coach chose: who played it, and why once that is proved. */
static const char *explained(struct words *words, const struct view *view,
                             const struct judgement *move)
{
    /* TRANSLATORS: A name or a label, and what belongs to it. */
    return say(words, "%s: %s", name_of(words, view, last_mover(view)),
               move->advice ? coach_reason(words, &move->before, move->advice) : "");
}

static void on_hint(struct words *words, const struct view *view, struct commentary *said)
{
    const fir_game *game = &view->round.game;
    /* An analysis shows every column as it is, and a task has its own answer. */
    const struct coach_hint hint =
        view->scene == SCENE_TURN ? coach_hint(words, game, view->proof)
                                  : (struct coach_hint){coach_reason(words, game, view->proof), ""};
    said->gist = hint.gist;
    said->detail = hint.detail;
    said->cells = view->proof->cells;
    if (view->proof->reason == FIR_REASON_TWO_THREATS) /* the other reasons say it themselves */
        said->detail = outlook(words, view);
}

static const char *warning(struct words *words, const struct view *view)
{
    const int move = view->warned_move;
    const char *again = move_is_drop(move)  ? N_("Drop again to play it.")
                        : move_is_pop(move) ? N_("Pop again to play it.")
                                            : N_("Take it again if you mean it.");
    return words_join(
        words,
        /* TRANSLATORS: %s is a move, such as "Column 4". */
        say(words, view->proof->scores[move] < 0 ? N_("%s loses.") : N_("%s gives up the win."),
            words_move_subject(words, move)),
        say_plain(words, again));
}

static void on_sequel(struct words *words, const struct view *view, struct commentary *said)
{
    const struct judgement last = last_move(view);
    said->heading = say(words, "Best play after move %d", view->replay->discs);
    said->gist = explained(words, view, &last);
    said->cells = last.advice ? last.advice->cells : (fir_area){0};
    const bool made_two = last.advice && last.advice->reason == FIR_REASON_TWO_THREATS;
    said->detail = view->proof && made_two ? outlook(words, view) : ending(words, view);
}

static const char *verdict_heading(struct words *words, const struct view *view,
                                   fir_verdict verdict, bool is_turning_point)
{
    static const struct heading {
        const char *named, *own;
        /* TRANSLATORS: The heading of a move in a review, and who played it. */
    } turning_point = {N_("Turning point, by %s"), N_("Turning point, by you")};
    static const struct heading headings[] = {
        [FIR_BEST] = {N_("Best move, by %s"), N_("Best move, by you")},
        [FIR_SLOWER] = {N_("Same result, by %s"), N_("Same result, by you")},
        [FIR_MISTAKE] = {N_("Mistake, by %s"), N_("Mistake, by you")},
        /* TRANSLATORS: A blunder turns a win into a loss; a mistake costs half as much. */
        [FIR_BLUNDER] = {N_("Blunder, by %s"), N_("Blunder, by you")},
    };
    const struct heading *heading = is_turning_point ? &turning_point : &headings[verdict];
    return is_reader(words, view, last_mover(view))
               ? say_plain(words, heading->own)
               : say(words, heading->named, name_of(words, view, last_mover(view)));
}

static const char *reply(struct words *words, const struct view *view)
{
    /* TRANSLATORS: A whole sentence follows. */
    return say(words, "Best reply: %s", coach_reason(words, &view->round.game, view->proof));
}

static void on_move(struct words *words, const struct view *view, struct commentary *said)
{
    const struct judgement move = last_move(view);
    if (!move.advice) {
        said->gist = words_join(words, words_stop(words, commentary_place(words, view)),
                                say(words, "Judging..."));
        return;
    }
    const struct round *whole = &view->replay->match.rounds[view->replay->round];
    const int turning_point = review_turning_point(view->proofs, whole);
    const int number = round_count(&view->round);
    said->is_turning_point = turning_point == number;
    if (!said->is_turning_point &&
        review_opening_move(view->proofs, &view->replay->match, view->replay->round) == number) {
        said->is_turning_point = true;
        said->heading = say(words, move.is_proved && verdict_gives_up_result(move.verdict)
                                       ? N_("Your last mistake")
                                       /* TRANSLATORS: A win or a block that was overlooked. */
                                       : N_("Your last miss"));
    } else if (move.is_proved)
        said->heading = verdict_heading(words, view, move.verdict, said->is_turning_point);
    said->gist = report_verdict(words, &move);
    if (round_result(&view->round) != RESULT_OPEN) {
        said->detail = ending(words, view);
        if (turning_point == REVIEW_NO_MOVE)
            said->gist = words_join(words, said->gist, say(words, "Nobody made a mistake."));
    } else if (view->proof && review_is_punished(&move)) {
        said->punishment = report_punishment(words, view);
        said->detail = reply(words, view);
        said->cells = view->proof->cells;
        said->cells_need_detail = true;
    } else if (view->proof) {
        said->detail = outlook(words, view);
    }
}

static void on_replay(struct words *words, const struct view *view, struct commentary *said)
{
    const struct replay *replay = view->replay;
    const bool is_judged = replay_is_judged(replay);
    const int length = round_count(&replay->match.rounds[replay->round]);
    said->heading = say(words, is_judged || replay->is_opening ? C_("heading", "Review")
                                                               : C_("heading", "Replay"));
    if (replay->is_opening) {
        said->gist = say(words, "Looking for the turning point...");
    } else if (replay_is_in_sequel(replay)) {
        on_sequel(words, view, said);
    } else if (is_judged && round_count(&view->round) > 0) {
        on_move(words, view, said);
    } else {
        said->gist = words_stop(words, commentary_place(words, view));
        if (round_result(&view->round) != RESULT_OPEN)
            said->detail = words_stop(words, words_named_outcome(words, &view->match));
        else if (!is_judged)
            said->detail = say_count(words, length, "The round has %d move.",
                                     "The round has %d moves.", length);
    }
}

static const char *analysis(struct words *words, const struct view *view)
{
    if (round_result(&view->round) != RESULT_OPEN)
        return ending(words, view);
    return words_join(words, commentary_mover(words, view),
                      view->proof ? outlook(words, view) : say(words, "Solving..."));
}

static void on_wrong_try(struct words *words, const struct view *view, struct commentary *said)
{
    const struct quiz *quiz = view->quiz;
    const struct judgement wrong = review_judge(view->proofs, &quiz->round, quiz->wrong_move);
    const struct judgement last = last_move(view);
    said->gist = coach_wrong_try(words, &wrong.before, wrong.move, quiz->wrong_score);
    if (round_count(&quiz->round) > quiz->wrong_move && last.advice) {
        said->detail = explained(words, view, &last);
        said->cells = last.advice->cells;
        said->cells_need_detail = true;
    }
}

static void on_quiz(struct words *words, const struct view *view, struct commentary *said)
{
    switch (view->quiz->stage) {
    case QUIZ_PREPARING:
        said->gist = say(words, "Finding a puzzle...");
        break;
    case QUIZ_ASKING:
        words_quiz_task(words, view, said);
        break;
    case QUIZ_DEFENDING:
        /* TRANSLATORS: The answer was correct. */
        said->gist = say(words, "Right.");
        break;
    case QUIZ_REFUTING:
        on_wrong_try(words, view, said);
        break;
    case QUIZ_SOLVED:
        words_quiz_solution(words, view->quiz, said);
        break;
    }
}

struct commentary commentary_of(struct words *words, const struct view *view)
{
    struct commentary said = {.heading = "", .gist = "", .detail = "", .punishment = ""};
    if (!view->has_board)
        return said;
    if (view->drill)
        course_comment(words, view, &said);
    else if (view->scene == SCENE_REPLAY)
        on_replay(words, view, &said);
    else if (view->advice == ADVICE_WARNING)
        said.gist = warning(words, view);
    else if (view->advice == ADVICE_HINT)
        on_hint(words, view, &said);
    else if (view->advice == ADVICE_SOUGHT)
        said.gist = say(words, "Looking for the best move...");
    else if (view->scene == SCENE_ANALYSIS)
        said.gist = analysis(words, view);
    else if (view->scene == SCENE_PUZZLE)
        on_quiz(words, view, &said);
    if (view->scene == SCENE_ANALYSIS)
        said.heading = words_with_board(words, say(words, "Analysis"), view->rules);
    if (view->scene == SCENE_PUZZLE)
        said.heading = words_quiz_heading(words, view->quiz);
    return said;
}
