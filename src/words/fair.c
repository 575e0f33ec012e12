/* The words for fair starts, and for the score over rematches. */
#include "words/fair.h"

#include "base/unicode.h"

const char *words_series(struct words *words, const struct match *match, int columns)
{
    if (!match_is_rematch(match))
        return "";
    const struct series series = match_series(match);
    const int first = series.wins[PLAYER_1], second = series.wins[PLAYER_2];
    /* TRANSLATORS: The matches that each player has won, and the draws. */
    const char *whole = say_count(words, series.draws, "Matches %d-%d, %d drawn",
                                  "Matches %d-%d, %d drawn", first, second, series.draws);
    return series.draws > 0 && text_width(whole) <= columns
               ? whole
               : say(words, "Matches %d-%d", first, second);
}

const char *line_series(struct words *words, const struct match *match)
{
    if (!match_is_rematch(match))
        return "";
    const struct series series = match_series(match);
    const char *first = words_name(words, match, PLAYER_1);
    const char *second = words_name(words, match, PLAYER_2);
    if (series.draws == 0)
        /* TRANSLATORS: Each player, and the matches that they have won. */
        return say(words, "Matches: %s %d, %s %d.", first, series.wins[PLAYER_1], second,
                   series.wins[PLAYER_2]);
    return say_count(words, series.draws, "Matches: %s %d, %s %d, %d drawn.",
                     "Matches: %s %d, %s %d, %d drawn.", first, series.wins[PLAYER_1], second,
                     series.wins[PLAYER_2], series.draws);
}

const char *line_fair_start(struct words *words, const struct match *match)
{
    const struct round *round = match_round(match);
    const char *text = say(words, "Fair start: a proved draw.");
    for (int ply = 0; ply < setup_preset(&match->setup); ply++) {
        const int column = fir_game_move(&round->game, ply);
        const fir_game before = game_after(&round->game, ply);
        text = words_join(words, text,
                          say(words, "%s: column %d, row %d.",
                              words_name(words, match, round_player_at(round, ply)), column + 1,
                              game_height(&before, column) + 1));
    }
    return text;
}
