/* The words for the player's games with friends. */
#include "words/own_games.h"

#include "words/screen.h"
#include "words/summaries.h"

static const char *opponent(struct words *words, const struct kept_game *game)
{
    return words_person(words, own_game_opponent(game), player_other(role_player(game->role)));
}

const char *words_own_game_label(struct words *words, const struct kept_game *game, int columns)
{
    if (game->state == GAME_OPEN)
        return say(words, "Your game %s", game->summary.setup.code.place);
    return words_within(words, opponent(words, game), columns);
}

const char *words_own_game_state(struct words *words, const struct kept_game *game)
{
    /* TRANSLATORS: The states of a game in a menu, in up to 12 columns. */
    static const char *const states[GAME_STATE_COUNT] = {[GAME_YOUR_MOVE] = N_("Your move"),
                                                         [GAME_THEIR_MOVE] = N_("Their move"),
                                                         [GAME_OPEN] = C_("of a game", "Open"),
                                                         [GAME_ENDED] = N_("Ended")};
    return say_plain(words, states[game->state]);
}

const char *words_own_game_meaning(struct words *words, const struct kept_game *game)
{
    const struct summary *summary = &game->summary;
    if (game->state == GAME_OPEN)
        return say(words, "Nobody has taken the other seat yet.");
    if (game->state == GAME_ENDED)
        return say(words, "Game %s ended while you were away.", summary->setup.code.place);
    return say(words, "Game %s: %s, %s.", summary->setup.code.place,
               words_summary_progress(words, summary), timestamp_local(&summary->played).full);
}

const char *words_game_ended(struct words *words, const struct kept_game *game, const char *player)
{
    const struct code *code = &game->summary.setup.code;
    const char *command = arena_format(
        &words->arena, "fourinarow %s%s%s %s", game->role == ROLE_HOST ? "host" : "join",
        player ? " --player " : "", player ? player : "", code_text(code).text);
    /* TRANSLATORS: The code, the friend, "Won 3-1", and a command. */
    return say(words, "Game %s against %s ended while you were away: %s. To see it: %s",
               code->place, opponent(words, game), words_summary_outcome(words, &game->summary),
               command);
}

const char *words_games_remark(struct words *words, const struct own_games *games)
{
    const int moves = own_games_count(games, GAME_YOUR_MOVE);
    const int ended = own_games_count(games, GAME_ENDED);
    if (moves > 0)
        return say_count(words, moves, "Your move: %d game", "Your move: %d games", moves);
    return ended > 0 ? say_count(words, ended, "%d game ended", "%d games ended", ended) : "";
}

const char *line_games_reminder(struct words *words, const struct own_games *games)
{
    const int moves = own_games_count(games, GAME_YOUR_MOVE);
    const int ended = own_games_count(games, GAME_ENDED);
    if (moves > 0)
        /* TRANSLATORS: games is typed after "Type". */
        return say_count(words, moves, "It is your move in %d game.\nType games to list it.",
                         "It is your move in %d games.\nType games to list them.", moves);
    if (ended == 0)
        return "";
    return say_count(words, ended, "%d game ended while you were away.\nType games to list it.",
                     "%d games ended while you were away.\nType games to list them.", ended);
}

const char *line_own_game(struct words *words, const struct kept_game *game, int number)
{
    const char *place = game->summary.setup.code.place;
    if (game->state == GAME_OPEN)
        return say(words, "%d. Game %s is open.", number, place);
    if (game->state == GAME_ENDED)
        return say(words, "%d. Game %s against %s has ended.", number, place,
                   opponent(words, game));
    return say(words,
               /* TRANSLATORS: Its number in a list, the friend, the code, and "14 discs down". */
               game->state == GAME_YOUR_MOVE ? N_("%d. Your move against %s: game %s, %s.")
                                             : N_("%d. Waiting for %s: game %s, %s."),
               number, opponent(words, game), place, words_summary_progress(words, &game->summary));
}
