/* Other boards and PopOut, on the full screen. */
#include "support/game.h"
#include "support/snapshot.h"
#include "tui/board/art.h"
#include "tui/board/motion.h"

static const struct spot sizes[] = {{24, 80}, {12, 32}};
enum { ROOMY, SMALLEST };

#define QUIET "--no-voice", "--no-animation"

static struct pty *start(const char *const argv[], int size)
{
    return pty_start(argv, (struct pty_options){.columns = sizes[size].column,
                                                .rows = sizes[size].row,
                                                .environment = WORDS("LC_ALL=C.UTF-8")});
}

static bool holds(const struct pty *pty, int columns, int rows, const char *moves)
{
    const struct seen_board board = game_board_of(pty, columns, rows);
    return game_board_holds(&board, moves, 1);
}

static void the_title_remembers_a_board(void **state)
{
    struct pty *pty = start(GAME(QUIET), SMALLEST);
    pty_wait_for(pty, "Standard");
    pty_send(pty, "5");
    snapshot_expect(pty, "boards", "Five in a Row");
    game_tap(pty, "Large");
    pty_wait_for(pty, "Opponent");
    pty_send(pty, "\r");
    PTY_WAIT(pty, holds(pty, 8, 7, "") && pty_find(pty, "Your turn", NULL));
    game_quit(pty);

    pty = start(GAME(QUIET), ROOMY);
    pty_wait_for(pty, "Large");
    game_quit(pty);
}

static void a_line_shrinks_with_ones_own_board(void **state)
{
    struct pty *pty = start(GAME(QUIET), ROOMY);
    pty_wait_for(pty, "Standard");
    pty_send(pty, "5633");
    pty_wait_for(pty, "7 columns, 6 rows, lines of 6.");
    pty_send(pty, "khh");
    pty_wait_for(pty, "7 columns, 4 rows, lines of 6.");
    pty_send(pty, "khh");
    pty_wait_for(pty, "5 columns, 4 rows, lines of 5.");
    pty_send(pty, "34");
    snapshot_expect(pty, "own-board", "5 columns, 4 rows, lines of 3. Drop");
    pty_send(pty, "5");
    pty_wait_for(pty, "Line up three discs to win.");
    pty_send(pty, "\r");
    PTY_WAIT(pty, holds(pty, 5, 4, "") && pty_find(pty, "p pops", NULL));
    game_quit(pty);
}

static void large_boards_fit(void **state)
{
    struct pty *pty = start(GAME(QUIET, "--board", "8x7", "--moves", "88888881"), SMALLEST);
    snapshot_expect(pty, "large", "Your turn");
    assert_true(holds(pty, 8, 7, "88888881"));
    game_quit(pty);

    pty = start(GAME(QUIET, "--pass", "--board", "10x10", "--connect", "5", "--moves", "66778899"),
                ROOMY);
    pty_wait_for(pty, "Player 1 to move");
    pty_send(pty, "0");
    snapshot_expect(pty, "largest", "Five in a row!");
    assert_true(holds(pty, 10, 10, "667788990"));
    game_quit(pty);
}

static void a_board_that_does_not_fit_says_so(void **state)
{
    struct pty *pty = start(GAME(QUIET, "--pass", "--board", "10x10"), SMALLEST);
    pty_wait_for(pty, "needs 40x15");
    pty_send(pty, "4");
    game_tap(pty, "Menu");
    pty_wait_for(pty, "Back to the game");
    pty_send(pty, "b");
    pty_wait_for(pty, "needs 40x15");
    pty_resize(pty, 40, 15);
    PTY_WAIT(pty, holds(pty, 10, 10, "") && pty_find(pty, "Player 1 to move", NULL));
    game_quit(pty);
}

#define POPOUT "--pass", "--popout", "--moves", "3344"

static void a_key_pops_only_ones_own_disc(void **state)
{
    struct pty *pty = start(GAME("--no-voice", "--pass", "--popout", "--moves", "3435"), ROOMY);
    snapshot_expect(pty, "popout", "Player 1 to move");
    pty_send(pty, "p");
    PTY_WAIT(pty, pty_bell_count(pty) == 1);
    pty_send(pty, "h");
    game_wait_for_aim(pty, 3);
    assert_true(game_shows(pty, "3435", 1));
    pty_send(pty, "p");
    game_wait(pty, "3435p3", "Player 1 popped column 3");
    pty_wait_for(pty, "[3]");
    game_quit(pty);
}

static void the_column_falls(void **state)
{
    static const char *const frames[] = {"1212", "1212", "212.", "212."};
    struct round before = {PLAYER_1, game_empty(preset_rules(PRESET_POPOUT))};
    for (int i = 0; i < 4; i++)
        assert_int_equal(fir_game_play(&before.game, 0), FIR_OK);
    struct round after = before;
    assert_int_equal(fir_game_play(&after.game, FIR_POP), FIR_OK);

    const struct layout layout = layout_for(preset_rules(PRESET_POPOUT), MIN_WIDTH, MIN_HEIGHT);
    struct canvas canvas = {0};
    canvas_resize(&canvas, MIN_WIDTH, MIN_HEIGHT);
    struct motion motion;
    motion_finish(&motion, &before);
    millis now = 0;
    for (int frame = 0; frame < COUNT_OF(frames); frame++) {
        now = motion_advance(&motion, &after, false, now);
        canvas_clear(&canvas, (struct look){.depth = COLORS_NONE, .glyphs = GLYPHS_ASCII});
        board_draw(&canvas, &layout,
                   &(struct board_scene){.round = &before,
                                         .aim = NO_COLUMN,
                                         .aim_words = "",
                                         .falling_move = FIR_POP,
                                         .falling_height =
                                             motion_pose(&motion, &after, false).falling_height});
        for (int row = 0; row < 4; row++) {
            const struct point at = layout_centre(&layout, 0, row);
            assert_int_equal(canvas_at(&canvas, at.x, at.y)->glyph, frames[frame][row]);
        }
    }
    assert_true(motion_advance(&motion, &after, false, now) == NEVER);
    assert_int_equal(motion.landed, 5);
    canvas_free(&canvas);
}

static struct spot pop_button(struct pty *pty)
{
    return pty_wait_for(pty, " Pop ");
}

static void taps_pop_only_by_the_button(void **state)
{
    for (int size = ROOMY; size <= SMALLEST; size++) {
        struct pty *pty = start(GAME(QUIET, POPOUT), size);
        game_wait(pty, "3344", "Player 1 to move");
        pty_send(pty, mouse_tap(MOUSE_SGR, game_target(pty, 1)));
        game_wait_for_aim(pty, 1);
        pty_send(pty, mouse_tap(MOUSE_SGR, pop_button(pty)));
        pty_wait_for(pty, "no disc to pop");
        pty_send(pty, mouse_tap(MOUSE_SGR, game_target(pty, 3)));
        game_wait_for_aim(pty, 3);
        assert_true(game_shows(pty, "3344", 1));
        assert_int_equal(pty_bell_count(pty), 1);
        pty_send(pty, mouse_tap(MOUSE_SGR, pop_button(pty)));
        game_wait(pty, "3344p3", "Pass to Player 2");
        game_quit(pty);
    }
}

static void a_mouse_pops_straight_below_the_column(void **state)
{
    struct pty *pty = start(GAME(QUIET, POPOUT), ROOMY);
    game_wait(pty, "3344", "Player 1 to move");
    struct spot at = game_target(pty, 3);
    for (const int last = pop_button(pty).row; at.row < last; at.row++)
        pty_send(pty, mouse_hover(MOUSE_SGR, at));
    pty_send(pty, mouse_tap(MOUSE_SGR, at));
    game_wait(pty, "3344p3", "Pass to Player 2");
    game_quit(pty);
}

static void with_one_tap_a_number_aims(void **state)
{
    struct pty *pty = start(GAME(QUIET, "--one-tap", POPOUT), SMALLEST);
    game_wait(pty, "3344", "Player 1 to move");
    pty_send(pty, mouse_tap(MOUSE_SGR, game_board(pty).numbers[3]));
    game_wait_for_aim(pty, 3);
    pty_send(pty, mouse_tap(MOUSE_SGR, pop_button(pty)));
    game_wait(pty, "3344p3", "Pass to Player 2");
    game_quit(pty);
}

static void a_full_board_offers_the_draw(void **state)
{
    for (int way = 0; way < 3; way++) {
        struct pty *pty = start(GAME(QUIET, "--pass", "--popout", "--moves",
                                     "257771314744647214154617633623313656555222"),
                                SMALLEST);
        pty_wait_for(pty, "Take draw");
        if (way == 0)
            game_tap(pty, "Take draw");
        else
            pty_send(pty, way == 1 ? "=" : "ojc");
        pty_wait_for(pty, "Rematch");
        game_quit(pty);
    }
}

static void help_gives_the_rules_in_play(void **state)
{
    struct pty *pty = start(GAME(QUIET, "--pass", "--board", "10x6", "--popout"), ROOMY);
    pty_wait_for(pty, "Player 1 to move");
    pty_send(pty, "?3");
    pty_wait_for(pty, "1 to 9, 0 for 10");
    pty_wait_for(pty, "Pop your disc");
    assert_false(pty_find(pty, "play on", NULL));
    game_quit(pty);
}

static void statistics_keep_boards_apart(void **state)
{
    struct pty *pty = start(GAME(QUIET, "--pass", "--board", "6x5", "--moves", "112233"), ROOMY);
    pty_wait_for(pty, "Player 1 to move");
    pty_send(pty, "4");
    pty_wait_for(pty, "Rematch");
    game_quit(pty);

    pty = pty_start(GAME(QUIET), (struct pty_options){.columns = 80, .rows = 40});
    pty_wait_for(pty, "Standard");
    pty_send(pty, "8");
    pty_wait_for(pty, "Quick match, 6x5");
    pty_send(pty, "b9");
    const int total = pty_wait_for(pty, "Player 1 won 1").row;
    assert_in_range(total, pty_wait_for(pty, "6x5").row + 1, pty_wait_for(pty, "Standard").row - 1);
    game_quit(pty);
}

/* Popping column 4 brings a disc down to complete Player 1's second row. */
#define POP_WINS "4112233447"

static void a_hint_may_be_a_pop(void **state)
{
    struct pty *pty = start(GAME(QUIET, "--popout", "--moves", POP_WINS), SMALLEST);
    game_wait(pty, POP_WINS, "Your turn");
    pty_send(pty, "hi");
    snapshot_expect(pty, "pop-hint", "3  pop  5");
    pty_send(pty, "\r");
    pty_wait_for(pty, "The hint is a pop");
    pty_send(pty, "p");
    pty_wait_for(pty, "the popper wins");
    game_wait(pty, POP_WINS "p4", "Four in a row!");
    game_quit(pty);
}

static void analysis_pops_and_plays_on_from_its_menu(void **state)
{
    struct pty *pty = start(GAME(QUIET), ROOMY);
    pty_wait_for(pty, "Standard");
    pty_send(pty, "55a");
    pty_wait_for(pty, "p Pop");
    pty_send(pty, "\033[200~4435\033[201~");
    game_wait(pty, "4435", "Moves: 4435");
    pty_send(pty, "p");
    game_wait(pty, "4435p4", "Moves: 4435p4");
    pty_send(pty, "o");
    game_tap(pty, "Play on as Player 2");
    game_wait(pty, "4435p4", "Your turn");
    game_quit(pty);
}

static void a_pasted_picture_has_a_guessed_order(void **state)
{
    struct pty *pty = start(GAME(QUIET), ROOMY);
    pty_wait_for(pty, "Standard");
    pty_send(pty, "a");
    pty_wait_for(pty, "Analysis");
    pty_send(pty, "\033[200~.......\r.......\r.......\r.......\r...22..\r...11..\r\033[201~");
    pty_wait_for(pty, "The order of the moves is a guess");
    pty_send(pty, "\033[200~4435\033[201~");
    game_wait(pty, "4435", "Moves: 4435");
    assert_false(pty_find(pty, "is a guess", NULL));
    game_quit(pty);
}

static void the_coach_marks_what_is_not_proved(void **state)
{
    struct pty *pty = start(GAME(QUIET, "--pass", "--board", "10x9", "--moves", "9192939"), ROOMY);
    pty_wait_for(pty, "Rematch");
    pty_send(pty, "r");
    pty_wait_for(pty, "Ahead ?");
    pty_send(pty, "ga");
    pty_wait_for(pty, "?   ?   ?   ?   ?   ?   ?   ?   ?   ?");
    game_quit(pty);
}

static void threats_reach_the_tenth_column(void **state)
{
    struct pty *pty =
        start(GAME(QUIET, "--board", "10x4", "--connect", "3", "--moves", "0101"), ROOMY);
    pty_wait_for(pty, "Your turn");
    pty_send(pty, "t");
    pty_wait_for(pty, "! makes three");
    assert_int_equal(pty_wait_for(pty, "!1").column + 1,
                     game_board_of(pty, 10, 4).numbers[10].column);
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_title_remembers_a_board),
        SCRATCH_TEST(a_line_shrinks_with_ones_own_board),
        SCRATCH_TEST(large_boards_fit),
        SCRATCH_TEST(a_board_that_does_not_fit_says_so),
        SCRATCH_TEST(a_key_pops_only_ones_own_disc),
        SCRATCH_TEST(the_column_falls),
        SCRATCH_TEST(taps_pop_only_by_the_button),
        SCRATCH_TEST(a_mouse_pops_straight_below_the_column),
        SCRATCH_TEST(with_one_tap_a_number_aims),
        SCRATCH_TEST(a_full_board_offers_the_draw),
        SCRATCH_TEST(help_gives_the_rules_in_play),
        SCRATCH_TEST(statistics_keep_boards_apart),
        SCRATCH_TEST(a_hint_may_be_a_pop),
        SCRATCH_TEST(analysis_pops_and_plays_on_from_its_menu),
        SCRATCH_TEST(a_pasted_picture_has_a_guessed_order),
        SCRATCH_TEST(the_coach_marks_what_is_not_proved),
        SCRATCH_TEST(threats_reach_the_tenth_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
