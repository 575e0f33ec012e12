/* The options and the menu items that choose the look and the sounds. */
#include <string.h>

#include "support/game.h"
#include "support/people.h"

static enum pty_colors colors_with(const char *const argv[], const char *variable)
{
    struct pty *pty = pty_start(argv, (struct pty_options){.environment = WORDS(variable)});
    game_wait(pty, "", "Player 1 to move");
    const enum pty_colors colors = pty_colors(pty);
    game_quit(pty);
    return colors;
}

static void color_overrules_the_variable_and_the_file(void **state)
{
    assert_int_equal(colors_with(GAME("--pass"), "NO_COLOR=1"), PTY_NO_COLOR);
    assert_int_equal(colors_with(GAME("--pass", "--color"), "NO_COLOR=1"), PTY_256_COLORS);
    assert_int_equal(colors_with(GAME("--pass", "--color", "--no-color"), "NO_COLOR"),
                     PTY_NO_COLOR);
    scratch_write("config/fourinarow/config", "color = off\n");
    assert_int_equal(colors_with(GAME("--pass", "--color"), "NO_COLOR"), PTY_256_COLORS);
}

static void a_bad_choice_is_answered_with_the_good_ones(void **state)
{
    assert_holds(people_output(GAME("--graphics", "png"), 2), "auto, cells, sixel or kitty");
    assert_holds(people_output(GAME("--theme", "dark"), 2), "colorblind, light or auto");
}

static void the_menu_stores_graphics_and_sounds(void **state)
{
    struct pty *pty = game_start(GAME("--no-voice"));
    game_tap(pty, "Options");
    game_tap(pty, "Sounds");
    WAIT_UNTIL(strstr(scratch_read("config/fourinarow/config", NULL), "sounds = on\n"));
    game_tap(pty, "Graphics");
    WAIT_UNTIL(strstr(scratch_read("config/fourinarow/config", NULL), "graphics = cells\n"));
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(color_overrules_the_variable_and_the_file),
        SCRATCH_TEST(a_bad_choice_is_answered_with_the_good_ones),
        SCRATCH_TEST(the_menu_stores_graphics_and_sounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
