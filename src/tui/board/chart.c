/* Who was winning after each move of a reviewed round. */
#include "tui/board/chart.h"

#include "game/review.h"
#include "tui/draw/widgets.h"

enum { TALL_ROWS = 3, CAPTION_WIDTH = 7, WIDEST_STEP = 5 };

static const struct style current = {INK_ON_NOTICE, INK_NOTICE, true};

static bool has_leader(const struct judgement *move)
{
    return move->prospect != RESULT_OPEN && move->prospect != RESULT_DRAW;
}

/* Where nobody is known to lead: a draw, not proved, or not yet looked at. */
static uint32_t level_glyph(const struct judgement *move)
{
    if (move->prospect == RESULT_DRAW)
        return '=';
    return move->advice ? '?' : U'·';
}

static void draw_tall(struct canvas *canvas, struct point at, const struct judgement *move,
                      bool is_current, bool is_middle)
{
    const bool is_decided = has_leader(move);
    uint32_t glyph = is_decided ? U'─' : level_glyph(move);
    if (move->is_proved && verdict_gives_up_result(move->verdict) && is_middle)
        glyph = 'x';
    canvas_put(canvas, at.x, at.y + 1, glyph,
               is_current                     ? current
               : glyph == 'x' || glyph == '=' ? style_strong
                                              : style_quiet);
    if (!is_decided)
        return;
    const enum player leader = result_winner(move->prospect);
    canvas_put(canvas, at.x, leader == PLAYER_1 ? at.y : at.y + 2, leader == PLAYER_1 ? U'▄' : U'▀',
               (struct style){ink_of(INK_DISC, leader), INK_PAGE, false});
}

static void draw_flat(struct canvas *canvas, struct point at, const struct judgement *move,
                      bool is_current)
{
    uint32_t glyph = level_glyph(move);
    struct style style = style_quiet;
    if (has_leader(move)) {
        const enum player leader = result_winner(move->prospect);
        glyph = (uint32_t)('0' + player_number(leader));
        if (canvas->look.depth != COLORS_NONE)
            style = (struct style){ink_of(INK_ON_DISC, leader), ink_of(INK_DISC, leader), false};
    }
    canvas_put(canvas, at.x, at.y, glyph, is_current ? current : style);
}

void chart_draw(struct ui *ui, struct rect area)
{
    static const char *const captions[TALL_ROWS] = {CHART_CAPTIONS};
    struct canvas *canvas = &ui->canvas;
    const struct replay *replay = ui->view->replay;
    const struct round *round = &replay->match.rounds[replay->round];
    const bool is_tall = area.height >= TALL_ROWS;
    const int rows = is_tall ? TALL_ROWS : 1;
    const int top = area.y + area.height - rows - (area.height > rows);
    for (int row = 0; row < rows; row++)
        canvas_text(canvas, area.x, top + row,
                    say_plain(&ui->words, is_tall ? captions[row] : CHART_CAPTION_FLAT),
                    style_quiet);

    const int left = area.x + CAPTION_WIDTH - !is_tall;
    const int width = area.x + area.width - left;
    const int count = larger(1, round_count(round));
    const int step = is_tall ? clamped(width / count, 1, WIDEST_STEP) : 1;
    const int shown = smaller(round_count(round), width / step);
    const int first = clamped(replay->discs - shown / 2, 1, round_count(round) - shown + 1);
    bool has_gaps = false;
    for (int i = 0; i < shown; i++) {
        const struct judgement move = review_judge(ui->view->proofs, round, first + i);
        has_gaps = has_gaps || (move.advice && move.prospect == RESULT_OPEN);
        for (int x = 0; x < step; x++) {
            const struct point at = {left + i * step + x, top};
            if (is_tall)
                draw_tall(canvas, at, &move, first + i == replay->discs, x == (step - 1) / 2);
            else
                draw_flat(canvas, at, &move, first + i == replay->discs);
        }
        canvas_hotspot(canvas, (struct rect){left + i * step, top, step, rows},
                       (struct command){UI_GO_TO, first + i});
    }

    const char *legend = say(&ui->words, has_gaps ? CHART_LEGEND_GAPS : CHART_LEGEND);
    if (is_tall && area.x + area.width + text_width(legend) < canvas->width)
        canvas_text(canvas, area.x + area.width + 1, top + 1, legend, style_quiet);
}
