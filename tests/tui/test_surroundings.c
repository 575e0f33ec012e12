/* What the environment and a multiplexer say of the terminal. */
#include "support/game.h"

static void lines_and_columns_never_shrink_the_window(void **state)
{
    struct pty *pty = pty_start(
        WORDS("sh", "-c", "set -m; \"$0\" --pass; echo paused; read x; fg", process_program()),
        (struct pty_options){
            .columns = 120, .rows = 40, .environment = WORDS("LINES=24", "COLUMNS=80")});
    game_wait(pty, "", "Player 1 to move");
    PTY_WAIT(pty, pty_bare_cells(pty) <= 1);
    const struct spot before = game_board(pty).numbers[7];
    assert_true(before.row >= 24);
    pty_send(pty, "\032");
    pty_wait_for(pty, "paused");
    pty_send(pty, "\n");
    game_wait(pty, "", "Player 1 to move");
    PTY_WAIT(pty, pty_bare_cells(pty) <= 1);
    assert_int_equal(game_board(pty).numbers[7].row, before.row);
    assert_int_equal(game_board(pty).numbers[7].column, before.column);
}

static void copying_claims_no_more_than_is_known(void **state)
{
    static const char *const cases[][3] = {
        {"xterm-256color", "TMUX", "Asked your terminal to copy: 4453"},
        {"tmux-256color", "TMUX", "tmux needs set-clipboard on to copy: 4453"},
        {"screen-256color", "STY=1.pts-0.home", "In screen, use Ctrl-A [ to copy: 4453"},
        {"linux", "TMUX", "This terminal cannot copy: 4453"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct pty *pty =
            pty_start(GAME("analyse", "4453"),
                      (struct pty_options){.term = cases[i][0],
                                           .environment = WORDS("TMUX", "STY", cases[i][1])});
        pty_wait_for(pty, "Moves: 4453");
        pty_send(pty, "x");
        pty_wait_for(pty, cases[i][2]);
    }
}

static void default_tmux_is_told_what_to_set(void **state)
{
    struct pty *pty = game_start(WORDS("tmux", "-S", scratch_path("tmux"), "-f", "/dev/null", "new",
                                       process_program(), "analyse", "4453"));
    pty_wait_for(pty, "Moves: 4453");
    pty_send(pty, "x");
    pty_wait_for(pty, "tmux needs set-clipboard on");
    game_quit(pty);
}

static struct pty *in_contrast(const char *term)
{
    struct pty *pty = pty_start(GAME("--pass", "--theme", "contrast", "--moves", "4453"),
                                (struct pty_options){.term = term});
    game_wait(pty, "4453", "Player 1 to move");
    PTY_WAIT(pty, pty_bare_cells(pty) <= 1 &&
                      pty_cursor(pty).column == game_board(pty).numbers[4].column);
    return pty;
}

static void direct_colour_shows_the_colours_of_the_palette(void **state)
{
    enum { LAST_BITS = 0x010101 }; /* pure black has no number of its own */
    const struct pty *usual = in_contrast("xterm-256color");
    for (const char *const *term = WORDS("xterm-direct256", "xterm-direct2", "konsole-direct");
         *term; term++) {
        const struct pty *direct = in_contrast(*term);
        for (int i = 0; i < 80 * 24 - 1; i++)
            assert_int_equal(pty_background(direct, i / 80, i % 80) | LAST_BITS,
                             pty_background(usual, i / 80, i % 80) | LAST_BITS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(lines_and_columns_never_shrink_the_window),
        SCRATCH_TEST(copying_claims_no_more_than_is_known),
        SCRATCH_TEST(default_tmux_is_told_what_to_set),
        SCRATCH_TEST(direct_colour_shows_the_colours_of_the_palette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
