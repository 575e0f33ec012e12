/* A list of items. */
#include "tui/draw/menu.h"

#include "tui/draw/widgets.h"
#include "words/settings.h"

#include <assert.h>
#include <limits.h>

enum {
    MENU_WIDTH = 46,
    CAPTION_WIDTH = 76,
    LOOSE_WINDOW = 42,
    NARROW_ROW = 36,
    MEANING_ROWS = 2,
    MOST_SQUEEZED_ROWS = 3, /* of a meaning, at the cost of items in view */
    VALUE_WIDTH = 13,
    DIGITS = 10
};

static char digit_of(int place)
{
    return (char)(place < DIGITS ? '0' + (place + 1) % DIGITS : ' ');
}

struct menu_item *menu_add_said(struct menu *menu, struct command command, const char *label,
                                const char *meaning)
{
    assert(menu->count < MAX_MENU_ITEMS);
    menu->items[menu->count] = (struct menu_item){.label = label,
                                                  .meaning = meaning,
                                                  .value = "",
                                                  .lead = "",
                                                  .label_ink = INK_TEXT,
                                                  .value_ink = INK_QUIET,
                                                  .command = command,
                                                  .key = digit_of(menu->numbered++)};
    return &menu->items[menu->count++];
}

struct menu_item *menu_add(struct menu *menu, enum ui_action action, const char *label,
                           const char *meaning)
{
    struct words *words = &menu->ui->words;
    return menu_add_said(menu, (struct command){action, 0}, say_plain(words, label),
                         say_plain(words, meaning));
}

struct menu_item *menu_add_setting(struct menu *menu, enum setting setting)
{
    struct words *words = &menu->ui->words;
    const struct view *view = menu->ui->view;
    const int choice = setting == SETTING_BOT ? settings_bot(view->settings, view->rules)
                                              : view->settings->choices[setting];
    struct menu_item *item = menu_add_said(
        menu, (struct command){UI_CYCLE, (int)setting}, words_setting_label(words, setting),
        setting == SETTING_BOT ? words_level_meaning(words, choice, view->rules)
                               : words_setting_meaning(words, view->settings, setting));
    item->value = words_choice_label(words, setting, choice);
    return item;
}

void menu_keep_digits(struct menu *menu, int count)
{
    menu->numbered += count;
}

void menu_unnumber_last(struct menu *menu, char key)
{
    menu->items[menu->count - 1].key = key;
    menu->numbered--;
}

void menu_list(struct ui *ui, struct menu *menu)
{
    struct layer *layer = ui_layer(ui);
    *menu = (struct menu){.ui = ui};
    layer->screen->list(ui, menu);
    layer->chosen = clamped(layer->chosen, 0, menu->count - 1);
}

int menu_row_width(const struct menu *menu)
{
    const struct canvas *canvas = &menu->ui->canvas;
    return smaller(menu->width > 0 ? menu->width : MENU_WIDTH,
                   canvas->width - (dialog_is_framed(canvas) ? 2 : 0));
}

static int row_margin(const struct menu *menu)
{
    return menu->ui->canvas.width >= LOOSE_WINDOW ? 1 : 0;
}

int menu_value_room(const struct menu *menu, const char *label)
{
    return menu_row_width(menu) - text_width(label) - 4 - 4 * row_margin(menu);
}

static bool cycles(const struct menu_item *item)
{
    return item->command.action == UI_CYCLE || item->command.action == UI_NEXT_RULE;
}

static const char *label_of(const struct menu *menu, const struct menu_item *item)
{
    return item->lead[0] ? say(&menu->ui->words, SAY_DATED_ENTRY, item->lead, item->label)
                         : item->label;
}

/* A row's columns for the mark, the digit and the margins. */
static int row_trim(const struct menu *menu)
{
    return 3 + 4 * row_margin(menu);
}

/* The columns that must follow the label. A remark may be left out, but not a setting's value. */
static int value_columns(const struct menu_item *item)
{
    return cycles(item) ? text_width(item->value) + 3 : 0;
}

/* The usual, or wider for long words if the window allows. */
static int needed_row_width(const struct menu *menu)
{
    const struct canvas *canvas = &menu->ui->canvas;
    int width = menu_row_width(menu);
    if (menu->heading)
        width = larger(width, text_width(say_plain(&menu->ui->words, menu->heading)) + 4);
    for (int i = 0; i < menu->count; i++) {
        const struct menu_item *item = &menu->items[i];
        const int remark = item->value[0] != '\0' ? text_width(item->value) + 1 : 0;
        width = larger(width, row_trim(menu) + text_width(label_of(menu, item)) +
                                  larger(remark, value_columns(item)));
    }
    return smaller(width, canvas->width - (dialog_is_framed(canvas) ? 2 : 0));
}

/* A long label wraps, and a value that does not fit beside it goes under it. */
static int item_rows(const struct menu *menu, const struct menu_item *item, int width)
{
    const char *label = label_of(menu, item);
    const int room = width - row_trim(menu);
    return larger(1, wrapped_height(label, room)) +
           (cycles(item) && text_width(label) + value_columns(item) > room);
}

static int rows_between(const struct menu *menu, int first, int end, int width)
{
    int rows = 0;
    for (int i = first; i < end; i++)
        rows += item_rows(menu, &menu->items[i], width);
    return rows;
}

/* How a panel spends its rows. */
struct menu_plan {
    int width, height, row_width;
    int rows, shown; /* of the items: all, and those in view */
    int meaning;     /* rows */
    bool has_rule, has_gaps, has_padding;
    struct point picture; /* zeros if it does not fit */
    bool is_beside;
};

/* Enough for any item's, so that the panel keeps still. A setting's changes with its value,
 * but fits one row of a whole caption. */
static int meaning_rows(const struct menu *menu, int width)
{
    int rows = 0;
    for (int i = 0; i < menu->count; i++)
        rows =
            larger(rows, larger(cycles(&menu->items[i]) && width < CAPTION_WIDTH ? MEANING_ROWS : 0,
                                wrapped_height(menu->items[i].meaning, width)));
    return rows;
}

static bool afford(int *spare, int rows)
{
    if (*spare < rows)
        return false;
    *spare -= rows;
    return true;
}

/* Comforts are bought in order, while the rows last. */
static struct menu_plan plan_for(const struct menu *menu, int height)
{
    const struct canvas *canvas = &menu->ui->canvas;
    const bool is_framed = dialog_is_framed(canvas);
    struct menu_plan plan = {.row_width = needed_row_width(menu)};
    plan.width = plan.row_width + (is_framed ? 2 : 0);
    plan.rows = rows_between(menu, 0, menu->count, plan.row_width);
    const int rows = plan.rows + menu->kept_rows, edges = is_framed ? 2 : 1;
    plan.is_beside = is_framed && menu->picture.x > 0 &&
                     plan.width + menu->picture.x + 3 <= canvas->width &&
                     menu->picture.y + edges + MEANING_ROWS + 1 <= height;
    plan.width += plan.is_beside ? menu->picture.x + 3 : 0;
    plan.meaning = meaning_rows(menu, menu->has_caption ? smaller(CAPTION_WIDTH, canvas->width)
                                                        : plan.width - (is_framed ? 4 : 0));
    if (rows + edges + plan.meaning > height)
        plan.meaning =
            smaller(plan.meaning, larger(height - rows - edges, MOST_SQUEEZED_ROWS + is_framed));
    plan.shown = smaller(plan.rows, height - edges - plan.meaning);

    int gaps = 0;
    for (int i = 1; i < menu->count; i++)
        gaps += menu->items[i].starts_group;
    const int body = larger(rows, plan.is_beside ? menu->picture.y : 0);
    int spare = larger(0, height - edges - plan.meaning - body);
    plan.has_rule = plan.meaning > 0 && !menu->has_caption && afford(&spare, 1);
    if (plan.is_beside || (menu->picture.x > 0 && menu->picture.x <= plan.row_width &&
                           afford(&spare, menu->picture.y + 1)))
        plan.picture = menu->picture;
    plan.has_gaps = afford(&spare, larger(0, rows + gaps - body));
    plan.has_padding = is_framed && afford(&spare, 2);
    plan.height = height - spare;
    return plan;
}

int menu_height(const struct menu *menu)
{
    return plan_for(menu, INT_MAX).height;
}

int menu_least_height(const struct menu *menu)
{
    const struct menu_plan plan = plan_for(menu, INT_MAX);
    return plan.rows + menu->kept_rows + plan.meaning + 1 + dialog_is_framed(&menu->ui->canvas);
}

static void draw_item(struct ui *ui, const struct menu *menu, int index, struct rect row)
{
    struct canvas *canvas = &ui->canvas;
    const struct menu_item *item = &menu->items[index];
    const int width = row.width, y = row.y + row.height - 1;
    const bool chosen = index == ui_layer(ui)->chosen;
    const struct style lit = {INK_ON_CHOSEN, INK_CHOSEN, true};
    const struct style quiet = chosen ? lit : style_quiet;
    const int margin = row_margin(menu);

    canvas_fill(canvas, row, quiet.back);
    canvas_hotspot(canvas, row, (struct command){UI_ITEM, index});
    canvas_text(canvas, row.x + margin, row.y, chosen ? "›" : " ", quiet);
    canvas_put(canvas, row.x + 1 + 2 * margin, row.y, (uint32_t)item->key, quiet);
    const int label_x = row.x + 3 + 3 * margin;
    const char *label = label_of(menu, item);
    const struct style style = chosen ? lit : (struct style){item->label_ink, INK_PAGE, false};
    int label_end = row.x; /* on the last row */
    struct span rest = span_of(label);
    for (int at = row.y; rest.length > 0; at++) {
        const struct span part = wrap_take_row(&rest, width - row_trim(menu));
        const int end = canvas_span(canvas, label_x, at, part, style);
        label_end = at == y ? end : label_end;
    }
    canvas_cover(canvas, (struct rect){label_x, row.y, text_width(item->lead), 1}, quiet.back);
    canvas_text(canvas, label_x, row.y, item->lead, quiet);
    if (chosen)
        canvas_focus(canvas, (struct point){label_x, row.y},
                     item->value[0] ? say(&ui->words, SAY_ITEM_WITH_VALUE, label, item->value)
                                    : label);
    const int right = row.x + width - 1 - margin;
    if (!cycles(item)) {
        const int x = right + 1 - text_width(item->value);
        if (x > label_end)
            canvas_text(canvas, x, y, item->value,
                        chosen ? lit : (struct style){item->value_ink, INK_PAGE, false});
        return;
    }
    const int value_width = margin && width < NARROW_ROW ? VALUE_WIDTH / 2 + 1 : VALUE_WIDTH;
    const int left = clamped(right - larger(value_width + 2 * margin, text_width(item->value)) - 1,
                             label_end + 1, right);
    canvas_text(canvas, left, y, "‹", quiet);
    canvas_text(canvas, right, y, "›", quiet);
    canvas_centre(canvas, (struct rect){left + 1, y, right - left - 1, 1}, item->value,
                  chosen ? lit : style_accent);
    canvas_hotspot(canvas, (struct rect){left - 1, y, 3, 1},
                   (struct command){UI_ITEM_BACKWARDS, index});
}

static void draw_footer(struct ui *ui, bool scrolls, bool on_setting)
{
    const bool is_title = ui->top == 0;
    struct footer_key keys[] = {
        {"↑", LABEL_UP, scrolls ? UI_PAGE_UP : UI_UP, scrolls ? 0 : 3},
        {"↓", scrolls ? LABEL_MORE : LABEL_DOWN, scrolls ? UI_PAGE_DOWN : UI_DOWN, scrolls ? 0 : 3},
        {is_narrow(ui) ? "c" : KEY_NAME_ENTER, on_setting ? LABEL_CHANGE : LABEL_CHOOSE,
         UI_CONTINUE, 1},
        {is_title ? NULL : back_key(ui), LABEL_BACK, UI_BACK, 0},
        {"?", LABEL_HELP, UI_HELP, is_title ? 0 : 2},
        {"q", LABEL_QUIT, UI_QUIT, is_title ? 0 : 2},
    };
    widget_footer(ui, keys, COUNT_OF(keys), ui->canvas.height - 2);
}

static void draw_items(struct ui *ui, const struct menu *menu, const struct menu_plan *plan,
                       struct point at)
{
    struct layer *layer = ui_layer(ui);
    const int width = plan->row_width;
    int first = clamped(layer->scroll, 0, layer->chosen);
    while (first < layer->chosen &&
           rows_between(menu, first, layer->chosen + 1, width) > plan->shown)
        first++;
    while (first > 0 && rows_between(menu, first - 1, menu->count, width) <= plan->shown)
        first--;
    layer->scroll = first;
    layer->page_rows = 0;
    for (int i = first, left = plan->shown; i < menu->count; i++, layer->page_rows++) {
        const int rows = item_rows(menu, &menu->items[i], width);
        left -= rows;
        if (left < 0)
            break;
        at.y += plan->has_gaps && i > first && menu->items[i].starts_group;
        draw_item(ui, menu, i, (struct rect){at.x, at.y, width, rows});
        at.y += rows;
    }
}

static void draw_meaning(struct canvas *canvas, struct rect panel, const struct menu_plan *plan,
                         const char *meaning)
{
    const int frame = dialog_is_framed(canvas) ? 1 : 0;
    const int top = panel.y + panel.height - frame - plan->meaning;
    const struct style rule = {INK_RULE, INK_PAGE, false};
    for (int i = 0; plan->has_rule && frame && i < panel.width; i++)
        canvas_put(canvas, panel.x + i, top - 1,
                   i == 0                 ? U'├'
                   : i == panel.width - 1 ? U'┤'
                                          : U'─',
                   rule);
    canvas_wrap(canvas,
                (struct rect){panel.x + 2 * frame, top, panel.width - 4 * frame, plan->meaning},
                meaning, ALIGN_CENTRE, style_quiet);
}

/* Over the middle of a dimmed board; or beside it, if next to nothing of it would be left. */
static int panel_left(const struct canvas *canvas, int width)
{
    enum { LEAST_SHOWING = 16 };
    const struct rect board =
        canvas->figure_count > 0 ? canvas->figures[0].frame : (struct rect){0};
    const int right = board.x + board.width;
    if (board.width >= width + LEAST_SHOWING)
        return board.x + (board.width - width) / 2;
    if (board.width > 0 && right + width <= canvas->width)
        return right + (canvas->width - right - width + 1) / 2;
    return (canvas->width - width) / 2;
}

struct rect menu_draw_within(struct ui *ui, const struct menu *menu, int top, int height)
{
    struct canvas *canvas = &ui->canvas;
    const struct menu_plan plan = plan_for(menu, height);
    const struct rect panel = {panel_left(canvas, plan.width), top + (height - plan.height) / 2,
                               plan.width, plan.height - (menu->has_caption ? plan.meaning : 0)};
    widget_dialog(canvas, panel, menu->heading ? say_plain(&ui->words, menu->heading) : "");

    struct point at = {panel.x + dialog_is_framed(canvas), panel.y + 1 + plan.has_padding};
    struct rect picture = {panel.x + (panel.width - plan.picture.x) / 2, at.y, plan.picture.x,
                           plan.picture.y};
    if (plan.is_beside)
        picture.x = at.x + plan.row_width + 2;
    else if (picture.height > 0)
        at.y += picture.height + 1;
    draw_items(ui, menu, &plan, at);
    const struct menu_item *chosen = &menu->items[ui_layer(ui)->chosen];
    const int width = smaller(CAPTION_WIDTH, canvas->width);
    if (menu->has_caption)
        canvas_wrap(
            canvas,
            (struct rect){(canvas->width - width) / 2, panel.y + panel.height, width, plan.meaning},
            chosen->meaning, ALIGN_CENTRE, style_quiet);
    else
        draw_meaning(canvas, panel, &plan, chosen->meaning);
    draw_footer(ui, plan.shown < plan.rows, cycles(chosen));
    return picture;
}

struct rect menu_draw_listed(struct ui *ui, const struct menu *menu)
{
    return menu_draw_within(ui, menu, 0, ui->canvas.height - 1);
}

void menu_draw(struct ui *ui)
{
    struct menu menu;
    menu_list(ui, &menu);
    (void)menu_draw_listed(ui, &menu);
}

static void use_item(struct ui *ui, const struct menu *menu, int index, int step)
{
    if (index >= menu->count)
        return;
    ui_layer(ui)->chosen = index;
    const struct command command = menu->items[index].command;
    /* No click could turn the mouse on again. */
    if (command.action == UI_CYCLE && command.value == SETTING_MOUSE && ui->is_clicking)
        ui_do(ui, (struct command){UI_MOUSE_OFF, 0});
    else if (command.action == UI_CYCLE)
        ui_cycle(ui, (enum setting)command.value, step);
    else if (command.action == UI_NEXT_RULE && step < 0)
        ui_do(ui, (struct command){UI_PREVIOUS_RULE, command.value});
    else
        ui_choose(ui, command);
}

static void turn_page(struct layer *layer, int step)
{
    layer->chosen += step * layer->page_rows;
    layer->scroll += step * layer->page_rows;
}

bool menu_act(struct ui *ui, struct command command)
{
    struct menu menu;
    menu_list(ui, &menu);
    struct layer *layer = ui_layer(ui);
    switch (command.action) {
    case UI_UP:
        layer->chosen = (layer->chosen + menu.count - 1) % menu.count;
        return true;
    case UI_DOWN:
        layer->chosen = (layer->chosen + 1) % menu.count;
        return true;
    case UI_PAGE_UP:
    case UI_PAGE_DOWN:
        turn_page(layer, command.action == UI_PAGE_UP ? -1 : 1);
        return true;
    case UI_LEFT:
    case UI_RIGHT:
        if (cycles(&menu.items[layer->chosen]))
            use_item(ui, &menu, layer->chosen, command.action == UI_LEFT ? -1 : 1);
        return true;
    case UI_CONTINUE:
        use_item(ui, &menu, layer->chosen, 1);
        return true;
    case UI_DIGIT:
        for (int i = 0; i < menu.count; i++)
            if (menu.items[i].key == digit_of(command.value))
                use_item(ui, &menu, i, 1);
        return true;
    case UI_ITEM:
    case UI_ITEM_BACKWARDS:
        use_item(ui, &menu, command.value, command.action == UI_ITEM_BACKWARDS ? -1 : 1);
        return true;
    default:
        return false;
    }
}
