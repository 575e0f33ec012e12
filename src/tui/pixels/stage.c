#include "tui/pixels/stage.h"

#include "tui/draw/letters.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Beyond these, cells draw the figure. They bound the memory that sprites take. */
enum { LEAST_CELL = 4, MOST_CELL = 128, MOST_PITCH = 640, MOST_FIGURE_PIXELS = 1 << 24 };
enum { MOST_CAPITAL = 110, DASHES = 8, FLECK_TURNS = 4 };

/* One figure on its way to the stage. Lengths are in pixels. */
struct setter {
    struct stage *stage;
    const struct canvas *canvas;
    const struct figure *figure;
    struct look look;
    struct point first, pitch;
    int radius; /* of a hole */
};

uint64_t key_with(uint64_t key, uint64_t value)
{
    key = (key ^ value) * 0x9e3779b97f4a7c15U + 1;
    return key ^ key >> 29;
}

struct rect rect_overlap(struct rect a, struct rect b)
{
    const int x = larger(a.x, b.x);
    const int y = larger(a.y, b.y);
    return (struct rect){x, y, larger(0, smaller(a.x + a.width, b.x + b.width) - x),
                         larger(0, smaller(a.y + a.height, b.y + b.height) - y)};
}

struct rect take_rectangle(bool *flags, int stride, struct point corner, struct rect bounds)
{
    struct rect taken = {corner.x, corner.y, 0, 0};
    bool *row = &flags[corner.y * stride + corner.x];
    while (taken.x + taken.width < bounds.x + bounds.width && row[taken.width])
        taken.width++;
    for (; taken.y + taken.height < bounds.y + bounds.height; taken.height++, row += stride) {
        if (memchr(row, false, (size_t)taken.width))
            break;
        memset(row, false, (size_t)taken.width);
    }
    return taken;
}

struct rect rect_in_pixels(struct rect cells, struct point cell)
{
    return (struct rect){cells.x * cell.x, cells.y * cell.y, cells.width * cell.x,
                         cells.height * cell.y};
}

static uint64_t key_of(const struct sprite *sprite)
{
    uint32_t words[sizeof *sprite / sizeof(uint32_t)];
    memcpy(words, sprite, sizeof words);
    uint64_t key = 0;
    for (int i = 0; i < COUNT_OF(words); i++)
        key = key_with(key, words[i]);
    return key;
}

/* With its centre at `at`. Short of memory, it is left out. */
static void put(const struct setter *setter, struct sprite sprite, struct point at)
{
    struct stage *stage = setter->stage;
    const struct point cell = stage->cell;
    const struct rect box = {at.x - sprite.centre.x, at.y - sprite.centre.y, sprite.size.x,
                             sprite.size.y};
    const struct rect screen = {0, 0, stage->size.x, stage->size.y};
    const struct rect seen =
        rect_overlap(box, rect_in_pixels(rect_overlap(setter->figure->area, screen), cell));
    if (seen.width == 0 || seen.height == 0)
        return;
    if (stage->count == stage->room) {
        const int room = 2 * stage->room + 128;
        struct prop *props = realloc(stage->props, (size_t)room * sizeof *props);
        if (!props)
            return;
        stage->props = props;
        stage->room = room;
    }
    sprite.page = stage->page;
    sprite.dimming = setter->figure->is_dimmed ? DIMMED_PERCENT : 0;
    sprite.is_flat = setter->look.pixels == PIXELS_SIXEL;
    struct rect cells = {seen.x / cell.x, seen.y / cell.y, 0, 0};
    cells.width = (seen.x + seen.width - 1) / cell.x + 1 - cells.x;
    cells.height = (seen.y + seen.height - 1) / cell.y + 1 - cells.y;
    int place = stage->count++;
    for (; place > 0 && sprite_depth(&stage->props[place - 1].sprite) > sprite_depth(&sprite);
         place--)
        stage->props[place] = stage->props[place - 1];
    stage->props[place] = (struct prop){sprite, key_of(&sprite), box, cells};
}

static struct sprite round_sprite(enum sprite_kind kind, int radius, rgb color)
{
    return (struct sprite){.kind = kind,
                           .size = {2 * radius, 2 * radius},
                           .centre = {radius, radius},
                           .radius = radius,
                           .color = color};
}

static struct point place_of(const struct setter *setter, struct point steps)
{
    return (struct point){setter->first.x + steps.x * setter->pitch.x / FIGURE_STEP,
                          setter->first.y - steps.y * setter->pitch.y / FIGURE_STEP};
}

static struct point hole_at(const struct setter *setter, int column, int row)
{
    return place_of(setter, (struct point){column * FIGURE_STEP, row * FIGURE_STEP});
}

/* Sixel pays again for all that lies behind anything that moves. */
static bool is_thrifty(const struct setter *setter)
{
    return setter->look.pixels == PIXELS_SIXEL;
}

static rgb players(const struct setter *setter, enum ink role, enum player player)
{
    return theme_rgb(setter->look, ink_of(role, player));
}

static void put_ring(const struct setter *setter, struct piece piece, struct point at, int radius)
{
    struct sprite ring = round_sprite(SPRITE_RING, radius, theme_rgb(setter->look, INK_LINE));
    switch (piece.ring) {
    case RING_NONE:
        return;
    case RING_LAST:
    case RING_WIN:
        break;
    case RING_POINTED:
        ring.color = theme_rgb(setter->look, INK_POINTED);
        break;
    case RING_THREAT:
        ring.color = players(setter, INK_DISC, piece.player);
        ring.second = setter->stage->page;
        ring.variant = piece.is_odd ? 0 : DASHES;
        break;
    case RING_SHARED:
        ring.color = players(setter, INK_DISC, PLAYER_1);
        ring.second = players(setter, INK_DISC, PLAYER_2);
        ring.variant = piece.is_odd ? 1 : DASHES;
        break;
    }
    put(setter, ring, at);
}

static void put_piece(const struct setter *setter, struct piece piece, struct point at, int radius)
{
    const bool is_threat = piece.ring == RING_THREAT || piece.ring == RING_SHARED;
    put_ring(setter, piece, at, is_threat ? radius - radius / 6 : radius + 1);
    if (piece.finish == FINISH_HOLE)
        return;
    struct sprite disc = round_sprite(SPRITE_DISC, radius, players(setter, INK_DISC, piece.player));
    disc.second = players(setter, INK_ON_DISC, piece.player);
    disc.text[0] = (char)(piece.letter ? piece.letter : piece.player == PLAYER_1 ? '1' : '2');
    if (piece.finish == FINISH_GHOST) {
        disc.kind = SPRITE_GHOST;
        disc.second = rgb_mix(disc.color, theme_rgb(setter->look, INK_TEXT), 20);
    } else if (piece.finish == FINISH_FADED) {
        disc.color = players(setter, INK_FADED, piece.player);
    }
    put(setter, disc, at);
}

/* In parts, so that all but those at its edges are one sprite. */
static void put_frame_part(const struct setter *setter, int column, int row)
{
    const struct figure *figure = setter->figure;
    const struct rect frame = rect_in_pixels(figure->frame, setter->stage->cell);
    const struct point at = hole_at(setter, column, row);
    const struct point pitch = setter->pitch;
    const int left = column == 0 ? frame.x - at.x : -pitch.x / 2;
    const int top = row == figure->rows - 1 ? frame.y - at.y : -pitch.y / 2;
    const int right =
        column == figure->columns - 1 ? frame.x + frame.width - at.x : pitch.x - pitch.x / 2;
    const int bottom = row == 0 ? frame.y + frame.height - at.y : pitch.y - pitch.y / 2;
    struct sprite part = {
        .kind = SPRITE_FRAME,
        .size = {right - left, bottom - top},
        .centre = {-left, -top},
        .radius = setter->radius,
        .shape = {column == 0 ? left : -2 * pitch.x, row == figure->rows - 1 ? top : -2 * pitch.y,
                  0, 0},
        .color = theme_rgb(setter->look, INK_BOARD),
    };
    part.shape.width = (column == figure->columns - 1 ? right : 2 * pitch.x) - part.shape.x;
    part.shape.height = (row == 0 ? bottom : 2 * pitch.y) - part.shape.y;
    put(setter, part, at);
}

/* From disc to disc, and clear of their numbers. */
static void put_line(const struct setter *setter, struct line line)
{
    const float run = (float)(line.across * setter->pitch.x);
    const float fall = (float)(-line.up * setter->pitch.y);
    const float clear = 0.72F * (float)setter->radius / hypotf(run, fall);
    const float drawn = (float)((line.length - 1) * setter->figure->lines_drawn) / FIGURE_STEP;
    const int weight = larger(2, setter->radius / 5);
    for (int i = 0; i < line.length - 1 && drawn - (float)i > clear; i++) {
        const float share =
            (is_thrifty(setter) ? 1 - clear : fminf(drawn - (float)i, 1 - clear)) - clear;
        const struct point end = {(int)lroundf(run * share), (int)lroundf(fall * share)};
        const int margin = weight / 2 + 2;
        const struct point from =
            hole_at(setter, line.column + i * line.across, line.row + i * line.up);
        put(setter,
            (struct sprite){.kind = SPRITE_STROKE,
                            .size = {end.x + 2 * margin, abs(end.y) + 2 * margin},
                            .centre = {margin, margin + larger(0, -end.y)},
                            .radius = weight,
                            .shape = {0, 0, end.x, end.y},
                            .color = theme_rgb(setter->look, INK_LINE)},
            (struct point){from.x + (int)lroundf(run * clear),
                           from.y + (int)lroundf(fall * clear)});
    }
}

/* Centred on `at`, with capitals as high as `capital` if there is `room`. */
static void put_words(const struct setter *setter, const char *text, rgb color, int capital,
                      struct point at, struct point room)
{
    if (text[0] == '\0' || !letters_can_write(text))
        return;
    const float wide = letters_width(text) + 2 * LETTERS_WEIGHT;
    const float high = LETTERS_DEPTH + 2 * LETTERS_WEIGHT;
    capital = smaller(capital, (int)fminf((float)room.x / wide, (float)room.y / high));
    const int margin = (int)(LETTERS_WEIGHT * (float)capital);
    struct sprite words = {.kind = SPRITE_WORDS,
                           .size = {(int)(wide * (float)capital), (int)(high * (float)capital)},
                           .centre = {margin, margin},
                           .radius = capital,
                           .color = color};
    memcpy(words.text, text, strlen(text));
    put(setter, words, (struct point){at.x - words.size.x / 2 + margin, at.y - capital * 6 / 10});
}

static void put_headline(const struct setter *setter)
{
    const struct rect room = rect_in_pixels(setter->figure->headline_area, setter->stage->cell);
    put_words(setter, setter->figure->headline, theme_rgb(setter->look, INK_TEXT),
              smaller(MOST_CAPITAL, larger(setter->stage->cell.y, room.height * 9 / 20)),
              (struct point){room.x + room.width / 2, room.y + room.height / 2},
              (struct point){room.width * 6 / 7, room.height});
}

/* What the cells say in an empty ring, in a row or two, for the legend explains it. */
static void put_label(const struct setter *setter, int column, int row)
{
    enum { REACH = 2, LABEL_ROWS = 2 };
    const struct figure *figure = setter->figure;
    const struct piece piece = figure->pieces[column][row];
    const struct point middle = {figure->first.x + column * figure->pitch.x,
                                 figure->first.y - row * figure->pitch.y};
    const int reach = smaller(REACH, (figure->pitch.x - 1) / 2);
    char rows[LABEL_ROWS][2 * REACH + 2] = {{0}};
    for (int y = 0; y < smaller(LABEL_ROWS, (figure->pitch.y + 1) / 2); y++)
        for (int x = -reach, length = 0; x <= reach; x++) {
            const struct cell *cell = canvas_at(setter->canvas, middle.x + x, middle.y + y);
            if (cell && cell->is_figure && is_legible(cell->glyph))
                rows[y][length++] = (char)cell->glyph;
        }
    const int capital = setter->radius * 2 / 5;
    const int step = rows[1][0] ? capital * 3 / 2 : 0;
    const struct point at = hole_at(setter, column, row);
    const rgb color = piece.ring == RING_THREAT ? players(setter, INK_GLOW, piece.player)
                                                : theme_rgb(setter->look, INK_TEXT);
    for (int y = 0; y < LABEL_ROWS; y++)
        put_words(setter, rows[y], color, capital, (struct point){at.x, at.y + y * step - step / 2},
                  (struct point){setter->radius * 6 / 5, setter->radius});
}

static void put_loose(const struct setter *setter, struct loose_disc loose)
{
    const struct figure *figure = setter->figure;
    const int top = figure->area.y * setter->stage->cell.y;
    const int room = (figure->frame.y - figure->area.y) * setter->stage->cell.y;
    struct point at = place_of(setter, loose.at);
    int radius = setter->radius;
    /* In the hand it is as large as fits above the frame. */
    if (room > 0 && (loose.rows > 0 || loose.at.y >= figure->rows * FIGURE_STEP)) {
        radius = clamped(room / 2 - 1, 1, radius);
        at.y = top + larger(room / 2, room - setter->pitch.y / 2);
    }
    put_piece(setter, loose.piece, at, radius);
}

static void put_fleck(const struct setter *setter, struct fleck fleck)
{
    const struct point cell = setter->stage->cell;
    struct point at = place_of(setter, fleck.at);
    struct sprite sprite = round_sprite(SPRITE_FLECK, larger(3, setter->radius / 6),
                                        theme_rgb(setter->look, fleck.ink));
    sprite.variant = abs(fleck.at.y) / (FIGURE_STEP / 4) % FLECK_TURNS;
    if (is_thrifty(setter)) {
        /* It keeps to the middle of a cell, and so touches as few as it can. */
        at = (struct point){at.x / cell.x * cell.x + cell.x / 2,
                            at.y / cell.y * cell.y + cell.y / 2};
        sprite.variant = (at.x / cell.x + at.y / cell.y) % FLECK_TURNS;
        if (fleck.at.y < (setter->figure->rows - 1) * FIGURE_STEP)
            return;
    }
    put(setter, sprite, at);
}

static void put_figure(const struct setter *setter)
{
    const struct figure *figure = setter->figure;
    for (int column = 0; column < figure->columns; column++)
        for (int row = 0; row < figure->rows; row++) {
            const struct piece piece = figure->pieces[column][row];
            put_piece(setter, piece, hole_at(setter, column, row), setter->radius);
            if (piece.finish == FINISH_HOLE && piece.ring != RING_NONE)
                put_label(setter, column, row);
            if (figure->frame.width > 0)
                put_frame_part(setter, column, row);
        }
    for (int i = 0; i < figure->loose_count; i++)
        put_loose(setter, figure->loose[i]);
    for (int i = 0; i < figure->lines.count; i++)
        put_line(setter, figure->lines.list[i]);
    for (int i = 0; i < figure->fleck_count; i++)
        put_fleck(setter, figure->flecks[i]);
    put_headline(setter);
}

/* Cells put holes where they can. Pixels centre the rows in the frame, and draw them a little
 * closer, so that the frame's edge is no thinner than what parts two holes. */
static void fit_holes(struct setter *setter)
{
    const struct figure *figure = setter->figure;
    const struct rect frame = rect_in_pixels(figure->frame, setter->stage->cell);
    if (frame.height > 0) {
        setter->pitch.y = smaller(setter->pitch.y, frame.height * 6 / (6 * figure->rows + 1));
        setter->first.y = frame.y + (frame.height + (figure->rows - 1) * setter->pitch.y) / 2;
    }
    setter->radius = larger(1, (smaller(setter->pitch.x * 45, setter->pitch.y * 44) + 50) / 100);
}

static bool can_picture(const struct figure *figure, struct point cell)
{
    return smaller(cell.x, cell.y) >= LEAST_CELL && larger(cell.x, cell.y) <= MOST_CELL &&
           larger(figure->pitch.x * cell.x, figure->pitch.y * cell.y) <= MOST_PITCH &&
           smaller(figure->pitch.x, figure->pitch.y) > 0 &&
           (int64_t)figure->area.width * figure->area.height * cell.x * cell.y <=
               MOST_FIGURE_PIXELS;
}

void stage_set(struct stage *stage, const struct canvas *canvas)
{
    const struct look look = canvas->look;
    const struct point cell = look.cell;
    stage->count = stage->figure_count = 0;
    if (look.pixels == PIXELS_NONE || !canvas->cells)
        return;
    /* Sixel in the last row would scroll the screen. */
    stage->size = (struct point){canvas->width, canvas->height - (look.pixels == PIXELS_SIXEL)};
    stage->cell = cell;
    stage->page = theme_rgb(look, INK_PAGE);
    for (int i = 0; i < canvas->figure_count; i++) {
        const struct figure *figure = &canvas->figures[i];
        if (!can_picture(figure, cell))
            continue;
        struct setter setter = {
            .stage = stage,
            .canvas = canvas,
            .figure = figure,
            .look = look,
            .first = {figure->first.x * cell.x + cell.x / 2, figure->first.y * cell.y + cell.y / 2},
            .pitch = {figure->pitch.x * cell.x, figure->pitch.y * cell.y},
        };
        fit_holes(&setter);
        put_figure(&setter);
        const int at = stage->figure_count++;
        stage->figures[at].area = figure->area;
        stage->figures[at].pitch = figure->pitch;
        stage->figures[at].corner = (struct point){figure->first.x - figure->pitch.x / 2,
                                                   figure->first.y - figure->pitch.y / 2};
    }
}

bool stage_owns(const struct stage *stage, const struct canvas *canvas, int x, int y)
{
    for (int i = 0; i < stage->figure_count; i++)
        if (rect_contains(stage->figures[i].area, (struct point){x, y}))
            return y < stage->size.y && canvas_at(canvas, x, y)->is_figure;
    return false;
}

void stage_free(struct stage *stage)
{
    free(stage->props);
    *stage = (struct stage){0};
}
