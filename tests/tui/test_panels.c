/* What surrounds the board: names, moves, the key row, a result, and a menu's backdrop. */
#include "support/game.h"

#include <string.h>

static struct pty *start(const char *const argv[], int columns, int rows)
{
    return pty_start(argv, (struct pty_options){.columns = columns,
                                                .rows = rows,
                                                .environment = WORDS("LC_ALL=C.UTF-8")});
}

static void expect_stillness(struct pty *pty)
{
    const size_t before = pty_byte_count(pty);
    pty_watch(pty, 0.2);
    assert_int_equal(pty_byte_count(pty), before);
}

static void each_player_has_one_name_and_a_pip_for_a_round(void **state)
{
    struct pty *pty = start(GAME("--no-voice", "--classic", "--moves", "121212"), 80, 24);
    game_wait(pty, "121212", "Your turn");
    pty_wait_for(pty, "Player 2 (Normal bot)");
    const struct spot name = pty_wait_for(pty, "Player 1 (you)");
    assert_int_equal(pty_character(pty, name.row + 1, name.column), U'─');
    pty_send(pty, "1");
    pty_wait_for(pty, "Player 1 takes the round");
    pty_wait_for(pty, "Four in a row!");
    assert_int_equal(pty_wait_for(pty, "1 of 3").row, name.row + 1);
    assert_int_equal(pty_character(pty, name.row + 1, name.column), U'━');
    assert_false(pty_find(pty, "You win", NULL));
    game_quit(pty);
}

static void the_list_keeps_the_last_move_of_a_long_round_in_view(void **state)
{
    struct pty *pty =
        start(GAME("--no-voice", "--moves", "257771314744647214154617633623313656555222"), 80, 24);
    pty_wait_for(pty, "21. 2   2");
    game_quit(pty);
}

static void a_review_names_the_mistakes_and_a_tap_goes_to_one(void **state)
{
    struct pty *pty = start(GAME("--no-voice", "--moves", "4455667"), 80, 24);
    pty_wait_for(pty, "Rematch");
    pty_send(pty, "r");
    game_wait(pty, "445", "Your last mistake");
    pty_send(pty, "g");
    game_wait(pty, "", "You start");
    game_tap(pty, "5 blunder  5 blunder"); /* the first, once both are judged */
    game_wait(pty, "445", "Your last mistake");
    pty_send(pty, "l");
    game_wait(pty, "4455", "Turning point, by Player 2");
    game_quit(pty);
}

static void the_key_row_has_threats_and_one_place_for_sound(void **state)
{
    struct pty *pty = start(GAME("--pass", "--moves", "4455"), 80, 24);
    pty_wait_for(pty, "q Quit");
    assert_true(pty_find(pty, "v Voice on", NULL) && !pty_find(pty, "Mute", NULL));
    game_tap(pty, "t Threats");
    pty_wait_for(pty, "makes four");
    pty_send(pty, "m");
    PTY_WAIT(pty, pty_find(pty, "m Muted", NULL) && !pty_find(pty, "Voice", NULL));
    game_tap(pty, "m Muted");
    pty_wait_for(pty, "v Voice on");
    game_quit(pty);
}

/* The notice of the key that was pressed is the last thing drawn. */
static void a_key_ends_the_celebration_and_the_screen_is_still(void **state)
{
    struct pty *pty = start(GAME("--no-voice", "--moves", "121212"), 80, 24);
    game_wait(pty, "121212", "Your turn");
    pty_send(pty, "1");
    pty_wait_for(pty, "Rematch");
    pty_send(pty, "m");
    pty_wait_for(pty, "m Muted");
    pty_watch(pty, 0.05);
    expect_stillness(pty);
    assert_int_equal(game_board(pty).winning, 4);
    game_quit(pty);
}

static void without_animation_a_win_is_one_frame(void **state)
{
    struct pty *pty = start(GAME("--no-voice", "--no-animation", "--moves", "121212"), 80, 24);
    game_wait(pty, "121212", "Your turn");
    pty_send(pty, "1");
    pty_wait_for(pty, "r Review");
    pty_wait_for(pty, "Your accuracy"); /* which comes when it is ready */
    pty_watch(pty, 0.05);
    expect_stillness(pty);
    game_quit(pty);
}

static void a_puzzle_solved_with_a_hint_is_cheered_and_not_tallied(void **state)
{
    struct process_result listed =
        process_run(GAME("puzzle", "--list", "1", "--seed", "5", "--depth", "0"), NULL);
    const char *answer = scratch_format("%c", listed.out[strlen(listed.out) - 2]);
    process_result_free(&listed);
    struct pty *pty = start(GAME("puzzle", "--seed", "5", "--depth", "0"), 80, 24);
    pty_wait_for(pty, "Find the");
    pty_send(pty, "i");
    pty_wait_for(pty, "Another hint");
    pty_send(pty, "i");
    PTY_WAIT(pty, pty_find(pty, scratch_format("olumn %s", answer), NULL));
    pty_send(pty, answer);
    pty_wait_for(pty, "You did it!");
    pty_wait_for(pty, "Next puzzle");
    assert_false(pty_find(pty, "first try", NULL));
    game_quit(pty);
}

static void a_menu_lies_over_the_dimmed_board_which_takes_no_taps(void **state)
{
    struct pty *pty = start(GAME("--pass", "--one-tap", "--moves", "1"), 80, 24);
    game_wait(pty, "1", "to move");
    const struct spot disc = {game_board(pty).top_rows[1], game_board(pty).numbers[1].column};
    const uint32_t bright = pty_background(pty, disc.row, disc.column);
    pty_send(pty, "o");
    PTY_WAIT(pty, pty_find(pty, "Back to the game", NULL) && pty_find(pty, "Esc Back", NULL));
    const uint32_t dim = pty_background(pty, disc.row, disc.column);
    assert_true(dim != bright && dim != pty_background(pty, 0, 0));
    assert_false(pty_find(pty, "to move", NULL));
    pty_send(pty, scratch_format("%sb", mouse_tap(MOUSE_SGR, disc)));
    game_wait(pty, "1", "Player 2 to move");
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_player_has_one_name_and_a_pip_for_a_round),
        SCRATCH_TEST(the_list_keeps_the_last_move_of_a_long_round_in_view),
        SCRATCH_TEST(a_review_names_the_mistakes_and_a_tap_goes_to_one),
        SCRATCH_TEST(the_key_row_has_threats_and_one_place_for_sound),
        SCRATCH_TEST(a_key_ends_the_celebration_and_the_screen_is_still),
        SCRATCH_TEST(without_animation_a_win_is_one_frame),
        SCRATCH_TEST(a_puzzle_solved_with_a_hint_is_cheered_and_not_tallied),
        SCRATCH_TEST(a_menu_lies_over_the_dimmed_board_which_takes_no_taps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
