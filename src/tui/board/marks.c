/* What the coach writes on the board. */
#include "tui/board/marks.h"

#include "tui/board/cells.h"
#include "tui/board/disc.h"
#include "tui/draw/widgets.h"
#include "words/plan.h"

static const struct style lit = {INK_ON_NOTICE, INK_NOTICE, true};

static void label(struct ui *ui, struct point centre, const char *text, struct style style)
{
    canvas_text(&ui->canvas, centre.x - (text_width(text) - 1) / 2, centre.y, text, style);
}

static struct style style_of(const struct canvas *canvas, enum player player)
{
    if (canvas->look.depth == COLORS_NONE)
        return style_strong;
    return (struct style){ink_of(INK_GLOW, player), ink_of(INK_GHOST, player), true};
}

static bool has_room_for_words(const struct layout *layout)
{
    return layout->pitch.y >= 5;
}

/* Text that a ring in pixels may stand for. */
static void label_in_ring(struct ui *ui, struct point centre, const char *text, struct style style)
{
    const int width = text_width(text);
    label(ui, centre, text, style);
    figure_claim(&ui->canvas, (struct rect){centre.x - (width - 1) / 2, centre.y, width, 1});
}

static void draw_threat(struct ui *ui, const struct layout *layout, int column, int row,
                        const bool owners[PLAYER_COUNT])
{
    const bool is_shared = owners[PLAYER_1] && owners[PLAYER_2];
    const enum player owner = owners[PLAYER_1] ? PLAYER_1 : PLAYER_2;
    const struct piece before = figure_piece(&ui->canvas, column, row);
    const bool is_landing = before.finish == FINISH_GHOST && owners[before.player];
    const struct piece piece = {.finish = is_landing ? FINISH_GHOST : FINISH_HOLE,
                                .player = is_landing ? before.player : owner,
                                .ring = is_shared ? RING_SHARED : RING_THREAT,
                                .is_odd = row % 2 == 0};
    figure_amend(&ui->canvas, column, row, piece);
    const struct style style =
        ui->canvas.look.depth == COLORS_NONE ? style_strong : disc_style(ui->canvas.look, piece);
    const int number = player_number(owner);
    struct words *words = &ui->words;
    struct point centre = layout_centre(layout, column, row);
    if (!has_room_for_words(layout)) {
        const char *parity = say(words, piece.is_odd ? MARK_ODD_LETTER : MARK_EVEN_LETTER);
        label_in_ring(ui, centre,
                      arena_format(&words->arena, is_shared ? "%d2%s" : "!%d%s", number, parity),
                      style);
        return;
    }
    label_in_ring(ui, centre, arena_format(&words->arena, is_shared ? "%d!2" : "!%d!", number),
                  style);
    centre.y++;
    label_in_ring(ui, centre, say(words, piece.is_odd ? MARK_ODD : MARK_EVEN), style);
}

void marks_draw_threats(struct ui *ui, const struct layout *layout, const struct board_scene *scene)
{
    const struct round *round = scene->round;
    if (round_result(round) != RESULT_OPEN)
        return;
    const fir_area threats[PLAYER_COUNT] = {
        [PLAYER_1] = fir_game_threats(&round->game, round_side(round, PLAYER_1)),
        [PLAYER_2] = fir_game_threats(&round->game, round_side(round, PLAYER_2))};
    const unsigned unsafe = game_unsafe_columns(&round->game);
    for (int column = 0; column < layout->rules.columns; column++) {
        for (int row = 0; row < layout->rules.rows; row++) {
            bool owners[PLAYER_COUNT];
            for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
                owners[player] = area_has(threats[player], column, row);
            if (owners[PLAYER_1] || owners[PLAYER_2])
                draw_threat(ui, layout, column, row, owners);
        }
        const struct style plain = {INK_BAD, INK_PAGE, true};
        if (unsafe & 1U << column)
            label(ui, layout_number(layout, column),
                  arena_format(&ui->words.arena, "x%dx", column + 1),
                  column == scene->aim ? lit : plain);
    }
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        const unsigned pops = game_winning_pops(&round->game, round_side(round, player));
        for (int column = 0; column < layout->rules.columns; column++)
            if (pops & 1U << column)
                label(ui, layout_centre(layout, column, 0),
                      say(&ui->words, MARK_WINNING_POP, player_number(player)),
                      style_of(&ui->canvas, player));
    }
}

const char *marks_threat_legend(struct words *words, const struct layout *layout)
{
    const char *small = say(words, LABEL_THREAT_LEGEND_SMALL);
    const bool fits = text_width(small) <= layout->status.width;
    return fits && !has_room_for_words(layout) ? small : say(words, LABEL_THREAT_LEGEND);
}

void marks_draw_cells(struct ui *ui, const struct layout *layout, const struct round *round,
                      fir_area cells)
{
    if (round_result(round) != RESULT_OPEN)
        return;
    for (int column = 0; column < layout->rules.columns; column++) {
        for (int row = 0; row < layout->rules.rows; row++) {
            if (!area_has(cells, column, row))
                continue;
            struct piece piece = {.ring = RING_POINTED};
            if (round_owner(round, column, row, &piece.player))
                piece.finish = FINISH_SOLID;
            figure_amend(&ui->canvas, column, row, piece);
        }
    }
}

/* Pairs are lettered from the left. */
static const char *pair_letter(struct ui *ui, const struct plan *plan, int column)
{
    int letter = 'A';
    for (int left = 0; left < smaller(column, plan_partner(plan, column)); left++)
        letter += plan_partner(plan, left) > left;
    return arena_format(&ui->words.arena, "%c", letter);
}

void marks_draw_plan(struct ui *ui, const struct layout *layout, const struct round *round,
                     const struct plan *plan)
{
    const fir_plan *pairing = &plan->pairing;
    const enum player holder = round_side(round, PLAYER_1) == plan->side ? PLAYER_1 : PLAYER_2;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        for (int row = 0; row < FIR_ROWS; row++) {
            const fir_cells cell = fir_cell(column, row);
            if (pairing->threat & cell)
                figure_amend(&ui->canvas, column, row, (struct piece){.ring = RING_POINTED});
            /* A ring in pixels has no sign in it. */
            if ((pairing->threat & cell) && ui->canvas.look.pixels != PIXELS_NONE)
                label(ui, layout_centre(layout, column, row), MARK_PLAN_THREAT, style_accent);
            if (!((pairing->own | pairing->other | pairing->loose) & ~pairing->threat & cell))
                continue;
            const bool is_own = (pairing->own & cell) != 0, is_loose = (pairing->loose & cell) != 0;
            const struct piece piece = {.player = is_own ? holder : player_other(holder),
                                        .ring = is_loose ? RING_SHARED : RING_THREAT,
                                        .is_odd = is_own};
            figure_amend(&ui->canvas, column, row, piece);
            label(ui, layout_centre(layout, column, row),
                  is_loose ? pair_letter(ui, plan, column)
                  : is_own ? MARK_PLAN_OWN
                           : MARK_PLAN_OTHER,
                  ui->canvas.look.depth == COLORS_NONE ? style_strong
                                                       : disc_style(ui->canvas.look, piece));
        }
    }
}

void marks_draw_pop(struct ui *ui, const struct layout *layout, int move)
{
    if (move_is_pop(move))
        label(ui, layout_number(layout, move_column(move)), say(&ui->words, MARK_POP), lit);
}

/* The best are filled, and never in the colour of an error. */
static struct style badge_style(struct look look, int score, bool is_best)
{
    const bool is_level = score == 0 || score == FIR_NOT_PROVED;
    const enum ink ink = is_level ? INK_QUIET : score > 0 ? INK_GOOD : INK_BAD;
    if (!is_best)
        return (struct style){ink, INK_CARD, false};
    return look_has_shades(look) ? (struct style){INK_PAGE, score > 0 ? ink : INK_ACCENT, true}
                                 : lit;
}

static const char *outcome_mark(int score, bool is_short)
{
    if (score == FIR_NOT_PROVED)
        return MARK_NOT_PROVED;
    if (score == 0)
        return is_short ? MARK_DRAW_SHORT : MARK_DRAW;
    if (score > 0)
        return is_short ? MARK_WIN_SHORT : MARK_WIN;
    return is_short ? MARK_LOSS_SHORT : MARK_LOSS;
}

static void draw_prospect(struct ui *ui, const struct layout *layout, int column,
                          const struct round *round, const fir_advice *proof)
{
    enum { ROWS = 2, WORD_WIDTH = 4, MOST_WIDTH = 9 };
    struct canvas *canvas = &ui->canvas;
    const int score = proof->scores[column];
    const bool is_proved = score != FIR_NOT_PROVED;
    const struct style style = badge_style(canvas->look, score, is_proved && score == proof->score);
    const int width = smaller(layout->pitch.x - 1, MOST_WIDTH);
    struct rect row = {layout_centre(layout, column, 0).x - width / 2,
                       layout->board.y - ROWS - (layout->aim.height > ROWS), width, 1};
    canvas_fill(canvas, (struct rect){row.x, row.y, width, ROWS}, style.back);
    const bool is_short =
        width < WORD_WIDTH || text_width(say_plain(&ui->words, outcome_mark(score, false))) > width;
    canvas_centre(canvas, row, say_plain(&ui->words, outcome_mark(score, is_short)), style);
    if (score == 0 || !is_proved)
        return;
    row.y++;
    canvas_centre(
        canvas, row,
        words_how_soon(&ui->words, fir_game_score_depth(&round->game, score), score > 0, width),
        style);
}

void marks_draw_prospects(struct ui *ui, const struct layout *layout, const struct round *round,
                          const fir_advice *proof)
{
    for (int column = 0; column < layout->rules.columns; column++)
        if (proof->scores[column] != FIR_NO_SCORE)
            draw_prospect(ui, layout, column, round, proof);
}
