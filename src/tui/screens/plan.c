/* A plan, shown on the board and played out. */
#include "words/plan.h"
#include "tui/board/marks.h"
#include "tui/draw/menu.h"
#include "tui/screens/board_screen.h"

enum { WORD_ROWS = 14, PART_COUNT = 9 };

struct part {
    const char *text;
    struct style style;
};

/* As many whole parts as fit, from `first` on. Returns the one that is next, or 0 after the last.
 */
static int draw_parts(struct canvas *canvas, struct rect area, const struct part parts[PART_COUNT],
                      int first)
{
    int end = first, rows = 0, count = 0;
    for (; end < PART_COUNT; end++) {
        const int height = wrapped_height(parts[end].text, area.width);
        if (rows > 0 && height > 0 && rows + height > area.height)
            break;
        rows += height;
        count += height > 0;
    }
    const int gap = rows + count - 1 <= area.height ? 1 : 0;
    area.y += larger(0, area.height - rows - gap * (count - 1)) / 2;
    for (int i = first; i < end; i++) {
        const int height = smaller(wrapped_height(parts[i].text, area.width), area.height);
        canvas_wrap(canvas, (struct rect){area.x, area.y, area.width, height}, parts[i].text,
                    ALIGN_CENTRE, parts[i].style);
        area.y += height > 0 ? height + gap : 0;
    }
    return end % PART_COUNT;
}

/* The layer keeps the first part in view as `chosen`, and the first after those as `scroll`.
 * Returns whether there is more than is in view. */
static bool draw_words(struct ui *ui, struct rect area)
{
    struct layer *layer = &ui->layers[ui->study_layer];
    const struct plan_words said = words_plan(&ui->words, ui->view);
    const bool fits = wrapped_height(said.whole, area.width) < area.height;
    const struct part parts[PART_COUNT] = {
        {said.setup, style_accent},  {fits ? said.whole : said.brief, style_strong},
        {said.pairs, style_text},    {said.spare, style_text},
        {said.task, style_accent},   {said.legend, style_quiet},
        {said.letters, style_quiet}, {said.threat, style_quiet},
        {said.race, style_quiet},
    };
    if (parts[layer->chosen].text[0] == '\0')
        layer->chosen = 0;
    layer->scroll = draw_parts(&ui->canvas, area, parts, layer->chosen);
    return layer->chosen > 0 || layer->scroll > 0;
}

static void draw(struct ui *ui)
{
    const struct view *view = ui->view;
    struct layout layout = board_screen_layout(ui, (struct layout_needs){1, WORD_ROWS, false});
    if (layout.is_wide)
        layout.status = board_screen_side(&layout, 1);
    if (layout.is_wide && layout.status.height >= WORD_ROWS + 2)
        layout.status = widget_panel(&ui->canvas, layout.status, say(&ui->words, LABEL_PLAN));
    const struct commentary hint = commentary_of(&ui->words, view);
    board_screen_draw(ui, &layout, hint.cells);
    const bool in_flight = motion_is_falling(&ui->motion);
    bool has_more = false;
    if (view->advice != ADVICE_NONE) {
        widget_commentary(&ui->canvas, layout.status, &hint);
    } else {
        if (!in_flight)
            marks_draw_plan(ui, &layout, &view->round, view->plan);
        has_more = draw_words(ui, layout.status);
    }
    board_screen_buttons(ui, &layout, view_allows(view, EVENT_MOVE) && !in_flight);
    struct footer_key keys[] = {
        {has_more ? "w" : NULL, LABEL_MORE, UI_PLAN, 0},
        {"u", LABEL_MOVE_BACK, UI_UNDO, 1},
        {view_allows(view, EVENT_REDO) ? "f" : NULL, LABEL_FORWARD, UI_REDO, 2},
        {"o", LABEL_MENU, UI_MENU, 0},
        {back_key(ui), LABEL_CLOSE, UI_BACK, 0},
    };
    widget_footer(ui, keys, COUNT_OF(keys), layout.notice_row);
}

static bool act(struct ui *ui, struct command command)
{
    struct layer *layer = &ui->layers[ui->study_layer];
    if (command.action == UI_PLAN)
        layer->chosen = layer->scroll;
    if (command.action != UI_FIRST)
        return board_screen_act(ui, command);
    ui_send(ui, (struct event){.kind = EVENT_STEP, .step = -FIR_CELLS});
    return true;
}

static void list(struct ui *ui, struct menu *menu)
{
    (void)ui;
    menu_add(menu, UI_REDO, ITEM_PLAN_STEP);
    menu_add(menu, UI_UNDO, ITEM_UNDO);
    menu_add(menu, UI_FIRST, ITEM_PLAN_AGAIN);
    menu_add(menu, UI_ANALYSE, ITEM_ANALYSE_REPLAY);
}

const struct screen plan_screen = {IN_PLAN, draw, act, list, NULL};
