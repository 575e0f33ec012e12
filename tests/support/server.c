/* Temporary accounts behind a private sshd. */
#define _GNU_SOURCE /* pipe2 */
#include "support/server.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/sshd.h"

#define FOLDER_PREFIX "/tmp/fourinarow-test-"

static struct {
    char folder[sizeof FOLDER_PREFIX "XXXXXX"];
    int account_count;
    const char *key_settings;
    pid_t janitor;
    int janitor_input;
} server;

/* A process of its own, so that the accounts go even if the test crashes or is killed. It reads
 * their names until the test lets go of the pipe. */
static const char janitor_script[] =
    "trap '' INT TERM HUP; names=$(cat)\n"
    "for name in $names; do\n"
    "    for try in 1 2 3 4 5; do ! id $name || userdel --force $name || sleep 1; done\n"
    "done >/dev/null 2>&1\n"
    "reports=$(echo \"$ASAN_OPTIONS\" | sed -n 's/.*log_path=\\([^:]*\\).*/\\1/p')\n"
    "for report in \"$0\"/reports/*; do\n"
    "    [ ! -e \"$report\" ] || cat \"$report\" >>\"${reports:-/dev/stderr}${reports:+.server}\"\n"
    "done\n"
    "rm -rf \"$0\"";

static void hire_janitor(void)
{
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    server.janitor = fork();
    assert_true(server.janitor >= 0);
    if (server.janitor == 0) {
        setsid();
        dup2(ends[0], STDIN_FILENO);
        execl("/bin/sh", "sh", "-c", janitor_script, server.folder, (char *)NULL);
        _exit(127);
    }
    close(ends[0]);
    server.janitor_input = ends[1];
}

struct kin {
    pid_t parent;
    bool is_game; /* and alive */
    uid_t owner;
};

static struct kin look_up(pid_t process)
{
    char text[1024];
    struct kin kin = {0};
    snprintf(text, sizeof text, "/proc/%d/status", process);
    FILE *file = fopen(text, "r");
    if (!file)
        return kin;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    const char *parent = strstr(text, "\nPPid:"), *owner = strstr(text, "\nUid:");
    if (!parent || !owner)
        return kin;
    return (struct kin){.parent = (pid_t)strtol(parent + strlen("\nPPid:"), NULL, 10),
                        .is_game = strstr(text, "Name:\tfourinarow\n") && !strstr(text, "(zombie)"),
                        .owner = (uid_t)strtoul(owner + strlen("\nUid:"), NULL, 10)};
}

/* The next process that descends from this test, or 0. */
static pid_t next_descendant(DIR *processes)
{
    for (const struct dirent *found; (found = readdir(processes)) != NULL;) {
        const pid_t process = (pid_t)strtol(found->d_name, NULL, 10);
        for (pid_t up = process; up > 1 && up != server.janitor;)
            if ((up = look_up(up).parent) == getpid() && process != server.janitor)
                return process;
    }
    return 0;
}

/* False once there are none. */
static bool end_descendants(int number)
{
    int count = 0;
    DIR *processes = opendir("/proc");
    for (pid_t process; (process = next_descendant(processes)) != 0;) {
        kill(process, number);
        count += waitpid(process, NULL, WNOHANG) != process;
    }
    closedir(processes);
    return count > 0;
}

static void dismantle(void *old_path)
{
    /* The logins have been hung up on. A game that ends by itself can still report a fault. */
    for (double since = seconds_now(); end_descendants(seconds_now() - since < 2 ? 0 : SIGKILL);)
        usleep(10000);
    close(server.janitor_input);
    waitpid(server.janitor, NULL, 0);
    setenv("PATH", old_path, 1);
}

void server_prepare(void)
{
    if (geteuid() != 0) {
        print_message("Only root can make the temporary accounts that this test needs.\n");
        skip();
    }
    /* Orphans stay ours, so teardown can tell them from every other process. */
    assert_int_equal(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
    /* Not in TMPDIR, which may be closed to other accounts. */
    strcpy(server.folder, FOLDER_PREFIX "XXXXXX");
    assert_non_null(mkdtemp(server.folder));
    server.account_count = 0;
    server.key_settings = "";
    const char *path = scratch_format("%s", getenv("PATH"));
    setenv("PATH", scratch_format("%s:%s:/usr/sbin", scratch_path("bin"), path), 1);
    hire_janitor();
    scratch_defer(dismantle, (void *)path);
    assert_int_equal(chmod(server.folder, 0755), 0);
    process_must(WORDS("install", "-d", "-m", "1777", server_path("lobby"), server_path("tmp"),
                       server_path("reports")));
    process_must(WORDS("install", "-D", process_program(), server_path("bin/fourinarow")));
}

const char *server_path(const char *name)
{
    return scratch_format("%s/%s", server.folder, name);
}

const char *server_add_account(const char *shell)
{
    /* The folder's name is unique while the account lasts. */
    const char *name = scratch_format("fir%d-", ++server.account_count);
    for (const char *at = server.folder + strlen(FOLDER_PREFIX); *at; at++)
        name = scratch_format("%s%02x", name, (unsigned)*at);
    assert_true(dprintf(server.janitor_input, "%s\n", name) > 0);
    process_must(WORDS("useradd", "--system", "--user-group", "--no-log-init", "-m", "-d",
                       server_path(name), "-s", shell, "-p", "*", name));
    return name;
}

const char *server_add_key(const char *name)
{
    const char *file = scratch_format("%s.key", name);
    server.key_settings = scratch_format("%sHost %s\n  IdentityFile %s\n", server.key_settings,
                                         name, scratch_path(file));
    process_must(WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", scratch_path(file)));
    return scratch_read(scratch_format("%s.pub", file), NULL);
}

void server_authorize(const char *account, const char *line)
{
    const char *folder = server_path(scratch_format("%s/.ssh", account));
    const char *lines = scratch_format("%s.authorized", account);
    scratch_write(lines, scratch_format("%s%s", scratch_read(lines, NULL), line));
    process_must(WORDS("install", "-D", "-m", "644", scratch_path(lines),
                       scratch_format("%s/authorized_keys", folder)));
}

void server_start(const char *ending)
{
    const char *reports = server_path("reports/report");
    const int port = sshd_start_with(scratch_format(
        "KbdInteractiveAuthentication no\n"
        "X11Forwarding yes\n"
        "PrintMotd no\n"
        "PrintLastLog no\n"
        "AcceptEnv LANG LC_*\n"
        "Subsystem sftp /usr/lib/openssh/sftp-server\n"
        "SetEnv PATH=%s FOURINAROW_LOBBY=%s TMPDIR=%s ASAN_OPTIONS=log_path=%s "
        "UBSAN_OPTIONS=log_path=%s:print_stacktrace=1\n%s",
        server_path("bin"), server_path("lobby"), server_path("tmp"), reports, reports, ending));
    scratch_write("ssh_config",
                  scratch_format("%sHost *\n"
                                 "  HostName 127.0.0.1\n"
                                 "  Port %d\n"
                                 "  UserKnownHostsFile %s\n"
                                 "  BatchMode yes\n"
                                 "  IdentityFile none\n"
                                 "  IdentitiesOnly yes\n"
                                 "  IdentityAgent none\n"
                                 "  KexAlgorithms curve25519-sha256\n"
                                 "  SendEnv LANG LC_*\n",
                                 server.key_settings, port, scratch_path("known_hosts")));
    /* ssh ignores HOME. */
    scratch_write("bin/ssh", scratch_format("#!/bin/sh\nexec /usr/bin/ssh -F %s \"$@\"\n",
                                            scratch_path("ssh_config")));
    assert_int_equal(chmod(scratch_path("bin/ssh"), 0755), 0);
}

static int find_games(const char *account, pid_t *last)
{
    struct stat home;
    int count = 0;
    assert_int_equal(stat(server_path(account), &home), 0);
    DIR *processes = opendir("/proc");
    for (pid_t process; (process = next_descendant(processes)) != 0;) {
        const struct kin kin = look_up(process);
        if (kin.is_game && kin.owner == home.st_uid) {
            *last = process;
            count++;
        }
    }
    closedir(processes);
    return count;
}

pid_t server_game_of(const char *account)
{
    pid_t game = 0;
    WAIT_UNTIL(find_games(account, &game) == 1);
    return game;
}

int server_count_games(const char *account)
{
    pid_t game;
    return find_games(account, &game);
}

static struct process_result run(const char *const argv[])
{
    const struct process_result result = process_run(argv, NULL);
    scratch_defer(free, result.out);
    scratch_defer(free, result.err);
    return result;
}

const char *server_output(const char *const argv[])
{
    const struct process_result result = run(argv);
    if (result.status != 0)
        fail_msg("%s gave status %d: %s%s", argv[0], result.status, result.out, result.err);
    return result.out;
}

void server_expect_failure(const char *const argv[], int status, const char *words)
{
    const struct process_result result = run(argv);
    if (result.status != status || !strstr(result.err, words))
        fail_msg("expected status %d and '%s', but got %d: %s%s", status, words, result.status,
                 result.out, result.err);
}

const char *server_read_code(struct pty *pty, const char *label)
{
    const struct spot start = pty_wait_for(pty, label);
    PTY_WAIT(pty, pty_find(pty, "Quit", NULL)); /* the last row */
    const char *code = "";
    for (int x = start.column + (int)strlen(label); pty_character(pty, start.row, x) != ' '; x++)
        code = scratch_format("%s%c", code, (char)pty_character(pty, start.row, x));
    return code;
}

void server_play(struct pty *host, struct pty *guest, int starter, const char *moves, int from)
{
    for (int ply = from; moves[ply]; ply++) {
        struct pty *mover = (starter + ply) % 2 ? host : guest;
        const char *so_far = scratch_format("%.*s", ply, moves);
        PTY_WAIT(mover, game_shows(mover, so_far, starter) && pty_find(mover, "Your turn", NULL));
        pty_send(mover, scratch_format("%c", moves[ply]));
    }
    PTY_WAIT(host, game_shows(host, moves, starter));
    PTY_WAIT(guest, game_shows(guest, moves, starter));
}
