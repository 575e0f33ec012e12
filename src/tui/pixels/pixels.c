#include "tui/pixels/pixels.h"

#include "tui/pixels/kitty.h"
#include "tui/pixels/patches.h"

#include <stdlib.h>

#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

/* Curses neither takes this for a blank that it may erase, nor types it to move the cursor. */
enum { NO_BREAK_SPACE = 0xa0 };

/* Curses may send again as many unchanged cells, between two that have changed. */
enum { BRIDGED_CELLS = 10 };

struct sent {
    uint64_t text, picture; /* keys */
};

struct pixels_shown {
    struct stage stage;
    struct kitty kitty;
    struct patches patches;
    bool is_forgotten;
    /* The rest is for this kind and these sizes, and each array has an item for each cell. */
    enum pixels kind;
    struct point size, cell;
    bool *covered, *stale;
    uint64_t *pictures;
    struct sent *sent;
};

struct pixels_shown *pixels_new(void)
{
    return calloc(1, sizeof(struct pixels_shown));
}

void pixels_remove(struct pixels_shown *shown, struct text *out)
{
    if (!shown)
        return;
    kitty_remove(&shown->kitty, out);
    patches_free(&shown->patches);
    stage_free(&shown->stage);
    free(shown->covered);
    free(shown->stale);
    free(shown->pictures);
    free(shown->sent);
    *shown = (struct pixels_shown){0};
}

void pixels_free(struct pixels_shown *shown)
{
    struct text unsent = {0};
    pixels_remove(shown, &unsent);
    text_free(&unsent);
    free(shown);
}

void pixels_forget(struct pixels_shown *shown)
{
    if (shown)
        shown->is_forgotten = true;
}

static bool same_point(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Whether there is anything to show pictures with. */
static bool prepare(struct pixels_shown *shown, const struct canvas *canvas, struct text *out)
{
    const struct point size = {canvas->width, canvas->height};
    if (shown->is_forgotten || shown->kind != canvas->look.pixels ||
        !same_point(shown->size, size) || !same_point(shown->cell, canvas->look.cell))
        pixels_remove(shown, out);
    if (canvas->look.pixels == PIXELS_NONE || !canvas->cells)
        return false;
    if (shown->kind != PIXELS_NONE)
        return true;
    const size_t count = (size_t)size.x * (size_t)size.y;
    shown->covered = calloc(count, sizeof *shown->covered);
    shown->stale = calloc(count, sizeof *shown->stale);
    shown->pictures = calloc(count, sizeof *shown->pictures);
    shown->sent = calloc(count, sizeof *shown->sent);
    if (!shown->covered || !shown->stale || !shown->pictures || !shown->sent) {
        pixels_remove(shown, out);
        return false;
    }
    shown->kind = canvas->look.pixels;
    shown->size = size;
    shown->cell = canvas->look.cell;
    return true;
}

/* Finds the cells that a picture covers, and a key for what it shows in each. */
static void cover(struct pixels_shown *shown, const struct canvas *canvas)
{
    for (int i = 0; i < shown->size.x * shown->size.y; i++) {
        shown->covered[i] = false;
        shown->pictures[i] = 0;
    }
    for (int i = 0; i < shown->stage.count; i++) {
        const struct prop *prop = &shown->stage.props[i];
        const uint64_t key =
            key_with(key_with(prop->key, (uint64_t)prop->box.x), (uint64_t)prop->box.y);
        for (int y = prop->cells.y; y < prop->cells.y + prop->cells.height; y++)
            for (int x = prop->cells.x; x < prop->cells.x + prop->cells.width; x++) {
                const int at = y * shown->size.x + x;
                shown->covered[at] = canvas_at(canvas, x, y)->is_figure;
                shown->pictures[at] = key_with(shown->pictures[at], key);
            }
    }
}

struct cell pixels_under(const struct pixels_shown *shown, const struct canvas *canvas, int x,
                         int y)
{
    const struct cell cell = *canvas_at(canvas, x, y);
    if (!shown || !stage_owns(&shown->stage, canvas, x, y))
        return cell;
    const uint32_t blank = shown->covered[y * shown->size.x + x] ? NO_BREAK_SPACE : ' ';
    return (struct cell){.glyph = is_legible(cell.glyph) ? cell.glyph : blank,
                         .style = {INK_PAGE, INK_PAGE, false},
                         .ground = INK_PAGE,
                         .is_figure = true};
}

static uint64_t key_of_text(struct cell cell)
{
    uint64_t key = key_with(key_with(cell.glyph, 0), cell.combining[0]);
    key = key_with(key_with(key, cell.style.fore), cell.style.back);
    return key_with(key, cell.style.bold);
}

/* A cell is stale if its picture has changed, or if the text of this frame may have wiped it. */
static void find_stale(struct pixels_shown *shown, const struct canvas *canvas, int y)
{
    const int row = y * shown->size.x;
    int last_written = -2 * BRIDGED_CELLS;
    for (int x = 0; x < shown->size.x; x++) {
        const struct sent now = {
            key_with(key_of_text(pixels_under(shown, canvas, x, y)), canvas->look.theme),
            shown->pictures[row + x]};
        const struct sent before = shown->sent[row + x];
        shown->sent[row + x] = now;
        shown->stale[row + x] = shown->covered[row + x] && now.picture != before.picture;
        if (now.text == before.text)
            continue;
        for (int k = x - last_written <= BRIDGED_CELLS ? last_written : x; k <= x; k++)
            shown->stale[row + k] = shown->covered[row + k];
        last_written = x;
    }
}

void pixels_update(struct pixels_shown *shown, const struct canvas *canvas, struct text *out)
{
    if (!shown || !prepare(shown, canvas, out))
        return;
    stage_set(&shown->stage, canvas);
    cover(shown, canvas);
    struct text drawing = {0};
    if (shown->kind == PIXELS_KITTY) {
        kitty_update(&shown->kitty, &shown->stage, shown->covered, &drawing);
    } else {
        for (int y = 0; y < shown->size.y; y++)
            find_stale(shown, canvas, y);
        patches_send(&shown->patches, &shown->stage, shown->stale, &drawing);
    }
    if (drawing.length > 0)
        text_add(out, SAVE_CURSOR "%s" RESTORE_CURSOR, text_string(&drawing));
    text_free(&drawing);
}
