/* The typed lines that wait for their turn. */
#include "line/inbox.h"

#include "base/unicode.h"

#include <assert.h>
#include <string.h>

/* One byte is kept for inbox_close(). */
size_t inbox_room(const struct inbox *inbox)
{
    return inbox->length < INBOX_SIZE ? INBOX_SIZE - 1 - inbox->length : 0;
}

/* Digits of any script become ASCII, and so does a command in full-width letters. After a command
 * in ASCII such letters are meant, as in a name. */
static void make_plain(struct inbox *inbox)
{
    inbox->length -= inbox->open_length;
    struct span rest = {inbox->bytes + inbox->length, inbox->open_length};
    const bool is_wide = rest.length > 0 && (unsigned char)rest.start[0] > '~';
    while (rest.length > 0) {
        const char *start = rest.start;
        const uint32_t plain = unicode_plain(unicode_take(&rest));
        if (plain <= '~' && (is_wide || char_is_digit((char)plain)))
            inbox->bytes[inbox->length++] = (char)plain;
        else
            while (start < rest.start)
                inbox->bytes[inbox->length++] = *start++;
    }
}

static void end_line(struct inbox *inbox)
{
    if (inbox->open_length <= INBOX_LINE_LIMIT)
        make_plain(inbox);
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
