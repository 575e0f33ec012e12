/* Lines of the protocol over descriptors. */
#include "net/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* The longest record has about 310. */
enum { LINES_A_SECOND = 400, SECOND = 1000 };

bool ration_take(struct ration *ration, int most, millis now)
{
    if (now >= ration->renews)
        *ration = (struct ration){.renews = now + SECOND};
    if (ration->used >= most)
        return false;
    ration->used++;
    return true;
}

void wire_open(struct wire *wire, int in, int out)
{
    *wire = (struct wire){.is_open = true, .in = in, .out = out};
    (void)fcntl(in, F_SETFL, fcntl(in, F_GETFL) | O_NONBLOCK);
    (void)fcntl(out, F_SETFL, fcntl(out, F_GETFL) | O_NONBLOCK);
}

void wire_close(struct wire *wire)
{
    if (wire->is_open)
        close(wire->in);
    if (wire->is_open && wire->out != wire->in)
        close(wire->out);
    wire->is_open = false;
}

bool wire_is_deserted(const struct wire *wire)
{
    struct pollfd source = {.fd = wire->in, .events = POLLHUP}; /* macOS must be asked */
    return poll(&source, 1, 0) > 0 && (source.revents & POLLHUP) != 0;
}

/* How many bytes the next line takes; 0 until it is whole. */
static size_t next_length(const struct wire *wire)
{
    const char *start = wire->buffer + wire->taken;
    const size_t held = wire->length - wire->taken;
    const char *end = memchr(start, '\n', held);
    if (end)
        return (size_t)(end - start) + 1;
    return held >= PROTOCOL_LINE_LIMIT ? held : 0;
}

enum wire_news wire_take(struct wire *wire, millis now, struct span *line)
{
    if (!wire->is_open)
        return WIRE_QUIET;
    while (next_length(wire) == 0) {
        wire->length -= wire->taken;
        memmove(wire->buffer, wire->buffer + wire->taken, wire->length);
        wire->taken = 0;
        const ssize_t count =
            read(wire->in, wire->buffer + wire->length, sizeof wire->buffer - wire->length);
        if (count < 0 && (errno == EAGAIN || errno == EINTR) && !wire->is_broken)
            return WIRE_QUIET;
        if (count <= 0)
            return WIRE_ENDED;
        wire->length += (size_t)count;
    }
    if (!ration_take(&wire->lines, LINES_A_SECOND, now))
        return wire->is_broken ? WIRE_ENDED : WIRE_QUIET;
    *line = (struct span){wire->buffer + wire->taken, next_length(wire)};
    wire->taken += line->length;
    if (line->length < PROTOCOL_LINE_LIMIT || line->start[line->length - 1] == '\n')
        line->length--;
    if (line->length < PROTOCOL_LINE_LIMIT)
        *line = span_trim(*line);
    return WIRE_LINE;
}

void wire_enlist(const struct wire *wire, struct poller *poller)
{
    if (!wire->is_open)
        return;
    if (next_length(wire) > 0)
        poller_until(poller, wire->lines.used >= LINES_A_SECOND ? wire->lines.renews : 0);
    else if (wire->is_broken)
        poller_until(poller, 0);
    else
        poller_input(poller, wire->in);
}

static void flush(struct wire *wire)
{
    wire->is_broken = wire->is_broken || write(wire->out, wire->unsent, wire->unsent_length) !=
                                             (ssize_t)wire->unsent_length;
    wire->unsent_length = 0;
}

void wire_send(struct wire *wire, const struct message *message)
{
    if (!wire->is_open || wire->is_broken)
        return;
    struct text line = {0};
    protocol_format(message, &line);
    text_add(&line, "\n");
    /* A socket holds under 300 writes, however short, and the longest record has more lines. */
    if (wire->unsent_length + line.length > sizeof wire->unsent)
        flush(wire);
    memcpy(wire->unsent + wire->unsent_length, line.bytes, line.length);
    wire->unsent_length += line.length;
    text_free(&line);
    if (message->kind != MESSAGE_RECORD && message->kind != MESSAGE_PART)
        flush(wire);
}

static void send_to_wire(void *wire, const struct message *message)
{
    wire_send(wire, message);
}

struct sink wire_sink(struct wire *wire)
{
    return (struct sink){wire, send_to_wire};
}

void sink_match(struct sink sink, const struct record *record, const bool is_present[PLAYER_COUNT])
{
    struct text text = {0};
    record_format(record, &text);
    for (struct span rest = text_span(&text); rest.length > 0;) {
        struct span line = span_take_line(&rest);
        /* Only moves run so long, so no cut falls by a space, which the reader would trim. */
        for (; line.length > PROTOCOL_TEXT_LIMIT; line = span_after(line, PROTOCOL_TEXT_LIMIT))
            sink.take(sink.self, &(struct message){.kind = MESSAGE_PART,
                                                   .text = {line.start, PROTOCOL_TEXT_LIMIT}});
        sink.take(sink.self, &(struct message){.kind = MESSAGE_RECORD, .text = line});
    }
    text_free(&text);
    sink.take(sink.self,
              &(struct message){.kind = MESSAGE_BEGIN,
                                .is_present = {is_present[PLAYER_1], is_present[PLAYER_2]}});
}
