/* The analysis board. */
#include "tui/board/marks.h"
#include "tui/draw/menu.h"
#include "tui/screens/board_screen.h"
#include "words/positions.h"

enum { PROSPECT_ROWS = 2, WORD_ROWS = 14, MOVES_ROWS = 4 };

static void draw_footer(struct ui *ui, const struct layout *layout)
{
    struct footer_key keys[] = {
        {"u", LABEL_BACK, UI_UNDO, 0},
        {"f", is_narrow(ui) ? LABEL_NEXT : LABEL_FORWARD, UI_REDO, 0},
        {"i", LABEL_HINT, UI_HINT, 1},
        {"p", LABEL_PLAY_ON, UI_PLAY_ON, 2},
        {"x", LABEL_COPY, UI_COPY, 3},
        {"o", LABEL_MENU, UI_MENU, 0},
        {back_key(ui), LABEL_CLOSE, UI_BACK, 0},
    };
    widget_footer(ui, keys, COUNT_OF(keys), layout->notice_row);
}

static const char *digits_of(struct ui *ui)
{
    char digits[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(&ui->view->round.moves, digits);
    return arena_format(&ui->words.arena, "%s", digits);
}

static void tell_of_aim(struct ui *ui, struct commentary *commentary, int rows)
{
    const fir_hint *proof = ui->view->proof;
    const char *aimed = commentary_column(&ui->words, ui->view, ui->aim);
    canvas_focus(&ui->canvas, ui->canvas.cursor, aimed);
    if (ui->view->advice != ADVICE_NONE)
        return;
    /* With two rows for words, they spell out the marks over the aimed column. */
    if (rows < 3)
        commentary->gist = words_join(&ui->words, commentary_mover(&ui->words, ui->view), aimed);
    else if (proof->scores[ui->aim] == proof->scores[proof->column])
        commentary->detail = say(&ui->words, SAY_COLUMN_IS_BEST, ui->aim + 1);
    else
        commentary->detail = aimed;
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    const struct view *view = ui->view;
    struct layout layout = layout_with(canvas->width, canvas->height,
                                       (struct layout_needs){PROSPECT_ROWS, WORD_ROWS, false});
    struct commentary commentary = commentary_of(&ui->words, view);
    board_screen_draw(ui, &layout, commentary.cells);
    if (view->proof)
        marks_draw_prospects(ui, &layout, &view->round, view->proof);
    if (view->proof && view->proof->scores[ui->aim] != FIR_NO_SCORE)
        tell_of_aim(ui, &commentary, layout.status.height);
    if (layout.status.height >= WORD_ROWS - 2) {
        layout.status.height -= MOVES_ROWS;
        struct rect area = layout.status;
        area.y += area.height;
        area.height = MOVES_ROWS;
        widget_status(canvas, area,
                      view->round.moves.count > 0 ? say(&ui->words, SAY_MOVES_SO_FAR, digits_of(ui))
                                                  : say(&ui->words, SAY_HOW_TO_ANALYSE),
                      style_quiet);
    }
    widget_commentary(canvas, layout.status, &commentary);
    widget_button(ui, layout.button, LABEL_DROP, view_allows(view, EVENT_DROP), UI_DROP);
    draw_footer(ui, &layout);
}

static void paste(struct ui *ui)
{
    if (ui->pasted_length > sizeof ui->pasted) {
        ui_notice(ui, say(&ui->words, SAY_PASTE_TOO_LONG));
        return;
    }
    struct round round;
    const struct position_fault fault = position_read_round(
        (struct span){ui->pasted, ui->pasted_length}, app_paste_flags(ui->app), &(int){0}, &round);
    if (fault.kind == POSITION_GOOD)
        ui_send(ui, (struct event){.kind = EVENT_ANALYSE, .round = &round});
    else
        ui_notice(ui, say(&ui->words, SAY_NOT_PASTED, words_position_fault(&ui->words, &fault)));
}

static bool act(struct ui *ui, struct command command)
{
    switch (command.action) {
    case UI_FIRST:
    case UI_LAST:
        ui_send(ui, (struct event){.kind = EVENT_STEP,
                                   .step = command.action == UI_LAST ? FIR_CELLS : -FIR_CELLS});
        return true;
    case UI_NEW:
        ui_send(ui, (struct event){.kind = EVENT_ANALYSE,
                                   .round = &(struct round){.starter = PLAYER_1}});
        return true;
    case UI_PLAY_ON:
        ui_send(ui, (struct event){
                        .kind = EVENT_PLAY_ON,
                        .play_on = {command.value != 0, settings_level(ui->view->settings)}});
        return true;
    case UI_COPY:
        ui_copy(ui, command.value != 0 ? words_squares(&ui->words, &ui->view->round.moves)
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
}

const struct screen analysis_screen = {IN_ANALYSIS, draw, act, list, NULL};
