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
        flow_text(flow, 0, entries[i].title, style_accent);
        flow_text(flow, 0, entries[i].text, style_text);
    }
}

/* With pops, their key is taken from the analysis board. */
static bool is_listed(const struct binding *binding, bool has_pops)
{
    return binding->names &&
           (has_pops ? binding->action != UI_PLAY_ON : binding->contexts != IN_POPOUT);
}

static void flow_keys(struct flow *flow)
{
    struct words *words = &flow->ui->words;
    const fir_rules rules = flow->ui->view->rules;
    const struct help_page marks = help_marks(words, rules);
    const int indent = smaller(KEY_NAMES_WIDTH, flow->area.width / 2);
    for (size_t i = 0; i < binding_count; i++) {
        if (!is_listed(&bindings[i], rules.pops))
            continue;
        const char *names = bindings[i].action == UI_DIGIT ? words_column_keys(words, rules)
                                                           : say_plain(words, bindings[i].names);
        flow_text(flow, 0, names, style_accent);
        flow->row -= text_width(names) < indent;
        flow_text(flow, indent, say_plain(words, bindings[i].help), style_text);
    }
    flow->row++;
    flow_entries(flow, marks.entries, marks.count);
}

static void flow_page(struct flow *flow, int page)
{
    if (page == PAGE_KEYS) {
        flow_keys(flow);
        return;
    }
    struct words *words = &flow->ui->words;
    const fir_rules rules = flow->ui->view->rules;
    const struct help_page text =
        page == PAGE_RULES ? help_rules(words, rules) : help_tips(words, rules);
    flow_entries(flow, text.entries, text.count);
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
