/* What the screens with a board share. */
#include "tui/screens/board_screen.h"

#include "tui/board/marks.h"
#include "tui/board/moves.h"
#include "tui/board/scoreboard.h"
#include "words/play.h"

enum { BUTTON_ROWS = 3, TALL_COLUMN = 26, SHORT_SCORE_ROWS = 6, REVIEW_MOVES_ROWS = 7 };

struct match board_screen_match(const struct ui *ui)
{
    struct match shown = ui->view->match;
    if (motion_is_falling(&ui->motion))
        match_rewind(&shown, ui->motion.landed);
    return shown;
}

static int shown_aim(const struct ui *ui)
{
    const struct meeting_view *meeting = &ui->view->meeting;
    if (view_allows(ui->view, EVENT_MOVE))
        return ui->aim;
    return meeting->role != ROLE_NONE && meeting->aim != NO_AIM ? meeting->aim : NO_COLUMN;
}

static const char *cheer(struct ui *ui)
{
    return ui->view->scene == SCENE_PUZZLE ? say(&ui->words, SAY_SOLVED_CHEER)
                                           : words_headline(&ui->words, &ui->view->match);
}

void board_screen_draw(struct ui *ui, const struct layout *layout, fir_area marked)
{
    const struct view *view = ui->view;
    const bool in_flight = motion_is_falling(&ui->motion);
    const struct match shown = board_screen_match(ui);
    const struct pose pose =
        motion_pose(&ui->motion, &view->round, ui->canvas.look.pixels == PIXELS_SIXEL);
    const struct board_scene scene = {
        .round = match_round(&shown),
        .aim = in_flight ? NO_COLUMN : shown_aim(ui),
        .aim_words = say(&ui->words, SAY_AIMED_COLUMN, shown_aim(ui) + 1),
        .falling_move = in_flight ? fir_game_move(&view->round.game, ui->motion.landed) : NO_MOVE,
        .falling_height = pose.falling_height,
        .lines_drawn = pose.lines_drawn,
        .flecks = pose.flecks,
        .fleck_count = pose.fleck_count,
        .headline = in_flight || !ui_is_joyful(ui) ? NULL : cheer(ui),
        .has_empty_hand = view->scene == SCENE_ANALYSIS,
    };
    ui->canvas.cursor = (struct point){layout_centre(layout, ui->aim, 0).x, layout->aim.y};
    board_draw(&ui->canvas, layout, &scene);
    if (view->shows_threats)
        marks_draw_threats(ui, layout, &scene);
    if (!in_flight)
        marks_draw_cells(ui, layout, scene.round, marked);
    if (view->advice == ADVICE_HINT)
        marks_draw_pop(ui, layout, view->proof->move);
    /* Where any tap on a column drops, its number is what aims a pop. */
    for (int i = 0; view->rules.pops && ui_is_on(ui, SETTING_ONE_TAP) && i < ui->columns; i++) {
        const struct rect column = layout_column(layout, i);
        canvas_hotspot(&ui->canvas,
                       (struct rect){column.x, layout_number(layout, i).y, column.width, 1},
                       (struct command){UI_AIM, i});
    }
}

struct layout board_screen_layout(const struct ui *ui, struct layout_needs needs)
{
    return layout_with(ui->view->rules, ui->canvas.width, ui->canvas.height, needs);
}

struct rect board_screen_side(struct layout *layout, int button_rows)
{
    struct rect *button = &layout->button;
    const int rows = smaller(button->height, button_rows);
    button->y += button->height - rows;
    button->height = rows;
    return (struct rect){layout->scores.x, layout->scores.y, layout->scores.width,
                         button->y - layout->scores.y};
}

void board_screen_surround(struct ui *ui, struct layout *layout, const struct match *match,
                           int word_rows)
{
    if (!layout->is_wide) {
        scoreboard_draw_row(ui, layout->scores, match);
        layout->button = scoreboard_draw_clocks(ui, layout->button);
        return;
    }
    const struct replay *replay = ui->view->replay;
    const bool is_tall = layout->button.y - layout->scores.y >= TALL_COLUMN - BUTTON_ROWS;
    const bool is_review = replay && replay_is_judged(replay);
    struct rect rest = board_screen_side(layout, is_review && !is_tall ? 1 : BUTTON_ROWS);

    /* The words come first. A review has more use for the moves than for the score. */
    struct rect room = rest;
    room.height = smaller(rest.height - word_rows, is_tall ? rest.height : SHORT_SCORE_ROWS);
    if (is_review && !is_tall)
        room.height = rest.height - word_rows - REVIEW_MOVES_ROWS;
    const int taken = scoreboard_draw_panel(ui, room, match);
    if (taken == 0)
        layout->button = scoreboard_draw_clocks(ui, layout->button);
    rest.y += taken;
    rest.height -= taken;

    const struct round *round = replay ? &replay->match.rounds[replay->round] : match_round(match);
    const int rows = rest.height - word_rows;
    if (rows >= MOVES_LEAST_ROWS) {
        moves_draw(ui, (struct rect){rest.x, rest.y, rest.width, rows}, round,
                   replay ? replay->discs : round_count(round));
        rest.y += rows;
        rest.height = word_rows;
    }
    layout->status = rest;
}

void board_screen_buttons(struct ui *ui, const struct layout *layout, bool enabled)
{
    const struct view *view = ui->view;
    struct rect drop = layout->button, pop = layout->pop;
    const bool is_full = enabled && view_allows_move(view, FIR_TAKE_DRAW);
    const char *label = is_full ? LABEL_TAKE_DRAW : LABEL_DROP;
    if (view->rules.pops && pop.height == 0)
        widget_part(ui, &drop, &pop, 1, label, LABEL_POP);
    widget_button(ui, drop, label, enabled, is_full ? UI_TAKE_DRAW : UI_DROP);
    widget_button(ui, pop, LABEL_POP, enabled && view_allows_move(view, FIR_POP + ui->aim), UI_POP);
    if (enabled) /* so that a pop that is not allowed gets its reason */
        canvas_hotspot(&ui->canvas, pop, (struct command){UI_POP, 0});
}

/* Puts them in a panel, where there is room to spare for one. */
static void frame_words(struct canvas *canvas, struct layout *layout, struct commentary *commentary)
{
    layout->status = board_screen_side(layout, BUTTON_ROWS);
    if (layout->status.height < TASK_WORD_ROWS + 2)
        return;
    const bool is_title = text_width(commentary->heading) <= layout->status.width - 6;
    layout->status = widget_panel(canvas, layout->status, is_title ? commentary->heading : "");
    if (is_title)
        commentary->heading = "";
}

void board_screen_task(struct ui *ui, struct layout *layout, struct commentary *commentary,
                       const char *way_on)
{
    if (layout->is_wide)
        frame_words(&ui->canvas, layout, commentary);
    board_screen_draw(ui, layout, widget_commentary_cells(layout->status, commentary));
    const bool in_flight = motion_is_falling(&ui->motion);
    if (!in_flight)
        widget_commentary(&ui->canvas, layout->status, commentary);
    const char *label = in_flight ? NULL : way_on;
    widget_button(ui, layout->button, label ? label : LABEL_DROP,
                  label || (view_allows(ui->view, EVENT_MOVE) && !in_flight),
                  label ? UI_CONTINUE : UI_DROP);
}

static void play(struct ui *ui, int move)
{
    /* In analysis a move costs nothing, so it may be typed ahead. */
    const bool is_seen = ui->view->scene == SCENE_ANALYSIS ? ui_shows_board(ui) : ui->has_seen_turn;
    if (!is_seen || !view_allows(ui->view, EVENT_MOVE))
        return;
    if (move_is_drop(move))
        ui->aim = move;
    ui_send(ui, (struct event){.kind = EVENT_MOVE, .move = move});
}

/* A click on the column that the pointer has aimed at drops; any other only aims. */
static void click_column(struct ui *ui, int column)
{
    const bool drops = column == ui->pointer_aim || ui_is_on(ui, SETTING_ONE_TAP);
    ui->aim = ui->pointer_aim = column;
    if (drops)
        play(ui, column);
}

bool board_screen_act(struct ui *ui, struct command command)
{
    switch (command.action) {
    case UI_LEFT:
    case UI_RIGHT:
        ui->aim = clamped(ui->aim + (command.action == UI_LEFT ? -1 : 1), 0, ui->columns - 1);
        ui->pointer_aim = NO_COLUMN;
        ui->hovering = false;
        return true;
    case UI_DROP:
        /* After a hint, Enter is a habit. */
        if (ui->view->advice == ADVICE_HINT && ui->view->proof->move == FIR_POP + ui->aim)
            ui_notice(ui, say(&ui->words, SAY_HINT_IS_POP));
        else
            play(ui, ui->aim);
        return true;
    case UI_POP:
        play(ui, FIR_POP + ui->aim);
        return true;
    case UI_TAKE_DRAW:
        play(ui, FIR_TAKE_DRAW);
        return true;
    case UI_AIM:
    case UI_DIGIT:
        ui->hovering = false;
        ui->pointer_aim = NO_COLUMN;
        if (command.value >= ui->columns)
            ui_notice(ui, say(&ui->words, SAY_COLUMN_RANGE, ui->columns));
        else if (command.action == UI_AIM)
            ui->aim = command.value;
        else
            play(ui, command.value);
        return true;
    case UI_COLUMN:
        click_column(ui, command.value);
        return true;
    default:
        return false;
    }
}
