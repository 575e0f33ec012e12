/* The player's games with friends: as items of other menus, and all of them page by page. */
#include "words/own_games.h"
#include "tui/draw/menu.h"

enum { PAGE_GAMES = 8 };

static void add_game(struct ui *ui, struct menu *menu, int index)
{
    const struct kept_game *game = &app_own_games(ui->app)->list[index];
    const char *state = words_own_game_state(&ui->words, game);
    struct menu_item *item =
        menu_add_said(menu, (struct command){UI_OWN_GAME, index},
                      words_own_game_label(&ui->words, game, menu_value_room(menu, state) - 1),
                      words_own_game_meaning(&ui->words, game));
    item->value = state;
    item->value_ink = own_game_needs_player(game) ? INK_ACCENT : INK_QUIET;
}

int own_games_add(struct ui *ui, struct menu *menu, int most, bool are_pressing)
{
    const struct own_games *games = app_own_games(ui->app);
    int added = 0;
    for (int i = 0; i < games->count && added < most; i++) {
        const struct kept_game *game = &games->list[i];
        /* Someone who shares the profile may have come to join it. */
        const bool is_listed =
            game->state == GAME_OPEN && app_lists_game(ui->app, &game->summary.setup.code);
        if (is_listed || (are_pressing && !own_game_needs_player(game)))
            continue;
        add_game(ui, menu, i);
        menu->items[menu->count - 1].starts_group = added++ == 0;
        menu_unnumber_last(menu, ' ');
    }
    return added;
}

static void list(struct ui *ui, struct menu *menu)
{
    struct words *words = &ui->words;
    const int count = app_own_games(ui->app)->count;
    const int first =
        clamped(ui_layer(ui)->subject.value, 0, (count - 1) / PAGE_GAMES * PAGE_GAMES);
    const int end = smaller(first + PAGE_GAMES, count);
    const char *place = say(words, SAY_GAMES_SHOWN, first + 1, end, count);
    menu->heading = HEADING_OWN_GAMES;
    if (count == 0) {
        menu_add(menu, UI_BACK, LABEL_BACK, SAY_NO_OWN_GAMES);
        return;
    }
    for (int i = first; i < end; i++)
        add_game(ui, menu, i);
    menu_keep_digits(menu, first + PAGE_GAMES - end);
    if (end < count)
        menu_add_said(menu, (struct command){UI_TURN_PAGE, end}, say(words, LABEL_NEXT_GAMES),
                      place);
    else
        menu_keep_digits(menu, 1);
    if (first > 0)
        menu_add_said(menu, (struct command){UI_TURN_PAGE, first - PAGE_GAMES},
                      say(words, LABEL_PREVIOUS_GAMES), place);
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action != UI_TURN_PAGE)
        return menu_act(ui, command);
    *ui_layer(ui) = (struct layer){&own_games_screen, .subject = command};
    return true;
}

const struct screen own_games_screen = {IN_MENU, menu_draw, act, list, NULL};
