/* Every theme can be read, and its discs told apart, in true colour and in 256. */
#include <math.h>

#include "support/check.h"
#include "tui/draw/xterm.h"

static const enum theme themes[] = {THEME_CLASSIC, THEME_LIGHT, THEME_CONTRAST, THEME_COLORBLIND};
enum { LOOKS = 2 * COUNT_OF(themes) };

static struct look look_number(int number)
{
    return (struct look){number % 2 ? COLORS_256 : COLORS_TRUE, .theme = themes[number / 2]};
}

static rgb shown(struct look look, enum ink ink)
{
    return look.depth == COLORS_TRUE ? theme_rgb(look, ink) : xterm_rgb(theme_color(look, ink));
}

struct triple {
    double part[3];
};

static struct triple linear(rgb color)
{
    struct triple light;
    for (int i = 0; i < 3; i++) {
        const double level = (color >> (16 - 8 * i) & 255) / 255.0;
        light.part[i] = level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
    }
    return light;
}

static struct triple times(const double matrix[3][3], struct triple vector)
{
    struct triple product = {0};
    for (int i = 0; i < 9; i++)
        product.part[i / 3] += matrix[i / 3][i % 3] * vector.part[i % 3];
    return product;
}

/* Each row is over that of white. The middle one is the luminance. */
static const double to_xyz[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

static double contrast(rgb a, rgb b)
{
    const double one = times(to_xyz, linear(a)).part[1], other = times(to_xyz, linear(b)).part[1];
    return (fmax(one, other) + 0.05) / (fmin(one, other) + 0.05);
}

static struct triple lab(struct triple light)
{
    struct triple xyz = times(to_xyz, light);
    for (int i = 0; i < 3; i++)
        xyz.part[i] = xyz.part[i] > 0.008856 ? cbrt(xyz.part[i]) : 7.787 * xyz.part[i] + 16 / 116.0;
    return (struct triple){{116 * xyz.part[1] - 16, 500 * (xyz.part[0] - xyz.part[1]),
                            200 * (xyz.part[1] - xyz.part[2])}};
}

static int count_faint(struct look look, enum ink fore, enum ink back)
{
    const double ratio = contrast(shown(look, fore), shown(look, back));
    if (ratio < 4.5)
        print_error("theme %d, depth %d: ink %d on %d has %.2f\n", look.theme, look.depth, fore,
                    back, ratio);
    return ratio < 4.5;
}

static void text_has_a_contrast_of_4_5(void **state)
{
    static const enum ink texts[] = {INK_TEXT, INK_QUIET, INK_ACCENT, INK_GOOD,
                                     INK_BAD,  INK_GLOW,  INK_GLOW_2};
    static const enum ink pairs[][2] = {
        {INK_ON_CHOSEN, INK_CHOSEN}, {INK_ON_BUTTON, INK_BUTTON},  {INK_ON_NOTICE, INK_NOTICE},
        {INK_ON_BOARD, INK_BOARD},   {INK_ON_DISC, INK_DISC},      {INK_ON_DISC_2, INK_DISC_2},
        {INK_ON_DISC, INK_FADED},    {INK_ON_DISC_2, INK_FADED_2}, {INK_GLOW, INK_GHOST},
        {INK_GLOW_2, INK_GHOST_2},   {INK_LINE, INK_BOARD},
    };
    assert_float_equal(contrast(0x767676, 0xffffff), 4.54, 0.01);
    int faint = 0;
    for (int i = 0; i < LOOKS; i++) {
        const struct look look = look_number(i);
        for (int k = 0; k < COUNT_OF(texts); k++)
            faint += count_faint(look, texts[k], INK_PAGE) + count_faint(look, texts[k], INK_CARD);
        for (int k = 0; k < COUNT_OF(pairs); k++)
            faint += count_faint(look, pairs[k][0], pairs[k][1]);
    }
    assert_int_equal(faint, 0);
}

/* The lesser of the differences, in CIE76, that protanopia and deuteranopia leave. */
static double apart_for_the_colour_blind(rgb a, rgb b)
{
    static const double eyes[2][3][3] = {
        {{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}},
        {{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}}};
    double least = INFINITY;
    for (int i = 0; i < COUNT_OF(eyes); i++) {
        const struct triple one = lab(times(eyes[i], linear(a)));
        const struct triple other = lab(times(eyes[i], linear(b)));
        least = fmin(least, hypot(one.part[0] - other.part[0],
                                  hypot(one.part[1] - other.part[1], one.part[2] - other.part[2])));
    }
    return least;
}

static void the_discs_stay_apart_without_red_or_green(void **state)
{
    static const enum ink pairs[][2] = {{INK_DISC, INK_DISC_2}, {INK_FADED, INK_FADED_2},
                                        {INK_DISC, INK_BOARD},  {INK_DISC_2, INK_BOARD},
                                        {INK_DISC, INK_PAGE},   {INK_DISC_2, INK_PAGE}};
    enum { PLAINLY_APART = 30 };
    assert_true(apart_for_the_colour_blind(0xc04030, 0x608020) < PLAINLY_APART / 2.0);
    for (int i = 0; i < LOOKS * COUNT_OF(pairs); i++) {
        const struct look look = look_number(i % LOOKS);
        const enum ink *pair = pairs[i / LOOKS];
        const double apart = apart_for_the_colour_blind(shown(look, pair[0]), shown(look, pair[1]));
        if (apart < PLAINLY_APART)
            fail_msg("look %d: inks %d and %d are %.0f apart", i % LOOKS, pair[0], pair[1], apart);
    }
}

static void each_colour_of_the_palette_is_its_own_nearest(void **state)
{
    for (int index = XTERM_FIRST; index < XTERM_COUNT; index++)
        assert_int_equal(xterm_rgb(xterm_nearest(xterm_rgb(index))), xterm_rgb(index));
}

static double hue_of(rgb color)
{
    const struct triple seen = lab(linear(color));
    return atan2(seen.part[2], seen.part[1]);
}

static void dimmed_discs_keep_their_hue_in_256_colours(void **state)
{
    static const enum ink inks[] = {INK_DISC, INK_DISC_2, INK_BOARD};
    for (const enum theme *theme = themes; *theme != THEME_CONTRAST; theme++) {
        const struct look look = {COLORS_256, .theme = *theme};
        for (int i = 0; i < COUNT_OF(inks); i++) {
            for (int percent = 0; percent <= 70; percent++) {
                const rgb dimmed = shown(look, ink_mix(look, inks[i], INK_PAGE, percent));
                assert_int_not_equal(dimmed, 0x010101 * (dimmed & 255));
                if (cos(hue_of(dimmed) - hue_of(shown(look, inks[i]))) < 0.7)
                    fail_msg("ink %d dimmed by %d%% is %06x", inks[i], percent, dimmed);
            }
        }
    }
}

static struct look look_with(struct look ability, enum setting setting, int choice)
{
    struct settings settings = settings_default();
    settings.choices[setting] = choice;
    return look_for(ability, &settings);
}

static void the_settings_choose_among_what_the_terminal_has(void **state)
{
    const struct look rich = {COLORS_TRUE, GLYPHS_ALL, THEME_LIGHT, PIXELS_KITTY, {9, 18}};
    assert_int_equal(look_with(rich, SETTING_THEME, THEME_AUTO).theme, THEME_LIGHT);
    assert_int_equal(look_with(rich, SETTING_THEME, THEME_CLASSIC).theme, THEME_CLASSIC);
    assert_int_equal(look_with(rich, SETTING_GRAPHICS, GRAPHICS_AUTO).pixels, PIXELS_KITTY);
    assert_int_equal(look_with(rich, SETTING_GRAPHICS, GRAPHICS_CELLS).pixels, PIXELS_NONE);
    assert_int_equal(look_with(rich, SETTING_GRAPHICS, GRAPHICS_SIXEL).cell.x, 9);
    assert_int_equal(look_with(rich, SETTING_COLOR, CHOICE_OFF).pixels, PIXELS_NONE);
    assert_int_equal(look_with(rich, SETTING_ASCII, CHOICE_ON).pixels, PIXELS_NONE);

    const struct look silent = {COLORS_256, .glyphs = GLYPHS_ALL};
    assert_int_equal(look_with(silent, SETTING_GRAPHICS, GRAPHICS_AUTO).pixels, PIXELS_NONE);
    const struct look forced = look_with(silent, SETTING_GRAPHICS, GRAPHICS_SIXEL);
    assert_true(forced.pixels == PIXELS_SIXEL && forced.cell.x > 0 && forced.cell.y > 0);
    assert_int_equal(theme_rgb(forced, INK_PAGE), shown(forced, INK_PAGE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_has_a_contrast_of_4_5),
        cmocka_unit_test(the_discs_stay_apart_without_red_or_green),
        cmocka_unit_test(each_colour_of_the_palette_is_its_own_nearest),
        cmocka_unit_test(dimmed_discs_keep_their_hue_in_256_colours),
        cmocka_unit_test(the_settings_choose_among_what_the_terminal_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
