/* The ways to get better: puzzles, lessons and the analysis board. */
#include "game/examples.h"
#include "os/clock.h"
#include "tui/draw/menu.h"
#include "words/course.h"
#include "words/lessons.h"
#include "words/quiz.h"

#include <string.h>

static void list_lessons(struct ui *ui, struct menu *menu)
{
    struct words *words = &ui->words;
    menu->heading = HEADING_LESSONS;
    for (int i = 0; i < LESSON_COUNT; i++) {
        struct menu_item *item =
            menu_add_said(menu, (struct command){UI_LESSON, i}, words_lesson_title(words, i),
                          words_lesson_meaning(words, i));
        item->value = app_progress(ui->app)->lessons[i] ? say(words, LABEL_LESSON_DONE) : "";
        item->value_ink = INK_GOOD;
    }
}

static void list_themes(struct ui *ui, struct menu *menu)
{
    struct words *words = &ui->words;
    menu->heading = HEADING_PUZZLE_THEMES;
    for (fir_theme theme = 0; theme < (fir_theme)PUZZLE_THEME_COUNT; theme++) {
        if (theme == FIR_THEME_ANY)
            continue;
        const struct theme_tally tally = app_progress(ui->app)->practice.themes[theme];
        const int tried = tally.solved + tally.missed;
        menu_add_said(menu, (struct command){UI_PUZZLES, (int)theme},
                      words_puzzle_theme(words, theme), words_puzzle_theme_meaning(words, theme))
            ->value = tried > 0 ? say(words, SAY_SO_MANY_OF, tally.solved, tried) : "";
    }
}

static void list(struct ui *ui, struct menu *menu)
{
    struct words *words = &ui->words;
    const struct progress *progress = app_progress(ui->app);
    menu->heading = HEADING_LEARN;
    menu_add(menu, UI_PUZZLES, ITEM_PUZZLES)->value =
        say(words, SAY_PUZZLE_DEPTH, progress_depth(progress));
    struct menu_item *daily = menu_add(menu, UI_DAILY, ITEM_DAILY_PUZZLE);
    daily->value = words_daily_remark(words, progress, clock_date());
    daily->value_ink = progress->daily == clock_date() ? INK_GOOD : INK_QUIET;
    menu_add(menu, UI_ANALYSE, ITEM_ANALYSIS_BOARD);
    int done = 0;
    for (int i = 0; i < LESSON_COUNT; i++)
        done += progress->lessons[i];
    struct menu_item *item = menu_add(menu, UI_LESSONS, ITEM_LESSONS);
    item->value = say(words, SAY_SO_MANY_OF, done, LESSON_COUNT);
    item->value_ink = done == LESSON_COUNT ? INK_GOOD : INK_QUIET;
    item->starts_group = true;
    menu_add(menu, UI_PUZZLE_THEMES, ITEM_PUZZLE_THEMES);
    menu_add(menu, UI_COURSE, ITEM_COURSE)->value =
        course_due(words, course_due_count(app_course(ui->app), ui->view->date));
}

/* With the threats of whoever moved last marked, if `marks`. */
static struct example position(const char *moves, bool marks)
{
    struct example example = {0};
    (void)fir_game_parse(&example.game, moves, strlen(moves), 0, NULL);
    if (marks)
        example.marked = fir_game_threats(
            &example.game, game_mover(&example.game) == FIR_FIRST ? FIR_SECOND : FIR_FIRST);
    return example;
}

/* A lesson shows where it starts, and a theme an example. */
static struct example picture_of(struct command chosen)
{
    static const char *const themes[PUZZLE_THEME_COUNT] = {
        [FIR_THEME_DOUBLE] = "44553",
        [FIR_THEME_STACKED] = "455555444445122",
        [FIR_THEME_ZUGZWANG] = "7733733373775642555552212242111",
        [FIR_THEME_SAVE] = "41444445566577652556661",
    };
    if (chosen.action == UI_LESSON)
        return position(lessons[chosen.value].steps[0].moves, false);
    if (chosen.action == UI_PUZZLES && themes[chosen.value])
        return position(themes[chosen.value], true);
    return example_of(chosen.action == UI_ANALYSE   ? SHOWS_BOARD
                      : chosen.action == UI_LESSONS ? SHOWS_TWO_THREATS
                                                    : SHOWS_LINE,
                      STANDARD_RULES);
}

static void draw(struct ui *ui)
{
    struct menu menu;
    menu_list(ui, &menu);
    menu.picture = board_small_size(STANDARD_RULES);
    const struct rect room = menu_draw_listed(ui, &menu);
    const struct example example = picture_of(menu.items[ui_layer(ui)->chosen].command);
    if (room.height > 0)
        board_draw_small(&ui->canvas, (struct point){room.x, room.y}, &example.game, PLAYER_1,
                         example.marked);
}

static bool act(struct ui *ui, struct command command)
{
    static const struct screen lessons_screen = {IN_MENU, draw, act, list_lessons, NULL},
                               themes_screen = {IN_MENU, draw, act, list_themes, NULL};
    switch (command.action) {
    case UI_PUZZLES:
        app_quiz(ui->app,
                 (struct quiz_request){.kind = QUIZ_ENDLESS, .theme = (fir_theme)command.value});
        return true;
    case UI_DAILY:
        app_quiz(ui->app, (struct quiz_request){.kind = QUIZ_DAILY});
        return true;
    case UI_LESSON:
        app_quiz(ui->app, (struct quiz_request){.kind = QUIZ_LESSON, .lesson = command.value});
        return true;
    case UI_LESSONS:
        ui_open(ui, &lessons_screen);
        ui_layer(ui)->chosen = progress_next_lesson(app_progress(ui->app)) % LESSON_COUNT;
        return true;
    case UI_PUZZLE_THEMES:
        ui_open(ui, &themes_screen);
        return true;
    default:
        return menu_act(ui, command);
    }
}

const struct screen learn_screen = {IN_MENU, draw, act, list, NULL};
