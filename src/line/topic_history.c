/* The commands for stored matches: the list, replays and the record. */
#include "line/command.h"
#include "store/friends.h"
#include "words/board.h"
#include "words/fair.h"
#include "words/growth.h"
#include "words/own_games.h"
#include "words/summaries.h"
#include "words/troubles.h"

enum { PAGE_SIZE = 5 };

static void tell_none(const struct request *request, const char *sentence)
{
    dialog_say(request->dialog,
               say_plain(request->words,
                         app_has_missed_matches(request->app) ? SAY_MATCHES_UNREAD : sentence));
}

static void run_more(const struct request *request)
{
    struct dialog *dialog = request->dialog;
    if (dialog->listed == 0)
        app_read_history(request->app);
    const struct history *history = app_history(request->app);
    if (dialog->listed >= history->count) {
        tell_none(request, history->count == 0 ? SAY_NO_HISTORY : SAY_HISTORY_ENDS);
        return;
    }
    for (int i = 0; i < PAGE_SIZE && dialog->listed < history->count; i++) {
        const struct summary *summary = &history->entries[dialog->listed++].summary;
        dialog_say(dialog, line_entry(request->words, dialog->listed, summary,
                                      timestamp_local(&summary->played).full));
    }
    if (dialog->listed < history->count)
        dialog_tell(dialog, SAY_HISTORY_GOES_ON, history->count - dialog->listed);
    dialog_tell(dialog, SAY_HOW_TO_OPEN);
}

static void run_history(const struct request *request)
{
    request->dialog->listed = 0;
    run_more(request);
}

/* A number means what it meant when the list was read out. */
const struct history_entry *command_entry(const struct request *request)
{
    if (request->dialog->listed == 0)
        app_read_history(request->app);
    const struct history *history = app_history(request->app);
    size_t index;
    if (command_index(request, history->count, &index))
        return &history->entries[index];
    if (history->count == 0)
        tell_none(request, SAY_NO_HISTORY);
    else
        dialog_tell(request->dialog, SAY_WHICH_MATCH, history->count);
    return NULL;
}

static const struct history_entry *latest_unfinished(const struct request *request)
{
    /* At the title it is the one that was offered. */
    if (request->view->has_board || !app_unfinished(request->app)) {
        request->dialog->listed = 0;
        app_read_history(request->app);
    }
    if (!app_unfinished(request->app))
        tell_none(request, SAY_NO_OTHER_MATCH);
    return app_unfinished(request->app);
}

static void run_resume(const struct request *request)
{
    const struct history_entry *entry =
        request->operands.length > 0 ? command_entry(request) : latest_unfinished(request);
    if (entry && entry->summary.result != RESULT_OPEN)
        dialog_tell(request->dialog, SAY_FINISHED_ALREADY);
    else if (entry && command_may_leave_match(request, EVENT_RESUME))
        (void)app_resume(request->app, entry->file);
}

static void run_replay(const struct request *request)
{
    if (request->operands.length == 0 && (request->view->replay || request->view->played)) {
        command_send(request, EVENT_REPLAY);
    } else {
        const struct history_entry *entry = command_entry(request);
        if (!entry || !app_replay(request->app, entry->file))
            return;
    }
    dialog_prompt(request->dialog);
}

static void run_close(const struct request *request)
{
    if (!request->view->is_study) {
        const bool has_friend = request->view->meeting.holds_seat && request->view->played;
        dialog_tell(request->dialog, has_friend ? SAY_CLOSE_IS_NOT_CALL_OFF : SAY_NO_REPLAY);
        return;
    }
    const struct replay *replay = request->view->replay;
    dialog_tell(request->dialog, replay ? SAY_REPLAY_CLOSED : SAY_CLOSED);
    command_send(request, EVENT_CLOSE);
    const enum scene scene = request->view->scene;
    if (scene != SCENE_TURN && scene != SCENE_PASS && scene != SCENE_PUZZLE)
        dialog_prompt(request->dialog);
}

static void run_discard(const struct request *request)
{
    struct app *app = request->app;
    const struct history_entry *entry = command_entry(request);
    if (!entry)
        return;
    if (entry->summary.result != RESULT_OPEN) {
        dialog_tell(request->dialog, SAY_FINISHED_ALREADY);
        return;
    }
    /* The yes must find the same match under this number. */
    if (request->dialog->listed == 0)
        request->dialog->listed = app_history(app)->count;
    struct words *words = request->words;
    if (!command_confirm(request, say(words, SAY_ASK_TO_DISCARD,
                                      words_summary_opponent(words, &entry->summary),
                                      words_summary_progress(words, &entry->summary))))
        return;
    if (app_discard(app, *entry))
        dialog_tell(request->dialog, SAY_DISCARDED);
    request->dialog->listed = 0;
    if (!request->view->has_board)
        dialog_prompt(request->dialog);
}

static void run_stats(const struct request *request)
{
    struct history history = app_read_matches(request->app);
    const struct boards boards = history_boards(&history);
    if (boards.count == 0)
        tell_none(request, SAY_NO_STATS);
    for (int i = 0; i < boards.count; i++) {
        const fir_rules rules = boards.list[i];
        const struct stats stats = history_stats(&history, rules);
        if (boards.count > 1 || !rules_are_standard(rules))
            dialog_tell(request->dialog, SAY_BOARD_IS, words_board(request->words, rules));
        dialog_say(request->dialog, line_stats(request->words, &stats));
        struct friend_list list = history_friends(&history, rules);
        for (size_t k = 0; k < list.count; k++) {
            const struct tally *tally = &list.friends[k].tally;
            dialog_tell(request->dialog, SAY_ONE_FRIEND, list.friends[k].name.text, tally->wins,
                        tally->draws, tally->losses);
        }
        friend_list_free(&list);
    }
    const struct growth *growth = app_read_growth(request->app, &history);
    if (boards.count > 0 || growth->judged_rounds > 0 || growth->solved + growth->missed > 0 ||
        growth->best_daily_streak > 0)
        dialog_say(request->dialog, words_growth(request->words, growth));
    history_free(&history);
}

static const struct line_command commands[] = {
    {"history", NULL, SAY_COMMAND_HISTORY, run_history, .use = FOR_ANY_TIME},
    {"more", NULL, SAY_COMMAND_MORE, run_more, .use = FOR_ANY_TIME},
    {"resume", NULL, SAY_COMMAND_RESUME, run_resume, .takes_words = true},
    {"discard", NULL, SAY_COMMAND_DISCARD, run_discard, .takes_words = true},
    {"stats", NULL, SAY_COMMAND_STATS, run_stats, .use = FOR_ANY_TIME},
    {"replay", NULL, SAY_COMMAND_REPLAY, run_replay, .takes_words = true},
    {"back", NULL, SAY_COMMAND_BACK, SENDS(EVENT_STEP, .step = -1), .use = FOR_STUDY},
    {"start", NULL, SAY_COMMAND_START, SENDS(EVENT_STEP, .step = -FIR_MOST_MOVES),
     .use = FOR_STUDY},
    {"end", NULL, SAY_COMMAND_END, SENDS(EVENT_STEP, .step = FIR_MOST_MOVES), .use = FOR_STUDY},
    {"close", NULL, SAY_COMMAND_CLOSE, run_close, .use = FOR_ANY_TIME},
    {0},
};

const struct topic history_topic = {"matches", SAY_TOPIC_MATCHES, commands};
