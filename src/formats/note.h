/* What a guest leaves for a host who is away. fourinarow-formats(5) describes it. */
#ifndef FORMATS_NOTE_H
#define FORMATS_NOTE_H

#include "base/text.h"
#include "game/meeting.h"

#include <time.h>

/* The most in a row are four: the move that draws, going on, the next move, and resigning. */
enum { NOTE_MOST_ACTIONS = 8, NOTE_TEXT_SIZE = 1024 };

/* It names its match and its round, so that it is never taken for a later one. */
struct left_action {
    uint64_t seed;
    int round; /* from 1 */
    struct action action;
    time_t written; /* not in the text, which could lie */
};

struct note {
    struct key token; /* of a guest who takes the open seat; otherwise empty */
    struct name name; /* of that guest */
    time_t written;   /* likewise not in the text */
    int count;
    struct left_action actions[NOTE_MOST_ACTIONS];
};

/* Whether this is a guest's action, and one that can wait for the host. */
bool note_can_hold(const struct action *action);

/* Adds to `out`. */
void note_format(const struct note *note, struct text *out);

/* `text` may hold anything. Whether the actions keep the rules is for the session to say. */
bool note_parse(struct span text, struct note *note);

#endif
