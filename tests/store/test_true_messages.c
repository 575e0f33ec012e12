/* "None" and "lost" are said only when it is so. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/people.h"

#define STATE "state/fourinarow/"
#define UNREAD "Some matches could not be read."
#define LATEST "The latest moves are not saved."

/* Without its capabilities, root is bound by permissions like anyone else. */
#define UNPRIVILEGED(...)                                                                          \
    (WORDS("setpriv", "--bounding-set=-all", "--inh-caps=-all", process_program(), __VA_ARGS__) +  \
     (geteuid() == 0 ? 0 : 3))
#define ON_FULL_DISK(...)                                                                          \
    WORDS("sh", "-c", "(ulimit -f 0; exec \"$0\" \"$@\") | cat", process_program(), __VA_ARGS__)

static const char *play(const char *const argv[], const char *script)
{
    struct process_result result = process_run(argv, script);
    const char *out = scratch_format("%s", result.out);
    process_result_free(&result);
    assert_int_equal(result.status, 0);
    return out;
}

static void unlock(void *path)
{
    (void)chmod(path, 0700);
}

static void lock(const char *folder, mode_t mode)
{
    const char *path = scratch_path(folder);
    assert_int_equal(chmod(path, mode), 0);
    scratch_defer(unlock, (void *)path);
}

static void store_and_lock_matches(void)
{
    play(GAME("--line", "--pass", "--moves", "121212"), "1\nnew\n4\n");
    lock(STATE "finished", 0);
    lock(STATE "unfinished", 0600);
}

static void stats_prints_no_zeros_for_an_unread_folder(void **state)
{
    store_and_lock_matches();
    const char *out = people_output(UNPRIVILEGED("stats"), 1);
    expect_in_order(out,
                    WORDS("Permission denied", "/unfinished.", "Permission denied", "/finished."));
    assert_null(strstr(out, "Level"));
    assert_null(strstr(people_output(UNPRIVILEGED("stats", "--json"), 1), "wins"));
}

static void line_mode_does_not_deny_unread_matches(void **state)
{
    store_and_lock_matches();
    const char *out =
        play(UNPRIVILEGED("--line", "--resume"), "history\nstats\nresume\nreplay 1\n");
    expect_in_order(out, WORDS("Cannot read the matches: Permission denied", "Type new", UNREAD,
                               UNREAD, UNREAD, UNREAD));
    assert_null(strstr(out, "No "));
    assert_null(strstr(out, "There is no"));
}

static void the_screen_does_not_deny_unread_matches(void **state)
{
    store_and_lock_matches();
    for (const char *const *item = WORDS("History", "Stats"); *item; item++) {
        struct pty *pty = game_start(UNPRIVILEGED("--no-voice"));
        pty_wait_for(pty, "Cannot read the matches");
        game_tap(pty, *item);
        pty_wait_for(pty, UNREAD);
        assert_false(pty_find(pty, "Easy", NULL));
        game_quit(pty);
    }
}

static void an_unread_lobby_is_not_called_empty(void **state)
{
    const char *unread = "The list of games cannot be read.";
    play(GAME("--line"), "host\n");
    lock("lobby", 0300);
    assert_holds(people_output(UNPRIVILEGED("join"), 1), unread);
    assert_holds(play(UNPRIVILEGED("--line"), "watch\n"), unread);
    struct pty *pty = game_start(UNPRIVILEGED("--no-voice"));
    game_tap(pty, "Friends");
    pty_wait_for(pty, "No list of games");
    game_quit(pty);
}

static void a_full_disk_after_resume_costs_only_the_latest_moves(void **state)
{
    assert_holds(play(ON_FULL_DISK("--line", "--pass"), "4\n"), "Not saved: the match is lost.\n");
    play(GAME("--line", "--pass"), "4\n");
    const char *out = play(ON_FULL_DISK("--line", "--resume"), "5\nnew\nno\n");
    expect_in_order(
        out, WORDS("Cannot save the latest moves", LATEST " Give them up?", LATEST "\nGoodbye."));
    assert_null(strstr(out, "lost"));

    struct pty *pty = game_start(
        WORDS("sh", "-c", "ulimit -f 0; exec \"$0\" --resume --no-animation", process_program()));
    game_wait(pty, "4", "Pass to Player 2");
    pty_send(pty, "c");
    game_wait(pty, "4", "to move");
    pty_send(pty, "5");
    pty_wait_for(pty, "Cannot save the latest moves");
    pty_send(pty, "n");
    pty_wait_for(pty, LATEST);
    game_quit(pty);
    assert_false(pty_mode(pty, MODE_ALTERNATE_SCREEN));
    assert_holds(pty_screen(pty), LATEST);
}

static void a_thousand_wins_stay_apart_on_a_small_screen(void **state)
{
    for (int i = 0; i < 1100; i++)
        scratch_write(scratch_format(STATE "finished/%d.txt", i),
                      scratch_format(
                          "fourinarow match 1\nrules 7x6\nplayed 2026-03-14T09:26:53Z\nkind quick\n"
                          "player 1 human\nplayer 2 bot %s\nseed 1\nround 1 starter 1 moves "
                          "1212121\nresult player 1 wins\n",
                          i < 1000 ? "easy" : "perfect"));
    struct pty *pty = game_start(GAME("--no-voice"));
    game_tap(pty, "Stats");
    pty_wait_for(pty, "Streak");
    pty_resize(pty, 32, 12);
    pty_wait_for(pty, "Perfect: 100 won");
    expect_in_order(pty_screen(pty),
                    WORDS("Easy: 1000 won,", "Streak 1000,", "1000.", "Normal   Not played"));
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(stats_prints_no_zeros_for_an_unread_folder),
        SCRATCH_TEST(line_mode_does_not_deny_unread_matches),
        SCRATCH_TEST(the_screen_does_not_deny_unread_matches),
        SCRATCH_TEST(an_unread_lobby_is_not_called_empty),
        SCRATCH_TEST(a_full_disk_after_resume_costs_only_the_latest_moves),
        SCRATCH_TEST(a_thousand_wins_stay_apart_on_a_small_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
