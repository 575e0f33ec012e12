/* Lines of the protocol over descriptors. Nothing here waits for the other end, however it
 * behaves: a flood is read slowly, and an end that stops reading is cut off. */
#ifndef NET_WIRE_H
#define NET_WIRE_H

#include "formats/protocol.h"
#include "formats/record.h"
#include "os/poller.h"

/* So many a second. All zeros to begin with. */
struct ration {
    millis renews;
    int used;
};

bool ration_take(struct ration *ration, int most, millis now);

/* All zeros is closed. */
struct wire {
    bool is_open;
    bool is_broken; /* by a failed write; what has arrived can be read, unless it is a flood */
    int in, out;
    struct ration lines;
    size_t length, taken;
    char buffer[8 * PROTOCOL_LINE_LIMIT];
    size_t unsent_length;
    char unsent[16 * PROTOCOL_LINE_LIMIT];
};

/* Takes the descriptors over. They may be the same. */
void wire_open(struct wire *wire, int in, int out);
void wire_close(struct wire *wire);

/* Whether the other end has closed, though what it sent may still be there to take. */
bool wire_is_deserted(const struct wire *wire);

enum wire_news { WIRE_QUIET, WIRE_LINE, WIRE_ENDED };

/* The line lasts until the next call. One past the limit comes in pieces that are nonsense. */
enum wire_news wire_take(struct wire *wire, millis now, struct span *line);
void wire_enlist(const struct wire *wire, struct poller *poller);

/* Where messages go. */
struct sink {
    void *self;
    void (*take)(void *self, const struct message *message);
};

/* The lines of a record may wait for the message that follows them. */
void wire_send(struct wire *wire, const struct message *message);
struct sink wire_sink(struct wire *wire);

/* The lines that bring a peer up to date. */
void sink_match(struct sink sink, const struct record *record, const bool is_present[PLAYER_COUNT]);

#endif
