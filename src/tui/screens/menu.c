/* The menu over a match, and the question it asks before ending one. */
#include "tui/draw/menu.h"

static void add_match_items(const struct ui *ui, struct menu *menu)
{
    menu_add(menu, "Undo", UI_UNDO, "Take back your last move.")->starts_group = true;
    menu_add(menu, "Redo", UI_REDO, "Play it again.");
    if (ui->app->session.phase >= PHASE_ROUND_OVER)
        menu_add(menu, "Review", UI_REVIEW, "Find the move that decided the round.");
    else
        menu_add(menu, "Hint", UI_HINT, "The best column, and why.");
    menu_add_setting(menu, &ui->app->settings, SETTING_THREATS);
    menu_add(menu, "New match", UI_NEW, "The same opponent, a fresh start.");
    menu_add(menu, "Title screen", UI_LEAVE, "Another opponent or level, your history and stats.");
}

static void list_menu(const struct ui *ui, struct menu *menu)
{
    menu->heading = "Menu";
    menu_add(menu, "Back to the game", UI_BACK, "");
    if (ui->app->session.meeting.role == ROLE_NONE)
        add_match_items(ui, menu);
    else
        friends_add_actions(ui, menu);
    menu_add(menu, "Options", UI_OPTIONS, "Voice, mouse and looks.")->starts_group = true;
    menu_add(menu, "Help", UI_HELP, "The rules, four tips and the keys.");
    menu_add(menu, "Quit", UI_QUIT,
             ui->app->is_unsaved ? "This match could not be saved." : "Every move is saved.");
}

const struct screen menu_screen = {menu_context, menu_draw, menu_act, list_menu};

/* A study's screen lists its own items, and acts on them once the menu has closed. */
static void list_study_menu(const struct ui *ui, struct menu *menu)
{
    menu->heading = "Menu";
    ui->layers[ui->study_layer].screen->list(ui, menu);
    menu_add_setting(menu, &ui->app->settings, SETTING_THREATS)->starts_group = true;
    menu_add(menu, "Help", UI_HELP, "The rules, four tips and the keys.");
    menu_add(menu, "Quit", UI_QUIT, "");
}

const struct screen study_menu_screen = {menu_context, menu_draw, menu_act, list_study_menu};

static void list_confirm(const struct ui *ui, struct menu *menu)
{
    const struct command subject = ui->layers[ui->top].subject;
    if (subject.action == UI_MOUSE_OFF) {
        const char *warning = "Clicks and taps will stop working. Only keys can turn them on.";
        menu->heading = "Turn the mouse off?";
        menu_add(menu, "Keep it on", UI_BACK, warning);
        menu_add(menu, "Use keys only", subject.action, warning);
    } else if (subject.action == UI_DISCARD_ENTRY) {
        const struct summary *summary = &ui->app->history.entries[subject.value].summary;
        const struct phrase which =
            phrase_of("%s, %s.", summary_opponent(summary).text, summary_progress(summary).text);
        menu->heading = "Discard this match?";
        menu_add(menu, "Keep it", UI_BACK, which.text);
        menu_add(menu, "Discard it for good", subject.action, which.text)->command = subject;
    } else if (subject.action == UI_RESIGN) {
        const char *fate = "Your friend would take the whole match.";
        menu->heading = "Resign?";
        menu_add(menu, "Keep playing", UI_BACK, fate);
        menu_add(menu, "Resign", subject.action, fate);
    } else if (ui->app->session.meeting.role != ROLE_NONE && !ui->app->is_unsaved) {
        const char *fate = session_holds_seat(&ui->app->session)
                               ? "Your seat would be kept for 7 days, under History."
                               : "";
        menu->heading = "Leave your friend's game?";
        menu_add(menu, "Stay", UI_BACK, fate);
        menu_add(menu, "Start another match", subject.action, fate)->command = subject;
    } else {
        const char *fate = ui->app->is_unsaved ? "This match could not be saved, and would be lost."
                                               : "If you leave, it waits for you under History.";
        menu->heading = "This match is not over";
        menu_add(menu, "Keep playing", UI_BACK, fate);
        menu_add(menu, subject.action == UI_LEAVE ? "Go to the title screen" : "Start a new match",
                 subject.action, fate)
            ->command = subject;
    }
}

const struct screen confirm_screen = {menu_context, menu_draw, menu_act, list_confirm};
