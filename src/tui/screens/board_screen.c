/* What the screens with a board share. */
#include "tui/screens/board_screen.h"

#include "tui/board/marks.h"

static int shown_aim(const struct ui *ui)
{
    const struct session *session = &ui->app->session;
    if (session_awaits_drop(session))
        return ui->aim;
    return session_bars_coach(session) && session->meeting.aim != NO_AIM ? session->meeting.aim
                                                                         : NO_COLUMN;
}

void board_screen_draw(struct ui *ui, const struct layout *layout, fir_cells marked,
                       struct match *shown)
{
    const struct session *session = &ui->app->session;
    const bool in_flight = ui->fall.in_flight;
    (void)session_view(session, shown);
    const struct board_scene scene = {
        .round = match_round(shown),
        .aim = in_flight ? NO_COLUMN : shown_aim(ui),
        .falling_column =
            in_flight ? match_round(shown)->moves.columns[ui->fall.landed] : NO_COLUMN,
        .falling_row = ui->fall.row,
        .has_empty_hand = session->phase == PHASE_ANALYSIS,
    };
    if (in_flight)
        match_rewind(shown, ui->fall.landed);
    ui->canvas.cursor = (struct point){layout_centre(layout, ui->aim, 0).x, layout->aim.y};
    board_draw(&ui->canvas, layout, &scene);
    if (app_shows_threats(ui->app))
        marks_draw_threats(&ui->canvas, layout, &scene);
    if (!in_flight)
        marks_draw_cells(&ui->canvas, layout, scene.round, marked);
}

static void drop(struct ui *ui, int column)
{
    /* In analysis a move costs nothing, so it may be typed ahead. */
    const struct session *session = &ui->app->session;
    if ((!ui->has_seen_turn && session->phase != PHASE_ANALYSIS) || !session_awaits_drop(session))
        return;
    ui->aim = column;
    app_send(ui->app, (struct event){.kind = EVENT_DROP, .column = column});
}

/* A click on the column that the pointer has aimed at drops; any other only aims. */
static void click_column(struct ui *ui, int column)
{
    const bool drops =
        column == ui->pointer_aim || settings_on(&ui->app->settings, SETTING_ONE_TAP);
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
    case UI_DIGIT:
        ui->hovering = false;
        ui->pointer_aim = NO_COLUMN;
        if (command.value < FIR_COLUMNS)
            drop(ui, command.value);
        else
            ui_notice(ui, "The columns are 1 to 7");
        return true;
    case UI_COLUMN:
        click_column(ui, command.value);
        return true;
    default:
        return false;
    }
}
