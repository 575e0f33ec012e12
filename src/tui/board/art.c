/* Draws a round. Marks round a disc's number carry what colour does, so that the text alone
 * tells all: [1] is the last move, (1) the landing place, *1* a winning disc. */
#include "tui/board/art.h"

#include "tui/board/disc.h"

#include <stdio.h>

static uint32_t line_glyph(const struct line *line)
{
    if (line->across == 0 || line->up == 0)
        return line->up == 0 ? U'━' : U'┃';
    return line->up > 0 ? U'╱' : U'╲';
}

static void draw_frame(struct canvas *canvas, const struct layout *layout, int aim, int last_move)
{
    const struct rect area = layout->board;
    const int base = area.y + area.height - 1;
    const struct style on_board = {INK_ON_BOARD, INK_BOARD, false};
    canvas_fill(canvas, area, INK_BOARD);
    const int columns = layout->rules.columns;
    const bool has_sides = layout_number(layout, columns - 1).x + 2 < area.x + area.width;
    if (canvas->look.depth == COLORS_NONE) {
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, base, U'─', on_board);
        for (int y = area.y; has_sides && y <= base; y++) {
            canvas_put(canvas, area.x, y, y == base ? U'└' : U'│', on_board);
            canvas_put(canvas, area.x + area.width - 1, y, y == base ? U'┘' : U'│', on_board);
        }
    }
    for (int column = 0; column < columns; column++) {
        const struct style aimed = {INK_ON_NOTICE, INK_NOTICE, true};
        char number[sizeof " -2147483648 "];
        (void)snprintf(number, sizeof number, last_move == FIR_POP + column ? "[%d]" : " %d ",
                       column + 1);
        canvas_text(canvas, layout_number(layout, column).x - 1 - (column + 1 == FIR_MOST_SIDE),
                    base, number, column == aim ? aimed : on_board);
        canvas_hotspot(canvas, layout_column(layout, column), (struct command){UI_COLUMN, column});
    }
}

/* One quarter of a cell; `x` and `y` count half cells. */
static void light_quadrant(struct canvas *canvas, int x, int y)
{
    static const uint32_t quadrants[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const struct cell *cell = canvas_at(canvas, x / 2, y / 2);
    if (!cell)
        return;
    unsigned lit = 0;
    for (unsigned i = 0; cell->style.fore == INK_LINE && quadrants[i]; i++)
        if (quadrants[i] == cell->glyph)
            lit = i;
    lit |= 1u << (y % 2 * 2 + x % 2);
    canvas_put(canvas, x / 2, y / 2, quadrants[lit], (struct style){INK_LINE, cell->ground, false});
}

static void light_cell(struct canvas *canvas, int x, int y, uint32_t glyph)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    if (cell)
        canvas_put(canvas, x, y, glyph, (struct style){INK_LINE, cell->ground, true});
}

/* From one disc's centre to its neighbour's. */
static void draw_link(struct canvas *canvas, struct point from, struct point to, uint32_t glyph)
{
    const int across = to.x - from.x;
    const int down = to.y - from.y;
    const int rows = larger(down, -down);
    if (across != 0 && down != 0 && canvas->look.glyphs == GLYPHS_ALL &&
        canvas->look.depth != COLORS_NONE) {
        for (int step = 0; step < 2 * across; step++) {
            const int y = ((2 * from.y + 1) * 2 * across + down * (2 * step + 1)) / (2 * across);
            for (int x = step; x <= step + 2; x++)
                light_quadrant(canvas, 2 * from.x + x, y);
        }
        return;
    }
    const int steps = rows == 0 ? across : rows;
    for (int step = 1; step < steps; step++)
        light_cell(canvas, from.x + across * step / steps, from.y + down * step / steps, glyph);
}

/* With discs one row high there is no room between rows, so the line crosses each disc's sides. */
static void draw_flanks(struct canvas *canvas, struct point centre, struct style style,
                        uint32_t glyph)
{
    for (int x = centre.x - 1; x <= centre.x + 1; x += 2)
        canvas_put(canvas, x, centre.y, glyph, style);
}

static void draw_lines(struct canvas *canvas, const struct layout *layout,
                       const struct round *round, const struct winning_lines *lines)
{
    const enum player winner = result_winner(round_result(round));
    const enum ink face = canvas->look.depth == COLORS_NONE ? INK_PAGE : ink_of(INK_DISC, winner);
    const struct style lit = {ink_of(INK_ON_DISC, winner), face, true};
    const bool is_flat = layout->pitch.y == 1;
    struct point discs[COUNT_OF(lines->list) * FIR_MOST_SIDE];
    int count = 0;
    for (const struct line *line = lines->list; line < lines->list + lines->count; line++) {
        for (int i = 0; i < line->length; i++, count++) {
            discs[count] =
                layout_centre(layout, line->column + i * line->across, line->row + i * line->up);
            if (i > 0 && (!is_flat || line->up == 0))
                draw_link(canvas, discs[count - 1], discs[count], line_glyph(line));
            if (i > 0 && is_flat)
                for (int end = count - 1; end <= count; end++)
                    draw_flanks(canvas, discs[end], lit,
                                line->across == 0 ? U'│' : line_glyph(line));
        }
    }
    for (int i = 0; i < count; i++) {
        canvas_put(canvas, discs[i].x, discs[i].y, (uint32_t)('0' + player_number(winner)), lit);
        if (!is_flat)
            draw_flanks(canvas, discs[i], lit, '*');
    }
}

static struct disc disc_at(const struct board_scene *scene, fir_area winning, int column, int row)
{
    static const struct disc hole = {.finish = DISC_HOLE};
    const struct round *round = scene->round;
    const int height = game_height(&round->game, column);
    enum player owner;
    if (scene->falling_move == FIR_POP + column) {
        const int from = row < scene->falling_row ? row + 1 : row;
        const bool is_there = row != scene->falling_row && round_owner(round, column, from, &owner);
        return is_there ? disc_numbered(DISC_SOLID, owner, 0, 0) : hole;
    }
    if (!round_owner(round, column, row, &owner)) {
        if (column == scene->falling_move && row == scene->falling_row)
            return disc_numbered(DISC_SOLID, round_mover(round), 0, 0);
        if (column == scene->aim && row == height)
            return disc_numbered(DISC_GHOST, round_mover(round), '(', ')');
        return hole;
    }
    if (!area_is_empty(winning))
        return disc_numbered(area_has(winning, column, row) ? DISC_SOLID : DISC_FADED, owner, 0, 0);
    const bool is_last = row == height - 1 && column == game_last_move(&round->game);
    return disc_numbered(DISC_SOLID, owner, is_last ? '[' : 0, ']');
}

static void draw_aim(struct canvas *canvas, const struct layout *layout,
                     const struct board_scene *scene)
{
    const int rows = smaller(layout->aim.height, layout->pitch.y);
    struct disc_shape shape;
    disc_shape_fit(&shape, rows == layout->pitch.y ? layout->pitch : disc_pitch(rows),
                   canvas->look.glyphs);
    const struct point centre = {layout_centre(layout, scene->aim, 0).x,
                                 layout->board.y - 1 - shape.height / 2};
    disc_draw(canvas, &shape, centre, disc_numbered(DISC_SOLID, round_mover(scene->round), 0, 0),
              INK_PAGE);
    canvas_focus(canvas, centre, scene->aim_words);
}

void board_draw_landing(struct canvas *canvas, const struct layout *layout, int column, int row,
                        enum player player)
{
    struct disc_shape shape;
    disc_shape_fit(&shape, layout->pitch, canvas->look.glyphs);
    disc_draw(canvas, &shape, layout_centre(layout, column, row),
              disc_numbered(DISC_GHOST, player, '(', ')'), INK_BOARD);
}

void board_draw(struct canvas *canvas, const struct layout *layout, const struct board_scene *scene)
{
    const struct winning_lines lines = game_winning_lines(&scene->round->game);
    struct disc_shape shape;
    disc_shape_fit(&shape, layout->pitch, canvas->look.glyphs);
    draw_frame(canvas, layout, scene->aim, game_last_move(&scene->round->game));
    for (int column = 0; column < layout->rules.columns; column++)
        for (int row = 0; row < layout->rules.rows; row++)
            disc_draw(canvas, &shape, layout_centre(layout, column, row),
                      disc_at(scene, lines.cells, column, row), INK_BOARD);
    if (scene->aim != NO_COLUMN && !scene->has_empty_hand)
        draw_aim(canvas, layout, scene);
    if (lines.count > 0)
        draw_lines(canvas, layout, scene->round, &lines);
}
