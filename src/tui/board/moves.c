/* The moves of a round, as a panel with a column for each player. */
#include "tui/board/moves.h"

#include "game/review.h"
#include "tui/draw/widgets.h"
#include "words/play.h"

enum { NUMBER_WIDTH = 3, PLAIN_WIDTH = 4, JUDGED_WIDTH = 11, LIST_GAP = 2 };

static bool is_judged(const struct view *view)
{
    return view->replay && replay_is_judged(view->replay);
}

static void draw_move(struct ui *ui, struct rect place, const struct round *round, int number,
                      bool is_current)
{
    struct canvas *canvas = &ui->canvas;
    const enum player player = round_player_at(round, number - 1);
    const bool is_lit = is_current && ui->view->replay;
    const struct style own = {ink_of(INK_GLOW, player), INK_PAGE, is_current};
    const struct style lit = {INK_ON_CHOSEN, INK_CHOSEN, true};
    const char *move = words_move_short(&ui->words, fir_game_move(&round->game, number - 1));
    if (is_lit)
        canvas_fill(canvas, place, lit.back);
    const int end = canvas_text(canvas, place.x + 1, place.y, move, is_lit ? lit : own) + 1;
    if (ui->view->replay)
        canvas_hotspot(canvas, place, (struct command){UI_GO_TO, number});
    if (!is_judged(ui->view))
        return;
    const struct judgement judged = review_judge(ui->view->proofs, round, number);
    if (judged.is_proved)
        canvas_text(canvas, end, place.y,
                    words_verdict_mark(&ui->words, judged.verdict, place.x + place.width - 1 - end),
                    is_lit ? lit : style_text);
}

void moves_draw(struct ui *ui, struct rect area, const struct round *round, int current)
{
    struct rect inside = widget_panel(&ui->canvas, area, say(&ui->words, LABEL_MOVES));
    const int number_width = NUMBER_WIDTH + (round_count(round) > 99);
    const int width = is_judged(ui->view)
                          ? smaller(JUDGED_WIDTH, (inside.width + 1 - number_width) / 2)
                          : PLAIN_WIDTH;
    /* A long round goes on in a second list, as on a score sheet. */
    const int list_width = number_width + 2 * width;
    const int lists = larger(1, (inside.width + LIST_GAP) / (list_width + LIST_GAP));
    const int count = round_count(round), pairs = (count + 1) / 2, room = lists * inside.height;
    const int first = clamped((current - 1) / 2 - room / 2, 0, larger(0, pairs - room));
    for (int i = 0; i < smaller(room, pairs - first); i++) {
        const int pair = first + i;
        const struct point at = {inside.x + i / inside.height * (list_width + LIST_GAP),
                                 inside.y + i % inside.height};
        /* A replay's words count every disc as a move, and so must its list. */
        canvas_text(&ui->canvas, at.x, at.y,
                    say(&ui->words, SAY_MOVE_NUMBER, (ui->view->replay ? 2 * pair : pair) + 1),
                    style_quiet);
        for (int side = 0, number = 2 * pair + 1; side < 2 && number <= count; side++, number++)
            draw_move(ui, (struct rect){at.x + number_width + side * width, at.y, width, 1}, round,
                      number, number == current);
    }
}
