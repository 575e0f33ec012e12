/* The typed lines that wait for their turn. */
#include "line/inbox.h"

#include <assert.h>
#include <string.h>

/* One byte is kept for inbox_close(). */
size_t inbox_room(const struct inbox *inbox)
{
    return inbox->length < INBOX_SIZE ? INBOX_SIZE - 1 - inbox->length : 0;
}

static void end_line(struct inbox *inbox)
{
    inbox->bytes[inbox->length++] = '\n';
    inbox->open_length = 0;
}

void inbox_add(struct inbox *inbox, struct span bytes)
{
    assert(bytes.length <= inbox_room(inbox));
    for (size_t i = 0; i < bytes.length; i++) {
        const char byte = bytes.start[i];
        if (byte == '\r' || (byte == '\n' && !inbox->follows_return)) {
            end_line(inbox);
        } else if (byte != '\n' && inbox->open_length <= INBOX_LINE_LIMIT) {
            inbox->bytes[inbox->length++] = byte;
            inbox->open_length++;
        }
        inbox->follows_return = byte == '\r';
    }
}

void inbox_close(struct inbox *inbox)
{
    if (inbox->open_length > 0)
        end_line(inbox);
}

bool inbox_peek(const struct inbox *inbox, struct span *line)
{
    struct span rest = {inbox->bytes, inbox->length};
    *line = span_take_until(&rest, "\n");
    return line->length < inbox->length;
}

void inbox_remove(struct inbox *inbox, struct span line)
{
    inbox->length -= line.length + 1;
    memmove(inbox->bytes, inbox->bytes + line.length + 1, inbox->length);
}
