/* The title screen: one key starts a match, and the rest chooses which. */
#include "tui/board/disc.h"
#include "tui/draw/menu.h"
#include "tui/draw/widgets.h"
#include "words/settings.h"
#include "words/summaries.h"

enum { LARGE_PITCH = 5, LARGE_WIDTH = 43, SMALL_PITCH = 3, LETTER_ROWS = 3, MOST_GAMES = 3 };

static void list_match_choices(struct ui *ui, struct menu *menu)
{
    menu->heading = HEADING_MATCH;
    menu_add_setting(menu, SETTING_CLASSIC);
    if (!ui_is_on(ui, SETTING_PASS))
        menu_add_setting(menu, SETTING_SECOND);
    else
        menu_keep_digits(menu, 1);
}

static const struct screen match_screen = {IN_MENU, menu_draw, menu_act, list_match_choices, NULL};

static const char *match_remark(struct ui *ui)
{
    const int *choices = ui->view->settings->choices;
    const char *kind = words_choice_label(&ui->words, SETTING_CLASSIC, choices[SETTING_CLASSIC]);
    if (ui_is_on(ui, SETTING_PASS) || !ui_is_on(ui, SETTING_SECOND))
        return kind;
    return say(&ui->words, SAY_MATCH_REMARK, kind,
               words_choice_label(&ui->words, SETTING_SECOND, choices[SETTING_SECOND]));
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
    struct menu_item *friends = menu_add(menu, UI_FRIENDS, ITEM_FRIENDS);
    friends->value = say(words, LABEL_FRIENDS_REMARK);
    friends->starts_group = true;
    menu_add(menu, UI_LEARN, ITEM_LEARN)->value = say(words, LABEL_LEARN_REMARK);
    menu_add(menu, UI_HISTORY, ITEM_HISTORY);
    menu_add(menu, UI_STATS, ITEM_STATS);
    menu_add(menu, UI_OPTIONS, ITEM_OPTIONS);
    menu_unnumber_last(menu, 'o');
    const struct lobby_list *lobby = app_lobby(ui->app);
    for (int i = 0; i < smaller(lobby->count, MOST_GAMES) && !lobby_is_seated(&lobby->games[i]);
         i++)
        friends_add_game(ui, menu, i);
}

static void draw_letter(struct canvas *canvas, struct point centre, int index, enum player player)
{
    static const char *const letters[LETTER_ROWS][4] = {
        {"█▀▀▀▀", "▄▀▀▀▄", "█   █", "█▀▀▀▄"},
        {"█▀▀▀ ", "█   █", "█   █", "█▄▄▄▀"},
        {"█    ", "▀▄▄▄▀", "▀▄▄▄▀", "█  ▀▄"},
    };
    const struct style style = {ink_of(INK_ON_DISC, player), ink_of(INK_DISC, player), false};
    for (int row = 0; row < LETTER_ROWS; row++)
        canvas_text(canvas, centre.x - 2, centre.y - 1 + row, letters[row][index], style);
}

/* F O U R, on four discs in a row. */
static void draw_discs(struct canvas *canvas, int top, int pitch)
{
    struct disc_shape shape;
    disc_shape_fit(&shape, disc_pitch(pitch), canvas->look.glyphs);
    const int step = shape.width + 1;
    const struct rect strip = {(canvas->width - 4 * step - 3) / 2, top, 4 * step + 3, pitch};
    canvas_fill(canvas, strip, INK_BOARD);
    for (int i = 0; i < 4; i++) {
        const struct disc disc = {DISC_SOLID, i % 2 == 0 ? PLAYER_1 : PLAYER_2, {LOGO_DISCS[i]}};
        const struct point centre = {strip.x + 1 + step / 2 + i * step, top + pitch / 2};
        disc_draw(canvas, &shape, centre, disc, INK_BOARD);
        if (pitch == LARGE_PITCH && canvas->look.glyphs != GLYPHS_ASCII &&
            canvas->look.depth != COLORS_NONE)
            draw_letter(canvas, centre, i, disc.player);
    }
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    struct menu menu;
    menu_list(ui, &menu);
    /* Choosing pass and play hides an item; the rest must not move from under the pointer. */
    const int hidden = ui_is_on(ui, SETTING_PASS) ? 1 : 0;
    const int room = canvas->height - 1 - menu_height(&menu) - hidden;

    int pitch = room >= SMALL_PITCH + 2 ? SMALL_PITCH : 0;
    if (room >= LARGE_PITCH + 2 && canvas->width >= LARGE_WIDTH)
        pitch = LARGE_PITCH;
    const int gap = pitch > 0 && room > pitch + 3 ? 1 : 0;
    const int rows = pitch + gap + 1 + (room > 1);
    const int top = larger(0, room - rows + 1) / 2;

    if (pitch > 0)
        draw_discs(canvas, top, pitch);
    canvas_centre(canvas, (struct rect){0, top + pitch + gap, canvas->width, 1},
                  pitch > 0 ? LOGO_REST : LOGO_PLAIN, style_strong);
    menu_draw_items(ui, &menu, top + rows);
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
