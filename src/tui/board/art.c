/* Describes a round as a figure, and numbers its columns. */
#include "tui/board/art.h"

#include "tui/board/disc.h"

#include <stdio.h>

/* In cells the frame has no lower edge but the row of the numbers; a picture ends above them. */
static bool has_base(struct look look)
{
    return look.pixels == PIXELS_NONE;
}

static void draw_frame(struct canvas *canvas, const struct layout *layout, int aim, int last_move)
{
    const struct rect area = layout->board;
    const int base = area.y + area.height - 1;
    const bool is_inside = has_base(canvas->look);
    const struct style on_board = {is_inside ? INK_ON_BOARD : INK_QUIET,
                                   is_inside ? INK_BOARD : INK_PAGE, false};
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
        const struct style aimed = !is_inside ? (struct style){INK_TEXT, INK_PAGE, true}
                                              : (struct style){INK_ON_NOTICE, INK_NOTICE, true};
        char number[sizeof " -2147483648 "];
        (void)snprintf(number, sizeof number, last_move == FIR_POP + column ? "[%d]" : " %d ",
                       column + 1);
        canvas_text(canvas, layout_number(layout, column).x - 1 - (column + 1 == FIR_MOST_SIDE),
                    base, number, column == aim ? aimed : on_board);
        canvas_hotspot(canvas, layout_column(layout, column), (struct command){UI_COLUMN, column});
    }
}

static struct piece piece_at(const struct round *round, fir_area winning, int column, int row)
{
    struct piece piece = {.finish = FINISH_SOLID};
    if (!round_owner(round, column, row, &piece.player))
        return (struct piece){.finish = FINISH_HOLE};
    if (area_has(winning, column, row))
        piece.ring = RING_WIN;
    else if (!area_is_empty(winning))
        piece.finish = FINISH_FADED;
    else if (column == game_last_move(&round->game) && row == game_height(&round->game, column) - 1)
        piece.ring = RING_LAST;
    return piece;
}

static struct loose_disc *loosen(struct figure *figure, enum player player, int column, int height)
{
    struct loose_disc *disc = &figure->loose[figure->loose_count++];
    disc->piece = (struct piece){.finish = FINISH_SOLID, .player = player};
    disc->at = (struct point){column * FIGURE_STEP, height};
    return disc;
}

static void add_motion(struct figure *figure, const struct board_scene *scene)
{
    const int column = move_column(scene->falling_move);
    if (!move_is_pop(scene->falling_move)) {
        loosen(figure, round_mover(scene->round), column, scene->falling_height);
        return;
    }
    for (int row = 0; row < game_height(&scene->round->game, column); row++) {
        loosen(figure, figure->pieces[column][row].player, column,
               row * FIGURE_STEP - scene->falling_height);
        figure->pieces[column][row] = (struct piece){.finish = FINISH_HOLE};
    }
}

static void add_aim(struct canvas *canvas, struct figure *figure, const struct layout *layout,
                    const struct board_scene *scene)
{
    const enum player mover = round_mover(scene->round);
    const int height = game_height(&scene->round->game, scene->aim);
    if (height < figure->rows)
        figure->pieces[scene->aim][height] =
            (struct piece){.finish = FINISH_GHOST, .player = mover};
    if (layout->aim.height == 0)
        canvas_focus(canvas, layout_centre(layout, scene->aim, smaller(height, figure->rows - 1)),
                     scene->aim_words);
    if (scene->has_empty_hand || layout->aim.height == 0)
        return;
    struct point centre = layout_centre(layout, scene->aim, figure->rows);
    struct loose_disc *disc = loosen(figure, mover, scene->aim, figure->rows * FIGURE_STEP);
    const int rows = layout->aim.height - (layout->aim.height + 1) % 2;
    if (rows < disc_rows(figure->pitch)) {
        disc->rows = rows;
        centre.y = layout->board.y - 1 - rows / 2;
        disc->at.y = (figure->first.y - centre.y) * FIGURE_STEP / figure->pitch.y;
    }
    canvas_focus(canvas, centre, scene->aim_words);
}

void board_draw_landing(struct canvas *canvas, int column, int row, enum player player)
{
    figure_amend(canvas, column, row, (struct piece){.finish = FINISH_GHOST, .player = player});
}

static void add_pieces(struct figure *figure, const struct round *round)
{
    const fir_rules rules = fir_game_rules(&round->game);
    figure->columns = rules.columns;
    figure->rows = rules.rows;
    figure->lines = game_winning_lines(&round->game);
    for (int column = 0; column < rules.columns; column++)
        for (int row = 0; row < rules.rows; row++)
            figure->pieces[column][row] = piece_at(round, figure->lines.cells, column, row);
}

void board_draw(struct canvas *canvas, const struct layout *layout, const struct board_scene *scene)
{
    const struct rect board = layout->board, aim = layout->aim;
    const int height = board.height - !has_base(canvas->look);
    struct figure figure = {
        .area = {board.x, aim.y, board.width, aim.height + height},
        .frame = {board.x, board.y, board.width, height},
        .first = layout_centre(layout, 0, 0),
        .pitch = layout->pitch,
        .lines_drawn = scene->lines_drawn,
        .fleck_count = smaller(scene->fleck_count, MOST_FLECKS),
    };
    add_pieces(&figure, scene->round);
    if (scene->falling_move != NO_MOVE)
        add_motion(&figure, scene);
    if (scene->aim != NO_COLUMN)
        add_aim(canvas, &figure, layout, scene);
    for (int i = 0; i < figure.fleck_count; i++)
        figure.flecks[i] = scene->flecks[i];
    if (scene->headline) {
        figure.headline_area = (struct rect){board.x, aim.y, board.width, aim.height};
        figure.caption = (struct point){board.x, aim.height > 3 ? aim.y : layout_spare_row(layout)};
        (void)snprintf(figure.headline, sizeof figure.headline, "%s", scene->headline);
    }
    figure_draw(canvas, &figure);
    draw_frame(canvas, layout, scene->aim, game_last_move(&scene->round->game));
}

struct point board_small_size(fir_rules rules)
{
    return (struct point){3 * rules.columns + 2, rules.rows};
}

void board_draw_small(struct canvas *canvas, struct point corner, const fir_game *game,
                      enum player starter, fir_area marked)
{
    const struct point size = board_small_size(fir_game_rules(game));
    const struct rect area = {corner.x, corner.y, size.x, size.y};
    struct figure figure = {.area = area,
                            .frame = area,
                            .first = {corner.x + 2, corner.y + size.y - 1},
                            .pitch = {3, 1},
                            .lines_drawn = FIGURE_STEP};
    add_pieces(&figure, &(struct round){starter, *game});
    for (int column = 0; column < figure.columns; column++) {
        for (int row = 0; row < figure.rows; row++) {
            struct piece *piece = &figure.pieces[column][row];
            if (area_has(marked, column, row))
                piece->ring = RING_POINTED;
            else if (piece->ring == RING_LAST)
                piece->ring = RING_NONE;
        }
    }
    figure_draw(canvas, &figure);
}
