/* The tools that build, pack and check the opening book, on its first few positions. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/solver/book.h"
#include "support/game.h"
#include "support/referee.h"

enum { RECORD_BYTES = 8, KEY_SHIFT = 16, MOST_RECORDS = 8 };

struct log {
    int count;
    book_key keys[MOST_RECORDS];
    int scores[MOST_RECORDS];
};

/* Beside the optimised program: under the sanitizers, each run would take many seconds. */
static const char *tool(const char *name)
{
    const char *program = getenv("FOURINAROW_OPTIMISED");
    assert_non_null(program);
    return scratch_format("%.*s/%s", (int)(strrchr(program, '/') - program), program, name);
}

#define BUILD(...) process_must(WORDS(tool("book_build"), "-m", "16", __VA_ARGS__))
#define PACK(...) process_must(WORDS(tool("book_pack"), scratch_path("book"), __VA_ARGS__))
#define CHECK(...) WORDS(tool("book_check"), __VA_ARGS__, scratch_path("book"))

static void expect_run(const char *const argv[], int status, const char *text)
{
    struct process_result result = process_run(argv, NULL);
    const char *said = scratch_format("%s%s", result.out, result.err);
    process_result_free(&result);
    if (result.status != status || !strstr(said, text))
        fail_msg("wanted status %d and '%s', got %d and:\n%s", status, text, result.status, said);
}

static struct log read_log(const char *name)
{
    size_t size;
    const char *bytes = scratch_read(name, &size);
    assert_int_equal(size % RECORD_BYTES, 0);
    struct log log = {.count = (int)(size / RECORD_BYTES)};
    assert_in_range(log.count, 0, MOST_RECORDS);
    for (int i = 0; i < log.count; i++) {
        uint64_t record = 0;
        for (int byte = RECORD_BYTES - 1; byte >= 0; byte--)
            record = record << 8 | (unsigned char)bytes[i * RECORD_BYTES + byte];
        log.keys[i] = record >> KEY_SHIFT;
        log.scores[i] = (int)(record & 0xff) - BOOK_SCORE_BIAS;
    }
    return log;
}

static const char *write_log(const char *name, const struct log *log)
{
    FILE *file = fopen(scratch_path(name), "wb");
    assert_non_null(file);
    for (int i = 0; i < log->count; i++) {
        const uint64_t record =
            log->keys[i] << KEY_SHIFT | (uint64_t)(log->scores[i] + BOOK_SCORE_BIAS);
        for (int byte = 0; byte < RECORD_BYTES; byte++)
            fputc((int)(record >> 8 * byte & 0xff), file);
    }
    assert_int_equal(fclose(file), 0);
    return scratch_path(name);
}

static void shards_are_disjoint_and_a_last_run_skips_them(void **state)
{
    const char *first = scratch_path("first"), *second = scratch_path("second");
    const char *rest = scratch_path("rest");
    BUILD("-l", "3", "-s", "0/2", first);
    BUILD("-l", "3", "-s", "1/2", second);
    BUILD("-l", "3", rest, first, second);
    assert_int_equal(read_log("first").count, 3);
    assert_int_equal(read_log("second").count, 3);
    assert_int_equal(read_log("rest").count, 3);
    /* Packing merges repeats. */
    expect_run(WORDS(tool("book_pack"), scratch_path("book"), first, second, rest), 0,
               "9 positions");
    expect_run(WORDS(tool("book_build"), "-l", "1", "-m", "16", "-s", "2/2", rest), 1, "usage");
}

/* On one thread, which keeps the records in order. */
static void a_stopped_run_resumes_and_drops_a_torn_record(void **state)
{
    BUILD("-t", "1", "-l", "4", scratch_path("whole"));
    const struct log whole = read_log("whole");
    assert_int_equal(whole.count, 4);

    const char *path = scratch_path("stopped");
    BUILD("-t", "1", "-l", "1", path);
    BUILD("-t", "1", "-l", "2", path);
    assert_int_equal(read_log("stopped").count, 3);
    assert_int_equal(truncate(path, 3 * RECORD_BYTES - 3), 0);
    BUILD("-t", "1", "-l", "2", path);
    const struct log resumed = read_log("stopped");
    assert_int_equal(resumed.count, whole.count);
    assert_memory_equal(resumed.keys, whole.keys, sizeof whole.keys);
    assert_memory_equal(resumed.scores, whole.scores, sizeof whole.scores);
}

static void solving_again_finds_a_wrong_score(void **state)
{
    const char *path = scratch_path("log");
    BUILD("-l", "1", path);
    PACK(path);
    expect_run(CHECK("-p", "-n", "1"), 0, "1 solved again\n0 faults");
    expect_run(CHECK("-n", "0"), 1, "are missing");

    struct log log = read_log("log");
    log.scores[0]++;
    const char *wrong = write_log("wrong", &log);
    PACK(wrong);
    expect_run(CHECK("-p", "-n", "1"), 1, scratch_format("solving it gives %d", log.scores[0] - 1));
    expect_run(WORDS(tool("book_pack"), scratch_path("book"), path, wrong), 1, "disagree");
}

static void a_child_shows_up_a_wrong_score(void **state)
{
    struct log log = {2, {book_key_of(board_after("")), book_key_of(board_after("4"))}, {1, -1}};
    PACK(write_log("log", &log));
    expect_run(CHECK("-p", "-n", "0"), 0, "2 entries");
    log.scores[0] = 0;
    PACK(write_log("log", &log));
    expect_run(CHECK("-p", "-n", "0"), 1, "scores 0, but its children give 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(shards_are_disjoint_and_a_last_run_skips_them),
        SCRATCH_TEST(a_stopped_run_resumes_and_drops_a_torn_record),
        SCRATCH_TEST(solving_again_finds_a_wrong_score),
        SCRATCH_TEST(a_child_shows_up_a_wrong_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
