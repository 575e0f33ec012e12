/* What a terminal's name and the environment tell of it. */
#include "tui/term/kind.h"

#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Over SSH only the name tells of a multiplexer, and tmux often calls itself screen. */
static enum clipboard find_clipboard(const char *name, bool takes_strings)
{
    if (getenv("STY") || starts_with(name, "screen."))
        return CLIPBOARD_BEHIND_SCREEN;
    if (getenv("TMUX") || starts_with(name, "tmux") || starts_with(name, "screen"))
        return CLIPBOARD_BEHIND_TMUX;
    return takes_strings ? CLIPBOARD_ON_REQUEST : CLIPBOARD_NONE;
}

static enum probe_manner find_manner(const char *name, struct terminal_kind kind)
{
    static const char *const modern[] = {"xterm-kitty", "xterm-ghostty", "foot", "wezterm",
                                         "alacritty"};
    if (!kind.takes_strings)
        return PROBE_NEVER;
    if (kind.clipboard != CLIPBOARD_ON_REQUEST)
        return PROBE_BASICS;
    for (int i = 0; i < COUNT_OF(modern); i++)
        if (starts_with(name, modern[i]))
            return PROBE_EVERYTHING;
    return PROBE_BY_CLASS;
}

struct terminal_kind terminal_kind_of(const char *name, const char *moves_cursor)
{
    const bool is_console = starts_with(name, "linux");
    const bool is_dec = starts_with(name, "vt") && char_is_digit(name[2]);
    struct terminal_kind kind = {.has_modes = starts_with(moves_cursor, "\033["),
                                 .glyphs = is_console ? GLYPHS_HALVES : GLYPHS_ALL};
    if (is_dec)
        kind.glyphs = GLYPHS_ASCII;
    kind.takes_strings = kind.has_modes && !is_dec && !is_console;
    kind.clipboard = find_clipboard(name, kind.takes_strings);
    kind.manner = find_manner(name, kind);
    /* GNU screen hands the variable down, but not the colours. */
    const char *claim = getenv("COLORTERM");
    kind.claims_true_color = claim && kind.clipboard != CLIPBOARD_BEHIND_SCREEN &&
                             (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0);
    return kind;
}
