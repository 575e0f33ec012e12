/* The commands that start, play and leave a match. */
#include "line/command.h"
#include "words/board.h"
#include "words/fair.h"
#include "words/play.h"
#include "words/settings.h"

void command_pass(const struct request *request)
{
    if (request->view->scene == SCENE_PASS) {
        request->dialog->hides_turn = true;
        command_send(request, EVENT_CONTINUE);
        request->dialog->hides_turn = false;
    }
}

static void play(const struct request *request, int move)
{
    command_pass(request);
    app_send(request->app, (struct event){.kind = EVENT_MOVE, .move = move});
}

void command_move(const struct request *request)
{
    struct dialog *dialog = request->dialog;
    const struct view *view = request->view;
    int move;
    if (!read_move(request->line, &move) || move_column(move) >= view->rules.columns) {
        dialog_say(dialog, line_bad_move(request->words, view->rules,
                                         !char_is_digit(request->line.start[0])));
    } else if (view->scene == SCENE_REPLAY) {
        dialog_tell(dialog, SAY_IN_REPLAY);
    } else if (view->scene == SCENE_RESULT) {
        dialog_tell(dialog, SAY_ROUND_IS_OVER);
        dialog_prompt(dialog);
    } else if (view->scene == SCENE_TITLE && !move_is_drop(move)) {
        dialog_tell(dialog, SAY_NO_MATCH);
        dialog_prompt(dialog);
    } else if (view->scene == SCENE_TITLE) {
        if (app_unfinished(request->app))
            dialog_tell(dialog, SAY_OLD_MATCH_KEPT);
        dialog->hides_turn = true;
        command_send(request, EVENT_NEW_MATCH);
        dialog->hides_turn = false;
        /* If the bot starts, the digit was chosen without hearing its move. */
        if (view_allows(view, EVENT_MOVE))
            play(request, move);
        else
            dialog_tell(dialog, SAY_NOT_DROPPED);
    } else {
        play(request, move);
    }
}

static bool read_match_word(const struct settings *settings, struct span word,
                            struct choices *choices)
{
    static const struct {
        const char *word;
        enum setting setting;
        int choice;
    } known[] = {
        {"pass", SETTING_PASS, CHOICE_ON},       {"bot", SETTING_PASS, CHOICE_OFF},
        {"classic", SETTING_CLASSIC, CHOICE_ON}, {"quick", SETTING_CLASSIC, CHOICE_OFF},
        {"second", SETTING_SECOND, CHOICE_ON},   {"first", SETTING_SECOND, CHOICE_OFF},
        {"fair", SETTING_FAIR, CHOICE_ON},       {"empty", SETTING_FAIR, CHOICE_OFF},
    };
    for (int i = 0; i < COUNT_OF(known); i++) {
        if (span_is(word, known[i].word)) {
            choices_make(choices, known[i].setting, known[i].choice);
            return true;
        }
    }
    int level;
    if (!settings_find_choice(settings, SETTING_BOT, word, &level))
        return span_is(word, "game") || span_is(word, "match");
    choices_make(choices, SETTING_BOT, level);
    return true;
}

bool command_check_board(const struct request *request, const struct board_words *board)
{
    const fir_rules rules = board_words_rules(board);
    if (rules_check(rules) != FIR_OK)
        dialog_tell(request->dialog, SAY_BAD_BOARD, words_bad_rules(request->words, rules));
    return rules_check(rules) == FIR_OK;
}

static void run_new(const struct request *request)
{
    struct choices choices = {0};
    struct board_words board = {0};
    for (struct span rest = request->operands; rest.length > 0;) {
        const struct span word = span_take_word(&rest);
        if (!read_match_word(request->view->settings, word, &choices) &&
            !read_board_word(&board, word, &rest)) {
            dialog_tell(request->dialog, SAY_BAD_MATCH_WORD,
                        words_quote(request->words, word, LINE_QUOTE_LIMIT),
                        words_setting_choices(request->words, SETTING_BOT));
            return;
        }
    }
    if (!choices_settle_opponent(&choices)) {
        dialog_tell(request->dialog, SAY_PASS_HAS_NO_BOT);
        return;
    }
    if (!command_check_board(request, &board))
        return;
    const fir_rules rules =
        board.is_named ? board_words_rules(&board) : settings_rules(request->view->settings);
    if (choices.is_made[SETTING_BOT] && !bot_plays(choices.values[SETTING_BOT], rules)) {
        dialog_say(request->dialog,
                   words_stop(request->words, say(request->words, SAY_LEVEL_NOT_EXACT)));
        return;
    }
    if (choices.values[SETTING_FAIR] == CHOICE_ON && !rules_are_standard(rules)) {
        dialog_tell(request->dialog, SAY_FAIR_IS_STANDARD);
        return;
    }
    if (!command_may_leave_match(request, EVENT_NEW_MATCH))
        return;
    if (request->view->is_under_way && !request->view->is_unsaved)
        dialog_tell(request->dialog, SAY_OLD_MATCH_KEPT);
    if (board.is_named)
        app_send(request->app, (struct event){.kind = EVENT_CHOOSE_RULES, .rules = rules});
    for (int i = 0; i < SETTING_COUNT; i++)
        if (choices.is_made[i])
            app_choose(request->app, (enum setting)i, choices.values[i]);
    command_send(request, EVENT_NEW_MATCH);
}

static void run_next(const struct request *request)
{
    const struct view *view = request->view;
    if (view->drill)
        command_go_on_in_course(request);
    else if (view->scene == SCENE_RESULT || (view->quiz && view->quiz->stage == QUIZ_SOLVED))
        command_send(request, EVENT_CONTINUE);
    else if (view->is_study && (!view->quiz || view->quiz->stage == QUIZ_REFUTING))
        app_send(request->app, (struct event){.kind = EVENT_STEP, .step = 1});
    else
        dialog_prompt(request->dialog);
}

static void run_rematch(const struct request *request)
{
    if (request->view->scene == SCENE_RESULT && match_result(&request->view->match) != RESULT_OPEN)
        command_send(request, EVENT_CONTINUE);
    else
        dialog_tell(request->dialog, SAY_MATCH_NOT_OVER);
}

static void run_resign(const struct request *request)
{
    const enum offer offer = app_offer(request->app, EVENT_RESIGN);
    if (offer != OFFER_CONFIRM && request->view->meeting.role == ROLE_NONE)
        dialog_tell(request->dialog, SAY_NOTHING_TO_RESIGN);
    else if (offer != OFFER_CONFIRM ||
             command_confirm(request, say(request->words, SAY_ASK_TO_RESIGN)))
        command_send(request, EVENT_RESIGN);
}

/* A script hears the voice out. A person wants to be gone. */
static void run_quit(const struct request *request)
{
    command_leave(request->dialog);
    if (request->dialog->is_typed)
        app_quit(request->app);
}

static const struct line_command commands[] = {
    {"new", ALIASES("n"), SAY_COMMAND_NEW, run_new, .takes_words = true, .names_board = true},
    {"pop", NULL, SAY_COMMAND_POP, command_move, .takes_words = true, .is_popout = true},
    {"draw", ALIASES("="), SAY_COMMAND_DRAW, command_move, .is_popout = true},
    {"undo", ALIASES("u"), SAY_COMMAND_UNDO, SENDS(EVENT_UNDO), .use = FOR_PLAY},
    {"redo", ALIASES("U"), SAY_COMMAND_REDO, SENDS(EVENT_REDO), .use = FOR_PLAY},
    {"next", ALIASES("c", "continue"), SAY_COMMAND_NEXT, run_next, .is_move = true},
    {"rematch", NULL, SAY_COMMAND_REMATCH, run_rematch, .use = FOR_PLAY, .is_move = true},
    {"resign", NULL, SAY_COMMAND_RESIGN, run_resign, .use = FOR_ANY_TIME},
    {"quit", ALIASES("q", "exit"), SAY_COMMAND_QUIT, run_quit, .is_urgent = true},
    {0},
};

const struct topic play_topic = {"play", SAY_TOPIC_PLAY, commands};
