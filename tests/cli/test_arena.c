/* `fourinarow arena`, its figures, and the manual's bot. */
#include "game/contest.h"
#include "game/fair.h"
#include "support/check.h"
#include "support/process.h"
#include "support/pty.h"
#include "support/referee.h"
#include "support/scratch.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define ARENA(...) WORDS(process_program(), "arena", __VA_ARGS__)

static const char *after(const char *json, const char *key)
{
    const char *label = scratch_format("\"%s\": ", key);
    assert_holds(json, label);
    return strstr(json, label) + strlen(label);
}

static int number(const char *json, const char *key)
{
    return (int)strtol(after(json, key), NULL, 10);
}

/* Replays every game, and holds the winners and the score to that. */
static void check_games(const char *json, fir_rules rules, int games)
{
    struct contest_score score = {0};
    fir_game opening = {0};
    const char *rest = json;
    for (int i = 0; i < games; i++) {
        const char first = after(rest, "first")[1], second = first == 'a' ? 'b' : 'a';
        assert_int_equal(first, i % 2 == 0 ? 'a' : 'b');
        rest = after(rest, "moves") + 1;
        fir_game game = game_empty(rules);
        assert_int_equal(fir_game_parse(&game, rest, strcspn(rest, "\""), 0, NULL), FIR_OK);
        assert_int_equal(game_continues(&opening, &game) && i > 0, i % 2 == 1);
        opening = game_after(&game, FAIR_DISCS);
        const fir_state state = fir_game_state(&game);
        assert_int_not_equal(state, FIR_PLAYING);
        const int winner = state == FIR_FIRST_WON ? first : second;
        assert_int_equal(after(rest, "winner")[1], state == FIR_DRAWN ? "null"[1] : winner);
        ++*(state == FIR_DRAWN ? &score.draws : winner == 'a' ? &score.wins : &score.losses);
    }
    assert_null(strstr(rest, "\"moves\""));
    assert_int_equal(number(json, "games"), games);
    assert_int_equal(number(json, "wins"), score.wins);
    assert_int_equal(number(json, "draws"), score.draws);
    assert_int_equal(number(json, "losses"), score.losses);
}

static void each_opening_is_played_from_both_sides(void **state)
{
    check_games(process_output(ARENA("easy", "normal", "--games=21", "--seed=1", "--json"), NULL),
                STANDARD_RULES, 21);
    const char *engine = scratch_format("'%s' engine --bot easy --seed 1", process_program());
    check_games(process_output(ARENA(engine, "easy", "--games=4", "--seed=1", "--json",
                                     "--board=10x4", "--connect=3", "--popout"),
                               NULL),
                (fir_rules){10, 4, 3, true}, 4);
}

static void standard_openings_are_draws_and_do_not_repeat(void **state)
{
    struct openings openings = {.rules = STANDARD_RULES, .rng = {7}};
    fir_solver *solver = fir_solver_new(1, 1, 0);
    fir_game seen[100];
    for (int i = 0; i < COUNT_OF(seen); i++) {
        seen[i] = openings_next(&openings);
        int score = 1;
        assert_int_equal(fir_game_solve(solver, &seen[i], true, NULL, &score), FIR_OK);
        assert_int_equal(score, 0);
        for (int j = 0; j < i; j++)
            assert_false(game_continues(&seen[j], &seen[i]));
    }
    fir_solver_free(solver);
    /* The smallest board runs out of new ones. */
    openings = (struct openings){.rules = {4, 4, 3, false}, .rng = {7}};
    for (int i = 0; i < 300; i++) {
        const fir_game game = openings_next(&openings);
        assert_int_equal(fir_game_count(&game), FAIR_DISCS);
        assert_int_equal(fir_game_state(&game), FIR_PLAYING);
    }
}

static void the_seed_that_it_shows_repeats_the_contest(void **state)
{
    const char *once = process_output(ARENA("easy", "easy", "--games=10"), NULL);
    expect_in_order(once, WORDS("A: easy\nB: easy\n", "Seed: ", " 1/10 ", "A first", " 2/10 ",
                                "B first", "10/10 ", "\nA won ", "\nElo of A over B: "));
    const char *seed = strstr(once, "Seed: ") + strlen("Seed: ");
    seed = scratch_format("--seed=%.*s", (int)strcspn(seed, "."), seed);
    assert_string_equal(process_output(ARENA("easy", "easy", "--games=10", seed), NULL), once);
}

static void the_interval_holds_the_truth_19_times_in_20(void **state)
{
    /* Wilson's interval for 75 in 100 is 65.70% to 82.45%. */
    const struct elo known = contest_elo((struct contest_score){75, 0, 25});
    assert_int_equal(lround(known.value), 191);
    assert_int_equal(lround(known.low), 113);
    assert_int_equal(lround(known.high), 269);

    static const struct {
        int games, win_percent, draw_percent;
    } contests[] = {{20, 50, 0}, {100, 90, 4}, {100, 20, 70}, {400, 30, 30}};
    const int trials = test_count(1000, 100000);
    fir_rng rng = {1};
    for (int i = 0; i < COUNT_OF(contests); i++) {
        const int wins = contests[i].win_percent, draws = contests[i].draw_percent;
        const double points = wins + draws / 2.0, truth = 400 * log10(points / (100 - points));
        int held = 0;
        for (int trial = 0; trial < trials; trial++) {
            struct contest_score score = {0};
            while (contest_games(score) < contests[i].games) {
                const int roll = fir_rng_below(&rng, 100);
                ++*(roll < wins ? &score.wins : roll < wins + draws ? &score.draws : &score.losses);
            }
            const struct elo elo = contest_elo(score);
            held += elo.low <= truth && truth <= elo.high;
        }
        assert_in_range(100 * held / trials, 93, 97);
    }
}

/* A shell program that does this at each `go`. */
static const char *program(const char *deed)
{
    scratch_write("bot", scratch_format("while read -r line; do case $line in ugi) echo ugiok ;;\n"
                                        "isready) echo readyok ;; go*) %s ;; esac; done\n",
                                        deed));
    return scratch_format("sh '%s'", scratch_path("bot"));
}

static void a_wrongdoer_loses_each_game_with_a_message(void **state)
{
    const char *cheat = program("printf 'bestmove \\033c\\n'");
    struct process_result run = process_run(ARENA("easy", cheat, "--games=2", "--json"), NULL);
    assert_int_equal(run.status, 0);
    expect_in_order(run.err, WORDS("B (sh ", "forfeits game 1.", "not a legal move", "game 2."));
    assert_null(strchr(run.err, '\033'));
    expect_in_order(run.out, WORDS("\"forfeit\": \"illegal\"", "\"forfeits\": 0", "\"forfeits\": 2",
                                   "\"wins\": 2", "\"elo\": null", "\"elo_high\": null"));
    process_result_free(&run);

    run = process_run(ARENA("true", "easy", "--games=2", "--empty"), NULL);
    assert_int_equal(run.status, 0);
    assert_holds(run.err, "A (true) forfeits game 2.\nThe program ended without moving.");
    expect_in_order(
        run.out, WORDS("A first, B won  -\n", "lost 2: 0.0%", "A forfeited 2 games.", "at most"));
    process_result_free(&run);
}

static void an_interrupt_ends_the_program_and_keeps_the_score(void **state)
{
    const char *mark = scratch_path("mark"), *pid = scratch_path("pid");
    const char *bot = program(scratch_format(
        "[ -e '%s' ] || { : >'%s'; exit; }; echo $$ >'%s'; exec sleep 100", mark, mark, pid));
    struct pty *pty =
        pty_start(ARENA(bot, "easy", "--json", "--movetime=600000"), (struct pty_options){0});
    pty_wait_for(pty, "1/100");
    WAIT_UNTIL(strchr(scratch_read("pid", NULL), '\n'));
    pty_signal(pty, SIGINT);
    assert_int_equal(pty_wait_for_exit(pty), 128 + SIGINT);
    assert_holds(pty_output(pty), "\"games\": 1, ");
    assert_int_equal(kill((pid_t)strtol(scratch_read("pid", NULL), NULL, 10), 0), -1);
}

static void expect_refusal(const char *const argv[], int status, const char *why)
{
    struct process_result run = process_run(argv, NULL);
    assert_int_equal(run.status, status);
    assert_holds(run.err, why);
    assert_string_equal(run.out, "");
    process_result_free(&run);
}

static void bad_usage_is_explained(void **state)
{
    expect_refusal(ARENA("easy"), 2, "needs two");
    expect_refusal(ARENA("easy", "python3", "bot.py"), 2, "in quotes");
    expect_refusal(ARENA("rival", "easy"), 2, "for play only");
    expect_refusal(ARENA("easy", "perfect", "--popout"), 2, "Perfect does not play");
    expect_refusal(ARENA("easy", " "), 2, "B: it names no program");
    expect_refusal(ARENA("'bot", "easy"), 2, "A: a quote is not closed");
    expect_refusal(ARENA("easy", "easy", "--games=0"), 2, "--games takes");
    expect_refusal(ARENA("easy", "hrad", "--json"), 1, "'hrad' is not a level, and cannot be run");
}

/* What its guests may type is tested with a real server. */
static void a_kiosk_runs_no_program(void **state)
{
    const char *touch = scratch_format("touch '%s'", scratch_path("trace"));
    expect_refusal(ARENA("--kiosk", touch, "easy"), 2, "--kiosk");
    expect_refusal(WORDS(process_program(), "engine", "--kiosk"), 2, "--kiosk");
    expect_refusal(WORDS(process_program(), "--kiosk", "--line", "--second", "--engine", touch), 2,
                   "--kiosk");
    assert_false(scratch_exists("trace"));
}

static void the_manuals_bot_plays_whole_games(void **state)
{
    const char *script = strstr(process_output(WORDS("cat", "man/fourinarow-bots.6"), NULL),
                                "#!/usr/bin/env python3");
    assert_non_null(script);
    const char *text = scratch_format("%.*s\n", (int)(strstr(script, "\n.Ed") - script), script);
    assert_null(strchr(text, '\\')); /* so it reads as it stands in the source */
    scratch_write("dice.py", text);
    process_must(WORDS("chmod", "+x", scratch_path("dice.py")));
    const char *bot = scratch_format("'%s'", scratch_path("dice.py"));
    check_games(process_output(ARENA(bot, "easy", "--games=30", "--seed=1", "--json"), NULL),
                STANDARD_RULES, 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_opening_is_played_from_both_sides),
        cmocka_unit_test(standard_openings_are_draws_and_do_not_repeat),
        SCRATCH_TEST(the_seed_that_it_shows_repeats_the_contest),
        cmocka_unit_test(the_interval_holds_the_truth_19_times_in_20),
        SCRATCH_TEST(a_wrongdoer_loses_each_game_with_a_message),
        SCRATCH_TEST(an_interrupt_ends_the_program_and_keeps_the_score),
        SCRATCH_TEST(bad_usage_is_explained),
        SCRATCH_TEST(a_kiosk_runs_no_program),
        SCRATCH_TEST(the_manuals_bot_plays_whole_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
