/* The themes. Every cell gets a background of ours, whatever the terminal's own. */
#include "tui/draw/theme.h"

#include "tui/draw/xterm.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum { USUAL_WHITE = 0xe5e5e5 };

/* One role at each depth. The index is chosen, since the nearest is often grey or too faint. */
struct paint {
    rgb exact;
    unsigned char index, basic;
};

static const struct paint classic[INK_COUNT] = {
    [INK_PAGE] = {0x12141c, 233, BLACK},    [INK_TEXT] = {0xe4e7ee, 254, WHITE},
    [INK_QUIET] = {0x969db0, 247, WHITE},   [INK_ACCENT] = {0x6cc4ff, 75, CYAN},
    [INK_CARD] = {0x1f2433, 235, BLACK},    [INK_RULE] = {0x3e4458, 239, WHITE},
    [INK_GOOD] = {0x6fd394, 78, GREEN},     [INK_BAD] = {0xff8585, 210, RED},
    [INK_CHOSEN] = {0x2056c8, 26, BLUE},    [INK_ON_CHOSEN] = {0xffffff, 231, WHITE},
    [INK_BUTTON] = {0x2f3852, 238, WHITE},  [INK_ON_BUTTON] = {0xffffff, 231, BLACK},
    [INK_NOTICE] = {0xdfe5f5, 254, WHITE},  [INK_ON_NOTICE] = {0x12141c, 233, BLACK},
    [INK_BOARD] = {0x2056c8, 26, BLUE},     [INK_ON_BOARD] = {0xd5e4ff, 195, WHITE},
    [INK_LINE] = {0xffffff, 231, WHITE},    [INK_POINTED] = {0x6cc4ff, 75, CYAN},
    [INK_DISC] = {0xdb3238, 160, RED},      [INK_DISC_2] = {0xfac828, 220, YELLOW},
    [INK_ON_DISC] = {0xffffff, 231, WHITE}, [INK_ON_DISC_2] = {0x241b00, 16, BLACK},
    [INK_GHOST] = {0x501e25, 52, BLACK},    [INK_GHOST_2] = {0x4a401f, 58, BLACK},
    [INK_GLOW] = {0xff8589, 210, RED},      [INK_GLOW_2] = {0xffd95e, 221, YELLOW},
    [INK_FADED] = {0x8f2a30, 88, RED},      [INK_FADED_2] = {0xad8c24, 136, YELLOW},
};

static const struct paint light[INK_COUNT] = {
    [INK_PAGE] = {0xf7f8fc, 231, WHITE},    [INK_TEXT] = {0x1d2230, 234, BLACK},
    [INK_QUIET] = {0x585f73, 240, BLACK},   [INK_ACCENT] = {0x1558c0, 25, BLUE},
    [INK_CARD] = {0xe6e9f2, 255, WHITE},    [INK_RULE] = {0xb4bbcc, 249, BLACK},
    [INK_GOOD] = {0x14703a, 22, BLUE},      [INK_BAD] = {0xb3232c, 124, RED},
    [INK_CHOSEN] = {0x2056c8, 26, BLUE},    [INK_ON_CHOSEN] = {0xffffff, 231, WHITE},
    [INK_BUTTON] = {0xd3dcf2, 189, BLUE},   [INK_ON_BUTTON] = {0x16254d, 17, WHITE},
    [INK_NOTICE] = {0x2c344a, 237, BLACK},  [INK_ON_NOTICE] = {0xffffff, 231, WHITE},
    [INK_BOARD] = {0x2a62d6, 26, BLUE},     [INK_ON_BOARD] = {0xeef4ff, 195, WHITE},
    [INK_LINE] = {0xffffff, 231, WHITE},    [INK_POINTED] = {0x00d7d7, 44, CYAN},
    [INK_DISC] = {0xdb3238, 160, RED},      [INK_DISC_2] = {0xfac020, 220, YELLOW},
    [INK_ON_DISC] = {0xffffff, 231, WHITE}, [INK_ON_DISC_2] = {0x241b00, 16, BLACK},
    [INK_GHOST] = {0xfad7d9, 224, WHITE},   [INK_GHOST_2] = {0xfcf0c4, 230, WHITE},
    [INK_GLOW] = {0xb3232c, 124, RED},      [INK_GLOW_2] = {0x7a5a00, 94, BLACK},
    [INK_FADED] = {0x963238, 88, RED},      [INK_FADED_2] = {0xb8962e, 136, YELLOW},
};

static const struct paint contrast[INK_COUNT] = {
    [INK_PAGE] = {0x000000, 16, BLACK},     [INK_TEXT] = {0xffffff, 231, WHITE},
    [INK_QUIET] = {0xdadada, 253, WHITE},   [INK_ACCENT] = {0x00ffff, 51, CYAN},
    [INK_CARD] = {0x303030, 236, BLACK},    [INK_RULE] = {0xbcbcbc, 250, WHITE},
    [INK_GOOD] = {0x00ff00, 46, GREEN},     [INK_BAD] = {0xff8787, 210, RED},
    [INK_CHOSEN] = {0xffffff, 231, WHITE},  [INK_ON_CHOSEN] = {0x000000, 16, BLACK},
    [INK_BUTTON] = {0xffffff, 231, WHITE},  [INK_ON_BUTTON] = {0x000000, 16, BLACK},
    [INK_NOTICE] = {0xffffff, 231, WHITE},  [INK_ON_NOTICE] = {0x000000, 16, BLACK},
    [INK_BOARD] = {0xd0d0d0, 252, WHITE},   [INK_ON_BOARD] = {0x000000, 16, BLACK},
    [INK_LINE] = {0x0000ff, 21, BLUE},      [INK_POINTED] = {0x008787, 30, CYAN},
    [INK_DISC] = {0xd70000, 160, RED},      [INK_DISC_2] = {0xffff00, 226, YELLOW},
    [INK_ON_DISC] = {0xffffff, 231, WHITE}, [INK_ON_DISC_2] = {0x000000, 16, BLACK},
    [INK_GHOST] = {0x5f0000, 52, BLACK},    [INK_GHOST_2] = {0x5f5f00, 58, BLACK},
    [INK_GLOW] = {0xffafaf, 217, RED},      [INK_GLOW_2] = {0xffffaf, 229, YELLOW},
    [INK_FADED] = {0x870000, 88, RED},      [INK_FADED_2] = {0xafaf00, 142, YELLOW},
};

static const struct paint colorblind[INK_COUNT] = {
    [INK_PAGE] = {0x12141c, 233, BLACK},   [INK_TEXT] = {0xe4e7ee, 254, WHITE},
    [INK_QUIET] = {0x9ea5b6, 247, WHITE},  [INK_ACCENT] = {0xafd7ff, 153, CYAN},
    [INK_CARD] = {0x1f2433, 235, BLACK},   [INK_RULE] = {0x3e4458, 239, WHITE},
    [INK_GOOD] = {0x7cc8f5, 117, CYAN},    [INK_BAD] = {0xffae5c, 215, RED},
    [INK_CHOSEN] = {0x1d5fae, 25, BLUE},   [INK_ON_CHOSEN] = {0xffffff, 231, WHITE},
    [INK_BUTTON] = {0x2f3852, 238, WHITE}, [INK_ON_BUTTON] = {0xffffff, 231, BLACK},
    [INK_NOTICE] = {0xdfe5f5, 254, WHITE}, [INK_ON_NOTICE] = {0x12141c, 233, BLACK},
    [INK_BOARD] = {0x454c5e, 239, BLUE},   [INK_ON_BOARD] = {0xe4e7ee, 254, WHITE},
    [INK_LINE] = {0xffffff, 231, MAGENTA}, [INK_POINTED] = {0xafd7ff, 153, CYAN},
    [INK_DISC] = {0xf0801e, 208, RED},     [INK_DISC_2] = {0x8fd3ff, 117, WHITE},
    [INK_ON_DISC] = {0x000000, 16, WHITE}, [INK_ON_DISC_2] = {0x000000, 16, BLACK},
    [INK_GHOST] = {0x4d2e1a, 52, BLACK},   [INK_GHOST_2] = {0x22405a, 24, BLACK},
    [INK_GLOW] = {0xffb070, 215, RED},     [INK_GLOW_2] = {0xb5e3ff, 159, WHITE},
    [INK_FADED] = {0xb5641f, 166, RED},    [INK_FADED_2] = {0x6493b5, 67, WHITE},
};

static struct paint paint_of(struct look look, enum ink ink)
{
    static const struct paint *const themes[THEME_COUNT] = {
        [THEME_AUTO] = classic,      [THEME_CLASSIC] = classic,       [THEME_LIGHT] = light,
        [THEME_CONTRAST] = contrast, [THEME_COLORBLIND] = colorblind,
    };
    return themes[look.theme][ink];
}

static enum pixels pixels_for(struct look ability, enum graphics graphics)
{
    switch (graphics) {
    case GRAPHICS_AUTO:
        break;
    case GRAPHICS_CELLS:
        return PIXELS_NONE;
    case GRAPHICS_SIXEL:
        return PIXELS_SIXEL;
    case GRAPHICS_KITTY:
        return PIXELS_KITTY;
    }
    return ability.pixels;
}

struct look look_for(struct look ability, const struct settings *settings)
{
    static const struct point usual_cell = {10, 20};
    struct look look = ability;
    if (!settings_on(settings, SETTING_COLOR))
        look.depth = COLORS_NONE;
    if (settings_on(settings, SETTING_ASCII))
        look.glyphs = GLYPHS_ASCII;
    if (settings_theme(settings) != THEME_AUTO)
        look.theme = settings_theme(settings);
    look.pixels = look.depth == COLORS_NONE || look.glyphs == GLYPHS_ASCII
                      ? PIXELS_NONE
                      : pixels_for(ability, settings_graphics(settings));
    if (look.pixels != PIXELS_NONE && look.cell.x == 0)
        look.cell = usual_cell;
    return look;
}

enum ink ink_of(enum ink role, enum player player)
{
    static const enum ink second[INK_COUNT] = {
        [INK_DISC] = INK_DISC_2, [INK_ON_DISC] = INK_ON_DISC_2, [INK_GHOST] = INK_GHOST_2,
        [INK_GLOW] = INK_GLOW_2, [INK_FADED] = INK_FADED_2,
    };
    return player == PLAYER_1 ? role : second[role];
}

enum ink ink_exact(rgb color)
{
    return (enum ink)(INK_EXACT | color);
}

rgb rgb_mix(rgb from, rgb to, int percent)
{
    rgb mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |=
            ((from >> shift & 255) * (rgb)(100 - percent) + (to >> shift & 255) * (rgb)percent) /
                100
            << shift;
    return mixed;
}

enum ink ink_mix(struct look look, enum ink from, enum ink to, int percent)
{
    return look_has_shades(look)
               ? ink_exact(rgb_mix(theme_rgb(look, from), theme_rgb(look, to), percent))
               : from;
}

rgb theme_rgb(struct look look, enum ink ink)
{
    if (ink >= INK_EXACT)
        return ink - INK_EXACT;
    /* A picture has all colours, but its edge must not show against the cells round it. */
    const bool is_in_cells = look.pixels == PIXELS_NONE || ink == INK_PAGE;
    const struct paint paint = paint_of(look, ink);
    if (look.depth == COLORS_8 && ink == INK_PAGE)
        return paint.basic == BLACK ? 0 : USUAL_WHITE;
    return look.depth == COLORS_256 && is_in_cells ? xterm_rgb(paint.index) : paint.exact;
}

int theme_color(struct look look, enum ink ink)
{
    if (ink >= INK_EXACT)
        return xterm_nearest(ink - INK_EXACT);
    return look_has_shades(look) ? paint_of(look, ink).index : paint_of(look, ink).basic;
}

bool theme_is_reversed(enum ink background)
{
    return background == INK_CHOSEN || background == INK_BUTTON || background == INK_NOTICE ||
           background == INK_DISC;
}
