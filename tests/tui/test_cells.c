/* The board in character cells, drawn on a canvas with no terminal. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/game.h"
#include "tui/board/art.h"
#include "tui/board/disc.h"

static const struct look rich = {.depth = COLORS_256, .glyphs = GLYPHS_ALL};

static struct round round_of(const char *moves)
{
    struct round round = {PLAYER_1, game_empty(STANDARD_RULES)};
    for (; *moves; moves++)
        assert_int_equal(fir_game_play(&round.game, *moves - '1'), FIR_OK);
    return round;
}

static struct layout draw(struct canvas *canvas, struct point window, struct look look,
                          struct board_scene scene)
{
    const struct layout layout = layout_for(STANDARD_RULES, window.x, window.y);
    canvas_resize(canvas, window.x, window.y);
    canvas_clear(canvas, look);
    scene.falling_move = NO_MOVE;
    scene.aim_words = "";
    board_draw(canvas, &layout, &scene);
    return layout;
}

static int cells_with(const struct canvas *canvas, struct rect area, enum ink ink)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const struct cell *cell = canvas_at(canvas, x, y);
            count += cell &&
                     (cell->style.back == ink || (cell->glyph >= U'▀' && cell->style.fore == ink));
        }
    }
    return count;
}

static struct rect tile(const struct layout *layout, int column, int row)
{
    return disc_tile(layout->pitch, layout_centre(layout, column, row));
}

static bool shows_disc(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    const struct style style = cell->style;
    return (style.back != INK_PAGE && style.back != INK_BOARD) ||
           (cell->glyph != ' ' && style.fore != INK_PAGE && style.fore != INK_BOARD);
}

/* The cells that a disc takes across its middle, and down it. */
static struct point extent(const struct canvas *canvas, const struct layout *layout, int column,
                           int row)
{
    const struct rect area = tile(layout, column, row);
    const struct point centre = layout_centre(layout, column, row);
    struct point count = {0, 0};
    for (int x = area.x; x < area.x + area.width; x++)
        count.x += shows_disc(canvas, x, centre.y);
    for (int y = area.y; y < area.y + area.height; y++)
        count.y += shows_disc(canvas, centre.x, y);
    return count;
}

static bool has_text(const struct canvas *canvas, const char *text)
{
    const int length = (int)strlen(text);
    for (int i = 0; i + length <= canvas->width * canvas->height; i++) {
        int same = 0;
        while (same < length && canvas->cells[i + same].glyph == (uint32_t)text[same])
            same++;
        if (same == length)
            return true;
    }
    return false;
}

static const struct point windows[] = {{80, 24}, {100, 30}, {120, 40}, {200, 60}, {320, 100}};

static void the_last_move_has_a_ring_and_the_hand_a_whole_disc(void **state)
{
    const struct round round = round_of("14");
    struct canvas canvas = {0};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        const struct layout layout =
            draw(&canvas, windows[i], rich, (struct board_scene){.round = &round, .aim = 6});
        /* At three rows there is room for it only at the sides. */
        assert_true(cells_with(&canvas, tile(&layout, 3, 0), INK_LINE) >=
                    (layout.pitch.y == 3 ? 2 : 8));
        assert_int_equal(cells_with(&canvas, tile(&layout, 0, 0), INK_LINE), 0);
        const struct point hand = extent(&canvas, &layout, 6, 6),
                           disc = extent(&canvas, &layout, 0, 0);
        assert_int_equal(hand.x, disc.x);
        assert_int_equal(hand.y, disc.y);
        assert_in_range(disc.y, layout.pitch.y - 1, layout.pitch.y);
        assert_true(cells_with(&canvas, tile(&layout, 6, 0), INK_GHOST) >= 3);
    }
    canvas_free(&canvas);
}

static void large_discs_are_round_in_any_font(void **state)
{
    static const struct point cells[] = {{8, 13}, {8, 16}, {8, 17}, {9, 22}};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        for (int rows = 5; rows <= DISC_MAX_ROWS; rows++) {
            const struct disc_size size =
                disc_size_for(disc_pitch(rows), (struct look){.cell = cells[i]});
            const float ratio = size.reach.y * (float)cells[i].y / size.reach.x / (float)cells[i].x;
            assert_true(fabsf(ratio - 1) < 0.1F);
        }
    }
}

static void the_line_lights_each_disc_as_it_gets_there(void **state)
{
    const struct round round = round_of("1122334");
    struct canvas canvas = {0};
    for (int lit = 1; lit <= 4; lit++) {
        const struct board_scene scene = {
            .round = &round, .aim = NO_COLUMN, .lines_drawn = ((lit - 1) * FIGURE_STEP + 2) / 3};
        const struct layout layout = draw(&canvas, windows[0], rich, scene);
        for (int column = 0; column < 4; column++) {
            const struct point at = layout_centre(&layout, column, 0);
            assert_int_equal(canvas_at(&canvas, at.x - 1, at.y)->glyph == '*', column < lit);
        }
        assert_true(cells_with(&canvas, tile(&layout, 0, 1), INK_FADED_2) > 0);
    }
    canvas_free(&canvas);
}

static void a_large_headline_is_text_too(void **state)
{
    const struct round round = round_of("1122334");
    const struct board_scene scene = {.round = &round, .aim = NO_COLUMN, .headline = "Four!"};
    struct canvas canvas = {0};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        const struct layout layout = draw(&canvas, windows[i], rich, scene);
        assert_true(has_text(&canvas, "Four!"));
        if (canvas.figures[0].caption.y >= 0)
            assert_true(cells_with(&canvas, layout.aim, INK_TEXT) > 20);
    }
    const struct layout layout = draw(&canvas, (struct point){MIN_WIDTH, MIN_HEIGHT}, rich, scene);
    assert_true(has_text(&canvas, "Four!"));
    assert_int_equal(cells_with(&canvas, layout.aim, INK_TEXT), 0);
    canvas_free(&canvas);
}

static void expect_still(fir_rules rules, int width, int height)
{
    const struct layout calm = layout_with(rules, width, height, (struct layout_needs){1, 0, true});
    const struct layout told = layout_with(rules, width, height, (struct layout_needs){1, 3, true});
    assert_memory_equal(&calm.board, &told.board, sizeof calm.board);
    assert_in_range(told.status.height, 2, height - 1 - told.status.y);
    assert_true(told.is_wide || told.status.y >= told.board.y + told.board.height ||
                told.status.y + told.status.height <= told.board.y);
}

static void the_board_never_moves_for_a_message(void **state)
{
    for (int side = FIR_LEAST_SIDE; side <= FIR_MOST_SIDE; side++) {
        const fir_rules rules = {side, side, 4, side % 2 == 0};
        const struct point least = layout_least(rules);
        for (int width = least.x; width <= 320; width += 3)
            for (int height = least.y; height <= 100; height++)
                expect_still(rules, width, height);
    }
    assert_int_equal(layout_for(STANDARD_RULES, 80, 21).pitch.y, 3);
    assert_int_equal(layout_for(STANDARD_RULES, 40, 20).pitch.x, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_move_has_a_ring_and_the_hand_a_whole_disc),
        cmocka_unit_test(large_discs_are_round_in_any_font),
        cmocka_unit_test(the_line_lights_each_disc_as_it_gets_there),
        cmocka_unit_test(a_large_headline_is_text_too),
        cmocka_unit_test(the_board_never_moves_for_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
