/* A list of items. */
#include "tui/draw/menu.h"

#include "tui/draw/widgets.h"

#include <assert.h>

enum { MENU_WIDTH = 40, MEANING_WIDTH = 60, MEANING_ROWS = 2, VALUE_WIDTH = 13, DIGITS = 10 };

struct menu_item *menu_add(struct menu *menu, const char *label, enum ui_action action,
                           const char *meaning)
{
    assert(menu->count < MAX_MENU_ITEMS);
    struct menu_item *item = &menu->items[menu->count++];
    *item = (struct menu_item){.label = phrase_of("%s", label),
                               .meaning = phrase_of("%s", meaning),
                               .command = {action, 0}};
    return item;
}

struct menu_item *menu_add_setting(struct menu *menu, const struct settings *settings,
                                   enum setting setting)
{
    const int choice = settings->choices[setting];
    struct menu_item *item =
        menu_add(menu, setting_label(setting), UI_CYCLE, setting_meaning(setting, choice));
    item->command.value = (int)setting;
    item->value = setting_choice_label(setting, choice);
    return item;
}

void menu_list(struct ui *ui, struct menu *menu)
{
    struct layer *layer = ui_layer(ui);
    menu->count = menu->width = 0;
    layer->screen->list(ui, menu);
    layer->chosen = clamped(layer->chosen, 0, menu->count - 1);
}

int menu_height(const struct menu *menu)
{
    int height = menu->count + 1 + MEANING_ROWS;
    for (int i = 0; i < menu->count; i++)
        height += menu->items[i].starts_group;
    return height;
}

static uint32_t shortcut(const struct ui *ui, const struct menu_item *item, int index)
{
    if (index < DIGITS && item->command.action != UI_NONE)
        return (uint32_t)('0' + (index + 1) % DIGITS);
    return ui->top == 0 && item->command.action == UI_OPTIONS ? 'o' : ' ';
}

static void draw_item(struct ui *ui, const struct menu *menu, int index, int y)
{
    struct canvas *canvas = &ui->canvas;
    const struct menu_item *item = &menu->items[index];
    const int width = smaller(larger(MENU_WIDTH, menu->width), canvas->width);
    const struct rect row = {(canvas->width - width) / 2, y, width, 1};
    const bool chosen = index == ui_layer(ui)->chosen;
    const struct style lit = {INK_ON_CHOSEN, INK_CHOSEN, true};
    const struct style quiet = chosen ? lit : style_quiet;
    const int margin = width >= MENU_WIDTH ? 1 : 0;

    canvas_fill(canvas, row, quiet.back);
    canvas_hotspot(canvas, row, (struct command){UI_ITEM, index});
    canvas_text(canvas, row.x + margin, y, chosen ? "›" : " ", quiet);
    canvas_put(canvas, row.x + 1 + 2 * margin, y, shortcut(ui, item, index), quiet);
    const int label_x = row.x + 3 + 3 * margin;
    const int label_end =
        canvas_text(canvas, label_x, y, item->label.text, chosen ? lit : style_text);
    if (chosen)
        canvas_focus(
            canvas, (struct point){label_x, y},
            phrase_of(item->value.text[0] ? "%s: %s" : "%s%s", item->label.text, item->value.text));
    const int right = row.x + width - 1 - margin;
    if (item->command.action != UI_CYCLE) {
        const int x = right + 1 - text_width(item->value.text);
        if (x > label_end)
            canvas_text(canvas, x, y, item->value.text, quiet);
        return;
    }
    const int left = larger(right - VALUE_WIDTH - 1 - 2 * margin, label_end + 1);
    canvas_text(canvas, left, y, "‹", quiet);
    canvas_text(canvas, right, y, "›", quiet);
    canvas_centre(canvas, (struct rect){left + 1, y, right - left - 1, 1}, item->value.text,
                  chosen ? lit : style_accent);
    canvas_hotspot(canvas, (struct rect){left - 1, y, 3, 1},
                   (struct command){UI_ITEM_BACKWARDS, index});
}

static void draw_footer(struct ui *ui, bool scrolls, bool on_setting)
{
    const bool is_title = ui->top == 0;

    const bool is_narrow = ui->canvas.width < NARROW_WIDTH;
    const struct footer_key keys[] = {
        {"↑", "Up", scrolls ? UI_PAGE_UP : UI_UP, scrolls ? 0 : 3},
        {"↓", scrolls ? "More" : "Down", scrolls ? UI_PAGE_DOWN : UI_DOWN, scrolls ? 0 : 3},
        {is_narrow ? "c" : "Enter", on_setting ? "Change" : "Choose", UI_CONTINUE, 1},
        {is_title    ? NULL
         : is_narrow ? "b"
                     : "Esc",
         "Back", UI_BACK, 0},
        {"?", "Help", UI_HELP, is_title ? 0 : 2},
        {"q", "Quit", UI_QUIT, is_title ? 0 : 2},
    };
    widget_footer(ui, keys, sizeof keys / sizeof *keys);
}

void menu_draw_items(struct ui *ui, const struct menu *menu, int top)
{
    struct canvas *canvas = &ui->canvas;
    struct layer *layer = ui_layer(ui);
    const int room = canvas->height - 1 - top;
    const bool is_roomy = room >= menu_height(menu);
    const int shown = smaller(menu->count, room - MEANING_ROWS);
    layer->page_rows = shown;
    layer->scroll = clamped(layer->scroll, layer->chosen - shown + 1, layer->chosen);
    layer->scroll = clamped(layer->scroll, 0, menu->count - shown);

    int y = top;
    for (int i = layer->scroll; i < layer->scroll + shown; i++) {
        y += is_roomy && menu->items[i].starts_group;
        draw_item(ui, menu, i, y++);
    }
    y += y + MEANING_ROWS < canvas->height - 1;
    const struct menu_item *chosen = &menu->items[layer->chosen];
    const int width = smaller(MEANING_WIDTH, canvas->width);
    canvas_wrap(canvas,
                (struct rect){(canvas->width - width) / 2, y, width, canvas->height - 1 - y},
                chosen->meaning.text, ALIGN_CENTRE, style_quiet);
    draw_footer(ui, shown < menu->count, chosen->command.action == UI_CYCLE);
    widget_notice(ui, canvas->height - 2);
}

struct rect menu_draw_with_room(struct ui *ui, int picture_rows)
{
    struct canvas *canvas = &ui->canvas;
    struct menu menu;
    menu_list(ui, &menu);
    int spare = canvas->height - 2 - menu_height(&menu);
    const int breath = spare > 0 ? 1 : 0;
    const int picture = spare - breath > picture_rows && picture_rows > 0 ? picture_rows + 1 : 0;
    const int top = larger(0, spare - breath - picture) / 2;
    canvas_centre(canvas, (struct rect){0, top, canvas->width, 1}, menu.heading, style_accent);
    menu_draw_items(ui, &menu, top + 1 + breath + picture);
    return (struct rect){0, top + 1 + breath, canvas->width, larger(0, picture - 1)};
}

void menu_draw(struct ui *ui)
{
    (void)menu_draw_with_room(ui, 0);
}

enum key_context menu_context(const struct ui *ui)
{
    return ui->top == 0 ? IN_TITLE : IN_MENU;
}

static void use_item(struct ui *ui, const struct menu *menu, int index, int step)
{
    if (index >= menu->count)
        return;
    ui_layer(ui)->chosen = index;
    const struct command command = menu->items[index].command;
    /* No click could turn the mouse on again. */
    if (command.action == UI_CYCLE && command.value == SETTING_MOUSE && ui->is_clicking)
        (void)ui_ask_first(ui, (struct command){UI_MOUSE_OFF, 0});
    else if (command.action == UI_CYCLE)
        app_cycle(ui->app, (enum setting)command.value, step);
    else
        ui_choose(ui, command);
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
        layer->chosen += command.action == UI_PAGE_UP ? -layer->page_rows : layer->page_rows;
        return true;
    case UI_LEFT:
    case UI_RIGHT:
        if (menu.items[layer->chosen].command.action == UI_CYCLE)
            use_item(ui, &menu, layer->chosen, command.action == UI_LEFT ? -1 : 1);
        return true;
    case UI_CONTINUE:
        use_item(ui, &menu, layer->chosen, 1);
        return true;
    case UI_DIGIT:
    case UI_ITEM:
    case UI_ITEM_BACKWARDS:
        use_item(ui, &menu, command.value, command.action == UI_ITEM_BACKWARDS ? -1 : 1);
        return true;
    default:
        return false;
    }
}
