/* The opening course: its menu of chapters, and the board on which it is drilled. */
#include "words/course.h"
#include "tui/draw/menu.h"
#include "tui/screens/board_screen.h"

/* With the two items above them and the one below, each has a digit. */
enum { PAGE_CHAPTERS = 7 };

static void add_chapters(struct ui *ui, struct menu *menu, int first)
{
    struct words *words = &ui->words;
    const int end = smaller(first + PAGE_CHAPTERS, CHAPTER_COUNT);
    for (int i = first; i < end; i++) {
        const int known = course_known(app_course(ui->app), i), size = repertoire_chapter(i).count;
        struct menu_item *item =
            menu_add_said(menu, (struct command){UI_CHAPTER, i}, course_chapter_title(words, i),
                          course_chapter_meaning(words, i));
        item->value = known > 0 ? say(words, SAY_CHAPTER_KNOWN, 100 * known / size) : "";
        item->value_ink = known == size ? INK_GOOD : INK_QUIET;
        item->starts_group = i == first;
    }
    const int next = end % CHAPTER_COUNT;
    menu_add_said(menu, (struct command){UI_TURN_PAGE, next}, say(words, LABEL_MORE_CHAPTERS),
                  say(words, SAY_CHAPTER_RANGE, next + 1,
                      smaller(next + PAGE_CHAPTERS, CHAPTER_COUNT), CHAPTER_COUNT));
}

static void list_chapters(struct ui *ui, struct menu *menu)
{
    struct words *words = &ui->words;
    const struct course *course = app_course(ui->app);
    const int next = course_next_chapter(course);
    menu->heading = HEADING_COURSE;
    if (next < CHAPTER_COUNT)
        menu_add_said(menu, (struct command){UI_CHAPTER, next},
                      say(words, next == 0 ? LABEL_START_COURSE : LABEL_NEXT_CHAPTER),
                      next == 0 ? course_chapter_meaning(words, next)
                                : words_stop(words, course_chapter_title(words, next)));
    else
        menu_keep_digits(menu, 1);
    struct menu_item *drill = menu_add(menu, UI_CHAPTER, ITEM_DRILL);
    drill->command.value = DRILL_DUE;
    drill->value = course_due(words, course_due_count(course, ui->view->date));
    drill->value_ink = INK_TEXT;
    add_chapters(ui, menu, ui_layer(ui)->subject.value);
}

/* Beside a chapter stands the position that its game starts from. */
static void draw_chapters(struct ui *ui)
{
    struct menu menu;
    menu_list(ui, &menu);
    menu.picture = board_small_size(STANDARD_RULES);
    const struct rect room = menu_draw_listed(ui, &menu);
    const int shown = larger(menu.items[ui_layer(ui)->chosen].command.value, 0);
    const struct chapter chapter = repertoire_chapter(shown);
    const struct opening opening = repertoire_at(chapter.finale);
    const fir_game game = game_from_moves(&opening.moves);
    if (room.height > 0)
        board_draw_small(&ui->canvas, (struct point){room.x, room.y}, &game,
                         chapter.is_defence ? PLAYER_2 : PLAYER_1, (fir_area){0});
}

static bool act_in_chapters(struct ui *ui, struct command command)
{
    if (command.action == UI_CHAPTER)
        app_drill(ui->app, command.value);
    else if (command.action == UI_TURN_PAGE)
        ui_layer(ui)->subject = command;
    else
        return menu_act(ui, command);
    return true;
}

const struct screen course_screen = {IN_MENU, draw_chapters, act_in_chapters, list_chapters, NULL};

static const char *way_on(const struct view *view)
{
    if (view_allows(view, EVENT_RETRY))
        return LABEL_PLAY_PERFECT;
    return view_allows(view, EVENT_CONTINUE) ? LABEL_CONTINUE : NULL;
}

static void draw_footer(struct ui *ui, const struct layout *layout)
{
    const struct view *view = ui->view;
    const bool has_finale = view_allows(view, EVENT_RETRY);
    struct footer_key keys[] = {
        {way_on(view) && layout->button.height == 0 ? "c" : NULL,
         has_finale ? LABEL_PLAY_FINALE : LABEL_NEXT, UI_CONTINUE, 0},
        {view->drill->stage == DRILL_ASKING ? "i" : NULL, LABEL_HINT, UI_HINT, 0},
        {view_allows(view, EVENT_CONTINUE) ? NULL : "n", LABEL_SKIP, UI_NEW, 1},
        {"a", LABEL_ANALYSE, UI_ANALYSE, 2},
        {"o", LABEL_MENU, UI_MENU, 0},
        {back_key(ui), LABEL_CLOSE, UI_BACK, 0},
    };
    widget_footer(ui, keys, COUNT_OF(keys), layout->notice_row);
}

static void draw(struct ui *ui)
{
    struct layout layout = board_screen_layout(ui, (struct layout_needs){1, TASK_WORD_ROWS, false});
    struct commentary commentary = commentary_of(&ui->words, ui->view);
    board_screen_task(ui, &layout, &commentary, way_on(ui->view));
    draw_footer(ui, &layout);
}

static bool act(struct ui *ui, struct command command)
{
    const bool goes_on = command.action == UI_DROP || command.action == UI_CONTINUE;
    if (command.action == UI_NEW)
        ui_send(ui, (struct event){.kind = EVENT_SKIP});
    else if (!goes_on || !way_on(ui->view))
        return board_screen_act(ui, command);
    else if (ui->has_seen_turn || ui->is_confirmed)
        ui_send(ui, (struct event){.kind = view_allows(ui->view, EVENT_RETRY) ? EVENT_RETRY
                                                                              : EVENT_CONTINUE});
    return true;
}

static void list(struct ui *ui, struct menu *menu)
{
    menu_add(menu, UI_HINT, ITEM_COURSE_MOVE);
    if (view_allows(ui->view, EVENT_RETRY))
        menu_add(menu, UI_NEW, ITEM_NEXT_CHAPTER);
    else
        menu_add(menu, UI_NEW, ITEM_SKIP_POSITION);
    menu_add(menu, UI_ANALYSE, ITEM_ANALYSE_PUZZLE);
}

const struct screen drill_screen = {IN_PUZZLE, draw, act, list, NULL};
