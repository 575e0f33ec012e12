/* Help: three pages, for the rules, the tips and the keys. */
#include "words/help.h"
#include "tui/draw/page.h"
#include "tui/draw/widgets.h"
#include "words/screen_help.h"

enum { PAGE_RULES, PAGE_TIPS, PAGE_KEYS, PAGE_COUNT };
enum { TEXT_WIDTH = 68, KEY_NAMES_WIDTH = 20 };

static void flow_entries(struct flow *flow, const struct help_entry *entries, int count)
{
    for (int i = 0; i < count; i++) {
        flow->row += i > 0;
        flow_text(flow, 0, say_plain(&flow->ui->words, entries[i].title), style_accent);
        flow_text(flow, 0, say_plain(&flow->ui->words, entries[i].text), style_text);
    }
}

static void flow_keys(struct flow *flow)
{
    static const struct help_entry pointer[] = {
        {HELP_POINTER}, {HELP_DISC_MARKS}, {HELP_THREAT_MARKS}};
    const int indent = smaller(KEY_NAMES_WIDTH, flow->area.width / 2);
    for (size_t i = 0; i < binding_count; i++) {
        if (!bindings[i].names)
            continue;
        const char *names = say_plain(&flow->ui->words, bindings[i].names);
        flow_text(flow, 0, names, style_accent);
        flow->row -= text_width(names) < indent;
        flow_text(flow, indent, say_plain(&flow->ui->words, bindings[i].help), style_text);
    }
    flow->row++;
    flow_entries(flow, pointer, COUNT_OF(pointer));
}

static void flow_page(struct flow *flow, int page)
{
    if (page == PAGE_RULES)
        flow_entries(flow, help_rules, HELP_RULE_COUNT);
    else if (page == PAGE_TIPS)
        flow_entries(flow, help_tips, HELP_TIP_COUNT);
    else
        flow_keys(flow);
}

static const struct pages pages = {PAGE_COUNT, {HELP_TABS}, TEXT_WIDTH, flow_page};

static bool act(struct ui *ui, struct command command)
{
    if (command.action != UI_HELP)
        return pages_act(ui, command);
    ui_do(ui, (struct command){UI_BACK, 0});
    return true;
}

const struct screen help_screen = {IN_PAGE, pages_draw, act, NULL, &pages};
