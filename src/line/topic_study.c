/* The commands for the analysis board, puzzles and lessons. */
#include "formats/position_text.h"
#include "line/command.h"
#include "line/paste.h"
#include "words/positions.h"
#include "words/quiz.h"

bool command_try_import(const struct request *request)
{
    struct span rest = request->line;
    const fir_rules rules = request->view->rules;
    fir_game game;
    const bool is_game =
        position_read(rest, rules, app_paste_flags(request->app), &game).kind == POSITION_GOOD ||
        char_is_digit(rest.start[0]) ||
        picture_read(rest, position_size(rules)).state != PICTURE_NONE;
    if (!is_game || command_exists(span_take_word(&rest)))
        return false;
    (void)paste_open(request->dialog, request->line);
    return true;
}

static void run_analyse(const struct request *request)
{
    const bool was_open = request->view->scene == SCENE_ANALYSIS;
    if (request->operands.length > 0)
        (void)paste_open(request->dialog, request->operands);
    else
        command_send(request, EVENT_ANALYSE);
    if (!was_open && request->view->scene == SCENE_ANALYSIS)
        dialog_prompt(request->dialog);
}

static void run_export(const struct request *request)
{
    const fir_game *game = &request->view->round.game;
    char digits[FIR_GAME_TEXT_SIZE];
    fir_game_format(game, digits);
    dialog_tell(request->dialog, SAY_EXPORTED, digits, words_squares(request->words, game));
}

static void run_play(const struct request *request)
{
    bool as_other = false;
    int level = settings_bot(request->view->settings, request->view->rules);
    for (struct span rest = request->operands; rest.length > 0;) {
        const struct span word = span_take_word(&rest);
        if (span_is(word, "other")) {
            as_other = true;
        } else if (!span_is(word, "on") &&
                   !settings_find_choice(request->view->settings, SETTING_BOT, word, &level)) {
            dialog_tell(request->dialog, SAY_HOW_TO_PLAY_ON);
            return;
        }
    }
    if (round_result(&request->view->round) != RESULT_OPEN)
        dialog_tell(request->dialog, SAY_ROUND_IS_OVER);
    else if (command_may_leave_match(request, EVENT_PLAY_ON))
        app_send(request->app, (struct event){.kind = EVENT_PLAY_ON, .play_on = {as_other, level}});
}

static void run_puzzle(const struct request *request)
{
    const fir_theme theme = puzzle_theme_of(request->operands);
    if (request->operands.length > 0 && theme == FIR_THEME_ANY)
        dialog_say(request->dialog,
                   words_puzzle_themes(request->words, app_read_progress(request->app)));
    else
        app_quiz(request->app, (struct quiz_request){.kind = QUIZ_ENDLESS, .theme = theme});
}

static void run_share(const struct request *request)
{
    const struct progress *progress = app_read_progress(request->app);
    const struct quiz *quiz = request->view->quiz;
    if (progress->daily == request->view->date || (quiz && quiz_has_daily_result(quiz)))
        dialog_say(request->dialog, words_daily_result(request->words, progress));
    else
        dialog_tell(request->dialog, SAY_NO_DAILY_RESULT);
}

static void run_daily(const struct request *request)
{
    app_quiz(request->app, (struct quiz_request){.kind = QUIZ_DAILY});
}

static void list_lessons(const struct request *request)
{
    const struct progress *progress = app_read_progress(request->app);
    dialog_say(request->dialog, line_lessons(request->words, progress));
}

static void run_lesson(const struct request *request)
{
    size_t index;
    if (command_index(request, LESSON_COUNT, &index))
        app_quiz(request->app, (struct quiz_request){.kind = QUIZ_LESSON,
                                                     .lesson = lesson_numbered((int)index + 1)});
    else
        list_lessons(request);
}

static void run_skip(const struct request *request)
{
    if (request->view->offers[EVENT_SKIP] != OFFER_NONE)
        command_send(request, EVENT_SKIP);
    else
        dialog_tell(request->dialog, SAY_NO_PUZZLE);
}

static const struct line_command commands[] = {
    {"analyse", ALIASES("a", "analyze", "analysis"), SAY_COMMAND_ANALYSE, run_analyse,
     .takes_words = true},
    {"export", ALIASES("x"), SAY_COMMAND_EXPORT, run_export, .use = FOR_BOARD},
    {"play", NULL, SAY_COMMAND_PLAY, run_play, .use = FOR_STUDY, .takes_words = true},
    {"puzzle", ALIASES("puzzles"), SAY_COMMAND_PUZZLE, run_puzzle, .takes_words = true},
    {"daily", NULL, SAY_COMMAND_DAILY, run_daily, .use = FOR_ANY_TIME},
    {"share", NULL, SAY_COMMAND_SHARE, run_share, .use = FOR_ANY_TIME},
    {"lesson", ALIASES("lessons"), SAY_COMMAND_LESSON, run_lesson, .takes_words = true},
    {"skip", NULL, SAY_COMMAND_SKIP, run_skip, .use = FOR_ANY_TIME},
    {0},
};

const struct topic study_topic = {"study", SAY_TOPIC_STUDY, commands};
