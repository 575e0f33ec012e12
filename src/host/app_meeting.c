/* The running game's part in a match between two terminals. */
#include "core/meeting_words.h"
#include "host/app.h"
#include "host/hosting.h"
#include "host/via.h"

static bool tell(void *app, struct event event)
{
    return app_step(app, event);
}

/* Someone who asked for this game by a command has no use for the title screen. */
static void report(struct app *app, struct phrase problem)
{
    if (app->is_for_meeting) {
        app->failure = problem;
        app->quitting = true;
    } else {
        app_notify(app, problem.text);
    }
}

void app_close_link(struct app *app, bool is_given_up)
{
    if (app->link)
        app->link->close(app->link, is_given_up);
    app->link = NULL;
    app->via = NULL;
}

bool app_meet(struct app *app, struct meeting_request request)
{
    const struct link_owner owner = {.self = app,
                                     .tell = tell,
                                     .session = &app->session,
                                     .store = &app->store,
                                     .profile = app->profile,
                                     .name = app->name,
                                     .seed = fir_rng_next(&app->seeds)};
    if (app->session.phase != PHASE_TITLE || app->link)
        app_send(app, (struct event){.kind = EVENT_LEAVE});
    if (request.role == ROLE_GUEST && !app->via && hosting_is_hosts_ticket(&request.ticket))
        request.role = ROLE_HOST;
    struct phrase problem;
    struct link *link = request.role == ROLE_HOST
                            ? link_host(&owner, &request, &problem)
                            : link_guest(&owner, &request, app->via, &problem);
    if (!link) {
        report(app, problem);
        return false;
    }
    app->link = link;
    app_send(app,
             (struct event){.kind = EVENT_MEET, .role = request.role, .ticket = &link->ticket});
    app_serve_link(app);
    if (app->link)
        app_send(app, (struct event){.kind = EVENT_STILL_WAITING});
    return app->link != NULL;
}

void app_serve_link(struct app *app)
{
    if (!app->link)
        return;
    app->link->serve(app->link, clock_now());
    struct phrase ending = app->link->ending;
    if (ending.text[0] == '\0')
        return;
    /* A rejoin code would go with the screen. */
    if (app->via && !app->via->wire.is_open && session_holds_seat(&app->session))
        phrase_add(&ending, "\n%s", app_way_back(app).text);
    const bool was_for_meeting = app->is_for_meeting;
    app_send(app, (struct event){.kind = EVENT_LEAVE});
    app->is_for_meeting = was_for_meeting;
    report(app, ending);
}

void app_deed(struct app *app, enum deed_kind kind, int value)
{
    app_send(app, (struct event){.kind = EVENT_OWN_DEED, .deed = {.kind = kind, .value = value}});
}

struct meeting_request app_hosting(const struct app *app, bool is_private)
{
    return (struct meeting_request){
        .role = ROLE_HOST,
        .kind = settings_on(&app->settings, SETTING_CLASSIC) ? MATCH_CLASSIC : MATCH_QUICK,
        .is_private = is_private,
        .is_new = true};
}

struct phrase app_way_back(const struct app *app)
{
    return meeting_way_back(&app->session, app->via ? app->via->destination.text : NULL);
}
