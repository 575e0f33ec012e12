/* Splits a command into words as a shell would, but expands and runs nothing. */
#ifndef OS_ARGV_H
#define OS_ARGV_H

enum { ARGV_MAX = 64, ARGV_TEXT_SIZE = 4096 };

/* `list` points into `text`, so do not copy one. */
struct argv {
    int count;
    char *list[ARGV_MAX + 1]; /* ends in NULL */
    char text[ARGV_TEXT_SIZE];
};

enum argv_problem { ARGV_FINE, ARGV_TOO_LONG, ARGV_TOO_MANY, ARGV_OPEN_QUOTE, ARGV_NO_PROGRAM };

/* Honours 'single quotes', "double quotes" and backslashes. */
enum argv_problem argv_split(const char *command, struct argv *words);

/* Of a command that is to be run. One with no words at all is fine. */
enum argv_problem argv_command_problem(const char *command);

#endif
