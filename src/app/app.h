/* The running game: a session, and the means to carry out its effects. Main thread only. */
#ifndef APP_APP_H
#define APP_APP_H

#include "game/settings.h"
#include "net/link.h"
#include "net/lobby.h"
#include "session/session.h"

enum start {
    START_TITLE,
    START_MATCH,
    START_RESUMING,
    START_ANALYSIS,
    START_QUIZ,
    START_MEETING,
    START_RELAY
};

/* What the command line and the settings file asked for. */
struct launch {
    struct settings settings;
    enum start start;
    bool insists_on_voice;
    bool has_seed;
    uint64_t seed;
    struct round opening;
    unsigned paste_flags; /* for fir_moves_parse() */
    struct quiz_request quiz;
    struct meeting_request meeting;
    const char *via; /* the ssh destination of that meeting, or NULL */
    struct name name;
    struct profile profile;
    const char *player; /* the name of that profile, or NULL */
    bool is_kiosk;
    int idle_seconds;     /* 0 for no limit */
    struct phrase notice; /* to show at the start */
};

/* How a front end hears of things. It must not call back into the app from here. */
struct listener {
    void *self;
    enum setting voice; /* the one of the two voice settings that this front end follows */
    void (*announce)(void *self, const struct announcement *news);
    void (*notice)(void *self, const char *text);
};

struct app {
    struct session session;
    struct settings settings;
    unsigned paste_flags;
    struct listener listener;
    struct thinker *thinker;
    struct speech *speech;
    fir_rng seeds;

    const struct profile *profile;
    const char *player;
    int match_count; /* begun in this run */
    struct store store;
    struct history_entry offer;       /* at the title: the latest unfinished match */
    struct history history;           /* as of app_read_history() */
    struct progress progress;         /* as of app_read_progress(), and what has changed since */
    struct phrase storage_trouble[2]; /* the last causes that were reported */

    struct link *link;       /* during a meeting */
    struct via *via;         /* for the first meeting, if that is on another machine */
    struct lobby_list lobby; /* as of the last visit to the title */
    millis last_life;        /* a key, or anyone's move */
    int idle_seconds;
    struct name name;
    struct phrase failure; /* why it quits, if not by choice; to print once the terminal is free */

    bool is_unsaved; /* the last save failed, so leaving the match would lose it */
    bool has_offer;
    bool warned_of_speech;
    bool is_for_meeting; /* the command asked for it, so its failure ends the run */
    bool is_kiosk;
    bool quitting;
};

/* False if memory is short. `launch` must outlast the app. */
bool app_open(struct app *app, const struct launch *launch);
void app_close(struct app *app);

/* Shows the first notice, and starts a match if the launch skips the title. */
void app_begin(struct app *app, const struct launch *launch, struct listener listener);

void app_send(struct app *app, struct event event);

/* The same. False if the session refused what a peer sent. */
bool app_step(struct app *app, struct event event);

void app_notify(const struct app *app, const char *text);

/* Puts off the idle timeout. */
void app_note_life(struct app *app);

/* Starts a match of the kind that the settings name. */
void app_new_match(struct app *app);

/* Starts a Quick match from the middle of a round, with the bot in the other seat. */
void app_play_from(struct app *app, const struct round *round, enum player player, fir_level level);

/* The same, from the replay's place and against its opponent. */
void app_retry(struct app *app);

void app_analyse(struct app *app, struct round round);

/* The seed and the date are filled in here. */
void app_quiz(struct app *app, struct quiz_request request);
void app_read_progress(struct app *app);

/* False for a match between two terminals that has expired, or is on another machine. */
bool app_can_resume(const struct match_setup *setup);

/* Each says why if it cannot. */
bool app_resume(struct app *app, struct match_file file);
bool app_replay(struct app *app, struct match_file file);
bool app_review(struct app *app, struct match_file file);
void app_discard(struct app *app, struct history_entry entry);

/* Tries a failed save again. False if leaving the match now would lose it. */
bool app_secure_match(struct app *app);

/* Brings `history` and `offer` up to date with the disk. */
void app_read_history(struct app *app);

/* Whether the voice is on, as the player would say it: mute aside, narration included. */
bool app_has_voice(const struct app *app);
void app_toggle_voice(struct app *app);

bool app_shows_threats(const struct app *app);

/* Speaks `text` if the player has asked for narration. The front end calls it for all that it
 * shows, results included; with `interrupt`, what was being said is dropped. */
void app_narrate(struct app *app, const char *text, bool interrupt);

/* Applies a choice now, and stores it for later runs. */
void app_choose(struct app *app, enum setting setting, int choice);

/* Moves `step` choices on, wrapping round. */
void app_cycle(struct app *app, enum setting setting, int step);

/* Why a voice that is on would not be heard; NULL if there is no known reason. */
const char *app_voice_problem(const struct app *app);

/* Call after SIGCHLD. */
void app_reap_speech(struct app *app);

/* Passes finished work to the session. */
void app_collect(struct app *app);

/* Between two terminals */

/* Leaves what was open, and says why if there is then no meeting. */
bool app_meet(struct app *app, struct meeting_request request);

/* Takes this profile's seat in a stored match. */
bool app_meet_again(struct app *app, const struct match *match);

/* A request for a new game, of the kind that the settings name. */
struct meeting_request app_hosting(const struct app *app, bool is_private);
void app_action(struct app *app, enum action_kind kind, int value);

/* What to tell a player who quits in the middle of a meeting; else empty. */
struct phrase app_way_back(const struct app *app);

/* Passes on what the other terminals have sent. */
void app_serve_link(struct app *app);
void app_close_link(struct app *app, bool is_given_up);

#endif
