/* A list of items. */
#include "tui/draw/menu.h"

#include "tui/draw/widgets.h"
#include "words/settings.h"

#include <assert.h>

enum { MENU_WIDTH = 40, MEANING_WIDTH = 60, MEANING_ROWS = 2, VALUE_WIDTH = 13, DIGITS = 10 };

static char digit_of(int place)
{
    return (char)(place < DIGITS ? '0' + (place + 1) % DIGITS : ' ');
}

struct menu_item *menu_add_said(struct menu *menu, struct command command, const char *label,
                                const char *meaning)
{
    assert(menu->count < MAX_MENU_ITEMS);
    menu->items[menu->count] =
        (struct menu_item){label, meaning, "", command, false, digit_of(menu->numbered++)};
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
    const int choice = setting == SETTING_BOT ? (int)settings_level(view->settings, view->rules)
                                              : view->settings->choices[setting];
    struct menu_item *item = menu_add_said(
        menu, (struct command){UI_CYCLE, (int)setting}, words_setting_label(words, setting),
        setting == SETTING_BOT ? words_level_meaning(words, (fir_level)choice, view->rules)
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

int menu_height(const struct menu *menu)
{
    int height = menu->count + 1 + MEANING_ROWS;
    for (int i = 0; i < menu->count; i++)
        height += menu->items[i].starts_group;
    return height;
}

static int row_width(const struct menu *menu)
{
    return smaller(larger(MENU_WIDTH, menu->width), menu->ui->canvas.width);
}

int menu_value_room(const struct menu *menu, const char *label)
{
    const int width = row_width(menu);
    return width - text_width(label) - (width >= MENU_WIDTH ? 8 : 4);
}

static bool cycles(const struct menu_item *item)
{
    return item->command.action == UI_CYCLE || item->command.action == UI_NEXT_RULE;
}

static void draw_item(struct ui *ui, const struct menu *menu, int index, int y)
{
    struct canvas *canvas = &ui->canvas;
    const struct menu_item *item = &menu->items[index];
    const int width = row_width(menu);
    const struct rect row = {(canvas->width - width) / 2, y, width, 1};
    const bool chosen = index == ui_layer(ui)->chosen;
    const struct style lit = {INK_ON_CHOSEN, INK_CHOSEN, true};
    const struct style quiet = chosen ? lit : style_quiet;
    const int margin = width >= MENU_WIDTH ? 1 : 0;

    canvas_fill(canvas, row, quiet.back);
    canvas_hotspot(canvas, row, (struct command){UI_ITEM, index});
    canvas_text(canvas, row.x + margin, y, chosen ? "›" : " ", quiet);
    canvas_put(canvas, row.x + 1 + 2 * margin, y, (uint32_t)item->key, quiet);
    const int label_x = row.x + 3 + 3 * margin;
    const int label_end = canvas_text(canvas, label_x, y, item->label, chosen ? lit : style_text);
    if (chosen)
        canvas_focus(canvas, (struct point){label_x, y},
                     item->value[0] ? say(&ui->words, SAY_ITEM_WITH_VALUE, item->label, item->value)
                                    : item->label);
    const int right = row.x + width - 1 - margin;
    if (!cycles(item)) {
        const int x = right + 1 - text_width(item->value);
        if (x > label_end)
            canvas_text(canvas, x, y, item->value, quiet);
        return;
    }
    const int left = larger(right - VALUE_WIDTH - 1 - 2 * margin, label_end + 1);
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
                chosen->meaning, ALIGN_CENTRE, style_quiet);
    draw_footer(ui, shown < menu->count, cycles(chosen));
}

struct rect menu_draw_with_room(struct ui *ui, int picture_rows)
{
    struct canvas *canvas = &ui->canvas;
    struct menu menu;
    menu_list(ui, &menu);
    int spare = canvas->height - 2 - menu_height(&menu);
    const int picture = spare > picture_rows && picture_rows > 0 ? picture_rows + 1 : 0;
    const int breath = spare > picture ? 1 : 0;
    const int top = larger(0, spare - breath - picture) / 2;
    canvas_centre(canvas, (struct rect){0, top, canvas->width, 1},
                  say_plain(&ui->words, menu.heading), style_accent);
    menu_draw_items(ui, &menu, top + 1 + breath + picture);
    return (struct rect){0, top + 1 + breath, canvas->width, larger(0, picture - 1)};
}

void menu_draw(struct ui *ui)
{
    (void)menu_draw_with_room(ui, 0);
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
