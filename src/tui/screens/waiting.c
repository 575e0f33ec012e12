/* A meeting before it has a match: the code to pass on, and what is being waited for. */
#include "tui/draw/widgets.h"
#include "words/meeting.h"

enum { MOST_LINES = 8, WIDE = 60, ROOMY_ROWS = 20 };

struct card {
    int count;
    struct {
        struct phrase text;
        struct style style;
        bool has_gap; /* above it, if there is room */
    } lines[MOST_LINES];
};

static enum key_context context(const struct ui *ui)
{
    (void)ui;
    return IN_WAITING;
}

static void add(struct card *card, struct phrase text, struct style style, bool has_gap)
{
    card->lines[card->count].text = text;
    card->lines[card->count].style = style;
    card->lines[card->count].has_gap = has_gap;
    card->count += text.text[0] != '\0';
}

static void fill(const struct ui *ui, struct card *card)
{
    const struct session *session = &ui->app->session;
    const struct meeting *meeting = &session->meeting;
    const struct phrase code = code_text(&meeting->ticket.code);
    add(card, phrase_of("%s...", meeting_status(session).text), style_strong, true);
    if (meeting->role != ROLE_HOST)
        return;
    if (ui->app->is_kiosk) {
        add(card,
            phrase_of("Your friend connects to this server and enters the code under Friends."),
            style_quiet, true);
    } else {
        add(card, phrase_of("Your friend types:"), style_quiet, true);
        add(card, meeting_invitation(meeting), style_text, false);
    }
    if (!ui->app->is_kiosk && ui->canvas.width >= WIDE && ui->canvas.height >= ROOMY_ROWS) {
        add(card, phrase_of("Or, from another machine:"), style_quiet, true);
        add(card, phrase_of("fourinarow join --via USER@SERVER %s", code.text), style_text, false);
    }
    add(card, meeting_rejoin_code(meeting), style_accent, true);
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    const struct meeting *meeting = &ui->app->session.meeting;
    struct card card = {0};
    fill(ui, &card);
    const int banner_rows = canvas->height >= ROOMY_ROWS ? 3 : 1;
    int rows = banner_rows, gaps = 0;
    for (int i = 0; i < card.count; i++) {
        rows += wrapped_height(card.lines[i].text.text, canvas->width);
        gaps += card.lines[i].has_gap;
    }
    const bool has_gaps = rows + gaps < canvas->height;
    int y = larger(0, canvas->height - 1 - rows - (has_gaps ? gaps : 0)) / 2;

    const struct phrase code = meeting_code(meeting);
    const int width = smaller(text_width(code.text) + 12, canvas->width);
    const struct rect banner = {(canvas->width - width) / 2, y, width, banner_rows};
    const struct style style = {INK_ON_CHOSEN, INK_CHOSEN, true};
    canvas_fill(canvas, banner, style.back);
    canvas_focus(canvas, canvas_centre(canvas, banner, code.text, style), code);
    canvas_hotspot(canvas, banner, (struct command){UI_COPY_CODE, 0});
    y += banner_rows;
    for (int i = 0; i < card.count; i++) {
        const int height = wrapped_height(card.lines[i].text.text, canvas->width);
        y += has_gaps && card.lines[i].has_gap;
        canvas_wrap(canvas, (struct rect){0, y, canvas->width, height}, card.lines[i].text.text,
                    ALIGN_CENTRE, card.lines[i].style);
        y += height;
    }
    const struct footer_key keys[] = {
        {meeting->role == ROLE_HOST ? "x" : NULL, "Copy", UI_COPY_CODE, 0},
        {canvas->width < NARROW_WIDTH ? "b" : "Esc", "Cancel", UI_LEAVE, 0},
        {"?", "Help", UI_HELP, 1},
        {"q", "Quit", UI_QUIT, 0},
    };
    widget_footer(ui, keys, sizeof keys / sizeof *keys);
    widget_notice(ui, canvas->height - 2);
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action != UI_COPY_CODE)
        return false;
    /* What goes to a friend must not hold the key to this seat. */
    ui_copy(ui, code_text(&ui->app->session.meeting.ticket.code));
    return true;
}

const struct screen waiting_screen = {context, draw, act, NULL};
