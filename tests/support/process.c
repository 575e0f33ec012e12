/* Runs a program with files for its three streams, so that no pipe can fill and stall it. */
#include "support/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/check.h"
#include "support/scratch.h"

const char *process_program(void)
{
    const char *program = getenv("FOURINAROW_PROGRAM");
    if (!program)
        fail_msg("FOURINAROW_PROGRAM is not set: run this through `make test ONLY=NAME`");
    return program;
}

int process_status(int wait_status)
{
    return WIFSIGNALED(wait_status) ? 128 + WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
}

static char *read_and_close(FILE *file)
{
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    size_t size = (size_t)ftell(file);
    char *text = calloc(size + 1, 1);
    assert_non_null(text);
    rewind(file);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}

struct process_result process_run_bytes(const char *const argv[], const void *input, size_t size)
{
    FILE *streams[] = {tmpfile(), tmpfile(), tmpfile()};
    assert_true(streams[0] && streams[1] && streams[2]);
    assert_int_equal(fwrite(input, 1, size, streams[0]), size);
    rewind(streams[0]);

    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        for (int fd = 0; fd < 3; fd++)
            dup2(fileno(streams[fd]), fd);
        execvp(argv[0], (char *const *)argv);
        perror(argv[0]);
        _exit(127);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    fclose(streams[0]);
    return (struct process_result){process_status(status), read_and_close(streams[1]),
                                   read_and_close(streams[2])};
}

struct process_result process_run(const char *const argv[], const char *input)
{
    return process_run_bytes(argv, input ? input : "", input ? strlen(input) : 0);
}

void process_result_free(struct process_result *result)
{
    free(result->out);
    free(result->err);
}

void process_must(const char *const argv[])
{
    struct process_result result = process_run(argv, NULL);
    if (result.status != 0)
        fprintf(stderr, "%s failed:\n%s%s", argv[0], result.out, result.err);
    process_result_free(&result);
    assert_int_equal(result.status, 0);
}

const char *process_output(const char *const argv[], const char *input)
{
    struct process_result result = process_run(argv, input);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    const char *out = scratch_format("%s", result.out);
    process_result_free(&result);
    return out;
}
