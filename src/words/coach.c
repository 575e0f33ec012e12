/* What the coach says. */
#include "words/coach.h"

struct phrase coach_prospect(fir_board board, int score)
{
    if (score == 0)
        return phrase_of("draws");
    const char *verb = score > 0 ? "wins" : "loses";
    const int depth = fir_score_depth(board, score);
    return depth == 1 ? phrase_of("%s at once", verb) : phrase_of("%s in %d", verb, depth);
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

static struct phrase what_was_proved(fir_board board, int score)
{
    const struct phrase prospect = coach_prospect(board, score);
    if (score > 0)
        return phrase_of("%s against any defence", prospect.text);
    if (score == 0)
        return phrase_of("draws with best play");
    if (fir_score_depth(board, score) == 1)
        return phrase_of("loses at once, and no move does better");
    return phrase_of("holds out longest, but %s", prospect.text);
}

/* These leave no room for "but still". */
static struct phrase defence(const char *action, fir_board board, int score)
{
    return phrase_of("%s, %s %s", action, score < 0 ? "but" : "and",
                     coach_prospect(board, score).text);
}

static struct phrase what_it_does(fir_board board, const fir_hint *hint)
{
    const int score = hint->scores[hint->column];
    const struct phrase prospect = coach_prospect(board, score);
    const int place = first_column_of(hint->cells);
    switch (hint->reason) {
    case FIR_REASON_WINS:
        return phrase_of("wins with four in a row");
    case FIR_REASON_BLOCKS:
        if (score < 0 && fir_score_depth(board, score) == 1)
            return phrase_of("blocks one four, but cannot stop the other");
        return phrase_of("blocks a four, %s %s", score < 0 ? "but still" : "and", prospect.text);
    case FIR_REASON_TWO_THREATS:
        return phrase_of("makes two threats at once");
    case FIR_REASON_STACKED_THREATS:
        if (!(hint->cells & ~fir_board_threats(board, fir_board_mover(board))))
            return phrase_of("builds up to two stacked threats, and %s", prospect.text);
        return phrase_of("stacks two threats in column %d, and %s", place, prospect.text);
    case FIR_REASON_ODD_THREAT:
        return phrase_of("gains an odd threat in column %d, and %s", place, prospect.text);
    case FIR_REASON_EVEN_THREAT:
        return phrase_of("gains an even threat in column %d, and %s", place, prospect.text);
    case FIR_REASON_CORNERS:
        return phrase_of("leaves the opponent no safe column, and %s", prospect.text);
    case FIR_REASON_STARTS_RUN:
        return phrase_of("starts a run of threats, and %s", prospect.text);
    case FIR_REASON_PREPARES_DOUBLE:
        return phrase_of("prepares a double threat, and %s", prospect.text);
    case FIR_REASON_PREVENTS_DOUBLE:
        return defence("prevents a double threat", board, score);
    case FIR_REASON_PREVENTS_RUN:
        return defence("prevents a run of threats", board, score);
    case FIR_REASON_PREVENTS_STACK:
        return defence("prevents stacked threats", board, score);
    case FIR_REASON_PREVENTS_ODD:
        return defence("prevents an odd threat", board, score);
    case FIR_REASON_PREVENTS_EVEN:
        return defence("prevents an even threat", board, score);
    case FIR_REASON_CORNERED:
        return phrase_of("loses at once: every drop is under a threat");
    case FIR_REASON_KEEPS_OUT:
        return phrase_of("keeps out from under a threat, %s %s", score < 0 ? "but still" : "and",
                         prospect.text);
    case FIR_REASON_KEEPS_THREAT:
        return defence("avoids spoiling its own threat", board, score);
    case FIR_REASON_AVOIDS_DOUBLE:
        return defence("avoids opening a double threat", board, score);
    case FIR_REASON_AVOIDS_RUN:
        return defence("avoids opening a run of threats", board, score);
    case FIR_REASON_ONLY_MOVE:
        return score > 0 ? phrase_of("is the only winning move, and %s", prospect.text)
                         : phrase_of("is the only move that holds the draw");
    case FIR_REASON_PROVED:
        break;
    }
    return what_was_proved(board, score);
}

struct phrase coach_reason(fir_board board, const fir_hint *hint)
{
    return phrase_of("Column %d %s.", hint->column + 1, what_it_does(board, hint).text);
}

const char *coach_verdict_name(fir_verdict verdict)
{
    static const char *const names[] = {[FIR_BEST] = "best",
                                        [FIR_SLOWER] = "slower",
                                        [FIR_MISTAKE] = "mistake",
                                        [FIR_BLUNDER] = "blunder"};
    return names[verdict];
}

static const char *result_name(int score)
{
    return score > 0 ? "win" : score < 0 ? "loss" : "draw";
}

struct phrase coach_verdict(fir_board board, const fir_hint *hint, int column)
{
    const int score = hint->scores[column];
    const int best = hint->scores[hint->column];
    const struct phrase played = coach_prospect(board, score);
    struct phrase words = phrase_of("Move %d, column %d, ", fir_board_count(board) + 1, column + 1);
    switch (fir_judge(score, best)) {
    case FIR_BEST:
        phrase_add(&words, "was best%s %s.", score < 0 ? ", but still" : ": it", played.text);
        return words;
    case FIR_SLOWER:
        phrase_add(&words, "%s%s.", score > 0 ? "still " : "", played.text);
        break;
    case FIR_MISTAKE:
    case FIR_BLUNDER:
        phrase_add(&words, "turned a %s into a %s.", result_name(best), result_name(score));
        break;
    }
    phrase_add(&words, " Column %d %s%s.", hint->column + 1,
               best < 0 ? "holds out longer, and " : "", coach_prospect(board, best).text);
    return words;
}
