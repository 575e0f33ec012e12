/* What the help teaches. */
#include "words/help.h"

const struct help_entry help_rules[HELP_RULE_COUNT] = {
    {N_("Take turns"), N_("Drop one disc into a column with room.\nIt lands on the lowest free "
                          "cell.\nThere is no passing.")},
    {N_("Get four in a row"), N_("Four of your discs in a row, a column or a diagonal win the "
                                 "round.\nA full board with no such line is a draw.")},
    {N_("Quick match"), N_("One round decides.\nPlayer 1 starts.")},
    {N_("Classic match"), N_("The first to win 3 rounds takes the match.\nThe loser of a round "
                             "starts the next; after a draw, whoever did not start it.")},
};

const struct help_entry help_tips[HELP_TIP_COUNT] = {
    {N_("Take the centre"), N_("The centre column lies on the most lines of four.\nWith perfect "
                               "play, the starter wins by opening there.")},
    {N_("Make two threats"), N_("A threat is an empty cell that would complete your four.\nTwo "
                                "threats at once cannot both be blocked.")},
    {N_("Mind odd and even rows"),
     N_("A threat with empty cells below it still counts.\nCounting from the bottom, the starter "
        "wants odd rows, the other player even rows.")},
    {N_("Keep out from under"), N_("Never fill the cell under the opponent's threat.\nLate in a "
                                   "round, whoever runs out of safe columns loses.")},
};
