/* The kiosk that the guests of the benchmark visit: behind a private sshd, or run directly. Its
 * lobby and its guests' profiles are in a temporary folder. */
#ifndef BENCH_GUEST_SERVER_H
#define BENCH_GUEST_SERVER_H

#include "on_terminal.h"

#include <arpa/inet.h>
#include <glob.h>
#include <stdarg.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>

struct text {
    char is[4096];
};

__attribute__((format(printf, 1, 2))) static inline struct text text_of(const char *format, ...)
{
    struct text text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text.is, sizeof text.is, format, arguments);
    va_end(arguments);
    return text;
}

/* The start of a file, with newlines for its NULs. Empty if there is none. */
static inline struct text text_in(const char *path)
{
    struct text text = {""};
    FILE *file = fopen(path, "r");
    const size_t length = file ? fread(text.is, 1, sizeof text.is - 1, file) : 0;
    for (size_t i = 0; i < length; i++)
        text.is[i] = (char)(text.is[i] ? text.is[i] : '\n');
    if (file)
        fclose(file);
    return text;
}

struct server {
    struct home home;
    pid_t sshd; /* 0 for none */
    int port;
    const char *clock; /* of every match */
};

static inline struct text server_file(const struct server *server, const char *name)
{
    return text_of("%s/%s", server->home.path, name);
}

static inline pid_t server_spawn(const char *const argv[])
{
    const pid_t child = fork();
    require(child >= 0, "cannot start a process");
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execvp(argv[0], (char *const *)argv);
        _exit(127);
    }
    return child;
}

static inline int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    require(bind(probe, (struct sockaddr *)&address, size) == 0 &&
                getsockname(probe, (struct sockaddr *)&address, &size) == 0,
            "no free port");
    close(probe);
    return ntohs(address.sin_port);
}

/* It lets in the current user, with a throwaway key that is also its own. */
static inline void server_start_sshd(struct server *server)
{
    const char *home = server->home.path;
    const struct text key = server_file(server, "key"), log = server_file(server, "log"),
                      settings = server_file(server, "sshd_config");
    waitpid(server_spawn((const char *const[]){"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f",
                                               key.is, NULL}),
            NULL, 0);
    server->port = free_port();
    FILE *known = fopen(server_file(server, "known_hosts").is, "w"),
         *file = fopen(settings.is, "w");
    require(known && file, "cannot write the settings of sshd");
    fprintf(known, "[127.0.0.1]:%d %s", server->port,
            text_in(server_file(server, "key.pub").is).is);
    fprintf(file,
            "ListenAddress 127.0.0.1:%d\nHostKey %s\nAuthorizedKeysFile %s.pub\nPidFile none\n"
            "StrictModes no\nAuthenticationMethods publickey\nDisableForwarding yes\n"
            "PermitUserRC no\nForceCommand '%s' --kiosk --clock %s\n"
            "SetEnv LANG=C.UTF-8 HOME=%s TMPDIR=%s FOURINAROW_LOBBY=%s/lobby\n",
            server->port, key.is, key.is, program_path(), server->clock, home, home, home);
    fclose(known);
    fclose(file);
    mkdir("/run/sshd", 0755);
    server->sshd =
        server_spawn((const char *const[]){"sshd", "-D", "-E", log.is, "-f", settings.is, NULL});
    while (!strstr(text_in(log.is).is, "Server listening")) {
        require(waitpid(server->sshd, NULL, WNOHANG) == 0,
                text_of("sshd did not start. %s", text_in(log.is).is).is);
        poll(NULL, 0, 10);
    }
}

/* `command` is what the guest types after `ssh -t server`. */
static inline struct run server_visit(const struct server *server, const char *command)
{
    const struct run run =
        server->sshd
            ? run_start_in(server->home,
                           (const char *const[]){
                               "/usr/bin/ssh", "-t", "-Fnone", "-oBatchMode=yes",
                               "-oIdentitiesOnly=yes", "-oKexAlgorithms=curve25519-sha256", "-i",
                               server_file(server, "key").is,
                               text_of("-oUserKnownHostsFile=%s/known_hosts", server->home.path).is,
                               text_of("-p%d", server->port).is, "127.0.0.1", command, NULL})
            : run_start_in(
                  server->home,
                  (const char *const[]){"/usr/bin/env", text_of("TMPDIR=%s", server->home.path).is,
                                        text_of("FOURINAROW_LOBBY=%s/lobby", server->home.path).is,
                                        text_of("SSH_ORIGINAL_COMMAND=%s", command).is,
                                        program_path(), "--kiosk", "--clock", server->clock, NULL});
    fcntl(run.terminal, F_SETFD, FD_CLOEXEC);
    return run;
}

/* The proportional set size of each game that is running. Returns how many there are. */
static inline int server_weigh_games(const struct server *server, double mib[], int most)
{
    const struct text mark = text_of("FOURINAROW_LOBBY=%s/lobby\n", server->home.path);
    glob_t processes;
    int count = 0;
    require(glob("/proc/[0-9]*", 0, NULL, &processes) == 0, "cannot read /proc");
    for (size_t i = 0; i < processes.gl_pathc && count < most; i++) {
        const char *folder = processes.gl_pathv[i];
        if (strcmp(text_in(text_of("%s/comm", folder).is).is, "fourinarow\n") != 0 ||
            !strstr(text_in(text_of("%s/environ", folder).is).is, mark.is))
            continue;
        const struct text sizes = text_in(text_of("%s/smaps_rollup", folder).is);
        const char *size = strstr(sizes.is, "\nPss:");
        if (size)
            mib[count++] = strtod(size + strlen("\nPss:"), NULL) / 1024;
    }
    globfree(&processes);
    return count;
}

#endif
