/* A frame before it is shown. */
#include "tui/draw/canvas.h"

#include <stdlib.h>

enum { ORPHAN_LENGTH = 4 };

void canvas_resize(struct canvas *canvas, int width, int height)
{
    free(canvas->cells);
    canvas->width = larger(width, 1);
    canvas->height = larger(height, 1);
    canvas->cells = calloc((size_t)canvas->width * (size_t)canvas->height, sizeof *canvas->cells);
    if (!canvas->cells)
        canvas->width = canvas->height = 0;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    text_free(&canvas->focus);
    *canvas = (struct canvas){0};
}

void canvas_clear(struct canvas *canvas, struct look look)
{
    canvas->look = look;
    canvas_focus(canvas, (struct point){0, 0}, "");
    canvas->hotspot_count = canvas->figure_count = 0;
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, canvas->height}, INK_PAGE);
}

struct cell *canvas_at(const struct canvas *canvas, int x, int y)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height)
        return NULL;
    return &canvas->cells[y * canvas->width + x];
}

static uint32_t showable(uint32_t glyph, enum glyph_set glyphs)
{
    static const struct {
        uint32_t glyph, console, ascii;
    } plainer[] = {
        {U'·', U'·', '.'}, {U'─', U'─', '-'}, {U'│', U'│', '|'},  {U'━', U'═', '='},
        {U'┃', U'║', '|'}, {U'╱', '/', '/'},  {U'╲', '\\', '\\'}, {U'‹', '<', '<'},
        {U'›', '>', '>'},  {U'↑', U'↑', '^'}, {U'↓', U'↓', 'v'},  {U'←', U'←', '<'},
        {U'→', U'→', '>'}, {U'█', U'█', '#'}, {U'▒', U'▒', 'o'},  {U'░', U'░', ':'},
        {U'▀', U'▀', '"'}, {U'▄', U'▄', '_'}, {U'▌', U'▌', '|'},  {U'▐', U'▐', '|'},
        {U'└', U'└', '+'}, {U'┘', U'┘', '+'}, {U'•', U'•', '.'},  {U'╭', U'┌', '+'},
        {U'╮', U'┐', '+'}, {U'╰', U'└', '+'}, {U'╯', U'┘', '+'},  {U'■', U'■', '#'},
        {U'├', U'├', '+'}, {U'┤', U'┤', '+'},
    };
    if (glyph < ' ' || (glyph > '~' && glyph < 0xa0))
        return '?';
    if (glyph <= '~' || glyphs == GLYPHS_ALL)
        return glyph;
    for (size_t i = 0; i < sizeof plainer / sizeof *plainer; i++)
        if (plainer[i].glyph == glyph)
            return glyphs == GLYPHS_ASCII ? plainer[i].ascii : plainer[i].console;
    return '?';
}

static void combine(struct canvas *canvas, int x, int y, uint32_t glyph)
{
    struct cell *base = canvas_at(canvas, x - 1, y);
    if (base && base->glyph == SECOND_HALF)
        base--;
    /* A blank may be what clipping left of the real base. */
    if (!base || base->glyph == ' ' || canvas->look.glyphs != GLYPHS_ALL)
        return;
    int count = 0;
    while (count < MAX_COMBINING && base->combining[count] != 0)
        count++;
    if (count < MAX_COMBINING)
        base->combining[count] = glyph;
}

/* Blanks a double-width character that lies across the left edge of this cell. */
static void part_at(struct canvas *canvas, int x, int y)
{
    struct cell *second = canvas_at(canvas, x, y);
    if (second && second->glyph == SECOND_HALF && x > 0)
        second[-1] = second[0] = (struct cell){' ', {0}, second->style, second->ground, false};
}

void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, struct style style)
{
    const int width = unicode_width(glyph);
    if (width == 0) {
        combine(canvas, x, y, glyph);
        return;
    }
    part_at(canvas, x, y);
    part_at(canvas, x + width, y);
    const uint32_t shown =
        x < 0 || x + width > canvas->width ? ' ' : showable(glyph, canvas->look.glyphs);
    for (int i = 0; i < width; i++) {
        struct cell *cell = canvas_at(canvas, x + i, y);
        if (cell)
            *cell = (struct cell){
                i > 0 && shown == glyph ? SECOND_HALF : shown, {0}, style, style.back, false};
    }
}

void canvas_dim(struct canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct style *style = &canvas->cells[i].style;
        *style =
            (struct style){ink_mix(canvas->look, style->fore, INK_PAGE, DIMMED_PERCENT),
                           ink_mix(canvas->look, style->back, INK_PAGE, DIMMED_PERCENT), false};
    }
    for (int i = 0; i < canvas->figure_count; i++)
        canvas->figures[i].is_dimmed = true;
    canvas->hotspot_count = 0;
}

void canvas_fill(struct canvas *canvas, struct rect area, enum ink back)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, y, ' ', (struct style){INK_TEXT, back, false});
}

int canvas_span(struct canvas *canvas, int x, int y, struct span text, struct style style)
{
    while (text.length > 0) {
        const uint32_t glyph = unicode_take(&text);
        canvas_put(canvas, x, y, glyph, style);
        x += unicode_width(glyph);
    }
    return x;
}

int canvas_text(struct canvas *canvas, int x, int y, const char *text, struct style style)
{
    return canvas_span(canvas, x, y, span_of(text), style);
}

struct point canvas_centre(struct canvas *canvas, struct rect area, const char *text,
                           struct style style)
{
    const struct point start = {area.x + larger(0, area.width - text_width(text)) / 2,
                                area.y + (area.height - 1) / 2};
    canvas_text(canvas, start.x, start.y, text, style);
    return start;
}

/* The last space up to `limit`, or else the row's length. */
static size_t last_space(struct span row, size_t limit)
{
    while (limit > 0 && row.start[limit] != ' ')
        limit--;
    return limit > 0 ? limit : row.length;
}

struct span wrap_take_row(struct span *rest, int width)
{
    struct span row = *rest;
    size_t fitting = span_within(row, larger(width, 1)).length;
    if (fitting == 0) /* a row takes a character, even one that is too wide for it */
        fitting = span_within(row, 2).length;
    if (row.length > fitting) {
        row.length = fitting;
        row.length = last_space(row, row.length);
        /* A number alone on the last row takes its word with it. */
        if (rest->length - row.length <= ORPHAN_LENGTH && row.length > ORPHAN_LENGTH)
            row.length = last_space(row, row.length - 1);
    }
    *rest = span_trim(span_after(*rest, row.length));
    return row;
}

int wrapped_height(const char *text, int width)
{
    int height = 0;
    for (struct span rest = span_of(text); rest.length > 0; height++)
        (void)wrap_take_row(&rest, width);
    return height;
}

void canvas_wrap(struct canvas *canvas, struct rect area, const char *text, enum align align,
                 struct style style)
{
    struct span rest = span_of(text);
    for (int y = area.y; y < area.y + area.height && rest.length > 0; y++) {
        const struct span row = wrap_take_row(&rest, area.width);
        const int width = canvas_span(canvas, 0, -1, row, style); /* off the grid, to measure it */
        const int indent = align == ALIGN_CENTRE ? (area.width - width) / 2 : 0;
        canvas_span(canvas, area.x + indent, y, row, style);
    }
}

void canvas_focus(struct canvas *canvas, struct point cursor, const char *words)
{
    canvas->cursor = cursor;
    text_set(&canvas->focus, words);
}

void canvas_hotspot(struct canvas *canvas, struct rect area, struct command command)
{
    if (canvas->hotspot_count < MAX_HOTSPOTS)
        canvas->hotspots[canvas->hotspot_count++] = (struct hotspot){area, command};
}

struct command canvas_command_at(const struct canvas *canvas, struct point point)
{
    for (int i = canvas->hotspot_count - 1; i >= 0; i--)
        if (rect_contains(canvas->hotspots[i].area, point))
            return canvas->hotspots[i].command;
    return (struct command){UI_NONE, 0};
}
