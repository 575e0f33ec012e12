/* A command line, sorted by the table: `--flag`, `--name value`, `--name=value`, operands and `--`.
 * A lone "-" is an operand, and -h means --help. Every refusal is explained on stderr. */
#ifndef CLI_INVOCATION_H
#define CLI_INVOCATION_H

#include "cli/table.h"
#include "os/argv.h"
#include "os/language.h"
#include "words/words.h"

/* Start with `words` set, the status EXIT_USAGE, and all else zero. */
struct invocation {
    struct words *words;
    enum exit_status status; /* to exit with, once a call has returned false */
    enum command command;
    const char *typed_name;           /* of the command; NULL until that word has been read */
    const char *values[OPTION_COUNT]; /* the last one given, "" for a flag, else NULL */
    uint64_t numbers[OPTION_COUNT];   /* 0 unless given */
    struct choices choices;
    const char **operands; /* ends with NULL */
    int operand_count;
    struct language usual_language; /* the environment's; English for a pipe or a file */
    bool is_guest;
    struct argv guest_line;
};

/* What values[] will hold for an option, if the line is good. It says nothing. */
const char *invocation_peek(char *const line[], enum option option);

/* `line` ends with NULL. Both are false after --help or an error. */
bool invocation_read(struct invocation *call, char *const line[]);

/* Adds what the guest of a kiosk typed after `ssh server`. No shell has seen it. */
bool invocation_read_guest(struct invocation *call);
void invocation_free(struct invocation *call);

static inline bool invocation_has(const struct invocation *call, enum option option)
{
    return call->values[option] != NULL;
}

/* The standard ones, but for what the options say. */
static inline fir_rules invocation_rules(const struct invocation *call)
{
    return choices_rules(&call->choices, STANDARD_RULES);
}

/* For fir_game_parse(). */
static inline unsigned invocation_flags(const struct invocation *call)
{
    return invocation_has(call, OPTION_ZERO_BASED) ? FIR_MOVES_ZERO_BASED : 0;
}

/* Refuses a --bot that does not play by these rules. */
bool invocation_check_level(const struct invocation *call, fir_rules rules);

/* The one given, or else a fresh one. */
uint64_t invocation_seed(const struct invocation *call);

/* A word that may hold anything, shortened and made printable. */
const char *invocation_quote(const struct invocation *call, const char *word);

/* Prints the problem, and where to find help. Always false. */
bool invocation_refuse(const struct invocation *call, const char *problem);

#endif
