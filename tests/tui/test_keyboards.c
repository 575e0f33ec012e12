/* Other layouts, Alt keys, slow links and wheels: each key works, and none drops by accident. */
#include "base/unicode.h"
#include "support/people.h"
#include "tui/keys.h"

enum { MODE_WHEEL_KEYS = 1007 };
static const double slow_link = 0.3;

static int take(struct span *rest)
{
    return (int)unicode_take(rest);
}

static void expect_as(const char *typed, const char *meant)
{
    for (struct span rest = span_of(typed); *meant; meant++) {
        const int key = take(&rest);
        bool does_something = false;
        for (unsigned context = IN_TURN; context < IN_FIELD; context <<= 1) {
            const struct command got = keys_lookup((enum key_context)context, key);
            const struct command wanted = keys_lookup((enum key_context)context, *meant);
            assert_int_equal(got.action, wanted.action);
            assert_int_equal(got.value, wanted.value);
            does_something = does_something || got.action != UI_NONE;
        }
        assert_true(does_something);
    }
}

static void every_digit_row_gives_the_columns(void **state)
{
    static const char *const rows[] = {"&é\"'(-è", "&É\"'(§È",       "+ěščřžý", "+ĽŠČŤŽÝ",
                                       "١٢٣٤٥٦٧",  "１２３４５６７", "۱۲۳۴۵۶۷", "१२३४५६७"};
    for (int i = 0; i < COUNT_OF(rows); i++)
        expect_as(rows[i], "1234567");
    expect_as("_çà!áí", "890889");
}

static void letters_count_by_their_place(void **state)
{
    expect_as("йрдгГшЙРД", "qhluUiqhl");
    expect_as("ηλθΘιμ", "hluUim");
    expect_as("іў", "so");
    expect_as("יךוןצ", "hluim");
    expect_as("ضامعه؟", "qhlui?");
    expect_as("ㅂㅗㅣ", "qhl");
    expect_as("ｑｈｌＵＨ？", "qhlUh?");
    expect_as("HLIQıİ", "hliqii");
    assert_int_equal(keys_lookup(IN_TURN, 'U').action, UI_REDO);
}

static void a_field_takes_what_is_typed(void **state)
{
    for (struct span rest = span_of("й&é４小H"); rest.length > 0;) {
        const int key = take(&rest);
        assert_int_equal(keys_lookup(IN_FIELD, key).action, UI_TYPE);
        assert_int_equal(keys_lookup(IN_FIELD, key).value, key);
    }
    assert_int_equal(keys_lookup(IN_FIELD, 0x9b).action, UI_NONE);
}

static struct pty *start(const char *option)
{
    struct pty *pty = game_start(GAME("--pass", "--no-animation", option));
    game_wait(pty, "", "Player 1 to move");
    return pty;
}

static void expect_aim(struct pty *pty, const char *keys, int column)
{
    pty_send(pty, keys);
    game_wait_for_aim(pty, column);
}

static void a_mark_aims_and_its_second_press_drops(void **state)
{
    struct pty *pty = start("--one-tap");
    expect_aim(pty, "'l", 5); /* the aim was on column 4 already */
    expect_aim(pty, "&", 1);
    expect_aim(pty, "-", 6);
    expect_aim(pty, "h-h", 5);
    expect_aim(pty, "\"", 3);
    game_wait(pty, "", "Player 1 to move");
    const char *const keys[] = {"\"", "é", "４", "ř", "٧"}, *const moves = "32457";
    for (int i = 0; i < COUNT_OF(keys); i++) {
        pty_send(pty, keys[i]);
        game_wait(pty, scratch_format("%.*s", i + 1, moves), "Pass to");
        pty_send(pty, "с");
        pty_wait_for(pty, "to move");
    }
    pty_send(pty, "й");
    assert_int_equal(pty_wait_for_exit(pty), 0);
}

static void other_letters_aim_or_point_to_the_help(void **state)
{
    struct pty *pty = start("--mute");
    expect_aim(pty, "ррррр", 1);
    expect_aim(pty, "LLLL", 5);
    const char *const unused[] = {"z", "ж", "小", ";"};
    for (int i = 0; i < COUNT_OF(unused); i++) {
        pty_send(pty, unused[i]);
        pty_wait_for(pty, "Press ? for the keys");
        expect_aim(pty, "H", 4 - i);
        PTY_WAIT(pty, !pty_find(pty, "Press ?", NULL));
    }
    pty_send(pty, "привет 4");
    game_wait(pty, "", "Pasted text is ignored");
    game_quit(pty);
}

static void the_key_after_an_alt_key_works(void **state)
{
    struct pty *pty = start("--mute");
    const char *const starts[] = {"\033]", "\033[", "\033^", "\033O"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        pty_send(pty, starts[i]);
        pty_watch(pty, slow_link);
        pty_send(pty, "4");
        game_wait(pty, scratch_format("%.*s", i + 1, "4444"), "Pass to");
        pty_send(pty, "c");
        pty_wait_for(pty, "to move");
    }
    pty_send(pty, "\033]");
    for (int presses = 0; game_board(pty).aim == 4; presses++) {
        assert_true(presses < 100);
        pty_send(pty, "h");
        pty_watch(pty, 0.03);
    }
    pty_watch(pty, slow_link);
    game_quit(pty);
}

static void a_split_arrow_leaves_no_menu_open(void **state)
{
    struct pty *pty = start("--mute");
    const char *const rests[] = {"[D", "OD"};
    for (int i = 0; i < COUNT_OF(rests); i++) {
        pty_send(pty, "\033");
        pty_wait_for(pty, "Back to the game");
        expect_aim(pty, rests[i], 3 - i);
    }
    game_quit(pty);
}

static void a_split_arrow_does_not_close_the_analysis(void **state)
{
    struct pty *pty = game_start(GAME("analyse", "4455"));
    game_wait_for_aim(pty, 4);
    pty_send(pty, "\033");
    pty_watch(pty, slow_link);
    expect_aim(pty, "[D", 3);
    pty_send(pty, "\033");
    pty_wait_for(pty, "Friends");
    game_quit(pty);
}

static void the_wheel_drops_nothing_without_the_mouse(void **state)
{
    struct pty *pty =
        pty_start(WORDS("sh", "-c", "printf '\\033[?1007h'; exec \"$0\" --pass --no-mouse",
                        process_program()),
                  (struct pty_options){0});
    game_wait(pty, "", "Player 1 to move");
    assert_false(pty_mode(pty, (enum pty_mode)MODE_WHEEL_KEYS));
    expect_aim(pty, "\033[B\033[B\033[Bh", 3);
    game_wait(pty, "", "Player 1 to move");
    game_quit(pty);
    assert_true(pty_mode(pty, (enum pty_mode)MODE_WHEEL_KEYS));
}

static void a_passing_notice_goes_when_the_board_changes(void **state)
{
    struct pty *ann = ON_SCREEN("ann", "host");
    struct pty *bob = ON_SCREEN("bob", "join", people_code(ann));
    game_wait(ann, "", "Your turn");
    game_wait(bob, "", "ann is thinking");
    pty_send(ann, "s2");
    pty_wait_for(bob, "Good luck!");
    pty_send(ann, "4");
    game_wait(bob, "4", "Your turn");
    PTY_WAIT(bob, !pty_find(bob, "Good luck!", NULL));
}

static void a_friends_menu_keeps_its_digits(void **state)
{
    struct pty *ann = ON_SCREEN("ann", "host");
    const char *code = people_code(ann);
    struct pty *bob = ON_SCREEN("bob", "join", code), *cat = ON_SCREEN("cat", "watch", code);
    struct pty *const people[] = {bob, cat};
    for (int i = 0; i < 2; i++) {
        game_wait(people[i], "", "ann is thinking");
        pty_send(people[i], "o");
        pty_wait_for(people[i], "7  Title screen");
        pty_send(people[i], "9");
        pty_wait_for(people[i], "Tips");
    }
}

static void line_mode_takes_digits_of_any_script(void **state)
{
    struct process_result result =
        process_run(GAME("--line", "--pass"), "４\n٤\n۵\n７\nｕｎｄｏ\n३\n");
    process_result_free(&result);
    struct pty *pty = game_start(GAME("--resume"));
    game_wait(pty, "4453", "Player 1");
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_digit_row_gives_the_columns),
        cmocka_unit_test(letters_count_by_their_place),
        cmocka_unit_test(a_field_takes_what_is_typed),
        SCRATCH_TEST(a_mark_aims_and_its_second_press_drops),
        SCRATCH_TEST(other_letters_aim_or_point_to_the_help),
        SCRATCH_TEST(the_key_after_an_alt_key_works),
        SCRATCH_TEST(a_split_arrow_leaves_no_menu_open),
        SCRATCH_TEST(a_split_arrow_does_not_close_the_analysis),
        SCRATCH_TEST(the_wheel_drops_nothing_without_the_mouse),
        SCRATCH_TEST(a_passing_notice_goes_when_the_board_changes),
        SCRATCH_TEST(a_friends_menu_keeps_its_digits),
        SCRATCH_TEST(line_mode_takes_digits_of_any_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
