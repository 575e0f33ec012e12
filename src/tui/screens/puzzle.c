/* A puzzle, or a step of a lesson. */
#include "tui/draw/menu.h"
#include "tui/screens/board_screen.h"
#include "words/quiz.h"

static const char *way_on(const struct quiz *quiz)
{
    if (quiz->stage == QUIZ_REFUTING)
        return LABEL_TRY_AGAIN;
    if (quiz->stage != QUIZ_SOLVED)
        return NULL;
    return quiz->request.kind == QUIZ_LESSON ? LABEL_CONTINUE : LABEL_NEXT_PUZZLE;
}

static void draw_footer(struct ui *ui, const struct layout *layout)
{
    const bool has_button = layout->button.height > 0;
    const struct quiz *quiz = ui->view->quiz;
    const bool is_asking = !way_on(quiz);
    const bool is_refuting = quiz->stage == QUIZ_REFUTING;
    struct footer_key keys[] = {
        {is_asking || has_button ? NULL : "c", is_refuting ? LABEL_AGAIN : LABEL_NEXT, UI_CONTINUE,
         0},
        {is_refuting && round_result(&quiz->round) == RESULT_OPEN ? "→" : NULL,
         has_button ? LABEL_SEE_HOW_IT_GOES_ON : LABEL_MORE, UI_RIGHT, 0},
        {is_asking ? "i" : NULL, LABEL_HINT, UI_HINT, 0},
        {quiz->stage == QUIZ_SOLVED ? NULL : "n", LABEL_SKIP, UI_NEW, is_asking ? 0 : 2},
        {quiz_has_daily_result(quiz) ? "x" : NULL, LABEL_COPY, UI_COPY, is_asking ? 2 : 1},
        {"a", LABEL_ANALYSE, UI_ANALYSE, 3},
        {"o", LABEL_MENU, UI_MENU, is_refuting ? 1 : 0},
        {back_key(ui), LABEL_CLOSE, UI_BACK, 0},
    };
    widget_footer(ui, keys, COUNT_OF(keys), layout->notice_row);
}

static void draw(struct ui *ui)
{
    struct layout layout = board_screen_layout(ui, (struct layout_needs){1, TASK_WORD_ROWS, false});
    struct commentary commentary = commentary_of(&ui->words, ui->view);
    board_screen_task(ui, &layout, &commentary, way_on(ui->view->quiz));
    draw_footer(ui, &layout);
}

static bool act(struct ui *ui, struct command command)
{
    const struct quiz *quiz = ui->view->quiz;
    struct event event = {.step = 1};
    if (command.action == UI_COPY && quiz_has_daily_result(quiz)) {
        ui_copy(ui, words_daily_result(&ui->words, &quiz->progress));
        return true;
    }
    if (command.action == UI_NEW)
        event.kind = EVENT_SKIP;
    else if (way_on(quiz) && (command.action == UI_DROP || command.action == UI_CONTINUE))
        event.kind = EVENT_CONTINUE;
    else if (quiz->stage == QUIZ_REFUTING &&
             (command.action == UI_RIGHT || command.action == UI_REDO))
        event.kind = EVENT_STEP;
    else
        return board_screen_act(ui, command);
    if (ui->has_seen_turn || event.kind != EVENT_CONTINUE)
        ui_send(ui, event);
    return true;
}

static void list(struct ui *ui, struct menu *menu)
{
    menu_add(menu, UI_HINT, ITEM_PUZZLE_HINT);
    menu_add(menu, UI_UNDO, ITEM_START_AGAIN);
    menu_add(menu, UI_NEW, ITEM_SKIP);
    menu_add(menu, UI_ANALYSE, ITEM_ANALYSE_PUZZLE);
    if (quiz_has_daily_result(ui->view->quiz))
        menu_add(menu, UI_COPY, ITEM_COPY_RESULT);
}

const struct screen puzzle_screen = {IN_PUZZLE, draw, act, list, NULL};
