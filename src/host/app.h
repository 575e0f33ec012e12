/* The running game: a session, and the means to carry out its effects. Main thread only. */
#ifndef HOST_APP_H
#define HOST_APP_H

#include "core/session.h"
#include "core/settings.h"

/* What the command line and the settings file asked for. */
struct launch {
    struct settings settings;
    bool skips_title;
    bool insists_on_voice;
    bool has_seed;
    uint64_t seed;
    fir_moves opening;
    struct phrase notice; /* to show at the start */
};

/* How a front end hears of things. It must not call back into the app from here. */
struct listener {
    void *self;
    void (*announce)(void *self, const struct announcement *news);
    void (*notice)(void *self, const char *text);
};

struct app {
    struct session session;
    struct settings settings;
    struct listener listener;
    struct thinker *thinker;
    struct speech *speech;
    fir_rng seeds;
    bool warned_of_settings, warned_of_speech;
    bool quitting;
};

/* False if memory is short. */
bool app_open(struct app *app, const struct launch *launch);
void app_close(struct app *app);

/* Shows the first notice, and starts a match if the launch skips the title. */
void app_begin(struct app *app, const struct launch *launch, struct listener listener);

void app_send(struct app *app, struct event event);

/* Starts a match of the kind that the settings name. */
void app_new_match(struct app *app);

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

#endif
