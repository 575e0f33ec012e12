/* The ways to get better: puzzles, lessons and the analysis board. */
#include "os/clock.h"
#include "tui/draw/menu.h"
#include "words/help.h"

static void list(struct ui *ui, struct menu *menu)
{
    struct words *words = &ui->words;
    const struct progress *progress = app_progress(ui->app);
    menu->heading = HEADING_LEARN;
    menu_add(menu, UI_PUZZLES, ITEM_PUZZLES)->value =
        say(words, SAY_PUZZLE_DEPTH, progress_depth(progress));
    struct menu_item *daily = menu_add(menu, UI_DAILY, ITEM_DAILY_PUZZLE);
    daily->value = progress->daily == clock_date() ? say(words, LABEL_SOLVED) : "";
    daily->value_ink = INK_GOOD;
    menu_add(menu, UI_ANALYSE, ITEM_ANALYSIS_BOARD);
    for (int i = 0; i < LESSON_COUNT; i++) {
        struct menu_item *item =
            menu_add_said(menu, (struct command){UI_LESSON, i}, help_lesson_title(words, i),
                          say(words, MEANING_LESSON, i + 1));
        item->value = say(words, progress->lessons[i] ? LABEL_DONE : LABEL_LESSON);
        item->value_ink = progress->lessons[i] ? INK_GOOD : INK_QUIET;
        item->starts_group = i == 0;
    }
}

/* Beside a lesson stands the picture of its tip. */
static void draw(struct ui *ui)
{
    struct menu menu;
    menu_list(ui, &menu);
    menu.picture = board_small_size(STANDARD_RULES);
    const struct rect room = menu_draw_listed(ui, &menu);
    const struct command chosen = menu.items[ui_layer(ui)->chosen].command;
    enum topic_shown topic = chosen.action == UI_ANALYSE ? SHOWS_BOARD : SHOWS_LINE;
    if (chosen.action == UI_LESSON)
        topic = help_tips(&ui->words, STANDARD_RULES).entries[chosen.value].topic;
    const struct example example = example_of(topic, STANDARD_RULES);
    if (room.height > 0)
        board_draw_small(&ui->canvas, (struct point){room.x, room.y}, &example.game, PLAYER_1,
                         example.marked);
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action == UI_PUZZLES)
        app_quiz(ui->app, (struct quiz_request){.kind = QUIZ_ENDLESS});
    else if (command.action == UI_DAILY)
        app_quiz(ui->app, (struct quiz_request){.kind = QUIZ_DAILY});
    else if (command.action == UI_LESSON)
        app_quiz(ui->app, (struct quiz_request){.kind = QUIZ_LESSON, .lesson = command.value});
    else
        return menu_act(ui, command);
    return true;
}

const struct screen learn_screen = {IN_MENU, draw, act, list, NULL};
