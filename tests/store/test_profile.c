/* What --player changes, and what it leaves alone. */
#include "support/people.h"

#define WIN_AS_ANN(...)                                                                            \
    GAME("--player", "ann", "--line", "--pass", "--moves", "121212", __VA_ARGS__)

static void play_the_win(const char *const argv[])
{
    struct process_result result = process_run(argv, "1\n");
    assert_int_equal(result.status, 0);
    process_result_free(&result);
}

static void stats_reads_the_players_record(void **state)
{
    play_the_win(WIN_AS_ANN("--quick"));
    assert_true(scratch_exists("state/fourinarow/players/ann/fourinarow/finished"));
    assert_holds(people_output(GAME("stats", "--player", "ann", "--json"), 0), "_1_wins\": 1");
    assert_holds(people_output(GAME("--player", "ann", "stats", "--json"), 0), "_1_wins\": 1");
    assert_holds(people_output(GAME("stats", "--json"), 0), "_1_wins\": 0");
    assert_holds(people_output(GAME("stats", "--player", "../ann"), 2), "--player takes");
}

static void children_get_the_callers_folders(void **state)
{
    const char *player =
        scratch_format("sh -c 'cat >/dev/null; echo $XDG_CONFIG_HOME $XDG_STATE_HOME >\"$0\"' '%s'",
                       scratch_path("seen"));
    play_the_win(WIN_AS_ANN("--voice", "--audio-command", player));
    assert_string_equal(scratch_read("seen", NULL),
                        scratch_format("%s %s\n", scratch_path("config"), scratch_path("state")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(stats_reads_the_players_record),
        SCRATCH_TEST(children_get_the_callers_folders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
