/* Solving at full size: the public test sets, progress on a terminal, and little memory. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/game.h"
#include "support/referee.h"

#define SETS "../shared/positions"

enum { SET_SIZE = 1000, LINE_SIZE = 64 };

/* Sanitizers slow the search severalfold, and cannot run under a limit on address space. */
static const char *optimised_program(void)
{
    const char *program = getenv("FOURINAROW_OPTIMISED");
    assert_non_null(program);
    return program;
}

/* A seeded share of a set's lines. */
static const char *read_share(const char *name, int wanted, fir_rng *rng)
{
    FILE *file = fopen(scratch_format(SETS "/%s.txt", name), "r");
    assert_non_null(file);
    char *share = calloc(SET_SIZE, LINE_SIZE);
    scratch_defer(free, share);
    char *end = share;
    for (int left = SET_SIZE; left > 0; left--) {
        char line[LINE_SIZE];
        assert_non_null(fgets(line, sizeof line, file));
        if (fir_rng_below(rng, left) < wanted) {
            end += sprintf(end, "%.*s\n", (int)strcspn(line, "\r\n"), line);
            wanted--;
        }
    }
    fclose(file);
    return share;
}

static void solve_public_sets(const char *option, uint64_t seed)
{
    static const struct {
        const char *name;
        int quick;
    } sets[] = {{"end-easy", SET_SIZE}, {"middle-easy", SET_SIZE}, {"middle-medium", 200},
                {"begin-easy", 200},    {"begin-medium", 20},      {"begin-hard", 2}};
    if (access(SETS, F_OK) != 0) {
        print_message("The public test sets are not in " SETS ".\n");
        skip();
    }
    fir_rng rng = {seed};
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
        const char *lines = read_share(sets[i].name, test_count(sets[i].quick, SET_SIZE), &rng);
        struct process_result result =
            process_run(WORDS(optimised_program(), "solve", "--check", option), lines);
        assert_string_equal(result.err, "");
        assert_string_equal(result.out, lines);
        assert_int_equal(result.status, 0);
        process_result_free(&result);
    }
}

static void the_public_sets_score_right(void **state)
{
    solve_public_sets("--", 1);
}

static void the_public_sets_score_right_without_the_book(void **state)
{
    solve_public_sets("--no-book", 2);
}

static void check(const char *lines, const char *out, const char *problem)
{
    struct process_result result = process_run(GAME("solve", "--check"), lines);
    assert_string_equal(result.out, out);
    if (problem)
        assert_holds(result.err, problem);
    else
        assert_string_equal(result.err, "");
    assert_int_equal(result.status, problem ? 1 : 0);
    process_result_free(&result);
}

static void check_reads_the_rows_of_a_table(void **state)
{
    for (const char *const *row =
             WORDS("\"4455\",\"18\"", "4455,18,ok", "4455;\"+18\";7;9", "4455\t18\tseen 2 times",
                   "\"4,4,5,5\",18,3", "4,4,5,5,18,ok", "  4455 18", "4455,18,#N/A");
         *row; row++)
        check(*row, "4455 18\n", NULL);
    check(" 1\n,1\n\t1\tok\n\"\",\"1\"\n \n", "- 1\n- 1\n- 1\n- 1\n", NULL);
    check("4,-1,ok", "4 -1\n", NULL);
    check("4455,\"-3\",ok", "4455 18\n", "4455 scores 18, not -3");
    check("1\n", "", "no score follows");
    check("4,4,9,5,18", "", "move 3: there is no column 9");
}

static void check_reports_the_errors_of_a_spreadsheet(void **state)
{
    check("#N/A,18\n4455,18\n", "4455 18\n", "line 1: #N/A is a spreadsheet's error");
    check("4455,18\n\"#REF!\",\"18\"\n", "4455 18\n", "line 2: #REF! is");
    check("#VALUE! -3", "", "#VALUE! is");
    check("4455,#DIV/0!", "", "#DIV/0! is");
    check("#moves,score\n #N/A marks a gap\n#4455,3\n#TODO!\n4455,18\n", "4455 18\n", NULL);
}

/* Under the sanitizers the empty board takes many seconds on any machine. */
static void long_work_shows_progress_on_a_terminal(void **state)
{
    struct pty *pty = game_start(GAME("solve", "--no-book", "--threads", "1", "4455", "-"));
    assert_int_equal(pty_wait_for(pty, "4455 18").row, 0);
    assert_int_equal(pty_wait_for(pty, "M positions: solving -").row, 1);
    pty_signal(pty, SIGINT);
    assert_int_equal(pty_wait_for_exit(pty), 128 + SIGINT);
}

/* 32 MiB in all: half of the table that the solver asks for. */
#define IN_LITTLE_MEMORY(...)                                                                      \
    WORDS("sh", "-c", "ulimit -v 32768 && exec \"$0\" \"$@\"", optimised_program(), __VA_ARGS__)

static void less_memory_means_a_smaller_table(void **state)
{
    struct process_result result = process_run(
        IN_LITTLE_MEMORY("solve", "--no-book", "--all", "--threads", "4", "226744515337"), NULL);
    assert_string_equal(result.err, "");
    assert_string_equal(result.out, "226744515337 -1 0 -1 7 6 -2 0\n");
    assert_int_equal(result.status, 0);
    process_result_free(&result);
}

static void perfect_plays_on_in_little_memory(void **state)
{
    struct pty *pty =
        game_start(IN_LITTLE_MEMORY("--bot", "perfect", "--second", "--moves", "226744515337"));
    game_wait(pty, "2267445153374", "Your turn");
    game_quit(pty);
}

static void with_no_memory_left_the_bot_still_moves(void **state)
{
    struct pty *pty = game_start(WORDS(optimised_program(), "--bot", "perfect", "--no-animation",
                                       "--moves", "4444445665325133")); /* past the book */
    game_wait_for_turn(pty, 16);
    assert_int_equal(prlimit(pty_process(pty), RLIMIT_AS, &(struct rlimit){0, 0}, NULL), 0);
    pty_send(pty, "2");
    pty_wait_for(pty, "Memory is short");
    game_wait_for_turn(pty, 18);
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_public_sets_score_right),
        SCRATCH_TEST(the_public_sets_score_right_without_the_book),
        SCRATCH_TEST(check_reads_the_rows_of_a_table),
        SCRATCH_TEST(check_reports_the_errors_of_a_spreadsheet),
        SCRATCH_TEST(long_work_shows_progress_on_a_terminal),
        SCRATCH_TEST(less_memory_means_a_smaller_table),
        SCRATCH_TEST(perfect_plays_on_in_little_memory),
        SCRATCH_TEST(with_no_memory_left_the_bot_still_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
