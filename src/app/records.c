/* The running game's stored matches and progress. */
#include "app/state.h"
#include "os/kiosk.h"
#include "store/growth_files.h"
#include "store/progress_file.h"
#include "store/standing_file.h"
#include "words/engine.h"

#include <errno.h>
#include <string.h>

static void report(void *self, const struct store_trouble *trouble)
{
    struct app *app = self;
    app->has_missed_matches = app->has_missed_matches || store_trouble_hides(trouble);
    app_notify(app, words_store_trouble(&app->words, trouble));
}

void app_open_store(struct app *app)
{
    store_open(&app->store, report, app);
}

/* One notice for each cause: a full disk or a missing home is not news at every move. */
void app_warn_of_storage(struct app *app, enum saving what, int error)
{
    if (error == 0 || error == app->storage_errors[0] || error == app->storage_errors[1])
        return;
    app->storage_errors[1] = app->storage_errors[0];
    app->storage_errors[0] = error;
    app_notify(app, words_cannot_save(&app->words, what, error));
}

void app_save(struct app *app)
{
    if (app->link)
        app_warn_of_storage(app, SAVING_LOBBY_GAME, app->link->keep(app->link));
    struct record record;
    session_record(app->session, &record);
    const bool is_too_many = app_is_kiosk(app) && app->match_count > KIOSK_MATCHES;
    const int error = is_too_many ? EDQUOT : store_save(&app->store, &record);
    app_warn_of_storage(app, app->store.has_saved ? SAVING_LATEST_MOVES : SAVING_MATCH, error);
    const struct summary summary = summary_of(&record.match, record.played);
    app->is_rated = error == 0 && summary_is_rated(&summary);
    if (app->is_rated)
        app->standing = standing_load(&app->store);
    if (app->view->is_unsaved != (error != 0))
        (void)app_step(app, (struct event){EVENT_SAVED, .is_saved = error == 0});
}

const struct standing *app_rated(const struct app *app)
{
    const struct view *view = app->view;
    /* A match that was given already finished has a result, and no save. */
    const bool is_that_match = view->scene == SCENE_RESULT && app->store.has_saved &&
                               match_equals(&view->match, &app->store.saved.match);
    return app->is_rated && is_that_match ? &app->standing : NULL;
}

const struct growth *app_read_growth(struct app *app, const struct history *history)
{
    app->growth = growth_load(&app->store, history);
    return &app->growth;
}

const struct growth *app_growth(const struct app *app)
{
    return &app->growth;
}

int app_rival_rating(const struct app *app)
{
    const struct standing standing = standing_load(&app->store);
    return rating_points(standing.rating) + standing.form;
}

bool app_secure_match(struct app *app)
{
    if (app->view->is_unsaved)
        app_save(app);
    return app->view->stake != STAKE_UNSAVED;
}

bool app_keeps_earlier_moves(const struct app *app)
{
    return app->store.has_saved || app->view->meeting.role != ROLE_NONE;
}

const char *app_loss(const struct app *app, struct words *words)
{
    if (!app->view->is_unsaved)
        return "";
    return say(words, app_keeps_earlier_moves(app) ? SAY_LATEST_UNSAVED : SAY_MATCH_LOST);
}

/* False for a match between two terminals that has expired, or is on another machine. */
static bool can_resume(const struct match_setup *setup)
{
    struct record record;
    return setup->code.place[0] == '\0' || lobby_read(&setup->code, &record);
}

static bool is_in_play(const struct app *app, const struct match_file *file)
{
    return app->view->is_under_way && strcmp(file->name, app->store.current.name) == 0;
}

/* True once the search is over. Someone else's record is offered only for want of another. */
static bool consider_resuming(void *self, const struct history_entry *entry)
{
    struct app *app = self;
    const struct summary *summary = &entry->summary;
    if (summary->result != RESULT_OPEN || is_in_play(app, &entry->file) ||
        !can_resume(&summary->setup))
        return false;
    if (!app_has_opponent(app, &summary->setup)) {
        app->has_passed_engine = true;
        return false;
    }
    const bool is_own = summary->setup.code.place[0] == '\0' || app_owns_meeting(app, summary);
    if (is_own || !app->has_unfinished)
        app->unfinished = *entry;
    app->has_unfinished = true;
    return is_own;
}

bool app_has_missed_matches(const struct app *app)
{
    return app->has_missed_matches;
}

void app_find_unfinished(struct app *app)
{
    app->has_missed_matches = false;
    app->has_unfinished = false;
    store_offer_unfinished(&app->store, consider_resuming, app);
}

const struct history_entry *app_unfinished(const struct app *app)
{
    return app->has_unfinished ? &app->unfinished : NULL;
}

const struct history *app_read_history(struct app *app)
{
    history_free(&app->history);
    app->history = app_read_matches(app);
    app->has_unfinished = false;
    for (size_t i = 0; i < app->history.count; i++)
        if (consider_resuming(app, &app->history.entries[i]))
            break;
    return &app->history;
}

const struct history *app_history(const struct app *app)
{
    return &app->history;
}

struct history app_read_matches(struct app *app)
{
    app->has_missed_matches = false;
    return store_history(&app->store);
}

static bool load(struct app *app, const struct match_file *file, struct record *record)
{
    if (store_load(&app->store, file, record))
        return true;
    app_notify(app, say(&app->words, SAY_CANNOT_OPEN_MATCH));
    app_find_unfinished(app);
    return false;
}

bool app_resume(struct app *app, struct match_file file)
{
    struct record record;
    if (!load(app, &file, &record))
        return false;
    if (match_is_remote(&record.match))
        return app_meet_again(app, summary_of(&record.match, record.played));
    if (!app_has_opponent(app, &record.match.setup)) {
        app_notify(app, say(&app->words, SAY_NEEDS_ENGINE));
        return false;
    }
    (void)app_secure_match(app);
    store_adopt(&app->store, &file, &record);
    (void)app_step(app, (struct event){EVENT_RESUME, .record = &record});
    return true;
}

static bool study(struct app *app, const struct match_file *file, enum event_kind kind)
{
    struct record record;
    if (!load(app, file, &record))
        return false;
    app_send(app, (struct event){kind, .match = &record.match});
    return true;
}

bool app_replay(struct app *app, struct match_file file)
{
    return study(app, &file, EVENT_REPLAY);
}

bool app_review(struct app *app, struct match_file file)
{
    return study(app, &file, EVENT_REVIEW);
}

bool app_discard(struct app *app, struct history_entry entry)
{
    if (is_in_play(app, &entry.file))
        app_send(app, (struct event){.kind = EVENT_LEAVE});
    const int error = store_discard(&app->store, &entry);
    if (error != 0)
        app_notify(app, words_cannot_discard(&app->words, error));
    (void)app_read_history(app);
    return error == 0;
}

const struct progress *app_read_progress(struct app *app)
{
    app->progress = progress_load(&app->store);
    (void)app_step(app, (struct event){.kind = EVENT_TIME}); /* the daily puzzle may be new */
    return &app->progress;
}

const struct progress *app_progress(const struct app *app)
{
    return &app->progress;
}

void app_quiz(struct app *app, struct quiz_request request)
{
    app_send(app, (struct event){EVENT_QUIZ, .quiz = {request, app_read_progress(app)}});
}
