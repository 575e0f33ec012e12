/* The board during a match: turns, the pass screen and results. */
#include "words/play.h"
#include "tui/board/marks.h"
#include "tui/board/scoreboard.h"
#include "tui/screens/board_screen.h"
#include "words/meeting.h"

#include <string.h>

enum { ADVICE_ROWS = 3 };

static enum key_context context(const struct ui *ui)
{
    return ui->app->session.phase == PHASE_TURN ? IN_TURN : IN_PAUSE;
}

static struct rect banner_area(const struct layout *layout)
{
    struct rect area = layout->aim;
    area.height = area.height >= 3 ? 3 : 1;
    area.y = layout->board.y - area.height - (layout->aim.height > area.height);
    return area;
}

static void draw_pass(struct ui *ui, const struct layout *layout, const struct match *match)
{
    struct canvas *canvas = &ui->canvas;
    const struct round *round = match_round(match);
    const struct announcement pass = {.news = NEWS_PASS, .player = round_mover(round)};
    widget_banner(canvas, banner_area(layout), phrase_announcement(match, &pass).text, pass.player);
    widget_status(canvas, layout->status,
                  phrase_of("Player %d played column %d", player_number(player_other(pass.player)),
                            round->moves.columns[round->moves.count - 1] + 1)
                      .text,
                  style_text);
    canvas_hotspot(canvas, (struct rect){0, 0, canvas->width, canvas->height},
                   (struct command){UI_CONTINUE, 0});
    widget_button(ui, layout->button, "Continue", true, (struct command){UI_CONTINUE, 0});
}

/* The button, or the two that answer a request for an undo. */
static void draw_button(struct ui *ui, const struct layout *layout, const char *label, bool enabled,
                        enum ui_action action)
{
    const struct session *session = &ui->app->session;
    struct rect half = layout->button;
    if (session->meeting.role == ROLE_WATCHER) {
        widget_button(ui, half, "Watching", false, (struct command){UI_NONE, 0});
    } else if (session_must_answer(session)) {
        half.width = (half.width - 1) / 2;
        widget_button(ui, half, "Allow", true, (struct command){UI_ALLOW, 0});
        half.x += layout->button.width - half.width;
        widget_button(ui, half, "Decline", true, (struct command){UI_DECLINE, 0});
    } else {
        widget_button(ui, half, label, enabled, (struct command){action, 0});
    }
}

/* `words`, with what a meeting is waiting for; or that alone, if there is no room for both. */
static void draw_status(struct ui *ui, struct rect area, struct phrase words, struct style style)
{
    struct phrase waiting = meeting_status(&ui->app->session);
    if (wrapped_height(waiting.text, area.width) > area.height)
        waiting.text[strcspn(waiting.text, ";")] = '\0';
    const int rows = wrapped_height(waiting.text, area.width);
    const int own_rows = wrapped_height(words.text, area.width);
    if (rows == 0) {
        widget_status(&ui->canvas, area, words.text, style);
        return;
    }
    if (own_rows > 0 && own_rows + rows <= area.height) {
        area.y += (area.height - own_rows - rows) / 2;
        widget_status(&ui->canvas, (struct rect){area.x, area.y, area.width, own_rows}, words.text,
                      style);
        area = (struct rect){area.x, area.y + own_rows, area.width, rows};
    }
    widget_status(&ui->canvas, area, waiting.text, style_accent);
}

static struct phrase winner_words(const struct match *match, enum player winner)
{
    if (match->setup.seats[winner].kind == SEAT_REMOTE)
        return phrase_of(" %s wins", phrase_seat(match, winner).text);
    if (match_shares_terminal(match))
        return (struct phrase){""};
    return phrase_of(match_is_local(match, winner) ? " You win" : " The bot wins");
}

static void draw_result(struct ui *ui, const struct layout *layout, const struct match *match)
{
    struct canvas *canvas = &ui->canvas;
    const struct rect banner = banner_area(layout);
    const enum result result =
        match->is_resigned ? match_result(match) : round_result(match_round(match));
    struct phrase headline = phrase_headline(match);
    if (result == RESULT_DRAW) {
        canvas->cursor = canvas_centre(canvas, banner, headline.text, style_strong);
    } else {
        const struct phrase winner = winner_words(match, result_winner(result));
        if (text_width(headline.text) + text_width(winner.text) <= banner.width)
            phrase_add(&headline, "%s", winner.text);
        widget_banner(canvas, banner, headline.text, result_winner(result));
    }
    draw_status(ui, layout->status, phrase_outcome(match), style_strong);
    draw_button(ui, layout, match_result(match) == RESULT_OPEN ? "Next round" : "Rematch",
                !session_awaits_peer(&ui->app->session), UI_CONTINUE);
}

static void draw_turn(struct ui *ui, const struct layout *layout)
{
    const struct session *session = &ui->app->session;
    const bool is_ours = session_awaits_drop(session) && !ui->fall.in_flight;
    /* A disc in flight is not yet the end of the bot's turn. */
    const struct round *round = match_round(&session->match);
    struct phrase status = {""};
    if (!ui->fall.in_flight) {
        status = phrase_turn(&session->match);
    } else if (!match_shares_terminal(&session->match)) {
        struct match waiting = session->match;
        const bool bot_is_falling =
            !match_is_local(&waiting, round_player_at(round, ui->fall.landed));
        match_rewind(&waiting, ui->fall.landed + (bot_is_falling ? 0 : 1));
        if (round_result(match_round(&waiting)) == RESULT_OPEN)
            status = phrase_turn(&waiting);
    }
    if (!is_ours && meeting_status(session).text[0] != '\0')
        status.text[0] = '\0';
    draw_status(ui, layout->status, status, is_ours ? style_strong : style_quiet);
    if (layout->is_wide && layout->status.height >= 5 &&
        (session->meeting.role == ROLE_NONE || (is_ours && !session_must_answer(session))))
        canvas_centre(
            &ui->canvas,
            (struct rect){layout->button.x, layout->button.y - 1, layout->button.width, 1},
            app_shows_threats(ui->app) ? marks_threat_legend(layout) : "← → and Enter, or 1-7",
            style_quiet);
    draw_button(ui, layout, "Drop", is_ours, UI_DROP);
}

static void draw_footer(struct ui *ui)
{
    const bool is_muted = settings_on(&ui->app->settings, SETTING_MUTE);
    const struct session *session = &ui->app->session;
    const bool can_redo = session->furthest.count > match_round(&session->match)->moves.count;
    const bool is_over = session->phase >= PHASE_ROUND_OVER && !ui->fall.in_flight;
    const enum role role = session->meeting.role;
    const bool must_answer = session_must_answer(session);
    const bool may_act = role != ROLE_WATCHER && !must_answer;
    const struct footer_key keys[] = {
        {must_answer ? "y" : NULL, "Allow", UI_ALLOW, 0},
        {must_answer ? "x" : NULL, "Decline", UI_DECLINE, 0},
        {may_act && !session->match.is_resigned ? "u" : NULL, "Undo", UI_UNDO, 0},
        {may_act && role != ROLE_NONE ? "s" : NULL, "Say", UI_REACTIONS, 1},
        {can_redo ? "U" : NULL, "Redo", UI_REDO, 3},
        {is_over ? "r" : NULL, "Review", UI_REVIEW, must_answer ? 1 : 0},
        {!is_over && role == ROLE_NONE ? "i" : NULL, "Hint", UI_HINT, 1},
        {role == ROLE_NONE ? "n" : NULL, "New", UI_NEW, 5},
        {"v", app_has_voice(ui->app) ? "Voice on " : "Voice off", UI_VOICE, is_muted ? 4 : 2},
        {"m", is_muted ? "Muted" : "Mute ", UI_MUTE, is_muted ? 2 : 4},
        {"o", "Menu", UI_MENU, 0},
        {"?", "Help", UI_HELP, is_over || must_answer ? 1 : 0},
        {"q", "Quit", UI_QUIT, must_answer ? 1 : 0},
    };
    widget_footer(ui, keys, sizeof keys / sizeof *keys);
}

static void draw(struct ui *ui)
{
    const struct session *session = &ui->app->session;
    const struct commentary advice = commentary_of(session);
    const int advice_rows = advice.gist.text[0] != '\0' ? ADVICE_ROWS : 0;
    const struct layout layout = layout_with(ui->canvas.width, ui->canvas.height,
                                             (struct layout_needs){1, advice_rows, true});
    struct match shown;
    board_screen_draw(ui, &layout, advice.cells, &shown);
    scoreboard_draw(&ui->canvas, &layout, &shown);
    if (advice_rows > 0) {
        widget_commentary(&ui->canvas, layout.status, &advice);
        widget_button(ui, layout.button, "Drop", true, (struct command){UI_DROP, 0});
    } else if (ui->fall.in_flight || session->phase == PHASE_TURN) {
        draw_turn(ui, &layout);
    } else if (session->phase == PHASE_PASS) {
        draw_pass(ui, &layout, &shown);
    } else {
        draw_result(ui, &layout, &shown);
    }
    /* If the link drops, this is what stays on the screen. */
    if (layout.is_wide && layout.notice_row >= layout.board.y + layout.board.height)
        canvas_centre(&ui->canvas, (struct rect){0, layout.notice_row, ui->canvas.width, 1},
                      meeting_rejoin_code(&session->meeting).text, style_quiet);
    draw_footer(ui);
    widget_notice(ui, layout.notice_row);
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action != UI_CONTINUE)
        return board_screen_act(ui, command);
    /* A result is never skipped unseen. */
    if (ui->has_seen_turn || ui->app->session.phase == PHASE_PASS)
        app_send(ui->app, (struct event){.kind = EVENT_CONTINUE});
    return true;
}

const struct screen play_screen = {context, draw, act, NULL};
