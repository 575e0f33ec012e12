#include "tui/pixels/sixel.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { COLORS = 16, BAND = 6, SHADE_BITS = 12, MOST_SHADES = 1 << SHADE_BITS, NO_BITS = '?' };

/* A colour earns its bytes only if it mends this much: see worth(). */
enum { LEAST_WORTH = 3000 };

/* Colours that agree in the upper half of each channel, and the commonest of them. */
struct shade {
    rgb color;
    int votes, count;
    int nearest, error; /* in the palette */
};

struct palette {
    int count;
    rgb colors[COLORS];
    struct shade shades[MOST_SHADES];
    int used_count;
    int used[MOST_SHADES];
};

static int shade_of(rgb color)
{
    return (int)((color >> 12 & 0xf00) | (color >> 8 & 0xf0) | (color >> 4 & 0xf));
}

static int apart(rgb a, rgb b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int difference = (int)(a >> shift & 255) - (int)(b >> shift & 255);
        sum += difference * difference;
    }
    return sum;
}

static void add_color(struct palette *palette, rgb color)
{
    for (int i = 0; i < palette->used_count; i++) {
        struct shade *shade = &palette->shades[palette->used[i]];
        const int error = apart(shade->color, color);
        if (error < shade->error) {
            shade->error = error;
            shade->nearest = palette->count;
        }
    }
    palette->colors[palette->count++] = color;
}

static int64_t worth(const struct shade *shade)
{
    return (int64_t)shade->count * shade->error;
}

static void choose_colors(struct palette *palette, const rgb *pixels, int count, const rgb exact[2])
{
    for (int i = 0; i < count; i++) {
        struct shade *shade = &palette->shades[shade_of(pixels[i])];
        if (shade->count++ == 0) {
            palette->used[palette->used_count++] = shade_of(pixels[i]);
            shade->error = INT_MAX;
        }
        if (shade->votes == 0)
            shade->color = pixels[i];
        shade->votes += shade->color == pixels[i] ? 1 : -1;
    }
    for (int i = 0; i < 2; i++)
        if (palette->shades[shade_of(exact[i])].count > 0)
            add_color(palette, exact[i]);
    while (palette->count < COLORS) {
        const struct shade *best = &palette->shades[palette->used[0]];
        for (int i = 1; i < palette->used_count; i++)
            if (worth(&palette->shades[palette->used[i]]) > worth(best))
                best = &palette->shades[palette->used[i]];
        if (worth(best) < LEAST_WORTH)
            break;
        add_color(palette, best->color);
    }
}

static void add_run(struct text *out, int bits, int length)
{
    const char sixel = (char)(NO_BITS + bits);
    if (length > 3)
        text_add(out, "!%d%c", length, sixel);
    else
        text_add_span(out, (struct span){(char[]){sixel, sixel, sixel}, (size_t)length});
}

/* One colour's pass over a band. It may spill onto what is `unpainted` yet, to make longer runs. */
static void add_pass(struct text *out, const uint8_t *own, uint8_t *unpainted, int width)
{
    while (own[width - 1] == 0)
        width--;
    for (int x = 0; x < width;) {
        int needed = 0;
        int allowed = (1 << BAND) - 1;
        const int start = x;
        for (; x < width && ((needed | own[x]) & ~(allowed & unpainted[x])) == 0; x++) {
            needed |= own[x];
            allowed &= unpainted[x];
            unpainted[x] &= (uint8_t)~own[x];
        }
        add_run(out, needed, x - start);
    }
}

/* `planes` has a row of sixels for each colour, and one more. */
static void add_band(struct text *out, const struct palette *palette, const rgb *pixels,
                     struct point size, uint8_t *planes)
{
    const size_t width = (size_t)size.x;
    uint8_t *unpainted = &planes[COLORS * width];
    int counts[COLORS] = {0};
    memset(planes, 0, COLORS * width);
    memset(unpainted, (1 << size.y) - 1, width);
    for (int y = 0; y < size.y; y++)
        for (size_t x = 0; x < width; x++) {
            const int color = palette->shades[shade_of(*pixels++)].nearest;
            planes[(size_t)color * width + x] |= (uint8_t)(1 << y);
            counts[color]++;
        }
    for (const char *before = "";; before = "$") {
        int commonest = 0;
        for (int color = 1; color < COLORS; color++)
            commonest = counts[color] > counts[commonest] ? color : commonest;
        if (counts[commonest] == 0)
            return;
        counts[commonest] = 0;
        text_add(out, "%s#%d", before, commonest);
        add_pass(out, &planes[(size_t)commonest * width], unpainted, size.x);
    }
}

static unsigned percent(rgb channel)
{
    return ((channel & 255) * 100 + 127) / 255;
}

void sixel_add(struct text *out, const rgb *pixels, struct point size, const rgb exact[2])
{
    struct palette *palette = calloc(1, sizeof *palette);
    uint8_t *planes = malloc((COLORS + 1) * (size_t)size.x);
    if (palette && planes) {
        choose_colors(palette, pixels, size.x * size.y, exact);
        /* The 1 leaves alone what the last band has below the image. */
        text_add(out, "\033P0;1q\"1;1;%d;%d", size.x, size.y);
        for (int i = 0; i < palette->count; i++) {
            const rgb color = palette->colors[i];
            text_add(out, "#%d;2;%u;%u;%u", i, percent(color >> 16), percent(color >> 8),
                     percent(color));
        }
        for (int y = 0; y < size.y; y += BAND) {
            add_band(out, palette, &pixels[(size_t)y * (size_t)size.x],
                     (struct point){size.x, smaller(BAND, size.y - y)}, planes);
            text_add(out, "%s", y + BAND < size.y ? "-" : "\033\\");
        }
    }
    free(palette);
    free(planes);
}
