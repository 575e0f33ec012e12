/* The running game's part in a match between two terminals. */
#include "app/app.h"
#include "net/hosting.h"
#include "net/via.h"

#include <string.h>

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
    if (app->link && app->link->remark.text[0] != '\0')
        app_notify(app, app->link->remark.text);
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

void app_action(struct app *app, enum action_kind kind, int value)
{
    app_send(app,
             (struct event){.kind = EVENT_OWN_ACTION, .action = {.kind = kind, .value = value}});
}

struct meeting_request app_hosting(const struct app *app, bool is_private)
{
    return (struct meeting_request){.role = ROLE_HOST,
                                    .kind = settings_kind(&app->settings),
                                    .is_private = is_private,
                                    .is_new = true};
}

struct phrase app_way_back(const struct app *app)
{
    const struct meeting *meeting = &app->session.meeting;
    if (!session_holds_seat(&app->session))
        return (struct phrase){""};
    struct phrase words =
        phrase_of("Your seat is kept for %d days. To come back%s%s", LOBBY_DAYS,
                  app->is_kiosk ? ", add to your ssh -t command:\n" : ":\nfourinarow ",
                  meeting->role == ROLE_HOST ? "host" : "join");
    if (app->player && !app->is_kiosk)
        phrase_add(&words, " --player %s", app->player);
    if (app->via)
        phrase_add(&words, " --via %s", app->via->destination.text);
    phrase_add(&words, " %s", ticket_text(&meeting->ticket).text);
    return words;
}

static bool is_named(const struct app *app, const struct match_setup *setup, enum player player)
{
    return strcmp(setup->seats[player].name.text, app->name.text) == 0;
}

/* Two people on one profile have both records. The name tells whose seat is whose; or else the
 * seat that is empty does. */
static enum player own_seat(const struct app *app, const struct match *match)
{
    const enum player own = match_own_player(match);
    struct record other;
    if (!store_find_meeting(&app->store, &match->setup, player_other(own), &other))
        return own;
    if (is_named(app, &match->setup, PLAYER_2))
        return PLAYER_2;
    /* A guest who took the host's name was given another. */
    const bool was_renamed = strstr(match->setup.seats[PLAYER_2].name.text, NAME_OF_SECOND) != NULL;
    if (is_named(app, &match->setup, PLAYER_1) && !was_renamed)
        return PLAYER_1;
    return lobby_is_hosted(&match->setup.code) ? PLAYER_2 : PLAYER_1;
}

bool app_meet_again(struct app *app, const struct match *match)
{
    return app_meet(app, (struct meeting_request){
                             .role = own_seat(app, match) == PLAYER_1 ? ROLE_HOST : ROLE_GUEST,
                             .ticket.code = match->setup.code});
}
