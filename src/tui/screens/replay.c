/* Steps through a match, with the coach's verdicts once they are asked for. */
#include "game/review.h"
#include "tui/board/chart.h"
#include "tui/board/marks.h"
#include "tui/draw/menu.h"
#include "tui/screens/board_screen.h"
#include "words/plan.h"

enum { WORD_ROWS = 10, REPLAY_WORD_ROWS = 5, CHART_ROWS = 3 };

static void draw_footer(struct ui *ui, const struct layout *layout, bool is_review)
{
    const bool has_buttons = layout->button.height > 0;
    struct footer_key keys[] = {
        {has_buttons ? NULL : "←", LABEL_PREV, UI_LEFT, 0},
        {has_buttons ? NULL : "→", LABEL_NEXT, UI_RIGHT, 0},
        {is_review ? NULL : "g", LABEL_START, UI_FIRST, 2},
        {is_review ? NULL : "e", LABEL_END, UI_LAST, 2},
        {is_review ? NULL : "r", LABEL_REVIEW, UI_REVIEW, 1},
        {is_review ? "p" : NULL, LABEL_BEST_PLAY, UI_PUNISH, 2},
        {is_review ? "y" : NULL, LABEL_RETRY, UI_RETRY, 1},
        {is_review ? "↑" : NULL, LABEL_EARLIER_MISTAKE, UI_UP, 5},
        {"a", LABEL_ANALYSE, UI_ANALYSE, 4},
        {ui->view->points_to_plan ? "w" : NULL, LABEL_PLAN, UI_PLAN, 1},
        {"o", LABEL_MENU, UI_MENU, 0},
        {back_key(ui), LABEL_CLOSE, UI_BACK, 0},
        {"q", LABEL_QUIT, UI_QUIT, 4},
    };
    widget_footer(ui, keys, COUNT_OF(keys), layout->notice_row);
}

/* Where the better move would have landed, or what it would have popped. */
static void draw_better_move(struct ui *ui, const struct layout *layout)
{
    const struct round *round = &ui->view->round;
    if (round_count(round) == 0 || replay_is_in_sequel(ui->view->replay))
        return;
    const struct judgement move = review_judge(ui->view->proofs, round, round_count(round));
    if (!review_has_failed(&move))
        return;
    const int better = move.advice->move;
    marks_draw_pop(ui, layout, better);
    if (move_is_drop(better))
        board_draw_landing(&ui->canvas, better, game_height(&move.before, better),
                           player_other(round_mover(round)));
}

/* A phone held upright has rows for a chart with an axis, at little cost to the words. */
static struct layout arrange(const struct ui *ui, bool is_review)
{
    const struct layout plain =
        board_screen_layout(ui, (struct layout_needs){1, is_review ? WORD_ROWS : 0, false});
    if (!is_review || plain.is_wide || plain.status.height < WORD_ROWS - 2)
        return plain;
    return board_screen_layout(ui, (struct layout_needs){CHART_ROWS, WORD_ROWS, false});
}

/* The line that punishes a move goes under the reply, if there is room for both. */
static void add_punishment(struct words *words, struct commentary *commentary, struct rect area)
{
    const char *detail = words_join(words, commentary->detail, commentary->punishment);
    if (1 + wrapped_height(commentary->gist, area.width) + wrapped_height(detail, area.width) <=
        area.height)
        commentary->detail = detail;
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    const bool is_review = replay_is_judged(ui->view->replay);
    struct layout layout = arrange(ui, is_review);
    ui->words.naming = is_review ? NAMING_YOU : NAMING_NUMBERS;
    struct commentary commentary = commentary_of(&ui->words, ui->view);
    ui->words.naming = NAMING_NUMBERS;
    board_screen_draw(ui, &layout, (fir_area){0});
    board_screen_surround(ui, &layout, &ui->view->match, is_review ? WORD_ROWS : REPLAY_WORD_ROWS);
    if (is_review) {
        add_punishment(&ui->words, &commentary, layout.status);
        draw_better_move(ui, &layout);
        marks_draw_cells(ui, &layout, &ui->view->round,
                         widget_commentary_cells(layout.status, &commentary));
        chart_draw(ui, layout.aim);
    } else {
        widget_status(canvas, layout.aim, commentary.heading, style_accent);
        commentary.heading = "";
    }
    widget_commentary(canvas, layout.status, &commentary);
    canvas->cursor = (struct point){layout.status.x, layout.status.y};
    widget_buttons(ui, layout.button, 1, (struct button){LABEL_STEP_BACK, UI_LEFT},
                   (struct button){LABEL_STEP_ON, UI_RIGHT});
    draw_footer(ui, &layout, is_review);
}

static bool send(struct ui *ui, enum event_kind kind, int step)
{
    ui_send(ui, (struct event){.kind = kind, .step = step});
    return true;
}

static bool act(struct ui *ui, struct command command)
{
    const enum event_kind leap = replay_is_judged(ui->view->replay) ? EVENT_SEEK : EVENT_STEP;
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
        return send(ui, EVENT_STEP, command.action == UI_FIRST ? -FIR_MOST_MOVES : FIR_MOST_MOVES);
    case UI_GO_TO:
        ui_send(ui, (struct event){.kind = EVENT_GO_TO, .move = command.value});
        return true;
    default:
        return false;
    }
}

static void list(struct ui *ui, struct menu *menu)
{
    if (!replay_is_judged(ui->view->replay)) {
        menu_add(menu, UI_REVIEW, ITEM_REVIEW_REPLAY);
        menu_keep_digits(menu, 3);
    } else {
        menu_add(menu, UI_REVIEW, ITEM_TURNING_POINT);
        menu_add(menu, UI_PUNISH, ITEM_BEST_PLAY);
        menu_add(menu, UI_UP, ITEM_EARLIER_MISTAKE);
        menu_add(menu, UI_DOWN, ITEM_LATER_MISTAKE);
    }
    menu_add(menu, UI_RETRY, ITEM_RETRY);
    menu_add(menu, UI_ANALYSE, ITEM_ANALYSE_REPLAY);
    menu_add(menu, UI_FIRST, ITEM_ROUND_START);
    menu_add(menu, UI_LAST, ITEM_ROUND_END);
}

const struct screen replay_screen = {IN_REPLAY, draw, act, list, NULL};
