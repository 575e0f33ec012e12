#include "tui/draw/letters.h"

#include <math.h>
#include <string.h>

/* A glyph is drawn on a grid where a capital is 20 high and a small letter begins at 6. */
enum { GRID = 20, GAP = 7, REACH = 6, ASCII = 128, MOST_STROKES = 5 };

/* The quarters of an ellipse. */
enum { NE = 1, SE = 2, SW = 4, NW = 8, TOP = NE | NW, LOW = SE | SW };
enum { EAST = NE | SE, WEST = NW | SW, ROUND = TOP | LOW };

/* A line from corner to corner, or those quarters of the ellipse that fills the box. */
struct stroke {
    signed char left, top, right, bottom, quarters;
};

struct glyph {
    signed char width, count;
    struct stroke strokes[MOST_STROKES];
};

#define LINE(x, y, to_x, to_y)                                                                     \
    {                                                                                              \
        x, y, to_x, to_y, 0                                                                        \
    }
#define ARC(left, top, right, bottom, quarters)                                                    \
    {                                                                                              \
        left, top, right, bottom, quarters                                                         \
    }
#define DOT(x, y) LINE(x, y, x, y)
#define GLYPH(width, ...)                                                                          \
    {                                                                                              \
        width, sizeof(struct stroke[]){__VA_ARGS__} / sizeof(struct stroke),                       \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define STEM LINE(0, 0, 0, 20)
#define BOWL ARC(0, 6, 12, 20, ROUND)

static const struct glyph glyphs[LETTERS_OPENING_MARK + 1] = {
    [' '] = {.width = 2},
    ['!'] = GLYPH(1, LINE(1, 0, 1, 13), DOT(1, 20)),
    [LETTERS_OPENING_MARK] = GLYPH(1, DOT(0, 0), LINE(0, 7, 0, 20)),
    ['?'] = GLYPH(10, ARC(0, 0, 10, 10, TOP | SE), LINE(5, 10, 5, 13), DOT(5, 20)),
    ['.'] = GLYPH(1, DOT(0, 20)),
    [','] = GLYPH(1, LINE(1, 19, 0, 23)),
    [':'] = GLYPH(1, DOT(0, 8), DOT(0, 20)),
    ['\''] = GLYPH(1, LINE(1, 0, 0, 5)),
    ['-'] = GLYPH(7, LINE(0, 12, 7, 12)),
    ['0'] = GLYPH(12, ARC(0, 0, 12, 20, ROUND)),
    ['1'] = GLYPH(12, LINE(1, 3, 6, 0), LINE(6, 0, 6, 20), LINE(1, 20, 11, 20)),
    ['2'] = GLYPH(12, ARC(0, 0, 12, 10, TOP), LINE(12, 5, 11, 8), LINE(11, 8, 0, 20),
                  LINE(0, 20, 12, 20)),
    ['3'] = GLYPH(12, ARC(0, 0, 11, 9, TOP | SE), ARC(0, 9, 12, 20, LOW | NE)),
    ['4'] = GLYPH(13, LINE(10, 0, 0, 14), LINE(0, 14, 13, 14), LINE(10, 0, 10, 20)),
    ['5'] = GLYPH(12, LINE(1, 0, 11, 0), LINE(1, 0, 1, 8), LINE(1, 8, 6, 8),
                  ARC(0, 8, 12, 20, EAST), LINE(0, 20, 6, 20)),
    ['6'] = GLYPH(12, ARC(0, 8, 12, 20, ROUND), ARC(0, 0, 18, 28, NW)),
    ['7'] = GLYPH(12, LINE(0, 0, 12, 0), LINE(12, 0, 4, 20)),
    ['8'] = GLYPH(12, ARC(1, 0, 11, 9, ROUND), ARC(0, 9, 12, 20, ROUND)),
    ['9'] = GLYPH(12, ARC(0, 0, 12, 12, ROUND), ARC(-6, -8, 12, 20, SE)),
    ['A'] = GLYPH(16, LINE(0, 20, 8, 0), LINE(8, 0, 16, 20), LINE(3, 14, 13, 14)),
    ['B'] = GLYPH(13, STEM, ARC(-11, 0, 11, 9, EAST), ARC(-13, 9, 13, 20, EAST)),
    ['C'] = GLYPH(14, ARC(0, 0, 20, 20, WEST), LINE(10, 0, 14, 1), LINE(10, 20, 14, 19)),
    ['D'] = GLYPH(15, STEM, LINE(0, 0, 5, 0), LINE(0, 20, 5, 20), ARC(-5, 0, 15, 20, EAST)),
    ['E'] = GLYPH(11, STEM, LINE(0, 0, 11, 0), LINE(0, 10, 9, 10), LINE(0, 20, 11, 20)),
    ['F'] = GLYPH(10, STEM, LINE(0, 0, 11, 0), LINE(0, 10, 9, 10)),
    ['G'] = GLYPH(17, ARC(0, 0, 18, 20, WEST), LINE(9, 0, 14, 1), ARC(1, 2, 17, 20, SE),
                  LINE(10, 11, 17, 11)),
    ['H'] = GLYPH(14, STEM, LINE(14, 0, 14, 20), LINE(0, 10, 14, 10)),
    ['I'] = GLYPH(0, STEM),
    ['J'] = GLYPH(10, LINE(10, 0, 10, 15), ARC(0, 10, 10, 20, LOW)),
    ['K'] = GLYPH(13, STEM, LINE(12, 0, 0, 12), LINE(4, 9, 13, 20)),
    ['L'] = GLYPH(10, STEM, LINE(0, 20, 11, 20)),
    ['M'] = GLYPH(18, STEM, LINE(0, 0, 9, 14), LINE(9, 14, 18, 0), LINE(18, 0, 18, 20)),
    ['N'] = GLYPH(14, STEM, LINE(0, 0, 14, 20), LINE(14, 0, 14, 20)),
    ['O'] = GLYPH(18, ARC(0, 0, 18, 20, ROUND)),
    ['P'] = GLYPH(12, STEM, LINE(0, 0, 6, 0), LINE(0, 12, 6, 12), ARC(0, 0, 12, 12, EAST)),
    ['Q'] = GLYPH(18, ARC(0, 0, 18, 20, ROUND), LINE(11, 14, 18, 21)),
    ['R'] = GLYPH(13, STEM, LINE(0, 0, 6, 0), LINE(0, 11, 6, 11), ARC(0, 0, 12, 11, EAST),
                  LINE(6, 11, 13, 20)),
    ['S'] = GLYPH(12, ARC(0, 0, 12, 10, WEST), LINE(6, 0, 11, 1), ARC(0, 10, 12, 20, EAST),
                  LINE(6, 20, 0, 19)),
    ['T'] = GLYPH(14, LINE(0, 0, 14, 0), LINE(7, 0, 7, 20)),
    ['U'] = GLYPH(14, LINE(0, 0, 0, 13), LINE(14, 0, 14, 13), ARC(0, 6, 14, 20, LOW)),
    ['V'] = GLYPH(16, LINE(0, 0, 8, 20), LINE(8, 20, 16, 0)),
    ['W'] =
        GLYPH(24, LINE(0, 0, 6, 20), LINE(6, 20, 12, 2), LINE(12, 2, 18, 20), LINE(18, 20, 24, 0)),
    ['X'] = GLYPH(14, LINE(0, 0, 14, 20), LINE(14, 0, 0, 20)),
    ['Y'] = GLYPH(12, LINE(0, 0, 7, 11), LINE(14, 0, 7, 11), LINE(7, 11, 7, 20)),
    ['Z'] = GLYPH(13, LINE(0, 0, 13, 0), LINE(13, 0, 0, 20), LINE(0, 20, 13, 20)),
    ['a'] = GLYPH(12, BOWL, LINE(12, 6, 12, 20)),
    ['b'] = GLYPH(12, BOWL, STEM),
    ['c'] = GLYPH(10, ARC(0, 6, 14, 20, WEST), LINE(7, 6, 10, 7), LINE(7, 20, 10, 19)),
    ['d'] = GLYPH(12, BOWL, LINE(12, 0, 12, 20)),
    ['e'] = GLYPH(12, ARC(0, 6, 12, 20, TOP | SW), LINE(0, 13, 12, 13), LINE(6, 20, 11, 19)),
    ['f'] = GLYPH(8, LINE(3, 5, 3, 20), ARC(3, 0, 13, 10, NW), LINE(0, 7, 8, 7)),
    ['g'] = GLYPH(12, ARC(0, 6, 12, 19, ROUND), LINE(12, 6, 12, 20), ARC(0, 14, 12, 26, SE),
                  LINE(6, 26, 2, 25)),
    ['h'] = GLYPH(11, STEM, ARC(0, 6, 11, 17, TOP), LINE(11, 11, 11, 20)),
    ['i'] = GLYPH(0, LINE(0, 7, 0, 20), DOT(0, 0)),
    ['j'] = GLYPH(3, LINE(3, 7, 3, 22), ARC(-5, 18, 3, 26, SE), DOT(3, 0)),
    ['k'] = GLYPH(10, STEM, LINE(9, 6, 0, 15), LINE(4, 12, 10, 20)),
    ['l'] = GLYPH(0, STEM),
    ['m'] = GLYPH(18, LINE(0, 6, 0, 20), ARC(0, 6, 9, 16, TOP), LINE(9, 11, 9, 20),
                  ARC(9, 6, 18, 16, TOP), LINE(18, 11, 18, 20)),
    ['n'] = GLYPH(11, LINE(0, 6, 0, 20), ARC(0, 6, 11, 17, TOP), LINE(11, 11, 11, 20)),
    ['o'] = GLYPH(13, ARC(0, 6, 13, 20, ROUND)),
    ['p'] = GLYPH(12, BOWL, LINE(0, 6, 0, 26)),
    ['q'] = GLYPH(12, BOWL, LINE(12, 6, 12, 26)),
    ['r'] = GLYPH(6, LINE(0, 6, 0, 20), ARC(0, 6, 14, 20, NW)),
    ['s'] = GLYPH(10, ARC(0, 6, 10, 13, WEST), LINE(5, 6, 9, 7), ARC(0, 13, 10, 20, EAST),
                  LINE(5, 20, 0, 19)),
    ['t'] = GLYPH(8, LINE(3, 2, 3, 16), ARC(3, 12, 13, 20, SW), LINE(0, 7, 8, 7)),
    ['u'] = GLYPH(11, LINE(0, 6, 0, 15), ARC(0, 9, 11, 20, LOW), LINE(11, 6, 11, 20)),
    ['v'] = GLYPH(12, LINE(0, 6, 6, 20), LINE(6, 20, 12, 6)),
    ['w'] =
        GLYPH(18, LINE(0, 6, 4, 20), LINE(4, 20, 9, 8), LINE(9, 8, 14, 20), LINE(14, 20, 18, 6)),
    ['x'] = GLYPH(11, LINE(0, 6, 11, 20), LINE(11, 6, 0, 20)),
    ['y'] = GLYPH(12, LINE(0, 6, 6, 20), LINE(12, 6, 4, 25), LINE(4, 25, 1, 26)),
    ['z'] = GLYPH(10, LINE(0, 6, 10, 6), LINE(10, 6, 0, 20), LINE(0, 20, 10, 20)),
};

int letters_take(const char **text)
{
    if ((unsigned char)**text < ASCII)
        return *(*text)++;
    const bool is_mark = strncmp(*text, "¡", strlen("¡")) == 0;
    *text += is_mark ? strlen("¡") : 1;
    return is_mark ? LETTERS_OPENING_MARK : 0;
}

bool letters_can_write(const char *text)
{
    while (*text) {
        const int character = letters_take(&text);
        if (character != ' ' && glyphs[character].count == 0)
            return false;
    }
    return true;
}

float letters_width(const char *text)
{
    int width = 0;
    while (*text) {
        width += glyphs[letters_take(&text)].width;
        width += *text ? GAP : 0;
    }
    return (float)width / GRID;
}

static float length(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static float to_line(struct stroke line, float x, float y)
{
    const float run = (float)(line.right - line.left);
    const float fall = (float)(line.bottom - line.top);
    x -= (float)line.left;
    y -= (float)line.top;
    const float square = run * run + fall * fall;
    const float along = square > 0 ? fminf(fmaxf((x * run + y * fall) / square, 0), 1) : 0;
    return length(x - along * run, y - along * fall);
}

static float to_arc(struct stroke arc, float x, float y)
{
    const float wide = (float)(arc.right - arc.left) / 2;
    const float high = (float)(arc.bottom - arc.top) / 2;
    x -= (float)arc.left + wide;
    y -= (float)arc.top + high;
    if (arc.quarters & (y < 0 ? TOP : LOW) & (x < 0 ? WEST : EAST)) {
        /* Exact for a circle, and close near an ellipse. */
        const float radii = length(x / wide, y / high);
        const float slope = length(x / (wide * wide), y / (high * high));
        return slope > 0 ? fabsf(radii - 1) * radii / slope : fminf(wide, high);
    }
    float nearest = REACH;
    if (arc.quarters & TOP)
        nearest = fminf(nearest, length(x, y + high));
    if (arc.quarters & LOW)
        nearest = fminf(nearest, length(x, y - high));
    if (arc.quarters & WEST)
        nearest = fminf(nearest, length(x + wide, y));
    if (arc.quarters & EAST)
        nearest = fminf(nearest, length(x - wide, y));
    return nearest;
}

float letters_distance(const char *text, float x, float y)
{
    float nearest = REACH;
    x *= GRID;
    y *= GRID;
    while (*text && x > -REACH) {
        const struct glyph *glyph = &glyphs[letters_take(&text)];
        for (int i = 0; i < glyph->count && x < (float)(glyph->width + REACH); i++) {
            const struct stroke stroke = glyph->strokes[i];
            nearest = fminf(nearest, (stroke.quarters ? to_arc : to_line)(stroke, x, y));
        }
        x -= (float)(glyph->width + GAP);
    }
    return nearest / GRID;
}

bool letters_ink(const char *text, float x, float y, float weight)
{
    return letters_distance(text, x, y) <= weight / 2;
}
