/* Draws a figure in character cells: shapes on a raster first, and then characters over them. */
#include "tui/board/cells.h"

#include "tui/board/disc.h"
#include "tui/board/layout.h"
#include "tui/draw/capitals.h"
#include "tui/draw/letters.h"

#include <math.h>

struct figure figure_of_word(struct rect room, const char *letters)
{
    struct figure figure = {.columns = text_width(letters), .rows = 1};
    int rows = smaller(room.height - (room.height + 1) % 2, DISC_MAX_ROWS);
    while (rows > 1 && figure.columns * disc_pitch(rows).x + 3 > room.width)
        rows -= 2;
    figure.pitch = disc_pitch(rows);
    const int width = figure.columns * figure.pitch.x + 3;
    figure.area = figure.frame = (struct rect){room.x + (room.width - width) / 2,
                                               room.y + (room.height - rows) / 2, width, rows};
    figure.first = (struct point){figure.area.x + 1 + figure.pitch.x / 2, figure.area.y + rows / 2};
    for (int i = 0; i < figure.columns; i++)
        figure.pieces[i][0] = (struct piece){.finish = FINISH_SOLID,
                                             .player = i % 2 == 0 ? PLAYER_1 : PLAYER_2,
                                             .letter = letters[i]};
    return figure;
}

struct drawing {
    struct canvas *canvas;
    const struct figure *figure;
    struct disc_size size;
    struct raster raster;
    enum ink surround;
};

static struct point cell_of(const struct figure *figure, int column, int row)
{
    return (struct point){figure->first.x + column * figure->pitch.x,
                          figure->first.y - row * figure->pitch.y};
}

static struct place place_of(const struct figure *figure, struct point steps)
{
    const struct place first = middle_of(figure->first);
    return (struct place){first.x + (float)(steps.x * figure->pitch.x) / FIGURE_STEP,
                          first.y - (float)(steps.y * figure->pitch.y) / FIGURE_STEP};
}

static struct point cell_at(struct place place)
{
    return (struct point){(int)floorf(place.x), (int)floorf(place.y)};
}

/* How many of a line's discs it has reached. */
static int discs_reached(const struct figure *figure, const struct line *line)
{
    return 1 + (line->length - 1) * figure->lines_drawn / FIGURE_STEP;
}

static struct point cell_in_line(const struct figure *figure, const struct line *line, int index)
{
    return cell_of(figure, line->column + index * line->across, line->row + index * line->up);
}

/* A winning disc lights up when a line gets there. */
static struct piece piece_shown(const struct figure *figure, int column, int row)
{
    struct piece piece = figure->pieces[column][row];
    if (piece.ring != RING_WIN || figure->lines.count == 0)
        return piece;
    for (int i = 0; i < figure->lines.count; i++) {
        const struct line *line = &figure->lines.list[i];
        for (int step = 0; step < discs_reached(figure, line); step++)
            if (line->column + step * line->across == column && line->row + step * line->up == row)
                return piece;
    }
    piece.ring = RING_NONE;
    return piece;
}

static void paint_frame(struct drawing *drawing)
{
    const struct rect frame = drawing->figure->frame;
    const int pitch = drawing->figure->pitch.y;
    /* With an even pitch, the upper part of the top row is the hand's. */
    const float lip = pitch == 2 ? 0.75F : pitch % 2 == 0 ? 0.5F : 0;
    const struct place reach = {(float)frame.width / 2, ((float)frame.height - lip) / 2};
    const struct place centre = {(float)frame.x + reach.x, (float)frame.y + lip + reach.y};
    const float radius = pitch == 1 ? 0 : (float)pitch / 2;
    const struct place corner = {radius, radius / drawing->size.aspect};
    struct raster *raster = &drawing->raster;
    raster_box(raster, centre, (struct place){reach.x - corner.x, reach.y}, drawing->surround);
    raster_box(raster, centre, (struct place){reach.x, reach.y - corner.y}, drawing->surround);
    for (int x = -1; x <= 1; x += 2)
        for (int y = -1; y <= 1; y += 2)
            raster_ellipse(raster,
                           (struct place){centre.x + (float)x * (reach.x - corner.x),
                                          centre.y + (float)y * (reach.y - corner.y)},
                           corner, drawing->surround);
}

static bool has_painted_lines(const struct drawing *drawing)
{
    const struct look look = drawing->canvas->look;
    return look.depth != COLORS_NONE && look.glyphs == GLYPHS_ALL && drawing->figure->pitch.y > 1;
}

/* One pen for every direction, drawn along from ring to ring. */
static void paint_line(struct drawing *drawing, const struct line *line)
{
    enum { FEWEST_HALF_ROWS = 8 };
    const struct figure *figure = drawing->figure;
    /* A level line must be whole half rows: two where large discs do not sag, and otherwise one. */
    const bool is_small = drawing->size.half_rows < FEWEST_HALF_ROWS;
    const float weight = drawing->size.sag > 0 || is_small ? 1 : 2;
    const bool is_slanted = line->across != 0 && line->up != 0;
    const struct place pen = {weight / 2, weight / 4};
    const int end = (line->length - 1) * figure->lines_drawn;
    for (int step = 0; step <= end; step++) {
        struct place at =
            place_of(figure, (struct point){line->column * FIGURE_STEP + step * line->across,
                                            line->row * FIGURE_STEP + step * line->up});
        at.y += weight == 1 && line->up == 0 ? 0.25F : drawing->size.sag;
        (is_slanted ? raster_ellipse : raster_box)(&drawing->raster, at, pen, INK_LINE);
    }
}

/* Where blocks cannot show a line, characters do. With discs one row high there is no room between
 * rows, so the line crosses each disc's sides. */
static void write_line(const struct drawing *drawing, const struct line *line)
{
    const struct figure *figure = drawing->figure;
    struct canvas *canvas = drawing->canvas;
    const bool is_flat = figure->pitch.y == 1;
    const uint32_t straight = line->up == 0 ? U'━' : is_flat ? U'│' : U'┃';
    const uint32_t slanted = line->up > 0 ? U'╱' : U'╲';
    const uint32_t glyph = line->across == 0 || line->up == 0 ? straight : slanted;
    const int steps = line->up == 0 ? figure->pitch.x : figure->pitch.y;
    const int clear = line->up == 0 ? 2 : 1; /* of the number and its marks */
    for (int i = 0; i < discs_reached(figure, line); i++) {
        const struct point to = cell_in_line(figure, line, i);
        const struct point from = cell_in_line(figure, line, i - 1);
        for (int step = clear; i > 0 && step <= steps - clear; step++) {
            const struct point at = {from.x + (to.x - from.x) * step / steps,
                                     from.y + (to.y - from.y) * step / steps};
            const struct cell *cell = canvas_at(canvas, at.x, at.y);
            if (cell)
                canvas_put(canvas, at.x, at.y, glyph, (struct style){INK_LINE, cell->ground, true});
        }
        const struct cell *number = canvas_at(canvas, to.x, to.y);
        for (int side = -1; number && is_flat && side <= 1; side += 2)
            canvas_put(canvas, to.x + side, to.y, glyph, number->style);
    }
}

static struct disc_size size_of_loose(const struct drawing *drawing, const struct loose_disc *disc)
{
    return disc->rows == 0 ? drawing->size
                           : disc_size_for(disc_pitch(disc->rows), drawing->canvas->look);
}

/* Only round holes can show a part of a disc; elsewhere it steps from one to the next. */
static bool glides(const struct drawing *drawing)
{
    const struct look look = drawing->canvas->look;
    return look.depth != COLORS_NONE && look.glyphs != GLYPHS_ASCII && drawing->figure->pitch.y > 2;
}

static struct point loose_cell(const struct drawing *drawing, const struct loose_disc *disc)
{
    struct point at = disc->at;
    if (disc->rows == 0 && !glides(drawing))
        at.y = (int)floorf((float)at.y / FIGURE_STEP + 0.5F) * FIGURE_STEP;
    return cell_at(place_of(drawing->figure, at));
}

static void paint_loose(struct drawing *drawing, const struct loose_disc *disc)
{
    const struct disc_size size = size_of_loose(drawing, disc);
    if (glides(drawing) && drawing->surround == INK_BOARD)
        raster_shield(&drawing->raster, INK_BOARD);
    disc_paint(&drawing->raster, &size, middle_of(loose_cell(drawing, disc)), disc->piece);
    raster_unshield(&drawing->raster);
}

static void write_loose(const struct drawing *drawing, const struct loose_disc *disc)
{
    const struct figure *figure = drawing->figure;
    const struct disc_size size = size_of_loose(drawing, disc);
    const struct point at = loose_cell(drawing, disc);
    const struct cell *cell = canvas_at(drawing->canvas, at.x, at.y);
    const bool is_framed = rect_contains(figure->frame, at);
    const bool is_in_hole = (figure->first.y - at.y) % figure->pitch.y == 0;
    if (cell && rect_contains(drawing->raster.area, at) && (!is_framed || is_in_hole))
        disc_write(drawing->canvas, &size, at, disc->piece,
                   is_framed ? drawing->surround : INK_PAGE);
}

static bool is_under_loose(const struct drawing *drawing, struct point cell)
{
    for (int i = 0; i < drawing->figure->loose_count; i++) {
        const struct point at = loose_cell(drawing, &drawing->figure->loose[i]);
        if (at.x == cell.x && at.y == cell.y)
            return true;
    }
    return false;
}

/* They keep off the discs' numbers and the headline. */
static void write_fleck(const struct drawing *drawing, struct fleck fleck)
{
    const struct place place = place_of(drawing->figure, fleck.at);
    const struct point at = cell_at(place);
    const struct cell *cell = canvas_at(drawing->canvas, at.x, at.y);
    if (!cell || !rect_contains(drawing->raster.area, at) || cell->glyph != ' ' ||
        (cell->ground != INK_PAGE && cell->ground != INK_BOARD))
        return;
    const uint32_t block = place.y - (float)at.y < 0.5F ? U'▀' : U'▄';
    const bool has_blocks = drawing->canvas->look.glyphs != GLYPHS_ASCII;
    canvas_put(drawing->canvas, at.x, at.y, has_blocks ? block : '+',
               (struct style){fleck.ink, cell->ground, false});
}

static bool paint_headline(struct drawing *drawing)
{
    const struct figure *figure = drawing->figure;
    const struct look look = drawing->canvas->look;
    struct rect room = figure->headline_area;
    if (figure->caption.y == room.y) {
        room.y++;
        room.height--;
    }
    return figure->caption.y >= 0 && look_has_shades(look) && look.glyphs == GLYPHS_ALL &&
           look.pixels == PIXELS_NONE &&
           capitals_paint(&drawing->raster, room, figure->headline, drawing->size.aspect,
                          INK_TEXT) > 0;
}

static void write_headline(const struct drawing *drawing, bool is_large)
{
    const struct figure *figure = drawing->figure;
    struct canvas *canvas = drawing->canvas;
    struct point start = figure->caption;
    /* Plain words may be wider than a small board. */
    struct rect room = figure->headline_area;
    const int width = larger(room.width, FEWEST_BANNER_COLUMNS);
    const int rows = smaller(wrapped_height(figure->headline, width), room.height);
    room = (struct rect){room.x - (width - room.width) / 2, room.y + (room.height - rows) / 2,
                         width, rows};
    if (is_large)
        canvas_text(canvas, start.x, start.y, figure->headline,
                    (struct style){INK_PAGE, INK_PAGE, false});
    else
        start = canvas_wrap(canvas, room, figure->headline, ALIGN_CENTRE,
                            (struct style){INK_TEXT, INK_PAGE, true});
    canvas_focus(canvas, start, "");
}

static void paint_all(struct drawing *drawing)
{
    const struct figure *figure = drawing->figure;
    paint_frame(drawing);
    for (int i = 0; has_painted_lines(drawing) && i < figure->lines.count; i++)
        paint_line(drawing, &figure->lines.list[i]);
    for (int column = 0; column < figure->columns; column++)
        for (int row = 0; row < figure->rows; row++)
            disc_paint(&drawing->raster, &drawing->size, middle_of(cell_of(figure, column, row)),
                       piece_shown(figure, column, row));
    for (int i = 0; i < figure->loose_count; i++)
        paint_loose(drawing, &figure->loose[i]);
}

static void write_all(const struct drawing *drawing)
{
    const struct figure *figure = drawing->figure;
    for (int column = 0; column < figure->columns; column++) {
        for (int row = 0; row < figure->rows; row++) {
            const struct point at = cell_of(figure, column, row);
            if (rect_contains(drawing->raster.area, at) && !is_under_loose(drawing, at))
                disc_write(drawing->canvas, &drawing->size, at, piece_shown(figure, column, row),
                           drawing->surround);
        }
    }
    for (int i = 0; i < figure->loose_count; i++)
        write_loose(drawing, &figure->loose[i]);
    for (int i = 0; !has_painted_lines(drawing) && i < figure->lines.count; i++)
        write_line(drawing, &figure->lines.list[i]);
    for (int i = 0; i < figure->fleck_count; i++)
        write_fleck(drawing, figure->flecks[i]);
}

void figure_claim(struct canvas *canvas, struct rect area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            struct cell *cell = canvas_at(canvas, x, y);
            if (cell)
                cell->is_figure = true;
        }
    }
}

static struct drawing begin(struct canvas *canvas, const struct figure *figure, struct rect area)
{
    const bool has_frame = figure->frame.width > 0 && canvas->look.depth != COLORS_NONE;
    return (struct drawing){canvas, figure, disc_size_for(figure->pitch, canvas->look),
                            raster_begin(area, INK_PAGE), has_frame ? INK_BOARD : INK_PAGE};
}

void figure_draw(struct canvas *canvas, const struct figure *figure)
{
    const bool has_headline = figure->headline[0] != '\0';
    struct drawing drawing = begin(canvas, figure, figure->area);
    paint_all(&drawing);
    const bool is_large = has_headline && paint_headline(&drawing);
    raster_finish(&drawing.raster, canvas);
    write_all(&drawing);
    const bool is_listed = canvas->figure_count < MAX_FIGURES;
    if (is_listed) {
        canvas->figures[canvas->figure_count++] = *figure;
        figure_claim(canvas, figure->area);
    }
    if (has_headline)
        write_headline(&drawing, is_large);
    if (is_listed && has_headline && figure->headline_area.height > 1 &&
        letters_can_write(figure->headline) &&
        text_width(figure->headline) <= figure->headline_area.width)
        figure_claim(canvas, figure->headline_area);
    else if (is_listed)
        canvas->figures[canvas->figure_count - 1].headline[0] = '\0';
}

struct piece figure_piece(const struct canvas *canvas, int column, int row)
{
    return canvas->figures[canvas->figure_count - 1].pieces[column][row];
}

void figure_amend(struct canvas *canvas, int column, int row, struct piece piece)
{
    struct figure *figure = &canvas->figures[canvas->figure_count - 1];
    figure->pieces[column][row] = piece;
    const struct point centre = cell_of(figure, column, row);
    const struct rect tile = disc_tile(figure->pitch, centre);
    struct drawing drawing = begin(canvas, figure, tile);
    paint_all(&drawing);
    raster_finish(&drawing.raster, canvas);
    disc_write(canvas, &drawing.size, centre, piece, drawing.surround);
    figure_claim(canvas, tile);
}
