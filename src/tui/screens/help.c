/* Help: three pages, for the rules, the tips and the keys. */
#include "words/help.h"
#include "tui/draw/page.h"
#include "tui/draw/widgets.h"

enum { PAGE_RULES, PAGE_TIPS, PAGE_KEYS, PAGE_COUNT };
enum { TEXT_WIDTH = 68, KEY_NAMES_WIDTH = 20 };

static void flow_entries(struct flow *flow, const struct help_entry *entries, int count)
{
    for (int i = 0; i < count; i++) {
        flow->row += i > 0;
        flow_text(flow, 0, entries[i].title, style_accent);
        flow_text(flow, 0, entries[i].text, style_text);
    }
}

static void flow_keys(struct flow *flow)
{
    static const struct help_entry pointer[] = {
        {"Mouse and touch", "Point at a column and click. On a touch screen, tap to aim; then tap "
                            "again, or tap Drop."},
        {"On the board", "[1] is the last move, (1) is where yours will land, *1* is a winning "
                         "disc."},
        {"Threats", "!1! would complete a four for Player 1. On small discs, o or e says whether "
                    "its row is odd or even. A drop in x3x lets your opponent win at once. <!> is "
                    "a cell that the coach means."},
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

static void flow_page(const struct ui *ui, struct flow *flow, int page)
{
    (void)ui;
    if (page == PAGE_RULES)
        flow_entries(flow, help_rules, HELP_RULE_COUNT);
    else if (page == PAGE_TIPS)
        flow_entries(flow, help_tips, HELP_TIP_COUNT);
    else
        flow_keys(flow);
}

static const struct pages pages = {PAGE_COUNT, {"Rules", "Tips", "Keys"}, TEXT_WIDTH, flow_page};

static void draw(struct ui *ui)
{
    pages_draw(ui, &pages);
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action != UI_HELP)
        return pages_act(ui, &pages, command);
    ui_do(ui, (struct command){UI_BACK, 0});
    return true;
}

const struct screen help_screen = {pages_context, draw, act, NULL};
