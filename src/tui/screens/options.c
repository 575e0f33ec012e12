/* The options, under a few discs that show how the board will look. */
#include "tui/board/disc.h"
#include "tui/draw/menu.h"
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

static void list(struct ui *ui, struct menu *menu)
{
    menu->heading = HEADING_OPTIONS;
    struct menu_item *voice = menu_add_setting(menu, SETTING_VOICE);
    const char *problem = app_voice_problem(ui->app, &ui->words);
    if (problem[0] != '\0' && ui_is_on(ui, SETTING_VOICE))
        voice->meaning = problem;
    menu_add_setting(menu, SETTING_MUTE);
    menu_add_setting(menu, SETTING_NARRATE);
    menu_add_setting(menu, SETTING_ONE_TAP);
    menu_add_setting(menu, SETTING_MOUSE);
    menu_add_setting(menu, SETTING_THEME)->starts_group = true;
    menu_add_setting(menu, SETTING_ANIMATION);
    menu_add_setting(menu, SETTING_COLOR);
    menu_add_setting(menu, SETTING_ASCII);
    menu_add_setting(menu, SETTING_THREATS)->starts_group = true;
    menu_add_setting(menu, SETTING_WARNINGS);
    add_name(ui, menu, PLAYER_1);
    add_name(ui, menu, PLAYER_2);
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

static void draw_preview(struct canvas *canvas, struct rect area)
{
    const struct disc samples[] = {
        disc_numbered(DISC_SOLID, PLAYER_1, 0, 0),
        disc_numbered(DISC_SOLID, PLAYER_2, '[', ']'),
        disc_numbered(DISC_GHOST, PLAYER_1, '(', ')'),
        {.finish = DISC_HOLE},
    };
    const int count = COUNT_OF(samples);
    struct disc_shape shape;
    disc_shape_fit(&shape, disc_pitch(area.height), canvas->look.glyphs);
    const int step = shape.width + 1;
    const int left = (area.width - count * step - 1) / 2;
    canvas_fill(canvas, (struct rect){left, area.y, count * step + 1, area.height}, INK_BOARD);
    for (int i = 0; i < count; i++)
        disc_draw(canvas, &shape,
                  (struct point){left + step / 2 + i * step, area.y + area.height / 2}, samples[i],
                  INK_BOARD);
}

static void draw(struct ui *ui)
{
    enum { PREVIEW_ROWS = 3 };
    struct rect area = menu_draw_with_room(ui, PREVIEW_ROWS);
    if (area.height == 0) {
        /* In a short window the preview takes the heading's row. */
        area = (struct rect){0, 0, ui->canvas.width, 1};
        canvas_fill(&ui->canvas, area, INK_PAGE);
    }
    draw_preview(&ui->canvas, area);
}

const struct screen options_screen = {IN_MENU, draw, act, list, NULL};
