/* Runs the program on a pty of 80x24, with a home of its own. */
#ifndef BENCH_ON_TERMINAL_H
#define BENCH_ON_TERMINAL_H

#include "bench.h"

#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define STATE_FOLDER ".local/state/fourinarow"
#define PROGRAM(...) ((const char *const[]){program_path(), __VA_ARGS__, NULL})

struct home {
    char path[LINE_SIZE];
};

struct run {
    pid_t process;
    int terminal;
    struct home home;
    double started_ms;
};

static inline void become_program(const struct run *run, const char *const argv[])
{
    setsid();
    const int terminal = open(ptsname(run->terminal), O_RDWR);
    ioctl(terminal, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    for (int stream = 0; stream < 3; stream++)
        dup2(terminal, stream);
    close(run->terminal);
    char home[LINE_SIZE + sizeof "HOME="];
    snprintf(home, sizeof home, "HOME=%s", run->home.path);
    execve(argv[0], (char *const *)argv,
           (char *const[]){home, "TERM=xterm-256color", "LANG=C.UTF-8", NULL});
    _exit(127);
}

static inline struct home home_new(void)
{
    struct home home = {"/tmp/fourinarow-XXXXXX"};
    require(mkdtemp(home.path), "cannot make a temporary folder");
    return home;
}

/* End it with run_kill(), which leaves the home. */
static inline struct run run_start_in(struct home home, const char *const argv[])
{
    struct run run = {.terminal = posix_openpt(O_RDWR | O_NOCTTY), .home = home};
    require(run.terminal >= 0 && grantpt(run.terminal) == 0 && unlockpt(run.terminal) == 0,
            "no pty");
    run.started_ms = now_ms();
    run.process = fork();
    require(run.process >= 0, "cannot start the program");
    if (run.process == 0)
        become_program(&run, argv);
    return run;
}

/* In a new and empty home. End it with run_end(). */
static inline struct run run_start(const char *const argv[])
{
    return run_start_in(home_new(), argv);
}

/* Reads until the program has written `text`, whose first character must not recur in it. */
static inline void run_wait_for(const struct run *run, const char *text)
{
    enum { PATIENCE_MS = 120000 };
    for (size_t matched = 0; text[matched];) {
        char bytes[4096];
        struct pollfd source = {.fd = run->terminal, .events = POLLIN};
        const ssize_t count =
            poll(&source, 1, PATIENCE_MS) > 0 ? read(run->terminal, bytes, sizeof bytes) : 0;
        require(count > 0, "the program did not show what was expected");
        for (ssize_t i = 0; i < count && text[matched]; i++)
            matched = bytes[i] == text[matched] ? matched + 1 : bytes[i] == text[0];
    }
}

static inline int remove_entry(const char *path, const struct stat *about, int kind,
                               struct FTW *walk)
{
    (void)about;
    (void)kind;
    (void)walk;
    return remove(path);
}

static inline void home_remove(struct home home)
{
    nftw(home.path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static inline void run_kill(const struct run *run)
{
    kill(run->process, SIGKILL);
    waitpid(run->process, NULL, 0);
    close(run->terminal);
}

static inline void run_end(const struct run *run)
{
    run_kill(run);
    home_remove(run->home);
}

#endif
