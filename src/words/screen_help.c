/* The parts of the full-screen game's help that depend on the board. */
#include "words/screen_help.h"

#include "words/board.h"

const char *words_column_keys(struct words *words, fir_rules rules)
{
    return rules.columns == FIR_MOST_SIDE ? say(words, "1 to 9, 0 for 10")
                                          : say(words, "1 to %d", rules.columns);
}

static void add(struct words *words, struct help_page *page, const char *title, const char *text)
{
    page->entries[page->count++] =
        (struct help_entry){.title = say_plain(words, title), .text = text};
}

struct help_page help_marks(struct words *words, fir_rules rules)
{
    /* TRANSLATORS: !1! is a mark on the board, as are [1], (1), *1*, x3x and <!> below. */
    static const struct by_line threat = {{N_("!1! would complete a three for Player 1."),
                                           N_("!1! would complete a four for Player 1."),
                                           N_("!1! would complete a five for Player 1."),
                                           N_("!1! would complete a six for Player 1.")}};
    struct help_page page = {0};
    add(words, &page, N_("Mouse and touch"),
        say(words, "Point at a column and click. On a touch screen, tap to aim; then tap again, or "
                   "tap Drop."));
    if (rules.pops)
        add(words, &page, N_("Popping"),
            say(words, "Aim at a column that has your disc at the bottom, then click or tap Pop. "
                       "If one tap drops, aim by tapping the column's number. [4] under the board "
                       "is the last pop."));
    add(words, &page, N_("On the board"),
        say(words, "[1] is the last move, (1) is where yours will land, *1* is a winning disc."));
    add(words, &page, N_("Threats"),
        words_join(
            words, say_plain(words, form_by_line(&threat, rules)),
            /* TRANSLATORS: o and e must be your initials of odd and even. */
            say(words,
                "On small discs, o or e says whether its row is odd or even. A drop in x3x lets "
                "your opponent win at once. <!> is a cell that the coach means.")));
    if (!rules_are_standard(rules))
        add(words, &page, N_("Not proved"),
            say(words, "? over a column or in a review's chart is a move that the coach could not "
                       "prove."));
    return page;
}
