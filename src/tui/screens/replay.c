/* Steps through a match, with the coach's verdicts once they are asked for. */
#include "game/review.h"
#include "tui/board/chart.h"
#include "tui/board/marks.h"
#include "tui/board/scoreboard.h"
#include "tui/draw/menu.h"
#include "tui/screens/board_screen.h"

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
        {has_buttons ? NULL : "←", "Prev", UI_LEFT, 0},
        {has_buttons ? NULL : "→", "Next", UI_RIGHT, 0},
        {is_review ? NULL : "g", "Start", UI_FIRST, 2},
        {is_review ? NULL : "e", "End", UI_LAST, 2},
        {is_review ? NULL : "r", "Review", UI_REVIEW, 1},
        {is_review ? "p" : NULL, "Best play", UI_PUNISH, 2},
        {is_review ? "y" : NULL, "Retry", UI_RETRY, 1},
        {is_review ? "↑" : NULL, "Earlier mistake", UI_UP, 5},
        {"a", "Analyse", UI_ANALYSE, 4},
        {"o", "Menu", UI_MENU, 0},
        {is_narrow ? "b" : "Esc", "Close", UI_BACK, 0},
        {"q", "Quit", UI_QUIT, 4},
    };
    widget_footer(ui, keys, sizeof keys / sizeof *keys);
}

/* Where the better move would have landed. */
static void draw_better_move(struct ui *ui, const struct layout *layout, const struct round *round)
{
    const struct session *session = &ui->app->session;
    if (round->moves.count == 0 || session->replay.sequel.count > 0)
        return;
    const struct judgement move = review_judge(&session->proofs, round, round->moves.count);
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
    board_screen_draw(ui, &layout, 0, &view);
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
    widget_button(ui, half, "← Prev", true, (struct command){UI_LEFT, 0});
    half.x += layout.button.width - half.width;
    widget_button(ui, half, "Next →", true, (struct command){UI_RIGHT, 0});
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
    case UI_LEFT:
    case UI_UNDO:
        return send(ui, EVENT_STEP, -1);
    case UI_RIGHT:
    case UI_REDO:
    case UI_CONTINUE:
        return send(ui, EVENT_STEP, 1);
    case UI_UP:
    case UI_DOWN:
        return send(ui, leap, command.action == UI_UP ? -1 : 1);
    case UI_FIRST:
    case UI_LAST:
        return send(ui, EVENT_STEP, command.action == UI_FIRST ? -FIR_CELLS : FIR_CELLS);
    case UI_GO_TO:
        if (replay->sequel.count > 0)
            (void)send(ui, EVENT_STEP, -FIR_CELLS);
        return send(ui, EVENT_STEP, command.value - replay->discs);
    case UI_PUNISH:
        return send(ui, EVENT_PUNISH, 0);
    case UI_RETRY:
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
    menu_add(menu, is_review ? "Turning point" : "Review", UI_REVIEW,
             "Go to the move that decided the round.");
    if (is_review) {
        menu_add(menu, "Best play from here", UI_PUNISH, "See how a mistake is punished.");
        menu_add(menu, "Earlier mistake", UI_UP, "");
        menu_add(menu, "Later mistake", UI_DOWN, "");
    }
    menu_add(menu, "Retry from here", UI_RETRY, "Play it again, against the bot.");
    menu_add(menu, "Analyse", UI_ANALYSE, "Try any move, for both sides.");
    menu_add(menu, "Start of the round", UI_FIRST, "");
    menu_add(menu, "End of the round", UI_LAST, "");
}

const struct screen replay_screen = {context, draw, act, list};
