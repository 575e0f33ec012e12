/* Splits a command into words as a shell would, but expands and runs nothing. */
#ifndef HOST_WORDS_H
#define HOST_WORDS_H

enum { WORDS_MAX = 64, WORDS_TEXT_SIZE = 4096 };

/* `list` points into `text`, so do not copy one. */
struct words {
    int count;
    char *list[WORDS_MAX + 1]; /* ends in NULL */
    char text[WORDS_TEXT_SIZE];
};

/* Honours 'single quotes', "double quotes" and backslashes. Returns NULL, or else what is wrong,
 * as a lower-case clause. */
const char *words_split(const char *command, struct words *words);

#endif
