/* Each shape is a signed distance in pixels, negative inside, which also gives its soft edge. */
#include "tui/pixels/sprite.h"

#include "tui/draw/letters.h"

#include <math.h>

enum { WHITE = 0xffffff, BLACK = 0x000000 };

#define HALF_TURN 3.14159265F

/* Premultiplied; the colours run to 255 and alpha to 1. */
struct paint {
    float red, green, blue, alpha;
};

/* From a sprite's centre. */
struct spot {
    float x, y;
};

static float unit(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static float most(float a, float b)
{
    return a > b ? a : b;
}

static float length(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static float inside(float distance)
{
    return unit(0.5F - distance);
}

static float band(float distance, float width)
{
    return inside(fabsf(distance) - width / 2);
}

static void lay(struct paint *paint, rgb color, float alpha)
{
    if (alpha <= 0)
        return;
    paint->red += ((float)(color >> 16 & 255) - paint->red) * alpha;
    paint->green += ((float)(color >> 8 & 255) - paint->green) * alpha;
    paint->blue += ((float)(color & 255) - paint->blue) * alpha;
    paint->alpha += (1 - paint->alpha) * alpha;
}

static void trim(struct paint *paint, float share)
{
    *paint = (struct paint){paint->red * share, paint->green * share, paint->blue * share,
                            paint->alpha * share};
}

/* Towards white, or if negative towards black. */
static void light(struct paint *paint, float amount)
{
    lay(paint, amount > 0 ? WHITE : BLACK, fabsf(amount));
}

/* How much of a disc's number covers the spot. */
static float number_at(const struct sprite *disc, struct spot at)
{
    const float radius = (float)disc->radius;
    const float height = radius * (disc->radius < 12 ? 0.9F : 0.66F);
    if (fabsf(at.x) > height || fabsf(at.y) > height)
        return 0;
    const float distance = letters_distance(
        disc->text, at.x / height + letters_width(disc->text) / 2, at.y / height + 0.5F);
    return inside(distance * height - most(0.65F, height * 0.115F));
}

/* A raised rim round a sunken face, lit from above. */
static struct paint disc_at(const struct sprite *disc, struct spot at)
{
    const float radius = (float)disc->radius;
    const float out = length(at.x, at.y);
    struct paint paint = {0};
    if (out > radius + 1)
        return paint;
    const float face = radius * 0.74F;
    const float bevel = most(1, radius * 0.05F);
    const float on_face = inside(out - face);
    lay(&paint, disc->color, 1);
    if (!disc->is_flat)
        light(&paint, -at.y / radius * (at.y < 0 ? 0.16F : 0.10F));
    light(&paint, -0.12F * (1 - on_face));
    if (disc->radius >= 12) {
        light(&paint, -0.28F * on_face * inside(face - length(at.x, at.y - bevel)));
        light(&paint, 0.30F * on_face * inside(face - length(at.x, at.y + bevel)));
    }
    if (!disc->is_flat) {
        light(&paint, 0.30F * inside(radius - length(at.x, at.y - bevel)));
        light(&paint, -0.22F * inside(radius - length(at.x, at.y + bevel)));
    }
    lay(&paint, disc->second, number_at(disc, at));
    trim(&paint, inside(out - radius));
    return paint;
}

static struct paint ghost_at(const struct sprite *ghost, struct spot at)
{
    const float radius = (float)ghost->radius;
    const float edge = most(1.5F, radius * 0.09F);
    const float depth = radius - length(at.x, at.y);
    const float glow = ghost->is_flat ? 0 : unit(1 - depth / (radius * 0.45F));
    struct paint paint = {0};
    lay(&paint, ghost->color, 0.22F + 0.5F * glow * glow);
    lay(&paint, ghost->second, most(inside(depth - edge), 0.85F * number_at(ghost, at)));
    trim(&paint, inside(-depth));
    return paint;
}

static float to_rounded_box(struct rect box, float corner, float x, float y)
{
    const float wide = (float)box.width / 2;
    const float high = (float)box.height / 2;
    x = fabsf(x - (float)box.x - wide) - wide + corner;
    y = fabsf(y - (float)box.y - high) - high + corner;
    return (x > 0 && y > 0 ? length(x, y) : most(x, y)) - corner;
}

/* A hole is clear but for the shadow of its upper edge, and its lower edge catches the light. */
static struct paint frame_at(const struct sprite *frame, struct spot at)
{
    const float radius = (float)frame->radius;
    const float corner = radius * 0.55F;
    const float bevel = most(1.2F, radius * 0.055F);
    const float out = length(at.x, at.y) - radius;
    struct paint paint = {0};
    if (out < 0.5F && !frame->is_flat) {
        const float shade = unit((length(at.x, at.y - radius * 0.1F) / radius - 0.88F) / 0.22F);
        lay(&paint, BLACK, 0.30F * shade * shade);
    }
    if (out < -0.5F)
        return paint;
    struct paint plastic = {0};
    lay(&plastic, frame->color, 1);
    if (out < bevel + 1) {
        light(&plastic, -0.42F * inside(length(at.x, at.y + bevel) - radius));
        light(&plastic, 0.26F * inside(length(at.x, at.y - bevel) - radius));
    }
    const float edge = to_rounded_box(frame->shape, corner, at.x, at.y);
    if (edge > -bevel - 1) {
        light(&plastic, 0.22F * inside(-to_rounded_box(frame->shape, corner, at.x, at.y - bevel)));
        light(&plastic, -0.3F * inside(-to_rounded_box(frame->shape, corner, at.x, at.y + bevel)));
    }
    trim(&plastic, inside(-out) * inside(edge));
    trim(&paint, 1 - plastic.alpha);
    return (struct paint){plastic.red, plastic.green, plastic.blue, plastic.alpha + paint.alpha};
}

static struct paint ring_at(const struct sprite *ring, struct spot at)
{
    const float radius = (float)ring->radius;
    const float weight = most(1.6F, radius * 0.13F);
    const float out = length(at.x, at.y) - (radius - weight / 2);
    const float cover = band(out, weight);
    struct paint paint = {0};
    if (cover <= 0)
        return paint;
    lay(&paint, ring->color, 1);
    if (ring->variant > 0) {
        const float dashes = (float)ring->variant;
        const float wave = sinf(atan2f(at.y, at.x) * dashes);
        lay(&paint, ring->second, inside(wave * radius / dashes));
    }
    trim(&paint, cover);
    return paint;
}

/* Its dark edge keeps it clear of a pale disc. */
static struct paint stroke_at(const struct sprite *stroke, struct spot at)
{
    const float run = (float)stroke->shape.width;
    const float fall = (float)stroke->shape.height;
    const float along = unit((at.x * run + at.y * fall) / most(1, run * run + fall * fall));
    const float out = length(at.x - along * run, at.y - along * fall) - (float)stroke->radius / 2;
    struct paint paint = {0};
    lay(&paint, BLACK, 0.25F * inside(out - 1));
    lay(&paint, stroke->color, inside(out));
    return paint;
}

static struct paint fleck_at(const struct sprite *fleck, struct spot at)
{
    const float turn = (float)fleck->variant * HALF_TURN / 4 + 0.4F;
    const float radius = (float)fleck->radius;
    const float along = fabsf(at.x * cosf(turn) + at.y * sinf(turn)) - radius * 0.85F;
    const float across = fabsf(at.y * cosf(turn) - at.x * sinf(turn)) - radius * 0.5F;
    const float cover = inside(most(along, across));
    struct paint paint = {0};
    lay(&paint, fleck->color, fleck->is_flat ? roundf(cover) : cover);
    return paint;
}

static struct paint words_at(const struct sprite *words, struct spot at)
{
    const float height = (float)words->radius;
    const float distance = letters_distance(words->text, at.x / height, at.y / height);
    struct paint paint = {0};
    lay(&paint, words->color, inside((distance - LETTERS_WEIGHT / 2) * height));
    return paint;
}

static const struct {
    struct paint (*at)(const struct sprite *, struct spot);
    int depth;
} kinds[] = {
    [SPRITE_GHOST] = {ghost_at, 1},   [SPRITE_DISC] = {disc_at, 2},
    [SPRITE_FRAME] = {frame_at, 3},   [SPRITE_RING] = {ring_at, 4},
    [SPRITE_STROKE] = {stroke_at, 5}, [SPRITE_FLECK] = {fleck_at, 6},
    [SPRITE_WORDS] = {words_at, 7},
};

int sprite_depth(const struct sprite *sprite)
{
    return kinds[sprite->kind].depth;
}

static struct pixel finish(const struct sprite *sprite, struct paint paint)
{
    if (paint.alpha < 0.004F)
        return (struct pixel){0};
    const float alpha = paint.alpha;
    trim(&paint, 1 / alpha);
    lay(&paint, sprite->page, (float)sprite->dimming / 100);
    return (struct pixel){(uint8_t)(paint.red + 0.4F), (uint8_t)(paint.green + 0.4F),
                          (uint8_t)(paint.blue + 0.4F), (uint8_t)(alpha * 255 + 0.4F)};
}

void sprite_paint(const struct sprite *sprite, struct pixel *pixels)
{
    for (int y = 0; y < sprite->size.y; y++)
        for (int x = 0; x < sprite->size.x; x++) {
            const struct spot at = {(float)(x - sprite->centre.x) + 0.5F,
                                    (float)(y - sprite->centre.y) + 0.5F};
            *pixels++ = finish(sprite, kinds[sprite->kind].at(sprite, at));
        }
}
