/* What the coach says. */
#include "words/coach.h"

#include "game/comparison.h"
#include "words/board.h"

enum { OPENING_DISCS = 12, SHORT_LIST = 3 };

/* A sentence for each score that can occur. The move fills its %s, and the last blank of a win or
 * a loss is its depth. */
struct forms {
    const char *win, *draw, *loss;
};

static const struct forms reasons[] = {
    /* TRANSLATORS: In the coach's sentences, a leading %s is a move: "Column 4", "Pop 4" or "Taking
       the draw". "in %d" counts the winner's moves; use no noun that must agree with it. Each
       sentence has two rows of 32 columns. */
    [FIR_REASON_PROVED] = {N_("%s wins in %d against any defence."), N_("%s draws with best play."),
                           N_("%s holds out longest, but loses in %d.")},
    [FIR_REASON_WINS] = {.win = N_("%s wins with four in a row.")},
    /* TRANSLATORS: A four is a line of four discs. */
    [FIR_REASON_BLOCKS] = {N_("%s blocks a four, and wins in %d."),
                           N_("%s blocks a four, and draws."),
                           N_("%s blocks a four, but still loses in %d.")},
    /* TRANSLATORS: A threat is an empty cell that would complete a line. */
    [FIR_REASON_TWO_THREATS] = {.win = N_("%s makes two threats at once.")},
    /* TRANSLATORS: One is right above the other. */
    [FIR_REASON_STACKED_THREATS] = {N_("%s stacks two threats in column %d, and wins in %d."), NULL,
                                    NULL},
    /* TRANSLATORS: Odd and even are said of its row, counted from the bottom. */
    [FIR_REASON_ODD_THREAT] = {N_("%s gains an odd threat in column %d, and wins in %d."),
                               N_("%s gains an odd threat in column %d, and draws."), NULL},
    [FIR_REASON_EVEN_THREAT] = {N_("%s gains an even threat in column %d, and wins in %d."),
                                N_("%s gains an even threat in column %d, and draws."), NULL},
    [FIR_REASON_CORNERS] = {N_("%s leaves the opponent no safe column, and wins in %d."), NULL,
                            NULL},
    /* TRANSLATORS: Each move forces the reply. */
    [FIR_REASON_STARTS_RUN] = {N_("%s starts a run of threats, and wins in %d."), NULL, NULL},
    [FIR_REASON_PREPARES_DOUBLE] = {N_("%s prepares a double threat, and wins in %d."), NULL, NULL},
    [FIR_REASON_PREVENTS_DOUBLE] = {N_("%s prevents a double threat, and wins in %d."),
                                    N_("%s prevents a double threat, and draws."),
                                    N_("%s prevents a double threat, but loses in %d.")},
    [FIR_REASON_PREVENTS_RUN] = {N_("%s prevents a run of threats, and wins in %d."),
                                 N_("%s prevents a run of threats, and draws."),
                                 N_("%s prevents a run of threats, but loses in %d.")},
    [FIR_REASON_PREVENTS_STACK] = {N_("%s prevents stacked threats, and wins in %d."),
                                   N_("%s prevents stacked threats, and draws."),
                                   N_("%s prevents stacked threats, but loses in %d.")},
    [FIR_REASON_PREVENTS_ODD] = {N_("%s prevents an odd threat, and wins in %d."),
                                 N_("%s prevents an odd threat, and draws."),
                                 N_("%s prevents an odd threat, but loses in %d.")},
    [FIR_REASON_PREVENTS_EVEN] = {N_("%s prevents an even threat, and wins in %d."),
                                  N_("%s prevents an even threat, and draws."),
                                  N_("%s prevents an even threat, but loses in %d.")},
    [FIR_REASON_CORNERED] = {NULL, NULL, N_("%s loses at once: every drop is under a threat.")},
    [FIR_REASON_KEEPS_OUT] = {N_("%s keeps out from under a threat, and wins in %d."),
                              N_("%s keeps out from under a threat, and draws."),
                              N_("%s keeps out from under a threat, but still loses in %d.")},
    [FIR_REASON_KEEPS_THREAT] = {N_("%s avoids spoiling its own threat, and wins in %d."),
                                 N_("%s avoids spoiling its own threat, and draws."), NULL},
    [FIR_REASON_AVOIDS_DOUBLE] = {N_("%s avoids opening a double threat, and wins in %d."),
                                  N_("%s avoids opening a double threat, and draws."),
                                  N_("%s avoids opening a double threat, but loses in %d.")},
    [FIR_REASON_AVOIDS_RUN] = {N_("%s avoids opening a run of threats, and wins in %d."),
                               N_("%s avoids opening a run of threats, and draws."),
                               N_("%s avoids opening a run of threats, but loses in %d.")},
    [FIR_REASON_ONLY_MOVE] = {N_("%s is the only winning move, and wins in %d."),
                              N_("%s is the only move that holds the draw."), NULL},
    [FIR_REASON_FOLLOWS_UP] = {N_("%s wins: then answer each drop in the same column."),
                               N_("%s draws: then answer each drop in the same column."), NULL},
    [FIR_REASON_PAIRS_CELLS] = {N_("%s wins by a plan that pairs up the empty cells."),
                                N_("%s draws by a plan that pairs up the empty cells."), NULL},
    [FIR_REASON_FORCES_BLOCK] = {N_("%s forces a block in column %d, and wins in %d."),
                                 N_("%s forces a block in column %d, and draws."), NULL},
    [FIR_REASON_PREVENTS_THREAT] = {N_("%s prevents a threat in column %d, and wins in %d."),
                                    N_("%s prevents a threat in column %d, and draws."),
                                    N_("%s prevents a threat in column %d, but loses in %d.")},
    [FIR_REASON_AVOIDS_THREAT] = {N_("%s avoids giving away a threat, and wins in %d."),
                                  N_("%s avoids giving away a threat, and draws."),
                                  N_("%s avoids giving away a threat, but loses in %d.")},
    [FIR_REASON_DECIDING_THREAT] = {.win = N_("%s makes a threat in column %d, and wins in %d.")},
    [FIR_REASON_FACES_THREAT] = {.loss =
                                     N_("%s holds out, but the threat in column %d wins in %d.")},
};

/* In place of those that name a four. */
static const struct forms other_lines[COUNT_OF(reasons)] = {
    [FIR_REASON_WINS] = {.win = N_("%s completes a line, and wins.")},
    [FIR_REASON_BLOCKS] = {N_("%s blocks a line, and wins in %d."),
                           N_("%s blocks a line, and draws."),
                           N_("%s blocks a line, but still loses in %d.")},
};

static const char *form_for(const struct forms *forms, int score)
{
    return score > 0 ? forms->win : score < 0 ? forms->loss : forms->draw;
}

/* Counted from 1. */
static int first_column_of(fir_area cells)
{
    for (int column = 0; column < FIR_MOST_SIDE; column++)
        if (cells.columns[column])
            return column + 1;
    return 0;
}

static bool are_threats_already(const fir_game *game, fir_area cells)
{
    const fir_area threats = fir_game_threats(game, game_mover(game));
    for (int column = 0; column < FIR_MOST_SIDE; column++)
        if (cells.columns[column] & ~threats.columns[column])
            return false;
    return true;
}

/* Its sentences have a blank for the column of the marked cells. */
static bool names_column(fir_reason reason)
{
    return reason == FIR_REASON_STACKED_THREATS || reason == FIR_REASON_ODD_THREAT ||
           reason == FIR_REASON_EVEN_THREAT || reason == FIR_REASON_FORCES_BLOCK ||
           reason == FIR_REASON_PREVENTS_THREAT || reason == FIR_REASON_DECIDING_THREAT ||
           reason == FIR_REASON_FACES_THREAT;
}

/* With the move itself, or with the reply to it. */
static bool ends_at_once(const fir_game *game, int score)
{
    return score != 0 && fir_game_score_depth(game, score) <= 1;
}

const char *coach_reason(struct words *words, const fir_game *game, const fir_advice *advice)
{
    const char *move = words_move_subject(words, advice->move);
    if (advice->score == FIR_NOT_PROVED)
        return say(words,
                   advice->reason == FIR_REASON_BLOCKS
                       ? N_("%s blocks a line. Who wins is not proved.")
                       : N_("%s is a guess, not proved."),
                   move);
    if (advice->move == FIR_TAKE_DRAW)
        return say(words, "%s is best.", move);
    const int score = advice->score, depth = fir_game_score_depth(game, score);
    const fir_reason reason = advice->reason;
    if (reason == FIR_REASON_PROVED && comparison_of(game, advice).is_level)
        return words_join(words, coach_prospect(words, game, advice->move, score),
                          say(words, "All columns are equal."));
    const bool is_four = fir_game_rules(game).line == STANDARD_RULES.line;
    const char *form = form_for(
        !is_four && other_lines[reason].win ? &other_lines[reason] : &reasons[reason], score);
    if (!form) /* what was proved is always true */
        return say(words, form_for(&reasons[FIR_REASON_PROVED], score), move, depth);
    if (reason == FIR_REASON_BLOCKS && score < 0 && depth == 1)
        return say(words,
                   is_four ? N_("%s blocks one four, but cannot stop the other.")
                           : N_("%s blocks one line, but cannot stop the other."),
                   move);
    if (reason == FIR_REASON_STACKED_THREATS && are_threats_already(game, advice->cells))
        return say(words, "%s builds up to two stacked threats, and wins in %d.", move, depth);
    if (reason == FIR_REASON_DECIDING_THREAT && are_threats_already(game, advice->cells))
        form = N_("%s plays for its threat in column %d, and wins in %d.");
    if (names_column(reason))
        return say(words, form, move, first_column_of(advice->cells), depth);
    return say(words, form, move, depth);
}

/* Which columns keep the result, where the chosen one is not alone in that. */
static const char *keepers(struct words *words, const fir_advice *advice,
                           struct comparison comparison)
{
    const bool wins = advice->score > 0;
    if (!comparison.holding)
        return "";
    if (!comparison.failing)
        return say(words, wins ? N_("Every column wins.") : N_("Every column loses."));
    const char *numbers[FIR_MOST_SIDE] = {0};
    int count = 0;
    for (int column = 0; column < FIR_MOST_SIDE; column++)
        if (column == advice->move || comparison.holding >> column & 1)
            numbers[count++] = arena_format(&words->arena, "%d", column + 1);
    if (count > SHORT_LIST && comparison.failing == 1U << comparison.tempting)
        return say(words, wins ? N_("Every column but %d wins.") : N_("Every column but %d draws."),
                   comparison.tempting + 1);
    /* TRANSLATORS: A list of two or more, such as "3, 4 and 5". */
    return say(words, wins ? N_("Columns %s win.") : N_("Columns %s draw."),
               words_list(words, LIST_AND, numbers, count));
}

static const char *temptation(struct words *words, const fir_game *game, const fir_advice *advice,
                              int column)
{
    if (column == COMPARISON_NO_COLUMN)
        return "";
    const int score = advice->scores[column];
    if (ends_at_once(game, score))
        return say(words, "Column %d would lose at once.", column + 1);
    return score == 0 ? say(words, "Tempting column %d only draws.", column + 1)
                      : say(words, "Tempting column %d loses in %d.", column + 1,
                            fir_game_score_depth(game, score));
}

/* Where one cell plainly decides, nothing else tempts. */
static bool is_evident(fir_reason reason)
{
    return reason == FIR_REASON_WINS || reason == FIR_REASON_BLOCKS ||
           reason == FIR_REASON_TWO_THREATS || reason == FIR_REASON_CORNERED;
}

/* For want of a pattern, the comparison itself is the hint. Some column must fail. */
static struct coach_hint compared(struct words *words, const fir_game *game,
                                  const fir_advice *advice, struct comparison comparison)
{
    const int column = advice->move + 1, depth = fir_game_score_depth(game, advice->score);
    const bool wins = advice->score > 0;
    const char *first =
        comparison.holding
            ? keepers(words, advice, comparison)
            /* TRANSLATORS: The second number counts the winner's moves. */
            : say(words, wins ? N_("Only column %d wins, in %d.") : N_("Only column %d draws."),
                  column, depth);
    return (struct coach_hint){
        words_join(words, first, temptation(words, game, advice, comparison.tempting)),
        comparison.holding && wins ? say(words, "Column %d wins soonest, in %d.", column, depth)
                                   : ""};
}

struct coach_hint coach_hint(struct words *words, const fir_game *game, const fir_advice *advice)
{
    const struct comparison comparison = comparison_of(game, advice);
    const bool is_bare = advice->reason == FIR_REASON_PROVED;
    const bool is_opening = game_disc_count(game) < OPENING_DISCS;
    const bool list_fits = fir_game_rules(game).columns <= FIR_COLUMNS;
    if (comparison.failing && list_fits &&
        (is_bare || (is_opening && advice->reason == FIR_REASON_ONLY_MOVE)))
        return compared(words, game, advice, comparison);

    struct coach_hint hint = {coach_reason(words, game, advice), ""};
    if (is_evident(advice->reason))
        return hint;
    if (comparison.is_level)
        hint.detail = is_bare ? "" : say(words, "All columns are equal.");
    else if (is_bare || is_opening)
        hint.detail = words_join(words, keepers(words, advice, comparison),
                                 temptation(words, game, advice, comparison.tempting));
    return hint;
}

const char *coach_prospect(struct words *words, const fir_game *game, int move, int score)
{
    static const struct forms later = {N_("%s wins in %d."), N_("%s draws."),
                                       N_("%s loses in %d.")};
    static const struct forms at_once = {.win = N_("%s wins at once."),
                                         .loss = N_("%s loses at once.")};
    const char *subject = words_move_subject(words, move);
    if (move == FIR_TAKE_DRAW)
        return say(words, "The draw can be taken.");
    if (score == FIR_NOT_PROVED)
        return say(words, "%s is not proved.", subject);
    return say(words, form_for(ends_at_once(game, score) ? &at_once : &later, score), subject,
               fir_game_score_depth(game, score));
}

const char *coach_wrong_try(struct words *words, const fir_game *game, int move, int score)
{
    static const struct forms forms = {N_("%s is too slow: it wins in %d."),
                                       N_("%s is wrong: it draws."),
                                       N_("%s is wrong: it loses in %d.")};
    const char *subject = words_move_subject(words, move);
    if (score < 0 && ends_at_once(game, score))
        return say(words, "%s is wrong: it loses at once.", subject);
    return say(words, form_for(&forms, score), subject, fir_game_score_depth(game, score));
}

/* By the score of the move that was played. */
static const char *verdict_form(fir_verdict verdict, int score, bool at_once)
{
    static const struct forms verdicts[] = {
        /* TRANSLATORS: In each "Move %d, %s," the blanks are its number and "column 4", "pop 4" or
           "the draw". */
        [FIR_BEST] = {N_("Move %d, %s, was best: it wins in %d."),
                      N_("Move %d, %s, was best: it draws."),
                      N_("Move %d, %s, was best, but still loses in %d.")},
        [FIR_SLOWER] = {.win = N_("Move %d, %s, still wins in %d."),
                        .loss = N_("Move %d, %s, loses in %d.")},
        [FIR_MISTAKE] = {.draw = N_("Move %d, %s, turned a win into a draw."),
                         .loss = N_("Move %d, %s, turned a draw into a loss.")},
        [FIR_BLUNDER] = {.loss = N_("Move %d, %s, turned a win into a loss.")},
    };
    if (at_once && verdict == FIR_BEST)
        return score > 0 ? N_("Move %d, %s, was best: it wins at once.")
                         : N_("Move %d, %s, was best, but still loses at once.");
    if (at_once && verdict == FIR_SLOWER)
        return N_("Move %d, %s, loses at once.");
    return form_for(&verdicts[verdict], score);
}

/* Of a move that has no verdict. */
static const char *unjudged(struct words *words, const fir_game *game, const fir_advice *advice,
                            int move)
{
    const int score = advice->scores[move], number = fir_game_count(game) + 1;
    static const struct forms known = {N_("Move %d, %s, wins in %d."), N_("Move %d, %s, draws."),
                                       N_("Move %d, %s, loses in %d.")};
    if (score != FIR_NOT_PROVED) {
        const char *form = score < 0 && ends_at_once(game, score)
                               ? verdict_form(FIR_SLOWER, score, true)
                               : form_for(&known, score);
        return words_join(
            words,
            say(words, form, number, words_move(words, move), fir_game_score_depth(game, score)),
            say(words, "The best move is not proved."));
    }
    const char *played =
        say(words, "Move %d, %s: its result is not proved.", number, words_move(words, move));
    const int best = advice->scores[advice->move];
    return best == FIR_NOT_PROVED
               ? played
               : words_join(words, played, coach_prospect(words, game, advice->move, best));
}

const char *coach_verdict(struct words *words, const fir_game *game, const fir_advice *advice,
                          int move)
{
    fir_verdict verdict;
    if (!review_verdict(advice, move, &verdict))
        return unjudged(words, game, advice, move);
    const int score = advice->scores[move], best = advice->score;
    const char *played =
        say(words, verdict_form(verdict, score, ends_at_once(game, score)),
            fir_game_count(game) + 1, words_move(words, move), fir_game_score_depth(game, score));
    if (verdict == FIR_BEST)
        return played;
    const char *better =
        best < 0 ? say(words, "%s holds out longer, and loses in %d.",
                       words_move_subject(words, advice->move), fir_game_score_depth(game, best))
                 : coach_prospect(words, game, advice->move, best);
    return words_join(words, played, better);
}

const char *coach_turning_point(struct words *words, const struct proofs *proofs,
                                const struct round *round)
{
    if (round_count(round) == 0)
        return say(words, "There are no moves to review.");
    const int number = review_turning_point(proofs, round);
    if (number == REVIEW_NO_MOVE)
        return say(words, "No turning point: no move gave up a win or a draw.");
    if (number == REVIEW_NOT_PROVED)
        return say(words, "The turning point, the last mistake, is not proved.");
    const struct judgement move = review_judge(proofs, round, number);
    /* TRANSLATORS: Whole sentences follow. */
    return say(words, "Turning point: %s",
               coach_verdict(words, &move.before, move.advice, move.move));
}
