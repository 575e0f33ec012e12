/* Any terminal, any locale, any size, and links that are slow or gone. */
#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/game.h"

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return *text == '\0';
}

/* The board is read from its text alone, and only if its columns line up. */
static void every_kind_of_terminal_shows_discs_aim_and_win(void **state)
{
    static const struct {
        const char *term, *variable;
        enum pty_colors colors;
        bool ascii;
    } kinds[] = {
        {"xterm-256color", "LANG=C.UTF-8", PTY_256_COLORS, false},
        {"xterm-ghostty", "LANG=C.UTF-8", PTY_DIRECT_COLOR, false}, /* it is asked */
        {"no-such-terminal", "LANG=C.UTF-8", PTY_256_COLORS, false},
        {"tmux-256color", "LANG=C.UTF-8", PTY_256_COLORS, false},
        {"xterm-direct", "LANG=C.UTF-8", PTY_DIRECT_COLOR, false},
        {"xterm", "LANG=C.UTF-8", PTY_8_COLORS, false},
        {"screen", "LANG=C.UTF-8", PTY_8_COLORS, false},
        {"linux", "LANG=C.UTF-8", PTY_8_COLORS, false},
        {"vt100", "LANG=C.UTF-8", PTY_NO_COLOR, true},
        {"xterm-256color", "NO_COLOR=1", PTY_NO_COLOR, false},
        {"xterm-256color", "NO_COLOR=", PTY_256_COLORS, false},
        {"xterm-256color", "LANG=xx_YY.UTF-8", PTY_256_COLORS, false},
        {"xterm-256color", "LANG=xx_YY.ISO-8859-1", PTY_256_COLORS, true},
        {"xterm-256color", "LC_ALL=C", PTY_256_COLORS, true},
        {"xterm-256color", "LANG", PTY_256_COLORS, true},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        print_message("TERM=%s %s\n", kinds[i].term, kinds[i].variable);
        struct pty *pty = pty_start(
            GAME("--pass", "--no-voice", "--moves", "11224455"),
            (struct pty_options){.term = kinds[i].term, .environment = WORDS(kinds[i].variable)});
        game_wait(pty, "11224455", "Player 1 to move");
        pty_send(pty, "h");
        game_wait_for_aim(pty, 3);
        pty_send(pty, "\r");
        game_wait(pty, "112244553", "Four in a row!");
        PTY_WAIT(pty, game_board(pty).winning == 5);
        assert_int_equal(pty_colors(pty), kinds[i].colors);
        /* Our colours never meet a white background. Not every terminal can write its last cell. */
        if (kinds[i].colors != PTY_NO_COLOR)
            PTY_WAIT(pty, pty_bare_cells(pty) <= 1);
        assert_int_equal(is_ascii(pty_screen(pty)), kinds[i].ascii);
        game_quit(pty);
    }
}

static void line_mode_takes_over_from_a_terminal_that_cannot_draw(void **state)
{
    for (const char *const *term = WORDS("TERM=dumb", "TERM=", "TERM"); *term; term++) {
        struct pty *pty = pty_start(GAME("--pass", "--moves", "121212"),
                                    (struct pty_options){.environment = WORDS(*term)});
        pty_send(pty, "1\n");
        pty_wait_for(pty, "Four in a row!");
        assert_false(pty_mode(pty, MODE_ALTERNATE_SCREEN) || pty_mode(pty, MODE_BRACKETED_PASTE));
        pty_send(pty, "quit\n");
        assert_int_equal(pty_wait_for_exit(pty), 0);
    }
}

/* The notice is wrapped to fit, down to its first letter. */
static void shrink_to_nothing_and_back(struct pty *pty)
{
    pty_resize(pty, 10, 3);
    pty_wait_for(pty, "small");
    const size_t before = pty_byte_count(pty);
    pty_resize(pty, 1, 1);
    PTY_WAIT(pty, pty_byte_count(pty) > before && pty_character(pty, 0, 0) == 'W');
    pty_resize(pty, 80, 24);
}

static void resizing_keeps_the_turn_the_fall_and_the_menus(void **state)
{
    struct pty *pty =
        pty_start(GAME("--pass", "--moves", "44"), (struct pty_options){.columns = 10, .rows = 3});
    pty_wait_for(pty, "small");
    pty_send(pty, "1m"); /* no move on a board that cannot be seen */
    WAIT_UNTIL(scratch_exists("config/fourinarow/config"));
    pty_resize(pty, 80, 24);
    game_wait(pty, "44", "Player 1 to move");
    shrink_to_nothing_and_back(pty);
    game_wait(pty, "44", "Player 1 to move");

    pty_send(pty, "7");
    PTY_WAIT(pty, !pty_find(pty, "to move", NULL));
    shrink_to_nothing_and_back(pty);
    game_wait(pty, "447", "Pass to Player 2");

    pty_send(pty, "o");
    pty_wait_for(pty, "Back to the game");
    shrink_to_nothing_and_back(pty);
    pty_send(pty, mouse_tap(MOUSE_SGR, pty_wait_for(pty, "Options")));
    pty_wait_for(pty, "Theme");
    shrink_to_nothing_and_back(pty);
    pty_wait_for(pty, "Theme");
    pty_send(pty, "?2");
    pty_wait_for(pty, "Take the centre");
    shrink_to_nothing_and_back(pty);
    pty_wait_for(pty, "Take the centre");
    game_quit(pty);
}

/* Presses a key, or taps the text. */
static void use(struct pty *pty, bool by_taps, const char *keys, const char *text)
{
    const struct spot spot = pty_wait_for(pty, text);
    pty_send(pty, by_taps ? mouse_tap(MOUSE_SGR, spot) : keys);
}

/* Presses the digit that stands before a menu item, or taps the item. */
static void choose(struct pty *pty, bool by_taps, const char *item)
{
    const struct spot spot = pty_wait_for(pty, item);
    use(pty, by_taps, scratch_format("%c", pty_character(pty, spot.row, spot.column - 2)), item);
}

static void drop_on_a_phone(struct pty *pty, bool by_taps, int column)
{
    pty_wait_for(pty, "to move");
    const char *tap = mouse_tap(MOUSE_SGR, game_target(pty, column));
    if (by_taps) {
        pty_send(pty, tap);
        game_wait_for_aim(pty, column);
    }
    pty_send(pty, by_taps ? tap : scratch_format("%d", column));
}

static void tour_on_a_phone(bool by_taps)
{
    struct pty *pty = pty_start(GAME("--pass", "--no-animation", "--no-voice", "--moves", "12121"),
                                (struct pty_options){.columns = 32, .rows = 12});
    drop_on_a_phone(pty, by_taps, 2);
    use(pty, by_taps, "c", "Continue");
    drop_on_a_phone(pty, by_taps, 1);
    game_wait(pty, "1212121", "Rematch");
    use(pty, by_taps, "o", "Menu");
    choose(pty, by_taps, "Options");
    pty_wait_for(pty, "Theme");
    use(pty, by_taps, "b", "b Back");
    pty_wait_for(pty, "Title screen");
    use(pty, by_taps, "j", "More");
    choose(pty, by_taps, "Help");
    choose(pty, by_taps, "Tips");
    pty_wait_for(pty, "Take the centre");
    use(pty, by_taps, "b", "b Back");
    choose(pty, by_taps, "Title screen");
    choose(pty, by_taps, "Stats");
    pty_wait_for(pty, "Helped");
    use(pty, by_taps, "b", "b Back");
    pty_wait_for(pty, "FOUR IN A ROW");
    choose(pty, by_taps, "History");
    choose(pty, by_taps, "Player 1 won");
    game_wait(pty, "", "Close");
    use(pty, by_taps, "o", "Menu");
    choose(pty, by_taps, "End of the round");
    game_wait(pty, "1212121", "Close");
    use(pty, by_taps, "b", "Close");
    use(pty, by_taps, "b", "b Back");
    use(pty, by_taps, "q", "q Quit");
    assert_int_equal(pty_wait_for_exit(pty), 0);
}

static void at_32x12_every_screen_works_by_taps(void **state)
{
    tour_on_a_phone(true);
}

static void at_32x12_every_screen_works_by_letters_and_digits(void **state)
{
    tour_on_a_phone(false);
}

static void expect_exit_on_hang_up(struct pty *pty)
{
    pty_hang_up(pty);
    const int status = pty_wait_for_exit(pty);
    assert_true(status == 0 || status == 128 + SIGHUP);
}

static void a_closed_terminal_ends_the_game_and_keeps_the_match(void **state)
{
    /* Under setsid no SIGHUP comes at all, since the pty is not the game's own. */
    for (const char *const *script =
             WORDS("exec \"$@\"", "trap '' HUP; exec \"$@\"", "trap '' HUP; setsid -w \"$@\"");
         *script; script++) {
        struct pty *pty = game_start(WORDS("sh", "-c", *script, "sh", process_program(), "--pass"));
        game_wait(pty, "", "Player 1 to move");
        pty_send(pty, "3");
        game_wait(pty, "3", "Pass to Player 2");
        expect_exit_on_hang_up(pty);
        pty = game_start(GAME("--resume"));
        game_wait(pty, "3", "Pass to Player 2");
        game_quit(pty);

        /* Past the opening book, and a long search. */
        pty = game_start(WORDS("sh", "-c", *script, "sh", process_program(), "--bot", "perfect",
                               "--moves", "17716226177171", "--no-animation"));
        game_wait_for_turn(pty, 14);
        pty_send(pty, "6");
        game_wait(pty, "177162261771716", "thinking");
        expect_exit_on_hang_up(pty);
        process_must(WORDS("grep", "-r", "moves 177162261771716", scratch_path("state")));
    }
}

static void the_cursor_stands_on_the_aim_and_on_the_chosen_item(void **state)
{
    struct pty *pty = game_start(GAME("--pass"));
    for (int column = 4; column <= 7; column++) {
        game_wait_for_aim(pty, column);
        PTY_WAIT(pty, pty_cursor(pty).column == game_board(pty).numbers[column].column);
        pty_send(pty, "l");
    }
    pty_send(pty, "o");
    const struct spot first = pty_wait_for(pty, "Back to the game");
    PTY_WAIT(pty, pty_cursor(pty).row == first.row);
    const struct spot options = pty_wait_for(pty, "Options");
    pty_send(pty, mouse_hover(MOUSE_SGR, options));
    PTY_WAIT(pty, pty_cursor(pty).row == options.row);
    game_quit(pty);
}

/* Adds up what `measure` makes of each line of a file that /proc has for every thread. */
static long sum_over_threads(pid_t process, const char *name, long (*measure)(const char *line))
{
    long total = 0;
    DIR *threads = opendir(scratch_format("/proc/%d/task", process));
    assert_non_null(threads);
    for (const struct dirent *thread; (thread = readdir(threads));) {
        FILE *file =
            fopen(scratch_format("/proc/%d/task/%s/%s", process, thread->d_name, name), "r");
        for (char line[256]; file && thread->d_name[0] != '.' && fgets(line, sizeof line, file);)
            total += measure(line);
        if (file)
            fclose(file);
    }
    closedir(threads);
    return total;
}

/* Grows whenever the thread is given a processor. */
static long times_scheduled(const char *line)
{
    return strstr(line, "ctxt_switches:") ? strtol(strchr(line, ':') + 1, NULL, 10) : 0;
}

static long is_running(const char *line)
{
    return strcmp(line, "running\n") == 0;
}

static void an_idle_game_sends_nothing_and_never_wakes(void **state)
{
    struct pty *pty = game_start(GAME("--bot", "easy"));
    const pid_t game = pty_process(pty);
    game_wait_for_turn(pty, 0);
    pty_send(pty, "4");
    game_wait_for_turn(pty, 2);
    /* This key comes after all the terminal's answers, and the cursor is the last of its frame. */
    pty_send(pty, "l");
    game_wait_for_aim(pty, 5);
    WAIT_UNTIL(sum_over_threads(game, "syscall", is_running) == 0);
    PTY_WAIT(pty, pty_cursor(pty).column == game_board(pty).numbers[5].column);

    const long scheduled = sum_over_threads(game, "status", times_scheduled);
    const size_t bytes = pty_byte_count(pty);
    assert_true(scheduled > 0);
    pty_watch(pty, 1.2); /* long enough to catch a tick of one second */
    assert_int_equal(sum_over_threads(game, "status", times_scheduled), scheduled);
    assert_int_equal(pty_byte_count(pty), bytes);
    game_quit(pty);
}

static void expect_the_paste_to_be_ignored(struct pty *pty)
{
    pty_wait_for(pty, "Pasted text is ignored");
    pty_send(pty, mouse_hover(MOUSE_SGR, game_target(pty, 7)));
    game_wait_for_aim(pty, 7);
    game_wait(pty, "12", "Player 1 to move");
}

static void a_paste_without_brackets_plays_nothing(void **state)
{
    const char *const pastes[] = {
        "4 quick notes, 1 new\r", "https://example.org/?pos=4453\r", "\033[0nsee you at 5\r",
        scratch_format("%04095d%s", 0, "44") /* its end comes in a read of its own */};
    for (size_t i = 0; i < sizeof pastes / sizeof *pastes; i++) {
        char *text = (char *)scratch_format("%s", pastes[i]);
        memset(text, 'z', strspn(text, "0"));
        struct pty *pty = game_start(GAME("--pass", "--moves", "12"));
        game_wait(pty, "12", "Player 1 to move");
        /* The kernel may take the text in pieces, and we may be kept waiting between them. */
        pty_signal(pty, SIGSTOP);
        pty_send(pty, text);
        pty_signal(pty, SIGCONT);
        expect_the_paste_to_be_ignored(pty);
    }
}

static void a_busy_machine_does_not_take_the_end_of_a_paste_for_typing(void **state)
{
    char *text = (char *)scratch_format("%04095d%s", 0, "44");
    memset(text, 'z', strspn(text, "0"));
    /* Each read of the terminal takes longer than the gap that ends a paste. */
    struct pty *pty = game_start(WORDS("sh", "-c",
                                       "ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 exec strace -o "
                                       "/dev/null -P $(tty) -e trace=read "
                                       "-e inject=read:delay_exit=200000 \"$FOURINAROW_PROGRAM\" "
                                       "--pass --moves 12 --no-animation"));
    game_wait(pty, "12", "Player 1 to move");
    pty_send(pty, text);
    expect_the_paste_to_be_ignored(pty);
}

/* A question follows each frame of a falling disc. */
static int frames_of_four_falls(bool withholds_answers)
{
    struct pty *pty = pty_start(GAME("--bot", "easy", "--seed", "1"),
                                (struct pty_options){.withholds_answers = withholds_answers});
    game_wait_for_turn(pty, 0);
    for (int count = 2; count <= 4; count += 2) {
        pty_send(pty, "4");
        game_wait_for_turn(pty, count);
    }
    game_quit(pty);
    return pty_question_count(pty);
}

/* However busy the machine, a fall's first frame is due. test_pace.c has the finer points. */
static void a_slow_link_gets_fewer_frames(void **state)
{
    assert_in_range(frames_of_four_falls(true), 1, 2);
    assert_true(frames_of_four_falls(false) >= 4);
}

/* Such a terminal answers at once, and its answers must not set off more frames. */
static void a_turn_on_a_fast_link_stays_under_8_kib(void **state)
{
    struct pty *pty = game_start(GAME("--bot", "easy", "--seed", "1"));
    game_wait_for_turn(pty, 0);
    pty_watch(pty, 0.1);
    const size_t before = pty_byte_count(pty);
    pty_send(pty, "4");
    game_wait_for_turn(pty, 2);
    assert_in_range(pty_byte_count(pty) - before, 1, 8191);
    game_quit(pty);
}

static void answers_from_the_terminal_never_reach_the_shell(void **state)
{
    struct pty *pty = game_start(
        WORDS("sh", "-c", "\"$0\" --pass; echo over; read x; echo \"[$x]\"", process_program()));
    game_wait(pty, "", "Player 1 to move");
    pty_send(pty, "4");
    WAIT_UNTIL(scratch_exists("state/fourinarow/unfinished"));
    pty_send(pty, "q");
    pty_wait_for(pty, "over");
    pty_send(pty, "typed\n");
    pty_wait_for(pty, "[typed]");
    assert_false(pty_find(pty, "0n", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_kind_of_terminal_shows_discs_aim_and_win),
        SCRATCH_TEST(line_mode_takes_over_from_a_terminal_that_cannot_draw),
        SCRATCH_TEST(resizing_keeps_the_turn_the_fall_and_the_menus),
        SCRATCH_TEST(at_32x12_every_screen_works_by_taps),
        SCRATCH_TEST(at_32x12_every_screen_works_by_letters_and_digits),
        SCRATCH_TEST(a_closed_terminal_ends_the_game_and_keeps_the_match),
        SCRATCH_TEST(the_cursor_stands_on_the_aim_and_on_the_chosen_item),
        SCRATCH_TEST(an_idle_game_sends_nothing_and_never_wakes),
        SCRATCH_TEST(a_paste_without_brackets_plays_nothing),
        SCRATCH_TEST(a_busy_machine_does_not_take_the_end_of_a_paste_for_typing),
        SCRATCH_TEST(a_slow_link_gets_fewer_frames),
        SCRATCH_TEST(a_turn_on_a_fast_link_stays_under_8_kib),
        SCRATCH_TEST(answers_from_the_terminal_never_reach_the_shell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
