#include "tui/pixels/patches.h"

#include "tui/pixels/sixel.h"

#include <stdlib.h>

enum { MOST_BYTES = 32 << 20 };

void patches_free(struct patches *patches)
{
    for (int i = 0; i < patches->count; i++)
        free(patches->sprites[i].pixels);
    *patches = (struct patches){0};
}

/* It lasts until the next call. NULL short of memory. */
static const struct pixel *painted(struct patches *patches, const struct prop *prop)
{
    for (int i = 0; i < patches->count; i++)
        if (patches->sprites[i].key == prop->key)
            return patches->sprites[i].pixels;
    if (patches->count == PATCHES_MOST_SPRITES || patches->bytes > MOST_BYTES)
        patches_free(patches);
    const size_t bytes = (size_t)prop->box.width * (size_t)prop->box.height * sizeof(struct pixel);
    struct pixel *pixels = malloc(bytes);
    if (!pixels)
        return NULL;
    sprite_paint(&prop->sprite, pixels);
    patches->bytes += bytes;
    patches->sprites[patches->count].key = prop->key;
    patches->sprites[patches->count++].pixels = pixels;
    return pixels;
}

static rgb blend(rgb under, rgb over, rgb alpha)
{
    return ((under & 255) * (255 - alpha) + over * alpha + 127) / 255;
}

static void merge(rgb *patch, struct rect area, const struct pixel *pixels, struct rect box)
{
    const struct rect both = rect_overlap(area, box);
    for (int y = both.y; y < both.y + both.height; y++) {
        const struct pixel *from = &pixels[(y - box.y) * box.width + both.x - box.x];
        rgb *to = &patch[(y - area.y) * area.width + both.x - area.x];
        for (int x = 0; x < both.width; x++, from++, to++)
            if (from->alpha > 0)
                *to = blend(*to >> 16, from->red, from->alpha) << 16 |
                      blend(*to >> 8, from->green, from->alpha) << 8 |
                      blend(*to, from->blue, from->alpha);
    }
}

static void send_patch(struct patches *patches, const struct stage *stage, struct rect cells,
                       struct text *out)
{
    const struct rect area = rect_in_pixels(cells, stage->cell);
    const size_t count = (size_t)area.width * (size_t)area.height;
    rgb *patch = calloc(count, sizeof *patch);
    if (!patch)
        return;
    for (size_t i = 0; i < count; i++)
        patch[i] = stage->page;
    rgb exact[] = {stage->page, stage->page};
    for (int i = 0; i < stage->count; i++) {
        const struct prop *prop = &stage->props[i];
        const struct rect shared = rect_overlap(prop->cells, cells);
        const struct pixel *pixels = shared.width && shared.height ? painted(patches, prop) : NULL;
        if (!pixels)
            continue;
        merge(patch, area, pixels, prop->box);
        if (prop->sprite.kind == SPRITE_FRAME)
            exact[1] = rgb_mix(prop->sprite.color, stage->page, prop->sprite.dimming);
    }
    text_add(out, "\033[%d;%dH", cells.y + 1, cells.x + 1);
    sixel_add(out, patch, (struct point){area.width, area.height}, exact);
    free(patch);
}

/* How far it is to the next line of a grid. */
static int to_next(int from, int origin, int pitch)
{
    return pitch - ((from - origin) % pitch + pitch) % pitch;
}

/* A patch stays within about one hole, for which sixteen colours are enough. */
void patches_send(struct patches *patches, const struct stage *stage, bool *stale, struct text *out)
{
    const struct rect screen = {0, 0, stage->size.x, stage->size.y};
    for (int i = 0; i < stage->figure_count; i++) {
        const struct rect area = rect_overlap(stage->figures[i].area, screen);
        const struct point corner = stage->figures[i].corner;
        const struct point pitch = stage->figures[i].pitch;
        for (int y = area.y; y < area.y + area.height; y++)
            for (int x = area.x; x < area.x + area.width; x++) {
                if (!stale[y * screen.width + x])
                    continue;
                const struct rect part = {x, y, to_next(x, corner.x, pitch.x),
                                          to_next(y, corner.y, pitch.y)};
                send_patch(patches, stage,
                           take_rectangle(stale, screen.width, (struct point){x, y},
                                          rect_overlap(part, area)),
                           out);
            }
    }
}
