/* The report on a round, and what a review says of a move that failed. */
#include "words/report.h"

#include "words/board.h"
#include "words/coach.h"
#include "words/play.h"

static int accuracy_of(const struct view *view, enum player player)
{
    const struct report_card card =
        report_card(view->proofs, &view->reported, view->preset, player);
    return report_accuracy(&card);
}

const char *report_summary(struct words *words, const struct view *view)
{
    if (!view->has_report || !report_is_whole(view->proofs, &view->reported))
        return "";
    const struct match *match = &view->match;
    if (!match_shares_terminal(match) && !match_is_watched(match)) {
        const int own = accuracy_of(view, match_own_player(match));
        return own == ACCURACY_UNKNOWN ? "" : say(words, "Your accuracy: %d%%", own);
    }
    const int first = accuracy_of(view, PLAYER_1), second = accuracy_of(view, PLAYER_2);
    if (first == ACCURACY_UNKNOWN || second == ACCURACY_UNKNOWN)
        return "";
    if (words->naming != NAMING_NAMES)
        return say(words, "Accuracy: %d%% and %d%%", first, second);
    /* TRANSLATORS: Each player, and their share of best moves. */
    return say(words, "Accuracy: %s %d%%, %s %d%%", words_name(words, match, PLAYER_1), first,
               words_name(words, match, PLAYER_2), second);
}

static const char *accuracy_sentence(struct words *words, const struct report_card *card)
{
    const struct accuracy sum = performance_accuracy(&card->performance);
    if (!card->is_accuracy_proved)
        return say(words, "Accuracy: not proved.");
    if (sum.choices == 0)
        return say(words, "No move was a real choice.");
    /* TRANSLATORS: So many best moves, of so many real choices. */
    return say(words, "Accuracy: %d%%, %d best of %d.", accuracy_percent(sum), sum.best,
               sum.choices);
}

static bool misses_win(const struct judgement *move)
{
    return move->miss == MISS_WIN;
}

static bool misses_block(const struct judgement *move)
{
    return move->miss == MISS_BLOCK;
}

static bool is_mistake(const struct judgement *move)
{
    return move->is_proved && move->verdict == FIR_MISTAKE;
}

static bool is_blunder(const struct judgement *move)
{
    return move->is_proved && move->verdict == FIR_BLUNDER;
}

/* The numbers of a player's moves of one kind. */
struct move_list {
    int count;
    const char *text;
};

static struct move_list list_moves(struct words *words, const struct view *view, enum player player,
                                   bool (*is_listed)(const struct judgement *move))
{
    const struct round *round = &view->reported;
    const char *numbers[(FIR_MOST_MOVES + 1) / 2] = {0};
    int count = 0;
    for (int number = report_first_move(round, view->preset, player); number <= round_count(round);
         number += 2) {
        const struct judgement move = review_judge(view->proofs, round, number);
        if (is_listed(&move))
            numbers[count++] = arena_format(&words->arena, "%d", number);
    }
    return (struct move_list){count, words_list(words, LIST_AND, numbers, count)};
}

const char *report_of_player(struct words *words, const struct view *view, enum player player)
{
    static const struct {
        bool (*is_listed)(const struct judgement *move);
        const char *one, *many;
    } kinds[] = {
        /* TRANSLATORS: %s lists the numbers of the moves. */
        {is_mistake, NN_("%d mistake: move %s.", "%d mistakes: moves %s.")},
        {is_blunder, NN_("%d blunder: move %s.", "%d blunders: moves %s.")},
        {misses_win, NN_("%d missed win: move %s.", "%d missed wins: moves %s.")},
        {misses_block, NN_("%d missed block: move %s.", "%d missed blocks: moves %s.")},
    };
    const struct report_card card =
        report_card(view->proofs, &view->reported, view->preset, player);
    const char *text = accuracy_sentence(words, &card);
    if (card.unproved > 0)
        text = words_join(words, text,
                          say_count(words, card.unproved, "%d move is not proved.",
                                    "%d moves are not proved.", card.unproved));
    else if (card.performance.mistakes + card.performance.blunders == 0)
        text = words_join(words, text, say(words, "No mistake, and no blunder."));
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const struct move_list list = list_moves(words, view, player, kinds[i].is_listed);
        if (list.count > 0)
            text = words_join(
                words, text,
                say_count(words, list.count, kinds[i].one, kinds[i].many, list.count, list.text));
    }
    return text;
}

static const char *spoken_miss(const struct judgement *move)
{
    const bool is_win = move->miss == MISS_WIN;
    if (is_blunder(move))
        /* TRANSLATORS: Up to "%s not proved": a column's number or "pop 4", and its verdict, in a
         * list that is read out. */
        return is_win ? N_("%s blunder and missed win") : N_("%s blunder and missed block");
    if (is_mistake(move))
        return is_win ? N_("%s mistake and missed win") : N_("%s mistake and missed block");
    return is_win ? N_("%s missed win") : N_("%s missed block");
}

/* To a listener, a mark is a word. */
static const char *spoken_move(struct words *words, const struct judgement *move)
{
    static const char *const forms[] = {[FIR_BEST] = N_("%s best"),
                                        [FIR_SLOWER] = N_("%s slower"),
                                        [FIR_MISTAKE] = N_("%s mistake"),
                                        [FIR_BLUNDER] = N_("%s blunder")};
    const char *form = move->is_proved ? forms[move->verdict] : N_("%s not proved");
    if (move->miss != MISS_NONE)
        form = spoken_miss(move);
    return say(words, form,
               move_is_drop(move->move) ? arena_format(&words->arena, "%d", move->move + 1)
                                        : words_move(words, move->move));
}

static const char *spoken_moves(struct words *words, const struct view *view)
{
    enum { MOVES_A_LINE = 4 };
    const int length = round_count(&view->reported);
    const char *text = "";
    for (int first = 1; first <= length; first += MOVES_A_LINE) {
        const char *moves[MOVES_A_LINE] = {0};
        const int count = smaller(MOVES_A_LINE, length - first + 1);
        for (int i = 0; i < count; i++) {
            const struct judgement move = review_judge(view->proofs, &view->reported, first + i);
            moves[i] = spoken_move(words, &move);
        }
        text = words_join(
            words, text,
            say(words, "From move %d: %s.", first, words_list(words, LIST_COMMAS, moves, count)));
    }
    return text;
}

const char *report_whole(struct words *words, const struct view *view)
{
    const enum player own = match_own_player(&view->match);
    const char *text = "";
    for (int i = 0; i < PLAYER_COUNT; i++) {
        const enum player player = i == 0 ? own : player_other(own);
        text =
            words_join(words, text,
                       words_is_reader(words, &view->match, player)
                           ? say(words, "Your report.")
                           : say(words, "Report for %s.", words_name(words, &view->match, player)));
        text = words_join(words, text, report_of_player(words, view, player));
    }
    return words_join(words, text, spoken_moves(words, view));
}

const char *report_mark(struct words *words, const struct judgement *move)
{
    if (!move->is_proved)
        return "";
    return move->verdict == FIR_BEST ? "!" : words_verdict_mark(words, move->verdict, 0);
}

const char *report_miss_mark(struct words *words, enum miss miss)
{
    if (miss == MISS_NONE)
        return "";
    return say(words, miss == MISS_WIN ? N_("missed win") : N_("missed block"));
}

const char *report_miss(struct words *words, enum miss miss)
{
    if (miss == MISS_NONE)
        return "";
    return say(words,
               miss == MISS_WIN ? N_("It is a missed win in one.") : N_("It is a missed block."));
}

static const char *miss_form(const struct judgement *move)
{
    const bool is_win = move->miss == MISS_WIN;
    if (!move->is_proved || !verdict_gives_up_result(move->verdict))
        return is_win ? N_("Move %d, %s, was a missed win in one.")
                      : N_("Move %d, %s, was a missed block.");
    if (move->verdict == FIR_BLUNDER)
        return is_win ? N_("Move %d, %s, a missed win in one, now loses.")
                      : N_("Move %d, %s, a missed block, turned a win into a loss.");
    return is_win ? N_("Move %d, %s, a missed win in one, only draws.")
                  : N_("Move %d, %s, a missed block, turned a draw into a loss.");
}

const char *report_verdict(struct words *words, const struct judgement *move)
{
    const fir_advice *advice = move->advice;
    if (move->miss == MISS_NONE)
        return coach_verdict(words, &move->before, advice, move->move);
    const int best = advice->scores[advice->move];
    return words_join(
        words,
        say(words, miss_form(move), fir_game_count(&move->before) + 1,
            words_move(words, move->move)),
        best < 0 && best != FIR_NOT_PROVED
            ? say(words, "%s holds out longer.", words_move_subject(words, advice->move))
            : coach_prospect(words, &move->before, advice->move, best));
}

const char *report_punishment(struct words *words, const struct view *view)
{
    const struct round end = review_punishment(view->proofs, &view->round);
    const int first = round_count(&view->round), count = round_count(&end) - first;
    if (count < 2) /* the reply says it all */
        return "";
    const char *moves[PUNISHMENT_MOVES] = {0};
    for (int i = 0; i < count; i++)
        moves[i] = words_move_short(words, fir_game_move(&end.game, first + i));
    const char *line = words_list(words, LIST_COMMAS, moves, count);
    const enum result result = round_result(&end);
    if (result == RESULT_OPEN)
        /* TRANSLATORS: A list of columns, such as "3, 2, 6". */
        return say(words, "Best play begins %s.", line);
    if (result == RESULT_DRAW)
        return say(words, "Best play: %s, and a draw.", line);
    if (words_is_reader(words, &view->match, result_winner(result)))
        return say(words, "Best play: %s, and you win.", line);
    return say(words, "Best play: %s, and %s wins.", line,
               words_name(words, &view->match, result_winner(result)));
}
