/* xterm's 256 colours: a cube of six levels, then a ramp of greys. */
#include "tui/draw/xterm.h"

#include "base/span.h"

#include <stdlib.h>

enum { SIDE = 6, FIRST_GREY = 232, DARKEST_GREY = 8, GREY_STEP = 10 };
enum { SECTOR = 256, CIRCLE = 6 * SECTOR };

static const int levels[SIDE] = {0, 95, 135, 175, 215, 255};

rgb xterm_rgb(int index)
{
    if (index >= FIRST_GREY)
        return 0x010101U * (rgb)(DARKEST_GREY + GREY_STEP * (index - FIRST_GREY));
    index -= XTERM_FIRST;
    return (rgb)(levels[index / SIDE / SIDE] << 16 | levels[index / SIDE % SIDE] << 8 |
                 levels[index % SIDE]);
}

struct tone {
    int luma, chroma; /* up to 255 */
    int hue;          /* of CIRCLE */
};

static struct tone tone_of(rgb color)
{
    const int red = (int)(color >> 16), green = (int)(color >> 8 & 255), blue = (int)(color & 255);
    const int most = larger(red, larger(green, blue));
    struct tone tone = {.luma = (3 * red + 6 * green + blue) / 10,
                        .chroma = most - smaller(red, smaller(green, blue))};
    if (tone.chroma == 0)
        return tone;
    if (most == red)
        tone.hue = SECTOR * (green - blue) / tone.chroma;
    else if (most == green)
        tone.hue = 2 * SECTOR + SECTOR * (blue - red) / tone.chroma;
    else
        tone.hue = 4 * SECTOR + SECTOR * (red - green) / tone.chroma;
    return tone;
}

static int distance(struct tone wanted, struct tone shown)
{
    enum { PLAINLY_COLORED = 40, LOST_HUE = 3 * SECTOR / 2 };
    const int apart = abs(wanted.hue - shown.hue);
    int turn = smaller(apart, CIRCLE - apart);
    if (shown.chroma == 0)
        turn = wanted.chroma < PLAINLY_COLORED ? 0 : 2 * LOST_HUE;
    const int hue = turn * (wanted.chroma + shown.chroma) / SECTOR;
    const int luma = wanted.luma - shown.luma, chroma = wanted.chroma - shown.chroma;
    return 4 * luma * luma + chroma * chroma + hue * hue;
}

/* The lower of the two levels that a channel lies between. */
static int level_below(rgb channel)
{
    int level = 0;
    while (level + 2 < SIDE && levels[level + 1] <= (int)(channel & 255))
        level++;
    return level;
}

/* Only the corners of the colour's own box in the cube can be nearest, or one grey. */
int xterm_nearest(rgb color)
{
    const struct tone wanted = tone_of(color);
    const int box = XTERM_FIRST +
                    (level_below(color >> 16) * SIDE + level_below(color >> 8)) * SIDE +
                    level_below(color);
    int best = clamped(FIRST_GREY + (wanted.luma - DARKEST_GREY + GREY_STEP / 2) / GREY_STEP,
                       FIRST_GREY, XTERM_COUNT - 1);
    int least = distance(wanted, tone_of(xterm_rgb(best)));
    for (int corner = 0; corner < 8; corner++) {
        const int index = box + (corner / 4 * SIDE + corner / 2 % 2) * SIDE + corner % 2;
        const int apart = distance(wanted, tone_of(xterm_rgb(index)));
        best = apart < least ? index : best;
        least = smaller(apart, least);
    }
    return best;
}
