/* Playing at two terminals: the lobby, and the menus of a meeting. */
#include "tui/draw/menu.h"
#include "words/meeting.h"
#include "words/own_games.h"
#include "words/seeking.h"

void friends_add_game(struct ui *ui, struct menu *menu, int index)
{
    const struct match_setup *game = &app_lobby(ui->app)->games[index];
    struct menu_item *item =
        menu_add_said(menu, (struct command){UI_LISTED_GAME, index},
                      words_game_label(&ui->words, game), words_game_meaning(&ui->words, game));
    item->value = arena_format(&ui->words.arena, "%s", code_text(&game->code).text);
    item->value_ink = INK_ACCENT;
    item->starts_group = index == 0;
    menu_unnumber_last(menu, ' ');
}

static void add_own_games(struct ui *ui, struct menu *menu)
{
    enum { MOST_SHOWN = 3 };
    const int count = app_own_games(ui->app)->count;
    (void)own_games_add(ui, menu, MOST_SHOWN, false);
    if (count > MOST_SHOWN)
        menu_add(menu, UI_OWN_GAMES, LABEL_ALL_OWN_GAMES, MEANING_ALL_OWN_GAMES)->value =
            arena_format(&ui->words.arena, "%d", count);
}

static void list(struct ui *ui, struct menu *menu)
{
    const struct lobby_list *lobby = app_lobby(ui->app);
    menu->heading = HEADING_FRIENDS;
    menu_add(menu, UI_HOST, ITEM_HOST);
    menu_add(menu, UI_HOST, ITEM_HOST_PRIVATE)->command.value = true;
    menu_add(menu, UI_ENTER_CODE, ITEM_ENTER_CODE);
    menu_add_setting(menu, SETTING_CLASSIC);
    menu_add_setting(menu, SETTING_CLOCK);
    menu_add_setting(menu, SETTING_FAIR);
    menu_add(menu, UI_FIND_OPPONENT, ITEM_FIND_OPPONENT);
    add_own_games(ui, menu);
    const int room = MAX_MENU_ITEMS - 1 - menu->count;
    for (int i = 0; i < smaller(lobby->count, room); i++)
        friends_add_game(ui, menu, i);
    if (lobby->count > room) {
        menu_add_said(
            menu, (struct command){UI_ENTER_CODE, 0},
            say_count(&ui->words, lobby->count - room, SAY_MORE_GAMES, lobby->count - room),
            say(&ui->words, MEANING_MORE_GAMES));
        menu_unnumber_last(menu, ' ');
    } else if (lobby->count == 0) {
        struct menu_item *item = lobby->is_unread
                                     ? menu_add(menu, UI_NONE, LABEL_LOBBY_UNREAD, SAY_LOBBY_UNREAD)
                                     : menu_add(menu, UI_NONE, ITEM_NO_GAMES);
        item->label_ink = INK_QUIET;
        item->starts_group = true;
        menu_unnumber_last(menu, ' ');
    }
}

const struct screen friends_screen = {IN_MENU, menu_draw, menu_act, list, NULL};

static void list_reactions(struct ui *ui, struct menu *menu)
{
    menu->heading = HEADING_REACTIONS;
    for (int i = 0; i < REACTION_COUNT; i++)
        menu_add_said(menu, (struct command){UI_SAY, i}, words_reaction(&ui->words, i), "");
}

const struct screen reactions_screen = {IN_MENU, menu_draw, menu_act, list_reactions, NULL};

void friends_add_endings(struct ui *ui, struct menu *menu)
{
    if (view_allows(ui->view, EVENT_CLAIM)) {
        menu_add(menu, UI_CLAIM, ITEM_CLAIM)->label_ink = INK_ACCENT;
        menu_unnumber_last(menu, ' ');
    }
    if (view_allows(ui->view, EVENT_CALL_OFF)) {
        menu_add(menu, UI_CALL_OFF, ITEM_CALL_OFF);
        menu_unnumber_last(menu, ' ');
    }
}

void friends_add_actions(struct ui *ui, struct menu *menu)
{
    struct words *words = &ui->words;
    const struct view *view = ui->view;
    const int first = menu->count;
    if (view->offers[EVENT_SAY] != OFFER_NONE) {
        menu_add(menu, UI_REACTIONS, ITEM_SAY_SOMETHING);
        menu_add(menu, UI_UNDO, ITEM_ASK_TO_UNDO);
    } else {
        menu_keep_digits(menu, 2);
    }
    if (view_allows(view, EVENT_RESIGN))
        menu_add(menu, UI_RESIGN, ITEM_RESIGN);
    else
        menu_keep_digits(menu, 1);
    if (view->scene == SCENE_RESULT)
        menu_add(menu, UI_REVIEW, ITEM_REVIEW);
    else
        menu_keep_digits(menu, 1);
    const char *rejoin = words_rejoin_code(words, view);
    menu_add_said(menu, (struct command){UI_COPY_CODE, 0},
                  say(words, rejoin[0] ? LABEL_COPY_REJOIN_CODE : LABEL_COPY_GAME_CODE),
                  rejoin[0] ? rejoin : words_meeting_code(words, view));
    menu_add_said(menu, (struct command){UI_LEAVE, 0}, say(words, LABEL_TITLE_SCREEN),
                  view->meeting.holds_seat ? words_seat_kept(words, view)
                                           : say(words, MEANING_LEAVE_GAME));
    menu->items[first].starts_group = true;
}
