/* Keys, type-ahead, pastes and swipes: every move is one that the player meant. */
#include "support/game.h"

static struct pty *start_pass_and_play(const char *moves)
{
    struct pty *pty = game_start(GAME("--pass", "--moves", *moves ? moves : "-"));
    game_wait(pty, moves, "to move");
    return pty;
}

/* Once the aim has moved, everything sent before has been read. */
static void expect_still(struct pty *pty, const char *moves, const char *status)
{
    pty_send(pty, mouse_hover(MOUSE_SGR, game_target(pty, 7)));
    game_wait_for_aim(pty, 7);
    game_wait(pty, moves, status);
}

static const char *repeat(const char *bytes, int times)
{
    const char *all = "";
    while (times-- > 0)
        all = scratch_format("%s%s", all, bytes);
    return all;
}

static void one_key_starts_a_game_from_the_title(void **state)
{
    struct pty *pty = game_start(WORDS(process_program()));
    pty_wait_for(pty, "Play");
    pty_send(pty, "\r");
    game_wait(pty, "", "Your turn");
    game_quit(pty);
}

static void keys_aim_and_drop(void **state)
{
    struct pty *pty = start_pass_and_play("");
    pty_send(pty, "\033ODh\033[D");
    game_wait_for_aim(pty, 1);
    pty_send(pty, "\033OCl\033[C\033[C");
    game_wait_for_aim(pty, 5);
    const char *const drops[] = {"\r", " ", "\033OB"}, *const continues[] = {"c", "\r", " "};
    const char *moves = "";
    for (int i = 0; i < 3; i++) {
        moves = scratch_format("%s%d", moves, game_board(pty).aim);
        pty_send(pty, drops[i]);
        game_wait(pty, moves, "Pass to Player");
        pty_send(pty, continues[i]);
        game_wait(pty, moves, "to move");
        PTY_WAIT(pty, game_board(pty).aim != 0);
    }
    game_quit(pty);
}

static void a_full_column_is_refused_and_the_turn_stays(void **state)
{
    struct pty *pty = start_pass_and_play("444444");
    pty_send(pty, "4");
    game_wait(pty, "444444", "Column 4 is full");
    pty_send(pty, "3");
    game_wait(pty, "4444443", "Pass to Player 2");
    game_quit(pty);
}

static void undo_and_redo_by_key(void **state)
{
    struct pty *pty = start_pass_and_play("445");
    pty_send(pty, "uu");
    game_wait(pty, "4", "Player 2 to move");
    pty_send(pty, "U");
    game_wait(pty, "44", "Player 1 to move");
    game_quit(pty);
}

static void seven_fours_in_one_write_drop_one_disc(void **state)
{
    struct pty *pty = start_pass_and_play("");
    pty_send(pty, "4444444");
    game_wait(pty, "4", "Pass to Player 2");
    pty_send(pty, "5\r"); /* digits do nothing on the pass screen */
    game_wait(pty, "4", "Player 2 to move");
    expect_still(pty, "4", "Player 2 to move");
    game_quit(pty);
}

static void a_drop_typed_with_the_key_that_continues_is_discarded(void **state)
{
    struct pty *pty = start_pass_and_play("");
    pty_send(pty, "4");
    game_wait(pty, "4", "Pass to Player 2");
    pty_send(pty, "\r\r4");
    game_wait(pty, "4", "Player 2 to move");
    expect_still(pty, "4", "Player 2 to move");
    game_quit(pty);
}

static void expect_one_move_against_the_bot(struct pty *pty)
{
    game_wait_for_turn(pty, 2);
    pty_send(pty, "u");
    game_wait(pty, "", "Your turn");
    game_quit(pty);
}

static void type_ahead_plays_one_move_against_the_bot(void **state)
{
    struct pty *pty = game_start(GAME("--bot", "easy", "--no-animation"));
    game_wait_for_turn(pty, 0);
    pty_send(pty, "4444444");
    expect_one_move_against_the_bot(pty);
}

static void pasted_text_is_only_text(void **state)
{
    struct pty *pty = start_pass_and_play("44");
    PTY_WAIT(pty, pty_mode(pty, MODE_BRACKETED_PASTE));
    pty_send(pty, "\033[200~4453\r quit, undo, new \033[B\033[201~");
    expect_still(pty, "44", "Player 1 to move");
    game_quit(pty);
}

static void a_swipe_drops_nothing(void **state)
{
    struct pty *pty = game_start(GAME("--pass", "--one-tap"));
    struct spot at = game_target(pty, 4);
    for (enum mouse_encoding encoding = MOUSE_SGR; encoding <= MOUSE_X10; encoding++) {
        pty_send(pty, repeat(mouse_wheel(encoding, at, false), 8));
        pty_send(pty, repeat(mouse_wheel(encoding, at, true), 8));
    }
    expect_still(pty, "", "Player 1 to move");
    game_quit(pty);
}

static void six_quick_taps_on_one_column_make_one_move(void **state)
{
    struct pty *pty = game_start(GAME("--bot", "easy"));
    game_wait_for_turn(pty, 0);
    pty_send(pty, repeat(mouse_tap(MOUSE_SGR, game_target(pty, 2)), 6));
    expect_one_move_against_the_bot(pty);
}

/* A doubled tap would drop in another column, and a lost one would not drop at all. */
static void no_quick_tap_is_lost_or_doubled(void **state)
{
    struct pty *pty = start_pass_and_play("");
    const char *taps = "";
    for (const char *column = "123566"; *column; column++)
        taps = scratch_format("%s%s", taps, mouse_tap(MOUSE_SGR, game_target(pty, *column - '0')));
    pty_send(pty, taps);
    game_wait(pty, "6", "Pass to Player 2");
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(one_key_starts_a_game_from_the_title),
        SCRATCH_TEST(keys_aim_and_drop),
        SCRATCH_TEST(a_full_column_is_refused_and_the_turn_stays),
        SCRATCH_TEST(undo_and_redo_by_key),
        SCRATCH_TEST(seven_fours_in_one_write_drop_one_disc),
        SCRATCH_TEST(a_drop_typed_with_the_key_that_continues_is_discarded),
        SCRATCH_TEST(type_ahead_plays_one_move_against_the_bot),
        SCRATCH_TEST(pasted_text_is_only_text),
        SCRATCH_TEST(a_swipe_drops_nothing),
        SCRATCH_TEST(six_quick_taps_on_one_column_make_one_move),
        SCRATCH_TEST(no_quick_tap_is_lost_or_doubled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
