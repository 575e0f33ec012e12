/* Sorts a command line by the table. */
#include "cli/commands.h"
#include "cli/positions.h"
#include "os/clock.h"
#include "words/board.h"
#include "words/cli.h"
#include "words/language.h"
#include "words/settings.h"
#include "words/troubles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *invocation_quote(const struct invocation *call, const char *word)
{
    enum { LONGEST_WORD_SHOWN = 40 };
    return words_quote(call->words, span_of(word), LONGEST_WORD_SHOWN);
}

bool invocation_refuse(const struct invocation *call, const char *problem)
{
    (void)cli_fail(words_join(call->words, problem,
                              call->typed_name
                                  ? say(call->words, SAY_CLI_TRY_HELP_OF, call->typed_name)
                                  : say(call->words, SAY_CLI_TRY_HELP)));
    return false;
}

uint64_t invocation_seed(const struct invocation *call)
{
    return invocation_has(call, OPTION_SEED) ? call->numbers[OPTION_SEED] : clock_seed();
}

bool invocation_check_level(const struct invocation *call, fir_rules rules)
{
    if (!invocation_has(call, OPTION_BOT))
        return true;
    if (call->choices.values[SETTING_BOT] == BOT_RIVAL)
        return command_has_screen(call->command) ||
               invocation_refuse(call, say(call->words, SAY_CLI_RIVAL_ONLY_PLAYS));
    const char *problem =
        cli_level_problem(call->words, (fir_level)call->choices.values[SETTING_BOT], rules);
    return !problem || invocation_refuse(call, problem);
}

struct scanner {
    char *const *rest;
    bool have_options_ended;
    enum command command; /* decides between two options of one name */
};

struct token {
    const char *word;
    enum { TOKEN_OPERAND, TOKEN_OPTION, TOKEN_UNKNOWN } kind;
    enum option option;
    const char *value; /* NULL if none came with it */
};

/* False at the end of the line. */
static bool scan(struct scanner *scanner, struct token *token)
{
    if (*scanner->rest && !scanner->have_options_ended && strcmp(*scanner->rest, "--") == 0) {
        scanner->have_options_ended = true;
        scanner->rest++;
    }
    if (!*scanner->rest)
        return false;
    *token = (struct token){.word = *scanner->rest++, .kind = TOKEN_OPERAND};
    if (scanner->have_options_ended || token->word[0] != '-' || token->word[1] == '\0')
        return true;

    token->kind = TOKEN_UNKNOWN;
    const char *spelled = strcmp(token->word, "-h") == 0 ? "--help" : token->word;
    const char *name = spelled + 2;
    const size_t length = strcspn(name, "=");
    for (enum option option = 0; option < OPTION_COUNT && spelled[1] == '-'; option++) {
        if (strncmp(options[option].name, name, length) != 0 || options[option].name[length])
            continue;
        if (token->kind == TOKEN_UNKNOWN || command_takes(scanner->command, option))
            token->option = option;
        token->kind = TOKEN_OPTION;
    }
    if (token->kind == TOKEN_UNKNOWN)
        return true;
    if (name[length] == '=')
        token->value = name + length + 1;
    else if (options[token->option].value_name && *scanner->rest)
        token->value = *scanner->rest++;
    return true;
}

static bool is_named(const char *word, const char *name)
{
    return name && strcmp(word, name) == 0;
}

/* The first operand names it. That is found first, since the options before it depend on it. */
static enum command find_command(char *const line[])
{
    struct scanner scanner = {.rest = line};
    struct token token;
    do {
        if (!scan(&scanner, &token))
            return COMMAND_PLAY;
    } while (token.kind == TOKEN_OPTION && options[token.option].kind != KIND_ABOUT);
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if (is_named(token.word, commands[command].name) ||
            is_named(token.word, commands[command].other_name))
            return command;
    return COMMAND_PLAY;
}

const char *invocation_peek(char *const line[], enum option option)
{
    const char *value = NULL;
    struct scanner scanner = {.rest = line, .command = find_command(line)};
    for (struct token token; scan(&scanner, &token);)
        if (token.kind == TOKEN_OPTION && token.option == option)
            value = token.value ? token.value : "";
    return value;
}

static bool read_number(struct invocation *call, enum option option)
{
    const struct option_row *row = &options[option];
    const bool is_depth = row->kind == KIND_DEPTH;
    uint64_t *number = &call->numbers[option];
    if (span_to_number(span_of(call->values[option]), number) &&
        ((*number >= row->least && *number <= row->most) ||
         (is_depth && *number == FIR_PUZZLE_SAVE)))
        return true;
    return invocation_refuse(call,
                             say(call->words, is_depth ? SAY_CLI_BAD_DEPTH : SAY_CLI_BAD_NUMBER,
                                 row->name, (uintmax_t)row->least, (uintmax_t)row->most,
                                 invocation_quote(call, call->values[option])));
}

static bool refuse_choice(const struct invocation *call, enum option option)
{
    return invocation_refuse(call,
                             say(call->words, SAY_CLI_BAD_CHOICE, options[option].name,
                                 words_setting_choices(call->words, options[option].choice.setting),
                                 invocation_quote(call, call->values[option])));
}

static bool read_choice(struct invocation *call, enum option option)
{
    const enum setting setting = options[option].choice.setting;
    int choice;
    if (!setting_find_choice(setting, span_of(call->values[option]), &choice))
        return refuse_choice(call, option);
    choices_make(&call->choices, setting, choice);
    return true;
}

static bool read_audio_command(const struct invocation *call, const char *command)
{
    const char *problem = words_command_problem(call->words, argv_command_problem(command));
    if (problem[0] != '\0')
        return invocation_refuse(call, say(call->words, SAY_CLI_BAD_AUDIO, problem));
    return strlen(command) < SETTING_TEXT_SIZE ||
           invocation_refuse(call, say(call->words, SAY_CLI_LONG_AUDIO));
}

static bool read_value(struct invocation *call, enum option option)
{
    switch (options[option].kind) {
    case KIND_NUMBER:
    case KIND_DEPTH:
        return read_number(call, option);
    case KIND_CHOICE:
        return read_choice(call, option);
    case KIND_LANGUAGE:
        return span_is(span_of(call->values[option]), LANGUAGE_AUTO) ||
               language_find(span_of(call->values[option]), &(struct language){0}) ||
               refuse_choice(call, option);
    case KIND_AUDIO:
        return read_audio_command(call, call->values[option]);
    default:
        return true;
    }
}

static enum exit_status print_about(const struct invocation *call, enum option option)
{
    if (option == OPTION_HELP)
        usage_print(call->words, call->command);
    else
        printf("fourinarow %s\n", FOURINAROW_VERSION);
    return output_flush() ? EXIT_DONE : EXIT_FAILED;
}

/* A command knows the options that its --help shows. */
static bool is_known(enum command command, const struct token *token)
{
    return token->kind == TOKEN_OPTION &&
           (command_takes(command, token->option) ||
            (command_has_screen(command) && options[token->option].commands & FOR_SCREENS));
}

static bool read_option(struct invocation *call, const struct token *token)
{
    struct words *words = call->words;
    if (!is_known(call->command, token))
        return invocation_refuse(
            call, say(words, SAY_CLI_UNKNOWN_OPTION, invocation_quote(call, token->word)));
    const struct option_row *row = &options[token->option];
    if (token->value && !row->value_name)
        return invocation_refuse(call, say(words, SAY_CLI_TAKES_NO_VALUE, row->name));
    if (!token->value && row->value_name)
        return invocation_refuse(
            call, say(words, SAY_CLI_NEEDS_VALUE, row->name, row->name, row->value_name));
    if (call->is_guest && !(row->is_for_guests && command_takes(call->command, token->option)))
        return invocation_refuse(call, say(words, SAY_CLI_GUEST_OPTION, row->name));
    if (row->kind == KIND_ABOUT) {
        call->status = print_about(call, token->option);
        return false;
    }
    if (row->kind == KIND_SWITCH)
        choices_make(&call->choices, row->choice.setting, row->choice.value);
    call->values[token->option] = token->value ? token->value : "";
    return !(row->is_strict && command_has_screen(call->command)) ||
           read_value(call, token->option);
}

static bool check_operands(const struct invocation *call)
{
    const struct command_row *row = &commands[call->command];
    return call->operand_count <= row->most_operands ||
           invocation_refuse(call, say(call->words, row->surplus,
                                       invocation_quote(call, call->operands[row->most_operands])));
}

static bool read_operand(struct invocation *call, const char *word)
{
    if (commands[call->command].name && !call->typed_name) {
        call->typed_name = word;
        return true;
    }
    call->operands[call->operand_count++] = word;
    return !command_has_screen(call->command) || check_operands(call);
}

/* What the kiosk's owner gave stays, whichever command the guest picks. */
static bool check_options(struct invocation *call)
{
    for (enum option option = 0; option < OPTION_COUNT && !call->is_guest; option++)
        if (invocation_has(call, option) && !command_takes(call->command, option))
            return invocation_refuse(call,
                                     say(call->words, SAY_CLI_MISPLACED, options[option].name));
    for (enum option option = 0; option < OPTION_COUNT; option++)
        if (invocation_has(call, option) && !read_value(call, option))
            return false;
    const fir_rules rules = invocation_rules(call);
    return rules_check(rules) == FIR_OK ||
           invocation_refuse(call, words_bad_rules(call->words, rules));
}

bool invocation_read(struct invocation *call, char *const line[])
{
    size_t count = 0;
    while (line[count])
        count++;
    invocation_free(call);
    call->operands = calloc(count + 1, sizeof *call->operands);
    if (!call->operands) {
        call->status = cli_fail(say(call->words, SAY_CLI_NO_MEMORY));
        return false;
    }
    call->operand_count = 0;
    call->typed_name = NULL;
    call->command = find_command(line);
    struct scanner scanner = {.rest = line, .command = call->command};
    for (struct token token; scan(&scanner, &token);)
        if (!(token.kind == TOKEN_OPERAND ? read_operand(call, token.word)
                                          : read_option(call, &token)))
            return false;
    return check_operands(call) && check_options(call);
}

static bool refuse_guest(struct words *words)
{
    const char *names[COMMAND_COUNT];
    int count = 0;
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if (commands[command].is_for_guests)
            names[count++] = commands[command].name;
    (void)cli_fail(say(words, SAY_CLI_GUEST_COMMAND, words_list(words, LIST_AND, names, count)));
    return false;
}

bool invocation_read_guest(struct invocation *call)
{
    const char *typed = getenv("SSH_ORIGINAL_COMMAND");
    if (argv_split(typed ? typed : "", &call->guest_line) != ARGV_FINE)
        return refuse_guest(call->words);
    char *const *line = call->guest_line.list;
    if (!line[0])
        return true;
    const char *slash = strrchr(line[0], '/');
    if (strcmp(slash ? slash + 1 : line[0], "fourinarow") == 0 && !*++line)
        return true;
    cli_ask_for_language(call, invocation_peek(line, OPTION_LANGUAGE));
    if (!commands[find_command(line)].is_for_guests)
        return refuse_guest(call->words);
    call->is_guest = true;
    return invocation_read(call, line);
}

void invocation_free(struct invocation *call)
{
    free(call->operands);
}
