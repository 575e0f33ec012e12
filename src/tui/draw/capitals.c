/* Large letters in cells. They are made of whole quarters of a cell, which blocks show exactly. */
#include "tui/draw/capitals.h"

#include "tui/draw/letters.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { SMALL_ROWS = 3, SMALL_HEIGHT = 5 };

/* Rows of dots, from the top. The first, third and fifth of a row are stems. */
static const struct {
    int character;
    const char *dots;
} small_letters[] = {
    {'A', "### #.# ### #.# #.#"},
    {'B', "##. #.# ##. #.# ##."},
    {'C', "### #.. #.. #.. ###"},
    {'D', "##. #.# #.# #.# ##."},
    {'E', "### #.. ##. #.. ###"},
    {'F', "### #.. ##. #.. #.."},
    {'G', "### #.. #.# #.# ###"},
    {'H', "#.# #.# ### #.# #.#"},
    {'I', "# # # # #"},
    {'J', "..# ..# ..# #.# ###"},
    {'K', "#.# #.# ##. #.# #.#"},
    {'L', "#.. #.. #.. #.. ###"},
    {'M', "##### #.#.# #.#.# #.#.# #...#"},
    {'N', "### #.# #.# #.# #.#"},
    {'O', "### #.# #.# #.# ###"},
    {'P', "### #.# ### #.. #.."},
    {'Q', "### #.# #.# ### ..#"},
    {'R', "### #.# ##. #.# #.#"},
    {'S', "### #.. ### ..# ###"},
    {'T', "### .#. .#. .#. .#."},
    {'U', "#.# #.# #.# #.# ###"},
    {'V', "#.# #.# #.# #.# .#."},
    {'W', "#...# #.#.# #.#.# #.#.# #####"},
    {'X', "#.# #.# .#. #.# #.#"},
    {'Y', "#.# #.# ### .#. .#."},
    {'Z', "### ..# .#. #.. ###"},
    {'1', ".#. ##. .#. .#. ###"},
    {'2', "### ..# ### #.. ###"},
    {'!', "# # # . #"},
    {LETTERS_OPENING_MARK, "# . # # #"},
    {'.', ". . . . #"},
    {' ', ". . . . ."},
};

static const char *small_dots(int character)
{
    for (int i = 0; i < COUNT_OF(small_letters); i++)
        if (small_letters[i].character ==
            (character == LETTERS_OPENING_MARK ? character : toupper(character)))
            return small_letters[i].dots;
    return NULL;
}

/* In half columns and half rows. */
static void paint_quarters(struct raster *raster, struct point at, int width, enum ink ink)
{
    raster_box(raster, (struct place){(float)(2 * at.x + width) / 4, (float)(2 * at.y + 1) / 4},
               (struct place){(float)width / 4, 0.25F}, ink);
}

/* In half columns. */
struct spacing {
    int inside, space;
};

/* Lays the text out from `at`, and paints it if there is a raster. Returns the width in half
 * columns, or 0. */
static int set_small(struct raster *raster, struct point at, const char *text,
                     struct spacing spacing, enum ink ink)
{
    enum { STEM = 2 };
    const int start = at.x;
    while (*text) {
        const int character = letters_take(&text);
        const char *dots = small_dots(character);
        if (!dots)
            return 0;
        const int columns = (int)strcspn(dots, " ");
        for (int x = 0; x < columns; x++) {
            const int width = x % 2 == 1 ? spacing.inside : character == ' ' ? spacing.space : STEM;
            for (int y = 0; raster && y < SMALL_HEIGHT; y++)
                if (dots[y * (columns + 1) + x] == '#')
                    paint_quarters(raster, (struct point){at.x, at.y + y}, width, ink);
            at.x += width;
        }
        at.x += spacing.inside;
    }
    return at.x - spacing.inside - start;
}

static int paint_small(struct raster *raster, struct rect room, const char *text, enum ink ink)
{
    const bool sinks = text[1] == '\0'; /* one alone is on a disc, which sags */
    static const struct spacing spacings[] = {{2, 4}, {2, 0}, {1, 1}};
    for (int i = 0; i < COUNT_OF(spacings) && room.height >= SMALL_ROWS; i++) {
        const int width = set_small(NULL, (struct point){0, 0}, text, spacings[i], ink);
        if (width == 0 || width > 2 * room.width)
            continue;
        const struct point at = {2 * (room.x + (room.width - (width + 1) / 2 + 1) / 2),
                                 2 * room.y + room.height - SMALL_ROWS + sinks};
        return (set_small(raster, at, text, spacings[i], ink) + 1) / 2;
    }
    return 0;
}

int capitals_paint(struct raster *raster, struct rect room, const char *text, float aspect,
                   enum ink ink)
{
    enum { FEWEST_HALF_ROWS = 7 };
    if (text[0] == '\0' || !letters_can_write(text))
        return 0;
    const float length = letters_width(text) + LETTERS_WEIGHT;
    const float depth = strpbrk(text, "gjpqy,") ? LETTERS_DEPTH : 1;
    const int half_rows = smaller((int)(2 * (float)room.height / (depth + LETTERS_WEIGHT) + 0.4F),
                                  (int)(2 * (float)room.width / length / aspect));
    if (half_rows < FEWEST_HALF_ROWS)
        return paint_small(raster, room, text, ink);
    /* Strokes are whole half rows thick, and the top and the foot lie on half rows. */
    const float high = (float)half_rows, wide = high * aspect;
    const float thickness = roundf(high * LETTERS_WEIGHT);
    const float left = (float)room.width - letters_width(text) * wide / 2;
    const float top =
        floorf((2 * (float)room.height - high * depth - thickness) / 2) + thickness / 2;
    for (int y = 0; y < 2 * room.height; y++)
        for (int x = 0; x < 2 * room.width; x++)
            if (letters_ink(text, ((float)x + 0.5F - left) / wide, ((float)y + 0.5F - top) / high,
                            (thickness + 0.2F) / high))
                paint_quarters(raster, (struct point){2 * room.x + x, 2 * room.y + y}, 1, ink);
    return (int)ceilf(length * wide / 2);
}
