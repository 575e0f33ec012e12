/* The analysis board. */
#include "tui/board/marks.h"
#include "tui/draw/menu.h"
#include "tui/screens/board_screen.h"
#include "words/plan.h"
#include "words/positions.h"
#include "words/report.h"

enum { PROSPECT_ROWS = 2, WORD_ROWS = 14, MOVES_ROWS = 4 };

static void draw_footer(struct ui *ui, const struct layout *layout)
{
    const bool has_pops = ui->view->rules.pops;
    const bool stands_in = has_pops && layout->button.height == 0;
    struct footer_key keys[] = {
        {"u", LABEL_MOVE_BACK, UI_UNDO, 0},
        {"f", is_narrow(ui) ? LABEL_NEXT : LABEL_FORWARD, UI_REDO, stands_in},
        {"i", LABEL_HINT, UI_HINT, 1},
        {has_pops ? NULL : "p", LABEL_PLAY_ON, UI_PLAY_ON, 2},
        {has_pops ? "p" : NULL, LABEL_POP, UI_POP, stands_in ? 0 : 2},
        {view_allows(ui->view, EVENT_REVIEW) ? "r" : NULL, LABEL_REVIEW, UI_REVIEW, 3},
        {"x", LABEL_COPY, UI_COPY, 3},
        {ui->view->points_to_plan ? "w" : NULL, LABEL_PLAN, UI_PLAN, 1},
        {"o", LABEL_MENU, UI_MENU, 0},
        {back_key(ui), LABEL_CLOSE, UI_BACK, 0},
    };
    widget_footer(ui, keys, COUNT_OF(keys), layout->notice_row);
}

static const char *digits_of(struct ui *ui)
{
    char digits[FIR_GAME_TEXT_SIZE];
    fir_game_format(&ui->view->round.game, digits);
    return arena_format(&ui->words.arena, "%s", digits);
}

static const char *words_for(struct ui *ui, int move)
{
    const char *best = commentary_if_best(&ui->words, ui->view, move);
    return best[0] != '\0' ? best : commentary_column(&ui->words, ui->view, move);
}

static void tell_of_aim(struct ui *ui, struct commentary *commentary, struct rect area)
{
    struct words *words = &ui->words;
    const int pop = FIR_POP + ui->aim;
    const char *aimed = words_join(words, commentary_column(words, ui->view, ui->aim),
                                   commentary_column(words, ui->view, pop));
    if (aimed[0] == '\0')
        return;
    canvas_focus(&ui->canvas, ui->canvas.cursor, aimed);
    if (ui->view->advice != ADVICE_NONE)
        return;
    /* With few rows for words, they spell out the marks over the aimed column. */
    const char *with_mover = words_join(words, commentary_mover(words, ui->view), aimed);
    if (area.height < 3)
        commentary->gist =
            wrapped_height(with_mover, area.width) <= area.height ? with_mover : aimed;
    else
        commentary->detail = words_join(words, words_for(ui, ui->aim), words_for(ui, pop));
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    const struct view *view = ui->view;
    struct layout layout =
        board_screen_layout(ui, (struct layout_needs){PROSPECT_ROWS, WORD_ROWS, false});
    /* A hint does not fit one row, so there it takes the place of the marks. */
    if (layout.status.height == 1 && view->advice != ADVICE_NONE) {
        layout.status.y = layout.aim.y;
        layout.status.height = layout.aim.height;
        layout.aim = (struct rect){layout.aim.x, layout.board.y, layout.aim.width, 0};
    }
    struct commentary commentary = commentary_of(&ui->words, view);
    board_screen_draw(ui, &layout, commentary.cells);
    if (view->proof && layout.aim.height >= PROSPECT_ROWS)
        marks_draw_prospects(ui, &layout, &view->round, view->proof);
    tell_of_aim(ui, &commentary, layout.status);
    if (layout.status.height >= WORD_ROWS - 2) {
        layout.status.height -= MOVES_ROWS;
        struct rect area = layout.status;
        area.y += area.height;
        area.height = MOVES_ROWS;
        widget_status(canvas, area,
                      round_count(&view->round) > 0
                          ? say(&ui->words, SAY_MOVES_SO_FAR, digits_of(ui))
                          : say(&ui->words, SAY_HOW_TO_ANALYSE),
                      style_quiet);
    }
    widget_commentary(canvas, layout.status, &commentary);
    board_screen_buttons(ui, &layout, view_allows(view, EVENT_MOVE));
    draw_footer(ui, &layout);
}

static void paste(struct ui *ui)
{
    if (ui->pasted_length > sizeof ui->pasted) {
        ui_notice(ui, say(&ui->words, SAY_PASTE_TOO_LONG));
        return;
    }
    struct round round;
    const struct position_fault fault =
        position_read_round((struct span){ui->pasted, ui->pasted_length}, ui->view->rules,
                            app_paste_flags(ui->app), &(int){0}, &round);
    if (fault.kind == POSITION_GOOD)
        ui_send(ui, (struct event){.kind = EVENT_ANALYSE, .round = &round});
    else
        ui_notice(ui, say(&ui->words, SAY_NOT_PASTED, words_position_fault(&ui->words, &fault)));
    if (fault.is_order_guessed)
        ui_notice(ui, say(&ui->words, SAY_ORDER_GUESSED));
}

static bool act(struct ui *ui, struct command command)
{
    switch (command.action) {
    case UI_FIRST:
    case UI_LAST:
        ui_send(ui, (struct event){.kind = EVENT_STEP,
                                   .step = command.action == UI_LAST ? FIR_MOST_MOVES
                                                                     : -FIR_MOST_MOVES});
        return true;
    case UI_NEW:
        ui_send(ui,
                (struct event){.kind = EVENT_ANALYSE,
                               .round = &(struct round){PLAYER_1, game_empty(ui->view->rules)}});
        return true;
    case UI_PLAY_ON:
        ui_send(ui, (struct event){.kind = EVENT_PLAY_ON,
                                   .play_on = {command.value != 0,
                                               settings_bot(ui->view->settings, ui->view->rules)}});
        return true;
    case UI_COPY:
        ui_copy(ui, command.value != 0 ? words_squares(&ui->words, &ui->view->round.game)
                                       : digits_of(ui));
        return true;
    case UI_PASTE:
        paste(ui);
        return true;
    default:
        return board_screen_act(ui, command);
    }
}

static void list(struct ui *ui, struct menu *menu)
{
    const enum player mover = round_mover(&ui->view->round);
    menu_add(menu, UI_HINT, ITEM_HINT);
    for (int i = 0; i < PLAYER_COUNT; i++)
        menu_add_said(
            menu, (struct command){UI_PLAY_ON, i},
            say(&ui->words, SAY_PLAY_ON_AS, player_number(i == 0 ? mover : player_other(mover))),
            say(&ui->words, MEANING_PLAY_ON));
    menu_add_setting(menu, SETTING_BOT);
    menu_add(menu, UI_COPY, ITEM_COPY_AS_DIGITS)->starts_group = true;
    menu_add(menu, UI_COPY, ITEM_COPY_AS_SQUARES)->command.value = 1;
    menu_add(menu, UI_NEW, ITEM_CLEAR_BOARD);
    menu_add(menu, UI_REVIEW, ITEM_REVIEW_GAME);
    menu_unnumber_last(menu, 'r');
}

const struct screen analysis_screen = {IN_ANALYSIS, draw, act, list, NULL};
