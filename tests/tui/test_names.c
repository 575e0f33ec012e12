/* Names in any script: typed, stored, shown in both front ends, and spoken. */
#include "support/people.h"

#include <stdlib.h>
#include <string.h>

#define WAIT_FOR(pty, text) PTY_WAIT(pty, strstr(pty_screen(pty), text))
#define UP "\033[A"
#define CONFIG "config/fourinarow/config"

static struct pty *sized(const char *const argv[], int columns, int rows)
{
    return pty_start(argv, (struct pty_options){.columns = columns, .rows = rows});
}

static const char *in_lines(const char *const argv[], const char *script)
{
    struct process_result result = process_run(argv, script);
    const char *out = scratch_format("%s", result.out);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    process_result_free(&result);
    return out;
}

/* The board, and the far end of the row that holds the names, stand where they do without any. */
static void expect_layout(const char *name, int columns, int rows)
{
    const char *const *argv =
        GAME("--pass", "--classic", "--no-animation", "--no-voice", "--moves", "4453");
    const char *edge = columns == 32 ? "2" : "0 of 3";
    scratch_write(CONFIG, "");
    struct pty *plain = sized(argv, columns, rows);
    game_wait(plain, "4453", "Player 1 to move");
    scratch_write(CONFIG, scratch_format("name = %s\nname-2 = %s\n", name, "一二三四五六七八"));
    struct pty *named = sized(argv, columns, rows);
    game_wait(named, "4453", " to move");
    pty_wait_for(plain, "q Quit");
    pty_wait_for(named, "q Quit");
    assert_holds(pty_screen(named), scratch_format("%s to move", name));
    assert_holds(pty_screen(named), columns == 32 ? "一二三四" : "一二三四五六七八");
    const struct spot expected = columns == 32 ? (struct spot){0, 30} : pty_wait_for(plain, edge);
    const struct spot found = pty_wait_for(named, edge);
    assert_int_equal(found.column, expected.column);
    const struct seen_board without = game_board(plain), with = game_board(named);
    assert_memory_equal(with.numbers, without.numbers, sizeof with.numbers);
    game_quit(plain);
    game_quit(named);
}

static void any_script_is_shown_as_typed_with_the_layout_intact(void **state)
{
    for (const char *const *name = WORDS("小林", "민수", "Nguyễn", "Nguye\u0302\u0303n", "سارة",
                                         "สมศักดิ์", "김수한무거북이와");
         *name; name++) {
        expect_layout(*name, 32, 12);
        expect_layout(*name, 80, 24);
    }
}

static void friends_see_each_others_names(void **state)
{
    struct pty *host = ON_SCREEN("小林", "host");
    struct pty *guest = IN_LINES("سارة", "join", people_code(host));
    WAIT_FOR(guest, "against 小林.");
    WAIT_FOR(host, "سارة");
}

static void the_field_takes_a_game_code_too(void **state)
{
    struct pty *host = ON_SCREEN("민수", "host");
    const char *code = people_code(host);
    struct pty *guest = sized(AS("guest", "--no-voice", "--name", "Nguyễn"), 32, 24);
    game_tap(guest, "riend");
    game_tap(guest, "Enter a code");
    game_tap(guest, " B ");
    pty_send(guest, "k");
    pty_wait_for(guest, " BK_");
    pty_send(guest, "\177");
    pty_wait_for(guest, " B_");
    pty_send(guest, scratch_format("\033[200~fourinarow join %s\033[201~", code));
    pty_wait_for(guest, scratch_format(" %s_", code));
    pty_send(guest, "\r");
    WAIT_FOR(guest, "민수 is thinking");
    WAIT_FOR(host, "Nguyễn");
}

static void the_options_take_names_for_the_match_in_play(void **state)
{
    struct pty *pty = sized(
        GAME("--pass", "--quick", "--no-animation", "--no-voice", "--moves", "12121"), 32, 12);
    game_wait(pty, "12121", "Player 2 to move");
    pty_send(pty, "o");
    game_tap(pty, "Options");
    pty_wait_for(pty, "Narrate");
    pty_send(pty, UP UP UP);
    pty_wait_for(pty, "For friends");
    pty_send(pty, "\r");
    pty_wait_for(pty, "your name");
    pty_send(pty, "q");
    pty_wait_for(pty, " q_");
    game_tap(pty, " u ");
    pty_wait_for(pty, " qu_");
    pty_send(pty, "\177");
    pty_wait_for(pty, " q_");
    pty_send(pty, "\177");
    pty_wait_for(pty, " A ");
    pty_send(pty, "小林\u202e木");
    WAIT_FOR(pty, " 小林木_");
    pty_send(pty, "\177");
    WAIT_FOR(pty, " 小林_");
    pty_send(pty, "\r");
    pty_wait_for(pty, "For friends");
    pty_send(pty, "j");
    game_tap(pty, "Name 2");
    pty_wait_for(pty, "Player 2's name");
    game_tap(pty, " B ");
    game_tap(pty, " o ");
    pty_send(pty, "\033[200~\u200fb\n\033[201~");
    pty_wait_for(pty, "Bob_");
    game_tap(pty, "Save");
    pty_wait_for(pty, "Name 2");
    assert_string_equal(scratch_read(CONFIG, NULL), "version = 1\nname = 小林\nname-2 = Bob\n");

    game_tap(pty, "Name 2");
    pty_wait_for(pty, "Bob_");
    pty_send(pty, "\033[200~456789012345678\033[201~");
    pty_wait_for(pty, "cannot be longer");
    pty_wait_for(pty, "Bob4567890123456_");
    game_tap(pty, "Back");
    pty_wait_for(pty, "Name 2");
    pty_send(pty, "b");
    game_tap(pty, "Back to");
    game_wait(pty, "12121", "Bob to move");
    pty_send(pty, "2");
    WAIT_FOR(pty, "Pass to Player 1 (小林)");
    pty_wait_for(pty, "Bob played column 2");
    pty_send(pty, "c");
    game_wait(pty, "121212", " to move");
    pty_send(pty, "1");
    pty_wait_for(pty, "Player 1 takes the match");
    WAIT_FOR(pty, "Four in a row!");
    WAIT_FOR(pty, "小林");
    game_quit(pty);

    pty = sized(GAME("--no-voice", "--name", "Cat"), 32, 24);
    game_tap(pty, "History");
    WAIT_FOR(pty, "小林 v Bob");
}

static void line_mode_sets_and_uses_names(void **state)
{
    const char *const *argv = AS("all", "--line", "--pass", "--quick", "--moves", "12121");
    expect_in_order(
        in_lines(argv, "set name\nset name 민수\nset name-2 \"Bo #1\"\n2\n1\nhistory\n"),
        WORDS("name is not set.", "name is 민수.", "\"Bo #1\": column 2", "Pass to Player 1, 민수.",
              "Player 1 takes the match. 민수 wins.", "민수 v \"Bo #1\""));
    assert_holds(people_records("all", "finished"),
                 "player 1 human 민수\nplayer 2 human \"Bo #1\"\n");
    assert_holds(in_lines(GAME("--line", "--pass", "--name", "Ann"), ""),
                 "Ann is Player 1. \"Bo #1\" is Player 2.");
    assert_holds(in_lines(GAME("--line"), "set name-2 민수\nnew pass\n"),
                 "민수 is Player 1. 민수 II is Player 2.");

    struct pty *host = sized(AS("host", "host", "--line"), 120, 120);
    struct pty *guest = IN_LINES("bob", "join", people_code(host));
    WAIT_FOR(guest, "against 민수.");

    assert_holds(in_lines(GAME("--line"), "set name -\nset name-2 -\nset audio-command true\n"),
                 "Only the settings file");
    assert_string_equal(scratch_read(CONFIG, NULL), "version = 1\npass = on\n");
}

/* All the sound of a match's start, with this name for Player 1. */
static const char *narrated(const char *name, size_t *size)
{
    const char *file = scratch_format("%s.wav", name);
    const char *shown = in_lines(GAME("--line", "--pass", "--name", name, "--narrate",
                                      "--audio-command", audio_recorder(file)),
                                 "");
    assert_holds(shown, scratch_format("%s to move.", name));
    return scratch_read(file, size);
}

static bool sound_alike(const char *one, const char *other)
{
    size_t sizes[2];
    const char *sounds[] = {narrated(one, &sizes[0]), narrated(other, &sizes[1])};
    assert_true(sizes[0] > 0);
    return sizes[0] == sizes[1] && memcmp(sounds[0], sounds[1], sizes[0]) == 0;
}

static void line_mode_speaks_a_number_for_a_name_that_cannot_be_said(void **state)
{
    assert_true(sound_alike("小林", "Player 1"));
    assert_false(sound_alike("Ann", "سارة"));
}

/* The first thing that the full screen says, with Player 2 to move. */
static const char *opening(const char *name, size_t *size)
{
    const char *file = scratch_format("%s.wav", name);
    scratch_write(CONFIG, scratch_format("name-2 = %s\n", name));
    struct pty *pty = game_start(
        GAME("--pass", "--moves", "4", "--narrate", "--audio-command", audio_recorder(file)));
    WAIT_FOR(pty, scratch_format("%s to move", name));
    *size = audio_wait_for_speech(file);
    game_quit(pty);
    return scratch_read(file, NULL);
}

static void so_does_the_full_screen(void **state)
{
    size_t foreign, numbered, named;
    const char *sounds[] = {opening("민수", &foreign), opening("Player 2", &numbered),
                            opening("Bob", &named)};
    assert_int_equal(foreign, numbered);
    assert_memory_equal(sounds[0], sounds[1], foreign);
    assert_int_not_equal(named, numbered);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(any_script_is_shown_as_typed_with_the_layout_intact),
        SCRATCH_TEST(friends_see_each_others_names),
        SCRATCH_TEST(the_field_takes_a_game_code_too),
        SCRATCH_TEST(the_options_take_names_for_the_match_in_play),
        SCRATCH_TEST(line_mode_sets_and_uses_names),
        SCRATCH_TEST(line_mode_speaks_a_number_for_a_name_that_cannot_be_said),
        SCRATCH_TEST(so_does_the_full_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
