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
    menu_add(menu, UI_DAILY, ITEM_DAILY_PUZZLE)->value =
        progress->daily == clock_date() ? say(words, LABEL_SOLVED) : "";
    menu_add(menu, UI_ANALYSE, ITEM_ANALYSIS_BOARD);
    for (int i = 0; i < LESSON_COUNT; i++) {
        struct menu_item *item =
            menu_add_said(menu, (struct command){UI_LESSON, i}, help_lesson_title(words, i),
                          say(words, MEANING_LESSON, i + 1));
        item->value = say(words, progress->lessons[i] ? LABEL_DONE : LABEL_LESSON);
        item->starts_group = i == 0;
    }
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

const struct screen learn_screen = {IN_MENU, menu_draw, act, list, NULL};
