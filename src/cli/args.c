/* Command-line options and their values. */
#include "cli/args.h"

#include "base/span.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD_SHOWN = 40, PROBLEM_SIZE = 160 };

void args_complain(const struct args *args, const char *problem, const char *word)
{
    fprintf(stderr, "fourinarow: %s", problem);
    if (word)
        fprintf(stderr, " '%s'", span_printable(span_of(word), LONGEST_WORD_SHOWN).text);
    fprintf(stderr, "\nTry 'fourinarow %s%s--help'.\n", args->command ? args->command : "",
            args->command ? " " : "");
}

/* `attached` is what follows the option's name in its word: nothing, or "=value". */
static bool take_value(struct args *args, const struct args_option *option, const char *attached,
                       const char **value)
{
    char problem[PROBLEM_SIZE];
    if (!option->value_name) {
        if (!*attached)
            return true;
        snprintf(problem, sizeof problem, "--%s takes no value", option->name);
    } else if (*attached || *args->words) {
        *value = *attached ? attached + 1 : *args->words++;
        return true;
    } else {
        snprintf(problem, sizeof problem, "--%s needs a value: --%s %s", option->name, option->name,
                 option->value_name);
    }
    args_complain(args, problem, NULL);
    return false;
}

int args_next(struct args *args, const struct args_option *options, size_t option_count,
              const char **value)
{
    *value = NULL;
    if (*args->words && !args->options_ended && strcmp(*args->words, "--") == 0) {
        args->options_ended = true;
        args->words++;
    }
    if (!*args->words)
        return ARGS_END;
    const char *word = *args->words++;
    if (args->options_ended || word[0] != '-' || word[1] == '\0') {
        *value = word;
        return ARGS_OPERAND;
    }

    const char *spelled = strcmp(word, "-h") == 0 ? "--help" : word;
    const char *name = spelled + 2;
    const size_t length = strcspn(name, "=");
    for (size_t i = 0; i < option_count && spelled[1] == '-'; i++) {
        if (strlen(options[i].name) == length && strncmp(options[i].name, name, length) == 0)
            return take_value(args, &options[i], name + length, value) ? (int)i : ARGS_BAD;
    }
    args_complain(args, "unknown option", word);
    return ARGS_BAD;
}

bool args_number(const struct args *args, const char *name, const char *text, uint64_t least,
                 uint64_t most, uint64_t *value)
{
    uint64_t number;
    if (!span_to_number(span_of(text), &number) || number < least || number > most) {
        char problem[PROBLEM_SIZE];
        snprintf(problem, sizeof problem,
                 "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not", name, least,
                 most);
        args_complain(args, problem, text);
        return false;
    }
    *value = number;
    return true;
}

bool args_seed(const struct args *args, const char *text, uint64_t *seed)
{
    return args_number(args, "seed", text, 0, UINT64_MAX, seed);
}

bool args_level(const struct args *args, const char *text, fir_level *level)
{
    char problem[PROBLEM_SIZE] = "--bot takes";
    for (fir_level each = FIR_EASY; fir_level_name(each); each++) {
        if (strcasecmp(text, fir_level_name(each)) == 0) {
            *level = each;
            return true;
        }
        const size_t used = strlen(problem);
        const bool last = !fir_level_name(each + 1);
        snprintf(problem + used, sizeof problem - used, last ? " or %s, not" : " %s,",
                 fir_level_name(each));
    }
    args_complain(args, problem, text);
    return false;
}
