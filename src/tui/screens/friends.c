/* Playing at two terminals: the lobby, and the menus of a meeting. */
#include "tui/draw/menu.h"
#include "words/meeting.h"

void friends_add_game(struct menu *menu, const struct lobby_list *lobby, int index)
{
    enum { LABEL_LETTERS = 23 };
    const struct match_setup *game = &lobby->games[index];
    const bool is_open = !lobby_is_seated(game);
    const struct phrase label =
        phrase_of("%s %s", is_open ? "Join" : "Watch", meeting_players(game).text);
    struct menu_item *item =
        menu_add(menu, name_shortened(label.text, LABEL_LETTERS).text, UI_LISTED_GAME,
                 phrase_of("%s match: %s%s.", meeting_kind(game), meeting_players(game).text,
                           is_open ? " is waiting" : "")
                     .text);
    item->command.value = index;
    item->value = code_text(&game->code);
    item->starts_group = index == 0;
}

static void list(const struct ui *ui, struct menu *menu)
{
    const struct lobby_list *lobby = &ui->app->lobby;
    menu->heading = "Friends";
    menu_add(menu, "Host a game", UI_HOST, "You get a code for a friend. The game is listed here.");
    menu_add(menu, "Host a private game", UI_HOST, "It is not listed, and has a longer code.")
        ->command.value = true;
    menu_add(menu, "Enter a code", UI_ENTER_CODE, "To join a game, or to watch it.");
    menu_add_setting(menu, &ui->app->settings, SETTING_CLASSIC);
    const int room = MAX_MENU_ITEMS - 1 - menu->count;
    for (int i = 0; i < smaller(lobby->count, room); i++)
        friends_add_game(menu, lobby, i);
    if (lobby->count > room)
        menu_add(menu, phrase_of("%d more, by code", lobby->count - room).text, UI_ENTER_CODE,
                 "The commands join and watch list them all.");
    if (lobby->count == 0)
        menu_add(menu, "No open games yet", UI_NONE,
                 "Games that are hosted on this machine show here.")
            ->starts_group = true;
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action == UI_HOST)
        ui_meet(ui, app_hosting(ui->app, command.value != 0));
    else if (command.action == UI_ENTER_CODE)
        ui_open(ui, &code_screen);
    else
        return menu_act(ui, command);
    ui->code_length = 0;
    return true;
}

const struct screen friends_screen = {menu_context, menu_draw, act, list};

static void list_reactions(const struct ui *ui, struct menu *menu)
{
    (void)ui;
    menu->heading = "Say something";
    for (int i = 0; i < REACTION_COUNT; i++)
        menu_add(menu, meeting_reactions[i], UI_SAY, "")->command.value = i;
}

const struct screen reactions_screen = {menu_context, menu_draw, menu_act, list_reactions};

void friends_add_actions(const struct ui *ui, struct menu *menu)
{
    const struct session *session = &ui->app->session;
    const struct meeting *meeting = &session->meeting;
    const int first = menu->count;
    if (meeting->role != ROLE_WATCHER) {
        menu_add(menu, "Say something", UI_REACTIONS, "A greeting, or a word on the game.");
        menu_add(menu, "Ask to undo", UI_UNDO, "Your last move comes back if your friend agrees.");
    }
    if (session_holds_seat(session) && meeting->is_present[PLAYER_1])
        menu_add(menu, "Resign", UI_RESIGN, "Give up the whole match.");
    if (session->phase >= PHASE_ROUND_OVER)
        menu_add(menu, "Review", UI_REVIEW, "Find the move that decided the round.");
    const struct phrase rejoin = meeting_rejoin_code(meeting);
    menu_add(menu, rejoin.text[0] ? "Copy the rejoin code" : "Copy the game code", UI_COPY_CODE,
             rejoin.text[0] ? rejoin.text : meeting_code(meeting).text);
    menu_add(menu, "Title screen", UI_LEAVE,
             session_holds_seat(session) ? "Your seat is kept for 7 days." : "Leave this game.");
    menu->items[first].starts_group = true;
}
