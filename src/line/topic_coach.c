/* The commands that ask the coach about a match: hints, threats and the review. */
#include "line/command.h"
#include "line/paste.h"
#include "words/plan.h"
#include "words/report.h"

static void run_hint(const struct request *request)
{
    command_pass(request);
    command_send(request, EVENT_HINT);
}

static void run_plan(const struct request *request)
{
    const bool was_open = request->view->plan != NULL;
    command_send(request, EVENT_PLAN);
    if (!was_open && request->view->plan)
        dialog_prompt(request->dialog);
}

static void run_threats(const struct request *request)
{
    if (!view_allows(request->view, EVENT_THREATS)) {
        command_send(request, EVENT_THREATS); /* to hear why not */
        return;
    }
    const bool is_choice = request->operands.length > 0;
    if (is_choice)
        command_change_setting(request, SETTING_THREATS);
    else if (!request->view->has_board)
        dialog_tell(request->dialog, SAY_NO_MATCH);
    if (!request->view->has_board || (is_choice && !request->view->shows_threats))
        return;
    if (line_threats(request->words, request->view)[0] == '\0')
        dialog_tell(request->dialog, SAY_NO_THREATS);
    else
        dialog_say(request->dialog, line_threats(request->words, request->view));
}

static void run_warnings(const struct request *request)
{
    command_change_setting(request, SETTING_WARNINGS);
}

/* Digits may be a game or the number of a match. Few, or that of one in the history, mean a match.
 */
static bool names_game(const struct request *request)
{
    enum { LEAST_GAME = 1000 };
    uint64_t number;
    if (!span_to_number(request->operands, &number))
        return request->operands.length > 0;
    if (number >= LEAST_GAME && request->dialog->listed == 0)
        (void)app_read_history(request->app);
    return number >= LEAST_GAME && number > app_history(request->app)->count;
}

static void run_review(const struct request *request)
{
    if (names_game(request)) {
        if (!paste_open(request->dialog, request->operands))
            return;
        command_send(request, EVENT_REVIEW);
    } else if (request->operands.length == 0 && request->view->has_board) {
        command_send(request, EVENT_REVIEW);
    } else {
        const struct history_entry *entry = command_entry(request);
        if (!entry || !app_review(request->app, entry->file))
            return;
    }
    if (request->view->scene == SCENE_REPLAY)
        dialog_prompt(request->dialog);
}

static void run_chart(const struct request *request)
{
    if (replay_is_judged(request->view->replay))
        dialog_say(request->dialog, line_chart(request->words, request->view));
    else
        dialog_tell(request->dialog, SAY_NO_REVIEW);
}

static void run_retry(const struct request *request)
{
    if (request->view->scene == SCENE_PUZZLE)
        command_send(request, EVENT_UNDO);
    else if (request->view->scene != SCENE_REPLAY)
        dialog_tell(request->dialog, SAY_NO_REVIEW);
    else if (command_may_leave_match(request, EVENT_RETRY))
        command_send(request, EVENT_RETRY);
}

static const struct line_command commands[] = {
    {"hint", ALIASES("i"), SAY_COMMAND_HINT, run_hint, .use = FOR_PLAY},
    {"plan", ALIASES("w"), SAY_COMMAND_PLAN, run_plan, .use = FOR_BOARD},
    {"threats", ALIASES("t"), SAY_COMMAND_THREATS, run_threats, .takes_words = true},
    {"warnings", NULL, SAY_COMMAND_WARNINGS, run_warnings, .takes_words = true},
    {"review", ALIASES("r"), SAY_COMMAND_REVIEW, run_review, .takes_words = true},
    {"report", ALIASES("d"), SAY_COMMAND_REPORT, SENDS(EVENT_REPORT), .use = FOR_BOARD},
    {"earlier", NULL, SAY_COMMAND_EARLIER, SENDS(EVENT_SEEK, .step = -1), .use = FOR_REPLAY},
    {"later", NULL, SAY_COMMAND_LATER, SENDS(EVENT_SEEK, .step = 1), .use = FOR_REPLAY},
    {"punish", ALIASES("p"), SAY_COMMAND_PUNISH, SENDS(EVENT_PUNISH), .use = FOR_REPLAY},
    {"chart", NULL, SAY_COMMAND_CHART, run_chart, .use = FOR_REPLAY},
    {"retry", NULL, SAY_COMMAND_RETRY, run_retry, .use = FOR_ANY_TIME},
    {0},
};

const struct topic coach_topic = {"coach", SAY_TOPIC_COACH, commands};
