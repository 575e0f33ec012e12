/* Pages of text under a row of tabs. */
#include "tui/draw/page.h"

#include "tui/draw/widgets.h"

enum { TEXT_ROWS = 24, TAB_WIDTH = 10 };

void flow_text(struct flow *flow, int indent, const char *text, struct style style)
{
    for (struct span rest = span_of(text); rest.length > 0; flow->row++) {
        const struct span row = wrap_take_row(&rest, flow->area.width - indent);
        if (flow->row >= 0 && flow->row < flow->area.height)
            canvas_span(&flow->ui->canvas, flow->area.x + indent, flow->area.y + flow->row, row,
                        style);
    }
}

/* Returns the page's height. */
static int flow_page(struct ui *ui, const struct pages *pages, struct rect area, int scroll)
{
    struct flow flow = {ui, area, -scroll};
    pages->flow(&flow, ui_layer(ui)->chosen);
    return flow.row + scroll;
}

static void draw_tabs(struct ui *ui, const struct pages *pages, int y)
{
    for (int i = 0; i < pages->count; i++) {
        const struct rect tab = {(ui->canvas.width - pages->count * TAB_WIDTH) / 2 + i * TAB_WIDTH,
                                 y, TAB_WIDTH, 1};
        const bool chosen = i == ui_layer(ui)->chosen;
        const struct style style = {chosen ? INK_ON_CHOSEN : INK_QUIET,
                                    chosen ? INK_CHOSEN : INK_CARD, chosen};
        canvas_fill(&ui->canvas, tab, style.back);
        const char *name = say_plain(&ui->words, pages->names[i]);
        const struct point start = canvas_centre(
            &ui->canvas, tab, arena_format(&ui->words.arena, "%d %s", i + 1, name), style);
        if (chosen)
            canvas_focus(&ui->canvas, start, name);
        canvas_hotspot(&ui->canvas, tab, (struct command){UI_DIGIT, i});
    }
}

void pages_draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    struct layer *layer = ui_layer(ui);
    const struct pages *pages = layer->screen->pages;
    const int margin = canvas->height > 16 ? 1 : 0;
    const int top = larger(margin, (canvas->height - TEXT_ROWS - 4) / 2);
    const int width = smaller(pages->width, canvas->width - 2);
    const int first_row = top + 1 + margin;
    const struct rect area = {(canvas->width - width) / 2, first_row, width,
                              canvas->height - 1 - margin - first_row};

    const int hidden = flow_page(ui, pages, (struct rect){0, 0, width, 0}, 0) - area.height;
    layer->scroll = clamped(layer->scroll, 0, hidden);
    layer->page_rows = area.height - 1;

    draw_tabs(ui, pages, top);
    (void)flow_page(ui, pages, area, layer->scroll);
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
