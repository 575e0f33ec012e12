/* What the help teaches. */
#include "words/help.h"

const struct help_entry help_rules[HELP_RULE_COUNT] = {
    {"Take turns", "Drop one disc into a column with room. It lands on the lowest free cell. "
                   "There is no passing."},
    {"Get four in a row", "Four of your discs in a row, a column or a diagonal win the round. "
                          "A full board with no such line is a draw."},
    {"Quick match", "One round decides. Player 1 starts."},
    {"Classic match", "The first to win 3 rounds takes the match. The loser of a round starts "
                      "the next; after a draw, whoever did not start it."},
};

const struct help_entry help_tips[HELP_TIP_COUNT] = {
    {"Take the centre", "The centre column lies on the most lines of four. With perfect play, "
                        "the starter wins by opening there."},
    {"Make two threats", "A threat is an empty cell that would complete your four. Two threats "
                         "at once cannot both be blocked."},
    {"Mind odd and even rows",
     "A threat with empty cells below it still counts. Counting from the bottom, the starter "
     "wants odd rows, the other player even rows."},
    {"Keep out from under", "Never fill the cell under the opponent's threat. Late in a round, "
                            "whoever runs out of safe columns loses."},
};
