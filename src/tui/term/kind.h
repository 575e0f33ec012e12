/* What a terminal's name and the environment tell of it. */
#ifndef TUI_TERM_KIND_H
#define TUI_TERM_KIND_H

#include "tui/term/probe.h"
#include "tui/term/terminal.h"

struct terminal_kind {
    bool has_modes;     /* it takes ANSI sequences, and so ignores modes that it lacks */
    bool takes_strings; /* it swallows an OSC that it does not know */
    bool claims_true_color;
    enum glyph_set glyphs; /* in a UTF-8 locale */
    enum clipboard clipboard;
    enum probe_manner manner;
};

/* `name` is the value of TERM, and `moves_cursor` its terminfo's way to do that. */
struct terminal_kind terminal_kind_of(const char *name, const char *moves_cursor);

#endif
