/* The typed lines that wait for their turn. */
#ifndef LINE_INBOX_H
#define LINE_INBOX_H

#include "base/span.h"

enum { INBOX_SIZE = 4096, INBOX_LINE_LIMIT = 1000 };

/* All zeros is empty. */
struct inbox {
    char bytes[INBOX_SIZE];
    size_t length;
    size_t open_length; /* of the line that has no ending yet */
    bool follows_return;
};

size_t inbox_room(const struct inbox *inbox);

/* At most inbox_room() bytes. Lines end in LF, CRLF or CR. Of a line that is too long, one byte
 * past the limit is kept, to show it. */
void inbox_add(struct inbox *inbox, struct span bytes);

/* Ends a last line that has no ending. */
void inbox_close(struct inbox *inbox);

/* The first whole line, if there is one. It lasts until inbox_remove(). */
bool inbox_peek(const struct inbox *inbox, struct span *line);
void inbox_remove(struct inbox *inbox, struct span line);

#endif
