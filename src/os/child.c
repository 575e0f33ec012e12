/* A stranger's program, in a process group of its own. */
#include "os/child.h"

#include "os/clock.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAM_COUNT = 3, READING = 0, WRITING = 1 };

/* It gets the default for every signal, whatever we ignore. */
static int spawn_in_group(pid_t *process, char *const argv[],
                          const posix_spawn_file_actions_t *files)
{
    posix_spawnattr_t attributes;
    int error = posix_spawnattr_init(&attributes);
    if (error != 0)
        return error;
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    (void)posix_spawnattr_setsigmask(&attributes, &none);
    (void)posix_spawnattr_setsigdefault(&attributes, &all);
    (void)posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                                    POSIX_SPAWN_SETSIGDEF);
    error = posix_spawnp(process, argv[0], files, &attributes, argv, environ);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static int spawn(pid_t *process, char *const argv[], const int streams[STREAM_COUNT])
{
    posix_spawn_file_actions_t files;
    int error = posix_spawn_file_actions_init(&files);
    if (error != 0)
        return error;
    for (int i = 0; i < STREAM_COUNT && error == 0; i++)
        error = posix_spawn_file_actions_adddup2(&files, streams[i], i);
    if (error == 0)
        error = spawn_in_group(process, argv, &files);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

static void close_all(const int descriptors[], int count)
{
    for (int i = 0; i < count; i++)
        if (descriptors[i] >= 0)
            close(descriptors[i]);
}

int child_start(struct child *child, char *const argv[])
{
    int pipes[STREAM_COUNT][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    int error = 0;
    for (int i = 0; i < STREAM_COUNT && error == 0; i++)
        error = system_pipe(pipes[i]) ? 0 : errno;
    const int theirs[] = {pipes[0][READING], pipes[1][WRITING], pipes[2][WRITING]};
    const int ours[] = {pipes[0][WRITING], pipes[1][READING], pipes[2][READING]};
    pid_t process = 0;
    if (error == 0)
        error = spawn(&process, argv, theirs);
    if (error != 0) {
        close_all(theirs, STREAM_COUNT);
        close_all(ours, STREAM_COUNT);
        return error;
    }
    close_all(theirs + 1, STREAM_COUNT - 1);
    for (int i = 0; i < STREAM_COUNT; i++)
        (void)fcntl(ours[i], F_SETFL, O_NONBLOCK);
    *child = (struct child){process, ours[0], ours[1], ours[2], .input_keeper = theirs[0]};
    return 0;
}

void child_send(const struct child *child, struct span bytes)
{
    const ssize_t ignored = write(child->input, bytes.start, bytes.length);
    (void)ignored;
}

/* It is not collected here, so its number stays ours until the group has been killed. */
bool child_has_ended(const struct child *child)
{
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)child->process, &news, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           news.si_pid != 0;
}

void child_end(struct child *child, int grace_millis)
{
    if (child->process == 0)
        return;
    close(child->input);
    const millis deadline = clock_now() + grace_millis;
    while (clock_now() < deadline && !child_has_ended(child))
        (void)poll(NULL, 0, 1);
    (void)kill(-child->process, SIGKILL);
    (void)kill(child->process, SIGKILL); /* which may have left its group */
    while (waitpid(child->process, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(child->input_keeper);
    close(child->output);
    close(child->errors);
    *child = (struct child){0};
}
