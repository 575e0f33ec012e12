/* Asks the terminal what it can do, and reads its answers. No I/O and no clock.
 *
 * Nothing waits for them: they may come late, in pieces or never. Questions go in rounds, and each
 * ends with the one for the device attributes, which closes the round since every terminal that
 * answers at all answers that, in order. The first round holds only what any terminal swallows. */
#ifndef TUI_TERM_PROBE_H
#define TUI_TERM_PROBE_H

#include "base/instant.h"
#include "base/text.h"
#include "tui/draw/theme.h"

/* False or zero until the terminal says otherwise. */
struct answers {
    int device_class; /* 1 for a VT100, 62 for a VT220 */
    bool has_sixel, has_kitty, has_sync, has_true_color, is_light;
    struct point cell; /* in pixels */
};

enum probe_manner {
    PROBE_NEVER,     /* it may print any question */
    PROBE_BASICS,    /* a multiplexer, which would take a question on graphics for a title */
    PROBE_BY_CLASS,  /* ask more if it turns out to be a VT220 or later */
    PROBE_EVERYTHING /* its name tells that it swallows all of them */
};

/* All zeros but `manner` to begin with. */
struct probe {
    enum probe_manner manner;
    struct answers answers;
    bool wants_window, has_asked_features, knows_features;
    bool round_is_open, has_answered;
    bool has_lost_focus, has_returned;
    millis asked_at;
    int length;
    char held[96]; /* the sequence under way, from its Esc */
};

/* The cell's size and the background may have changed. */
void probe_doubt_window(struct probe *probe);

/* Adds the next round to `out`, if one is due. It may reset the colours in use. */
void probe_ask(struct probe *probe, millis now, struct text *out);

/* Give it every byte of input. */
void probe_hear(struct probe *probe, unsigned char byte);

/* Whether the window has lost the focus and got it back, since the last call. */
bool probe_take_return(struct probe *probe);

/* Until when an answer is likely, or 0. A terminal that has been silent so far is given `grace`. */
millis probe_awaited_until(const struct probe *probe, int grace);

/* Whoever reads the terminal next will get any answers that are left. */
void probe_abandon(struct probe *probe);

/* Zeros for a size that no font has. */
struct point probe_likely_cell(int width, int height);

/* What is known of a terminal without asking, improved by its answers. */
struct look probe_ability(const struct probe *probe, struct look known);

#endif
