/* Keys, resizes and quitting while the bot thinks. A key sent in the same write as the move is
 * sure to arrive before the bot's answer. Runs under ThreadSanitizer too. */
#include <signal.h>

#include "support/game.h"

static struct pty *start_against_hard(void)
{
    struct pty *pty = game_start(GAME("--bot", "hard", "--seed", "1", "--no-animation"));
    game_wait_for_turn(pty, 0);
    return pty;
}

static void undo_calls_the_bot_off(void **state)
{
    struct pty *pty = start_against_hard();
    for (int column = 1; column <= 7; column++) {
        int next = column % 7 + 1;
        pty_send(pty,
                 scratch_format("%du%s", column, mouse_hover(MOUSE_SGR, game_target(pty, next))));
        game_wait_for_aim(pty, next);
        game_wait(pty, "", "Your turn");
    }
    pty_send(pty, "1");
    game_wait_for_turn(pty, 2);
    assert_int_equal(game_board(pty).discs[1][0], '1');
    game_quit(pty);
}

static void help_opens_and_the_answer_still_comes(void **state)
{
    struct pty *pty = start_against_hard();
    pty_send(pty, "4?");
    PTY_WAIT(pty, !game_board(pty).visible);
    pty_send(pty, "\033");
    game_wait_for_turn(pty, 2);
    game_quit(pty);
}

static void resizing_keeps_the_game(void **state)
{
    static const struct spot sizes[] = {{50, 160}, {12, 32}, {24, 80}};
    struct pty *pty = start_against_hard();
    for (int i = 0; i < 3; i++) {
        int before = game_board(pty).numbers[7].column;
        pty_send(pty, scratch_format("%d", 3 + i));
        PTY_WAIT(pty, game_board(pty).count > 2 * i);
        pty_resize(pty, sizes[i].column, sizes[i].row);
        PTY_WAIT(pty, game_board(pty).visible && game_board(pty).numbers[7].column != before);
        game_wait_for_turn(pty, 2 * i + 2);
    }
    game_quit(pty);
}

static void quitting_ends_the_search(void **state)
{
    struct pty *pty = start_against_hard();
    pty_send(pty, "4q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
}

static void a_signal_ends_the_search(void **state)
{
    struct pty *pty = start_against_hard();
    pty_send(pty, "4");
    PTY_WAIT(pty, game_board(pty).count > 0);
    pty_signal(pty, SIGTERM);
    assert_int_equal(pty_wait_for_exit(pty), 128 + SIGTERM);
    assert_true(pty_line_settings_are_original(pty));
}

/* Each search is called off or finished on a new thread, with the solver of the last. */
static void perfect_keeps_its_solver_between_jobs(void **state)
{
    struct pty *pty =
        game_start(GAME("--bot", "perfect", "--moves", "4444443332655553", "--no-animation"));
    game_wait_for_turn(pty, 16);
    pty_send(pty, scratch_format("1u%s", mouse_hover(MOUSE_SGR, game_target(pty, 7))));
    game_wait_for_aim(pty, 7);
    game_wait_for_turn(pty, 16);
    pty_send(pty, "7");
    PTY_WAIT(pty, game_board(pty).count == 18);
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(undo_calls_the_bot_off),   SCRATCH_TEST(help_opens_and_the_answer_still_comes),
        SCRATCH_TEST(resizing_keeps_the_game),  SCRATCH_TEST(quitting_ends_the_search),
        SCRATCH_TEST(a_signal_ends_the_search), SCRATCH_TEST(perfect_keeps_its_solver_between_jobs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
