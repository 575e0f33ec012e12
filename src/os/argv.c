/* Splits a command into words. */
#include "os/argv.h"

#include <stdbool.h>
#include <string.h>

static const char blanks[] = " \t\r\n";

static bool is_escape(const char *at, char quote)
{
    if (at[0] != '\\' || at[1] == '\0' || quote == '\'')
        return false;
    return !quote || strchr("\"\\$`", at[1]) != NULL;
}

/* Copies one word without its quotes. Returns where it ends, or NULL if a quote stays open. */
static const char *copy_word(const char *from, char *to)
{
    char quote = '\0';
    for (; *from && (quote || !strchr(blanks, *from)); from++) {
        if (is_escape(from, quote))
            *to++ = *++from;
        else if (*from == quote)
            quote = '\0';
        else if (!quote && (*from == '\'' || *from == '"'))
            quote = *from;
        else
            *to++ = *from;
    }
    *to = '\0';
    return quote ? NULL : from;
}

enum argv_problem argv_split(const char *command, struct argv *words)
{
    words->count = 0;
    words->list[0] = NULL;
    if (strlen(command) >= sizeof words->text)
        return ARGV_TOO_LONG;

    char *room = words->text;
    for (command += strspn(command, blanks); *command; command += strspn(command, blanks)) {
        if (words->count == ARGV_MAX)
            return ARGV_TOO_MANY;
        command = copy_word(command, room);
        if (!command)
            return ARGV_OPEN_QUOTE;
        words->list[words->count++] = room;
        words->list[words->count] = NULL;
        room += strlen(room) + 1;
    }
    return ARGV_FINE;
}

enum argv_problem argv_command_problem(const char *command)
{
    struct argv words;
    const enum argv_problem problem = argv_split(command, &words);
    if (problem == ARGV_FINE && words.count > 0 && words.list[0][0] == '\0')
        return ARGV_NO_PROGRAM;
    return problem;
}
