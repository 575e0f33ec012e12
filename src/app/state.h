/* The inside of the app, and what its files share. Private to this folder. */
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/app.h"
#include "net/address.h"
#include "net/seeker.h"
#include "net/ugi_client.h"
#include "words/troubles.h"

/* What is to be heard once the front end has shown the discs landing. */
struct due_sounds {
    int count;
    enum sound clicks[4]; /* the oldest first */
    enum sound chime;
    struct text result; /* spoken after the chime */
};

struct app {
    const struct launch *launch;
    struct session *session;
    const struct view *view;
    millis wake_at; /* as the session asked */
    struct listener listener;
    struct words words; /* cleared at each turn of the loop */
    const char *notice; /* between the halves of app_notify() */
    bool has_utf8;      /* the front end can show any script */
    struct thinker *thinker;
    struct ugi_client *engine; /* only with --engine */
    struct speech *speech;
    struct due_sounds due;
    bool warned_of_speech;
    unsigned engine_job; /* the one that the engine was last asked for */

    struct store store;
    int match_count; /* begun in this run */
    bool has_missed_matches;
    bool has_passed_engine; /* over an unfinished match, for want of one */
    bool has_unfinished;
    struct history_entry unfinished;
    struct history history;
    struct progress progress;
    struct course course;
    bool is_rated; /* the match that was saved last, which left this standing */
    struct standing standing;
    struct growth growth;
    int storage_errors[2]; /* the last that were reported */

    struct link *link; /* during a meeting */
    struct via *via;   /* for the first meeting, if that is on another machine */
    fir_rng meeting_seeds;
    struct seeker seeker;
    struct address address; /* known once we host */
    struct lobby_list lobby;
    struct own_games own_games;

    millis last_life;    /* a key, or anyone's move */
    bool is_for_meeting; /* the command asked for one, so its failure ends the run */
    bool is_quitting;
    bool is_cut_off;     /* by a signal, or for want of a reader: no output is waited for */
    struct text failure; /* for stderr, once the terminal is free */
};

/* False if the session refused what a peer sent. */
bool app_step(struct app *app, struct event event);

/* Does nothing with an empty sentence. For the voice the expression is worked out again, in the
 * app's words made spoken: so it must change nothing. */
#define app_notify(app, sentence) (app_hold_notice(app, sentence), app_give_notice(app, sentence))
void app_hold_notice(struct app *app, const char *shown);
void app_give_notice(struct app *app, const char *spoken);

/* After a change of the settings. */
void app_follow_language(const struct app *app);

void app_fail(struct app *app, const char *why);

/* Puts off the idle timeout. */
void app_note_life(struct app *app);

/* records.c */

void app_open_store(struct app *app);
void app_save(struct app *app);

/* Before a match is left: saves the time that has run since its last move. */
void app_keep_clocks(struct app *app);
void app_note_recall(struct app *app, const struct course_change *change);
void app_warn_of_storage(struct app *app, enum saving what, int error);
void app_find_unfinished(struct app *app);
int app_rival_rating(const struct app *app); /* by the matches on the disk now */

/* opponent.c */

/* False if the run has failed for it. */
bool app_start_engine(struct app *app);

/* False for a match against an engine, in a run with none. */
bool app_has_opponent(const struct app *app, const struct match_setup *setup);
void app_ask_engine(struct app *app, const struct job *job);
void app_serve_engine(struct app *app);

/* voice.c */

/* Speaks a result, makes sounds, and falls silent where the news or the settings call for it. */
void app_voice_news(struct app *app, const struct announcement *news);
void app_follow_voice_settings(struct app *app);
void app_hush(struct app *app);

/* Call after SIGCHLD. */
void app_reap_speech(struct app *app);

/* meeting.c */

/* Takes this profile's seat in a stored match. */
bool app_meet_again(struct app *app, struct summary stored);
bool app_owns_meeting(struct app *app, const struct summary *stored);

/* Passes on what the other terminals have sent. */
void app_serve_link(struct app *app);
void app_close_link(struct app *app, bool is_given_up);

#endif
