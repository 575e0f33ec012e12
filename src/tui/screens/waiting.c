/* A meeting before it has a match: the code to pass on, and what is being waited for. */
#include "tui/draw/widgets.h"
#include "words/meeting.h"
#include "words/seeking.h"

enum { MOST_LINES = 8, WIDE = 60, ROOMY_ROWS = 20, MARGIN = 3, LEAST_FRAME = 40 };

struct placard {
    int count;
    struct card_line {
        const char *text;
        struct style style;
        bool has_gap; /* above it, if there is room */
    } lines[MOST_LINES];
};

static void add(struct placard *card, const char *text, struct style style, bool has_gap)
{
    card->lines[card->count] = (struct card_line){text, style, has_gap};
    card->count += text[0] != '\0';
}

static void fill(struct ui *ui, struct placard *card)
{
    struct words *words = &ui->words;
    const struct view *view = ui->view;
    const bool is_kiosk = app_is_kiosk(ui->app);
    const bool is_host = view->meeting.role == ROLE_HOST;
    const bool seeks = is_host && app_is_seeking(ui->app);
    const bool is_roomy = ui->canvas.width >= WIDE && ui->canvas.height >= ROOMY_ROWS;
    const char *status =
        seeks ? say(words, SAY_WAITING_FOR_ANYONE) : words_meeting_status(words, view, false);
    add(card, say(words, SAY_STILL_GOING, status), style_strong, true);
    if (!is_host)
        return;
    if (seeks)
        add(card, say(words, SAY_NEXT_SEEKER_JOINS), style_quiet, true);
    else if (is_kiosk)
        add(card, say(words, SAY_FRIEND_CONNECTS), style_quiet, true);
    if (!is_kiosk) {
        add(card, say(words, seeks ? SAY_OR_FRIEND_TYPES : SAY_FRIEND_TYPES), style_quiet, true);
        add(card, words_invitation(words, view), style_text, false);
    }
    if (is_roomy) {
        add(card, say(words, is_kiosk ? SAY_OR_FRIEND_TYPES : SAY_FROM_ELSEWHERE), style_quiet,
            true);
        add(card, app_far_invitation(ui->app, words), style_text, false);
    }
    add(card, words_rejoin_code(words, view), style_accent, true);
}

/* Round the card's rows, in a window that has room to spare. */
static void draw_frame(struct canvas *canvas, const struct placard *card, int top, int rows)
{
    int width = 0;
    for (int i = 0; i < card->count; i++)
        width = larger(width, text_width(card->lines[i].text));
    width = larger(width + 2 * MARGIN, LEAST_FRAME);
    if (top >= 2 && width <= canvas->width)
        (void)widget_panel(
            canvas, (struct rect){(canvas->width - width) / 2, top - 2, width, rows + 4}, "");
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    struct placard card = {0};
    fill(ui, &card);
    const int banner_rows = canvas->height >= ROOMY_ROWS ? 3 : 1;
    int rows = banner_rows, gaps = 0;
    for (int i = 0; i < card.count; i++) {
        rows += wrapped_height(card.lines[i].text, canvas->width);
        gaps += card.lines[i].has_gap;
    }
    const bool has_gaps = rows + gaps < canvas->height;
    int y = larger(0, canvas->height - 1 - rows - (has_gaps ? gaps : 0)) / 2;

    draw_frame(canvas, &card, y, rows + (has_gaps ? gaps : 0));
    const char *code = words_meeting_code(&ui->words, ui->view);
    const int width = smaller(text_width(code) + 12, canvas->width);
    const struct rect banner = {(canvas->width - width) / 2, y, width, banner_rows};
    const struct style style = {INK_ON_CHOSEN, INK_CHOSEN, true};
    canvas_fill(canvas, banner, style.back);
    canvas_focus(canvas, canvas_centre(canvas, banner, code, style), code);
    canvas_hotspot(canvas, banner, (struct command){UI_COPY_CODE, 0});
    y += banner_rows;
    for (int i = 0; i < card.count; i++) {
        const int height = wrapped_height(card.lines[i].text, canvas->width);
        y += has_gaps && card.lines[i].has_gap;
        canvas_wrap(canvas, (struct rect){0, y, canvas->width, height}, card.lines[i].text,
                    ALIGN_CENTRE, card.lines[i].style);
        y += height;
    }
    struct footer_key keys[] = {
        {ui->view->meeting.role == ROLE_HOST ? "x" : NULL, LABEL_COPY, UI_COPY_CODE, 0},
        {back_key(ui), LABEL_CANCEL, UI_LEAVE, 0},
        {"?", LABEL_HELP, UI_HELP, 1},
        {"q", LABEL_QUIT, UI_QUIT, 0},
    };
    widget_footer(ui, keys, COUNT_OF(keys), canvas->height - 2);
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action != UI_COPY_CODE)
        return false;
    /* What goes to a friend must not hold the key to this seat. */
    ui_copy(ui, code_text(&ui->view->meeting.ticket.code).text);
    return true;
}

const struct screen waiting_screen = {IN_WAITING, draw, act, NULL, NULL};
