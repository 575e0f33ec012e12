/* The commands for a match between two terminals. */
#include "line/command.h"
#include "words/fair.h"
#include "words/meeting.h"
#include "words/own_games.h"
#include "words/seeking.h"

static void open_game(const struct request *request, struct span operands, bool is_for_anyone)
{
    struct meeting_request meeting = app_hosting(request->app, false);
    meeting.is_for_anyone = is_for_anyone;
    struct board_words board = {0};
    for (struct span rest = operands; rest.length > 0;) {
        const struct span word = span_take_word(&rest);
        if (!is_for_anyone && span_is(word, "private")) {
            meeting.is_private = true;
        } else if (span_is(word, "fair") || span_is(word, "empty")) {
            meeting.is_fair = meeting.insists_on_fair = span_is(word, "fair");
        } else if (span_is(word, "quick") || span_is(word, "classic")) {
            meeting.kind = span_is(word, "quick") ? MATCH_QUICK : MATCH_CLASSIC;
        } else if ((is_for_anyone || !ticket_parse(word, &meeting.ticket)) &&
                   !read_board_word(&board, word, &rest)) {
            dialog_tell(request->dialog, is_for_anyone ? SAY_HOW_TO_FIND : SAY_HOW_TO_HOST);
            return;
        }
    }
    if (board.is_named) {
        meeting.rules = board_words_rules(&board);
        meeting.insists_on_rules = true;
    }
    if (meeting.insists_on_fair && !rules_are_standard(meeting.rules))
        dialog_tell(request->dialog, SAY_FAIR_IS_STANDARD);
    else if (command_check_board(request, &board) && command_may_leave_match(request, EVENT_MEET))
        (void)app_meet(request->app, meeting);
}

static void run_host(const struct request *request)
{
    open_game(request, request->operands, false);
}

static void list_games(const struct request *request, enum role role)
{
    const struct lobby_list *lobby = app_read_lobby(request->app);
    bool has_any = false;
    for (int i = 0; i < lobby->count; i++) {
        if (lobby_is_seated(&lobby->games[i]) != (role == ROLE_WATCHER))
            continue;
        dialog_say(request->dialog, line_listed_game(request->words, &lobby->games[i]));
        has_any = true;
    }
    if (lobby->is_unread)
        dialog_tell(request->dialog, SAY_LOBBY_UNREAD);
    else if (has_any)
        dialog_tell(request->dialog, role == ROLE_WATCHER ? SAY_HOW_TO_WATCH : SAY_HOW_TO_JOIN);
    else
        dialog_tell(request->dialog,
                    role == ROLE_WATCHER ? SAY_NOTHING_TO_WATCH : SAY_NO_OPEN_GAMES);
}

static void visit(const struct request *request, enum role role)
{
    struct meeting_request meeting = {.role = role};
    if (request->operands.length == 0)
        list_games(request, role);
    else if (!ticket_parse(request->operands, &meeting.ticket))
        dialog_say(request->dialog, words_bad_code(request->words, request->operands));
    else if (command_may_leave_match(request, EVENT_MEET))
        (void)app_meet(request->app, meeting);
}

static void run_join(const struct request *request)
{
    struct span rest = request->operands;
    const struct span first = span_take_word(&rest);
    if (span_is(first, "any") || span_is(first, "--any"))
        open_game(request, span_trim(rest), true);
    else
        visit(request, ROLE_GUEST);
}

static void run_watch(const struct request *request)
{
    visit(request, ROLE_WATCHER);
}

static void list_own_games(const struct request *request)
{
    const struct own_games *games = app_read_own_games(request->app);
    for (int i = 0; i < games->count; i++)
        dialog_say(request->dialog, line_own_game(request->words, &games->list[i], i + 1));
    dialog_tell(request->dialog, games->count > 0 ? SAY_HOW_TO_GO_TO_GAME : SAY_NO_OWN_GAMES);
}

/* By its number in the list as it was last told, or by its code. */
static const struct kept_game *find_own_game(const struct request *request)
{
    const struct own_games *games = app_own_games(request->app);
    struct code code;
    size_t index;
    if (command_index(request, (size_t)games->count, &index))
        return &games->list[index];
    return code_parse(request->operands, &code) ? own_games_find(games, &code) : NULL;
}

static void run_games(const struct request *request)
{
    const struct kept_game *game = find_own_game(request);
    if (!game)
        list_own_games(request);
    else if (code_equals(&game->summary.setup.code, &request->view->meeting.ticket.code))
        dialog_prompt_as_asked(request->dialog);
    else if (command_may_leave_match(request, EVENT_MEET))
        (void)app_meet(request->app, own_game_request(game));
}

static bool is_in_meeting(const struct request *request)
{
    if (request->view->meeting.role == ROLE_NONE)
        dialog_tell(request->dialog, SAY_NO_MEETING);
    return request->view->meeting.role != ROLE_NONE;
}

static void run_code(const struct request *request)
{
    if (is_in_meeting(request))
        dialog_say(request->dialog, line_codes(request->words, request->view));
}

/* By its number, or by its words, with or without the closing mark. */
static bool find_reaction(const struct request *request, size_t *index)
{
    static const char *const tokens[REACTION_COUNT] = {"hello", "good-luck", "nice-move",
                                                       "oops",  "thanks",    "good-game"};
    struct span rest = request->operands;
    const struct span typed = span_take_until(&rest, "!.");
    for (*index = 0; *index < REACTION_COUNT; ++*index)
        if (span_is(typed, tokens[*index]))
            return true;
    return command_index(request, REACTION_COUNT, index);
}

static void run_say(const struct request *request)
{
    size_t index;
    if (!is_in_meeting(request))
        return;
    if (find_reaction(request, &index))
        app_send(request->app, (struct event){.kind = EVENT_SAY, .reaction = (int)index});
    else
        dialog_say(request->dialog, line_reactions(request->words));
}

static void answer(const struct request *request, enum event_kind kind)
{
    if (request->view->meeting.must_answer)
        command_send(request, kind);
    else
        dialog_tell(request->dialog, SAY_NOBODY_ASKS);
}

static void run_allow(const struct request *request)
{
    answer(request, EVENT_ALLOW);
}

static void run_decline(const struct request *request)
{
    answer(request, EVENT_DECLINE);
}

/* If it is not allowed, the session says why. */
static void cut_short(const struct request *request, enum event_kind kind, const char *question)
{
    if (is_in_meeting(request) && (!view_allows(request->view, kind) ||
                                   command_confirm(request, say_plain(request->words, question))))
        command_send(request, kind);
}

static void run_claim(const struct request *request)
{
    cut_short(request, EVENT_CLAIM, SAY_ASK_TO_CLAIM);
}

static void run_abandon(const struct request *request)
{
    cut_short(request, EVENT_CALL_OFF, SAY_ASK_TO_CALL_OFF);
}

static void run_leave(const struct request *request)
{
    if (!is_in_meeting(request) || !command_may_leave_match(request, EVENT_LEAVE))
        return;
    const char *way_back = command_way_back(request->dialog);
    request->words->is_spoken = true;
    const char *spoken_way_back = command_way_back(request->dialog);
    request->words->is_spoken = false;
    command_send(request, EVENT_LEAVE);
    dialog_tell(request->dialog, SAY_LEFT);
    dialog_show(request->dialog, way_back);
    dialog_speak(request->dialog, spoken_way_back);
    dialog_prompt(request->dialog);
}

static const struct line_command commands[] = {
    {"host", NULL, SAY_COMMAND_HOST, run_host, .takes_words = true, .names_board = true},
    {"join", NULL, SAY_COMMAND_JOIN, run_join, .takes_words = true},
    {"watch", NULL, SAY_COMMAND_WATCH, run_watch, .takes_words = true},
    {"games", NULL, SAY_COMMAND_OWN_GAMES, run_games, .takes_words = true},
    {"code", NULL, SAY_COMMAND_CODE, run_code, .use = FOR_ANY_TIME},
    {"say", ALIASES("s"), SAY_COMMAND_SAY, run_say, .takes_words = true},
    {"allow", NULL, SAY_COMMAND_ALLOW, run_allow, .use = FOR_ANY_TIME},
    {"decline", NULL, SAY_COMMAND_DECLINE, run_decline, .use = FOR_ANY_TIME},
    {"claim", NULL, SAY_COMMAND_CLAIM, run_claim, .use = FOR_ANY_TIME},
    {"abandon", NULL, SAY_COMMAND_CALL_OFF, run_abandon, .use = FOR_ANY_TIME},
    {"leave", NULL, SAY_COMMAND_LEAVE, run_leave, .use = FOR_ANY_TIME},
    {0},
};

const struct topic friends_topic = {"friends", SAY_TOPIC_FRIENDS, commands};
