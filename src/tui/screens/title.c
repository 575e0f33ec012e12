/* The title screen: one key starts a match, and the rest chooses which. */
#include "tui/draw/menu.h"
#include "tui/draw/widgets.h"
#include "words/clocks.h"
#include "words/fair.h"
#include "words/own_games.h"
#include "words/settings.h"
#include "words/summaries.h"

#include <string.h>

enum { MOST_GAMES = 3 };

static void list_match_choices(struct ui *ui, struct menu *menu)
{
    menu->heading = HEADING_MATCH;
    menu_add_setting(menu, SETTING_CLASSIC);
    if (!ui_is_on(ui, SETTING_PASS))
        menu_add_setting(menu, SETTING_SECOND);
    else
        menu_keep_digits(menu, 1);
    menu_add_setting(menu, SETTING_FAIR);
    menu_add_setting(menu, SETTING_CLOCK);
    if (ui_is_on(ui, SETTING_PASS))
        menu_add_setting(menu, SETTING_PASS_SCREEN);
}

static const struct screen match_screen = {IN_MENU, menu_draw, menu_act, list_match_choices, NULL};

static const char *match_remark(struct ui *ui)
{
    const int *choices = ui->view->settings->choices;
    const char *kind = words_choice_label(&ui->words, SETTING_CLASSIC, choices[SETTING_CLASSIC]);
    if (settings_fair(ui->view->settings, ui->view->rules))
        kind = say(&ui->words, SAY_WITH_FAIR_START, kind);
    const struct time_control clock = settings_clock(ui->view->settings);
    if (clock_is_on(clock))
        return say(&ui->words, SAY_KIND_AND_CLOCK, kind, clock_text(clock).text);
    if (ui_is_on(ui, SETTING_PASS) || !ui_is_on(ui, SETTING_SECOND))
        return kind;
    return say(&ui->words, SAY_MATCH_REMARK, kind,
               words_choice_label(&ui->words, SETTING_SECOND, choices[SETTING_SECOND]));
}

static void add_friends(struct ui *ui, struct menu *menu)
{
    const char *remark = words_games_remark(&ui->words, app_own_games(ui->app));
    struct menu_item *friends = menu_add(menu, UI_FRIENDS, ITEM_FRIENDS);
    friends->value = remark[0] != '\0' ? remark : say(&ui->words, LABEL_FRIENDS_REMARK);
    friends->value_ink = remark[0] != '\0' ? INK_ACCENT : INK_QUIET;
    friends->starts_group = true;
}

static void list(struct ui *ui, struct menu *menu)
{
    struct words *words = &ui->words;
    const struct history_entry *unfinished = app_unfinished(ui->app);
    if (unfinished) {
        const struct summary *summary = &unfinished->summary;
        const char *meaning = say(words, MEANING_RESUME, words_summary_progress(words, summary),
                                  timestamp_local(&summary->played).full);
        menu_add_said(menu, (struct command){UI_RESUME, 0}, say(words, LABEL_RESUME), meaning)
            ->value =
            words_opponent_within(words, summary, menu_value_room(menu, say(words, LABEL_RESUME)));
        menu_unnumber_last(menu, 'r');
    }
    menu_add(menu, UI_NEW, unfinished ? LABEL_PLAY_ANOTHER : LABEL_PLAY, "")->meaning =
        words_play_meaning(words, ui->view->rules);
    menu_add_setting(menu, SETTING_PASS)->starts_group = true;
    menu_add(menu, UI_MATCH_CHOICES, ITEM_MATCH)->value = match_remark(ui);
    if (!ui_is_on(ui, SETTING_PASS))
        menu_add_setting(menu, SETTING_BOT);
    else
        menu_keep_digits(menu, 1);
    struct menu_item *board = menu_add(menu, UI_BOARDS, ITEM_BOARD);
    board->value = words_board_within(words, ui->view->rules, menu_value_room(menu, board->label));
    add_friends(ui, menu);
    menu_add(menu, UI_LEARN, ITEM_LEARN)->value = say(words, LABEL_LEARN_REMARK);
    menu_add(menu, UI_HISTORY, ITEM_HISTORY);
    menu_add(menu, UI_STATS, ITEM_STATS);
    menu_add(menu, UI_OPTIONS, ITEM_OPTIONS);
    menu_unnumber_last(menu, 'o');
    const int room = MOST_GAMES - own_games_add(ui, menu, MOST_GAMES, true);
    const struct lobby_list *lobby = app_lobby(ui->app);
    for (int i = 0; i < smaller(lobby->count, room) && !lobby_is_seated(&lobby->games[i]); i++)
        friends_add_game(ui, menu, i);
}

/* F O U R on four discs in a row, over the rest of the name. */
struct logo {
    int disc_rows, gap, rest_rows;
};

static int logo_height(struct logo logo)
{
    return logo.disc_rows + logo.gap + logo.rest_rows;
}

static struct figure logo_discs(const struct canvas *canvas, int top, int rows)
{
    return figure_of_word((struct rect){0, top, canvas->width, rows}, LOGO_DISCS);
}

/* The largest that leaves the menu its air; or if that is a small one, that leaves it its items. */
static struct logo logo_for(const struct canvas *canvas, const struct menu *menu)
{
    static const struct logo logos[] = {{11, 1, 9}, {11, 1, 7}, {9, 1, 6}, {7, 1, 5}, {7, 0, 4},
                                        {7, 1, 1},  {5, 1, 1},  {5, 0, 1}, {3, 0, 1}};
    for (int i = 0; i < COUNT_OF(logos); i++) {
        const struct logo logo = logos[i];
        const int needed =
            logo.gap > 0 || logo.disc_rows > 5 ? menu_height(menu) + 3 : menu_least_height(menu);
        if (logo_height(logo) + needed < canvas->height &&
            logo_discs(canvas, 0, logo.disc_rows).area.height == logo.disc_rows)
            return logo;
    }
    return (struct logo){0};
}

static void draw_logo(struct canvas *canvas, struct logo logo, int top)
{
    struct figure figure = logo_discs(canvas, top, logo.disc_rows);
    const struct rect rest = {figure.area.x, top + logo.disc_rows + logo.gap, figure.area.width,
                              logo.rest_rows};
    if (logo.rest_rows > 1) {
        figure.area.height = logo_height(logo);
        figure.headline_area = rest;
        memcpy(figure.headline, LOGO_REST_LARGE, sizeof LOGO_REST_LARGE);
    }
    figure_draw(canvas, &figure);
    if (logo.rest_rows == 1)
        canvas_centre(canvas, rest, LOGO_REST, style_strong);
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    struct menu menu;
    menu_list(ui, &menu);
    /* Choosing pass and play hides an item; the rest must not move from under the pointer. */
    menu.kept_rows = ui_is_on(ui, SETTING_PASS) ? 1 : 0;
    menu.has_caption = true;
    const struct logo logo = logo_for(canvas, &menu);
    const int room = canvas->height - 1 - logo_height(logo);
    /* A row above the discs matters more than those inside the panel's edges. */
    const int height = smaller(room - (room > menu_least_height(&menu)), menu_height(&menu));
    const int gap = logo.disc_rows > 0 ? smaller((room - height) / 2, 2) : 0;
    const int top = (room - height - gap + 1) / 2;
    /* Where large letters or none at all are drawn, the panel tells the name in plain ones. */
    menu.heading = logo.rest_rows == 1 ? NULL : LOGO_PLAIN;
    (void)menu_draw_within(ui, &menu, top + logo_height(logo) + gap, height);
    if (logo.disc_rows > 0)
        draw_logo(canvas, logo, top);
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action == UI_RESUME)
        return !app_unfinished(ui->app);
    if (command.action != UI_MATCH_CHOICES)
        return menu_act(ui, command);
    ui_open(ui, &match_screen);
    return true;
}

const struct screen title_screen = {IN_TITLE, draw, act, list, NULL};
