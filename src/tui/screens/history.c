/* The stored matches, a page at a time, and what can be done with an unfinished one. */
#include "tui/draw/menu.h"
#include "tui/draw/widgets.h"
#include "words/board.h"
#include "words/summaries.h"
#include "words/troubles.h"

enum { PAGE_ENTRIES = 12, DATED_WIDTH = 58, LEAST_BESIDE = 47, SHORT_DATE_WIDTH = 42 };

static const struct history_entry *entry_at(const struct ui *ui, int index)
{
    return &app_history(ui->app)->entries[index];
}

/* Where two share the terminal nobody has lost, so the colour is the winner's. */
static enum ink ink_of_result(const struct summary *summary)
{
    const enum outcome outcome = summary_outcome(summary);
    const struct seat *seats = summary->setup.seats;
    if ((outcome == OUTCOME_WON || outcome == OUTCOME_LOST) &&
        seats[PLAYER_1].kind == seats[PLAYER_2].kind)
        return ink_of(INK_GLOW, result_winner(summary->result));
    return outcome_ink(outcome);
}

static void add_entry(struct ui *ui, struct menu *menu, int index)
{
    struct words *words = &ui->words;
    const struct summary *summary = &entry_at(ui, index)->summary;
    const struct local_time date = timestamp_local(&summary->played);
    const int width = menu_row_width(menu);
    const char *label = words_summary_outcome(words, summary);
    const char *lead = "";
    if (width >= LEAST_BESIDE && rules_preset(summary->setup.rules) != PRESET_OWN)
        label = words_with_board(words, label, summary->setup.rules);
    if (width >= SHORT_DATE_WIDTH)
        lead = arena_format(&words->arena, "%s", width >= DATED_WIDTH ? date.full : date.day);
    struct menu_item *item = menu_add_said(menu, (struct command){UI_ENTRY, index}, label,
                                           words_entry_meaning(words, summary, date.full));
    item->lead = lead;
    item->label_ink = ink_of_result(summary);
    item->value = words_opponent_within(
        words, summary,
        menu_value_room(menu, lead[0] ? say(words, SAY_DATED_ENTRY, lead, label) : label));
}

/* The page has room for its largest board. A row gives up the time of day to have it beside. */
static void make_room(struct ui *ui, struct menu *menu, int first, int end)
{
    enum { FRAME_AND_GAPS = 9 };
    for (int i = first; i < end; i++) {
        const struct point size = board_small_size(entry_at(ui, i)->summary.setup.rules);
        menu->picture =
            (struct point){larger(menu->picture.x, size.x), larger(menu->picture.y, size.y)};
    }
    const int beside = ui->canvas.width - menu->picture.x - FRAME_AND_GAPS;
    menu->width = beside >= LEAST_BESIDE ? smaller(beside, DATED_WIDTH) : DATED_WIDTH;
}

/* With the last position of the match under the cursor. */
static void draw(struct ui *ui)
{
    struct menu menu;
    menu_list(ui, &menu);
    const struct rect room = menu_draw_listed(ui, &menu);
    const struct command chosen = menu.items[ui_layer(ui)->chosen].command;
    if (room.height == 0 || chosen.action == UI_TURN_PAGE)
        return;
    const struct round *round = &entry_at(ui, chosen.value)->summary.last_round;
    board_draw_small(&ui->canvas,
                     rect_centred(room, board_small_size(fir_game_rules(&round->game))),
                     &round->game, round->starter, (fir_area){0});
}

static void list_history(struct ui *ui, struct menu *menu)
{
    const int count = (int)app_history(ui->app)->count;
    const int first =
        clamped(ui_layer(ui)->subject.value, 0, (count - 1) / PAGE_ENTRIES * PAGE_ENTRIES);
    const int end = smaller(first + PAGE_ENTRIES, count);
    const char *place = say(&ui->words, SAY_ENTRIES_SHOWN, first + 1, end, count);
    menu->heading = HEADING_HISTORY;
    if (count > 0)
        make_room(ui, menu, first, end);
    for (int i = first; i < end; i++)
        add_entry(ui, menu, i);
    menu_keep_digits(menu, count > 0 ? first + PAGE_ENTRIES - end : 0);
    if (end < count)
        menu_add_said(menu, (struct command){UI_TURN_PAGE, end}, say(&ui->words, LABEL_OLDER),
                      place);
    if (first > 0)
        menu_add_said(menu, (struct command){UI_TURN_PAGE, first - PAGE_ENTRIES},
                      say(&ui->words, LABEL_NEWER), place);
    if (count == 0 && app_has_missed_matches(ui->app))
        menu_add(menu, UI_BACK, LABEL_BACK, SAY_MATCHES_UNREAD);
    else if (count == 0)
        menu_add(menu, UI_BACK, ITEM_NO_MATCHES);
}

static void review_chosen(struct ui *ui)
{
    struct menu menu;
    menu_list(ui, &menu);
    const struct command chosen = menu.items[ui_layer(ui)->chosen].command;
    if (chosen.action != UI_TURN_PAGE && chosen.action != UI_BACK)
        (void)app_review(ui->app, entry_at(ui, chosen.value)->file);
}

static bool act(struct ui *ui, struct command command)
{
    switch (command.action) {
    case UI_TURN_PAGE:
        *ui_layer(ui) = (struct layer){.screen = &history_screen, .subject = command};
        return true;
    case UI_ENTRY:
        if (entry_at(ui, command.value)->summary.result == RESULT_OPEN) {
            ui_open(ui, &entry_screen);
            ui_layer(ui)->subject = command;
            return true;
        }
        /* fall through */
    case UI_REPLAY_ENTRY:
        (void)app_replay(ui->app, entry_at(ui, command.value)->file);
        return true;
    case UI_REVIEW:
        review_chosen(ui);
        return true;
    case UI_RESUME_ENTRY:
        if (app_resume(ui->app, entry_at(ui, command.value)->file))
            ui->top = 0;
        return true;
    default:
        return menu_act(ui, command);
    }
}

const struct screen history_screen = {IN_MENU, draw, act, list_history, NULL};

static void list_entry(struct ui *ui, struct menu *menu)
{
    const int entry = ui_layer(ui)->subject.value;
    const struct summary *summary = &entry_at(ui, entry)->summary;
    menu->heading = HEADING_UNFINISHED;
    menu->picture = board_small_size(summary->setup.rules);
    menu_add_said(menu, (struct command){UI_RESUME_ENTRY, entry}, say(&ui->words, LABEL_RESUME),
                  words_summary_progress(&ui->words, summary));
    menu_add(menu, UI_REPLAY_ENTRY, ITEM_REPLAY)->command.value = entry;
    menu_add(menu, UI_DISCARD_ENTRY, ITEM_DISCARD)->command.value = entry;
}

const struct screen entry_screen = {IN_MENU, draw, act, list_entry, NULL};
