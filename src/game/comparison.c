/* The columns, set side by side. */
#include "game/comparison.h"

#include <limits.h>
#include <stdlib.h>

#include "game/review.h"

static bool is_comparable(const fir_advice *advice)
{
    for (int move = 0; move < FIR_MOVE_LIMIT; move++) {
        const int score = advice->scores[move];
        if (score == FIR_NOT_PROVED || (score != FIR_NO_SCORE && !move_is_drop(move)))
            return false;
    }
    return advice->score != FIR_NOT_PROVED;
}

/* To a learner's eye: a drop under a threat is worst, then come more threats, then the centre. */
static int appeal(const fir_game *game, int column)
{
    const int columns = fir_game_rules(game).columns;
    const int off_centre = abs(2 * column + 1 - columns);
    fir_game after = *game;
    if (game_unsafe_columns(game) >> column & 1 || fir_game_play(&after, column) != FIR_OK)
        return -columns - off_centre;
    const fir_area threats = fir_game_threats(&after, game_mover(game));
    int count = 0;
    for (int each = 0; each < columns; each++)
        count += __builtin_popcount(threats.columns[each]);
    return count * columns - off_centre;
}

struct comparison comparison_of(const fir_game *game, const fir_advice *advice)
{
    struct comparison comparison = {.tempting = COMPARISON_NO_COLUMN};
    if (!is_comparable(advice))
        return comparison;
    bool differs = false;
    int most_appeal = INT_MIN;
    for (int column = 0; column < fir_game_rules(game).columns; column++) {
        const int score = advice->scores[column];
        if (score == FIR_NO_SCORE || column == advice->move)
            continue;
        differs |= score != advice->score;
        if (!verdict_gives_up_result(fir_judge(score, advice->score))) {
            comparison.holding |= 1U << column;
            continue;
        }
        comparison.failing |= 1U << column;
        const int looks = appeal(game, column);
        if (looks > most_appeal) {
            most_appeal = looks;
            comparison.tempting = column;
        }
    }
    comparison.is_level = comparison.holding && !differs;
    return comparison;
}
