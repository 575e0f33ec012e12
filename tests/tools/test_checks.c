/* The scripts that judge the project can fail. */
#include <sys/stat.h>

#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

static void expect_status(const char *const argv[], int status, const char *text)
{
    struct process_result result = process_run(argv, NULL);
    const char *output = scratch_format("%s%s", result.out, result.err);
    const int actual = result.status;
    process_result_free(&result);
    if (actual != status)
        fail_msg("status %d for:\n%s\n%s", actual, text, output);
}

static void expect_verdict(const char *check, const char *file, const char *text, int status)
{
    scratch_write(file, text);
    expect_status(
        WORDS("sh", "-c", "tests=$PWD/tests; cd && exec \"$tests/$0\" \"$1\"", check, file), status,
        text);
}

static void expect_include(const char *file, const char *header, int status)
{
    expect_verdict("check-layers.sh", file, scratch_format("#include %s\n", header), status);
}

static void a_wrong_include_fails(void **state)
{
    expect_include("src/tui/a.c", "\"words/words.h\"", 0);
    expect_include("src/engine/bots/a.c", "\"engine/solver/table.h\"", 0);
    expect_include("src/session/a.c", "\"words/words.h\"", 1);
    expect_include("src/session/a.c", "<words/words.h>", 1);
    expect_include("src/session/a.c", "\"session/../words/words.h\"", 1);
    expect_include("src/tui/a.c", "\"line/line.h\"", 1);
    expect_include("src/tui/a.c", "\"session/state.h\"", 1);
    expect_include("src/tui/a.c", "<curses.h>", 1);
    expect_include("src/os/a.c", "\"game/match.h\"", 1);
    expect_include("src/game/a.c", "\"engine/solver/table.h\"", 1);
    expect_include("src/engine/solver/a.c", "\"engine/bots/judge.h\"", 1);
    expect_include("src/engine/coach/a.c", "\"engine/bots/judge.h\"", 1);
    expect_include("src/other/a.c", "<stdio.h>", 1);
}

static void a_sentence_outside_words_fails(void **state)
{
    for (const char *const *code = WORDS("f(\"Back\");", "f('\"', \"%s has won\");",
                                         "f(\"%d discs.\");", "/* a\n */ f(\"no such game\");");
         *code; code++) {
        expect_verdict("check-sentences.sh", "src/tui/a.c", *code, 1);
        expect_verdict("check-sentences.sh", "src/words/a.c", *code, 0);
    }
    expect_verdict("check-sentences.sh", "src/tui/a.c",
                   "/* \"Back\"\n \"Back\" */ f(\"begin %d %d\\n\", \"--no-color\", \"\\033[0n\");",
                   0);
}

/* Runs a program that reports, in cmocka's words, one pass and one skip. */
static void expect_run(const char *ci, const char *reason, int status)
{
    scratch_write("asan/tests/a", scratch_format("#!/bin/sh\ncat <<END\n"
                                                 "[ RUN      ] a\n[       OK ] a\n"
                                                 "[ RUN      ] b\n%s\n[  SKIPPED ] b\n"
                                                 "[  SKIPPED ] 1 test(s), listed below:\n"
                                                 "[  SKIPPED ] b\nEND\n",
                                                 reason));
    assert_int_equal(chmod(scratch_path("asan/tests/a"), 0700), 0);
    expect_status(WORDS("env", ci, "tests/run.sh", "1", scratch_path("asan/tests/a")), status,
                  reason);
}

static void in_ci_an_unexpected_skip_fails(void **state)
{
    expect_run("CI=", "There is no dpkg-dev here.", 0);
    expect_run("CI=true", "There is no dpkg-dev here.", 1);
    expect_run("CI=true", "", 1);
    expect_run("CI=true", "This processor runs only the portable kernel.", 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_wrong_include_fails),
        SCRATCH_TEST(a_sentence_outside_words_fails),
        SCRATCH_TEST(in_ci_an_unexpected_skip_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
