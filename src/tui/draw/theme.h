/* What each colour is for, and how a theme fills those roles on a given terminal. */
#ifndef TUI_DRAW_THEME_H
#define TUI_DRAW_THEME_H

#include "game/settings.h"
#include "tui/draw/geometry.h"

typedef uint32_t rgb; /* 0xRRGGBB */

enum ink {
    INK_PAGE,
    INK_TEXT,
    INK_QUIET,
    INK_ACCENT,
    INK_CARD,
    INK_RULE, /* a panel's frame, an axis */
    INK_GOOD,
    INK_BAD,
    INK_CHOSEN,
    INK_ON_CHOSEN,
    INK_BUTTON,
    INK_ON_BUTTON,
    INK_NOTICE,
    INK_ON_NOTICE,
    INK_BOARD,
    INK_ON_BOARD,
    INK_LINE,
    INK_POINTED, /* the coach's ring, on the board */
    /* One for each player: see ink_of(). */
    INK_DISC,
    INK_DISC_2,
    INK_ON_DISC,
    INK_ON_DISC_2,
    INK_GHOST,
    INK_GHOST_2,
    INK_GLOW, /* also for text in a player's colour: the disc's own is too faint for that */
    INK_GLOW_2,
    INK_FADED,
    INK_FADED_2,
    INK_COUNT,
    INK_EXACT = 1 << 24, /* plus a colour: see ink_exact() */
};

enum color_depth { COLORS_NONE, COLORS_8, COLORS_256, COLORS_TRUE };

/* The Linux console's fonts have half blocks, but no finer ones. */
enum glyph_set { GLYPHS_ASCII, GLYPHS_HALVES, GLYPHS_ALL };

enum pixels { PIXELS_NONE, PIXELS_SIXEL, PIXELS_KITTY };

struct look {
    enum color_depth depth;
    enum glyph_set glyphs;
    enum theme theme; /* of an ability: the one that suits the terminal's background */
    enum pixels pixels;
    struct point cell; /* in pixels; zeros until it is known */
};

/* What the settings leave of what the terminal can do. */
struct look look_for(struct look ability, const struct settings *settings);

/* Player 2's version of a role, if that is the player. The role must have one. */
enum ink ink_of(enum ink role, enum player player);

static inline bool look_has_shades(struct look look)
{
    return look.depth == COLORS_256 || look.depth == COLORS_TRUE;
}

/* For a look that has shades. The terminal gets the nearest that it can show. */
enum ink ink_exact(rgb color);

/* So many percent of the way; without shades, just `from`. */
enum ink ink_mix(struct look look, enum ink from, enum ink to, int percent);
rgb rgb_mix(rgb from, rgb to, int percent);

/* As pixels have it; or, in a look of 256 colours without them, as cells do. */
rgb theme_rgb(struct look look, enum ink ink);

/* An xterm palette index. The look must have colour. */
int theme_color(struct look look, enum ink ink);

/* Without colour: whether this background shows as reverse video. */
bool theme_is_reversed(enum ink background);

#endif
