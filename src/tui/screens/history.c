/* The stored matches, a page at a time, and what can be done with an unfinished one. */
#include "tui/draw/menu.h"

enum { PAGE_ENTRIES = 12, DATED_WIDTH = 58, SHORT_DATE_WIDTH = 42 };

static void add_entry(const struct ui *ui, struct menu *menu, int index)
{
    const struct summary *summary = &ui->app->history.entries[index].summary;
    const struct phrase date = timestamp_local(&summary->played);
    struct phrase label = summary_outcome(summary);
    if (ui->canvas.width >= DATED_WIDTH)
        label = phrase_of("%s  %s", date.text, summary_outcome(summary).text);
    else if (ui->canvas.width >= SHORT_DATE_WIDTH)
        label = phrase_of("%.5s  %s", date.text + sizeof "2000", summary_outcome(summary).text);
    const struct phrase meaning =
        phrase_of("%s match, %s%s", summary->setup.kind == MATCH_QUICK ? "Quick" : "Classic",
                  date.text, summary->aided ? ", with help" : "");
    struct menu_item *item = menu_add(menu, label.text, UI_ENTRY, meaning.text);
    item->command.value = index;
    item->value = summary_opponent(summary);
}

static void list_history(const struct ui *ui, struct menu *menu)
{
    const int count = (int)ui->app->history.count;
    const int first =
        clamped(ui->layers[ui->top].subject.value, 0, (count - 1) / PAGE_ENTRIES * PAGE_ENTRIES);
    const int end = smaller(first + PAGE_ENTRIES, count);
    const struct phrase place = phrase_of("Showing %d to %d of %d.", first + 1, end, count);
    menu->heading = "History";
    menu->width = count > 0 ? DATED_WIDTH : 0;
    for (int i = first; i < end; i++)
        add_entry(ui, menu, i);
    if (end < count)
        menu_add(menu, "Older matches", UI_TURN_PAGE, place.text)->command.value = end;
    if (first > 0)
        menu_add(menu, "Newer matches", UI_TURN_PAGE, place.text)->command.value =
            first - PAGE_ENTRIES;
    if (count == 0)
        menu_add(menu, "Back", UI_BACK, "No matches yet. Each one that you play is kept here.");
}

static void review_chosen(struct ui *ui)
{
    struct menu menu;
    menu_list(ui, &menu);
    const struct command chosen = menu.items[ui_layer(ui)->chosen].command;
    if (chosen.action != UI_TURN_PAGE && chosen.action != UI_BACK)
        (void)app_review(ui->app, ui->app->history.entries[chosen.value].file);
}

static bool act(struct ui *ui, struct command command)
{
    struct app *app = ui->app;
    switch (command.action) {
    case UI_TURN_PAGE:
        *ui_layer(ui) = (struct layer){.screen = &history_screen, .subject = command};
        return true;
    case UI_ENTRY:
        if (app->history.entries[command.value].summary.result == RESULT_OPEN) {
            ui_open(ui, &entry_screen);
            ui_layer(ui)->subject = command;
            return true;
        }
        /* fall through */
    case UI_REPLAY_ENTRY:
        (void)app_replay(app, app->history.entries[command.value].file);
        return true;
    case UI_REVIEW:
        review_chosen(ui);
        return true;
    case UI_RESUME_ENTRY:
        if (app_resume(app, app->history.entries[command.value].file))
            ui->top = 0;
        return true;
    default:
        return menu_act(ui, command);
    }
}

const struct screen history_screen = {menu_context, menu_draw, act, list_history};

static void list_entry(const struct ui *ui, struct menu *menu)
{
    const int entry = ui->layers[ui->top].subject.value;
    const struct phrase progress = summary_progress(&ui->app->history.entries[entry].summary);
    menu->heading = "An unfinished match";
    menu_add(menu, "Resume", UI_RESUME_ENTRY, progress.text)->command.value = entry;
    menu_add(menu, "Replay", UI_REPLAY_ENTRY, "Step through the moves so far.")->command.value =
        entry;
    menu_add(menu, "Discard", UI_DISCARD_ENTRY, "Remove it from the history.")->command.value =
        entry;
}

const struct screen entry_screen = {menu_context, menu_draw, act, list_entry};
