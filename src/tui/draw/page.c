/* Pages of text under a row of tabs. */
#include "tui/draw/page.h"

#include "tui/draw/widgets.h"

enum { TAB_WIDTH = 11 };

void flow_text(struct flow *flow, int indent, const char *text, struct style style)
{
    for (struct span rest = span_of(text); rest.length > 0; flow->row++) {
        const struct span row = wrap_take_row(&rest, flow->area.width - indent);
        if (flow->row >= 0 && flow->row < flow->area.height)
            canvas_span(&flow->ui->canvas, flow->area.x + indent, flow->area.y + flow->row, row,
                        style);
    }
}

void flow_picture(struct flow *flow, int indent, struct point size,
                  void (*draw)(struct canvas *canvas, struct point corner, const void *subject),
                  const void *subject)
{
    struct canvas *canvas = &flow->ui->canvas;
    const struct point corner = {flow->area.x + indent, flow->area.y + flow->row};
    const int first = larger(0, -flow->row), end = smaller(size.y, flow->area.height - flow->row);
    if (first >= end)
        return;
    if (end - first == size.y) {
        draw(canvas, corner, subject);
        return;
    }
    struct canvas whole = {0};
    canvas_resize(&whole, size.x, size.y);
    canvas_clear(&whole, canvas->look);
    draw(&whole, (struct point){0, 0}, subject);
    for (int y = first; y < smaller(end, whole.height); y++)
        for (int x = 0; x < whole.width; x++) {
            const struct cell *cell = canvas_at(&whole, x, y);
            if (cell->glyph != SECOND_HALF)
                canvas_put(canvas, corner.x + x, corner.y + y, cell->glyph, cell->style);
        }
    canvas_free(&whole);
}

/* Returns the page's height. */
static int flow_page(struct ui *ui, const struct pages *pages, int page, struct rect area,
                     int scroll)
{
    struct flow flow = {ui, area, -scroll};
    pages->flow(&flow, page);
    return flow.row + scroll;
}

/* Tabs are of one width, or else each of its own; or else only the chosen one has its name. */
static int plan_tabs(struct ui *ui, const struct pages *pages, const char *labels[MAX_TABS],
                     int widths[MAX_TABS], int room)
{
    const int even = smaller(TAB_WIDTH, room / pages->count);
    int widest = 0, total = 0;
    for (int i = 0; i < pages->count; i++) {
        labels[i] =
            arena_format(&ui->words.arena, "%d %s", i + 1, say_plain(&ui->words, pages->names[i]));
        widest = larger(widest, text_width(labels[i]));
        total += text_width(labels[i]);
    }
    const int padding = smaller(2, (room - total) / pages->count);
    total = 0;
    for (int i = 0; i < pages->count; i++) {
        if (widest >= even && padding < 1 && i != ui_layer(ui)->chosen)
            labels[i] = arena_format(&ui->words.arena, "%d", i + 1);
        widths[i] = widest < even ? even : text_width(labels[i]) + (padding < 1 ? 2 : padding);
        total += widths[i];
    }
    return total;
}

static void draw_tabs(struct ui *ui, const struct pages *pages, struct rect panel)
{
    const char *labels[MAX_TABS];
    int widths[MAX_TABS];
    const int room = panel.width - 2 * dialog_is_framed(&ui->canvas);
    int x = (ui->canvas.width - plan_tabs(ui, pages, labels, widths, room)) / 2;
    for (int i = 0; i < pages->count; x += widths[i++]) {
        const struct rect tab = {x, panel.y, widths[i], 1};
        const bool chosen = i == ui_layer(ui)->chosen;
        const struct style style = {chosen ? INK_ON_CHOSEN : INK_QUIET,
                                    chosen ? INK_CHOSEN : INK_CARD, chosen};
        canvas_fill(&ui->canvas, tab, style.back);
        const struct point start = canvas_centre(&ui->canvas, tab, labels[i], style);
        if (chosen)
            canvas_focus(&ui->canvas, start, say_plain(&ui->words, pages->names[i]));
        canvas_hotspot(&ui->canvas, tab, (struct command){UI_DIGIT, i});
    }
}

static void draw_scroll_bar(struct canvas *canvas, struct rect track, int scroll, int hidden)
{
    const int length =
        clamped(track.height * track.height / (track.height + hidden), 1, track.height - 1);
    const int top = track.y + (track.height - length) * scroll / hidden;
    for (int y = top; y < top + length; y++)
        canvas_put(canvas, track.x, y, U'┃', style_accent);
}

void pages_draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    struct layer *layer = ui_layer(ui);
    const struct pages *pages = layer->screen->pages;
    const int frame = dialog_is_framed(canvas) ? 1 : 0;
    const int side = canvas->width >= pages->width + 6 ? 3 : 1 + frame;
    const int width = smaller(pages->width, canvas->width - 2 * side);
    const struct rect measure = {0, 0, width, 0};

    /* The tallest page sets the size, so that the tabs keep still. */
    int tallest = 0;
    for (int page = 0; page < pages->count; page++)
        tallest = larger(tallest, flow_page(ui, pages, page, measure, 0));
    const int height = smaller(tallest + 2 + 3 * frame, canvas->height - 1);
    const struct rect panel = {(canvas->width - width) / 2 - side,
                               (canvas->height - 1 - height) / 2, width + 2 * side, height};
    const int rows = flow_page(ui, pages, layer->chosen, measure, 0);
    /* The blank row under the tabs goes, if that spares the page from scrolling. */
    const int gap = frame && rows != height - 2 ? 1 : 0;
    const struct rect area = {panel.x + side, panel.y + 1 + gap, width, height - 1 - gap - frame};
    const int hidden = rows - area.height;
    layer->scroll = clamped(layer->scroll, 0, hidden);
    layer->page_rows = area.height - 1;

    widget_dialog(canvas, panel, "");
    draw_tabs(ui, pages, panel);
    (void)flow_page(ui, pages, layer->chosen, area, layer->scroll);
    if (frame && hidden > 0)
        draw_scroll_bar(canvas,
                        (struct rect){panel.x + panel.width - 1, panel.y + 1, 1, height - 2},
                        layer->scroll, hidden);
    struct footer_key keys[] = {
        {hidden > 0 ? "↑" : NULL, LABEL_UP, UI_PAGE_UP, 0},
        {hidden > 0 ? "↓" : NULL, layer->scroll < hidden ? LABEL_MORE : LABEL_NO_MORE, UI_PAGE_DOWN,
         0},
        {layer->chosen + 1 < pages->count ? KEY_NAME_ENTER : NULL, LABEL_NEXT, UI_CONTINUE, 1},
        {back_key(ui), LABEL_BACK, UI_BACK, 0},
        {"q", LABEL_QUIT, UI_QUIT, 2},
    };
    widget_footer(ui, keys, COUNT_OF(keys), canvas->height - 2);
}

static void turn_to(struct layer *layer, const struct pages *pages, int page)
{
    if (page < 0 || page >= pages->count)
        return;
    layer->chosen = page;
    layer->scroll = 0;
}

bool pages_act(struct ui *ui, struct command command)
{
    struct layer *layer = ui_layer(ui);
    const struct pages *pages = layer->screen->pages;
    switch (command.action) {
    case UI_UP:
    case UI_DOWN:
        layer->scroll += command.action == UI_UP ? -1 : 1;
        return true;
    case UI_PAGE_UP:
    case UI_PAGE_DOWN:
        layer->scroll += command.action == UI_PAGE_UP ? -layer->page_rows : layer->page_rows;
        return true;
    case UI_LEFT:
    case UI_RIGHT:
        turn_to(layer, pages, layer->chosen + (command.action == UI_LEFT ? -1 : 1));
        return true;
    case UI_DIGIT:
        turn_to(layer, pages, command.value);
        return true;
    case UI_CONTINUE:
        if (layer->chosen + 1 < pages->count)
            turn_to(layer, pages, layer->chosen + 1);
        else
            ui_do(ui, (struct command){UI_BACK, 0});
        return true;
    default:
        return false;
    }
}
