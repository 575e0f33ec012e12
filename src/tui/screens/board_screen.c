/* What the screens with a board share. */
#include "tui/screens/board_screen.h"

#include "tui/board/marks.h"

struct match board_screen_match(const struct ui *ui)
{
    struct match shown = ui->view->match;
    if (ui->fall.in_flight)
        match_rewind(&shown, ui->fall.landed);
    return shown;
}

static int shown_aim(const struct ui *ui)
{
    const struct meeting_view *meeting = &ui->view->meeting;
    if (view_allows(ui->view, EVENT_DROP))
        return ui->aim;
    return meeting->role != ROLE_NONE && meeting->aim != NO_AIM ? meeting->aim : NO_COLUMN;
}

void board_screen_draw(struct ui *ui, const struct layout *layout, fir_cells marked)
{
    const struct view *view = ui->view;
    const bool in_flight = ui->fall.in_flight;
    const struct match shown = board_screen_match(ui);
    const struct board_scene scene = {
        .round = match_round(&shown),
        .aim = in_flight ? NO_COLUMN : shown_aim(ui),
        .aim_words = say(&ui->words, SAY_AIMED_COLUMN, shown_aim(ui) + 1),
        .falling_column = in_flight ? view->round.moves.columns[ui->fall.landed] : NO_COLUMN,
        .falling_row = ui->fall.row,
        .has_empty_hand = view->scene == SCENE_ANALYSIS,
    };
    ui->canvas.cursor = (struct point){layout_centre(layout, ui->aim, 0).x, layout->aim.y};
    board_draw(&ui->canvas, layout, &scene);
    if (view->shows_threats)
        marks_draw_threats(ui, layout, &scene);
    if (!in_flight)
        marks_draw_cells(ui, layout, scene.round, marked);
}

static void drop(struct ui *ui, int column)
{
    /* In analysis a move costs nothing, so it may be typed ahead. */
    if ((!ui->has_seen_turn && ui->view->scene != SCENE_ANALYSIS) ||
        !view_allows(ui->view, EVENT_DROP))
        return;
    ui->aim = column;
    ui_send(ui, (struct event){.kind = EVENT_DROP, .column = column});
}

/* A click on the column that the pointer has aimed at drops; any other only aims. */
static void click_column(struct ui *ui, int column)
{
    const bool drops = column == ui->pointer_aim || ui_is_on(ui, SETTING_ONE_TAP);
    ui->aim = ui->pointer_aim = column;
    if (drops)
        drop(ui, column);
}

bool board_screen_act(struct ui *ui, struct command command)
{
    switch (command.action) {
    case UI_LEFT:
    case UI_RIGHT:
        ui->aim = clamped(ui->aim + (command.action == UI_LEFT ? -1 : 1), 0, FIR_COLUMNS - 1);
        ui->pointer_aim = NO_COLUMN;
        ui->hovering = false;
        return true;
    case UI_DROP:
        drop(ui, ui->aim);
        return true;
    case UI_AIM:
    case UI_DIGIT:
        ui->hovering = false;
        ui->pointer_aim = NO_COLUMN;
        if (command.value >= FIR_COLUMNS)
            ui_notice(ui, say(&ui->words, SAY_COLUMN_RANGE, FIR_COLUMNS));
        else if (command.action == UI_AIM)
            ui->aim = command.value;
        else
            drop(ui, command.value);
        return true;
    case UI_COLUMN:
        click_column(ui, command.value);
        return true;
    default:
        return false;
    }
}
