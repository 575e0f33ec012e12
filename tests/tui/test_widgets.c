/* The panel, the badge and the bar chart, and the screens that are made of them. */
#include "support/blank_canvas.h"
#include "support/game.h"
#include "tui/draw/widgets.h"

#include <stdlib.h>

static void expect(const struct canvas *canvas, const char *rows)
{
    struct text seen = {0};
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++)
            text_add_character(&seen, canvas_at(canvas, x, y)->glyph);
        text_add(&seen, "\n");
    }
    const char *copy = scratch_format("%s", text_string(&seen));
    text_free(&seen);
    assert_string_equal(copy, rows);
}

static void a_panel_and_a_badge_have_plain_forms(void **state)
{
    static const struct {
        enum glyph_set glyphs;
        const char *rows;
    } cases[] = {
        {GLYPHS_ALL, "╭─ Mov› ─╮\n│ [won]  │\n╰────────╯\n"},
        {GLYPHS_HALVES, "┌─ Mov> ─┐\n│ [won]  │\n└────────┘\n"},
        {GLYPHS_ASCII, "+- Mov> -+\n| [won]  |\n+--------+\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct canvas *canvas = blank_canvas(10, 3, cases[i].glyphs);
        const struct rect inside = widget_panel(canvas, (struct rect){0, 0, 10, 3}, "Moves so far");
        assert_int_equal(inside.width, 6);
        assert_int_equal(
            widget_badge(canvas, (struct point){inside.x, inside.y}, "won", style_text), 7);
        expect(canvas, cases[i].rows);
    }
}

static void a_long_title_stays_inside_its_frame(void **state)
{
    struct canvas *canvas = blank_canvas(12, 5, GLYPHS_ALL);
    const struct rect inside = widget_panel(canvas, (struct rect){0, 0, 12, 5}, "");
    widget_commentary(canvas, inside,
                      &(struct commentary){
                          .heading = "Mind odd and even rows", .gist = "Play now", .detail = ""});
    expect(canvas, "╭──────────╮\n"
                   "│  Mind    │\n"
                   "│ odd and› │\n"
                   "│ Play now │\n"
                   "╰──────────╯\n");
    canvas = blank_canvas(40, 16, GLYPHS_ALL);
    widget_dialog(canvas, (struct rect){0, 0, 12, 5}, "Mind odd and even rows");
    assert_int_equal(canvas_at(canvas, 3, 0)->glyph, 'M');
    assert_int_equal(canvas_at(canvas, 11, 0)->glyph, U'╮');
}

static void bars_rise_and_hang_from_the_axis(void **state)
{
    const struct bar bars[] = {
        {30, INK_GOOD}, {1, INK_GOOD}, {0, INK_QUIET}, {-20, INK_BAD}, {-99, INK_BAD}};
    struct canvas *canvas = blank_canvas(10, 3, GLYPHS_ALL);
    widget_bars(canvas, (struct rect){0, 0, 10, 3}, bars, COUNT_OF(bars), -30, 30, 4);
    expect(canvas, "█         \n"
                   "▀─▀───▄─^─\n"
                   "      ▀ █ \n");
}

static struct pty *start(int columns, int rows)
{
    return pty_start(GAME("--ascii", "--no-color"),
                     (struct pty_options){.columns = columns,
                                          .rows = rows,
                                          .environment = WORDS("LC_ALL=C.UTF-8", "TZ=UTC")});
}

static void store(int day, const char *moves, int winner)
{
    scratch_write(scratch_format("state/fourinarow/finished/%d.txt", day),
                  scratch_format("fourinarow match 1\nrules 7x6\nplayed 2026-03-%02dT12:00:00Z\n"
                                 "kind quick\nplayer 1 human\nplayer 2 bot easy\nseed 1\n"
                                 "round 1 starter 1 moves %s\nresult player %d wins\n",
                                 day, moves, winner));
}

static void the_history_shows_the_board_under_the_cursor(void **state)
{
    store(1, "1122334", 1);
    store(2, "71717161", 2);
    struct pty *pty = start(80, 24);
    game_tap(pty, "History");
    pty_wait_for(pty, "Lost");
    pty_wait_for(pty, ".  .  .  .  .  1");
    pty_send(pty, "j");
    pty_wait_for(pty, "2  2  2  .  .  .  .");
    game_quit(pty);
}

static void the_stats_are_kind_and_then_show_a_trend(void **state)
{
    struct pty *pty = start(80, 24);
    game_tap(pty, "Stats");
    pty_wait_for(pty, "your record starts here");
    store(1, "1122334", 1);
    store(2, "71717161", 2);
    pty_send(pty, "b9");
    pty_wait_for(pty, "Your last 2 matches");
    pty_wait_for(pty, "Won    ##");
    pty_wait_for(pty, "Lost      ##");
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_panel_and_a_badge_have_plain_forms),
        SCRATCH_TEST(a_long_title_stays_inside_its_frame),
        SCRATCH_TEST(bars_rise_and_hang_from_the_axis),
        SCRATCH_TEST(the_history_shows_the_board_under_the_cursor),
        SCRATCH_TEST(the_stats_are_kind_and_then_show_a_trend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
