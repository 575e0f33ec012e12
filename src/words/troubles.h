/* What went wrong with a file, a link or the voice. An `error` is an errno value. */
#ifndef WORDS_TROUBLES_H
#define WORDS_TROUBLES_H

#include "net/link.h"
#include "store/config.h"
#include "voice/speech.h"
#include "words/words.h"

#define SAY_CANNOT_OPEN_MATCH N_("That match can no longer be opened.")
#define SAY_NOTHING_TO_RESUME N_("There is no unfinished match to resume.")
#define SAY_MATCHES_UNREAD N_("Some matches could not be read.")
#define SAY_MATCH_LOST N_("Not saved: the match is lost.")
#define SAY_LATEST_UNSAVED N_("The latest moves are not saved.")
#define SAY_OUT_OF_RESOURCES N_("out of memory or file descriptors")

/* Names go into files and to the friend, so they are not translated. */
#define SAY_NAMELESS_ACCOUNT "Friend"
#define SAY_NAMELESS_GUEST "Guest"

/* "Not a regular file"; "a quote is not closed". Each is empty if nothing is wrong. */
const char *words_file_problem(struct words *words, int error);
const char *words_command_problem(struct words *words, enum argv_problem problem);

enum saving {
    SAVING_MATCH,
    SAVING_LATEST_MOVES,
    SAVING_LOBBY_GAME,
    SAVING_PROGRESS,
    SAVING_ACCURACY,
    SAVING_COURSE,
    SAVING_SETTINGS
};
const char *words_cannot_save(struct words *words, enum saving what, int error);
const char *words_cannot_discard(struct words *words, int error);
const char *words_store_trouble(struct words *words, const struct store_trouble *trouble);

/* For stderr, with the file's path. `index` counts from 0; past the last, it is empty. */
const char *words_config_problem(struct words *words, const struct config_report *report,
                                 int index);

/* For the screen: the first, and how many more. Empty for none. */
const char *words_config_summary(struct words *words, const struct config_report *report);

/* Why the voice would not be heard; empty if no reason is known. */
const char *words_voice_problem(struct words *words, const struct speech *speech, bool is_kiosk);

const char *words_link_trouble(struct words *words, const struct link_trouble *trouble);
const char *words_via_problem(struct words *words, const struct via *via);

/* A link's `passed_over`; empty for none. */
const char *words_passed_over(struct words *words, const struct match_setup *game);

/* Empty unless the player holds a seat. Its command always has a line of its own. `player` names
 * the profile and `via` the ssh destination; either may be NULL. */
const char *words_way_back(struct words *words, const struct view *view, bool is_kiosk,
                           const char *player, const char *via);

/* "Closed after 5 idle seconds." A relay's is a clause, which the far player's game quotes. */
const char *words_closed_idle(struct words *words, int seconds);
const char *words_relay_idle(struct words *words, int seconds);

#endif
