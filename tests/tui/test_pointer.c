/* The pointer rules, under each terminal type and inside a real tmux. In pass and play a stray
 * drop leaves the pass screen up, so each later wait also shows that there was none. */
#include "support/game.h"

static struct terminal_kind {
    const char *term;
    enum mouse_encoding encoding;
    bool inside_tmux;
} kind;

static struct pty *start(const char *const argv[])
{
    const char *command[32] = {"tmux",       "-f", "/dev/null", "-S", scratch_path("tmux"),
                               "new-session"};
    int count = kind.inside_tmux ? 6 : 0;
    while (*argv)
        command[count++] = *argv++;
    /* The server then goes with its client, also after a failure. */
    if (kind.inside_tmux)
        for (const char *const *word = WORDS(";", "set", "destroy-unattached", "on"); *word; word++)
            command[count++] = *word;
    command[count] = NULL;
    struct pty *pty = pty_start(command, (struct pty_options){.term = kind.term});
    pty_wait_for(pty, "Drop");
    PTY_WAIT(pty, pty_mode(pty, MODE_MOUSE_HOVER));
    return pty;
}

static void hover(struct pty *pty, int column)
{
    pty_send(pty, mouse_hover(kind.encoding, game_target(pty, column)));
}

static void tap_at(struct pty *pty, struct spot spot)
{
    pty_send(pty, mouse_tap(kind.encoding, spot));
}

static void tap(struct pty *pty, int column)
{
    tap_at(pty, game_target(pty, column));
}

static void hovering_aims_and_one_click_drops(void **state)
{
    struct pty *pty = start(GAME("--pass"));
    for (int column = 7; column >= 1; column--) {
        hover(pty, column);
        game_wait_for_aim(pty, column);
    }
    tap(pty, 1);
    game_wait(pty, "1", "Pass to Player 2");
    game_quit(pty);
}

static void a_resting_mouse_keeps_its_aim_for_the_next_turn(void **state)
{
    struct pty *pty = start(GAME("--bot", "easy", "--no-animation"));
    hover(pty, 2);
    for (int count = 0; count <= 4; count += 2) {
        game_wait_for_turn(pty, count);
        game_wait_for_aim(pty, 2);
        if (count < 4)
            tap(pty, 2);
    }
    game_quit(pty);
}

static void a_touch_screen_needs_two_taps_on_one_column(void **state)
{
    struct pty *pty = start(GAME("--pass"));
    for (const char *column = "4262"; *column; column++) { /* the keys start out aimed at 4 */
        tap(pty, *column - '0');
        game_wait_for_aim(pty, *column - '0');
    }
    tap(pty, 2);
    game_wait(pty, "2", "Pass to Player 2");
    game_quit(pty);
}

static void the_first_tap_of_a_turn_never_drops(void **state)
{
    struct pty *pty = start(GAME("--pass"));
    tap(pty, 3);
    tap(pty, 3);
    game_wait(pty, "3", "Pass to Player 2");
    tap(pty, 3);
    game_wait(pty, "3", "Player 2 to move");
    tap(pty, 3);
    tap(pty, 5);
    game_wait_for_aim(pty, 5);
    game_wait(pty, "3", "Player 2 to move");
    game_quit(pty);
}

static void the_drop_button_drops_in_the_aimed_column(void **state)
{
    struct pty *pty = start(GAME("--pass"));
    tap(pty, 6);
    game_wait_for_aim(pty, 6);
    tap_at(pty, pty_wait_for(pty, "Drop"));
    game_wait(pty, "6", "Pass to Player 2");
    game_quit(pty);
}

static void one_tap_drops_at_once_but_not_from_the_pass_screen(void **state)
{
    struct pty *pty = start(GAME("--pass", "--one-tap"));
    tap(pty, 7);
    game_wait(pty, "7", "Pass to Player 2");
    tap(pty, 1);
    game_wait(pty, "7", "Player 2 to move");
    tap(pty, 2);
    game_wait(pty, "72", "Pass to Player 1");
    game_quit(pty);
}

static void the_whole_height_of_a_column_is_its_target(void **state)
{
    struct pty *pty = start(GAME("--pass", "--moves", "111111"));
    game_wait(pty, "111111", "Player 1 to move");
    struct seen_board board = game_board(pty);
    int above = board.top_rows[1] - 2, column = 0;
    for (int row = board.numbers[1].row; row >= above; row--) {
        column = row % 2 ? 2 : 7;
        tap_at(pty, (struct spot){row, board.numbers[column].column});
        game_wait_for_aim(pty, column);
    }
    tap_at(pty, (struct spot){above, board.numbers[column].column});
    game_wait(pty, scratch_format("111111%d", column), "Pass to Player 2");
    game_quit(pty);
}

int main(void)
{
    static const struct terminal_kind kinds[] = {
        {"xterm-256color", MOUSE_SGR, false}, {"xterm-256color", MOUSE_X10, false},
        {"tmux-256color", MOUSE_SGR, false},  {"screen", MOUSE_X10, false},
        {"xterm-256color", MOUSE_SGR, true},
    };
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(hovering_aims_and_one_click_drops),
        SCRATCH_TEST(a_resting_mouse_keeps_its_aim_for_the_next_turn),
        SCRATCH_TEST(a_touch_screen_needs_two_taps_on_one_column),
        SCRATCH_TEST(the_first_tap_of_a_turn_never_drops),
        SCRATCH_TEST(the_drop_button_drops_in_the_aimed_column),
        SCRATCH_TEST(one_tap_drops_at_once_but_not_from_the_pass_screen),
        SCRATCH_TEST(the_whole_height_of_a_column_is_its_target),
    };
    int failures = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        kind = kinds[i];
        print_message("TERM=%s, %s reports%s\n", kind.term,
                      kind.encoding == MOUSE_SGR ? "SGR" : "X10", kind.inside_tmux ? ", tmux" : "");
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
