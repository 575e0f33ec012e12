/* Finds the command on a line and runs it; makes the help from the same tables. */
#include "line/command.h"

#include "line/inbox.h"

#include <string.h>

static const struct topic *const topics[] = {
    &play_topic,   &board_topic,   &history_topic, &coach_topic, &study_topic,
    &course_topic, &friends_topic, &options_topic, &learn_topic, NULL};

static bool has_alias(const struct line_command *command, struct span word, bool exactly)
{
    for (const char *const *alias = command->aliases; alias && *alias; alias++)
        if (span_is(word, *alias) && (!exactly || memcmp(word.start, *alias, word.length) == 0))
            return true;
    return false;
}

/* Letter case only tells `u` from `U`. */
static const struct line_command *find_command(struct span word)
{
    const struct line_command *found = NULL;
    for (size_t i = 0; topics[i]; i++) {
        for (const struct line_command *command = topics[i]->commands; command->name; command++) {
            if (span_is(word, command->name) || has_alias(command, word, true))
                return command;
            if (has_alias(command, word, false))
                found = command;
        }
    }
    return found;
}

/* The space before a number is optional: `row1`. */
static struct span take_name(struct span *rest)
{
    const struct span line = *rest, word = span_take_word(rest);
    for (size_t i = 1; i < word.length; i++) {
        const struct span name = {word.start, i};
        if (char_is_digit(word.start[i]) && find_command(name)) {
            *rest = span_after(line, i);
            return name;
        }
    }
    return word;
}

static struct span tidy(struct span line)
{
    return span_trim(span_without_bom(line));
}

bool command_exists(struct span word)
{
    return find_command(word) != NULL;
}

bool command_is_urgent(struct span line)
{
    line = tidy(line);
    const struct line_command *command = find_command(span_take_word(&line));
    return command && command->is_urgent;
}

bool command_is_a_move(struct span line)
{
    line = tidy(line);
    if (line.length == 0)
        return false;
    const bool is_move = char_is_digit(line.start[0]) || read_move(line, &(int){0});
    const struct line_command *command = find_command(span_take_word(&line));
    return is_move || (command && command->is_move);
}

void command_send(const struct request *request, enum event_kind kind)
{
    app_send(request->app, (struct event){.kind = kind});
}

static void refuse_unknown(const struct request *request, struct span word)
{
    const char *quote = words_quote(request->words, word, LINE_QUOTE_LIMIT);
    struct words spoken = {.is_spoken = true};
    dialog_say_aside(request->dialog, say(request->words, SAY_UNKNOWN, quote),
                     say(&spoken, SAY_UNKNOWN, quote));
    arena_clear(&spoken.arena);
}

static void refuse_at_title(struct dialog *dialog)
{
    dialog_tell(dialog, SAY_NO_MATCH);
    dialog_prompt(dialog);
}

static void run_named(const struct request *request, const struct line_command *command)
{
    struct dialog *dialog = request->dialog;
    const bool in_replay = request->view->scene == SCENE_REPLAY;
    if (!command->takes_words && request->operands.length > 0)
        dialog_tell(dialog, SAY_TAKES_NOTHING, command->name);
    else if (!in_replay && request->view->rules.pops && span_is(request->line, "p"))
        dialog_say(dialog, line_bad_move(request->words, request->view->rules, true));
    else if ((command->use == FOR_REPLAY && !in_replay) ||
             (command->use == FOR_STUDY && !request->view->is_study))
        dialog_tell(dialog, SAY_NO_REPLAY);
    else if (command->use == FOR_PLAY && in_replay)
        dialog_tell(dialog, SAY_IN_REPLAY);
    else if (command->use != FOR_ANY_TIME && !request->view->has_board)
        refuse_at_title(dialog);
    else if (command->event)
        app_send(request->app, *command->event);
    else
        command->run(request);
}

static void dispatch(struct dialog *dialog, struct span line)
{
    struct request request = {.dialog = dialog,
                              .app = dialog->app,
                              .view = app_view(dialog->app),
                              .words = &dialog->words,
                              .line = line,
                              .operands = line};
    int move;
    const bool is_move = read_move(line, &move);
    /* Short of ten columns, "10" is a game. */
    const bool may_be_game =
        !is_move || (move_is_drop(move) && move >= request.view->rules.columns);
    if (may_be_game && line.length > 1 && request.view->scene == SCENE_ANALYSIS &&
        command_try_import(&request))
        return;
    if (is_move || char_is_digit(line.start[0])) {
        command_move(&request);
        return;
    }
    const struct span name = take_name(&request.operands);
    const struct line_command *command = find_command(name);
    request.operands = span_trim(request.operands);
    if (command)
        run_named(&request, command);
    else
        refuse_unknown(&request, name);
}

/* Enter alone goes on where nothing can be lost by it, and elsewhere says how things stand. */
static void answer_enter(struct dialog *dialog)
{
    const struct view *view = app_view(dialog->app);
    const bool has_next_round =
        view->scene == SCENE_RESULT && match_result(&view->match) == RESULT_OPEN;
    if (dialog->asks.length > 0)
        dialog_tell(dialog, SAY_YES_OR_NO);
    else if (view->scene == SCENE_REPLAY || view->scene == SCENE_PUZZLE || view->drill ||
             has_next_round)
        dispatch(dialog, span_of("next"));
    else
        dialog_prompt_as_asked(dialog);
}

void command_run(struct dialog *dialog, struct span line)
{
    const bool is_too_long = line.length > INBOX_LINE_LIMIT;
    line = tidy(line);
    const struct line_command *alone = is_too_long ? NULL : find_command(line);
    if (alone && alone->is_aside) {
        dispatch(dialog, line);
        return;
    }
    dialog->is_answer_old = true;
    if (!is_too_long && line.length == 0 && dialog->is_typed)
        answer_enter(dialog);
    if (!is_too_long && (line.length == 0 || line.start[0] == '#'))
        return;

    /* Any other line withdraws an open question. */
    struct text asked = dialog->asks;
    dialog->asks = (struct text){0};
    dialog->is_confirmed = asked.length > 0 && (span_is(line, "yes") || span_is(line, "y"));
    if (is_too_long)
        dialog_tell(dialog, SAY_TOO_LONG);
    else if (asked.length > 0 && (span_is(line, "no") || span_is(line, "n")))
        dialog_tell(dialog, SAY_KEPT);
    else
        dispatch(dialog, dialog->is_confirmed ? text_span(&asked) : line);
    text_free(&asked);
}

void command_await_yes(const struct request *request)
{
    text_add_span(&request->dialog->asks, request->line);
    dialog_tell(request->dialog, SAY_YES_OR_NO);
}

bool command_may_leave_match(const struct request *request, enum event_kind kind)
{
    if (app_offer(request->app, kind) != OFFER_CONFIRM)
        return true;
    const bool is_unsaved = request->view->stake == STAKE_UNSAVED;
    const char *loss =
        app_keeps_earlier_moves(request->app) ? SAY_ASK_TO_LOSE_MOVES : SAY_ASK_TO_LOSE;
    return command_confirm(request,
                           say_plain(request->words, is_unsaved ? loss : SAY_ASK_TO_LEAVE));
}

bool command_index(const struct request *request, size_t most, size_t *index)
{
    uint64_t number;
    if (!span_to_number(request->operands, &number) || number < 1 || number > most)
        return false;
    *index = (size_t)number - 1;
    return true;
}

static bool is_listed(const struct request *request, const struct line_command *command)
{
    return !command->is_popout || request->view->rules.pops;
}

static const char *summary(const struct request *request, const struct topic *topic)
{
    struct words *words = request->words;
    const char *names = topic->commands->name;
    for (const struct line_command *command = topic->commands + 1; command->name; command++)
        if (is_listed(request, command))
            names = words_list(words, LIST_COMMAS, (const char *[]){names, command->name}, 2);
    return say(words, topic->summary, names);
}

static const char *aliases(struct words *words, const char *const *alias)
{
    if (!alias)
        return "";
    const char *list = *alias;
    while (*++alias)
        list = say(words, "%s %s", list, *alias);
    return say(words, SAY_ALIASES, list);
}

void command_help(const struct request *request)
{
    struct dialog *dialog = request->dialog;
    const bool wants_all = span_is(request->operands, "all");
    bool answered = false;
    for (size_t i = 0; topics[i]; i++) {
        if (!wants_all && !span_is(request->operands, topics[i]->name))
            continue;
        for (const struct line_command *command = topics[i]->commands; command->name; command++)
            if (is_listed(request, command))
                dialog_say(dialog, say_plain(request->words, command->help));
        answered = true;
    }
    if (answered)
        return;
    const struct line_command *named = find_command(request->operands);
    if (named) {
        dialog_say(dialog, say_plain(request->words, named->help));
        if (named->names_board)
            dialog_tell(dialog, SAY_BOARD_WORDS);
        dialog_say(dialog, aliases(request->words, named->aliases));
    } else if (request->operands.length > 0 && char_is_digit(request->operands.start[0])) {
        dialog_say(dialog, line_how_to_move(request->words, request->view->rules));
    } else if (request->operands.length > 0) {
        refuse_unknown(request, request->operands);
    } else {
        dialog_say(dialog, line_how_to_move(request->words, request->view->rules));
        for (size_t i = 0; topics[i]; i++)
            dialog_say(dialog, summary(request, topics[i]));
        dialog_tell(dialog, SAY_MORE_HELP);
    }
}

const char *command_way_back(struct dialog *dialog)
{
    const struct meeting_view *meeting = &app_view(dialog->app)->meeting;
    struct words *words = &dialog->words;
    return words_join(words, app_way_back(dialog->app, words),
                      meeting->holds_seat ? line_spelled(words, ticket_text(&meeting->ticket).text)
                                          : "");
}

void command_leave(struct dialog *dialog)
{
    if (app_secure_match(dialog->app) && app_view(dialog->app)->is_under_way)
        dialog_tell(dialog, SAY_SAVED);
    dialog_say(dialog, app_loss(dialog->app, &dialog->words));
    dialog_say(dialog, command_way_back(dialog));
    dialog_tell(dialog, SAY_GOODBYE);
    dialog->is_leaving = true;
}
