/* Steps through a match, with the coach's verdicts once they are asked for. */
#include "core/review.h"
#include "tui/board_marks.h"
#include "tui/chart.h"
#include "tui/menu.h"
#include "tui/scoreboard.h"
#include "tui/tabletop.h"

enum { WORD_ROWS = 10 };

static enum key_context context(const struct ui *ui)
{
    (void)ui;
    return IN_REPLAY;
}

static void draw_footer(struct ui *ui, bool has_buttons, bool is_review)
{
    const bool is_narrow = ui->canvas.width < NARROW_WIDTH;
    const struct footer_key keys[] = {
        {has_buttons ? NULL : "←", "Prev", ACT_LEFT, 0},
        {has_buttons ? NULL : "→", "Next", ACT_RIGHT, 0},
        {is_review ? NULL : "g", "Start", ACT_FIRST, 2},
        {is_review ? NULL : "e", "End", ACT_LAST, 2},
        {is_review ? NULL : "r", "Review", ACT_REVIEW, 1},
        {is_review ? "p" : NULL, "Best play", ACT_PUNISH, 2},
        {is_review ? "y" : NULL, "Retry", ACT_RETRY, 1},
        {is_review ? "↑" : NULL, "Earlier mistake", ACT_UP, 5},
        {"a", "Analyse", ACT_ANALYSE, 4},
        {"o", "Menu", ACT_MENU, 0},
        {is_narrow ? "b" : "Esc", "Close", ACT_BACK, 0},
        {"q", "Quit", ACT_QUIT, 4},
    };
    widget_footer(ui, keys, sizeof keys / sizeof *keys);
}

/* Where the better move would have landed. */
static void draw_better_move(struct ui *ui, const struct layout *layout, const struct round *round)
{
    const struct session *session = &ui->app->session;
    if (round->moves.count == 0 || session->replay.sequel.count > 0)
        return;
    const struct judgement move = review_judge(&session->notebook, round, round->moves.count);
    if (!move.hint || move.verdict < FIR_MISTAKE)
        return;
    const int column = move.hint->column;
    board_draw_landing(&ui->canvas, layout, column, fir_board_height(move.board, column),
                       player_other(round_mover(round)));
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    const struct session *session = &ui->app->session;
    const bool is_review = replay_is_judged(&session->replay);
    const struct layout layout = layout_with(
        canvas->width, canvas->height, (struct layout_needs){1, is_review ? WORD_ROWS : 0, false});
    struct commentary commentary = commentary_of(session);
    struct match view;
    tabletop_draw(ui, &layout, 0, &view);
    scoreboard_draw(canvas, &layout, &view);
    if (is_review) {
        draw_better_move(ui, &layout, match_round(&view));
        marks_draw_cells(canvas, &layout, match_round(&view),
                         widget_commentary_cells(layout.status, &commentary));
        chart_draw(canvas, layout.aim, session);
    } else {
        canvas_centre(canvas, layout.aim, commentary.heading.text, style_accent);
        commentary.heading.text[0] = '\0';
    }
    widget_commentary(canvas, layout.status, &commentary);
    canvas->cursor = (struct point){layout.status.x, layout.status.y};

    struct rect half = layout.button;
    half.width = (half.width - 1) / 2;
    widget_button(ui, half, "← Prev", true, (struct command){ACT_LEFT, 0});
    half.x += layout.button.width - half.width;
    widget_button(ui, half, "Next →", true, (struct command){ACT_RIGHT, 0});
    draw_footer(ui, layout.button.height > 0, is_review);
    widget_notice(ui, layout.notice_row);
}

static bool send(struct ui *ui, enum event_kind kind, int step)
{
    app_send(ui->app, (struct event){.kind = kind, .step = step});
    return true;
}

static bool act(struct ui *ui, struct command command)
{
    const struct replay *replay = &ui->app->session.replay;
    const enum event_kind leap = replay_is_judged(replay) ? EVENT_SEEK : EVENT_STEP;
    switch (command.action) {
    case ACT_LEFT:
    case ACT_UNDO:
        return send(ui, EVENT_STEP, -1);
    case ACT_RIGHT:
    case ACT_REDO:
    case ACT_CONTINUE:
        return send(ui, EVENT_STEP, 1);
    case ACT_UP:
    case ACT_DOWN:
        return send(ui, leap, command.action == ACT_UP ? -1 : 1);
    case ACT_FIRST:
    case ACT_LAST:
        return send(ui, EVENT_STEP, command.action == ACT_FIRST ? -FIR_CELLS : FIR_CELLS);
    case ACT_GO_TO:
        if (replay->sequel.count > 0)
            (void)send(ui, EVENT_STEP, -FIR_CELLS);
        return send(ui, EVENT_STEP, command.value - replay->discs);
    case ACT_PUNISH:
        return send(ui, EVENT_PUNISH, 0);
    case ACT_RETRY:
        if (ui_may_leave_match(ui, command))
            app_retry(ui->app);
        return true;
    default:
        return false;
    }
}

static void list(const struct ui *ui, struct menu *menu)
{
    const bool is_review = replay_is_judged(&ui->app->session.replay);
    menu_add(menu, is_review ? "Turning point" : "Review", ACT_REVIEW,
             "Go to the move that decided the round.");
    if (is_review) {
        menu_add(menu, "Best play from here", ACT_PUNISH, "See how a mistake is punished.");
        menu_add(menu, "Earlier mistake", ACT_UP, "");
        menu_add(menu, "Later mistake", ACT_DOWN, "");
    }
    menu_add(menu, "Retry from here", ACT_RETRY, "Play it again, against the bot.");
    menu_add(menu, "Analyse", ACT_ANALYSE, "Try any move, for both sides.");
    menu_add(menu, "Start of the round", ACT_FIRST, "");
    menu_add(menu, "End of the round", ACT_LAST, "");
}

const struct screen replay_screen = {context, draw, act, list};
