/* What the coach writes on the board. */
#include "tui/board/marks.h"

#include "game/review.h"
#include "tui/board/disc.h"
#include "tui/draw/widgets.h"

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
    return layout->pitch.y >= 3;
}

static void draw_threat(struct ui *ui, const struct layout *layout, int column, int row,
                        const bool owners[PLAYER_COUNT])
{
    const bool is_shared = owners[PLAYER_1] && owners[PLAYER_2];
    const enum player owner = owners[PLAYER_1] ? PLAYER_1 : PLAYER_2;
    const struct style style =
        is_shared ? (struct style){INK_TEXT, INK_CARD, true} : style_of(&ui->canvas, owner);
    const int number = player_number(owner);
    struct words *words = &ui->words;
    struct point centre = layout_centre(layout, column, row);
    if (!has_room_for_words(layout)) {
        const char *parity = say(words, row % 2 == 0 ? MARK_ODD_LETTER : MARK_EVEN_LETTER);
        label(ui, centre,
              arena_format(&words->arena, is_shared ? "%d2%s" : "!%d%s", number, parity), style);
        return;
    }
    label(ui, centre, arena_format(&words->arena, is_shared ? " %d!2 " : " !%d! ", number), style);
    centre.y++;
    label(ui, centre, say(words, row % 2 == 0 ? MARK_ODD : MARK_EVEN), style);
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
        const struct style plain = {INK_TEXT, INK_PAGE, true};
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

const char *marks_threat_legend(const struct layout *layout)
{
    return has_room_for_words(layout) ? LABEL_THREAT_LEGEND : LABEL_THREAT_LEGEND_SMALL;
}

void marks_draw_cells(struct ui *ui, const struct layout *layout, const struct round *round,
                      fir_area cells)
{
    if (round_result(round) != RESULT_OPEN)
        return;
    for (int column = 0; column < layout->rules.columns; column++) {
        for (int row = 0; row < layout->rules.rows; row++) {
            enum player owner;
            if (area_has(cells, column, row))
                label(ui, layout_centre(layout, column, row),
                      round_owner(round, column, row, &owner)
                          ? arena_format(&ui->words.arena, "<%d>", player_number(owner))
                          : "<!>",
                      lit);
        }
    }
}

void marks_draw_pop(struct ui *ui, const struct layout *layout, int move)
{
    if (move_is_pop(move))
        label(ui, layout_number(layout, move_column(move)), say(&ui->words, MARK_POP), lit);
}

static void draw_prospect(struct ui *ui, const struct layout *layout, int column,
                          const struct round *round, const fir_advice *proof)
{
    const int score = proof->scores[column];
    const bool has_words = layout->aim.height >= 3 && layout->pitch.x >= 5;
    const struct style style =
        score != FIR_NOT_PROVED && score == proof->score ? style_accent : style_quiet;
    struct point at = {layout_centre(layout, column, 0).x, layout->board.y - (has_words ? 3 : 2)};
    if (score == 0 || score == FIR_NOT_PROVED) {
        const char *draw = layout->pitch.x >= 5 ? MARK_DRAW : MARK_DRAW_SHORT;
        at.y += has_words;
        label(ui, at, say_plain(&ui->words, score == 0 ? draw : MARK_NOT_PROVED), style);
        return;
    }
    struct disc_shape shape;
    disc_shape_fit(&shape, disc_pitch(1), ui->canvas.look.glyphs);
    disc_draw(&ui->canvas, &shape, at,
              disc_numbered(DISC_SOLID, result_winner(review_prospect(round, score)), 0, 0),
              INK_PAGE);
    const int depth = fir_game_score_depth(&round->game, score);
    at.y++;
    if (has_words) {
        label(ui, at, say(&ui->words, MARK_WINS), style);
        at.y++;
    }
    label(ui, at, words_how_soon(&ui->words, depth, score > 0, layout->pitch.x - 1), style);
}

void marks_draw_prospects(struct ui *ui, const struct layout *layout, const struct round *round,
                          const fir_advice *proof)
{
    for (int column = 0; column < layout->rules.columns; column++)
        if (proof->scores[column] != FIR_NO_SCORE)
            draw_prospect(ui, layout, column, round, proof);
}
