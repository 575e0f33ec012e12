/* What the coach writes on the board. */
#include "tui/board/marks.h"

#include "game/review.h"
#include "tui/board/disc.h"
#include "tui/draw/widgets.h"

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
    const fir_board board = round_board(round);
    if (round_result(round) != RESULT_OPEN)
        return;
    const unsigned unsafe = round_unsafe_columns(round);
    for (int column = 0; column < FIR_COLUMNS; column++) {
        for (int row = 0; row < FIR_ROWS; row++) {
            bool owners[PLAYER_COUNT];
            for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
                owners[player] =
                    fir_board_threats(board, round_side(round, player)) & fir_cell(column, row);
            if (owners[PLAYER_1] || owners[PLAYER_2])
                draw_threat(ui, layout, column, row, owners);
        }
        const struct point number = {layout_centre(layout, column, 0).x,
                                     layout->board.y + layout->board.height - 1};
        const struct style plain = {INK_TEXT, INK_PAGE, true};
        if (unsafe & 1U << column)
            label(ui, number, arena_format(&ui->words.arena, "x%dx", column + 1),
                  column == scene->aim ? (struct style){INK_ON_NOTICE, INK_NOTICE, true} : plain);
    }
}

const char *marks_threat_legend(const struct layout *layout)
{
    return has_room_for_words(layout) ? LABEL_THREAT_LEGEND : LABEL_THREAT_LEGEND_SMALL;
}

void marks_draw_cells(struct ui *ui, const struct layout *layout, const struct round *round,
                      fir_cells cells)
{
    const struct style lit = {INK_ON_NOTICE, INK_NOTICE, true};
    const fir_board board = round_board(round);
    if (fir_board_state(board) != FIR_PLAYING)
        return;
    for (int cell = 0; cell < FIR_CELLS; cell++) {
        const int column = cell / FIR_ROWS, row = cell % FIR_ROWS;
        const struct point centre = layout_centre(layout, column, row);
        const int height = fir_board_height(board, column);
        if (!(cells & fir_cell(column, row)))
            continue;
        const bool is_first = board.discs[FIR_FIRST] & fir_cell(column, row);
        const int owner = player_number(round_player_at(round, is_first ? 0 : 1));
        label(ui, centre, row < height ? arena_format(&ui->words.arena, "<%d>", owner) : "<!>",
              lit);
    }
}

static void draw_prospect(struct ui *ui, const struct layout *layout, int column,
                          const struct round *round, const fir_hint *proof)
{
    const int score = proof->scores[column];
    const bool has_words = layout->aim.height >= 3 && layout->pitch.x >= 5;
    const struct style style = score == proof->scores[proof->column] ? style_accent : style_quiet;
    struct point at = {layout_centre(layout, column, 0).x, layout->board.y - (has_words ? 3 : 2)};
    if (score == 0) {
        at.y += has_words;
        label(ui, at, say(&ui->words, layout->pitch.x >= 5 ? MARK_DRAW : MARK_DRAW_SHORT), style);
        return;
    }
    struct disc_shape shape;
    disc_shape_fit(&shape, disc_pitch(1), ui->canvas.look.glyphs);
    disc_draw(&ui->canvas, &shape, at,
              disc_numbered(DISC_SOLID, result_winner(review_prospect(round, score)), 0, 0),
              INK_PAGE);
    const int depth = fir_score_depth(round_board(round), score);
    at.y++;
    if (has_words) {
        label(ui, at, say(&ui->words, MARK_WINS), style);
        at.y++;
    }
    label(ui, at, words_how_soon(&ui->words, depth, score > 0, layout->pitch.x - 1), style);
}

void marks_draw_prospects(struct ui *ui, const struct layout *layout, const struct round *round,
                          const fir_hint *proof)
{
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (proof->scores[column] != FIR_NO_SCORE)
            draw_prospect(ui, layout, column, round, proof);
}
