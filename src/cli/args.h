/* Reads a command line: `--flag`, `--name value`, `--name=value`, operands, and `--`.
 *
 * Every failure is explained on stderr, so the caller only has to return EXIT_USAGE. */
#ifndef CLI_ARGS_H
#define CLI_ARGS_H

#include "engine/fourinarow.h"

struct args_option {
    const char *name;       /* without the dashes */
    const char *value_name; /* such as "LEVEL"; NULL for a flag */
};

struct args {
    const char *command; /* for messages, such as "move"; NULL for the game itself */
    char *const *words;  /* those still unread, up to a NULL, as argv + 1 is */
    bool options_ended;
};

enum { ARGS_END = -1, ARGS_OPERAND = -2, ARGS_BAD = -3 };

/* Returns the index in `options` of the next option, or one of the values above. `value` gets the
 * option's value or the operand, else NULL. A lone "-" is an operand, and -h means --help. */
int args_next(struct args *args, const struct args_option *options, size_t option_count,
              const char **value);

/* The value of the option `name`: plain decimal digits, from `least` to `most`. */
bool args_number(const struct args *args, const char *name, const char *text, uint64_t least,
                 uint64_t most, uint64_t *value);

/* Any number that fits. */
bool args_seed(const struct args *args, const char *text, uint64_t *seed);

/* A level's name, in any letter case. */
bool args_level(const struct args *args, const char *text, fir_level *level);

/* Prints "fourinarow: PROBLEM 'WORD'" and where to find help. `word` may be NULL, and may hold
 * anything: it is shortened and made printable. */
void args_complain(const struct args *args, const char *problem, const char *word);

#endif
