/* The themes. Every cell gets a background of ours, so a white terminal looks like a dark one. */
#include "tui/draw/theme.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* In each group: classic, contrast, colorblind. */
static const struct {
    unsigned char rich[THEME_COUNT];
    unsigned char basic[THEME_COUNT];
} palette[INK_COUNT] = {
    [INK_PAGE] = {{233, 16, 233}, {BLACK, BLACK, BLACK}},
    [INK_TEXT] = {{254, 231, 254}, {WHITE, WHITE, WHITE}},
    [INK_QUIET] = {{246, 253, 247}, {WHITE, WHITE, WHITE}},
    [INK_ACCENT] = {{81, 51, 153}, {CYAN, CYAN, CYAN}},
    [INK_CARD] = {{236, 236, 236}, {BLACK, BLACK, BLACK}},
    [INK_CHOSEN] = {{26, 231, 25}, {BLUE, WHITE, BLUE}},
    [INK_ON_CHOSEN] = {{231, 16, 231}, {WHITE, BLACK, WHITE}},
    [INK_BUTTON] = {{35, 46, 254}, {GREEN, GREEN, WHITE}},
    [INK_ON_BUTTON] = {{16, 16, 16}, {BLACK, BLACK, BLACK}},
    [INK_NOTICE] = {{230, 231, 230}, {WHITE, WHITE, WHITE}},
    [INK_ON_NOTICE] = {{16, 16, 16}, {BLACK, BLACK, BLACK}},
    [INK_BOARD] = {{26, 252, 239}, {BLUE, WHITE, BLUE}},
    [INK_ON_BOARD] = {{153, 16, 254}, {WHITE, BLACK, WHITE}},
    [INK_LINE] = {{231, 21, 231}, {WHITE, BLUE, MAGENTA}},
    [INK_DISC] = {{196, 160, 166}, {RED, RED, RED}},
    [INK_DISC_2] = {{220, 226, 117}, {YELLOW, YELLOW, WHITE}},
    [INK_ON_DISC] = {{231, 231, 16}, {WHITE, WHITE, WHITE}},
    [INK_ON_DISC_2] = {{16, 16, 16}, {BLACK, BLACK, BLACK}},
    [INK_GHOST] = {{88, 88, 94}, {BLACK, BLACK, BLACK}},
    [INK_GHOST_2] = {{100, 100, 24}, {BLACK, BLACK, BLACK}},
    [INK_GLOW] = {{217, 217, 223}, {RED, RED, RED}},
    [INK_GLOW_2] = {{229, 229, 159}, {YELLOW, YELLOW, WHITE}},
    [INK_FADED] = {{95, 95, 95}, {RED, RED, RED}},
    [INK_FADED_2] = {{137, 143, 67}, {YELLOW, YELLOW, WHITE}},
};

struct look look_for(struct look ability, const struct settings *settings)
{
    return (struct look){
        .depth = settings_on(settings, SETTING_COLOR) ? ability.depth : COLORS_NONE,
        .glyphs = settings_on(settings, SETTING_ASCII) ? GLYPHS_ASCII : ability.glyphs,
        .theme = settings_theme(settings),
    };
}

enum ink ink_of(enum ink role, enum player player)
{
    static const enum ink second[INK_COUNT] = {
        [INK_DISC] = INK_DISC_2, [INK_ON_DISC] = INK_ON_DISC_2, [INK_GHOST] = INK_GHOST_2,
        [INK_GLOW] = INK_GLOW_2, [INK_FADED] = INK_FADED_2,
    };
    return player == PLAYER_1 ? role : second[role];
}

int theme_color(struct look look, enum ink ink)
{
    return look.depth == COLORS_256 ? palette[ink].rich[look.theme]
                                    : palette[ink].basic[look.theme];
}

bool theme_is_reversed(enum ink background)
{
    return background == INK_CHOSEN || background == INK_BUTTON || background == INK_NOTICE ||
           background == INK_DISC;
}
