/* Help: three pages, for the rules, the tips and the keys. */
#include "words/help.h"
#include "tui/draw/page.h"
#include "tui/draw/widgets.h"
#include "words/screen_help.h"

enum { PAGE_RULES, PAGE_TIPS, PAGE_KEYS, PAGE_COUNT };
enum { TEXT_WIDTH = 74, KEY_NAMES_WIDTH = 20, PICTURE_GAP = 3, LEAST_TEXT_WIDTH = 30 };

static void flow_entries(struct flow *flow, const struct help_entry *entries, int count)
{
    for (int i = 0; i < count; i++) {
        flow->row += i > 0;
        flow_text(flow, 0, entries[i].title, style_accent);
        flow_text(flow, 0, entries[i].text, style_text);
    }
}

static void draw_example(struct canvas *canvas, struct point corner, const void *subject)
{
    const struct example *example = subject;
    board_draw_small(canvas, corner, &example->game, PLAYER_1, example->marked);
}

/* The rounds of a match, each in its winner's colour. */
static void draw_rounds(struct canvas *canvas, struct point corner, const void *subject)
{
    for (const char *winner = subject; *winner != '\0'; winner++) {
        const enum player player = *winner == '1' ? PLAYER_1 : PLAYER_2;
        const struct style style = {ink_of(INK_ON_DISC, player), ink_of(INK_DISC, player), true};
        corner.x = widget_badge(canvas, corner, (char[]){*winner, '\0'}, style) + 1;
    }
}

/* In the middle of `width` columns. Returns its rows. */
static int flow_topic(struct flow *flow, enum topic_shown topic, int width)
{
    enum { ROUND_WIDTH = 4 };
    const fir_rules rules = flow->ui->view->rules;
    if (topic == SHOWS_QUICK_MATCH || topic == SHOWS_CLASSIC_MATCH) {
        const char *winners = topic == SHOWS_QUICK_MATCH ? "1" : "1211";
        const struct point size = {text_width(winners) * ROUND_WIDTH - 1, 1};
        flow_picture(flow, larger(0, width - size.x) / 2, size, draw_rounds, winners);
        return size.y;
    }
    const struct example example = example_of(topic, rules);
    const struct point size = board_small_size(rules);
    if (!example.exists || size.x > width)
        return 0;
    flow_picture(flow, (width - size.x) / 2, size, draw_example, &example);
    return size.y;
}

/* A picture stands beside its words, or else under them; a window too small for a frame has none.
 */
static void flow_illustrated(struct flow *flow, const struct help_page *page)
{
    const int width = board_small_size(flow->ui->view->rules).x;
    const bool has_pictures = dialog_is_framed(&flow->ui->canvas);
    const bool is_beside =
        has_pictures && width + PICTURE_GAP + LEAST_TEXT_WIDTH <= flow->area.width;
    const int indent = is_beside ? width + PICTURE_GAP : 0;
    for (int i = 0; i < page->count; i++) {
        const struct help_entry *entry = &page->entries[i];
        flow->row += i > 0;
        const int end = flow->row + (is_beside ? flow_topic(flow, entry->topic, width) : 0);
        flow_text(flow, indent, entry->title, style_accent);
        flow_text(flow, indent, entry->text, style_text);
        flow->row = larger(flow->row, end);
        if (has_pictures && !is_beside) {
            flow->row++;
            const int rows = flow_topic(flow, entry->topic, flow->area.width);
            flow->row += rows > 0 ? rows : -1;
        }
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
    flow_illustrated(flow, &text);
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
