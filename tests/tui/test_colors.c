/* Any colour reaches the terminal, however many have been used before it. */
#include <limits.h>
#include <unistd.h>

#include "os/output.h"
#include "support/game.h"
#include "tui/term/pairs.h"
#include "tui/term/terminal.h"

enum { COLUMNS = 100, ROWS = 40, FRAMES = 2 + MOST_PAIRS / (COLUMNS * (ROWS - 2)) };

/* The top row keeps its colours, and all others are new in each frame. */
static rgb color_at(int frame, int x, int y)
{
    return (rgb)((y == 0 ? 200 : frame + 1) << 16 | y << 8 | x);
}

/* What this program does on the pty: a frame for each key. */
static int show_colors(void)
{
    struct look ability;
    struct canvas canvas = {0};
    if (!terminal_open(&ability))
        return 1;
    terminal_fit(&canvas, (struct point){INT_MAX, INT_MAX});
    canvas_clear(&canvas, ability);
    char key = 0;
    for (int frame = 0; key != 'q'; frame++) {
        for (int y = 0; y < ROWS - 1; y++)
            for (int x = 0; x < COLUMNS; x++)
                canvas_put(&canvas, x, y, ' ',
                           (struct style){INK_TEXT, ink_exact(color_at(frame, x, y)), false});
        canvas_text(&canvas, 0, ROWS - 1, (char[]){(char)('A' + frame), '\0'},
                    (struct style){INK_TEXT, INK_PAGE, false});
        terminal_show(&canvas, false);
        while (output_backlog() > 0 && !output_is_broken())
            (void)output_drain();
        if (read(STDIN_FILENO, &key, 1) != 1)
            break;
    }
    terminal_close();
    canvas_free(&canvas);
    return 0;
}

static void pairs_never_run_out(void **state)
{
    for (const char *const *term = WORDS("xterm-256color", "xterm-direct2"); *term; term++) {
        struct pty *pty =
            pty_start(WORDS("/proc/self/exe", "colors"),
                      (struct pty_options){*term, COLUMNS, ROWS,
                                           .environment = WORDS("COLORTERM=truecolor")});
        for (int frame = 0; frame < FRAMES; frame++) {
            PTY_WAIT(pty, pty_character(pty, ROWS - 1, 0) == (uint32_t)('A' + frame));
            for (int y = 0; y < ROWS - 1; y++)
                for (int x = 0; x < COLUMNS; x++)
                    assert_int_equal(pty_background(pty, y, x), color_at(frame, x, y));
            pty_send(pty, frame + 1 < FRAMES ? " " : "q");
        }
        assert_int_equal(pty_wait_for_exit(pty), 0);
    }
}

#define STAND_IN(low) "\033[38;5;16m\033[48;5;" #low "m"

static void only_the_colour_that_changes_is_sent(void **state)
{
    static struct pairs pairs;
    assert_int_equal(pairs_number(&pairs, (struct pair){231, PAIR_EXACT + 0x010203}, 2), 1);
    assert_int_equal(pairs_number(&pairs, (struct pair){231, 26}, 2), 2);
    assert_int_equal(pairs_number(&pairs, (struct pair){26, 231}, 2), 0);
    struct text out = {0};
    pairs_translate(&pairs, STAND_IN(17) "a\033[2;3H" STAND_IN(18) "b\033[m" STAND_IN(18) "\033[",
                    &out);
    assert_string_equal(text_string(&out), "\033[38;5;231;48;2;1;2;3ma\033[2;3H\033[48;5;26mb"
                                           "\033[m\033[38;5;231;48;5;26m\033[");
    text_free(&out);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return show_colors();
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(pairs_never_run_out),
        cmocka_unit_test(only_the_colour_that_changes_is_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
