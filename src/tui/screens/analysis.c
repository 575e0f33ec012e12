/* The analysis board. */
#include "formats/position_text.h"
#include "tui/board/marks.h"
#include "tui/draw/menu.h"
#include "tui/screens/board_screen.h"

enum { PROSPECT_ROWS = 2, WORD_ROWS = 14, MOVES_ROWS = 4 };

static enum key_context context(const struct ui *ui)
{
    (void)ui;
    return IN_ANALYSIS;
}

static void draw_footer(struct ui *ui)
{
    const struct footer_key keys[] = {
        {"u", "Back", UI_UNDO, 0},
        {"f", ui->canvas.width < NARROW_WIDTH ? "Next" : "Forward", UI_REDO, 0},
        {"i", "Hint", UI_HINT, 1},
        {"p", "Play on", UI_PLAY_ON, 2},
        {"x", "Copy", UI_COPY, 3},
        {"o", "Menu", UI_MENU, 0},
        {ui->canvas.width < NARROW_WIDTH ? "b" : "Esc", "Close", UI_BACK, 0},
    };
    widget_footer(ui, keys, sizeof keys / sizeof *keys);
}

static struct phrase digits_of(const struct round *round)
{
    char digits[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(&round->moves, digits);
    return phrase_of("%s", digits);
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    const struct session *session = &ui->app->session;
    const struct round *round = &session->analysis.round;
    struct layout layout = layout_with(canvas->width, canvas->height,
                                       (struct layout_needs){PROSPECT_ROWS, WORD_ROWS, false});
    struct commentary commentary = commentary_of(session);
    const fir_hint *proof = session_proof(session);
    struct match view;
    board_screen_draw(ui, &layout, commentary.cells, &view);
    if (proof)
        marks_draw_prospects(canvas, &layout, round, proof);
    if (proof && proof->scores[ui->aim] != FIR_NO_SCORE) {
        const struct phrase aimed = phrase_of(
            "Column %d: %s.", ui->aim + 1, commentary_prospect(round, proof->scores[ui->aim]).text);
        canvas_focus(canvas, canvas->cursor, aimed);
        /* With two rows for words, they spell out the marks over the aimed column. */
        if (session->asks.hint == HINT_NONE && layout.status.height < 3)
            commentary.gist =
                phrase_of("Player %d to move. %s", player_number(round_mover(round)), aimed.text);
        else if (session->asks.hint == HINT_NONE)
            commentary.detail = proof->scores[ui->aim] == proof->scores[proof->column]
                                    ? phrase_of("Column %d is a best move.", ui->aim + 1)
                                    : aimed;
    }
    if (layout.status.height >= WORD_ROWS - 2) {
        layout.status.height -= MOVES_ROWS;
        struct rect area = layout.status;
        area.y += area.height;
        area.height = MOVES_ROWS;
        widget_status(canvas, area,
                      round->moves.count > 0 ? phrase_of("Moves: %s", digits_of(round).text).text
                                             : "Drop discs for both sides, or paste a game.",
                      style_quiet);
    }
    widget_commentary(canvas, layout.status, &commentary);
    widget_button(ui, layout.button, "Drop", session_awaits_drop(session),
                  (struct command){UI_DROP, 0});
    draw_footer(ui);
    widget_notice(ui, layout.notice_row);
}

static void copy(struct ui *ui, bool as_squares)
{
    const struct round *round = &ui->app->session.analysis.round;
    ui_copy(ui, as_squares ? position_squares(&round->moves) : digits_of(round));
}

static void paste(struct ui *ui)
{
    struct round round = {.starter = PLAYER_1};
    const struct phrase problem = ui->pasted_length > sizeof ui->pasted
                                      ? phrase_of("it is too long to be a game")
                                      : position_read((struct span){ui->pasted, ui->pasted_length},
                                                      ui->app->paste_flags, &round.moves);
    if (problem.text[0] != '\0')
        ui_notice(ui, phrase_of("Not pasted: %s", problem.text).text);
    else
        app_analyse(ui->app, round);
}

static void play_on(struct ui *ui, struct command command)
{
    const struct round round = ui->app->session.analysis.round;
    const enum player mover = round_mover(&round);
    if (round_result(&round) != RESULT_OPEN)
        ui_notice(ui, "The round is over here. Step back first.");
    else if (ui_may_leave_match(ui, command))
        app_play_from(ui->app, &round, command.value == 0 ? mover : player_other(mover),
                      settings_level(&ui->app->settings));
}

static bool act(struct ui *ui, struct command command)
{
    switch (command.action) {
    case UI_FIRST:
    case UI_LAST:
        app_send(ui->app,
                 (struct event){.kind = EVENT_STEP,
                                .step = command.action == UI_LAST ? FIR_CELLS : -FIR_CELLS});
        return true;
    case UI_NEW:
        app_analyse(ui->app, (struct round){.starter = PLAYER_1});
        return true;
    case UI_PLAY_ON:
        play_on(ui, command);
        return true;
    case UI_COPY:
        copy(ui, command.value != 0);
        return true;
    case UI_PASTE:
        paste(ui);
        return true;
    default:
        return board_screen_act(ui, command);
    }
}

static void list(const struct ui *ui, struct menu *menu)
{
    const enum player mover = round_mover(&ui->app->session.analysis.round);
    menu_add(menu, "Hint", UI_HINT, "The best column, and why.");
    for (int i = 0; i < PLAYER_COUNT; i++)
        menu_add(
            menu,
            phrase_of("Play on as Player %d", player_number(i == 0 ? mover : player_other(mover)))
                .text,
            UI_PLAY_ON, "From this position, against the bot.")
            ->command.value = i;
    menu_add_setting(menu, &ui->app->settings, SETTING_BOT);
    menu_add(menu, "Copy as digits", UI_COPY, "Such as 4453.")->starts_group = true;
    menu_add(menu, "Copy as squares", UI_COPY, "Such as 1. d1 d2 2. e1 c1.")->command.value = 1;
    menu_add(menu, "Clear the board", UI_NEW, "To bring in a game, paste it on the board.");
}

const struct screen analysis_screen = {context, draw, act, list};
