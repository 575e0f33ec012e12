/* The report on a finished round: each player's accuracy, and the moves with their marks. */
#include "words/report.h"
#include "tui/board/scoreboard.h"
#include "tui/draw/page.h"
#include "tui/draw/widgets.h"
#include "words/play.h"

enum { PAGE_PLAYERS, PAGE_MOVES, PAGE_COUNT };
enum { PAGE_WIDTH = 52, BAR_WIDTH = 20, INDENT = TOKEN_WIDTH + 1 };

struct player_row {
    enum player player;
    const char *name;
    int accuracy; /* ACCURACY_UNKNOWN for no bar */
    int width;
};

static void draw_player(struct canvas *canvas, struct point corner, const void *subject)
{
    const struct player_row *row = subject;
    scoreboard_token(canvas, corner, row->player);
    const int end = canvas_text(canvas, corner.x + INDENT, corner.y, row->name, style_strong);
    const int length = row->width < PAGE_WIDTH ? BAR_WIDTH / 2 : BAR_WIDTH;
    const int start = corner.x + row->width - length;
    const struct style own = {ink_of(INK_GLOW, row->player), INK_PAGE, false};
    for (int x = 0; row->accuracy != ACCURACY_UNKNOWN && end < start && x < length; x++) {
        const bool is_reached = 100 * x < row->accuracy * length;
        canvas_put(canvas, start + x, corner.y, is_reached ? U'■' : U'·',
                   is_reached ? own : style_quiet);
    }
}

static void flow_player(struct flow *flow, enum player player)
{
    const struct view *view = flow->ui->view;
    struct words words = {0}; /* a line for each sentence */
    const struct report_card card =
        report_card(view->proofs, &view->reported, view->preset, player);
    const char *seat = words_seat(&words, &view->match, player);
    const struct player_row row = {
        player, seat[0] != '\0' ? seat : words_name(&words, &view->match, player),
        report_accuracy(&card), flow->area.width};
    flow_picture(flow, 0, (struct point){flow->area.width, 1}, draw_player, &row);
    flow->row++;
    const char *text = report_of_player(&words, view, player);
    for (struct span rest = span_of(text); rest.length > 0;) {
        const struct span line = span_take_line(&rest);
        flow_text(flow, flow->area.width < PAGE_WIDTH ? 0 : INDENT,
                  arena_format(&words.arena, "%.*s", (int)line.length, line.start), style_text);
    }
    arena_clear(&words.arena);
}

/* `place` is a row that is in view. A tap on it opens the review there. */
static void draw_move(struct ui *ui, struct rect place, int number)
{
    struct words *words = &ui->words;
    const struct round *round = &ui->view->reported;
    const struct judgement move = review_judge(ui->view->proofs, round, number);
    const enum player player = round_player_at(round, number - 1);
    int x = canvas_text(&ui->canvas, place.x, place.y, say(words, SAY_MOVE_NUMBER, number),
                        style_quiet);
    x = canvas_text(&ui->canvas, x + 1, place.y, words_move_short(words, move.move),
                    (struct style){ink_of(INK_GLOW, player), INK_PAGE, true});
    const char *mark = report_mark(words, &move);
    if (mark[0] != '\0')
        x = canvas_text(&ui->canvas, x + 1, place.y, mark,
                        review_has_failed(&move) ? style_strong : style_quiet);
    (void)canvas_text(&ui->canvas, x + 1, place.y, report_miss_mark(words, move.miss),
                      style_accent);
    canvas_hotspot(&ui->canvas, place, (struct command){UI_REVIEW_MOVE, number});
}

/* A column for each player. Where a miss would not fit in one, each move has the whole row. */
static void flow_moves(struct flow *flow)
{
    const int columns = flow->area.width < PAGE_WIDTH ? 1 : PLAYER_COUNT;
    const int width = flow->area.width / columns, count = round_count(&flow->ui->view->reported);
    flow_text(flow, 0, say(&flow->ui->words, SAY_REPORT_LEGEND), style_quiet);
    for (int i = 0; i < count; i++) {
        const int row = flow->row + i / columns;
        if (row >= 0 && row < flow->area.height)
            draw_move(
                flow->ui,
                (struct rect){flow->area.x + i % columns * width, flow->area.y + row, width, 1},
                i + 1);
    }
    flow->row += (count + columns - 1) / columns;
}

static void flow_page(struct flow *flow, int page)
{
    const struct view *view = flow->ui->view;
    const enum player own = match_own_player(&view->match);
    if (!view->has_report || !report_is_whole(view->proofs, &view->reported)) {
        flow_text(flow, 0, say(&flow->ui->words, view->has_report ? SAY_JUDGING : SAY_NO_REPORT),
                  style_text);
    } else if (page == PAGE_MOVES) {
        flow_moves(flow);
    } else {
        flow_player(flow, own);
        flow->row += dialog_is_framed(&flow->ui->canvas);
        flow_player(flow, player_other(own));
    }
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action != UI_REVIEW_MOVE)
        return pages_act(ui, command);
    ui_send(ui, (struct event){.kind = EVENT_REVIEW, .match = NULL});
    app_send(ui->app, (struct event){.kind = EVENT_GO_TO, .move = command.value});
    return true;
}

static const struct pages pages = {PAGE_COUNT, {REPORT_TABS}, PAGE_WIDTH, flow_page};

const struct screen report_screen = {IN_PAGE, pages_draw, act, NULL, &pages};
