/* A round disc of any size. Each cell is sampled on an 8x8 grid, and gets the block character
 * that differs least from the circle there. */
#include "tui/board/disc.h"

#include <limits.h>

enum { SAMPLES = 8 };

/* Bit 8 * y + x, from the top left. */
#define ALL_SAMPLES UINT64_MAX
#define LEFT_EIGHTHS(n) (UINT64_C(0x0101010101010101) * ((1u << (n)) - 1))
#define LOWER_EIGHTHS(n) (ALL_SAMPLES << (64 - 8 * (n)))

/* Each also serves inverted. The plainer come first, and win ties. */
static const struct block {
    uint32_t glyph;
    enum glyph_set needs;
    uint64_t samples;
} blocks[] = {
    {' ', GLYPHS_ASCII, 0},
    {U'▄', GLYPHS_HALVES, LOWER_EIGHTHS(4)},
    {U'▌', GLYPHS_HALVES, LEFT_EIGHTHS(4)},
    {U'▐', GLYPHS_HALVES, ~LEFT_EIGHTHS(4)},
    {U'▁', GLYPHS_ALL, LOWER_EIGHTHS(1)},
    {U'▂', GLYPHS_ALL, LOWER_EIGHTHS(2)},
    {U'▃', GLYPHS_ALL, LOWER_EIGHTHS(3)},
    {U'▅', GLYPHS_ALL, LOWER_EIGHTHS(5)},
    {U'▆', GLYPHS_ALL, LOWER_EIGHTHS(6)},
    {U'▇', GLYPHS_ALL, LOWER_EIGHTHS(7)},
    {U'▎', GLYPHS_ALL, LEFT_EIGHTHS(2)},
    {U'▊', GLYPHS_ALL, LEFT_EIGHTHS(6)},
    {U'▖', GLYPHS_ALL, LOWER_EIGHTHS(4) & LEFT_EIGHTHS(4)},
    {U'▗', GLYPHS_ALL, LOWER_EIGHTHS(4) & ~LEFT_EIGHTHS(4)},
    {U'▘', GLYPHS_ALL, ~LOWER_EIGHTHS(4) & LEFT_EIGHTHS(4)},
    {U'▝', GLYPHS_ALL, ~LOWER_EIGHTHS(4) & ~LEFT_EIGHTHS(4)},
};

enum { BLOCK_COUNT = sizeof blocks / sizeof *blocks };

/* In columns and rows. */
struct radii {
    double across, down;
};

static uint64_t sample_cell(const struct disc_shape *shape, struct radii radii, int column, int row)
{
    uint64_t samples = 0;
    for (int y = 0; y < SAMPLES; y++) {
        for (int x = 0; x < SAMPLES; x++) {
            const double across =
                (column + (x + 0.5) / SAMPLES - shape->width / 2.0) / radii.across;
            const double down = (row + (y + 0.5) / SAMPLES - shape->height / 2.0) / radii.down;
            if (across * across + down * down <= 1)
                samples |= UINT64_C(1) << (SAMPLES * y + x);
        }
    }
    return samples;
}

static bool has_block(enum glyph_set glyphs, const struct block *block)
{
    return glyphs == GLYPHS_ALL || block->needs == glyphs || block->needs == GLYPHS_ASCII;
}

static struct disc_piece nearest_piece(uint64_t samples, enum glyph_set glyphs)
{
    struct disc_piece best = {.mostly_inside =
                                  __builtin_popcountll(samples) >= SAMPLES * SAMPLES / 2};
    int least = INT_MAX;
    for (size_t i = 0; i < 2 * (size_t)BLOCK_COUNT; i++) {
        const struct block *block = &blocks[i % BLOCK_COUNT];
        const bool inverted = i >= BLOCK_COUNT;
        const int wrong =
            __builtin_popcountll(samples ^ (inverted ? ~block->samples : block->samples));
        if (has_block(glyphs, block) && wrong < least) {
            least = wrong;
            best.glyph = block->glyph;
            best.inverted = inverted;
        }
    }
    return best;
}

struct point disc_pitch(int rows)
{
    return (struct point){larger(4, 2 * rows), rows};
}

void disc_shape_fit(struct disc_shape *shape, struct point spacing, enum glyph_set glyphs)
{
    const int pitch = spacing.y;
    /* A cell is about twice as tall as it is wide. An even pitch leaves one row empty, which
     * keeps the number central and parts the discs. */
    struct radii radii = {pitch - 0.5, (pitch - 0.5) / 2};
    shape->pitch = pitch;
    shape->width = larger(3, 2 * pitch - 1);
    shape->height = pitch - (pitch + 1) % 2;
    if (pitch <= 2)
        radii = (struct radii){1.1, 1};
    else if (spacing.x < 2 * pitch)
        radii = (struct radii){2.1, 1.15};
    else if (pitch % 2 == 0)
        radii = (struct radii){pitch - 0.9, (pitch - 1) / 2.0};
    for (int row = 0; row < shape->height; row++)
        for (int column = 0; column < shape->width; column++)
            shape->pieces[row][column] =
                nearest_piece(sample_cell(shape, radii, column, row), glyphs);
}

struct disc disc_numbered(enum disc_finish finish, enum player player, char before, char after)
{
    const char number = (char)('0' + player_number(player));
    if (before == 0)
        return (struct disc){finish, player, {number}};
    return (struct disc){finish, player, {before, number, after}};
}

/* The label's colours; its background is the disc's face. */
static struct style face_of(struct disc disc)
{
    switch (disc.finish) {
    case DISC_SOLID:
        return (struct style){ink_of(INK_ON_DISC, disc.player), ink_of(INK_DISC, disc.player),
                              true};
    case DISC_FADED:
        return (struct style){ink_of(INK_ON_DISC, disc.player), ink_of(INK_FADED, disc.player),
                              false};
    case DISC_GHOST:
        return (struct style){ink_of(INK_GLOW, disc.player), ink_of(INK_GHOST, disc.player), true};
    case DISC_HOLE:
        break;
    }
    return (struct style){INK_QUIET, INK_PAGE, false};
}

static void draw_piece(struct canvas *canvas, struct point at, struct disc_piece piece,
                       struct disc disc, enum ink surround)
{
    const struct style face = face_of(disc);
    const bool is_whole = piece.glyph == ' ' && piece.inverted;

    if (disc.finish == DISC_GHOST && is_whole)
        canvas_put(canvas, at.x, at.y, U'░', face);
    else if (is_whole)
        canvas_put(canvas, at.x, at.y, ' ', (struct style){surround, face.back, false});
    else if (piece.inverted)
        canvas_put(canvas, at.x, at.y, piece.glyph, (struct style){surround, face.back, false});
    else if (piece.glyph != ' ')
        canvas_put(canvas, at.x, at.y, piece.glyph, (struct style){face.back, surround, false});

    struct cell *cell = canvas_at(canvas, at.x, at.y);
    if (cell && piece.mostly_inside)
        cell->ground = face.back;
}

static void draw_pieces(struct canvas *canvas, const struct disc_shape *shape, struct point corner,
                        struct disc disc, enum ink surround)
{
    for (int row = 0; row < shape->height; row++)
        for (int column = 0; column < shape->width; column++)
            draw_piece(canvas, (struct point){corner.x + column, corner.y + row},
                       shape->pieces[row][column], disc, surround);
}

/* At three rows a pattern alone looks like a cross, so the corners get a hint of the curve. */
static uint32_t pattern_glyph(const struct disc_shape *shape, int column, int row, struct disc disc)
{
    const bool is_inside = shape->pieces[row][column].mostly_inside;
    if (disc.finish == DISC_GHOST)
        return is_inside ? ':' : ' ';
    if (is_inside)
        return disc.player == PLAYER_1 ? U'█' : U'▒';
    if (shape->height != 3)
        return ' ';
    return row == 0 ? '.' : '\'';
}

/* Without colour, Player 1 is solid, Player 2 is shaded, and a hole is a dot. */
static void draw_plain(struct canvas *canvas, const struct disc_shape *shape, struct point centre,
                       struct disc disc)
{
    const struct point corner = {centre.x - shape->width / 2, centre.y - shape->height / 2};
    struct style style = {INK_TEXT, INK_PAGE, false};
    if (disc.finish == DISC_HOLE) {
        canvas_put(canvas, centre.x, centre.y, U'·', style);
        return;
    }
    if (disc.player == PLAYER_1 && disc.finish != DISC_GHOST &&
        canvas->look.glyphs != GLYPHS_ASCII) {
        draw_pieces(canvas, shape, corner, disc_numbered(DISC_SOLID, PLAYER_1, 0, 0), INK_PAGE);
        style.back = INK_DISC;
    } else {
        for (int row = 0; row < shape->height; row++)
            for (int column = 0; column < shape->width; column++)
                canvas_put(canvas, corner.x + column, corner.y + row,
                           pattern_glyph(shape, column, row, disc), style);
        canvas_fill(canvas, (struct rect){centre.x - 1, centre.y, 3, 1}, INK_PAGE);
    }
    canvas_text(canvas, centre.x - text_width(disc.label) / 2, centre.y, disc.label, style);
}

/* Whole cells would make a cross of so small a disc, so it is a tile with a ring drawn on it. */
static void draw_ascii_ring(struct canvas *canvas, struct point centre, struct disc disc,
                            enum ink surround)
{
    static const char *const ring[] = {" .-. ", "(   )", " '-' "};
    struct style style = face_of(disc);
    if (disc.finish == DISC_GHOST)
        style.back = surround;
    for (int row = 0; row < 3; row++)
        canvas_text(canvas, centre.x - 2, centre.y - 1 + row, ring[row], style);
    if (disc.finish == DISC_GHOST)
        canvas_fill(canvas, (struct rect){centre.x - 2, centre.y, 5, 1}, surround);
    canvas_text(canvas, centre.x - text_width(disc.label) / 2, centre.y, disc.label, style);
}

void disc_draw(struct canvas *canvas, const struct disc_shape *shape, struct point centre,
               struct disc disc, enum ink surround)
{
    if (canvas->look.depth == COLORS_NONE) {
        draw_plain(canvas, shape, centre, disc);
    } else if ((shape->pitch == 1 || canvas->look.glyphs == GLYPHS_ASCII) &&
               disc.finish == DISC_HOLE) {
        /* Filled in, the holes of a column would run together. */
        canvas_put(canvas, centre.x, centre.y, U'•', (struct style){INK_ON_BOARD, surround, false});
    } else if (canvas->look.glyphs == GLYPHS_ASCII && shape->height == 3) {
        draw_ascii_ring(canvas, centre, disc, surround);
    } else {
        draw_pieces(canvas, shape,
                    (struct point){centre.x - shape->width / 2, centre.y - shape->height / 2}, disc,
                    surround);
        canvas_text(canvas, centre.x - text_width(disc.label) / 2, centre.y, disc.label,
                    face_of(disc));
    }
}
