/* The menu over a match, and the questions that are asked before a step that is hard to take back.
 */
#include "tui/draw/menu.h"
#include "words/own_games.h"
#include "words/plan.h"
#include "words/report.h"
#include "words/troubles.h"

/* Narrow, to leave the board in sight. */
enum { ROW_WIDTH = 32 };

static void add_match_items(struct ui *ui, struct menu *menu)
{
    menu_add(menu, UI_UNDO, ITEM_UNDO)->starts_group = true;
    menu_add(menu, UI_REDO, ITEM_REDO);
    if (view_allows(ui->view, EVENT_REVIEW))
        menu_add(menu, UI_REVIEW, ITEM_REVIEW);
    else
        menu_add(menu, UI_HINT, ITEM_HINT);
    if (view_allows(ui->view, EVENT_REPORT)) /* a finished round has no threats */
        menu_add(menu, UI_REPORT, ITEM_REPORT);
    else
        menu_add_setting(menu, SETTING_THREATS);
    menu_add(menu, UI_NEW, ITEM_NEW_MATCH);
    menu_add(menu, UI_LEAVE, ITEM_TITLE_SCREEN);
    if (view_allows(ui->view, EVENT_RESIGN)) {
        menu_add(menu, UI_RESIGN, ITEM_RESIGN);
        menu_unnumber_last(menu, ' ');
    }
}

/* For a keyboard that has no = to hand, and a window that has no room for the button. */
static void add_draw(struct ui *ui, struct menu *menu)
{
    if (!view_allows_move(ui->view, FIR_TAKE_DRAW))
        return;
    menu_add(menu, UI_TAKE_DRAW, LABEL_TAKE_DRAW, MEANING_TAKE_DRAW);
    menu_unnumber_last(menu, ' ');
}

static void add_report(struct ui *ui, struct menu *menu)
{
    if (!view_allows(ui->view, EVENT_REPORT))
        return;
    menu_add(menu, UI_REPORT, ITEM_REPORT);
    menu_unnumber_last(menu, 'd');
}

/* For a window whose footer has no room for it. */
static void add_plan(struct ui *ui, struct menu *menu)
{
    if (!ui->view->points_to_plan)
        return;
    menu_add(menu, UI_PLAN, ITEM_PLAN);
    menu_unnumber_last(menu, ' ');
}

static void list_menu(struct ui *ui, struct menu *menu)
{
    menu->heading = LABEL_MENU;
    menu->width = ROW_WIDTH;
    menu_add(menu, UI_BACK, ITEM_BACK_TO_GAME);
    friends_add_endings(ui, menu);
    add_draw(ui, menu);
    add_plan(ui, menu);
    if (ui->view->meeting.role == ROLE_NONE) {
        add_match_items(ui, menu);
    } else {
        friends_add_actions(ui, menu);
        add_report(ui, menu);
    }
    menu_add(menu, UI_OPTIONS, ITEM_OPTIONS)->starts_group = true;
    menu_add(menu, UI_HELP, ITEM_HELP);
    const char *loss = app_keeps_earlier_moves(ui->app) ? SAY_LATEST_UNSAVED : MEANING_QUIT_UNSAVED;
    menu_add(menu, UI_QUIT, LABEL_QUIT, ui->view->is_unsaved ? loss : MEANING_QUIT);
}

const struct screen menu_screen = {IN_MENU, menu_draw, menu_act, list_menu, NULL};

/* A study's screen lists its own items, and acts on them once the menu has closed. */
static void list_study_menu(struct ui *ui, struct menu *menu)
{
    menu->heading = LABEL_MENU;
    menu->width = ROW_WIDTH;
    ui->layers[ui->study_layer].screen->list(ui, menu);
    add_draw(ui, menu);
    add_plan(ui, menu);
    add_report(ui, menu);
    menu_add_setting(menu, SETTING_THREATS)->starts_group = true;
    menu_add(menu, UI_HELP, ITEM_HELP);
    menu_add(menu, UI_QUIT, LABEL_QUIT, "");
}

const struct screen study_menu_screen = {IN_MENU, menu_draw, menu_act, list_study_menu, NULL};

static struct question leave_question(struct ui *ui, bool is_for_title)
{
    struct question question = words_leave_question(&ui->words, ui->view, is_for_title);
    if (ui->view->stake == STAKE_UNSAVED && app_keeps_earlier_moves(ui->app))
        question.fate = app_loss(ui->app, &ui->words);
    return question;
}

static struct question question_of(struct ui *ui, struct command subject)
{
    switch (subject.action) {
    case UI_MOUSE_OFF:
        return (struct question){QUESTION_MOUSE_OFF, say(&ui->words, SAY_MOUSE_FATE)};
    case UI_DISCARD_ENTRY:
        return words_discard_question(&ui->words,
                                      &app_history(ui->app)->entries[subject.value].summary);
    case UI_RESIGN:
        return (struct question){QUESTION_RESIGN, say(&ui->words, match_bot(&ui->view->match)
                                                                      ? SAY_RESIGN_TO_BOT_FATE
                                                                      : SAY_RESIGN_FATE)};
    case UI_CLAIM:
        return (struct question){QUESTION_CLAIM, say(&ui->words, SAY_CLAIM_FATE)};
    case UI_CALL_OFF:
        return (struct question){QUESTION_CALL_OFF, say(&ui->words, SAY_CALL_OFF_FATE)};
    default:
        return leave_question(ui, subject.action == UI_LEAVE);
    }
}

static void list_confirm(struct ui *ui, struct menu *menu)
{
    const struct command subject = ui_layer(ui)->subject;
    const struct question question = question_of(ui, subject);
    menu->heading = question.heading;
    menu_add_said(menu, (struct command){UI_BACK, 0}, say_plain(&ui->words, question.no),
                  question.fate);
    menu_add_said(menu, subject, say_plain(&ui->words, question.yes), question.fate);
}

const struct screen confirm_screen = {IN_MENU, menu_draw, menu_act, list_confirm, NULL};
