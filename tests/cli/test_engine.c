/* UGI through the real program: `fourinarow engine` as a runner drives it, and play with --engine.
 */
#include "formats/ugi.h"
#include "support/game.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define ENGINE(...) GAME("engine", __VA_ARGS__)

static const char *ask(const char *commands)
{
    return process_output(ENGINE("--seed", "1"), commands);
}

static void greets_and_answers_queries(void **state)
{
    expect_in_order(ask("ugi\r\n\r\n  isready"), WORDS("id name fourinarow perfect\n",
                                                       "option name Level ", "\nugiok\nreadyok\n"));
    static const char *const cases[][2] = {
        {"startpos", "true\nresponse false\nresponse none"},
        {"startpos moves 4", "false\nresponse false\nresponse none"},
        {"startpos moves 1 2 a b a3 b3 1", "false\nresponse true\nresponse p1win"},
        {"fen 7/7/7/7/3y3/2yrr2 r moves 1 4 1 4 2 4", "true\nresponse true\nresponse p2win"},
        {"fen yryr/yryr/ryry/ryry r", "true\nresponse true\nresponse draw"},
        {"fen 10/10/10/9r y moves 1 0 1 0 1 0", "false\nresponse true\nresponse p1win"},
    };
    const char *asked = "", *answered = "";
    for (int i = 0; i < COUNT_OF(cases); i++) {
        asked = scratch_format("%sposition %s\nquery p1turn\nquery gameover\nquery result\n", asked,
                               cases[i][0]);
        answered = scratch_format("%sresponse %s\n", answered, cases[i][1]);
    }
    assert_string_equal(ask(asked), answered);
}

static void plays_what_each_level_plays(void **state)
{
    const fir_game game = game_from_moves(&(fir_moves){4, {3, 3, 4, 2}});
    struct text answers = {0};
    const char *asked = "position startpos moves 4 4 5 3\n";
    for (int i = 0, move; fir_level_name((fir_level)i); i++) {
        asked = scratch_format("%ssetoption name Level value %s\ngo depth 1\n", asked,
                               fir_level_name((fir_level)i));
        assert_int_equal(fir_game_bot_move(NULL, (fir_level)i, &game, 1, NULL, &move), FIR_OK);
        ugi_add_best_move(&answers, move);
    }
    assert_string_equal(ask(asked), text_string(&answers));
    text_free(&answers);
}

static void plays_every_board(void **state)
{
    assert_string_equal(
        process_output(ENGINE("--board", "10x4", "--connect", "3", "--bot", "normal"),
                       "position startpos moves 0 1 0 2\ngo\n"),
        "bestmove 0\n");
    assert_string_equal(ask("setoption name PopOut value true\nsetoption name Level value normal\n"
                            "position fen 7/7/7/3r3/rrry3/yyrr1yy y moves 7\ngo\n"),
                        "bestmove p4\n");
}

static void keeps_to_a_limit_and_stops_when_told(void **state)
{
    /* No limit is so short that it misses a block. */
    expect_in_order(
        ask("position startpos moves 1 7 1 7 1\ngo movetime 0\ngo p1time 9999 p2time -3\n"
            "go\nstop\ngo infinite\n"),
        WORDS("bestmove 1\n", "bestmove 1\n", "bestmove 1\n", "bestmove 1\n"));
    assert_string_equal(process_output(ENGINE("--bot", "easy"),
                                       "position startpos moves 1 7 1 7 1 6\ngo "
                                       "infinite\nisready\nstop\nstop\nquit\nisready\n"),
                        "readyok\nbestmove 1\n");
}

static void says_what_is_wrong_and_goes_on(void **state)
{
    const char *const positions[][2] = {
        {"startpos moves 8", "The move '8'"},
        {"startpos moves 4 d1", "The move 'd1'"},
        {"startpos moves 44", "The move '44'"},
        {"startpos moves 1 2 1 2 1 2 1 2", "The move '2'"},
        {"startpos \033[2J", "The word '?[2J'"},
        {"", "not complete"},
        {"fen 7/7/7/7/7/6 r", "equal width"},
        {"fen 7/7/7/7/7/7", "then r or y"},
        {"fen 7/7/7/7/r6/7 y", "No game"},
        {"fen 7/7/7/7/7/r6 r", "not the one to move"},
        {scratch_format("startpos%*s moves 4", 2 * UGI_LINE_LIMIT, ""), "longer than"},
    };
    const char *asked = "", *parts[2 * COUNT_OF(positions) + 1] = {NULL};
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        asked = scratch_format("%sposition %s\ngo\nquery gameover\nuginewgame\nquery gameover\n",
                               asked, positions[i][0]);
        parts[2 * i] = positions[i][1];
        parts[2 * i + 1] = "\nbestmove none\nresponse true\nresponse false\n";
    }
    expect_in_order(ask(asked), parts);
    expect_in_order(ask("setoption name Hash value 1\nsetoption name Rows value 11\nquery x\n"),
                    WORDS("no option 'Hash'", "'11' is not allowed", "\nresponse unknown\n"));
}

/* A program that leaves its process's number behind, and does this when it is asked for a move. */
static const char *bot_that(const char *does)
{
    scratch_write("bot.sh",
                  scratch_format("echo $$ >\"$HOME/pid\"\n"
                                 "while read -r word rest; do case $word in\n"
                                 "ugi) printf 'id name Tin\\033 Man of the woods\\nugiok\\n' ;;\n"
                                 "isready) echo readyok ;;\n"
                                 "go) : >\"$HOME/asked\"; %s ;;\n"
                                 "esac; done\n",
                                 does));
    return scratch_format("sh '%s'", scratch_path("bot.sh"));
}

static bool bot_runs(void)
{
    const pid_t process = (pid_t)strtol(scratch_read("pid", NULL), NULL, 10);
    assert_true(process > 1);
    return kill(process, 0) == 0;
}

static const char *stored_matches(void)
{
    return process_output(
        WORDS("find", scratch_path(""), "-name", "2*.txt", "-type", "f", "-exec", "cat", "{}", "+"),
        NULL);
}

static void a_match_goes_on_only_with_a_program_that_is_given(void **state)
{
    const char *bot = bot_that("echo bestmove 7");
    assert_holds(process_output(GAME("--line", "--engine", bot), "1\n1\n"), "Engine: column 7");
    assert_false(bot_runs());
    expect_in_order(
        stored_matches(),
        WORDS("fourinarow match 2\n", "player 2 bot engine Tin? Man of the\n", "moves 1717\n"));
    assert_null(strstr(stored_matches(), "bot.sh"));

    scratch_write("pid", "");
    assert_holds(process_output(GAME("--line", "--resume"), ""), "give it with --engine");
    assert_holds(process_output(GAME("--line"), "history\nresume 1\n"), "give it with --engine");
    assert_string_equal(scratch_read("pid", NULL), "");

    const char *stats = process_output(GAME("stats", "--json"), NULL);
    (void)process_output(GAME("--line", "--resume", "--engine", bot), "1\n1\n");
    assert_holds(stored_matches(), "moves 1717171\nresult player 1 wins\n");
    const char *after = process_output(GAME("stats", "--json"), NULL);
    assert_memory_equal(after, stats, (size_t)(strstr(stats, "\"accuracy\"") - stats));

    /* With no program given, a retry is against our own bot. */
    scratch_write("pid", "");
    (void)process_output(GAME("--line"), "replay 1\nretry\n4\n");
    assert_holds(stored_matches(), "player 2 bot normal\n");
    assert_string_equal(scratch_read("pid", NULL), "");
}

static void a_program_that_fails_forfeits(void **state)
{
    expect_in_order(process_output(GAME("--line", "--engine", bot_that("echo bestmove 9")), "4\n"),
                    WORDS("The program", "9", "forfeits."));
    assert_holds(stored_matches(), "moves 4\nresigned 2\nresult player 1 wins\n");
    expect_in_order(
        process_output(GAME("--line", "--second", "--engine", bot_that("echo Oops >&2; exit")),
                       "undo\n"),
        WORDS("Oops", "forfeits.", "Oops", "forfeits."));
    (void)process_output(GAME("stats"),
                         NULL); /* which would complain of a record that it cannot read */
}

static void our_own_engine_can_be_played_on_any_board(void **state)
{
    const char *own = scratch_format("'%s' engine --bot normal", process_program());
    (void)process_output(
        GAME("--line", "--engine", own, "--board", "10x4", "--connect", "3", "--moves", "010"), "");
    assert_holds(stored_matches(), "moves 0100\n");
    /* The choice of the engine is for this run alone. */
    assert_holds(process_output(GAME("--line", "--engine", own), "new hard\nnew engine\nset bot\n"),
                 "engine");
    assert_holds(process_output(GAME("--line"), "set bot\n"), "hard");
}

static void the_screen_lives_while_the_program_thinks(void **state)
{
    struct pty *pty = game_start(GAME("--no-animation", "--engine", bot_that("exec sleep 60")));
    game_wait_for_turn(pty, 0);
    pty_send(pty, "4");
    game_wait(pty, "4", "Engine is thinking");
    WAIT_UNTIL(scratch_exists("asked"));
    pty_send(pty, "u");
    game_wait_for_turn(pty, 0);
    game_quit(pty);
    assert_false(bot_runs());

    pty = game_start(GAME("--no-animation", "--second", "--engine", bot_that("echo bestmove x")));
    pty_wait_for(pty, "forfeits.");
    pty_wait_for(pty, "The program");
    game_quit(pty);
}

static void expect_refusal(const char *const argv[], int status, const char *part)
{
    struct process_result result = process_run(argv, NULL);
    assert_int_equal(result.status, status);
    assert_holds(result.err, part);
    assert_string_equal(result.out, "");
    process_result_free(&result);
}

static void wrong_usage_is_refused(void **state)
{
    const char *bot = bot_that(":");
    expect_refusal(GAME("--engine", scratch_path("missing")), 1, "No such file");
    expect_refusal(GAME("--engine", " "), 2, "needs the command");
    expect_refusal(GAME("--engine", "'a"), 2, "--engine: ");
    expect_refusal(GAME("--engine", bot, "--pass"), 2, "'--pass'");
    expect_refusal(GAME("--engine", bot, "--kiosk"), 2, "'--kiosk'");
    expect_refusal(ENGINE("--bot", "perfect", "--popout"), 2, "PopOut");
    expect_refusal(ENGINE("--bot", "rival"), 2, "rival");
    assert_false(scratch_exists("pid"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(greets_and_answers_queries),
        SCRATCH_TEST(plays_what_each_level_plays),
        SCRATCH_TEST(plays_every_board),
        SCRATCH_TEST(keeps_to_a_limit_and_stops_when_told),
        SCRATCH_TEST(says_what_is_wrong_and_goes_on),
        SCRATCH_TEST(a_match_goes_on_only_with_a_program_that_is_given),
        SCRATCH_TEST(a_program_that_fails_forfeits),
        SCRATCH_TEST(our_own_engine_can_be_played_on_any_board),
        SCRATCH_TEST(the_screen_lives_while_the_program_thinks),
        SCRATCH_TEST(wrong_usage_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
