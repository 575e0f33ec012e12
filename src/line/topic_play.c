/* The commands that start, play and leave a match. */
#include "line/command.h"

static void send(const struct request *request, enum event_kind kind)
{
    app_send(request->app, (struct event){.kind = kind});
}

void command_pass(const struct request *request)
{
    if (request->app->session.phase == PHASE_PASS) {
        request->dialog->hides_turn = true;
        send(request, EVENT_CONTINUE);
        request->dialog->hides_turn = false;
    }
}

static void drop(const struct request *request, int column)
{
    command_pass(request);
    app_send(request->app, (struct event){.kind = EVENT_DROP, .column = column});
}

void command_drop(const struct request *request)
{
    struct dialog *dialog = request->dialog;
    const struct session *session = &request->app->session;
    size_t column;
    if (request->words.length != 1 || !command_index(request, FIR_COLUMNS, &column)) {
        dialog_tell(dialog, SAY_ONE_DIGIT);
    } else if (session->phase == PHASE_REPLAY) {
        dialog_tell(dialog, SAY_IN_REPLAY);
    } else if (session->phase == PHASE_ROUND_OVER || session->phase == PHASE_MATCH_OVER) {
        dialog_tell(dialog, SAY_ROUND_IS_OVER);
        dialog_prompt(dialog);
    } else if (session->phase == PHASE_TITLE && session->meeting.role == ROLE_NONE) {
        if (request->app->has_offer)
            dialog_tell(dialog, SAY_OLD_MATCH_KEPT);
        dialog->hides_turn = true;
        app_new_match(request->app);
        dialog->hides_turn = false;
        /* If the bot starts, the digit was chosen without hearing its move. */
        if (session_awaits_drop(session))
            drop(request, (int)column);
        else
            dialog_tell(dialog, SAY_NOT_DROPPED);
    } else {
        drop(request, (int)column);
    }
}

static bool read_match_word(struct span word, int choices[SETTING_COUNT])
{
    static const struct {
        const char *word;
        enum setting setting;
        int choice;
    } known[] = {
        {"pass", SETTING_PASS, CHOICE_ON},       {"bot", SETTING_PASS, CHOICE_OFF},
        {"classic", SETTING_CLASSIC, CHOICE_ON}, {"quick", SETTING_CLASSIC, CHOICE_OFF},
        {"second", SETTING_SECOND, CHOICE_ON},   {"first", SETTING_SECOND, CHOICE_OFF},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (span_is(word, known[i].word)) {
            choices[known[i].setting] = known[i].choice;
            return true;
        }
    }
    return span_is(word, "game") || span_is(word, "match") ||
           setting_find_choice(SETTING_BOT, word, &choices[SETTING_BOT]);
}

static void run_new(const struct request *request)
{
    enum { UNSAID = -1 };
    int choices[SETTING_COUNT];
    for (int i = 0; i < SETTING_COUNT; i++)
        choices[i] = UNSAID;
    for (struct span rest = request->words; rest.length > 0;) {
        const struct span word = span_take_word(&rest);
        if (!read_match_word(word, choices)) {
            dialog_say(request->dialog, wording_bad_match_word(word));
            return;
        }
    }
    if (choices[SETTING_BOT] != UNSAID || choices[SETTING_SECOND] != UNSAID) {
        if (choices[SETTING_PASS] == CHOICE_ON) {
            dialog_tell(request->dialog, SAY_PASS_HAS_NO_BOT);
            return;
        }
        choices[SETTING_PASS] = CHOICE_OFF;
    }
    if (!command_may_leave_match(request))
        return;
    if (session_is_under_way(&request->app->session) && !request->app->is_unsaved)
        dialog_tell(request->dialog, SAY_OLD_MATCH_KEPT);
    for (int i = 0; i < SETTING_COUNT; i++)
        if (choices[i] != UNSAID)
            app_choose(request->app, (enum setting)i, choices[i]);
    app_new_match(request->app);
}

static void run_next(const struct request *request)
{
    const enum phase phase = request->app->session.phase;
    if (phase == PHASE_ROUND_OVER || phase == PHASE_MATCH_OVER ||
        (phase == PHASE_PUZZLE && request->app->session.quiz.stage == QUIZ_SOLVED))
        send(request, EVENT_CONTINUE);
    else if (phase == PHASE_REPLAY || phase == PHASE_ANALYSIS ||
             (phase == PHASE_PUZZLE && request->app->session.quiz.stage == QUIZ_REFUTING))
        app_send(request->app, (struct event){.kind = EVENT_STEP, .step = 1});
    else
        dialog_prompt(request->dialog);
}

static void run_rematch(const struct request *request)
{
    if (request->app->session.phase == PHASE_MATCH_OVER)
        send(request, EVENT_CONTINUE);
    else
        dialog_tell(request->dialog, SAY_MATCH_NOT_OVER);
}

static void run_undo(const struct request *request)
{
    send(request, EVENT_UNDO);
}

static void run_redo(const struct request *request)
{
    send(request, EVENT_REDO);
}

/* A script hears the voice out. A person wants to be gone. */
static void run_quit(const struct request *request)
{
    command_leave(request->dialog);
    if (request->dialog->is_typed)
        request->app->quitting = true;
}

static const struct line_command commands[] = {
    {"new", "n", "WORDS",
     "start a match.\nWords, if any: a level, pass, quick, classic, first, second", run_new,
     FOR_ANY_TIME, false},
    {"undo", "u", NULL, "take back your last move", run_undo, FOR_PLAY, false},
    {"redo", "U", NULL, "put it back", run_redo, FOR_PLAY, false},
    {"next", "c continue", NULL, "next round, or move of a replay", run_next, FOR_ANY_TIME, false},
    {"rematch", NULL, NULL, "play the same match again", run_rematch, FOR_PLAY, false},
    {"quit", "q exit", NULL, "save and leave", run_quit, FOR_ANY_TIME, true},
    {0},
};

const struct topic play_topic = {"play", "Play", commands};
