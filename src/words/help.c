/* What the help teaches. */
#include "words/help.h"

#include "words/board.h"

/* `text` has been said already. */
static void add(struct words *words, struct help_page *page, enum topic_shown topic,
                const char *title, const char *text)
{
    page->entries[page->count++] = (struct help_entry){say_plain(words, title), text, topic};
}

struct help_page help_rules(struct words *words, fir_rules rules)
{
    static const struct by_line aims = {{N_("Get three in a row"), N_("Get four in a row"),
                                         N_("Get five in a row"), N_("Get six in a row")}};
    static const struct by_line wins = {
        {N_("Three of your discs in a row, a column or a diagonal win the round."),
         N_("Four of your discs in a row, a column or a diagonal win the round."),
         N_("Five of your discs in a row, a column or a diagonal win the round."),
         N_("Six of your discs in a row, a column or a diagonal win the round.")}};
    struct help_page page = {0};
    if (!rules_are_standard(rules))
        add(words, &page, SHOWS_BOARD, N_("The board"),
            say(words, "It has %d columns and %d rows.", rules.columns, rules.rows));
    add(words, &page, SHOWS_DROP, N_("Take turns"),
        say(words, "Drop one disc into a column with room.\nIt lands on the lowest free "
                   "cell.\nThere is no "
                   "passing."));
    if (rules.pops)
        add(words, &page, SHOWS_POP, N_("Or pop"),
            say(words,
                "In place of a drop, take one of your own discs out of the bottom row.\nThose "
                "above "
                "it fall.\nIf you then have a line, you win; if only the opponent has, they win."));
    add(words, &page, SHOWS_LINE, form_by_line(&aims, rules),
        words_join(words, say_plain(words, form_by_line(&wins, rules)),
                   rules.pops ? "" : say(words, "A full board with no such line is a draw.")));
    if (rules.pops)
        /* TRANSLATORS: A title: games that nobody wins. */
        add(words, &page, SHOWS_FULL_BOARD, N_("Draws"),
            say(words,
                "On a full board, pop or take the draw.\nIt is also a draw when a position stands "
                "for the third time, and after %d moves.",
                FIR_MOST_MOVES));
    add(words, &page, SHOWS_QUICK_MATCH, N_("Quick match"),
        say(words, "One round decides.\nPlayer 1 starts."));
    add(words, &page, SHOWS_CLASSIC_MATCH, N_("Classic match"),
        say(words,
            "The first to win 3 rounds takes the match.\nThe loser of a round starts the next; "
            "after a draw, whoever did not start it."));
    return page;
}

struct help_page help_tips(struct words *words, fir_rules rules)
{
    static const struct by_line threats = {
        {N_("A threat is an empty cell that would complete your three."),
         N_("A threat is an empty cell that would complete your four."),
         N_("A threat is an empty cell that would complete your five."),
         N_("A threat is an empty cell that would complete your six.")}};
    struct help_page page = {0};
    add(words, &page, SHOWS_CENTRE, N_("Take the centre"),
        say(words,
            rules_are_standard(rules)
                ? N_("The centre column lies on the most lines of four.\nWith perfect play, the "
                     "starter wins by opening there.")
                : N_("No column lies on more lines than one in the centre.")));
    add(words, &page, SHOWS_TWO_THREATS, N_("Make two threats"),
        words_join(words, say_plain(words, form_by_line(&threats, rules)),
                   say(words, rules.pops ? N_("No drop can block two threats at once.")
                                         : N_("Two threats at once cannot both be blocked."))));
    if (!rules.pops && rules.rows % 2 == 0) /* or the cells do not pair off */
        add(words, &page, SHOWS_ODD_THREAT, N_("Mind odd and even rows"),
            say(words,
                "A threat with empty cells below it still counts.\nCounting from the bottom, the "
                "starter wants odd rows, the other player even rows."));
    /* TRANSLATORS: Do not drop right under a threat. */
    add(words, &page, SHOWS_THREAT_ABOVE, N_("Keep out from under"),
        words_join(words, say(words, "Never fill the cell under the opponent's threat."),
                   rules.pops
                       ? ""
                       : say(words, "Late in a round, whoever runs out of safe columns loses.")));
    if (rules.pops)
        add(words, &page, SHOWS_POP, N_("Hold the bottom row"),
            say(words, "Only the owner of its lowest disc can pop a column.\nA pop moves every "
                       "disc above, "
                       "so it can make or break a line for either player."));
    return page;
}
