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

/* Honours 'single quotes', "double quotes" and backslashes. Returns NULL, or else what is wrong,
 * as a lower-case clause. */
const char *argv_split(const char *command, struct argv *words);

#endif
