/* Puts a canvas into curses' screen. */
#include "tui/term/paint.h"

#include "tui/draw/xterm.h"

#include <curses.h>
#include <string.h>
#include <term.h>
#include <wctype.h>

static void add_setting(struct text *out, const char *capability, int color)
{
    const char *format = tigetstr(capability);
    const char *bytes = format ? tiparm(format, color) : NULL;
    text_add(out, "%s", bytes ? bytes : "");
}

void painter_start(struct painter *painter)
{
    if (!has_colors() || start_color() != OK || COLORS < 8)
        return;
    (void)use_default_colors();
    const bool is_direct = COLORS > XTERM_COUNT;
    painter->depth = COLORS < XTERM_COUNT ? COLORS_8 : COLORS_256;
    painter->indexed_colors = is_direct ? larger(tigetnum("CO"), 8) : XTERM_COUNT;
    if (is_direct)
        painter->depth = COLORS_TRUE;
    struct text sample = {0};
    add_setting(&sample, "setaf", pairs_stand_in(1).fore);
    add_setting(&sample, "setab", pairs_stand_in(1).back);
    painter->translates = painter->depth == COLORS_256 && pairs_can_translate(text_string(&sample));
    text_free(&sample);
}

static int color_of(const struct painter *painter, struct look look, enum ink ink)
{
    return look.depth == COLORS_TRUE && (painter->translates || painter->depth == COLORS_TRUE)
               ? PAIR_EXACT + (int)theme_rgb(look, ink)
               : theme_color(look, ink);
}

/* A direct-colour entry takes red, green and blue, but its lowest numbers are still indexes. */
static int curses_color(const struct painter *painter, int color)
{
    enum { NEARLY_NOTHING = 0x010100 };
    if (color < PAIR_EXACT)
        return color;
    color -= PAIR_EXACT;
    const int index = xterm_nearest((rgb)color);
    if (index < painter->indexed_colors && xterm_rgb(index) == (rgb)color)
        return index;
    return color < painter->indexed_colors ? color + NEARLY_NOTHING : color;
}

/* 0 if there are no more. */
static int pair_for(struct painter *painter, struct pair colors)
{
    const int known = painter->pairs.count;
    const int number = pairs_number(&painter->pairs, colors, COLOR_PAIRS - 1);
    if (number > known) {
        const struct pair given = painter->translates
                                      ? pairs_stand_in(number)
                                      : (struct pair){curses_color(painter, colors.fore),
                                                      curses_color(painter, colors.back)};
        (void)init_extended_pair(number, given.fore, given.back);
    }
    return number;
}

/* False if its colours could not be had. */
static bool make_character(struct painter *painter, struct look look, struct cell cell,
                           cchar_t *character)
{
    const bool has_color = look.depth != COLORS_NONE;
    attr_t attributes = cell.style.bold ? A_BOLD : A_NORMAL;
    int pair = 0;
    if (has_color) {
        const struct pair colors = {color_of(painter, look, cell.style.fore),
                                    color_of(painter, look, cell.style.back)};
        pair = pair_for(painter, colors);
        /* Many terminals turn bold black into grey. */
        attributes = colors.fore == COLOR_BLACK ? A_NORMAL : attributes;
    } else if (theme_is_reversed(cell.style.back)) {
        attributes |= A_REVERSE;
    }
    wchar_t text[1 + MAX_COMBINING + 1] = {iswprint(cell.glyph) ? (wchar_t)cell.glyph : L'?'};
    for (int i = 0; i < MAX_COMBINING; i++)
        text[1 + i] = (wchar_t)cell.combining[i];
    setcchar(character, text, attributes, (short)pair, NULL);
    return pair > 0 || !has_color;
}

/* curses scrolls rows that seem to have moved, which would drag pictures along. It finds none if it
 * learns of the rows one by one. */
static void refresh_row(int y)
{
    leaveok(stdscr, true);
    wnoutrefresh(stdscr);
    if (is_linetouched(newscr, y))
        doupdate();
    leaveok(stdscr, false);
}

static bool look_alike(const struct cell *a, const struct cell *b)
{
    return a->glyph == b->glyph && a->style.fore == b->style.fore &&
           a->style.back == b->style.back && a->style.bold == b->style.bold &&
           memcmp(a->combining, b->combining, sizeof a->combining) == 0;
}

static bool paint_cells(struct painter *painter, const struct canvas *canvas,
                        const struct pixels_shown *pictures)
{
    const bool goes_by_rows = canvas->look.pixels != PIXELS_NONE && !is_cleared(curscr);
    bool had_enough = true;
    struct cell last = {.glyph = SECOND_HALF};
    cchar_t character = {0}; /* for the last: most cells are like the one before */
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const struct cell cell = pixels_under(pictures, canvas, x, y);
            if (cell.glyph == SECOND_HALF)
                continue;
            if (!look_alike(&cell, &last) &&
                !make_character(painter, canvas->look, cell, &character))
                had_enough = false;
            last = cell;
            mvadd_wch(y, x, &character);
        }
        if (goes_by_rows)
            refresh_row(y);
    }
    return had_enough;
}

bool painter_paint(struct painter *painter, const struct canvas *canvas,
                   const struct pixels_shown *pictures)
{
    const bool had_enough = paint_cells(painter, canvas, pictures);
    if (!had_enough) {
        pairs_clear(&painter->pairs);
        reset_color_pairs();
        clearok(curscr, true);
        (void)paint_cells(painter, canvas, pictures);
    }
    move(canvas->cursor.y, canvas->cursor.x);
    refresh();
    return !had_enough;
}

void painter_pass_on(const struct painter *painter, const struct text *written, struct text *out)
{
    if (painter->translates)
        pairs_translate(&painter->pairs, text_string(written), out);
    else
        text_add_span(out, text_span(written));
}
