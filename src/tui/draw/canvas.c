/* A frame before it is shown. */
#include "tui/draw/canvas.h"

#include <stdlib.h>
#include <wchar.h>

enum { ORPHAN_WIDTH = 4 };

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
    text_free(&canvas->cut);
    text_free(&canvas->covered);
    *canvas = (struct canvas){0};
}

void canvas_clear(struct canvas *canvas, struct look look)
{
    canvas->look = look;
    canvas_focus(canvas, (struct point){0, 0}, "");
    canvas->hotspot_count = canvas->figure_count = 0;
    canvas->has_more = false;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        canvas->cells[i] =
            (struct cell){' ', .style = {INK_TEXT, INK_PAGE, false}, .ground = INK_PAGE};
    text_free(&canvas->cut);
    text_free(&canvas->covered);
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
        second[-1] = second[0] =
            (struct cell){' ', .style = second->style, .ground = second->ground};
}

void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, struct style style)
{
    const int width = unicode_width(glyph);
    if (width == 0) {
        combine(canvas, x, y, glyph);
        return;
    }
    for (int i = 0; i < width; i++) {
        const struct cell *cell = canvas_at(canvas, x + i, y);
        if (cell && cell->is_letter)
            text_add_character(&canvas->covered, cell[cell->glyph == SECOND_HALF ? -1 : 0].glyph);
    }
    part_at(canvas, x, y);
    part_at(canvas, x + width, y);
    const uint32_t shown =
        x < 0 || x + width > canvas->width ? ' ' : showable(glyph, canvas->look.glyphs);
    for (int i = 0; i < width; i++) {
        struct cell *cell = canvas_at(canvas, x + i, y);
        if (cell)
            *cell = (struct cell){i > 0 && shown == glyph ? SECOND_HALF : shown, .style = style,
                                  .ground = style.back};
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

static void mark_letters(struct canvas *canvas, struct rect area, bool are_letters)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            struct cell *cell = canvas_at(canvas, x, y);
            if (cell)
                cell->is_letter = are_letters;
        }
    }
}

void canvas_cover(struct canvas *canvas, struct rect area, enum ink back)
{
    mark_letters(canvas, area, false);
    canvas_fill(canvas, area, back);
}

static void note_cut(struct canvas *canvas, struct span text)
{
    text_add(&canvas->cut, "%.*s\n", (int)text.length, text.start);
}

int canvas_span(struct canvas *canvas, int x, int y, struct span text, struct style style)
{
    bool is_whole = true;
    for (struct span rest = text; rest.length > 0;) {
        const uint32_t glyph = unicode_take(&rest);
        const int width = unicode_width(glyph);
        canvas_put(canvas, x, y, glyph, style);
        /* Text in the colour of its ground is only for screen readers. */
        if (unicode_is_letter(glyph) && style.fore != style.back)
            mark_letters(canvas, (struct rect){x, y, width, 1}, true);
        if (glyph != ' ' && width > 0 && !(canvas_at(canvas, x, y) && x + width <= canvas->width))
            is_whole = false;
        x += width;
    }
    if (!is_whole)
        note_cut(canvas, text);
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
    if (text_width(text) > area.width)
        note_cut(canvas, span_of(text));
    canvas_text(canvas, start.x, start.y, text, style);
    return start;
}

/* Japanese has no spaces. It breaks anywhere, but after an opening mark or before a closing one. */
static bool can_break(uint32_t before, uint32_t after)
{
    static const wchar_t opening[] = L"（「『【(",
                         closing[] =
                             L"、。，．・：；？！）」』】ー…ゃゅょっァィゥェォャュョッ),.:;?!";
    if (after == ' ')
        return true;
    return (unicode_width(before) == 2 || unicode_width(after) == 2) && before != ' ' &&
           unicode_width(after) > 0 && !wcschr(opening, (wchar_t)before) &&
           !wcschr(closing, (wchar_t)after);
}

/* The length of the longest row of at most `limit` bytes that ends well; or else `otherwise`. */
static size_t last_break(struct span text, size_t limit, size_t otherwise)
{
    size_t length = otherwise;
    struct span rest = text;
    for (uint32_t before = unicode_take(&rest);
         rest.length > 0 && text.length - rest.length <= limit;) {
        const size_t here = text.length - rest.length;
        const uint32_t after = unicode_take(&rest);
        if (can_break(before, after))
            length = here;
        before = after;
    }
    return length;
}

struct span wrap_take_row(struct span *rest, int width)
{
    struct span row = *rest;
    size_t fitting = span_within(row, larger(width, 1)).length;
    if (fitting == 0) /* a row takes a character, even one that is too wide for it */
        fitting = span_within(row, 2).length;
    if (row.length > fitting) {
        row.length = last_break(*rest, fitting, fitting);
        /* A number or a wide character alone on the last row takes what is before it along. */
        const struct span last = span_after(*rest, row.length);
        if (span_within(last, ORPHAN_WIDTH).length == last.length && row.length > ORPHAN_WIDTH)
            row.length = last_break(*rest, row.length - 1, row.length);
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

/* Skips the pages before the one that is shown. */
static struct span page_of(const struct canvas *canvas, struct rect area, const char *text)
{
    const int pages = (wrapped_height(text, area.width) + area.height - 1) / area.height;
    struct span rest = span_of(text);
    for (int row = 0; row < canvas->text_page % pages * area.height; row++)
        (void)wrap_take_row(&rest, area.width);
    return rest;
}

static int span_width(struct span text)
{
    int width = 0;
    while (text.length > 0)
        width += unicode_width(unicode_take(&text));
    return width;
}

struct point canvas_wrap(struct canvas *canvas, struct rect area, const char *text,
                         enum align align, struct style style)
{
    struct point start = {area.x, area.y};
    struct span rest = span_of(text);
    const bool has_pages =
        area.height > 0 && area.width > 2 && wrapped_height(text, area.width) > area.height;
    if (has_pages) {
        area.width--; /* for the mark that there is more */
        rest = page_of(canvas, area, text);
        canvas->has_more = true;
    }
    for (int y = area.y; y < area.y + area.height && rest.length > 0; y++) {
        const struct span row = wrap_take_row(&rest, area.width);
        const int x = area.x + (align == ALIGN_CENTRE ? (area.width - span_width(row)) / 2 : 0);
        const int end = canvas_span(canvas, x, y, row, style);
        start.x = y == area.y ? x : start.x;
        if (y == area.y + area.height - 1 && rest.length > 0 && has_pages)
            canvas_put(canvas, end, y, U'›', style);
    }
    if (rest.length > 0 && !has_pages)
        note_cut(canvas, span_of(text));
    return start;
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
