/* Kills, power cuts, second copies, bad disks and bad files. */
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "support/game.h"
#include "support/referee.h"

#define STATE "state/fourinarow/"

/* How many stored matches, of those in folders that match `shelves`, hold `text`. */
static int count_stored(const char *shelves, const char *text)
{
    glob_t found = {0};
    glob(scratch_path(scratch_format(STATE "%s/*.txt", shelves)), 0, NULL, &found);
    int count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        count += strstr(scratch_read(strstr(found.gl_pathv[i], STATE), NULL), text) != NULL;
    globfree(&found);
    return count;
}

static bool is_stored(const char *moves)
{
    return count_stored("*finished", scratch_format("moves %s\n", moves)) == 1;
}

/* Two people: drops a disc after `moves`, and goes past the pass screen. */
static void play(struct pty *pty, const char *moves, const char *column)
{
    game_wait(pty, moves, "to move");
    pty_send(pty, column);
    game_wait(pty, scratch_format("%s%s", moves, column), "Pass to Player");
    pty_send(pty, "c");
    game_wait(pty, scratch_format("%s%s", moves, column), "to move");
}

/* Waits for the match to be back, with or without the move that was under way. */
static struct pty *resume(const char *before, const char *after)
{
    struct pty *pty = game_start(GAME("--resume", "--no-animation", "--no-voice"));
    PTY_WAIT(pty, (game_shows(pty, before, 1) && pty_find(pty, "to move", NULL)) ||
                      (game_shows(pty, after, 1) && pty_find(pty, "Pass to Player", NULL)));
    return pty;
}

static struct pty *start_afresh(void)
{
    process_must(WORDS("rm", "-rf", scratch_path(STATE)));
    struct pty *pty = game_start(GAME("--pass", "--no-animation", "--no-voice"));
    play(pty, "", "4");
    return pty;
}

/* Returns whether the move had been shown. The delays run from 30 microseconds to 60 ms. One in
 * three counts from the frame and not the key, so that a slow machine too has moves to lose. */
static bool drop_and_kill(struct pty *pty, int column, fir_rng *rng)
{
    const int count = game_board(pty).count;
    const long delay = (30000L + fir_rng_below(rng, 30000)) << fir_rng_below(rng, 11);
    pty_send(pty, scratch_format("%d", column + 1));
    if (fir_rng_below(rng, 3) == 0)
        PTY_WAIT(pty, game_board(pty).count > count);
    nanosleep(&(struct timespec){.tv_nsec = delay}, NULL);
    pty_signal(pty, SIGKILL);
    assert_int_equal(pty_wait_for_exit(pty), 128 + SIGKILL);
    pty_hang_up(pty);
    return game_board(pty).count > count || !pty_find(pty, "to move", NULL);
}

static void the_move_last_shown_survives_a_kill(void **state)
{
    fir_rng columns = {4}, delays = {9};
    const int kills = test_count(25, 500);
    int shown_count = 0, saved_count = 0;
    const char *moves = "4";
    struct pty *pty = start_afresh();
    for (int i = 0; i < kills; i++) {
        fir_board board = board_after(moves);
        int column;
        do
            column = fir_rng_below(&columns, FIR_COLUMNS);
        while (fir_board_drop(&board, column) != FIR_OK);
        const char *after = scratch_format("%s%d", moves, column + 1);
        const bool shown = drop_and_kill(pty, column, &delays), saved = is_stored(after);
        shown_count += shown;
        saved_count += saved;
        assert_int_equal(count_stored("*", ""), 1);
        assert_true(saved || (!shown && is_stored(moves)));
        if (saved && fir_board_state(board) != FIR_PLAYING) {
            moves = "4";
            pty = start_afresh();
            continue;
        }
        pty = resume(moves, after);
        moves = saved ? after : moves;
        if (saved)
            pty_send(pty, "c");
        game_wait(pty, moves, "to move");
    }
    print_message("%d kills: %d before the save, %d before the frame, %d after it\n", kills,
                  kills - saved_count, saved_count - shown_count, shown_count);
    assert_true(shown_count > 0);
    game_quit(pty);
}

static void the_title_offers_a_killed_match(void **state)
{
    struct pty *pty = start_afresh();
    play(pty, "4", "5");
    pty_signal(pty, SIGKILL);
    assert_int_equal(pty_wait_for_exit(pty), 128 + SIGKILL);
    pty = game_start(GAME("--no-animation"));
    pty_send(pty, mouse_tap(MOUSE_SGR, pty_wait_for(pty, "Resume")));
    game_wait(pty, "45", "Player 1 to move");
    game_quit(pty);
}

/* The leak checker cannot work in a traced process. */
static struct pty *start_traced(const char *what)
{
    const char *options = getenv("ASAN_OPTIONS");
    const char *no_leaks = scratch_format("ASAN_OPTIONS=%s:detect_leaks=0", options ? options : "");
    return pty_start(WORDS("strace", "-y", "-s", "4096", "-o", scratch_path("trace"), "-e", what,
                           process_program(), "--pass", "--no-animation"),
                     (struct pty_options){.environment = WORDS(no_leaks)});
}

/* One letter for each call of interest, with repeats merged. */
static const char *steps_in_trace(void)
{
    static const struct {
        const char *call, *detail;
        char letter;
    } kinds[] = {
        {"read(0", "\"5\"", 'K'},     {"write(", ".txt.new-", 'W'},    {"fsync(", ".txt.new-", 'S'},
        {"rename", ".txt.new-", 'R'}, {"fsync(", "/unfinished>", 'F'}, {"write(1<", "", 'T'},
    };
    const char *steps = " ";
    char *rest = (char *)scratch_read("trace", NULL);
    for (const char *line; (line = strtok_r(rest, "\n", &rest));)
        for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
            if (strstr(line, kinds[i].call) == line && strstr(line, kinds[i].detail) &&
                steps[strlen(steps) - 1] != kinds[i].letter)
                steps = scratch_format("%s%c", steps, kinds[i].letter);
    return steps;
}

static void a_move_is_on_the_disk_before_it_is_on_the_screen(void **state)
{
    struct pty *pty = start_traced("trace=read,write,fsync,/^rename");
    play(pty, "", "5");
    play(pty, "5", "5");
    game_quit(pty);
    /* Key, Write, Sync, Rename, sync the Folder, and only then the Terminal. */
    int keys = 0;
    for (const char *at = steps_in_trace(); (at = strchr(at, 'K')); at++, keys++)
        assert_string_equal(scratch_format("%.6s", at), "KWSRFT");
    assert_int_equal(keys, 2);
}

static void two_copies_keep_their_own_matches(void **state)
{
    struct pty *one = game_start(GAME("--pass", "--no-animation"));
    struct pty *other = game_start(GAME("--pass", "--no-animation"));
    play(one, "", "1");
    play(other, "", "7");
    play(one, "1", "2");
    play(other, "7", "6");
    game_quit(one);
    game_quit(other);
    assert_true(is_stored("12") && is_stored("76"));
    assert_int_equal(count_stored("*", ""), 2);
}

static void two_copies_of_one_match_both_survive(void **state)
{
    game_quit(start_afresh());
    struct pty *one = resume("4", "4"), *other = resume("4", "4");
    pty_send(one, "1");
    pty_send(other, "7");
    game_wait(one, "41", "Pass to Player");
    game_wait(other, "47", "Pass to Player");
    pty_send(one, "c");
    pty_send(other, "c");
    play(one, "41", "2");
    play(other, "47", "6");
    game_quit(one);
    game_quit(other);
    assert_true(is_stored("412") && is_stored("476"));
    assert_int_equal(count_stored("*", ""), 2);
}

static void expect_one_notice(struct pty *pty, const char *cause)
{
    game_wait(pty, "", "to move");
    pty_send(pty, "4");
    pty_wait_for(pty, "Cannot save");
    pty_wait_for(pty, cause);
    pty_send(pty, "c");
    game_wait(pty, "4", "to move");
    pty_send(pty, "5");
    game_wait(pty, "45", "Pass to Player");
    pty_wait_for(pty, "Quit");
    assert_false(pty_find(pty, "Cannot save", NULL));
    pty_send(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
}

static void a_full_disk_gets_one_notice(void **state)
{
    expect_one_notice(start_traced("inject=fsync:error=ENOSPC"), "No space left");
    expect_one_notice(game_start(WORDS("sh", "-c", "ulimit -f 0; exec \"$0\" --pass --no-animation",
                                       process_program())),
                      "too large");
    assert_int_equal(rmdir(scratch_path(STATE "unfinished")), 0); /* nothing half written */
}

/* Without its capabilities, root is bound by permissions like anyone else. */
static struct pty *start_unprivileged(const char *home)
{
    const char *const *argv = WORDS("setpriv", "--bounding-set=-all", "--inh-caps=-all",
                                    process_program(), "--pass", "--no-animation");
    return pty_start(
        geteuid() == 0 ? argv : argv + 3,
        (struct pty_options){.environment = WORDS(home, "XDG_STATE_HOME", "XDG_CONFIG_HOME")});
}

static void a_read_only_or_missing_home_gets_one_notice(void **state)
{
    assert_int_equal(mkdir(scratch_path("locked"), 0500), 0);
    for (const char *const *home = WORDS("locked", "locked/missing"); *home; home++)
        expect_one_notice(start_unprivileged(scratch_format("HOME=%s", scratch_path(*home))),
                          "Permission denied");
    expect_one_notice(start_unprivileged("HOME"), "HOME is not set");
}

/* The bad file is the latest, and the good match behind it must still come up. */
static void resume_past(const char *text, off_t size, const char *notice)
{
    game_quit(start_afresh());
    scratch_write(STATE "unfinished/bad.txt", text);
    assert_int_equal(truncate(scratch_path(STATE "unfinished/bad.txt"), size), 0);
    struct pty *pty = pty_start(GAME("--resume"), (struct pty_options){.columns = 200, .rows = 40});
    pty_wait_for(pty, notice);
    pty_wait_for(pty, "bad.txt");
    pty_send(pty, "l");
    play(pty, "4", "4");
    game_quit(pty);
}

static void a_damaged_file_is_set_aside_and_named(void **state)
{
    const char *text = "fourinarow match 1\nrules 7x6\npla\033[2J";
    resume_past(text, (off_t)strlen(text), "set aside");
    assert_false(scratch_exists(STATE "unfinished/bad.txt"));
    assert_string_equal(scratch_read(STATE "damaged/bad.txt", NULL), text);
    assert_true(is_stored("44"));
}

static void a_file_from_a_newer_version_is_left_untouched(void **state)
{
    const char *text = "fourinarow match 99\nsomething new\n";
    resume_past(text, (off_t)strlen(text), "newer version");
    assert_string_equal(scratch_read(STATE "unfinished/bad.txt", NULL), text);
    assert_true(is_stored("44"));
}

static void a_huge_file_is_refused_unread(void **state)
{
    resume_past("fourinarow match 1\n", (off_t)1 << 36, "larger than 64 KiB");
    assert_int_equal(unlink(scratch_path(STATE "unfinished/bad.txt")), 0); /* it was left there */
    assert_true(is_stored("44"));
}

static void expect_settings_kept(const char *text, const char *notice)
{
    scratch_write("config/fourinarow/config", text);
    struct pty *pty = pty_start(GAME("--pass"), (struct pty_options){.columns = 200, .rows = 40});
    pty_wait_for(pty, notice);
    pty_send(pty, "m");
    play(pty, "", "4");
    game_quit(pty);
    assert_string_equal(scratch_read("config/fourinarow/config", NULL), text);
}

static void newer_or_oversized_settings_are_never_rewritten(void **state)
{
    expect_settings_kept("version = 99\nmute = off\n", "newer version");
    expect_settings_kept(scratch_format("#%070000d\n", 0), "not read");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_move_last_shown_survives_a_kill),
        SCRATCH_TEST(the_title_offers_a_killed_match),
        SCRATCH_TEST(a_move_is_on_the_disk_before_it_is_on_the_screen),
        SCRATCH_TEST(two_copies_keep_their_own_matches),
        SCRATCH_TEST(two_copies_of_one_match_both_survive),
        SCRATCH_TEST(a_full_disk_gets_one_notice),
        SCRATCH_TEST(a_read_only_or_missing_home_gets_one_notice),
        SCRATCH_TEST(a_damaged_file_is_set_aside_and_named),
        SCRATCH_TEST(a_file_from_a_newer_version_is_left_untouched),
        SCRATCH_TEST(a_huge_file_is_refused_unread),
        SCRATCH_TEST(newer_or_oversized_settings_are_never_rewritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
