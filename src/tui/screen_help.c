/* Help: three pages, for the rules, the tips and the keys. */
#include "core/guide.h"
#include "tui/widgets.h"

enum page { PAGE_RULES, PAGE_TIPS, PAGE_KEYS, PAGE_COUNT };
enum { TEXT_WIDTH = 68, TEXT_ROWS = 24, KEY_NAMES_WIDTH = 20 };

/* Lays text out row by row, and draws the rows that have scrolled into `area`. */
struct flow {
    struct canvas *canvas;
    struct rect area;
    int row;
};

static void flow_text(struct flow *flow, int indent, const char *text, struct style style)
{
    for (struct span rest = span_of(text); rest.length > 0; flow->row++) {
        const struct span row = wrap_take_row(&rest, flow->area.width - indent);
        if (flow->row >= 0 && flow->row < flow->area.height)
            canvas_text(flow->canvas, flow->area.x + indent, flow->area.y + flow->row,
                        span_printable(row, row.length).text, style);
    }
}

static void flow_entries(struct flow *flow, const struct guide_entry *entries, int count)
{
    for (int i = 0; i < count; i++) {
        flow->row += i > 0;
        flow_text(flow, 0, entries[i].title, style_accent);
        flow_text(flow, 0, entries[i].text, style_text);
    }
}

static void flow_keys(struct flow *flow)
{
    static const struct guide_entry pointer[] = {
        {"Mouse and touch", "Point at a column and click. On a touch screen, tap to aim; then tap "
                            "again, or tap Drop."},
        {"On the board", "[1] is the last move, (1) is where yours will land, *1* is a winning "
                         "disc."},
    };
    const int indent = smaller(KEY_NAMES_WIDTH, flow->area.width / 2);
    for (size_t i = 0; i < binding_count; i++) {
        if (!bindings[i].names)
            continue;
        flow_text(flow, 0, bindings[i].names, style_accent);
        flow->row -= text_width(bindings[i].names) < indent;
        flow_text(flow, indent, bindings[i].help, style_text);
    }
    flow->row++;
    flow_entries(flow, pointer, sizeof pointer / sizeof *pointer);
}

/* Returns the page's height. */
static int flow_page(struct canvas *canvas, struct rect area, enum page page, int scroll)
{
    struct flow flow = {canvas, area, -scroll};
    if (page == PAGE_RULES)
        flow_entries(&flow, guide_rules, GUIDE_RULE_COUNT);
    else if (page == PAGE_TIPS)
        flow_entries(&flow, guide_tips, GUIDE_TIP_COUNT);
    else
        flow_keys(&flow);
    return flow.row + scroll;
}

static void draw_tabs(struct ui *ui, int y)
{
    static const char *const names[PAGE_COUNT] = {"1 Rules", "2 Tips", "3 Keys"};
    enum { TAB_WIDTH = 10 };
    for (int i = 0; i < PAGE_COUNT; i++) {
        const struct rect tab = {(ui->canvas.width - PAGE_COUNT * TAB_WIDTH) / 2 + i * TAB_WIDTH, y,
                                 TAB_WIDTH, 1};
        const bool chosen = i == ui_layer(ui)->chosen;
        const struct style style = {chosen ? INK_ON_CHOSEN : INK_QUIET,
                                    chosen ? INK_CHOSEN : INK_CARD, chosen};
        canvas_fill(&ui->canvas, tab, style.back);
        const struct point start = canvas_centre(&ui->canvas, tab, names[i], style);
        if (chosen)
            ui->canvas.cursor = start;
        canvas_hotspot(&ui->canvas, tab, (struct command){ACT_DIGIT, i});
    }
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    struct layer *layer = ui_layer(ui);
    const int margin = canvas->height > 16 ? 1 : 0;
    const int top = larger(margin, (canvas->height - TEXT_ROWS - 4) / 2);
    const int width = smaller(TEXT_WIDTH, canvas->width - 2);
    const int first_row = top + 1 + margin;
    const struct rect area = {(canvas->width - width) / 2, first_row, width,
                              canvas->height - 1 - margin - first_row};
    const enum page page = (enum page)layer->chosen;
    const int hidden = flow_page(canvas, (struct rect){0, 0, width, 0}, page, 0) - area.height;
    layer->scroll = clamped(layer->scroll, 0, hidden);
    layer->page_rows = area.height - 1;

    draw_tabs(ui, top);
    (void)flow_page(canvas, area, page, layer->scroll);
    const struct footer_key keys[] = {
        {hidden > 0 ? "↑" : NULL, "Up", ACT_PAGE_UP, 0},
        {hidden > 0 ? "↓" : NULL, layer->scroll < hidden ? "More" : "End ", ACT_PAGE_DOWN, 0},
        {"Enter", "Next", ACT_CONTINUE, 1},
        {"Esc", "Back", ACT_BACK, 0},
    };
    widget_footer(ui, keys, sizeof keys / sizeof *keys);
    widget_notice(ui, canvas->height - 2);
}

static void turn_to(struct layer *layer, int page)
{
    if (page < 0 || page >= PAGE_COUNT)
        return;
    layer->chosen = page;
    layer->scroll = 0;
}

static bool act(struct ui *ui, struct command command)
{
    struct layer *layer = ui_layer(ui);
    switch (command.action) {
    case ACT_UP:
    case ACT_DOWN:
        layer->scroll += command.action == ACT_UP ? -1 : 1;
        return true;
    case ACT_PAGE_UP:
    case ACT_PAGE_DOWN:
        layer->scroll += command.action == ACT_PAGE_UP ? -layer->page_rows : layer->page_rows;
        return true;
    case ACT_LEFT:
    case ACT_RIGHT:
        turn_to(layer, layer->chosen + (command.action == ACT_LEFT ? -1 : 1));
        return true;
    case ACT_DIGIT:
        turn_to(layer, command.value);
        return true;
    case ACT_CONTINUE:
    case ACT_HELP:
        if (command.action == ACT_CONTINUE && layer->chosen + 1 < PAGE_COUNT)
            turn_to(layer, layer->chosen + 1);
        else
            ui_do(ui, (struct command){ACT_BACK, 0});
        return true;
    default:
        return false;
    }
}

static enum key_context context(const struct ui *ui)
{
    (void)ui;
    return IN_PAGE;
}

const struct screen help_screen = {context, draw, act, NULL};
