/* Pieces that several screens share. */
#include "tui/draw/widgets.h"

const struct style style_text = {INK_TEXT, INK_PAGE, false};
const struct style style_strong = {INK_TEXT, INK_PAGE, true};
const struct style style_quiet = {INK_QUIET, INK_PAGE, false};
const struct style style_accent = {INK_ACCENT, INK_PAGE, true};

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
    canvas_centre(&ui->canvas, area,
                  is_plain ? arena_format(&ui->words.arena, "[ %s ]", label) : label, style);
    if (enabled)
        canvas_hotspot(&ui->canvas, area, (struct command){action, 0});
}

void widget_buttons(struct ui *ui, struct rect area, int gap, struct button left,
                    struct button right)
{
    struct rect half = area;
    half.width = (area.width - gap) / 2;
    widget_button(ui, half, left.label, true, left.action);
    half.x += area.width - half.width;
    widget_button(ui, half, right.label, true, right.action);
}

void widget_status(struct canvas *canvas, struct rect area, const char *text, struct style style)
{
    const int rows = smaller(wrapped_height(text, area.width), area.height);
    area.y += (area.height - rows) / 2;
    area.height = rows;
    canvas_wrap(canvas, area, text, ALIGN_CENTRE, style);
}

void widget_commentary(struct canvas *canvas, struct rect area, const struct commentary *commentary)
{
    const int gist = smaller(wrapped_height(commentary->gist, area.width), area.height);
    int spare = area.height - gist;
    const int heading = commentary->heading[0] != '\0' && spare > 0 ? 1 : 0;
    spare -= heading;
    int detail = wrapped_height(commentary->detail, area.width);
    detail = detail <= spare ? detail : 0;
    spare -= detail;
    const int gap = spare >= 2 ? 1 : 0;
    /* Under a heading the words start on one row, so that they do not jump from move to move. */
    area.y += heading && area.height > 6 ? smaller(1, spare - 2 * gap) : (spare - gap) / 2;
    if (heading) {
        canvas_centre(canvas, (struct rect){area.x, area.y, area.width, 1}, commentary->heading,
                      style_accent);
        area.y += 1 + gap;
    }
    canvas_wrap(canvas, (struct rect){area.x, area.y, area.width, gist}, commentary->gist,
                ALIGN_CENTRE, style_strong);
    canvas_wrap(canvas, (struct rect){area.x, area.y + gist + gap, area.width, detail},
                commentary->detail, ALIGN_CENTRE, style_quiet);
}

fir_area widget_commentary_cells(struct rect area, const struct commentary *commentary)
{
    const int rows = (commentary->heading[0] != '\0') +
                     wrapped_height(commentary->gist, area.width) +
                     wrapped_height(commentary->detail, area.width);
    return commentary->cells_need_detail && rows > area.height ? (fir_area){0} : commentary->cells;
}

void widget_banner(struct canvas *canvas, struct rect area, const char *text, enum player player)
{
    const enum ink back = canvas->look.depth == COLORS_NONE ? INK_NOTICE : ink_of(INK_DISC, player);
    canvas_fill(canvas, area, back);
    canvas->cursor =
        canvas_centre(canvas, area, text, (struct style){ink_of(INK_ON_DISC, player), back, true});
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
    return text_width(key->key) + 1 + text_width(key->label);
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
    canvas_fill(canvas, (struct rect){0, last_row, canvas->width, 1}, INK_PAGE);
    canvas_fill(canvas, (struct rect){area.x - 1, area.y, width + 2, height}, INK_NOTICE);
    canvas_wrap(canvas, area, text, ALIGN_CENTRE, (struct style){INK_ON_NOTICE, INK_NOTICE, false});
}

void widget_footer(struct ui *ui, struct footer_key *keys, int count, int notice_row)
{
    struct canvas *canvas = &ui->canvas;
    for (int i = 0; i < count; i++) {
        keys[i].key = keys[i].key ? say_plain(&ui->words, keys[i].key) : NULL;
        keys[i].label = say_plain(&ui->words, keys[i].label);
    }
    int worst_rank = count;
    while (worst_rank > 0 && footer_width(keys, count, worst_rank, 2) > canvas->width)
        worst_rank--;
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
        x = canvas_text(canvas, x + 1, area.y, keys[i].label,
                        (struct style){lit ? INK_ON_CHOSEN : INK_QUIET, back, false});
        x += gap;
        canvas_hotspot(canvas, area, (struct command){keys[i].action, 0});
    }
    draw_notice(ui, notice_row);
}
