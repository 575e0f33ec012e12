/* The options, under a few discs that show how the board will look. */
#include "tui/draw/menu.h"
#include "tui/draw/widgets.h"
#include "words/language.h"
#include "words/settings.h"

static void add_name(struct ui *ui, struct menu *menu, enum player player)
{
    struct words *words = &ui->words;
    const enum setting setting = setting_of_name(player);
    const char *name = words_setting_text(words, ui->view->settings, setting);
    menu_add_said(menu, (struct command){UI_RENAME, (int)player},
                  words_setting_label(words, setting),
                  words_setting_meaning(words, ui->view->settings, setting))
        ->value = name[0] != '\0' ? name : say(words, LABEL_NO_NAME);
}

static void add_language(struct ui *ui, struct menu *menu)
{
    const char *chosen = settings_text(ui->view->settings, SETTING_LANGUAGE);
    const char *problem = words_language_problem(&ui->words, chosen);
    struct menu_item *item = menu_add_setting(menu, SETTING_LANGUAGE);
    item->value = words_language(&ui->words, chosen);
    if (problem[0] != '\0')
        item->meaning = problem;
}

static void add_audible(struct ui *ui, struct menu *menu, enum setting setting)
{
    struct menu_item *item = menu_add_setting(menu, setting);
    const char *problem = app_voice_problem(ui->app, &ui->words);
    if (problem[0] != '\0' && ui_is_on(ui, setting))
        item->meaning = problem;
}

static void list(struct ui *ui, struct menu *menu)
{
    menu->heading = HEADING_OPTIONS;
    add_audible(ui, menu, SETTING_VOICE);
    menu_add_setting(menu, SETTING_MUTE);
    menu_add_setting(menu, SETTING_NARRATE);
    add_audible(ui, menu, SETTING_SOUNDS);
    menu_add_setting(menu, SETTING_ONE_TAP);
    menu_add_setting(menu, SETTING_MOUSE);
    menu_add_setting(menu, SETTING_THEME)->starts_group = true;
    menu_add_setting(menu, SETTING_GRAPHICS);
    menu_add_setting(menu, SETTING_ANIMATION);
    menu_add_setting(menu, SETTING_COLOR);
    menu_add_setting(menu, SETTING_ASCII);
    menu_add_setting(menu, SETTING_THREATS)->starts_group = true;
    menu_add_setting(menu, SETTING_WARNINGS);
    if (ui->view->played ? match_shares_terminal(ui->view->played) : ui_is_on(ui, SETTING_PASS))
        menu_add_setting(menu, SETTING_PASS_SCREEN);
    add_name(ui, menu, PLAYER_1);
    add_name(ui, menu, PLAYER_2);
    add_language(ui, menu); /* last, so that Up finds it in a language that one cannot read */
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action != UI_RENAME)
        return menu_act(ui, command);
    text_set(&ui->field,
             settings_text(ui->view->settings, setting_of_name((enum player)command.value)));
    ui_open(ui, &name_screen);
    ui_layer(ui)->subject = command;
    return true;
}

static void draw_preview(struct canvas *canvas, struct rect room)
{
    static const struct piece samples[] = {
        {.finish = FINISH_SOLID, .player = PLAYER_1},
        {.finish = FINISH_SOLID, .player = PLAYER_2, .ring = RING_LAST},
        {.finish = FINISH_GHOST, .player = PLAYER_1},
        {.finish = FINISH_HOLE},
    };
    struct figure figure = figure_of_word(room, LOGO_DISCS);
    for (int i = 0; i < COUNT_OF(samples); i++)
        figure.pieces[i][0] = samples[i];
    figure_draw(canvas, &figure);
}

static void draw(struct ui *ui)
{
    enum { PREVIEW_ROWS = 3 };
    struct canvas *canvas = &ui->canvas;
    struct menu menu;
    menu_list(ui, &menu);
    /* Figures must not overlap, so a dimmed board gives way to the preview. */
    canvas_clear(canvas, canvas->look);
    const struct rect all = {0, 0, canvas->width, PREVIEW_ROWS};
    menu.picture = (struct point){figure_of_word(all, LOGO_DISCS).area.width, PREVIEW_ROWS};
    const struct rect room = menu_draw_listed(ui, &menu);
    if (room.height > 0) {
        draw_preview(canvas, room);
        return;
    }
    /* It shares the heading's row, or in a small window takes its place. */
    if (!dialog_is_framed(canvas)) {
        menu.heading = NULL;
        canvas_clear(canvas, canvas->look);
        (void)menu_draw_listed(ui, &menu);
    }
    draw_preview(canvas, (struct rect){0, 0, canvas->width, 1});
}

const struct screen options_screen = {IN_MENU, draw, act, list, NULL};
