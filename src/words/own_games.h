/* The words for the player's games with friends, and for claiming or closing one. */
#ifndef WORDS_OWN_GAMES_H
#define WORDS_OWN_GAMES_H

#include "net/own_games.h"
#include "words/words.h"

/* For a menu: the friend or else the code; "Your move"; and how the match stands. */
const char *words_own_game_label(struct words *words, const struct kept_game *game, int columns);
const char *words_own_game_state(struct words *words, const struct kept_game *game);
const char *words_own_game_meaning(struct words *words, const struct kept_game *game);

/* Its result, and the command that shows it. `player` names the profile, or is NULL. */
const char *words_game_ended(struct words *words, const struct kept_game *game, const char *player);

/* "Your move: 2 games"; empty if no game needs the player. */
const char *words_games_remark(struct words *words, const struct own_games *games);

/* The same for line mode, with what to type. */
const char *line_games_reminder(struct words *words, const struct own_games *games);
const char *line_own_game(struct words *words, const struct kept_game *game, int number);

#define HEADING_OWN_GAMES N_("Your games")
#define LABEL_ALL_OWN_GAMES N_("All your games")
#define MEANING_ALL_OWN_GAMES N_("Every game that you have going with a friend.")
#define LABEL_NEXT_GAMES N_("Next page")
#define LABEL_PREVIOUS_GAMES N_("Previous page")
#define SAY_GAMES_SHOWN N_("Games %d to %d of %d.")
#define SAY_NO_OWN_GAMES N_("You have no unfinished game with a friend.")
#define SAY_HOW_TO_GO_TO_GAME N_("Type games and a number to go to one.")
#define SAY_COMMAND_OWN_GAMES N_("games: where it is your move.\ngames N: go to that game.")

#define ITEM_CLAIM N_("Claim the match"), N_("Your friend has stayed away too long.")
#define ITEM_CALL_OFF N_("Close the match"), N_("End it with no result.")
/* TRANSLATORS: A question, and its answers: no, then yes. */
#define QUESTION_CLAIM N_("Claim the match?"), N_("Keep waiting"), N_("Claim it")
#define QUESTION_CALL_OFF N_("Close the match?"), N_("Keep it"), N_("Close it")
#define SAY_CLAIM_FATE N_("You would take the whole match.")
#define SAY_CALL_OFF_FATE N_("It would end for both of you, and count for nobody.")
#define SAY_ASK_TO_CLAIM N_("Claim the whole match?")
#define SAY_ASK_TO_CALL_OFF N_("End the match for both of you, with no result?")
/* TRANSLATORS: abandon is typed. */
#define SAY_CLOSE_IS_NOT_CALL_OFF N_("No replay is open.\nTo close the match, type abandon.")
#define SAY_MOVE_HELD N_("Your move is held until a guest joins.")
#define SAY_COMMAND_CLAIM N_("claim: take the match from a friend who stays away.")
#define SAY_COMMAND_CALL_OFF                                                                       \
    N_("abandon: close the match with no result, while your friend is away.")

#endif
