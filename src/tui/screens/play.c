/* The board during a match: turns, the pass screen and results. */
#include "words/play.h"
#include "tui/board/marks.h"
#include "tui/board/scoreboard.h"
#include "tui/screens/board_screen.h"
#include "words/growth.h"
#include "words/meeting.h"
#include "words/plan.h"
#include "words/report.h"

enum { ADVICE_ROWS = 3, STATUS_ROWS = 4 };

/* Calm words over the board, after the disc of the player whom they are about. */
static void draw_caption(struct ui *ui, const struct layout *layout, const char *text,
                         enum result about)
{
    struct canvas *canvas = &ui->canvas;
    const struct point at = widget_status(canvas, layout->aim, text, style_strong);
    canvas->cursor = at;
    if (about != RESULT_DRAW && at.x > TOKEN_WIDTH)
        scoreboard_token(canvas, (struct point){at.x - TOKEN_WIDTH - 1, at.y},
                         result_winner(about));
}

static void draw_pass(struct ui *ui, const struct layout *layout)
{
    struct canvas *canvas = &ui->canvas;
    const struct round *round = &ui->view->round;
    const enum player last = player_other(round_mover(round));
    draw_caption(ui, layout, words_pass_banner(&ui->words, ui->view, layout->aim.width),
                 result_of_win(round_mover(round)));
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
    const char *both = words_absence_in_a_row(&ui->words, ui->view);
    if (rows == 0) {
        widget_status(&ui->canvas, area, text, style);
        return;
    }
    if (own_rows > 0 && own_rows + rows <= area.height) {
        area.y += (area.height - own_rows - rows) / 2;
        widget_status(&ui->canvas, (struct rect){area.x, area.y, area.width, own_rows}, text,
                      style);
        area = (struct rect){area.x, area.y + own_rows, area.width, rows};
    } else if (own_rows > 0 && both[0] != '\0') {
        waiting = both;
    }
    widget_status(&ui->canvas, area, waiting, style_accent);
}

/* Under the button, where a row is spare; or else in place of the scores' first row. */
static void draw_rating(struct ui *ui, const struct layout *layout)
{
    const struct standing *standing = app_rated(ui->app);
    const int spare = layout_spare_row(layout);
    const struct rect row = {layout->scores.x, spare >= 0 ? spare : layout->scores.y,
                             layout->scores.width, 1};
    if (!standing)
        return;
    canvas_cover(&ui->canvas, row, INK_PAGE);
    widget_status(&ui->canvas, row, words_rated_within(&ui->words, standing, row.width),
                  style_accent);
}

/* Under the result, if that leaves a row free. Nothing moves when it comes. */
static void draw_summary(struct ui *ui, struct rect status, const char *outcome)
{
    const int rows = wrapped_height(outcome, status.width), below = (status.height + rows) / 2;
    const struct rect row = {status.x, status.y + below, status.width, 1};
    const char *summary = report_summary(&ui->words, ui->view);
    if (summary[0] == '\0' || below >= status.height || text_width(summary) > row.width ||
        ui->view->meeting.status.news != NEWS_NONE)
        return;
    canvas_centre(&ui->canvas, row, summary, style_quiet);
    canvas_hotspot(&ui->canvas, row, (struct command){UI_REPORT, 0});
}

static void draw_result(struct ui *ui, const struct layout *layout)
{
    const struct match *match = &ui->view->match;
    /* A winner's headline is part of the board. */
    if (!ui_is_joyful(ui))
        draw_caption(ui, layout, words_headline(&ui->words, match),
                     match->is_resigned || match_ran_out(match) ? RESULT_DRAW
                                                                : match_round_result(match));
    draw_status(ui, layout->status, words_outcome(&ui->words, match), style_strong);
    draw_summary(ui, layout->status, words_outcome(&ui->words, match));
    const char *after_match = words_friend_is_gone(ui->view) ? LABEL_HOST_OR_JOIN : LABEL_REMATCH;
    draw_button(ui, layout, match_result(match) == RESULT_OPEN ? LABEL_NEXT_ROUND : after_match,
                !ui->view->meeting.awaits_peer, UI_CONTINUE);
}

/* A disc in flight is not yet the end of the bot's turn. */
static const char *turn_words(struct ui *ui)
{
    struct match match = ui->view->match;
    if (!motion_is_falling(&ui->motion))
        return words_turn(&ui->words, &match);
    const bool is_own =
        match_is_local(&match, round_player_at(&ui->view->round, ui->motion.landed));
    match_rewind(&match, ui->motion.landed + (is_own ? 1 : 0));
    if (match_shares_terminal(&match) || round_result(match_round(&match)) != RESULT_OPEN)
        return "";
    return words_turn(&ui->words, &match);
}

static void draw_turn(struct ui *ui, const struct layout *layout)
{
    const struct meeting_view *meeting = &ui->view->meeting;
    const bool is_ours = view_allows(ui->view, EVENT_MOVE) && !motion_is_falling(&ui->motion);
    struct rect status = layout->status;
    if (layout->is_wide && status.height >= STATUS_ROWS && meeting->status.news == NEWS_NONE &&
        (meeting->role == ROLE_NONE || (is_ours && !meeting->must_answer))) {
        const int y = status.y + status.height / 2;
        widget_status(&ui->canvas, (struct rect){status.x, y, status.width, 2},
                      ui->view->shows_threats ? marks_threat_legend(&ui->words, layout)
                                              : words_how_to_move(&ui->words, ui->view->rules),
                      style_quiet);
        status = (struct rect){status.x, y - 2, status.width, 2};
    }
    const char *turn = is_ours || meeting->status.news == NEWS_NONE
                           ? turn_words(ui)
                           : words_absent_turn(&ui->words, ui->view);
    if (status.height < layout->status.height && text_width(turn) <= status.width)
        status = (struct rect){status.x, status.y + 1, status.width, 1};
    draw_status(ui, status, turn, is_ours ? style_strong : style_quiet);
    draw_button(ui, layout, LABEL_DROP, is_ours, UI_DROP);
}

static void draw_footer(struct ui *ui, const struct layout *layout)
{
    const struct view *view = ui->view;
    const bool is_muted = ui_is_on(ui, SETTING_MUTE);
    const bool offers_mute = is_muted || ui_is_on(ui, SETTING_SOUNDS);
    const bool has_voice = settings_has_voice(view->settings);
    const bool is_over = view_allows(view, EVENT_REVIEW) && !motion_is_falling(&ui->motion);
    const bool is_alone = view->meeting.role == ROLE_NONE;
    const bool must_answer = view->meeting.must_answer;
    const bool stands_in = view->rules.pops && layout->button.height == 0;
    struct footer_key keys[] = {
        {stands_in ? "p" : NULL, LABEL_POP, UI_POP, 0},
        {words_friend_is_gone(view) && layout->button.height == 0 ? "c" : NULL, LABEL_HOST_OR_JOIN,
         UI_CONTINUE, 0},
        {must_answer ? "y" : NULL, LABEL_ALLOW, UI_ALLOW, 0},
        {must_answer ? "x" : NULL, LABEL_DECLINE, UI_DECLINE, 0},
        {!must_answer && view->offers[EVENT_UNDO] != OFFER_NONE ? "u" : NULL, LABEL_UNDO, UI_UNDO,
         0},
        {!must_answer && view->offers[EVENT_SAY] != OFFER_NONE ? "s" : NULL, LABEL_SAY,
         UI_REACTIONS, 1},
        {view_allows(view, EVENT_REDO) ? "U" : NULL, LABEL_REDO, UI_REDO, 4},
        {is_over ? "r" : NULL, LABEL_REVIEW, UI_REVIEW, must_answer ? 1 : 0},
        {is_over && view->has_report ? "d" : NULL, LABEL_REPORT, UI_REPORT, 3},
        {!is_over && view->offers[EVENT_HINT] != OFFER_NONE ? "i" : NULL, LABEL_HINT, UI_HINT, 1},
        {!is_over && view_allows(view, EVENT_THREATS) ? "t" : NULL, LABEL_THREATS, UI_THREATS, 3},
        {is_alone ? "n" : NULL, LABEL_NEW, UI_NEW, 5},
        /* One place for sound: mute, wherever the voice's toggle would not be the whole of it. */
        {offers_mute ? "m" : NULL, is_muted ? LABEL_MUTED : LABEL_MUTE, UI_MUTE, 2},
        {offers_mute ? NULL : "v", has_voice ? LABEL_VOICE_ON_PADDED : LABEL_VOICE_OFF, UI_VOICE,
         2},
        {ui->view->points_to_plan ? "w" : NULL, LABEL_PLAN, UI_PLAN, 1},
        {"o", LABEL_MENU, UI_MENU, 0},
        {"?", LABEL_HELP, UI_HELP, is_over || must_answer || stands_in ? 1 : 0},
        {"q", LABEL_QUIT, UI_QUIT, must_answer ? 1 : 0},
    };
    widget_footer(ui, keys, COUNT_OF(keys), layout->notice_row);
}

/* Beside the board, the panels give way only to words that would not fit otherwise. */
static int word_rows(struct ui *ui, const struct commentary *advice, int width)
{
    const int waiting = wrapped_height(words_meeting_status(&ui->words, ui->view, false), width);
    const int advised = wrapped_height(advice->gist, width) + wrapped_height(advice->detail, width);
    return larger(STATUS_ROWS, larger(advised, waiting + 1));
}

static void draw(struct ui *ui)
{
    const struct view *view = ui->view;
    const struct commentary advice = commentary_of(&ui->words, view);
    const int advice_rows = advice.gist[0] != '\0' ? ADVICE_ROWS : 0;
    struct layout layout = board_screen_layout(ui, (struct layout_needs){1, advice_rows, true});
    const struct match shown = board_screen_match(ui);
    board_screen_draw(ui, &layout, advice.cells);
    board_screen_surround(ui, &layout, &shown, word_rows(ui, &advice, layout.status.width));
    if (advice_rows > 0) {
        widget_commentary(&ui->canvas, layout.status, &advice);
        board_screen_buttons(ui, &layout, true);
    } else if (motion_is_falling(&ui->motion) || view->scene == SCENE_TURN) {
        draw_turn(ui, &layout);
    } else if (view->scene == SCENE_PASS) {
        draw_pass(ui, &layout);
    } else {
        draw_result(ui, &layout);
        draw_rating(ui, &layout);
    }
    /* If the link drops, this is what stays on the screen. */
    if (layout.is_wide && layout.notice_row >= layout.board.y + layout.board.height)
        widget_status(&ui->canvas, (struct rect){0, layout.notice_row, ui->canvas.width, 1},
                      words_rejoin_code(&ui->words, view), style_quiet);
    draw_footer(ui, &layout);
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action != UI_CONTINUE)
        return board_screen_act(ui, command);
    /* A result is never skipped unseen. */
    if (ui->has_seen_turn && words_friend_is_gone(ui->view))
        ui_do(ui, (struct command){UI_FRIENDS, 0});
    else if (ui->has_seen_turn || ui->view->scene == SCENE_PASS)
        ui_send(ui, (struct event){.kind = EVENT_CONTINUE});
    return true;
}

const struct screen turn_screen = {IN_TURN, draw, act, NULL, NULL};
const struct screen pause_screen = {IN_PAUSE, draw, act, NULL, NULL};
