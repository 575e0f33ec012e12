/* What line mode says in a study, and what the coach says there. */
#include "words/board.h"
#include "words/commentary.h"
#include "words/course.h"
#include "words/line.h"
#include "words/plan.h"

const char *line_study_prompt(struct words *words, const struct view *view)
{
    if (view->drill)
        return course_prompt(words, view->drill);
    if (view->plan)
        return say(words, SAY_PLAN_PROMPT);
    if (view->replay && view->replay->is_review)
        /* TRANSLATORS: The words in both lists are typed. */
        return say(words, N_("Review: next, back, earlier or later.\nAlso: punish, retry, chart, "
                             "report or close."));
    if (view->replay)
        /* TRANSLATORS: The words in the list are typed. */
        return say(words, N_("Replay: next, back, start, end or close."));
    if (!view->quiz)
        /* TRANSLATORS: All from "back" on is typed, but for "or" and "Also". */
        return say(words, N_("Analysis: a digit, a game, back or next.\nAlso: hint, play, review, "
                             "export or close."));
    if (view->quiz->stage == QUIZ_REFUTING)
        return say(words, round_result(&view->round) == RESULT_OPEN
                              /* TRANSLATORS: retry, next, skip and close are typed. */
                              ? N_("Type retry, or next to see it go on.")
                              : N_("Type retry, skip or close."));
    if (view->quiz->stage == QUIZ_SOLVED && quiz_has_daily_result(view->quiz))
        /* TRANSLATORS: share, next and close are typed. */
        return say(words, N_("Type share for your result, next, or close."));
    return say(words, view->quiz->stage == QUIZ_SOLVED ? N_("Type next, or close.")
                                                       : N_("Type a digit, hint, skip or close."));
}

const char *line_set_up(struct words *words, const struct view *view)
{
    const int moves = round_count(&view->round);
    if (view->drill) {
        const char *heading = words_stop(words, commentary_of(words, view).heading);
        if (view->drill->stage == DRILL_DONE && view->drill->chapter == DRILL_DUE)
            return heading;
        return words_join(words,
                          words_join(words, heading, course_moves_so_far(words, view->drill)),
                          line_board(words, view));
    }
    if (view->quiz)
        return words_join(words, words_stop(words, commentary_of(words, view).heading),
                          line_board(words, view));
    if (view->plan)
        return words_join(words, say(words, N_("Plan after move %d."), moves),
                          line_last(words, view));
    if (moves == 0)
        return words_stop(
            words,
            words_with_board(words, say(words, N_("Analysis of the empty board")), view->rules));
    return words_join(
        words,
        words_stop(words, words_with_board(words, say(words, N_("Analysis after move %d"), moves),
                                           view->rules)),
        line_last(words, view));
}

static const char *marked_cells(struct words *words, fir_area cells)
{
    const char *places[FIR_MOST_SIDE * FIR_MOST_SIDE] = {0};
    int count = 0;
    for (int column = 0; column < FIR_MOST_SIDE; column++)
        for (int row = 0; row < FIR_MOST_SIDE; row++)
            if (area_has(cells, column, row))
                places[count++] = say(words, N_("column %d row %d"), column + 1, row + 1);
    return count > 0 ? say(words, N_("Cells: %s."), words_list(words, LIST_COMMAS, places, count))
                     : "";
}

const char *line_commentary(struct words *words, const struct view *view, enum news news)
{
    const struct commentary commentary = commentary_of(words, view);
    const struct quiz *quiz = view->quiz;
    const char *text = commentary.is_turning_point ? words_stop(words, commentary.heading) : "";
    /* The verdict on a wrong try stays on a screen, but is said only once. */
    if (!quiz || quiz->stage != QUIZ_REFUTING || round_count(&quiz->round) <= quiz->wrong_move + 1)
        text = words_join(words, text, commentary.gist);
    text = words_join(words, words_join(words, text, commentary.detail), commentary.punishment);
    if (news == NEWS_HINT)
        return words_join(words, text, marked_cells(words, commentary.cells));
    if (view->drill && !view_allows(view, EVENT_MOVE) && !line_is_brief(view))
        text = words_join(words, text, line_study_prompt(words, view));
    if (news == NEWS_COMMENT && view->scene == SCENE_ANALYSIS)
        text = words_join(words, text, commentary_columns(words, view));
    if (news == NEWS_COMMENT && quiz && quiz->stage != QUIZ_ASKING && !line_is_brief(view))
        text = words_join(words, text, line_study_prompt(words, view));
    return text;
}

/* Moves after each of which the same result stood. */
static const char *stretch(struct words *words, const struct match *match, int first, int last,
                           const struct judgement *move)
{
    const enum result prospect = move->prospect;
    const char *moves = first == last ? say(words, N_("Move %d"), first)
                                      : say(words, N_("Moves %d to %d"), first, last);
    if (prospect == RESULT_OPEN && move->advice)
        return say(words, N_("%s: not proved."), moves);
    if (prospect == RESULT_OPEN || prospect == RESULT_DRAW)
        /* TRANSLATORS: %s is "Moves 3 to 9". "level": neither side is winning. */
        return say(words, prospect == RESULT_OPEN ? N_("%s: not judged yet.") : N_("%s: level."),
                   moves);
    if (words_is_reader(words, match, result_winner(prospect)))
        return say(words, N_("%s: You are winning."), moves);
    /* TRANSLATORS: "Moves 3 to 9", and a player. */
    return say(words, N_("%s: %s winning."), moves,
               words_name(words, match, result_winner(prospect)));
}

const char *line_chart(struct words *words, const struct view *view)
{
    const struct match *match = &view->replay->match;
    const struct round *round = &match->rounds[view->replay->round];
    const char *text = "";
    for (int first = 1, last = 1; last <= round_count(round); last++) {
        const struct judgement move = review_judge(view->proofs, round, last);
        if (last < round_count(round)) {
            const struct judgement next = review_judge(view->proofs, round, last + 1);
            if (next.prospect == move.prospect && !next.advice == !move.advice)
                continue;
        }
        text = words_join(words, text, stretch(words, match, first, last, &move));
        first = last + 1;
    }
    return text;
}
