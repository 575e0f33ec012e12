/* The board during a match: turns, the pass screen and results. */
#include "core/phrases.h"
#include "tui/scoreboard.h"
#include "tui/widgets.h"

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
                   (struct command){ACT_CONTINUE, 0});
    widget_button(ui, layout->button, "Continue", true, (struct command){ACT_CONTINUE, 0});
}

static void draw_result(struct ui *ui, const struct layout *layout, const struct match *match)
{
    struct canvas *canvas = &ui->canvas;
    const enum result result = round_result(match_round(match));
    struct phrase headline = phrase_headline(match);
    if (result != RESULT_DRAW && !match_shares_terminal(match))
        phrase_add(&headline,
                   match_is_local(match, result_winner(result)) ? " You win" : " The bot wins");
    if (result == RESULT_DRAW)
        canvas->cursor = canvas_centre(canvas, banner_area(layout), headline.text, style_strong);
    else
        widget_banner(canvas, banner_area(layout), headline.text, result_winner(result));
    widget_status(canvas, layout->status, phrase_outcome(match).text, style_strong);
    widget_button(ui, layout->button, match_result(match) == RESULT_OPEN ? "Next round" : "Rematch",
                  true, (struct command){ACT_CONTINUE, 0});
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
    widget_status(&ui->canvas, layout->status, status.text, is_ours ? style_strong : style_quiet);
    if (layout->is_wide && layout->status.height >= 5)
        canvas_centre(
            &ui->canvas,
            (struct rect){layout->button.x, layout->button.y - 1, layout->button.width, 1},
            "← → and Enter, or 1-7", style_quiet);
    widget_button(ui, layout->button, "Drop", is_ours, (struct command){ACT_DROP, 0});
}

static void draw_footer(struct ui *ui)
{
    const bool is_muted = settings_on(&ui->app->settings, SETTING_MUTE);
    const struct session *session = &ui->app->session;
    const bool can_redo = session->furthest.count > match_round(&session->match)->moves.count;
    const struct footer_key keys[] = {
        {"u", "Undo", ACT_UNDO, 0},
        {can_redo ? "U" : NULL, "Redo", ACT_REDO, 2},
        {"n", "New", ACT_NEW, 4},
        {"v", app_has_voice(ui->app) ? "Voice on " : "Voice off", ACT_VOICE, is_muted ? 3 : 1},
        {"m", is_muted ? "Muted" : "Mute ", ACT_MUTE, is_muted ? 1 : 3},
        {"o", "Menu", ACT_MENU, 0},
        {"?", "Help", ACT_HELP, 0},
        {"q", "Quit", ACT_QUIT, 0},
    };
    widget_footer(ui, keys, sizeof keys / sizeof *keys);
}

static void draw(struct ui *ui)
{
    const struct session *session = &ui->app->session;
    const struct layout layout = layout_for(ui->canvas.width, ui->canvas.height);
    const bool in_flight = ui->fall.in_flight;
    struct match shown = session->match;
    if (in_flight)
        match_rewind(&shown, ui->fall.landed);

    const bool aims = session_awaits_drop(session) && !in_flight;
    const struct board_scene scene = {
        .round = match_round(&shown),
        .aim = aims ? ui->aim : NO_COLUMN,
        .falling_column =
            in_flight ? match_round(&session->match)->moves.columns[ui->fall.landed] : NO_COLUMN,
        .falling_row = ui->fall.row,
    };
    ui->canvas.cursor = (struct point){layout_centre(&layout, ui->aim, 0).x, layout.aim.y};
    board_draw(&ui->canvas, &layout, &scene);
    scoreboard_draw(&ui->canvas, &layout, &shown);
    if (in_flight || session->phase == PHASE_TURN)
        draw_turn(ui, &layout);
    else if (session->phase == PHASE_PASS)
        draw_pass(ui, &layout, &shown);
    else
        draw_result(ui, &layout, &shown);
    draw_footer(ui);
    widget_notice(ui, layout.notice_row);
}

static void drop(struct ui *ui, int column)
{
    if (!ui->has_seen_turn || !session_awaits_drop(&ui->app->session))
        return;
    ui->aim = column;
    app_send(ui->app, (struct event){.kind = EVENT_DROP, .column = column});
}

/* A click on the column that the pointer has aimed at drops; any other only aims. */
static void click_column(struct ui *ui, int column)
{
    const bool drops =
        column == ui->pointer_aim || settings_on(&ui->app->settings, SETTING_ONE_TAP);
    ui->aim = ui->pointer_aim = column;
    if (drops)
        drop(ui, column);
}

static bool act(struct ui *ui, struct command command)
{
    switch (command.action) {
    case ACT_LEFT:
    case ACT_RIGHT:
        ui->aim = clamped(ui->aim + (command.action == ACT_LEFT ? -1 : 1), 0, FIR_COLUMNS - 1);
        ui->pointer_aim = NO_COLUMN;
        ui->hovering = false;
        return true;
    case ACT_DROP:
        drop(ui, ui->aim);
        return true;
    case ACT_DIGIT:
        ui->hovering = false;
        ui->pointer_aim = NO_COLUMN;
        if (command.value < FIR_COLUMNS)
            drop(ui, command.value);
        else
            ui_notice(ui, "The columns are 1 to 7");
        return true;
    case ACT_COLUMN:
        click_column(ui, command.value);
        return true;
    case ACT_CONTINUE:
        /* A result is never skipped unseen. */
        if (ui->has_seen_turn || ui->app->session.phase == PHASE_PASS)
            app_send(ui->app, (struct event){.kind = EVENT_CONTINUE});
        return true;
    default:
        return false;
    }
}

const struct screen play_screen = {context, draw, act, NULL};
