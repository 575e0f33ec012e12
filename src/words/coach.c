/* What the coach says. */
#include "words/coach.h"

/* A sentence for each score that can occur. The last blank of a win or a loss is its depth. */
struct forms {
    const char *win, *draw, *loss;
};

static const struct forms reasons[] = {
    [FIR_REASON_PROVED] = {N_("Column %d wins in %d against any defence."),
                           N_("Column %d draws with best play."),
                           N_("Column %d holds out longest, but loses in %d.")},
    [FIR_REASON_WINS] = {.win = N_("Column %d wins with four in a row.")},
    [FIR_REASON_BLOCKS] = {N_("Column %d blocks a four, and wins in %d."),
                           N_("Column %d blocks a four, and draws."),
                           N_("Column %d blocks a four, but still loses in %d.")},
    [FIR_REASON_TWO_THREATS] = {.win = N_("Column %d makes two threats at once.")},
    [FIR_REASON_STACKED_THREATS] =
        {N_("Column %d stacks two threats in column %d, and wins in %d."), NULL, NULL},
    [FIR_REASON_ODD_THREAT] = {N_("Column %d gains an odd threat in column %d, and wins in %d."),
                               N_("Column %d gains an odd threat in column %d, and draws."), NULL},
    [FIR_REASON_EVEN_THREAT] = {N_("Column %d gains an even threat in column %d, and wins in %d."),
                                N_("Column %d gains an even threat in column %d, and draws."),
                                NULL},
    [FIR_REASON_CORNERS] = {N_("Column %d leaves the opponent no safe column, and wins in %d."),
                            NULL, NULL},
    [FIR_REASON_STARTS_RUN] = {N_("Column %d starts a run of threats, and wins in %d."), NULL,
                               NULL},
    [FIR_REASON_PREPARES_DOUBLE] = {N_("Column %d prepares a double threat, and wins in %d."), NULL,
                                    NULL},
    [FIR_REASON_PREVENTS_DOUBLE] = {N_("Column %d prevents a double threat, and wins in %d."),
                                    N_("Column %d prevents a double threat, and draws."),
                                    N_("Column %d prevents a double threat, but loses in %d.")},
    [FIR_REASON_PREVENTS_RUN] = {N_("Column %d prevents a run of threats, and wins in %d."),
                                 N_("Column %d prevents a run of threats, and draws."),
                                 N_("Column %d prevents a run of threats, but loses in %d.")},
    [FIR_REASON_PREVENTS_STACK] = {N_("Column %d prevents stacked threats, and wins in %d."),
                                   N_("Column %d prevents stacked threats, and draws."),
                                   N_("Column %d prevents stacked threats, but loses in %d.")},
    [FIR_REASON_PREVENTS_ODD] = {N_("Column %d prevents an odd threat, and wins in %d."),
                                 N_("Column %d prevents an odd threat, and draws."),
                                 N_("Column %d prevents an odd threat, but loses in %d.")},
    [FIR_REASON_PREVENTS_EVEN] = {N_("Column %d prevents an even threat, and wins in %d."),
                                  N_("Column %d prevents an even threat, and draws."),
                                  N_("Column %d prevents an even threat, but loses in %d.")},
    [FIR_REASON_CORNERED] = {NULL, NULL,
                             N_("Column %d loses at once: every drop is under a threat.")},
    [FIR_REASON_KEEPS_OUT] =
        {N_("Column %d keeps out from under a threat, and wins in %d."),
         N_("Column %d keeps out from under a threat, and draws."),
         N_("Column %d keeps out from under a threat, but still loses in %d.")},
    [FIR_REASON_KEEPS_THREAT] = {N_("Column %d avoids spoiling its own threat, and wins in %d."),
                                 N_("Column %d avoids spoiling its own threat, and draws."), NULL},
    [FIR_REASON_AVOIDS_DOUBLE] = {N_("Column %d avoids opening a double threat, and wins in %d."),
                                  N_("Column %d avoids opening a double threat, and draws."),
                                  N_("Column %d avoids opening a double threat, but loses in %d.")},
    [FIR_REASON_AVOIDS_RUN] = {N_("Column %d avoids opening a run of threats, and wins in %d."),
                               N_("Column %d avoids opening a run of threats, and draws."),
                               N_("Column %d avoids opening a run of threats, but loses in %d.")},
    [FIR_REASON_ONLY_MOVE] = {N_("Column %d is the only winning move, and wins in %d."),
                              N_("Column %d is the only move that holds the draw."), NULL},
};

static const char *form_for(const struct forms *forms, int score)
{
    return score > 0 ? forms->win : score < 0 ? forms->loss : forms->draw;
}

/* Counted from 1. */
static int first_column_of(fir_cells cells)
{
    for (int column = 0; column < FIR_COLUMNS; column++)
        for (int row = 0; row < FIR_ROWS; row++)
            if (cells & fir_cell(column, row))
                return column + 1;
    return 0;
}

const char *coach_reason(struct words *words, fir_board board, const fir_hint *hint)
{
    const int score = hint->scores[hint->column], depth = fir_score_depth(board, score);
    const fir_reason reason = hint->reason;
    const char *form = form_for(&reasons[reason], score);
    if (!form) /* what was proved is always true */
        return say(words, form_for(&reasons[FIR_REASON_PROVED], score), hint->column + 1, depth);
    if (reason == FIR_REASON_BLOCKS && score < 0 && depth == 1)
        return say(words, "Column %d blocks one four, but cannot stop the other.",
                   hint->column + 1);
    const fir_cells new_threats = hint->cells & ~fir_board_threats(board, fir_board_mover(board));
    if (reason == FIR_REASON_STACKED_THREATS && !new_threats)
        return say(words, "Column %d builds up to two stacked threats, and wins in %d.",
                   hint->column + 1, depth);
    if (reason == FIR_REASON_STACKED_THREATS || reason == FIR_REASON_ODD_THREAT ||
        reason == FIR_REASON_EVEN_THREAT)
        return say(words, form, hint->column + 1, first_column_of(hint->cells), depth);
    return say(words, form, hint->column + 1, depth);
}

const char *coach_prospect(struct words *words, fir_board board, int column, int score)
{
    static const struct forms later = {N_("Column %d wins in %d."), N_("Column %d draws."),
                                       N_("Column %d loses in %d.")};
    static const struct forms at_once = {.win = N_("Column %d wins at once."),
                                         .loss = N_("Column %d loses at once.")};
    const int depth = fir_score_depth(board, score);
    return say(words, form_for(depth == 1 ? &at_once : &later, score), column + 1, depth);
}

const char *coach_wrong_try(struct words *words, fir_board board, int column, int score)
{
    static const struct forms forms = {N_("Column %d is too slow: it wins in %d."),
                                       N_("Column %d is wrong: it draws."),
                                       N_("Column %d is wrong: it loses in %d.")};
    const int depth = fir_score_depth(board, score);
    if (score < 0 && depth == 1)
        return say(words, "Column %d is wrong: it loses at once.", column + 1);
    return say(words, form_for(&forms, score), column + 1, depth);
}

/* By the score of the move that was played. */
static const char *verdict_form(fir_verdict verdict, int score, int depth)
{
    static const struct forms verdicts[] = {
        [FIR_BEST] = {N_("Move %d, column %d, was best: it wins in %d."),
                      N_("Move %d, column %d, was best: it draws."),
                      N_("Move %d, column %d, was best, but still loses in %d.")},
        [FIR_SLOWER] = {.win = N_("Move %d, column %d, still wins in %d."),
                        .loss = N_("Move %d, column %d, loses in %d.")},
        [FIR_MISTAKE] = {.draw = N_("Move %d, column %d, turned a win into a draw."),
                         .loss = N_("Move %d, column %d, turned a draw into a loss.")},
        [FIR_BLUNDER] = {.loss = N_("Move %d, column %d, turned a win into a loss.")},
    };
    if (depth == 1 && verdict == FIR_BEST)
        return score > 0 ? N_("Move %d, column %d, was best: it wins at once.")
                         : N_("Move %d, column %d, was best, but still loses at once.");
    if (depth == 1 && verdict == FIR_SLOWER)
        return N_("Move %d, column %d, loses at once.");
    return form_for(&verdicts[verdict], score);
}

const char *coach_verdict(struct words *words, fir_board board, const fir_hint *hint, int column)
{
    const int score = hint->scores[column], depth = fir_score_depth(board, score);
    const int best = hint->scores[hint->column];
    const fir_verdict verdict = fir_judge(score, best);
    const char *played = say(words, verdict_form(verdict, score, depth), fir_board_count(board) + 1,
                             column + 1, depth);
    if (verdict == FIR_BEST)
        return played;
    const char *better = best < 0 ? say(words, "Column %d holds out longer, and loses in %d.",
                                        hint->column + 1, fir_score_depth(board, best))
                                  : coach_prospect(words, board, hint->column, best);
    return words_join(words, played, better);
}

const char *coach_turning_point(struct words *words, const struct proofs *proofs,
                                const struct round *round)
{
    if (round->moves.count == 0)
        return say(words, "There are no moves to review.");
    const int number = review_turning_point(proofs, round);
    if (number == REVIEW_NO_MOVE)
        return say(words, "No turning point: no move gave up a win or a draw.");
    const struct judgement move = review_judge(proofs, round, number);
    return say(words, "Turning point: %s",
               coach_verdict(words, move.board, move.hint, move.column));
}
