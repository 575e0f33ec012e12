/* People who meet in the test's lobby. */
#include "support/people.h"

#include <signal.h>
#include <string.h>

const char *people_code(struct pty *host)
{
    pty_wait_for(host, "Waiting for a friend");
    pty_wait_for(host, "Game code: ");
    const char *code = strstr(pty_screen(host), "Game code: ") + strlen("Game code: ");
    return scratch_format("%.*s", (int)strcspn(code, " \n"), code);
}

const char *people_lobby_file(const char *code, const char *name)
{
    return scratch_format("lobby/fourinarow-%.4s/%s", code, name);
}

const char *people_output(const char *const argv[], int status)
{
    struct process_result result = process_run(argv, NULL);
    const char *text = scratch_format("%s%s", result.out, result.err);
    process_result_free(&result);
    if (result.status != status)
        fail_msg("status %d, not %d, after:\n%s", result.status, status, text);
    return text;
}

const char *people_records(const char *who, const char *shelf)
{
    const char *folder = scratch_path(scratch_format("%s/fourinarow/%s", who, shelf));
    return people_output(WORDS("find", folder, "-name", "*.txt", "-exec", "cat", "{}", "+"), 0);
}

static int times_shown(const struct pty *pty, const char *text)
{
    int count = 0;
    for (const char *at = strstr(pty_screen(pty), text); at; at = strstr(at + 1, text))
        count++;
    return count;
}

void people_say(struct pty *speaker, const char *line, struct pty *listener, const char *answer)
{
    const int before = times_shown(listener, answer);
    pty_send(speaker, scratch_format("%s\n", line));
    for (double since = seconds_now(); times_shown(listener, answer) == before;)
        pty_read_more(listener, since, answer);
}

void people_kill(struct pty *pty)
{
    pty_signal(pty, SIGKILL);
    assert_int_equal(pty_wait_for_exit(pty), 128 + SIGKILL);
}
