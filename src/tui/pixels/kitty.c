#include "tui/pixels/kitty.h"

#include "base/base64.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Every command has q=2, so that the terminal answers none. */
#define COMMAND(keys) "\033_G" keys ",q=2"
#define END "\033\\"

enum { FIRST_IMAGE = 401, CHUNK = 3072, MOST_SPARE_BYTES = 16 << 20, MOST_PLACEMENTS = 2048 };

/* A part of an image on the screen. */
struct placement {
    int slot, id, depth;
    struct point at;  /* in pixels */
    struct rect part; /* of the image */
    bool is_whole;
};

static void drop_image(struct kitty *kitty, int slot, struct text *out)
{
    text_add(out, COMMAND("a=d,d=I,i=%d") END, FIRST_IMAGE + slot);
    kitty->images[slot] = (struct kitty_image){0};
}

/* Of the images that were not on the screen at frame `since` or later; or -1. */
static int oldest_image(const struct kitty *kitty, unsigned since)
{
    int oldest = -1;
    for (int slot = 0; slot < KITTY_MOST_IMAGES; slot++)
        if (kitty->images[slot].bytes > 0 && kitty->images[slot].last_used < since) {
            since = kitty->images[slot].last_used;
            oldest = slot;
        }
    return oldest;
}

static void drop_spare_images(struct kitty *kitty, struct text *out)
{
    size_t spare = 0;
    for (int slot = 0; slot < KITTY_MOST_IMAGES; slot++)
        spare += kitty->images[slot].last_used < kitty->frame ? kitty->images[slot].bytes : 0;
    while (spare > MOST_SPARE_BYTES) {
        const int slot = oldest_image(kitty, kitty->frame);
        spare -= kitty->images[slot].bytes;
        drop_image(kitty, slot, out);
    }
}

/* Returns the bytes that the terminal then holds, or 0 short of memory. */
static size_t send_image(const struct sprite *sprite, int slot, struct text *out)
{
    const size_t size = (size_t)sprite->size.x * (size_t)sprite->size.y * sizeof(struct pixel);
    uLongf length = compressBound(size);
    struct pixel *pixels = malloc(size);
    char *packed = malloc(length);
    if (pixels)
        sprite_paint(sprite, pixels);
    const bool is_packed =
        pixels && packed && compress((Bytef *)packed, &length, (const Bytef *)pixels, size) == Z_OK;
    for (size_t sent = 0; is_packed && sent < length; sent += CHUNK) {
        const bool has_more = sent + CHUNK < length;
        if (sent == 0)
            text_add(out, COMMAND("a=t,i=%d,f=32,o=z,s=%d,v=%d,m=%d") ";", FIRST_IMAGE + slot,
                     sprite->size.x, sprite->size.y, has_more);
        else
            text_add(out, COMMAND("m=%d") ";", has_more);
        base64_add(out, (struct span){packed + sent, has_more ? CHUNK : length - sent});
        text_add(out, END);
    }
    free(pixels);
    free(packed);
    return is_packed ? size : 0;
}

/* Sends the sprite unless the terminal has it. -1 if there is no room. */
static int slot_for(struct kitty *kitty, const struct prop *prop, struct text *out)
{
    int slot = -1;
    for (int i = KITTY_MOST_IMAGES - 1; i >= 0; i--) {
        struct kitty_image *image = &kitty->images[i];
        if (image->bytes == 0) {
            slot = i;
        } else if (image->key == prop->key) {
            image->last_used = kitty->frame;
            return i;
        }
    }
    if (slot < 0) {
        slot = oldest_image(kitty, kitty->frame - 1);
        if (slot < 0)
            return -1;
        drop_image(kitty, slot, out);
    }
    kitty->images[slot] =
        (struct kitty_image){prop->key, send_image(&prop->sprite, slot, out), kitty->frame};
    return kitty->images[slot].bytes > 0 ? slot : -1;
}

/* Cuts a prop into rectangles that keep clear of text. Returns the new count. */
static int list_parts(struct kitty *kitty, const struct stage *stage, const struct prop *prop,
                      bool *open, struct placement *list, int count, struct text *out)
{
    const struct point cell = stage->cell;
    const struct rect box = prop->box;
    for (int y = prop->cells.y; y < prop->cells.y + prop->cells.height; y++)
        for (int x = prop->cells.x; x < prop->cells.x + prop->cells.width; x++) {
            if (!open[y * stage->size.x + x])
                continue;
            const struct rect cells =
                take_rectangle(open, stage->size.x, (struct point){x, y}, prop->cells);
            const struct rect seen = rect_overlap(box, rect_in_pixels(cells, cell));
            const int slot = slot_for(kitty, prop, out);
            if (slot >= 0 && count < MOST_PLACEMENTS)
                list[count++] = (struct placement){
                    .slot = slot,
                    .depth = sprite_depth(&prop->sprite),
                    .at = {seen.x, seen.y},
                    .part = {seen.x - box.x, seen.y - box.y, seen.width, seen.height},
                    .is_whole = seen.width == box.width && seen.height == box.height,
                };
        }
    return count;
}

static void place(const struct placement *placement, struct point cell, struct text *out)
{
    const struct point at = placement->at;
    const struct rect part = placement->part;
    text_add(out, "\033[%d;%dH" COMMAND("a=p,i=%d,p=%d,X=%d,Y=%d,z=%d,C=1"), at.y / cell.y + 1,
             at.x / cell.x + 1, FIRST_IMAGE + placement->slot, placement->id, at.x % cell.x,
             at.y % cell.y, placement->depth);
    if (!placement->is_whole)
        text_add(out, ",x=%d,y=%d,w=%d,h=%d", part.x, part.y, part.width, part.height);
    text_add(out, END);
}

/* Takes over the id of an earlier placement of the same image, or returns 0. */
static int inherit(struct kitty *kitty, const struct placement *heir, bool must_be_same)
{
    for (int i = 0; i < kitty->count; i++) {
        const struct placement old = kitty->placements[i];
        if (old.slot == heir->slot &&
            (!must_be_same || (old.at.x == heir->at.x && old.at.y == heir->at.y &&
                               memcmp(&old.part, &heir->part, sizeof old.part) == 0))) {
            kitty->placements[i] = kitty->placements[--kitty->count];
            return old.id;
        }
    }
    return 0;
}

void kitty_update(struct kitty *kitty, const struct stage *stage, const bool *covered,
                  struct text *out)
{
    struct placement *list = malloc(MOST_PLACEMENTS * sizeof *list);
    bool *open = malloc((size_t)stage->size.x * (size_t)stage->size.y);
    int count = 0;
    kitty->frame++;
    for (int i = 0; list && open && i < stage->count; i++) {
        const struct rect cells = stage->props[i].cells;
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            const int start = y * stage->size.x + cells.x;
            memcpy(&open[start], &covered[start], (size_t)cells.width);
        }
        count = list_parts(kitty, stage, &stage->props[i], open, list, count, out);
    }
    for (int i = 0; i < count; i++)
        list[i].id = inherit(kitty, &list[i], true);
    for (int i = 0; i < count; i++) {
        if (list[i].id != 0)
            continue;
        list[i].id = inherit(kitty, &list[i], false);
        if (list[i].id == 0)
            list[i].id = ++kitty->last_id;
        place(&list[i], stage->cell, out);
    }
    for (int i = 0; i < kitty->count; i++)
        text_add(out, COMMAND("a=d,d=i,i=%d,p=%d") END, FIRST_IMAGE + kitty->placements[i].slot,
                 kitty->placements[i].id);
    drop_spare_images(kitty, out);
    free(open);
    free(kitty->placements);
    kitty->placements = list;
    kitty->count = count;
}

void kitty_remove(struct kitty *kitty, struct text *out)
{
    for (int slot = 0; slot < KITTY_MOST_IMAGES; slot++)
        if (kitty->images[slot].bytes > 0)
            drop_image(kitty, slot, out);
    free(kitty->placements);
    *kitty = (struct kitty){0};
}
