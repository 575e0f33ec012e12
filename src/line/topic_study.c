/* The commands for the analysis board, puzzles and lessons. */
#include "formats/position_text.h"
#include "line/command.h"

static void analyse_text(const struct request *request, struct span text)
{
    struct round round = {.starter = PLAYER_1};
    const struct phrase problem = position_read(text, request->app->paste_flags, &round.moves);
    if (problem.text[0] != '\0')
        dialog_say(request->dialog, phrase_of("Not a game: %s.", problem.text));
    else
        app_analyse(request->app, round);
}

bool command_try_import(const struct request *request)
{
    struct span rest = request->line;
    fir_moves moves;
    const bool is_game = position_read(rest, request->app->paste_flags, &moves).text[0] == '\0' ||
                         char_is_digit(rest.start[0]);
    if (!is_game || command_exists(span_take_word(&rest)))
        return false;
    analyse_text(request, request->line);
    return true;
}

static void run_analyse(const struct request *request)
{
    struct app *app = request->app;
    const bool was_open = app->session.phase == PHASE_ANALYSIS;
    if (request->words.length > 0)
        analyse_text(request, request->words);
    else
        app_analyse(app, request->view ? *match_round(request->view) : (struct round){0});
    if (!was_open && app->session.phase == PHASE_ANALYSIS)
        dialog_prompt(request->dialog);
}

static void run_export(const struct request *request)
{
    const fir_moves *moves = &match_round(request->view)->moves;
    char digits[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(moves, digits);
    dialog_say(request->dialog, phrase_of("Digits: %s", digits));
    dialog_say(request->dialog, phrase_of("Squares: %s", position_squares(moves).text));
}

static void run_play(const struct request *request)
{
    const struct round round = *match_round(request->view);
    enum player player = round_mover(&round);
    int level = (int)settings_level(&request->app->settings);
    for (struct span rest = request->words; rest.length > 0;) {
        const struct span word = span_take_word(&rest);
        if (span_is(word, "other")) {
            player = player_other(round_mover(&round));
        } else if (!span_is(word, "on") && !setting_find_choice(SETTING_BOT, word, &level)) {
            dialog_tell(request->dialog, SAY_HOW_TO_PLAY_ON);
            return;
        }
    }
    if (round_result(&round) != RESULT_OPEN)
        dialog_tell(request->dialog, SAY_ROUND_IS_OVER);
    else if (command_may_leave_match(request))
        app_play_from(request->app, &round, player, (fir_level)level);
}

static void run_puzzle(const struct request *request)
{
    app_quiz(request->app, (struct quiz_request){.kind = QUIZ_ENDLESS});
}

static void run_daily(const struct request *request)
{
    app_quiz(request->app, (struct quiz_request){.kind = QUIZ_DAILY});
}

static void run_lesson(const struct request *request)
{
    size_t lesson;
    if (command_index(request, LESSON_COUNT, &lesson)) {
        app_quiz(request->app, (struct quiz_request){.kind = QUIZ_LESSON, .lesson = (int)lesson});
        return;
    }
    app_read_progress(request->app);
    for (int i = 0; i < LESSON_COUNT; i++)
        dialog_say(request->dialog, phrase_of("Lesson %d: %s.%s", i + 1, help_tips[i].title,
                                              request->app->progress.lessons[i] ? " Done." : ""));
    dialog_tell(request->dialog, SAY_WHICH_LESSON);
}

static void run_skip(const struct request *request)
{
    if (request->app->session.phase == PHASE_PUZZLE)
        app_send(request->app, (struct event){.kind = EVENT_SKIP});
    else
        dialog_tell(request->dialog, SAY_NO_PUZZLE);
}

static const struct line_command commands[] = {
    {"analyse", "a analyze analysis", "MOVES",
     "who wins after each column.\nAlone: from the board as it is", run_analyse, FOR_ANY_TIME,
     false},
    {"export", "x", NULL, "the moves, as digits and as squares", run_export, FOR_BOARD, false},
    {"play", NULL, "LEVEL", "play on from here against the bot.\nAdd other for the other side",
     run_play, FOR_STUDY, false},
    {"puzzle", "puzzles", NULL, "puzzles that follow your results", run_puzzle, FOR_ANY_TIME,
     false},
    {"daily", NULL, NULL, "today's puzzle", run_daily, FOR_ANY_TIME, false},
    {"lesson", "lessons", "N", "a short lesson to play", run_lesson, FOR_ANY_TIME, false},
    {"skip", NULL, NULL, "on to the next puzzle", run_skip, FOR_ANY_TIME, false},
    {0},
};

const struct topic study_topic = {"study", "Study", commands};
