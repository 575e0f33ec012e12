/* Shapes in block characters. */
#include "tui/draw/raster.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Samples in a cell. In a mask they are bit ACROSS * y + x, from the top left. */
enum { ACROSS = 4, DOWN = 8 };

#define UPPER UINT32_C(0x0000ffff)
#define LOWER(eighths) (UINT32_MAX << (ACROSS * (DOWN - (eighths))))
#define LEFT UINT32_C(0x33333333)

/* Some fonts' blocks stop a hair short of the cell's foot, where the background then shows. Most of
 * these have a twin that is their inverse, so one of the two can hide that. */
static const struct block {
    uint32_t glyph;
    uint32_t mask;
    enum glyph_set needs;
} blocks[] = {
    {U'▀', UPPER, GLYPHS_HALVES},       {U'▌', LEFT, GLYPHS_HALVES},
    {U'▐', ~LEFT, GLYPHS_HALVES},       {U'▘', UPPER &LEFT, GLYPHS_ALL},
    {U'▝', UPPER & ~LEFT, GLYPHS_ALL},  {U'▖', ~UPPER &LEFT, GLYPHS_ALL},
    {U'▗', ~UPPER & ~LEFT, GLYPHS_ALL}, {U'▛', UPPER | LEFT, GLYPHS_ALL},
    {U'▜', UPPER | ~LEFT, GLYPHS_ALL},  {U'▚', ~UPPER ^ LEFT, GLYPHS_ALL},
    {U'▞', UPPER ^ LEFT, GLYPHS_ALL},   {U'▁', LOWER(1), GLYPHS_ALL},
    {U'▂', LOWER(2), GLYPHS_ALL},       {U'▃', LOWER(3), GLYPHS_ALL},
    {U'▅', LOWER(5), GLYPHS_ALL},       {U'▆', LOWER(6), GLYPHS_ALL},
    {U'▇', LOWER(7), GLYPHS_ALL},
};

struct raster raster_begin(struct rect area, enum ink ground)
{
    const size_t cells = (size_t)larger(area.width, 1) * (size_t)larger(area.height, 1);
    return (struct raster){area, calloc(cells, (size_t)ACROSS * DOWN), 1, {ground}, -1};
}

static int place_of(struct raster *raster, enum ink ink)
{
    for (int i = 0; i < raster->ink_count; i++)
        if (raster->inks[i] == ink)
            return i;
    if (raster->ink_count == RASTER_MOST_INKS)
        return 0;
    raster->inks[raster->ink_count] = ink;
    return raster->ink_count++;
}

void raster_shield(struct raster *raster, enum ink ink)
{
    raster->shield = place_of(raster, ink);
}

void raster_unshield(struct raster *raster)
{
    raster->shield = -1;
}

/* The first sample whose middle lies past an edge, which is counted from the area's. */
static int sample_at(float edge, int samples, int cells)
{
    return clamped((int)lroundf(edge * (float)samples), 0, samples * cells);
}

static void paint(struct raster *raster, struct place centre, struct place reach, bool is_round,
                  enum ink ink)
{
    const struct rect area = raster->area;
    const uint8_t place = (uint8_t)place_of(raster, ink);
    const struct place at = {centre.x - (float)area.x, centre.y - (float)area.y};
    const int end = raster->samples ? sample_at(at.y + reach.y, DOWN, area.height) : 0;
    for (int y = sample_at(at.y - reach.y, DOWN, area.height); y < end; y++) {
        const float off = is_round ? (((float)y + 0.5F) / DOWN - at.y) / reach.y : 0;
        const float half = reach.x * sqrtf(fmaxf(0, 1 - off * off));
        uint8_t *row = raster->samples + (ptrdiff_t)y * area.width * ACROSS;
        const int left = sample_at(at.x - half, ACROSS, area.width);
        const int right = sample_at(at.x + half, ACROSS, area.width);
        if (raster->shield < 0)
            memset(row + left, place, (size_t)larger(0, right - left));
        else
            for (int x = left; x < right; x++)
                row[x] = row[x] == raster->shield ? row[x] : place;
    }
}

void raster_box(struct raster *raster, struct place centre, struct place reach, enum ink ink)
{
    paint(raster, centre, reach, false, ink);
}

void raster_ellipse(struct raster *raster, struct place centre, struct place reach, enum ink ink)
{
    paint(raster, centre, reach, true, ink);
}

/* What it costs to show a sample of one ink in another. */
struct costs {
    int of[RASTER_MOST_INKS][RASTER_MOST_INKS];
};

enum { LEAST_COST = 16 };

static void find_costs(const struct raster *raster, struct look look, struct costs *costs)
{
    for (int i = 0; i < raster->ink_count; i++) {
        for (int j = 0; j <= i; j++) {
            const rgb one = theme_rgb(look, raster->inks[i]);
            const rgb other = theme_rgb(look, raster->inks[j]);
            int cost = i == j ? 0 : LEAST_COST;
            for (int shift = 0; shift < 24; shift += 8)
                cost += abs((int)(one >> shift & 255) - (int)(other >> shift & 255));
            costs->of[i][j] = costs->of[j][i] = cost;
        }
    }
}

/* A cell's samples, and last the row under them. */
struct patch {
    uint8_t rows[DOWN + 1][ACROSS];
};

static struct patch read_patch(const struct raster *raster, int x, int y)
{
    const ptrdiff_t stride = (ptrdiff_t)raster->area.width * ACROSS;
    const uint8_t *samples = raster->samples + stride * DOWN * y + (ptrdiff_t)x * ACROSS;
    struct patch patch = {0};
    for (int row = 0; row < DOWN + (y + 1 < raster->area.height); row++)
        memcpy(patch.rows[row], samples + row * stride, ACROSS);
    return patch;
}

/* The inks in one cell, earliest first. */
struct mixture {
    const uint8_t *below; /* the samples under it */
    int count;
    int places[RASTER_MOST_INKS];
    uint32_t masks[RASTER_MOST_INKS];
};

static void find_mixture(const struct patch *patch, int ink_count, struct mixture *mixture)
{
    uint32_t masks[RASTER_MOST_INKS] = {0};
    for (int row = 0; row < DOWN; row++)
        for (int column = 0; column < ACROSS; column++)
            masks[patch->rows[row][column]] |= UINT32_C(1) << (row * ACROSS + column);
    mixture->below = patch->rows[DOWN];
    mixture->count = 0;
    for (int place = 0; place < ink_count; place++) {
        mixture->places[mixture->count] = place;
        mixture->masks[mixture->count] = masks[place];
        mixture->count += masks[place] != 0;
    }
}

/* The best ink for a part of a cell. Adds what it costs. */
static int ink_for(const struct mixture *mixture, const struct costs *costs, uint32_t part,
                   int *cost)
{
    int counts[RASTER_MOST_INKS];
    for (int i = 0; i < mixture->count; i++)
        counts[i] = __builtin_popcount(mixture->masks[i] & part);
    int best = 0, least = INT_MAX;
    for (int i = 0; i < mixture->count; i++) {
        int sum = 0;
        for (int j = 0; j < mixture->count; j++)
            sum += counts[j] * costs->of[mixture->places[i]][mixture->places[j]];
        best = sum <= least ? mixture->places[i] : best;
        least = smaller(sum, least);
    }
    *cost += least;
    return best;
}

/* How much a hairline of background under the block would stand out. */
static int hairline_cost(const struct mixture *mixture, const struct costs *costs, uint32_t mask,
                         int back)
{
    int cost = 0;
    for (int x = 0; x < ACROSS; x++)
        if (mask >> (ACROSS * (DOWN - 1) + x) & 1)
            cost += costs->of[back][mixture->below[x]];
    return cost;
}

struct fit {
    uint32_t glyph;
    int fore, back, ground; /* places */
};

static struct fit choose(const struct mixture *mixture, const struct costs *costs,
                         enum glyph_set glyphs)
{
    int least = 0, faintest = 0;
    const int ground = ink_for(mixture, costs, UINT32_MAX, &least);
    struct fit best = {' ', ground, ground, ground};
    for (int i = 0; i < COUNT_OF(blocks) && mixture->count > 1; i++) {
        const struct block *block = &blocks[i];
        if (glyphs != GLYPHS_ALL && glyphs != block->needs)
            continue;
        int cost = 0;
        const int fore = ink_for(mixture, costs, block->mask, &cost);
        const int back = ink_for(mixture, costs, ~block->mask, &cost);
        const int hairline = hairline_cost(mixture, costs, block->mask, back);
        if (cost > least || (cost == least && hairline >= faintest))
            continue;
        least = cost;
        faintest = hairline;
        best = (struct fit){block->glyph, fore, back, ground};
    }
    return best;
}

/* Choosing is slow, and a board's discs are mostly alike. */
enum { MEMO_BITS = 8 };

struct memo {
    struct patch patch;
    struct fit fit; /* with no glyph while it is empty */
};

static uint32_t memo_slot(const struct patch *patch)
{
    uint32_t hash = 0;
    for (int row = 0; row <= DOWN; row++) {
        uint32_t samples;
        memcpy(&samples, patch->rows[row], sizeof samples);
        hash = (hash ^ hash >> 15 ^ samples) * UINT32_C(0x9e3779b1);
    }
    return hash >> (32 - MEMO_BITS);
}

void raster_finish(struct raster *raster, struct canvas *canvas)
{
    const struct rect area = raster->area;
    struct costs costs;
    find_costs(raster, canvas->look, &costs);
    struct memo memos[1 << MEMO_BITS] = {0};
    for (int y = 0; raster->samples && y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            struct cell *cell = canvas_at(canvas, area.x + x, area.y + y);
            if (!cell)
                continue;
            const struct patch patch = read_patch(raster, x, y);
            struct memo *memo = &memos[memo_slot(&patch)];
            if (memo->fit.glyph == 0 || memcmp(&memo->patch, &patch, sizeof patch) != 0) {
                struct mixture mixture;
                find_mixture(&patch, raster->ink_count, &mixture);
                *memo = (struct memo){patch, choose(&mixture, &costs, canvas->look.glyphs)};
            }
            const struct fit fit = memo->fit;
            const enum ink fore = fit.glyph == ' ' ? INK_TEXT : raster->inks[fit.fore];
            canvas_put(canvas, area.x + x, area.y + y, fit.glyph,
                       (struct style){fore, raster->inks[fit.back], false});
            cell->ground = raster->inks[fit.ground];
        }
    }
    free(raster->samples);
    raster->samples = NULL;
}
