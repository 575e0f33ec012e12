/* Double-width and combining characters, on the canvas and on a terminal. */
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "os/output.h"
#include "support/blank_canvas.h"
#include "support/game.h"
#include "tui/term/terminal.h"

#define ACUTE "\u0301"

static const struct style plain = {INK_TEXT, INK_PAGE, false};

/* As pty_screen() has it. Every wide character must have its second half, and no other. */
static const char *text_of(const struct canvas *canvas)
{
    struct text text = {0};
    for (int y = 0; y < canvas->height; y++) {
        bool follows_wide = false;
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *cell = canvas_at(canvas, x, y);
            assert_int_equal(cell->glyph == SECOND_HALF, follows_wide);
            if (!follows_wide)
                text_add(&text, "%lc", (wint_t)cell->glyph);
            for (int i = 0; i < MAX_COMBINING && cell->combining[i] != 0; i++)
                text_add(&text, "%lc", (wint_t)cell->combining[i]);
            follows_wide = !follows_wide && unicode_width(cell->glyph) == 2;
        }
        assert_false(follows_wide);
        while (text.length > 0 && text.bytes[text.length - 1] == ' ')
            text.length--;
        text_add(&text, "\n");
    }
    const char *result = scratch_format("%s", text_string(&text));
    text_free(&text);
    return result;
}

static void expect_overlay(const char *under, int x, const char *over, const char *row)
{
    struct canvas *canvas = blank_canvas(6, 1, GLYPHS_ALL);
    canvas_text(canvas, 0, 0, under, plain);
    assert_int_equal(canvas_text(canvas, x, 0, over, plain), x + text_width(over));
    assert_string_equal(text_of(canvas), scratch_format("%s\n", row));
}

static void losing_either_half_blanks_the_other(void **state)
{
    expect_overlay("日本語", 2, "x", "日x 語");
    expect_overlay("日本語", 3, "x", "日 x語");
    expect_overlay("日本語", 1, "中", " 中 語");
    expect_overlay("日本語", 2, "😀", "日😀語");
}

static void an_edge_leaves_no_half(void **state)
{
    expect_overlay("abcdef", 3, "日本" ACUTE, "abc日");
    expect_overlay("abcdef", -1, "日" ACUTE "本", " 本def");
    expect_overlay("日本語", -2, "中", "日本語");
    expect_overlay("日本語", 6, "中", "日本語");
}

static void accents_join_their_letter_and_go_with_it(void **state)
{
    expect_overlay("abcdef", 1, "e" ACUTE "か\u3099", "ae" ACUTE "か\u3099ef");
    expect_overlay("", 5, "e" ACUTE, "     e" ACUTE);
    expect_overlay("e" ACUTE "か\u3099z", 0, "xy", "xy z");
    expect_overlay("", 0, ACUTE "e" ACUTE ACUTE ACUTE ACUTE ACUTE "z",
                   "e" ACUTE ACUTE ACUTE ACUTE "z");
}

static void what_cannot_be_shown_keeps_its_width(void **state)
{
    expect_overlay("", 0, "\033\t\xc2\x9b\xffz", "???\ufffdz");
    struct canvas *canvas = blank_canvas(6, 1, GLYPHS_ASCII);
    assert_int_equal(canvas_text(canvas, 0, 0, "日e" ACUTE "→z", plain), 5);
    assert_string_equal(text_of(canvas), "??e>z\n");
}

static void a_cut_takes_whole_characters(void **state)
{
    struct canvas *canvas = blank_canvas(8, 4, GLYPHS_ALL);
    assert_int_equal(canvas_span(canvas, 1, 0, span_within(span_of("日本語"), 5), plain), 5);
    assert_int_equal(canvas_span(canvas, 0, 1, span_within(span_of("ne" ACUTE "e"), 2), plain), 2);
    assert_int_equal(canvas_span(canvas, 0, 2, span_within(span_of("no"), -1), plain), 0);
    assert_int_equal(canvas_span(canvas, 0, 3, (struct span){"span", 3}, plain), 3);
    assert_string_equal(text_of(canvas), " 日本\nne" ACUTE "\n\nspa\n");
}

static void expect_wrap(const char *text, int width, enum align align, const char *rows)
{
    struct canvas *canvas = blank_canvas(10, wrapped_height(text, width), GLYPHS_ALL);
    canvas_wrap(canvas, (struct rect){0, 0, width, canvas->height}, text, align, plain);
    assert_string_equal(text_of(canvas), rows);
}

static void pages_hold_all_of_a_long_text(void **state)
{
    static const char *const pages[] = {"one two\nthree›\n", "four\nfive six›\n", "seven\n\n",
                                        "one two\nthree›\n"};
    for (int page = 0; page < COUNT_OF(pages); page++) {
        struct canvas *canvas = blank_canvas(9, 2, GLYPHS_ALL);
        canvas->text_page = page;
        canvas_wrap(canvas, (struct rect){0, 0, 9, 2}, "one two three four five six seven",
                    ALIGN_LEFT, plain);
        assert_string_equal(text_of(canvas), pages[page]);
        assert_true(canvas->has_more);
        assert_int_equal(canvas->cut.length, 0);
    }
}

static void lost_text_is_noted(void **state)
{
    struct canvas *canvas = blank_canvas(10, 3, GLYPHS_ALL);
    canvas_text(canvas, 0, 0, "fits well.", plain);
    canvas_text(canvas, 7, 1, "edge", plain);
    canvas_text(canvas, 0, 3, "below", plain);
    canvas_centre(canvas, (struct rect){0, 2, 3, 1}, "日本", plain);
    canvas_wrap(canvas, (struct rect){0, 1, 5, 0}, "no rows", ALIGN_LEFT, plain);
    assert_string_equal(text_string(&canvas->cut), "edge\nbelow\n日本\nno rows\n");
    canvas_cover(canvas, (struct rect){0, 0, 2, 1}, INK_PAGE);
    assert_int_equal(canvas->covered.length, 0);
    canvas_text(canvas, 2, 0, "on", plain);
    canvas_fill(canvas, (struct rect){3, 2, 1, 1}, INK_PAGE);
    assert_string_equal(text_string(&canvas->covered), "ts本");
}

static void wrapping_counts_columns(void **state)
{
    expect_wrap("日本 語の 文章", 8, ALIGN_LEFT, "日本 語\nの 文章\n");
    expect_wrap("勝ちです。「次」へ", 8, ALIGN_LEFT, "勝ちで\nす。\n「次」へ\n");
    expect_wrap("Annの番 4列", 6, ALIGN_LEFT, "Annの\n番 4列\n");
    expect_wrap("四つ並べて勝ち", 7, ALIGN_CENTRE, "四つ並\n べて\n 勝ち\n");
    expect_wrap("e" ACUTE "e" ACUTE "e" ACUTE, 2, ALIGN_LEFT, "e" ACUTE "e" ACUTE "\ne" ACUTE "\n");
    expect_wrap("日a本", 1, ALIGN_LEFT, "日\na\n本\n");
}

enum { COLUMNS = 21, ROWS = 6, FRAMES = 60 };

/* Writes over the last frame, edges included. Not every terminal can write its last cell. */
static void scribble(struct canvas *canvas, fir_rng *rng, int frame)
{
    static const char *const texts[] = {"日本語", "中", "x", "ab ", "e\u0301", "か\u0308な", "😀"};
    for (int i = 0; i < 12; i++) {
        const int x = (int)fir_rng_below(rng, COLUMNS + 4) - 3;
        const int y = (int)fir_rng_below(rng, ROWS - 1);
        const char *text = texts[fir_rng_below(rng, sizeof texts / sizeof *texts)];
        canvas_text(canvas, x, y, text,
                    (struct style){INK_TEXT, i % 2 ? INK_PAGE : INK_BOARD, false});
    }
    /* libvterm would move an accent at the right margin to the next row. */
    for (int y = 0; y < ROWS; y++)
        for (int x = COLUMNS - 2; x < COLUMNS; x++)
            canvas_at(canvas, x, y)->combining[0] = 0;
    canvas_text(canvas, 0, ROWS - 1, (char[]){(char)('A' + frame), '\0'}, plain);
}

/* What this program does on the pty: a frame for each key. */
static int show_scribbles(void)
{
    struct look ability;
    struct canvas canvas = {0};
    fir_rng rng = {1};
    if (!terminal_open(&ability))
        return 1;
    terminal_fit(&canvas, (struct point){INT_MAX, INT_MAX});
    canvas_clear(&canvas, ability);
    char key = 0;
    for (int frame = 0; key != 'q'; frame++) {
        scribble(&canvas, &rng, frame);
        terminal_show(&canvas, false);
        if (!output_drain() || read(STDIN_FILENO, &key, 1) != 1)
            break;
    }
    terminal_close();
    canvas_free(&canvas);
    return 0;
}

static void a_terminal_shows_what_the_canvas_holds(void **state)
{
    for (const char *const *term = WORDS("xterm-256color", "tmux-256color"); *term; term++) {
        struct pty *pty =
            pty_start(WORDS("/proc/self/exe", "scribble"),
                      (struct pty_options){.term = *term, .columns = COLUMNS, .rows = ROWS});
        struct canvas *canvas = blank_canvas(COLUMNS, ROWS, GLYPHS_ALL);
        fir_rng rng = {1};
        for (int frame = 0; frame < FRAMES; frame++) {
            scribble(canvas, &rng, frame);
            const char *expected = text_of(canvas);
            for (const double since = seconds_now(); strcmp(pty_screen(pty), expected) != 0;)
                pty_read_more(pty, since, expected);
            pty_send(pty, " ");
        }
        game_quit(pty);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return show_scribbles();
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(losing_either_half_blanks_the_other),
        SCRATCH_TEST(an_edge_leaves_no_half),
        SCRATCH_TEST(accents_join_their_letter_and_go_with_it),
        SCRATCH_TEST(what_cannot_be_shown_keeps_its_width),
        SCRATCH_TEST(a_cut_takes_whole_characters),
        SCRATCH_TEST(wrapping_counts_columns),
        SCRATCH_TEST(pages_hold_all_of_a_long_text),
        SCRATCH_TEST(lost_text_is_noted),
        SCRATCH_TEST(a_terminal_shows_what_the_canvas_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
