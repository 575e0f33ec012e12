/* What the coach says of a plan. */
#include "words/plan.h"

/* By what decides: nothing, one cell, or several. */
struct forms {
    const char *draw, *threat, *line;
};

static const char *form_for(const struct forms *forms, fir_cells threat)
{
    return !threat ? forms->draw : threat & (threat - 1) ? forms->line : forms->threat;
}

/* Those that hold a cell, counted from 1. */
struct columns {
    int count, first, first_row;
    const char *list;
};

/* A `row_step` of 2 looks only at the odd rows. */
static struct columns columns_of(struct words *words, fir_cells cells, int row_step)
{
    struct columns columns = {0};
    const char *numbers[FIR_COLUMNS] = {0};
    for (int column = 0; column < FIR_COLUMNS; column++) {
        int row = 0;
        while (row < FIR_ROWS && !(cells & fir_cell(column, row)))
            row += row_step;
        if (row >= FIR_ROWS)
            continue;
        if (columns.count == 0)
            columns = (struct columns){.first = column + 1, .first_row = row + 1};
        numbers[columns.count++] = arena_format(&words->arena, "%d", column + 1);
    }
    columns.list = words_list(words, LIST_AND, numbers, columns.count);
    return columns;
}

static const char *whole(struct words *words, const char *holder, const fir_plan *pairing)
{
    const struct columns odd = columns_of(words, pairing->own, 2);
    const struct columns threat = columns_of(words, pairing->threat, 1);
    if (!pairing->threat)
        return say(
            words,
            /* TRANSLATORS: In a plan, a leading %s is "Player 1" or a colour, and never "You". */
            "%s answers in the same column, gets the even rows, and so at least draws.", holder);
    /* A column is given its odd rows only by a threat, and then a single cell decides. */
    if (odd.count > 0)
        return say_count(words, odd.count,
                         "%s answers in the same column, gets the odd rows of column %s and the "
                         "even rows elsewhere, and wins by the threat at column %d, row %d.",
                         "%s answers in the same column, gets the odd rows of columns %s and the "
                         "even rows elsewhere, and wins by the threat at column %d, row %d.",
                         holder, odd.list, threat.first, threat.first_row);
    if (threat.count > 1)
        return say(words,
                   "%s answers in the same column, gets the even rows, and wins by completing "
                   "a four in columns %s.",
                   holder, threat.list);
    return say(words,
               "%s answers in the same column, gets the even rows, and wins by the threat at "
               "column %d, row %d.",
               holder, threat.first, threat.first_row);
}

static const char *brief(struct words *words, const char *holder, const fir_plan *pairing)
{
    static const struct forms forms = {
        /* TRANSLATORS: + and ! are marks on the board. Three rows of 32 columns. */
        N_("%s answers in the same column, gets each +, and at least draws."),
        N_("%s answers in the same column, gets each +, and wins by the threat at the !."),
        N_("%s answers in the same column, gets each +, and wins by the four through each !.")};
    return say(words, form_for(&forms, pairing->threat), holder);
}

static const char *pairs(struct words *words, const struct plan *plan)
{
    static const char *const by_count[] = {
        N_("The next cells of columns %d and %d answer each other."),
        N_("The next cells of columns %d and %d answer each other, as do %d and %d."),
        N_("The next cells of columns %d and %d answer each other, as do %d and %d, and %d and "
           "%d.")};
    int numbers[FIR_COLUMNS] = {0}, count = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (plan_partner(plan, column) > column) {
            numbers[count++] = column + 1;
            numbers[count++] = plan_partner(plan, column) + 1;
        }
    }
    return count == 0 ? ""
                      : say(words, by_count[count / 2 - 1], numbers[0], numbers[1], numbers[2],
                            numbers[3], numbers[4], numbers[5]);
}

static const char *spare(struct words *words, const char *other, const fir_plan *pairing)
{
    const int count = pairing->spare;
    if (!pairing->threat)
        return say_count(words, count, "%s has %d move left, and it has an answer.",
                         "%s has %d moves left, and each has an answer.", other, count);
    if (count == 0)
        return say(words, "%s has no spare move: any drop gives up the four.", other);
    return say_count(words, count, "%s has at most %d spare move, and runs out first.",
                     "%s has at most %d spare moves, and runs out first.", other, count);
}

static const char *name_of(struct words *words, const struct view *view, bool is_holder)
{
    const bool is_first = round_side(&view->round, PLAYER_1) == view->plan->side;
    return words_name(words, &view->match, is_first == is_holder ? PLAYER_1 : PLAYER_2);
}

static const char *ending(struct words *words, const struct view *view)
{
    const char *holder = name_of(words, view, true);
    fir_game game = view->round.game;
    if (fir_game_play(&game, view->plan->drop) == FIR_OK)
        return say(words,
                   fir_game_state(&game) == FIR_DRAWN
                       ? N_("%s fills the board in column %d, and draws.")
                       : N_("%s completes the four in column %d."),
                   holder, view->plan->drop + 1);
    return fir_game_state(&game) == FIR_DRAWN ? say(words, "The plan held: a draw.")
                                              : say(words, "The plan held: %s wins.", holder);
}

struct plan_words words_plan(struct words *words, const struct view *view)
{
    const struct plan *plan = view->plan;
    if (plan->is_last) {
        const char *end = ending(words, view);
        return (struct plan_words){"", end, end, "", "", "", "", "", "", ""};
    }
    const char *holder = name_of(words, view, true), *other = name_of(words, view, false);
    return (struct plan_words){
        .setup = plan->needs_setup
                     /* TRANSLATORS: You take that player's side. */
                     ? say(words, "You play %s: first drop in column %d to set up this plan.",
                           holder, plan->drop + 1)
                     : "",
        .whole = whole(words, holder, &plan->pairing),
        .brief = brief(words, holder, &plan->pairing),
        .pairs = pairs(words, plan),
        .race =
            plan->pairing.is_race ? say(words, "A four for %s would come too late.", other) : "",
        .spare = spare(words, other, &plan->pairing),
        .task = plan->needs_setup ? ""
                : plan->drop == PLAN_NO_DROP
                    ? say(words, "You play %s: try to break the plan.", other)
                    : say(words, "You play %s: drop in column %d.", holder, plan->drop + 1),
        /* TRANSLATORS: A legend: the marks of each player's cells. */
        .legend = say(words, "+ %s   - %s", holder, other),
        .letters =
            plan->pairing.loose & ~plan->pairing.threat ? say(words, "Same letter: a pair") : "",
        .threat = plan->pairing.threat ? say(words, "! %s wins here", holder) : ""};
}

const char *words_plan_news(struct words *words, const struct view *view,
                            const struct announcement *news)
{
    if (news->news == NEWS_OFF_PLAN)
        return say(words, "That leaves the plan, which drops in column %d", news->move + 1);
    if (!view->plan)
        return "";
    const struct plan_words said = words_plan(words, view);
    const char *text = words_join(words, said.setup,
                                  news->news == NEWS_PLAN || view->plan->is_last ? said.whole : "");
    if (news->news == NEWS_PLAN)
        text = words_join(words, words_join(words, text, said.pairs), said.race);
    return words_join(words, words_join(words, text, said.spare), said.task);
}
