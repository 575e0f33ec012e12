/* Steps through a match. */
#include "core/phrases.h"
#include "tui/scoreboard.h"
#include "tui/widgets.h"

static enum key_context context(const struct ui *ui)
{
    (void)ui;
    return IN_REPLAY;
}

static void draw(struct ui *ui)
{
    static const struct footer_key keys[] = {
        {"g", "Start", ACT_FIRST, 0}, {"e", "End", ACT_LAST, 0},  {"Esc", "Close", ACT_BACK, 0},
        {"?", "Help", ACT_HELP, 1},   {"q", "Quit", ACT_QUIT, 2},
    };
    struct canvas *canvas = &ui->canvas;
    const struct layout layout = layout_for(canvas->width, canvas->height);
    struct match view;
    replay_view(&ui->app->session.replay, &view);
    board_draw(canvas, &layout,
               &(struct board_scene){
                   .round = match_round(&view), .aim = NO_COLUMN, .falling_column = NO_COLUMN});
    scoreboard_draw(canvas, &layout, &view);
    const bool is_over = round_result(match_round(&view)) != RESULT_OPEN;
    canvas->cursor = canvas_centre(canvas, layout.aim,
                                   is_over ? phrase_outcome(&view).text : "Replay", style_accent);
    widget_status(canvas, layout.status, phrase_place(&view).text, style_text);

    struct rect half = layout.button;
    half.width = (half.width - 1) / 2;
    widget_button(ui, half, "← Back", true, (struct command){ACT_LEFT, 0});
    half.x += layout.button.width - half.width;
    widget_button(ui, half, "Next →", true, (struct command){ACT_RIGHT, 0});
    widget_footer(ui, keys, sizeof keys / sizeof *keys);
    widget_notice(ui, layout.notice_row);
}

static bool step(struct ui *ui, int discs)
{
    app_send(ui->app, (struct event){.kind = EVENT_STEP, .step = discs});
    return true;
}

static bool act(struct ui *ui, struct command command)
{
    switch (command.action) {
    case ACT_LEFT:
    case ACT_UP:
        return step(ui, -1);
    case ACT_RIGHT:
    case ACT_DOWN:
    case ACT_CONTINUE:
        return step(ui, 1);
    case ACT_FIRST:
        return step(ui, -FIR_CELLS);
    case ACT_LAST:
        return step(ui, FIR_CELLS);
    case ACT_BACK:
        app_send(ui->app, (struct event){.kind = EVENT_CLOSE});
        return false;
    default:
        return false;
    }
}

const struct screen replay_screen = {context, draw, act, NULL};
