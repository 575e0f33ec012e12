/* The running game's part in a match between two terminals. */
#include "app/state.h"
#include "net/via.h"

static bool tell(void *app, struct event event)
{
    return app_step(app, event);
}

static void notify(void *self, const struct link_trouble *trouble)
{
    struct app *app = self;
    app_notify(app, words_link_trouble(&app->words, trouble));
}

static struct name own_name(struct app *app)
{
    const char *chosen = settings_text(app->view->settings, SETTING_NAME);
    if (chosen[0] != '\0')
        return name_from(span_of(chosen));
    return app->launch->name.text[0] != '\0'
               ? app->launch->name
               : profile_account_name(say(&app->words, SAY_NAMELESS_ACCOUNT));
}

static struct link_owner link_owner(struct app *app)
{
    const struct launch *launch = app->launch;
    return (struct link_owner){.self = app,
                               .tell = tell,
                               .report = notify,
                               .session = app->session,
                               .store = &app->store,
                               .profile = &launch->profile,
                               .name = own_name(app),
                               .is_named = launch->is_named,
                               .nameless =
                                   name_from(span_of(say(&app->words, SAY_NAMELESS_GUEST)))};
}

/* Someone who asked for this game by a command has no use for the title screen. */
static void report(struct app *app, const char *problem)
{
    if (app->is_for_meeting)
        app_fail(app, problem);
    else
        app_notify(app, problem);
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
    struct link_owner owner = link_owner(app);
    owner.seed = fir_rng_next(&app->meeting_seeds);
    if (app->view->scene != SCENE_TITLE)
        app_send(app, (struct event){.kind = EVENT_LEAVE});
    struct link_trouble trouble;
    struct link *link = link_open(&owner, &request, app->via, &trouble);
    if (!link) {
        report(app, words_link_trouble(&app->words, &trouble));
        return false;
    }
    (void)app_step(app, (struct event){EVENT_MEET, .meet = {link->role, link->ticket}});
    app->link = link;
    app_serve_link(app);
    if (!app->link)
        return false;
    (void)app_step(app, (struct event){.kind = EVENT_STILL_WAITING});
    app_notify(app, words_passed_over(&app->words, &link->passed_over));
    return true;
}

bool app_meet_again(struct app *app, struct summary stored)
{
    const struct link_owner owner = link_owner(app);
    return app_meet(app, (struct meeting_request){link_own_role(&owner, &stored),
                                                  .ticket.code = stored.setup.code});
}

bool app_owns_meeting(struct app *app, const struct summary *stored)
{
    const struct link_owner owner = link_owner(app);
    return link_is_own_record(&owner, stored);
}

void app_serve_link(struct app *app)
{
    if (!app->link)
        return;
    app->link->serve(app->link, clock_now());
    if (app->link->ending.kind == LINK_FINE)
        return;
    const char *ending = words_link_trouble(&app->words, &app->link->ending);
    /* A rejoin code would go with the screen. */
    if (app->link->ending.kind == LINK_VIA_ENDED && app->view->meeting.holds_seat)
        ending = arena_format(&app->words.arena, "%s\n%s", ending, app_way_back(app, &app->words));
    const bool was_for_meeting = app->is_for_meeting;
    app_send(app, (struct event){.kind = EVENT_LEAVE});
    app->is_for_meeting = was_for_meeting;
    report(app, ending);
}

struct meeting_request app_hosting(const struct app *app, bool is_private)
{
    return (struct meeting_request){.role = ROLE_HOST,
                                    .kind = settings_kind(app->view->settings),
                                    .rules = settings_rules(app->view->settings),
                                    .is_private = is_private,
                                    .is_new = true};
}

const char *app_way_back(const struct app *app, struct words *words)
{
    return words_way_back(words, app->view, app_is_kiosk(app), app->launch->player,
                          app->via ? app->launch->via : NULL);
}

const struct lobby_list *app_read_lobby(struct app *app)
{
    lobby_list(&app->lobby);
    return &app->lobby;
}

const struct lobby_list *app_lobby(const struct app *app)
{
    return &app->lobby;
}
