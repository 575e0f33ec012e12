/* The commands for a match between two terminals. */
#include "line/command.h"
#include "words/meeting.h"

static void run_host(const struct request *request)
{
    struct meeting_request meeting = app_hosting(request->app, false);
    for (struct span rest = request->words; rest.length > 0;) {
        const struct span word = span_take_word(&rest);
        if (span_is(word, "private")) {
            meeting.is_private = true;
        } else if (span_is(word, "quick") || span_is(word, "classic")) {
            meeting.kind = span_is(word, "quick") ? MATCH_QUICK : MATCH_CLASSIC;
        } else if (!ticket_parse(word, &meeting.ticket)) {
            dialog_tell(request->dialog, SAY_HOW_TO_HOST);
            return;
        }
    }
    if (command_may_leave_match(request))
        (void)app_meet(request->app, meeting);
}

static void list_games(const struct request *request, enum role role)
{
    struct lobby_list *lobby = &request->app->lobby;
    bool has_any = false;
    lobby_list(lobby);
    for (int i = 0; i < lobby->count; i++) {
        if (lobby_is_seated(&lobby->games[i]) != (role == ROLE_WATCHER))
            continue;
        dialog_say(request->dialog, wording_listed_game(&lobby->games[i]));
        has_any = true;
    }
    if (has_any)
        dialog_tell(request->dialog, role == ROLE_WATCHER ? SAY_HOW_TO_WATCH : SAY_HOW_TO_JOIN);
    else
        dialog_tell(request->dialog,
                    role == ROLE_WATCHER ? SAY_NOTHING_TO_WATCH : SAY_NO_OPEN_GAMES);
}

static void visit(const struct request *request, enum role role)
{
    struct meeting_request meeting = {.role = role};
    if (request->words.length == 0)
        list_games(request, role);
    else if (!ticket_parse(request->words, &meeting.ticket))
        dialog_say(request->dialog, meeting_bad_code(request->words));
    else if (command_may_leave_match(request))
        (void)app_meet(request->app, meeting);
}

static void run_join(const struct request *request)
{
    visit(request, ROLE_GUEST);
}

static void run_watch(const struct request *request)
{
    visit(request, ROLE_WATCHER);
}

static bool is_in_meeting(const struct request *request)
{
    if (request->app->session.meeting.role == ROLE_NONE)
        dialog_tell(request->dialog, SAY_NO_MEETING);
    return request->app->session.meeting.role != ROLE_NONE;
}

static void run_code(const struct request *request)
{
    if (is_in_meeting(request))
        dialog_say(request->dialog, wording_codes(&request->app->session.meeting));
}

/* By its number, or by its first words. */
static bool find_reaction(const struct request *request, size_t *index)
{
    for (*index = 0; *index < REACTION_COUNT; ++*index) {
        struct span typed = request->words, known = span_of(meeting_reactions[*index]);
        const struct span bare = span_take_until(&known, "!");
        if (span_is(span_take_until(&typed, "!."), span_printable(bare, bare.length).text))
            return true;
    }
    return command_index(request, REACTION_COUNT, index);
}

static void run_say(const struct request *request)
{
    size_t index;
    if (!is_in_meeting(request))
        return;
    if (find_reaction(request, &index))
        app_action(request->app, ACTION_SAY, (int)index);
    else
        dialog_say(request->dialog, wording_reactions());
}

static void answer(const struct request *request, enum action_kind kind)
{
    if (session_must_answer(&request->app->session))
        app_action(request->app, kind, 0);
    else
        dialog_tell(request->dialog, SAY_NOBODY_ASKS);
}

static void run_allow(const struct request *request)
{
    answer(request, ACTION_ALLOW);
}

static void run_decline(const struct request *request)
{
    answer(request, ACTION_DECLINE);
}

static void run_resign(const struct request *request)
{
    if (is_in_meeting(request) && (!session_holds_seat(&request->app->session) ||
                                   !request->app->session.meeting.is_present[PLAYER_1] ||
                                   command_confirm(request, wording_sentence(SAY_ASK_TO_RESIGN))))
        app_action(request->app, ACTION_RESIGN, 0);
}

static void run_leave(const struct request *request)
{
    if (!is_in_meeting(request) || !command_may_leave_match(request))
        return;
    app_send(request->app, (struct event){.kind = EVENT_LEAVE});
    dialog_prompt(request->dialog);
}

static const struct line_command commands[] = {
    {"host", NULL, "WORDS", "open a game for a friend.\nWords, if any: private, quick, classic",
     run_host, FOR_ANY_TIME, false},
    {"join", NULL, "CODE", "take the other seat.\nAlone: the open games", run_join, FOR_ANY_TIME,
     false},
    {"watch", NULL, "CODE", "follow a game.\nAlone: the games in play", run_watch, FOR_ANY_TIME,
     false},
    {"code", NULL, NULL, "the code of this game", run_code, FOR_ANY_TIME, false},
    {"say", "s", "N", "send a reaction.\nAlone: list them", run_say, FOR_ANY_TIME, false},
    {"allow", NULL, NULL, "agree to an undo", run_allow, FOR_ANY_TIME, false},
    {"decline", NULL, NULL, "refuse it", run_decline, FOR_ANY_TIME, false},
    {"resign", NULL, NULL, "give up the match", run_resign, FOR_ANY_TIME, false},
    {"leave", NULL, NULL, "leave the game, and keep your seat", run_leave, FOR_ANY_TIME, false},
    {0},
};

const struct topic friends_topic = {"friends", "Friends", commands};
