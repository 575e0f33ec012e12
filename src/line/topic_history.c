/* The commands for stored matches: the list, replays and the record. */
#include "line/command.h"

#include <string.h>

enum { PAGE_SIZE = 5 };

static void run_more(const struct request *request)
{
    struct dialog *dialog = request->dialog;
    if (dialog->listed == 0)
        app_read_history(request->app);
    const struct history *history = &request->app->history;
    if (dialog->listed >= history->count) {
        dialog_tell(dialog, history->count == 0 ? SAY_NO_HISTORY : SAY_HISTORY_ENDS);
        return;
    }
    for (int i = 0; i < PAGE_SIZE && dialog->listed < history->count; i++) {
        const struct summary *summary = &history->entries[dialog->listed++].summary;
        dialog_say(dialog,
                   wording_entry(dialog->listed, summary, timestamp_local(&summary->played)));
    }
    dialog_say(dialog, wording_page_end(history->count - dialog->listed));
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
    const struct history *history = &request->app->history;
    size_t index;
    if (command_index(request, history->count, &index))
        return &history->entries[index];
    dialog_say(request->dialog, wording_which_match(history->count));
    return NULL;
}

static bool is_in_play(const struct app *app, const struct match_file *file)
{
    return session_is_under_way(&app->session) && strcmp(file->name, app->store.current.name) == 0;
}

static const struct history_entry *latest_unfinished(const struct request *request)
{
    struct app *app = request->app;
    if (app->session.phase == PHASE_TITLE && app->has_offer)
        return &app->offer;
    request->dialog->listed = 0;
    app_read_history(app);
    for (size_t i = 0; i < app->history.count; i++) {
        const struct history_entry *entry = &app->history.entries[i];
        if (entry->summary.result == RESULT_OPEN && !is_in_play(app, &entry->file) &&
            app_can_resume(&entry->summary.setup))
            return entry;
    }
    dialog_tell(request->dialog, SAY_NOTHING_TO_RESUME);
    return NULL;
}

static void run_resume(const struct request *request)
{
    const struct history_entry *entry =
        request->words.length > 0 ? command_entry(request) : latest_unfinished(request);
    if (entry && entry->summary.result != RESULT_OPEN)
        dialog_tell(request->dialog, SAY_FINISHED_ALREADY);
    else if (entry && command_may_leave_match(request))
        (void)app_resume(request->app, entry->file);
}

static void run_replay(const struct request *request)
{
    struct app *app = request->app;
    if (request->words.length == 0 &&
        (app->session.phase == PHASE_REPLAY || session_match_phase(&app->session) != PHASE_TITLE)) {
        const struct match match =
            app->session.phase == PHASE_REPLAY ? app->session.replay.match : app->session.match;
        app_send(app, (struct event){.kind = EVENT_REPLAY, .match = &match});
    } else {
        const struct history_entry *entry = command_entry(request);
        if (!entry || !app_replay(app, entry->file))
            return;
    }
    dialog_prompt(request->dialog);
}

static void step(const struct request *request, int discs)
{
    app_send(request->app, (struct event){.kind = EVENT_STEP, .step = discs});
}

static void run_back(const struct request *request)
{
    step(request, -1);
}

static void run_start(const struct request *request)
{
    step(request, -FIR_CELLS);
}

static void run_end(const struct request *request)
{
    step(request, FIR_CELLS);
}

static void run_close(const struct request *request)
{
    dialog_tell(request->dialog,
                request->app->session.phase == PHASE_REPLAY ? SAY_REPLAY_CLOSED : SAY_CLOSED);
    app_send(request->app, (struct event){.kind = EVENT_CLOSE});
    const enum phase phase = request->app->session.phase;
    if (phase != PHASE_TURN && phase != PHASE_PASS && phase != PHASE_PUZZLE)
        dialog_prompt(request->dialog);
}

static bool is_stored(const struct history *history, const struct match_file *file)
{
    for (size_t i = 0; i < history->count; i++)
        if (strcmp(history->entries[i].file.name, file->name) == 0)
            return true;
    return false;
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
        request->dialog->listed = app->history.count;
    if (!command_confirm(request, wording_ask_to_discard(&entry->summary)))
        return;
    const struct history_entry doomed = *entry;
    const struct match_file file = doomed.file;
    if (is_in_play(app, &file))
        app_send(app, (struct event){.kind = EVENT_LEAVE});
    app_discard(app, doomed);
    request->dialog->listed = 0;
    if (!is_stored(&app->history, &file))
        dialog_tell(request->dialog, SAY_DISCARDED);
    if (app->session.phase == PHASE_TITLE)
        dialog_prompt(request->dialog);
}

static void run_stats(const struct request *request)
{
    struct history history = store_history(&request->app->store);
    const struct stats stats = history_stats(&history);
    history_free(&history);
    int matches = tally_matches(&stats.pass_and_play) + tally_matches(&stats.friends);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        dialog_say(request->dialog, wording_tally((fir_level)i, false, &stats.unaided[i]));
        dialog_say(request->dialog, wording_tally((fir_level)i, true, &stats.aided[i]));
        matches += tally_matches(&stats.unaided[i]) + tally_matches(&stats.aided[i]);
    }
    dialog_say(request->dialog, wording_shared_tally(&stats.pass_and_play));
    dialog_say(request->dialog, wording_friends_tally(&stats.friends));
    if (matches == 0)
        dialog_tell(request->dialog, SAY_NO_STATS);
}

static const struct line_command commands[] = {
    {"history", NULL, NULL, "your matches, latest first", run_history, FOR_ANY_TIME, false},
    {"more", NULL, NULL, "older ones", run_more, FOR_ANY_TIME, false},
    {"resume", NULL, "N", "go on with match N.\nAlone: the latest unfinished one", run_resume,
     FOR_ANY_TIME, false},
    {"discard", NULL, "N", "delete an unfinished match", run_discard, FOR_ANY_TIME, false},
    {"stats", NULL, NULL, "wins, draws, losses and streaks", run_stats, FOR_ANY_TIME, false},
    {"replay", NULL, "N", "step through match N.\nAlone: the match on the board", run_replay,
     FOR_ANY_TIME, false},
    {"back", NULL, NULL, "one move back in a replay or analysis", run_back, FOR_STUDY, false},
    {"start", NULL, NULL, "to the start of its round", run_start, FOR_STUDY, false},
    {"end", NULL, NULL, "to the end of its round", run_end, FOR_STUDY, false},
    {"close", NULL, NULL, "leave the replay, analysis or puzzle", run_close, FOR_STUDY, false},
    {0},
};

const struct topic history_topic = {"matches", "Matches", commands};
