/* Finds the command on a line and runs it; makes the help from the same tables. */
#include "line/command.h"

#include <string.h>

static const struct topic *const topics[] = {&play_topic,    &board_topic, &history_topic,
                                             &coach_topic,   &study_topic, &friends_topic,
                                             &options_topic, &learn_topic, NULL};

static bool has_alias(const struct line_command *command, struct span word, bool exactly)
{
    for (struct span rest = span_of(command->aliases ? command->aliases : ""); rest.length > 0;) {
        const struct phrase alias = span_printable(span_take_word(&rest), PHRASE_SIZE);
        if (span_is(word, alias.text) &&
            (!exactly || memcmp(word.start, alias.text, word.length) == 0))
            return true;
    }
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
    const bool is_drop = char_is_digit(line.start[0]);
    const struct line_command *command = find_command(span_take_word(&line));
    return is_drop || (command && (strcmp(command->name, "next") == 0 ||
                                   strcmp(command->name, "rematch") == 0));
}

void command_refuse(struct dialog *dialog, struct phrase why)
{
    dialog->asks.text[0] = '\0';
    dialog_say(dialog, why);
}

static struct phrase usage(const struct line_command *command)
{
    return wording_usage(command->name, command->operands, command->help);
}

static void refuse_at_title(struct dialog *dialog)
{
    dialog_tell(dialog, SAY_NO_MATCH);
    dialog_prompt(dialog);
}

static void run_named(const struct request *request, const struct line_command *command)
{
    struct dialog *dialog = request->dialog;
    const bool in_replay = request->app->session.phase == PHASE_REPLAY;
    if (!command->operands && request->words.length > 0)
        dialog_say(dialog, wording_takes_nothing(command->name));
    else if ((command->use == FOR_REPLAY && !in_replay) ||
             (command->use == FOR_STUDY && !session_is_studying(&request->app->session)))
        dialog_tell(dialog, SAY_NO_REPLAY);
    else if (command->use == FOR_PLAY && in_replay)
        dialog_tell(dialog, SAY_IN_REPLAY);
    else if (command->use != FOR_ANY_TIME && !request->view)
        refuse_at_title(dialog);
    else
        command->run(request);
}

static void dispatch(struct dialog *dialog, struct span line)
{
    struct match view;
    struct request request = {.dialog = dialog,
                              .app = dialog->app,
                              .line = line,
                              .words = line,
                              .view = session_view(&dialog->app->session, &view) ? &view : NULL};
    if (line.length > 1 && dialog->app->session.phase == PHASE_ANALYSIS &&
        command_try_import(&request))
        return;
    if (char_is_digit(line.start[0])) {
        command_drop(&request);
        return;
    }
    const struct span name = take_name(&request.words);
    const struct line_command *command = find_command(name);
    request.words = span_trim(request.words);
    if (command)
        run_named(&request, command);
    else
        dialog_say(dialog, wording_unknown(name));
}

/* Enter alone goes on where nothing can be lost by it, and elsewhere says how things stand. */
static void answer_enter(struct dialog *dialog)
{
    const enum phase phase = dialog->app->session.phase;
    if (dialog->asks.text[0] != '\0')
        dialog_tell(dialog, SAY_YES_OR_NO);
    else if (phase == PHASE_REPLAY || phase == PHASE_ROUND_OVER || phase == PHASE_PUZZLE)
        dispatch(dialog, span_of("next"));
    else
        dialog_prompt(dialog);
}

void command_run(struct dialog *dialog, struct span line)
{
    line = tidy(line);
    if (line.length == 0 && dialog->is_typed)
        answer_enter(dialog);
    if (line.length == 0 || line.start[0] == '#')
        return;

    const struct phrase asked = dialog->asks;
    const bool is_answer = asked.text[0] != '\0';
    dialog->asks.text[0] = '\0';
    dialog->is_confirmed = is_answer && (span_is(line, "yes") || span_is(line, "y"));
    if (is_answer && (span_is(line, "no") || span_is(line, "n")))
        dialog_tell(dialog, SAY_KEPT);
    else
        dispatch(dialog, dialog->is_confirmed ? span_of(asked.text) : line);
}

bool command_confirm(const struct request *request, struct phrase question)
{
    struct dialog *dialog = request->dialog;
    if (dialog->is_confirmed)
        return true;
    dialog->asks = phrase_of("%.*s", (int)request->line.length, request->line.start);
    dialog_say(dialog, question);
    dialog_tell(dialog, SAY_YES_OR_NO);
    return false;
}

bool command_may_leave_match(const struct request *request)
{
    if (!app_secure_match(request->app))
        return command_confirm(request, wording_sentence(SAY_ASK_TO_LOSE));
    return !session_holds_seat(&request->app->session) ||
           command_confirm(request, wording_sentence(SAY_ASK_TO_LEAVE));
}

bool command_index(const struct request *request, size_t most, size_t *index)
{
    uint64_t number;
    if (!span_to_number(request->words, &number) || number < 1 || number > most)
        return false;
    *index = (size_t)number - 1;
    return true;
}

void command_help(const struct request *request)
{
    struct dialog *dialog = request->dialog;
    const bool wants_all = span_is(request->words, "all");
    bool answered = false;
    for (size_t i = 0; topics[i]; i++) {
        if (!wants_all && !span_is(request->words, topics[i]->name))
            continue;
        for (const struct line_command *command = topics[i]->commands; command->name; command++)
            dialog_say(dialog, usage(command));
        answered = true;
    }
    if (answered)
        return;
    const struct line_command *named = find_command(request->words);
    if (named) {
        dialog_say(dialog, usage(named));
        dialog_say(dialog, wording_aliases(named->aliases));
    } else if (request->words.length > 0 && char_is_digit(request->words.start[0])) {
        dialog_tell(dialog, SAY_HOW_TO_DROP);
    } else if (request->words.length > 0) {
        dialog_say(dialog, wording_unknown(request->words));
    } else {
        dialog_tell(dialog, SAY_HOW_TO_DROP);
        for (size_t i = 0; topics[i]; i++) {
            struct phrase names = {""};
            for (const struct line_command *command = topics[i]->commands; command->name; command++)
                phrase_add(&names, "%s%s", names.text[0] != '\0' ? ", " : "", command->name);
            dialog_say(dialog, wording_usage(topics[i]->summary, NULL, names.text));
        }
        dialog_tell(dialog, SAY_MORE_HELP);
    }
}

void command_leave(struct dialog *dialog)
{
    if (session_is_under_way(&dialog->app->session))
        dialog_tell(dialog, app_secure_match(dialog->app) ? SAY_SAVED : SAY_NOT_SAVED);
    dialog_say(dialog, app_way_back(dialog->app));
    dialog_tell(dialog, SAY_GOODBYE);
    dialog->is_leaving = true;
}
