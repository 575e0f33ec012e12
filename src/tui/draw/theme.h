/* What each colour is for, and how a theme fills those roles on a given terminal. */
#ifndef TUI_DRAW_THEME_H
#define TUI_DRAW_THEME_H

#include "game/settings.h"

enum ink {
    INK_PAGE,
    INK_TEXT,
    INK_QUIET,
    INK_ACCENT,
    INK_CARD,
    INK_CHOSEN,
    INK_ON_CHOSEN,
    INK_BUTTON,
    INK_ON_BUTTON,
    INK_NOTICE,
    INK_ON_NOTICE,
    INK_BOARD,
    INK_ON_BOARD,
    INK_LINE,
    /* One for each player: see ink_of(). */
    INK_DISC,
    INK_DISC_2,
    INK_ON_DISC,
    INK_ON_DISC_2,
    INK_GHOST,
    INK_GHOST_2,
    INK_GLOW,
    INK_GLOW_2,
    INK_FADED,
    INK_FADED_2,
    INK_COUNT,
};

enum color_depth { COLORS_NONE, COLORS_8, COLORS_256 };

/* The Linux console's fonts have half blocks, but no finer ones. */
enum glyph_set { GLYPHS_ASCII, GLYPHS_HALVES, GLYPHS_ALL };

struct look {
    enum color_depth depth;
    enum glyph_set glyphs;
    enum theme theme;
};

/* What the settings leave of what the terminal can do. */
struct look look_for(struct look ability, const struct settings *settings);

/* Player 2's version of a role, if that is the player. The role must have one. */
enum ink ink_of(enum ink role, enum player player);

/* An xterm palette index. The look must have colour. */
int theme_color(struct look look, enum ink ink);

/* Without colour: whether this background shows as reverse video. */
bool theme_is_reversed(enum ink background);

#endif
