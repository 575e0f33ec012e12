/* Pieces that several screens share. */
#include "tui/draw/widgets.h"

enum { MOST_FOOTER_KEYS = 24 };

const struct style style_text = {INK_TEXT, INK_PAGE, false};
const struct style style_strong = {INK_TEXT, INK_PAGE, true};
const struct style style_quiet = {INK_QUIET, INK_PAGE, false};
const struct style style_accent = {INK_ACCENT, INK_PAGE, true};

/* On a rule, with a blank on each side. */
static void draw_title(struct canvas *canvas, struct rect room, const char *title, enum align align,
                       struct style style)
{
    const int width = smaller(text_width(title), room.width);
    if (width <= 0)
        return;
    room.x += align == ALIGN_CENTRE ? (room.width - width) / 2 : 0;
    room.width = width;
    canvas_fill(canvas, (struct rect){room.x - 1, room.y, width + 2, room.height}, INK_PAGE);
    canvas_wrap(canvas, room, title, align, style);
}

struct rect widget_panel(struct canvas *canvas, struct rect area, const char *title)
{
    const struct style rule = {INK_RULE, INK_PAGE, false};
    const int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    if (area.width < 4 || area.height < 2)
        return (struct rect){area.x, area.y, 0, 0};
    canvas_fill(canvas, area, INK_PAGE);
    for (int x = area.x; x <= right; x++) {
        canvas_put(canvas, x, area.y, x == area.x ? U'╭' : x == right ? U'╮' : U'─', rule);
        canvas_put(canvas, x, bottom, x == area.x ? U'╰' : x == right ? U'╯' : U'─', rule);
    }
    for (int y = area.y + 1; y < bottom; y++) {
        canvas_put(canvas, area.x, y, U'│', rule);
        canvas_put(canvas, right, y, U'│', rule);
    }
    draw_title(canvas, (struct rect){area.x + 3, area.y, area.width - 6, 1}, title, ALIGN_LEFT,
               style_quiet);
    return (struct rect){area.x + 2, area.y + 1, area.width - 4, area.height - 2};
}

bool dialog_is_framed(const struct canvas *canvas)
{
    return canvas->width >= 40 && canvas->height >= 16;
}

void widget_dialog(struct canvas *canvas, struct rect area, const char *title)
{
    if (dialog_is_framed(canvas)) {
        canvas_cover(canvas, area, INK_PAGE);
        (void)widget_panel(canvas, area, "");
        draw_title(canvas, (struct rect){area.x + 3, area.y, area.width - 6, 1}, title, ALIGN_LEFT,
                   style_accent);
        return;
    }
    canvas_cover(canvas, (struct rect){0, 0, canvas->width, canvas->height}, INK_PAGE);
    for (int i = 0; i < area.width; i++)
        canvas_put(canvas, area.x + i, area.y, U'─', (struct style){INK_RULE, INK_PAGE, false});
    /* A long title grows into the rows above. */
    const int rows = smaller(wrapped_height(title, area.width), area.y + 1);
    draw_title(canvas, (struct rect){area.x, area.y + 1 - rows, area.width, rows}, title,
               ALIGN_CENTRE, style_accent);
}

int widget_badge(struct canvas *canvas, struct point at, const char *text, struct style style)
{
    const bool is_plain = canvas->look.depth == COLORS_NONE;
    canvas_put(canvas, at.x, at.y, is_plain ? '[' : ' ', style);
    const int end = canvas_text(canvas, at.x + 1, at.y, text, style);
    canvas_put(canvas, end, at.y, is_plain ? ']' : ' ', style);
    return end + 1;
}

enum ink outcome_ink(enum outcome outcome)
{
    static const enum ink inks[] = {[OUTCOME_OPEN] = INK_ACCENT,
                                    [OUTCOME_WON] = INK_GOOD,
                                    [OUTCOME_DRAWN] = INK_QUIET,
                                    [OUTCOME_LOST] = INK_BAD};
    return inks[outcome];
}

struct rect widget_bar_area(struct rect area, int count, int index)
{
    enum { WIDEST_STEP = 4 };
    const int step = clamped(area.width / larger(count, 1), 1, WIDEST_STEP);
    return (struct rect){area.x + index * step, area.y, step, area.height};
}

/* In half rows, from the middle of the axis's row, with `rows` more beyond that one. */
static int bar_length(int value, int limit, int rows)
{
    const int room = 2 * rows + 1;
    return value <= 0 ? 0 : clamped((2 * value * room + limit) / larger(2 * limit, 1), 1, room);
}

/* For the cell so many rows above the axis, of a bar that spans the half rows from low to high. */
static uint32_t bar_glyph(int row, int low, int high)
{
    const bool upper = low <= 2 * row && 2 * row < high;
    const bool lower = low < 2 * row && 2 * row <= high;
    if (upper)
        return lower ? U'█' : U'▀';
    return lower ? U'▄' : ' ';
}

void widget_bars(struct canvas *canvas, struct rect area, const struct bar *bars, int count,
                 int least, int most, int chosen)
{
    const int range = larger(most - least, 1);
    const int above = (2 * (area.height - 1) * most + range) / (2 * range);
    const int below = area.height - 1 - above;
    for (int x = 0; x < area.width && area.height > 0; x++)
        canvas_put(canvas, area.x + x, area.y + above, U'─',
                   (struct style){INK_RULE, INK_PAGE, false});
    for (int i = 0; i < smaller(count, area.width); i++) {
        const struct rect place = widget_bar_area(area, count, i);
        const int low = -bar_length(-bars[i].value, -least, below);
        const int high = bar_length(bars[i].value, most, above);
        const bool is_lit = i == chosen && look_has_shades(canvas->look);
        const enum ink back = is_lit ? ink_mix(canvas->look, INK_PAGE, INK_TEXT, 25) : INK_PAGE;
        for (int row = -below; row <= above; row++) {
            uint32_t glyph = bar_glyph(row, low, high);
            const enum ink fore = glyph == ' ' ? INK_RULE : bars[i].ink;
            /* ASCII has no half blocks that would join a bar to its axis. */
            const bool is_foot = canvas->look.glyphs == GLYPHS_ASCII && high - low > 1;
            if (row == 0 && (glyph == ' ' || is_foot))
                glyph = U'─';
            struct style style = {fore, back, false};
            if (i == chosen && !is_lit && row == 0) {
                glyph = '^';
                style = (struct style){INK_ON_NOTICE, INK_NOTICE, true};
            }
            for (int x = 0; x < larger(1, place.width - 1); x++)
                canvas_put(canvas, place.x + x, area.y + above - row, glyph, style);
        }
    }
}

void widget_button(struct ui *ui, struct rect area, const char *label, bool enabled,
                   enum ui_action action)
{
    if (area.height == 0)
        return;
    const struct style style = enabled ? (struct style){INK_ON_BUTTON, INK_BUTTON, true}
                                       : (struct style){INK_QUIET, INK_CARD, false};
    canvas_fill(&ui->canvas, area, style.back);
    label = say_plain(&ui->words, label);
    const bool is_plain =
        ui->canvas.look.depth == COLORS_NONE && text_width(label) + 4 <= area.width;
    if (text_width(label) > area.width)
        widget_status(&ui->canvas, area, label, style);
    else
        canvas_centre(&ui->canvas, area,
                      is_plain ? arena_format(&ui->words.arena, "[ %s ]", label) : label, style);
    if (enabled)
        canvas_hotspot(&ui->canvas, area, (struct command){action, 0});
}

void widget_part(struct ui *ui, struct rect *left, struct rect *right, int gap,
                 const char *left_label, const char *right_label)
{
    const int room = left->width - gap, end = left->x + left->width;
    const int first = text_width(say_plain(&ui->words, left_label));
    const int second = text_width(say_plain(&ui->words, right_label));
    *right = *left;
    left->width = right->width = room / 2;
    if (larger(first, second) > room / 2 && first + second <= room) {
        left->width = first + (room - first - second) / 2;
        right->width = room - left->width;
    }
    right->x = end - right->width;
}

void widget_buttons(struct ui *ui, struct rect area, int gap, struct button left,
                    struct button right)
{
    struct rect other;
    widget_part(ui, &area, &other, gap, left.label, right.label);
    widget_button(ui, area, left.label, true, left.action);
    widget_button(ui, other, right.label, true, right.action);
}

struct point widget_status(struct canvas *canvas, struct rect area, const char *text,
                           struct style style)
{
    const int rows = smaller(wrapped_height(text, area.width), area.height);
    area.y += (area.height - rows) / 2;
    area.height = rows;
    return canvas_wrap(canvas, area, text, ALIGN_CENTRE, style);
}

void widget_commentary(struct canvas *canvas, struct rect area, const struct commentary *commentary)
{
    const int gist = smaller(wrapped_height(commentary->gist, area.width), area.height);
    int spare = area.height - gist;
    const int heading = smaller(wrapped_height(commentary->heading, area.width), spare);
    spare -= heading;
    int detail = wrapped_height(commentary->detail, area.width);
    detail = detail <= spare ? detail : 0;
    spare -= detail;
    const int gap = spare >= 2 ? 1 : 0;
    /* Under a heading the words start on one row, so that they do not jump from move to move. */
    area.y += heading && area.height > 6 ? smaller(1, spare - 2 * gap) : (spare - gap) / 2;
    if (heading) {
        canvas_wrap(canvas, (struct rect){area.x, area.y, area.width, heading}, commentary->heading,
                    ALIGN_CENTRE, style_accent);
        area.y += heading + gap;
    }
    canvas_wrap(canvas, (struct rect){area.x, area.y, area.width, gist}, commentary->gist,
                ALIGN_CENTRE, style_strong);
    if (detail > 0)
        canvas_wrap(canvas, (struct rect){area.x, area.y + gist + gap, area.width, detail},
                    commentary->detail, ALIGN_CENTRE, style_quiet);
}

fir_area widget_commentary_cells(struct rect area, const struct commentary *commentary)
{
    const int rows = wrapped_height(commentary->heading, area.width) +
                     wrapped_height(commentary->gist, area.width) +
                     wrapped_height(commentary->detail, area.width);
    return commentary->cells_need_detail && rows > area.height ? (fir_area){0} : commentary->cells;
}

bool is_narrow(const struct ui *ui)
{
    return ui->canvas.width < 40;
}

const char *back_key(const struct ui *ui)
{
    return is_narrow(ui) ? "b" : KEY_NAME_ESCAPE;
}

static int key_width(const struct footer_key *key)
{
    return text_width(key->key) + (key->label[0] != '\0') + text_width(key->label);
}

static int footer_width(const struct footer_key *keys, int count, int worst_rank, int gap)
{
    int width = -gap;
    for (int i = 0; i < count; i++)
        if (keys[i].key && keys[i].rank <= worst_rank)
            width += key_width(&keys[i]) + gap;
    return width;
}

static void draw_notice(struct ui *ui, int last_row)
{
    struct canvas *canvas = &ui->canvas;
    const char *text = text_string(&ui->notice);
    if (text[0] == '\0')
        return;
    const int width = smaller(text_width(text), canvas->width - 2);
    const int height = smaller(wrapped_height(text, width), last_row + 1);
    const struct rect area = {(canvas->width - width) / 2, last_row + 1 - height, width, height};
    canvas_cover(canvas, (struct rect){0, last_row, canvas->width, 1}, INK_PAGE);
    const int padding = smaller(area.x, 2);
    canvas_cover(canvas, (struct rect){area.x - padding, area.y, width + 2 * padding, height},
                 INK_NOTICE);
    canvas_wrap(canvas, area, text, ALIGN_CENTRE, (struct style){INK_ON_NOTICE, INK_NOTICE, false});
}

/* Leaves out the highest ranks, and returns the highest that stays. If the keys that must stay are
 * still too wide, they lose their labels from the right, where those stand that every screen has.
 */
static int shorten_footer(struct footer_key *keys, int count, int width)
{
    int worst_rank = count;
    while (worst_rank > 0 && footer_width(keys, count, worst_rank, 2) > width)
        worst_rank--;
    for (int i = count - 1; i >= 0 && footer_width(keys, count, worst_rank, 2) > width; i--)
        keys[i].label = "";
    return worst_rank;
}

void widget_footer(struct ui *ui, const struct footer_key *own, int own_count, int notice_row)
{
    struct canvas *canvas = &ui->canvas;
    draw_notice(ui, notice_row);
    const struct footer_key more = {canvas->has_more ? READ_ON_KEY : NULL, LABEL_MORE, UI_READ_ON,
                                    0};
    struct footer_key keys[MOST_FOOTER_KEYS + 1];
    const int count = smaller(own_count, MOST_FOOTER_KEYS) + 1;
    for (int i = 0; i < count; i++) {
        keys[i] = i == 0 ? more : own[i - 1];
        keys[i].key = keys[i].key ? say_plain(&ui->words, keys[i].key) : NULL;
        keys[i].label = say_plain(&ui->words, keys[i].label);
    }
    const int worst_rank = shorten_footer(keys, count, canvas->width);
    const int gap = footer_width(keys, count, worst_rank, 3) <= canvas->width - 2 ? 3 : 2;
    int x = larger(0, canvas->width - footer_width(keys, count, worst_rank, gap)) / 2;
    for (int i = 0; i < count; i++) {
        if (!keys[i].key || keys[i].rank > worst_rank)
            continue;
        const struct rect area = {x - 1, canvas->height - 1, key_width(&keys[i]) + 2, 1};
        const bool lit = ui_hovers_over(ui, area);
        const enum ink back = lit ? INK_CHOSEN : INK_PAGE;
        canvas_fill(canvas, area, back);
        x = canvas_text(canvas, x, area.y, keys[i].key,
                        (struct style){lit ? INK_ON_CHOSEN : INK_ACCENT, back, true});
        canvas_text(canvas, x + 1, area.y, keys[i].label,
                    (struct style){lit ? INK_ON_CHOSEN : INK_QUIET, back, false});
        x = area.x + 1 + key_width(&keys[i]) + gap;
        canvas_hotspot(canvas, area, (struct command){keys[i].action, 0});
    }
}
