/* The ways to get better: puzzles, lessons and the analysis board. */
#include "os/clock.h"
#include "tui/draw/menu.h"

static void list(const struct ui *ui, struct menu *menu)
{
    const struct progress *progress = &ui->app->progress;
    menu->heading = "Learn";
    menu_add(menu, "Puzzles", UI_PUZZLES, "They follow your results, and bring back your mistakes.")
        ->value = phrase_of("Win in %d", progress_depth(progress));
    menu_add(menu, "Daily puzzle", UI_DAILY, "The same for everyone today.")->value =
        phrase_of("%s", progress->daily == clock_date() ? "Solved" : "");
    menu_add(menu, "Analysis board", UI_ANALYSE, "Move for both sides, and see who wins.");
    for (int i = 0; i < LESSON_COUNT; i++) {
        struct menu_item *item =
            menu_add(menu, help_tips[i].title, UI_LESSON,
                     phrase_of("Lesson %d: three positions to play.", i + 1).text);
        item->command.value = i;
        item->value = phrase_of("%s", progress->lessons[i] ? "Done" : "Lesson");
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

const struct screen learn_screen = {menu_context, menu_draw, act, list};
