/* Who was winning after each move of a reviewed round. A bar leans to the leader's disc, in that
 * colour, and grows as the win comes nearer. */
#include "tui/board/chart.h"

#include "game/review.h"
#include "tui/board/scoreboard.h"
#include "tui/draw/widgets.h"

enum { TALL_ROWS = 3, MOST_ROWS = 7, FULL_LEAD = 16 };

static bool has_leader(const struct judgement *move)
{
    return move->prospect != RESULT_OPEN && move->prospect != RESULT_DRAW;
}

/* Upwards for Player 1, and faded for a move that the board has yet to show. */
static struct bar bar_of(const struct judgement *move, bool is_ahead)
{
    if (!has_leader(move))
        return (struct bar){0, INK_QUIET};
    const enum player leader = result_winner(move->prospect);
    const int score = move->advice->scores[move->move];
    const int depth =
        score == FIR_NOT_PROVED ? FULL_LEAD : fir_game_score_depth(&move->before, score);
    const int lead = clamped(FULL_LEAD + 1 - depth, FULL_LEAD / 4, FULL_LEAD);
    return (struct bar){leader == PLAYER_1 ? lead : -lead,
                        ink_of(is_ahead ? INK_FADED : INK_DISC, leader)};
}

/* Where nobody is known to lead: a draw, not proved, or not yet looked at. */
static uint32_t level_glyph(const struct judgement *move)
{
    if (move->prospect == RESULT_DRAW)
        return U'─';
    return move->advice ? '?' : U'·';
}

/* One row has no room for an axis, so only colour, or else a number, tells the leader. */
static void draw_flat(struct canvas *canvas, struct rect place, const struct judgement *move,
                      struct bar bar, bool is_current)
{
    static const uint32_t heights[] = {U'▂', U'▃', U'▄', U'▅', U'▆', U'▇'};
    const bool has_bars = canvas->look.glyphs == GLYPHS_ALL && look_has_shades(canvas->look);
    uint32_t glyph = level_glyph(move);
    struct style style = {bar.ink, INK_PAGE, false};
    if (has_bars && move->prospect == RESULT_DRAW)
        glyph = U'▁';
    else if (has_bars && has_leader(move))
        glyph = heights[larger(bar.value, -bar.value) * (COUNT_OF(heights) - 1) / FULL_LEAD];
    else if (has_leader(move))
        glyph = (uint32_t)('0' + player_number(result_winner(move->prospect)));
    if (!has_bars && has_leader(move))
        style.fore = ink_of(INK_GLOW, result_winner(move->prospect));
    if (is_current && has_bars)
        style.back = ink_mix(canvas->look, INK_PAGE, INK_TEXT, 40);
    else if (is_current)
        style = (struct style){INK_ON_NOTICE, INK_NOTICE, true};
    for (int x = 0; x < larger(1, place.width - 1); x++)
        canvas_put(canvas, place.x + x, place.y, glyph, style);
}

/* Returns what is left for the bars. */
static struct rect draw_captions(struct ui *ui, struct rect area)
{
    int end = area.x + TOKEN_WIDTH;
    if (area.height == 1) {
        end = canvas_text(&ui->canvas, area.x, area.y, say(&ui->words, CHART_CAPTION_FLAT),
                          style_quiet);
    } else {
        scoreboard_token(&ui->canvas, (struct point){area.x, area.y}, PLAYER_1);
        scoreboard_token(&ui->canvas, (struct point){area.x, area.y + area.height - 1}, PLAYER_2);
    }
    return (struct rect){end + 1, area.y, area.x + area.width - end - 1, area.height};
}

void chart_draw(struct ui *ui, struct rect area)
{
    struct canvas *canvas = &ui->canvas;
    const struct replay *replay = ui->view->replay;
    const struct round *round = &replay->match.rounds[replay->round];
    const int rows = area.height >= TALL_ROWS ? (smaller(area.height, MOST_ROWS) - 1) | 1 : 1;
    area = draw_captions(
        ui, (struct rect){area.x, area.y + (area.height - rows) / 2, area.width, rows});

    const int shown = smaller(round_count(round), area.width);
    const int first = clamped(replay->discs - shown / 2, 1, round_count(round) - shown + 1);
    struct bar bars[FIR_MOST_MOVES] = {0};
    uint32_t gaps[FIR_MOST_MOVES] = {0};
    for (int i = 0; i < shown; i++) {
        const struct judgement move = review_judge(ui->view->proofs, round, first + i);
        const struct rect place = widget_bar_area(area, shown, i);
        bars[i] = bar_of(&move, first + i > replay->discs);
        gaps[i] = move.prospect == RESULT_OPEN ? level_glyph(&move) : 0;
        if (rows == 1)
            draw_flat(canvas, place, &move, bars[i], first + i == replay->discs);
        canvas_hotspot(canvas, place, (struct command){UI_GO_TO, first + i});
    }
    if (rows == 1)
        return;
    widget_bars(canvas, area, bars, shown, -FULL_LEAD, FULL_LEAD, replay->discs - first);
    for (int i = 0; i < shown; i++)
        if (gaps[i] != 0)
            canvas_put(canvas, widget_bar_area(area, shown, i).x, area.y + rows / 2, gaps[i],
                       first + i == replay->discs ? style_accent : style_quiet);
}
