/* The choice of board: one that has a name, or one's own. */
#include "game/examples.h"
#include "tui/draw/menu.h"
#include "words/board.h"
#include "words/settings.h"

enum { ROW_WIDTH = 40 };

enum part { PART_COLUMNS, PART_ROWS, PART_LINE, PART_POPS };

static const enum preset presets[] = {PRESET_STANDARD, PRESET_SMALL, PRESET_LARGE, PRESET_FIVE,
                                      PRESET_POPOUT};

/* What the rules are, unless it is more to the point that the board would not fit. */
static const char *meaning_of(struct ui *ui, fir_rules rules)
{
    const struct point least = layout_least(rules);
    if (ui->canvas.width < least.x || ui->canvas.height < least.y)
        return say(&ui->words, SAY_WINDOW_TOO_SMALL, least.x, least.y);
    return words_board_meaning(&ui->words, rules);
}

static void add_part(struct ui *ui, struct menu *menu, enum part part, const char *label,
                     const char *value)
{
    menu_add_said(menu, (struct command){UI_NEXT_RULE, (int)part}, say_plain(&ui->words, label),
                  meaning_of(ui, ui->view->rules))
        ->value = value;
}

static void list_own(struct ui *ui, struct menu *menu)
{
    struct words *words = &ui->words;
    const fir_rules rules = ui->view->rules;
    menu->heading = HEADING_OWN_BOARD;
    add_part(ui, menu, PART_COLUMNS, LABEL_COLUMNS_PART, say(words, "%d", rules.columns));
    add_part(ui, menu, PART_ROWS, LABEL_ROWS_PART, say(words, "%d", rules.rows));
    add_part(ui, menu, PART_LINE, LABEL_LINE_PART, say(words, "%d", rules.line));
    add_part(ui, menu, PART_POPS, LABEL_POPS_PART,
             words_choice_label(words, SETTING_POPOUT, rules.pops ? CHOICE_ON : CHOICE_OFF));
    menu_add_said(menu, (struct command){UI_KEEP_BOARD, 0}, say(words, LABEL_DONE),
                  meaning_of(ui, rules))
        ->starts_group = true;
}

static int wrapped(int value, int least, int most)
{
    if (value < least)
        return most;
    return value > most ? least : value;
}

/* A line shrinks with the board, so that the rules are always good. */
static fir_rules stepped(fir_rules rules, enum part part, int step)
{
    if (part == PART_COLUMNS)
        rules.columns = wrapped(rules.columns + step, FIR_LEAST_SIDE, FIR_MOST_SIDE);
    if (part == PART_ROWS)
        rules.rows = wrapped(rules.rows + step, FIR_LEAST_SIDE, FIR_MOST_SIDE);
    if (part == PART_POPS)
        rules.pops = !rules.pops;
    const int longest = smaller(FIR_MOST_LINE, larger(rules.columns, rules.rows));
    rules.line = part == PART_LINE ? wrapped(rules.line + step, FIR_LEAST_LINE, longest)
                                   : smaller(rules.line, longest);
    return rules;
}

/* A round that was won by the rules under the cursor. The room is that of the largest board on
 * offer, so that the items keep still. */
static void draw_with_preview(struct ui *ui, fir_rules largest)
{
    struct menu menu;
    menu_list(ui, &menu);
    menu.width = ROW_WIDTH;
    menu.picture = board_small_size(largest);
    const struct rect room = menu_draw_listed(ui, &menu);
    const struct command chosen = menu.items[ui_layer(ui)->chosen].command;
    const fir_rules rules =
        chosen.action == UI_PRESET ? preset_rules((enum preset)chosen.value) : ui->view->rules;
    const struct example example = example_of(SHOWS_LINE, rules);
    if (room.height > 0 && example.exists)
        board_draw_small(&ui->canvas, rect_centred(room, board_small_size(rules)), &example.game,
                         PLAYER_1, example.marked);
}

static void draw_own(struct ui *ui)
{
    draw_with_preview(ui, (fir_rules){.columns = FIR_MOST_SIDE, .rows = FIR_MOST_SIDE});
}

static void draw(struct ui *ui)
{
    fir_rules largest = ui->view->rules;
    for (int i = 0; i < COUNT_OF(presets); i++) {
        largest.columns = larger(largest.columns, preset_rules(presets[i]).columns);
        largest.rows = larger(largest.rows, preset_rules(presets[i]).rows);
    }
    draw_with_preview(ui, largest);
}

static bool act(struct ui *ui, struct command command);

static const struct screen own_screen = {IN_MENU, draw_own, act, list_own, NULL};

static void choose(struct ui *ui, fir_rules rules)
{
    app_send(ui->app, (struct event){.kind = EVENT_CHOOSE_RULES, .rules = rules});
}

/* To the title, with Play under the cursor. */
static void finish(struct ui *ui)
{
    ui->top = 0;
    ui_layer(ui)->chosen = app_unfinished(ui->app) ? 1 : 0;
}

static bool act(struct ui *ui, struct command command)
{
    switch (command.action) {
    case UI_BOARDS:
        ui_open(ui, &own_screen);
        return true;
    case UI_PRESET:
        choose(ui, preset_rules((enum preset)command.value));
        finish(ui);
        return true;
    case UI_KEEP_BOARD:
        finish(ui);
        return true;
    case UI_NEXT_RULE:
    case UI_PREVIOUS_RULE:
        choose(ui, stepped(ui->view->rules, (enum part)command.value,
                           command.action == UI_NEXT_RULE ? 1 : -1));
        return true;
    default:
        return menu_act(ui, command);
    }
}

static void list(struct ui *ui, struct menu *menu)
{
    const enum preset chosen = rules_preset(ui->view->rules);
    const char *mark = say(&ui->words, LABEL_CHOSEN);
    menu->heading = HEADING_BOARD;
    for (int i = 0; i < COUNT_OF(presets); i++) {
        const fir_rules rules = preset_rules(presets[i]);
        struct menu_item *item =
            menu_add_said(menu, (struct command){UI_PRESET, (int)presets[i]},
                          words_preset(&ui->words, presets[i]), meaning_of(ui, rules));
        item->value = presets[i] == chosen ? mark : "";
        item->value_ink = INK_GOOD;
    }
    struct menu_item *own = menu_add(menu, UI_BOARDS, ITEM_OWN_BOARD);
    own->value = chosen == PRESET_OWN ? mark : "";
    own->value_ink = INK_GOOD;
    own->starts_group = true;
}

const struct screen boards_screen = {IN_MENU, draw, act, list, NULL};
