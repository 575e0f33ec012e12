/* The running game's part in a match between two terminals. */
#include "app/state.h"
#include "net/via.h"
#include "words/seeking.h"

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
    return app->launch->name.text[0] != '\0' ? app->launch->name
                                             : profile_account_name(SAY_NAMELESS_ACCOUNT);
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
                               .nameless = name_from(span_of(SAY_NAMELESS_GUEST))};
}

/* Someone who asked for this game by a command has no use for the title screen. */
static void report(struct app *app, const char *shown, const char *spoken)
{
    if (app->is_for_meeting)
        app_fail(app, shown);
    else
        app_notify(app, app->words.is_spoken ? spoken : shown);
}

void app_close_link(struct app *app, bool is_given_up)
{
    /* Nobody is on the way to a seeker's game, so it does not wait in the lobby. */
    if (app->link)
        app->link->close(app->link, is_given_up || app->seeker.is_active);
    seeker_end(&app->seeker);
    app->link = NULL;
    app->via = NULL;
}

static bool open_link(struct app *app, const struct meeting_request *request)
{
    struct link_owner owner = link_owner(app);
    owner.seed = fir_rng_next(&app->meeting_seeds);
    if (app->view->scene != SCENE_TITLE)
        app_send(app, (struct event){.kind = EVENT_LEAVE});
    struct link_trouble trouble;
    struct link *link = request->is_for_anyone
                            ? seeker_open(&app->seeker, &owner, request, &trouble)
                            : link_open(&owner, request, app->via, &trouble);
    if (!link) {
        seeker_end(&app->seeker);
        struct words spoken = {.runs_on = true, .is_spoken = true};
        report(app, words_link_trouble(&app->words, &trouble),
               words_link_trouble(&spoken, &trouble));
        arena_clear(&spoken.arena);
        return false;
    }
    if (link->role == ROLE_HOST && app->address.text[0] == '\0')
        app->address = address_here();
    (void)app_step(app, (struct event){EVENT_MEET, .meet = {link->role, link->ticket}});
    app->link = link;
    return true;
}

/* Not at the player's wish, so what the player asked for still stands. */
static void leave_link(struct app *app)
{
    const bool was_for_meeting = app->is_for_meeting;
    app_send(app, (struct event){.kind = EVENT_LEAVE});
    app->is_for_meeting = was_for_meeting;
}

static const char *word_ending(const struct app *app, struct words *words)
{
    const char *ending = words_link_trouble(words, &app->link->ending);
    /* A rejoin code would go with the screen. */
    if (app->link->ending.kind == LINK_VIA_ENDED && app->view->meeting.holds_seat)
        return arena_format(&words->arena, "%s\n%s", ending, app_way_back(app, words));
    return ending;
}

static void end_link(struct app *app)
{
    struct words voice = {.runs_on = true, .is_spoken = true};
    const char *shown = word_ending(app, &app->words), *spoken = word_ending(app, &voice);
    leave_link(app);
    report(app, shown, spoken);
    arena_clear(&voice.arena);
}

/* False if a seeker's seat has come to nothing, and it must look for another. */
static bool serve_link(struct app *app)
{
    app->link->serve(app->link, clock_now());
    if (app->view->ground != SCENE_WAITING)
        seeker_end(&app->seeker);
    if (seeker_is_let_down(&app->seeker, app->link, clock_now())) {
        const struct seeker seeker = app->seeker;
        app->seeker = (struct seeker){0}; /* so that it outlasts the link */
        leave_link(app);
        app->seeker = seeker;
        return false;
    }
    if (app->link->ending.kind != LINK_FINE)
        end_link(app);
    return true;
}

bool app_meet(struct app *app, struct meeting_request request)
{
    do {
        if (!open_link(app, &request))
            return false;
    } while (!serve_link(app));
    if (!app->link)
        return false;
    (void)app_step(app, (struct event){.kind = EVENT_STILL_WAITING});
    app_notify(app, words_passed_over(&app->words, &app->link->passed_over));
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
    if (app->link && !serve_link(app))
        (void)app_meet(app, app->seeker.request);
}

bool app_is_seeking(const struct app *app)
{
    return app->seeker.is_active;
}

const char *app_far_invitation(const struct app *app, struct words *words)
{
    const char *address = app->address.text[0] ? app->address.text : say(words, SAY_SOME_ADDRESS);
    return say(words, app_is_kiosk(app) ? SAY_JOIN_KIOSK : SAY_JOIN_VIA, address,
               code_text(&app->view->meeting.ticket.code).text);
}

struct meeting_request app_hosting(const struct app *app, bool is_private)
{
    return (struct meeting_request){.role = ROLE_HOST,
                                    .kind = settings_kind(app->view->settings),
                                    .clock = settings_clock(app->view->settings),
                                    .rules = settings_rules(app->view->settings),
                                    .is_fair = settings_on(app->view->settings, SETTING_FAIR),
                                    .is_private = is_private,
                                    .is_new = true};
}

const char *app_way_back(const struct app *app, struct words *words)
{
    return words_way_back(words, app->view, app_is_kiosk(app), app->launch->player,
                          app->via ? app->launch->via : NULL);
}

static void pass_over_trouble(void *self, const struct store_trouble *trouble)
{
    (void)self;
    (void)trouble;
}

const struct own_games *app_read_own_games(struct app *app)
{
    /* This is done again and again, and the search for a match to resume has told of any trouble.
     */
    struct store store;
    store_open(&store, pass_over_trouble, NULL);
    struct link_owner owner = link_owner(app);
    owner.store = &store;
    own_games_read(&app->own_games, &owner);
    return &app->own_games;
}

const struct own_games *app_own_games(const struct app *app)
{
    return &app->own_games;
}

bool app_lists_game(const struct app *app, const struct code *code)
{
    for (int i = 0; i < app->lobby.count; i++)
        if (code_equals(&app->lobby.games[i].code, code))
            return true;
    return false;
}

const struct lobby_list *app_read_lobby(struct app *app)
{
    lobby_list(&app->lobby);
    (void)app_read_own_games(app);
    return &app->lobby;
}

const struct lobby_list *app_lobby(const struct app *app)
{
    return &app->lobby;
}
