/* A puzzle, or a step of a lesson. */
#include "tui/draw/menu.h"
#include "tui/screens/board_screen.h"

enum { WORD_ROWS = 14 };

static enum key_context context(const struct ui *ui)
{
    (void)ui;
    return IN_PUZZLE;
}

static const char *way_on(const struct quiz *quiz)
{
    if (quiz->stage == QUIZ_REFUTING)
        return "Try again";
    if (quiz->stage != QUIZ_SOLVED)
        return NULL;
    return quiz->request.kind == QUIZ_LESSON ? "Continue" : "Next puzzle";
}

static void draw_footer(struct ui *ui, bool has_button)
{
    const struct quiz *quiz = &ui->app->session.quiz;
    const bool is_asking = !way_on(quiz);
    const bool is_refuting = quiz->stage == QUIZ_REFUTING;
    const struct footer_key keys[] = {
        {is_asking || has_button ? NULL : "c", is_refuting ? "Again" : "Next", UI_CONTINUE, 0},
        {is_refuting && round_result(&quiz->round) == RESULT_OPEN ? "→" : NULL,
         has_button ? "See how it goes on" : "More", UI_RIGHT, 0},
        {is_asking ? "i" : NULL, "Hint", UI_HINT, 0},
        {quiz->stage == QUIZ_SOLVED ? NULL : "n", "Skip", UI_NEW, is_asking ? 0 : 2},
        {"a", "Analyse", UI_ANALYSE, 3},
        {"o", "Menu", UI_MENU, is_refuting ? 1 : 0},
        {ui->canvas.width < NARROW_WIDTH ? "b" : "Esc", "Close", UI_BACK, 0},
    };
    widget_footer(ui, keys, sizeof keys / sizeof *keys);
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    const struct session *session = &ui->app->session;
    const struct layout layout =
        layout_with(canvas->width, canvas->height, (struct layout_needs){1, WORD_ROWS, false});
    const struct commentary commentary = commentary_of(session);
    struct match view;
    board_screen_draw(ui, &layout, widget_commentary_cells(layout.status, &commentary), &view);
    const bool in_flight = ui->fall.in_flight;
    if (!in_flight)
        widget_commentary(canvas, layout.status, &commentary);
    const char *label = in_flight ? NULL : way_on(&session->quiz);
    widget_button(ui, layout.button, label ? label : "Drop",
                  label || (session_awaits_drop(session) && !in_flight),
                  (struct command){label ? UI_CONTINUE : UI_DROP, 0});
    draw_footer(ui, layout.button.height > 0);
    widget_notice(ui, layout.notice_row);
}

static bool act(struct ui *ui, struct command command)
{
    const struct quiz *quiz = &ui->app->session.quiz;
    struct event event = {.step = 1};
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
        app_send(ui->app, event);
    return true;
}

static void list(const struct ui *ui, struct menu *menu)
{
    (void)ui;
    menu_add(menu, "Hint", UI_HINT, "The answer, and why.");
    menu_add(menu, "Start again", UI_UNDO, "");
    menu_add(menu, "Skip", UI_NEW, "On to the next one.");
    menu_add(menu, "Analyse", UI_ANALYSE, "See what every move leads to.");
}

const struct screen puzzle_screen = {context, draw, act, list};
