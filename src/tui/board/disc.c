/* A round disc or hole of any size. Small ones are set by hand, and large ones get a rim and a
 * large number. Marks round the number carry what colour does, so that the text alone tells all:
 * [1] is the last move, (1) the landing place, *1* a winning disc. */
#include "tui/board/disc.h"

#include "tui/draw/capitals.h"

#include <math.h>

enum { SMALL_PITCH = 3, LARGE_PITCH = 5 };

/* Set by hand: the widths of each half row, from the top, and of the face within a ring. */
static const struct small_shape {
    struct point pitch; /* the least */
    int half_rows;
    float whole[5], within[5];
    float foot; /* the width of a quarter row more, which still leaves a gap */
} small_shapes[] = {
    {{6, 3}, 5, {3, 5, 5, 5, 3}, {0, 3, 3, 3, 0}, 0},
    {{5, 2}, 3, {3, 4, 4}, {3, 3, 3}, 3},
    {{4, 2}, 3, {3, 3, 3}, {3, 3, 0}, 0},
    {{0, 0}, 2, {2, 2}, {2, 2}, 0},
};

static const struct small_shape *small_shape_for(struct point pitch)
{
    const struct small_shape *shape = small_shapes;
    while (shape->pitch.x > pitch.x || shape->pitch.y > pitch.y)
        shape++;
    return shape;
}

struct point disc_pitch(int rows)
{
    return (struct point){larger(4, 2 * rows), rows};
}

int disc_rows(struct point pitch)
{
    return pitch.y - (pitch.y + 1) % 2;
}

struct rect disc_tile(struct point pitch, struct point centre)
{
    const int across = (pitch.x - 1) / 2;
    const int rows = pitch.y;
    return (struct rect){centre.x - across, centre.y - (rows - 1) / 2, 2 * across + 1, rows};
}

static bool is_round_in_three_rows(struct point pitch, struct look look)
{
    return pitch.y == SMALL_PITCH && small_shape_for(pitch) == small_shapes &&
           look.glyphs == GLYPHS_ALL;
}

struct disc_size disc_size_for(struct point pitch, struct look look)
{
    const bool is_known = look.cell.x > 0 && look.cell.y > 0;
    const float aspect = is_known ? (float)look.cell.y / (float)look.cell.x : 2.1F;
    struct disc_size size = {
        .look = look, .pitch = pitch, .aspect = fminf(fmaxf(aspect, 1.5F), 2.8F)};
    /* Whole half rows, and at least one of them between a disc and the next. */
    const float across = (float)pitch.x - 1;
    size.half_rows = smaller(2 * pitch.y - 1, (int)(2 * across / size.aspect + 0.7F));
    if (pitch.y <= SMALL_PITCH)
        size.half_rows = small_shape_for(pitch)->half_rows;
    size.reach.y = (float)size.half_rows / 4;
    size.reach.x = fminf(across / 2, size.reach.y * size.aspect);
    size.sag = size.half_rows % 2 == 1 && look.glyphs != GLYPHS_ASCII ? 0.25F : 0;
    if (is_round_in_three_rows(pitch, look)) {
        size.reach = (struct place){2.5F, size.aspect > 2.25F ? 1.125F : 1.25F};
        size.sag = 0;
    }
    return size;
}

struct style disc_style(struct look look, struct piece piece)
{
    const enum player player = piece.player;
    if (look.depth == COLORS_NONE)
        return (struct style){INK_TEXT, INK_PAGE, false};
    switch (piece.finish) {
    case FINISH_SOLID:
        return (struct style){ink_of(INK_ON_DISC, player), ink_of(INK_DISC, player), true};
    case FINISH_FADED:
        return (struct style){ink_of(INK_ON_DISC, player), ink_of(INK_FADED, player), false};
    case FINISH_GHOST:
        return (struct style){ink_of(INK_GLOW, player), ink_of(INK_GHOST, player), true};
    case FINISH_HOLE:
        break;
    }
    return (struct style){piece.ring == RING_THREAT ? ink_of(INK_GLOW, player) : INK_TEXT, INK_PAGE,
                          true};
}

static bool has_edge(struct piece piece)
{
    return piece.ring != RING_NONE || piece.finish == FINISH_GHOST;
}

/* A shared threat has a side for each player. */
static enum ink edge_ink(struct piece piece, bool is_right)
{
    switch (piece.ring) {
    case RING_LAST:
    case RING_WIN:
        return INK_LINE;
    case RING_SHARED:
        return ink_of(INK_DISC, is_right ? PLAYER_2 : PLAYER_1);
    case RING_POINTED:
        return INK_POINTED;
    case RING_THREAT:
    case RING_NONE:
        break;
    }
    return ink_of(INK_DISC, piece.player);
}

/* Without colour, Player 1 is solid, Player 2 is shaded, and a hole is a dot. */
static bool is_patterned(struct look look, struct piece piece)
{
    return look.depth == COLORS_NONE &&
           (piece.player == PLAYER_2 || look.glyphs == GLYPHS_ASCII ||
            piece.finish == FINISH_GHOST || piece.finish == FINISH_HOLE);
}

/* Filled in, the holes of a column would run together. */
static bool is_dot(const struct disc_size *size, struct piece piece)
{
    const struct look look = size->look;
    return piece.finish == FINISH_HOLE &&
           (look.depth == COLORS_NONE || look.glyphs == GLYPHS_ASCII || size->pitch.y == 1);
}

/* Whole cells would make a cross of so small a disc, so it is a tile with a ring drawn on it. */
static bool is_ascii_tile(const struct disc_size *size)
{
    return size->look.glyphs == GLYPHS_ASCII && size->pitch.y > 2 && size->pitch.y < LARGE_PITCH;
}

/* Pixels bring their own, and want plain text underneath. */
static bool has_large_number(const struct disc_size *size, struct piece piece)
{
    const bool is_threat = piece.ring == RING_THREAT || piece.ring == RING_SHARED;
    return piece.finish != FINISH_HOLE && !is_threat && size->pitch.y >= LARGE_PITCH &&
           look_has_shades(size->look) && size->look.glyphs == GLYPHS_ALL &&
           size->look.pixels == PIXELS_NONE;
}

static struct rect number_room(const struct disc_size *size, struct point centre)
{
    const int rows = larger(3, (size->pitch.y - 1) / 2 | 1), reach = rows == 3 ? 1 : rows - 1;
    return (struct rect){centre.x - reach, centre.y - (rows - 1) / 2, 2 * reach + 1, rows};
}

static char face_character(struct piece piece)
{
    return (char)(piece.letter ? piece.letter : '0' + player_number(piece.player));
}

static struct place shrunk(const struct disc_size *size, float columns)
{
    return (struct place){size->reach.x - columns, size->reach.y - columns / size->aspect};
}

static void paint_small(struct raster *raster, const struct disc_size *size, struct place centre,
                        struct piece piece, enum ink face)
{
    const struct small_shape *shape = small_shape_for(size->pitch);
    const bool is_ringed = has_edge(piece) && size->look.depth != COLORS_NONE;
    for (int i = 0; i < shape->half_rows; i++) {
        const float whole = shape->whole[i];
        const float y = centre.y - size->reach.y + (float)(2 * i + 1) / 4;
        for (int side = -1; is_ringed && side <= 1; side += 2)
            raster_box(raster, (struct place){centre.x + (float)side * whole / 4, y},
                       (struct place){whole / 4, 0.25F}, edge_ink(piece, side > 0));
        raster_box(raster, (struct place){centre.x, y},
                   (struct place){(is_ringed ? shape->within[i] : whole) / 2, 0.25F}, face);
    }
    raster_box(raster, (struct place){centre.x, centre.y + size->reach.y + 0.125F},
               (struct place){shape->foot / 2, 0.125F}, face);
}

/* A cell holds two inks, which at three rows leaves room for a ring only at the sides. */
static void paint_three_rows(struct raster *raster, const struct disc_size *size,
                             struct place centre, struct piece piece, enum ink face)
{
    raster_ellipse(raster, centre, size->reach, face);
    for (int side = -1; has_edge(piece) && size->look.depth != COLORS_NONE && side <= 1;
         side += 2) {
        const enum ink edge = edge_ink(piece, side > 0);
        raster_box(raster, (struct place){centre.x + 2 * (float)side, centre.y},
                   (struct place){0.5F, 0.5F}, edge);
        raster_box(raster, (struct place){centre.x + 1.75F * (float)side, centre.y},
                   (struct place){0.25F, 1}, edge);
    }
}

static void paint_ring(struct raster *raster, const struct disc_size *size, struct place centre,
                       struct piece piece)
{
    raster_ellipse(raster, centre, size->reach, edge_ink(piece, false));
    if (piece.ring != RING_SHARED)
        return;
    /* The right half is as many slices as there are samples down. */
    const int slices = (int)lroundf(size->reach.y * 8);
    for (int slice = -slices; slice < slices; slice++) {
        const float down = ((float)slice + 0.5F) / 8, off = down / size->reach.y;
        const float half = size->reach.x * sqrtf(fmaxf(0, 1 - off * off)) / 2;
        raster_box(raster, (struct place){centre.x + half, centre.y + down},
                   (struct place){half, 1.0F / 16}, edge_ink(piece, true));
    }
}

void disc_paint(struct raster *raster, const struct disc_size *size, struct place centre,
                struct piece piece)
{
    enum { RIM_SHADE = 20 };
    const struct look look = size->look;
    const struct style style = disc_style(look, piece);
    const enum ink face = look.depth == COLORS_NONE ? INK_DISC : style.back;
    if (is_patterned(look, piece) || is_dot(size, piece) || is_ascii_tile(size))
        return;
    if (size->pitch.y <= 2 && look.glyphs == GLYPHS_ASCII) {
        raster_box(raster, centre, (struct place){1.5F, 0.5F}, face);
        return;
    }
    const struct point cell = {(int)floorf(centre.x), (int)floorf(centre.y)};
    if (is_round_in_three_rows(size->pitch, look)) {
        paint_three_rows(raster, size, centre, piece, face);
        return;
    }
    centre.y += size->sag;
    if (size->pitch.y <= SMALL_PITCH) {
        paint_small(raster, size, centre, piece, face);
        return;
    }
    const float thickness = size->pitch.y < LARGE_PITCH ? 0.8F : size->pitch.y < 11 ? 1 : 2;
    const bool has_rim = size->pitch.y >= LARGE_PITCH && look_has_shades(look);
    if (has_edge(piece) && look.depth != COLORS_NONE && look.glyphs != GLYPHS_ASCII) {
        paint_ring(raster, size, centre, piece);
        raster_ellipse(raster, centre, shrunk(size, thickness), face);
    } else if (has_rim && piece.finish != FINISH_HOLE) {
        raster_ellipse(raster, centre, size->reach, ink_mix(look, face, ink_exact(0), RIM_SHADE));
        raster_ellipse(raster, centre, shrunk(size, thickness), face);
    } else {
        raster_ellipse(raster, centre, size->reach, face);
    }
    if (has_large_number(size, piece))
        capitals_paint(raster, number_room(size, cell), (char[]){face_character(piece), '\0'},
                       size->aspect, style.fore);
}

static void write_pattern(struct canvas *canvas, const struct disc_size *size, struct point centre,
                          struct piece piece)
{
    const struct style style = disc_style(size->look, piece);
    const uint32_t glyph = piece.finish == FINISH_GHOST ? ':'
                           : piece.player == PLAYER_1   ? U'█'
                                                        : U'▒';
    const int down = (size->pitch.y - 1) / 2, across = down == 0 ? 1 : (size->pitch.x - 1) / 2;
    for (int y = -down; y <= down; y++) {
        for (int x = -across; x <= across; x++) {
            const bool is_inside =
                hypotf((float)x / ((float)across + 0.5F), (float)y / ((float)down + 0.5F)) < 1;
            /* At three rows a pattern alone looks like a cross, so the corners hint at the curve.
             */
            if (is_inside && (y != 0 || x * x > 1 || down == 0))
                canvas_put(canvas, centre.x + x, centre.y + y, glyph, style);
            else if (y != 0 && down == 1 && piece.finish != FINISH_GHOST)
                canvas_put(canvas, centre.x + x, centre.y + y, y < 0 ? '.' : '\'', style);
        }
    }
    canvas_fill(canvas, (struct rect){centre.x - 1, centre.y, 3, 1}, INK_PAGE);
}

static void write_ascii_tile(struct canvas *canvas, struct point centre, struct piece piece,
                             struct style style)
{
    const char *const ring[] = {" .-. ", piece.finish == FINISH_GHOST ? "     " : "(   )", " '-' "};
    for (int row = 0; row < 3; row++)
        canvas_text(canvas, centre.x - 2, centre.y - 1 + row, ring[row], style);
}

/* Two characters, or none. */
static const char *marks_of(struct piece piece)
{
    if (piece.ring == RING_POINTED)
        return "<>";
    if (piece.finish == FINISH_GHOST)
        return "()";
    return piece.ring == RING_LAST ? "[]" : piece.ring == RING_WIN ? "**" : "";
}

static void write_label(struct canvas *canvas, const struct disc_size *size, struct point centre,
                        struct piece piece, struct style style)
{
    const char *marks = marks_of(piece);
    const uint32_t middle = piece.finish == FINISH_HOLE ? '!' : (uint32_t)face_character(piece);
    if (has_large_number(size, piece)) {
        /* Unseen on either side of the large number, for whatever reads the screen's text. */
        const int apart = number_room(size, centre).width / 2 + 1;
        const struct style unseen = {style.back, style.back, false};
        canvas_put(canvas, centre.x - apart, centre.y, middle, unseen);
        if (marks[0])
            canvas_put(canvas, centre.x + apart, centre.y, (uint32_t)marks[1], unseen);
        return;
    }
    canvas_put(canvas, centre.x, centre.y, middle, style);
    for (int side = 0; marks[0] && side < 2; side++)
        canvas_put(canvas, centre.x - 1 + 2 * side, centre.y, (uint32_t)marks[side], style);
}

void disc_write(struct canvas *canvas, const struct disc_size *size, struct point centre,
                struct piece piece, enum ink surround)
{
    const struct look look = size->look;
    struct style style = disc_style(look, piece);
    if (is_dot(size, piece) && look.depth == COLORS_NONE)
        canvas_put(canvas, centre.x, centre.y, U'·', style);
    else if (is_dot(size, piece))
        canvas_put(canvas, centre.x, centre.y, U'•', (struct style){INK_ON_BOARD, surround, false});
    else if (is_patterned(look, piece))
        write_pattern(canvas, size, centre, piece);
    else if (look.depth == COLORS_NONE)
        style.back = piece.ring == RING_WIN ? INK_PAGE : INK_DISC;
    else if (is_ascii_tile(size))
        write_ascii_tile(canvas, centre, piece, style);
    if (piece.ring == RING_POINTED && (size->pitch.y < 3 || !look_has_shades(look)))
        style = (struct style){INK_ON_NOTICE, INK_NOTICE, true};
    if (piece.finish != FINISH_HOLE || piece.ring == RING_POINTED)
        write_label(canvas, size, centre, piece, style);
}

void disc_draw(struct canvas *canvas, struct point centre, int rows, struct piece piece,
               enum ink surround)
{
    struct look look = canvas->look;
    look.pixels = PIXELS_NONE;
    const struct disc_size size = disc_size_for(disc_pitch(rows), look);
    struct raster raster = raster_begin(disc_tile(size.pitch, centre), surround);
    disc_paint(&raster, &size, middle_of(centre), piece);
    raster_finish(&raster, canvas);
    disc_write(canvas, &size, centre, piece, surround);
}
