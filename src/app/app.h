/* The running game: a session, and the means to carry out its effects. Main thread only. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/launch.h"
#include "game/growth.h"
#include "net/lobby.h"
#include "net/own_games.h"
#include "session/view.h"
#include "store/store.h"
#include "words/words.h"

struct app;

/* How a front end hears of things. It may read the app from here, but not call on it to act. */
struct listener {
    void *self;
    bool is_line_mode; /* which has a voice setting of its own */
    void (*announce)(void *self, const struct announcement *news);
    void (*notice)(void *self, const char *shown, const char *spoken);
};

/* Does all that the launch asks for. The front end returns false if it cannot run here, and then
 * the next one is tried; the list ends in NULL. Failures are explained on stderr. */
typedef bool front_end_run(struct app *app);
bool app_run(const struct launch *launch, front_end_run *const front_ends[]);

/* For a front end, before its first word. */
void app_begin_language(struct app *app, bool has_utf8);

/* For a front end, once it can listen: starts whatever the launch opens with. */
void app_begin(struct app *app, struct listener listener);

/* The address never changes. */
const struct view *app_view(const struct app *app);

/* The view's offer, after one more try at a save that has failed. Ask before leaving a match. */
enum offer app_offer(struct app *app, enum event_kind kind);

/* An intention. It is done without a question, so ask any first. */
void app_send(struct app *app, struct event event);
void app_choose(struct app *app, enum setting setting, int choice);
void app_choose_language(struct app *app, const char *code);
void app_cycle_language(struct app *app, int step);

/* Tries a failed save again. False if leaving the match now would lose it. */
bool app_secure_match(struct app *app);

/* Whether a failed save costs only the latest moves. */
bool app_keeps_earlier_moves(const struct app *app);

/* What quitting now costs; empty if all is saved. */
const char *app_loss(const struct app *app, struct words *words);

void app_quit(struct app *app);
bool app_is_quitting(const struct app *app);
bool app_has_failed(const struct app *app);   /* it quits, and not by choice */
bool app_opens_course(const struct app *app); /* the front end then shows its chapters */
bool app_is_kiosk(const struct app *app);
unsigned app_paste_flags(const struct app *app); /* for fir_moves_parse() */

/* What is stored. Each app_read_ call looks at the disk again; its result lasts until the next. */

const struct history *app_read_history(struct app *app);
const struct history *app_history(const struct app *app);
const struct progress *app_read_progress(struct app *app);
const struct progress *app_progress(const struct app *app);
const struct growth *app_read_growth(struct app *app, const struct history *history);
const struct growth *app_growth(const struct app *app);
const struct course *app_read_course(struct app *app);
const struct course *app_course(const struct app *app);
const struct lobby_list *app_read_lobby(struct app *app);
const struct lobby_list *app_lobby(const struct app *app);
bool app_lists_game(const struct app *app, const struct code *code); /* in app_lobby() */

/* app_read_lobby() reads these too. */
const struct own_games *app_read_own_games(struct app *app);
const struct own_games *app_own_games(const struct app *app);

/* The standing after the match whose result is in view; NULL unless that was rated. */
const struct standing *app_rated(const struct app *app);

/* Reads every match, and leaves app_history() as it is. Free the result with history_free(). */
struct history app_read_matches(struct app *app);

/* Whether the last look at the matches left any unread, so that "none" would not be true. */
bool app_has_missed_matches(const struct app *app);

/* The latest match that can be resumed, other than the one in play, as of the last visit to the
 * title or app_read_history(). NULL for none. */
const struct history_entry *app_unfinished(const struct app *app);

/* Each says why if it cannot. Discarding the match in play leaves it first. */
bool app_resume(struct app *app, struct match_file file);
bool app_replay(struct app *app, struct match_file file);
bool app_review(struct app *app, struct match_file file);
bool app_discard(struct app *app, struct history_entry entry);
void app_quiz(struct app *app, struct quiz_request request);
void app_drill(struct app *app, int chapter); /* or DRILL_DUE */

/* The voice */

/* Speaks `text` if the player has asked for narration. The front end calls it for all that it
 * shows, results included; with `interrupt`, what was being said is dropped. */
void app_narrate(struct app *app, const char *text, bool interrupt);
bool app_is_speaking(const struct app *app);

/* The full screen calls this with every frame, so that a move is heard when its disc lands and a
 * result after that. `in_the_air` counts the moves that it has yet to show landing. */
void app_sound_landings(struct app *app, int in_the_air);

/* Why a voice or a sound that is on and not muted would not be heard; empty if no reason is known.
 */
const char *app_voice_problem(const struct app *app, struct words *words);

/* Between two terminals */

/* Leaves what was open, and says why if there is then no meeting. */
bool app_meet(struct app *app, struct meeting_request request);

/* A request for a new game, of the kind that the settings name. */
struct meeting_request app_hosting(const struct app *app, bool is_private);

/* Whether the meeting waits for whoever comes. */
bool app_is_seeking(const struct app *app);

/* What a host's friend types on another machine. */
const char *app_far_invitation(const struct app *app, struct words *words);

/* What to tell a player who quits in the middle of a meeting; else empty. */
const char *app_way_back(const struct app *app, struct words *words);

#endif
