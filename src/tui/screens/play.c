/* The board during a match: turns, the pass screen and results. */
#include "words/play.h"
#include "tui/board/marks.h"
#include "tui/board/scoreboard.h"
#include "tui/screens/board_screen.h"
#include "words/meeting.h"

enum { ADVICE_ROWS = 3 };

static struct rect banner_area(const struct layout *layout)
{
    struct rect area = layout->aim;
    area.height = area.height >= 3 ? 3 : 1;
    area.y = layout->board.y - area.height - (layout->aim.height > area.height);
    return area;
}

static void draw_pass(struct ui *ui, const struct layout *layout)
{
    struct canvas *canvas = &ui->canvas;
    const struct round *round = &ui->view->round;
    const enum player last = player_other(round_mover(round));
    const struct rect banner = banner_area(layout);
    widget_banner(canvas, banner, words_pass_banner(&ui->words, ui->view, banner.width),
                  round_mover(round));
    widget_status(canvas, layout->status,
                  words_last_played(
                      &ui->words,
                      words_person(&ui->words, ui->view->match.setup.seats[last].name.text, last),
                      game_last_move(&round->game)),
                  style_text);
    canvas_hotspot(canvas, (struct rect){0, 0, canvas->width, canvas->height},
                   (struct command){UI_CONTINUE, 0});
    widget_button(ui, layout->button, LABEL_CONTINUE, true, UI_CONTINUE);
}

/* The button, or the two that answer a request for an undo. */
static void draw_button(struct ui *ui, const struct layout *layout, const char *label, bool enabled,
                        enum ui_action action)
{
    if (ui->view->meeting.role == ROLE_WATCHER)
        widget_button(ui, layout->button, LABEL_WATCHING, false, UI_NONE);
    else if (ui->view->meeting.must_answer)
        widget_buttons(ui, layout->button, 1, (struct button){LABEL_ALLOW, UI_ALLOW},
                       (struct button){LABEL_DECLINE, UI_DECLINE});
    else if (action == UI_DROP)
        board_screen_buttons(ui, layout, enabled);
    else
        widget_button(ui, layout->button, label, enabled, action);
}

/* `text`, with what a meeting is waiting for; or that alone, if there is no room for both. */
static void draw_status(struct ui *ui, struct rect area, const char *text, struct style style)
{
    const char *waiting = words_meeting_status(&ui->words, ui->view, false);
    if (wrapped_height(waiting, area.width) > area.height)
        waiting = words_meeting_status(&ui->words, ui->view, true);
    const int rows = wrapped_height(waiting, area.width);
    const int own_rows = wrapped_height(text, area.width);
    if (rows == 0) {
        widget_status(&ui->canvas, area, text, style);
        return;
    }
    if (own_rows > 0 && own_rows + rows <= area.height) {
        area.y += (area.height - own_rows - rows) / 2;
        widget_status(&ui->canvas, (struct rect){area.x, area.y, area.width, own_rows}, text,
                      style);
        area = (struct rect){area.x, area.y + own_rows, area.width, rows};
    }
    widget_status(&ui->canvas, area, waiting, style_accent);
}

static void draw_result(struct ui *ui, const struct layout *layout)
{
    const struct match *match = &ui->view->match;
    const struct rect banner = banner_area(layout);
    const enum result result = match_round_result(match);
    const char *headline = words_result_banner(&ui->words, match, banner.width);
    if (result == RESULT_DRAW)
        ui->canvas.cursor = canvas_centre(&ui->canvas, banner, headline, style_strong);
    else
        widget_banner(&ui->canvas, banner, headline, result_winner(result));
    draw_status(ui, layout->status, words_outcome(&ui->words, match), style_strong);
    draw_button(ui, layout, match_result(match) == RESULT_OPEN ? LABEL_NEXT_ROUND : LABEL_REMATCH,
                !ui->view->meeting.awaits_peer, UI_CONTINUE);
}

/* A disc in flight is not yet the end of the bot's turn. */
static const char *turn_words(struct ui *ui)
{
    struct match match = ui->view->match;
    if (!ui->fall.in_flight)
        return words_turn(&ui->words, &match);
    const bool is_own = match_is_local(&match, round_player_at(&ui->view->round, ui->fall.landed));
    match_rewind(&match, ui->fall.landed + (is_own ? 1 : 0));
    if (match_shares_terminal(&match) || round_result(match_round(&match)) != RESULT_OPEN)
        return "";
    return words_turn(&ui->words, &match);
}

static void draw_turn(struct ui *ui, const struct layout *layout)
{
    const struct meeting_view *meeting = &ui->view->meeting;
    const bool is_ours = view_allows(ui->view, EVENT_MOVE) && !ui->fall.in_flight;
    draw_status(ui, layout->status,
                is_ours || meeting->status.news == NEWS_NONE ? turn_words(ui) : "",
                is_ours ? style_strong : style_quiet);
    const char *tip = ui->view->shows_threats ? say_plain(&ui->words, marks_threat_legend(layout))
                                              : words_how_to_move(&ui->words, ui->view->rules);
    const struct rect above = {layout->button.x, layout->button.y - 1, layout->button.width, 1};
    if (layout->is_wide && layout->status.height >= 5 &&
        (meeting->role == ROLE_NONE || (is_ours && !meeting->must_answer)))
        canvas_centre(&ui->canvas, above, tip, style_quiet);
    draw_button(ui, layout, LABEL_DROP, is_ours, UI_DROP);
}

static void draw_footer(struct ui *ui, const struct layout *layout)
{
    const struct view *view = ui->view;
    const bool is_muted = ui_is_on(ui, SETTING_MUTE);
    const bool has_voice = settings_has_voice(view->settings);
    const bool is_over = view_allows(view, EVENT_REVIEW) && !ui->fall.in_flight;
    const bool is_alone = view->meeting.role == ROLE_NONE;
    const bool must_answer = view->meeting.must_answer;
    const bool stands_in = view->rules.pops && layout->button.height == 0;
    struct footer_key keys[] = {
        {stands_in ? "p" : NULL, LABEL_POP, UI_POP, 0},
        {must_answer ? "y" : NULL, LABEL_ALLOW, UI_ALLOW, 0},
        {must_answer ? "x" : NULL, LABEL_DECLINE, UI_DECLINE, 0},
        {!must_answer && view->offers[EVENT_UNDO] != OFFER_NONE ? "u" : NULL, LABEL_UNDO, UI_UNDO,
         0},
        {!must_answer && view->offers[EVENT_SAY] != OFFER_NONE ? "s" : NULL, LABEL_SAY,
         UI_REACTIONS, 1},
        {view_allows(view, EVENT_REDO) ? "U" : NULL, LABEL_REDO, UI_REDO, 3},
        {is_over ? "r" : NULL, LABEL_REVIEW, UI_REVIEW, must_answer ? 1 : 0},
        {!is_over && view->offers[EVENT_HINT] != OFFER_NONE ? "i" : NULL, LABEL_HINT, UI_HINT, 1},
        {is_alone ? "n" : NULL, LABEL_NEW, UI_NEW, 5},
        {"v", has_voice ? LABEL_VOICE_ON_PADDED : LABEL_VOICE_OFF, UI_VOICE, is_muted ? 4 : 2},
        {"m", is_muted ? LABEL_MUTED : LABEL_MUTE, UI_MUTE, is_muted ? 2 : 4},
        {"o", LABEL_MENU, UI_MENU, 0},
        {"?", LABEL_HELP, UI_HELP, is_over || must_answer || stands_in ? 1 : 0},
        {"q", LABEL_QUIT, UI_QUIT, must_answer ? 1 : 0},
    };
    widget_footer(ui, keys, COUNT_OF(keys), layout->notice_row);
}

static void draw(struct ui *ui)
{
    const struct view *view = ui->view;
    const struct commentary advice = commentary_of(&ui->words, view);
    const int advice_rows = advice.gist[0] != '\0' ? ADVICE_ROWS : 0;
    const struct layout layout =
        board_screen_layout(ui, (struct layout_needs){1, advice_rows, true});
    const struct match shown = board_screen_match(ui);
    board_screen_draw(ui, &layout, advice.cells);
    scoreboard_draw(ui, &layout, &shown);
    if (advice_rows > 0) {
        widget_commentary(&ui->canvas, layout.status, &advice);
        board_screen_buttons(ui, &layout, true);
    } else if (ui->fall.in_flight || view->scene == SCENE_TURN) {
        draw_turn(ui, &layout);
    } else if (view->scene == SCENE_PASS) {
        draw_pass(ui, &layout);
    } else {
        draw_result(ui, &layout);
    }
    /* If the link drops, this is what stays on the screen. */
    if (layout.is_wide && layout.notice_row >= layout.board.y + layout.board.height)
        canvas_centre(&ui->canvas, (struct rect){0, layout.notice_row, ui->canvas.width, 1},
                      words_rejoin_code(&ui->words, view), style_quiet);
    draw_footer(ui, &layout);
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action != UI_CONTINUE)
        return board_screen_act(ui, command);
    /* A result is never skipped unseen. */
    if (ui->has_seen_turn || ui->view->scene == SCENE_PASS)
        ui_send(ui, (struct event){.kind = EVENT_CONTINUE});
    return true;
}

const struct screen turn_screen = {IN_TURN, draw, act, NULL, NULL};
const struct screen pause_screen = {IN_PAUSE, draw, act, NULL, NULL};
