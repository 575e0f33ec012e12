/* Starts a private sshd and logs in to it. */
#include "support/sshd.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    close(probe);
    return ntohs(address.sin_port);
}

static const char *forwarded_environment(void)
{
    const char *list = "";
    for (const char *const *name =
             WORDS("HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "FOURINAROW_LOBBY", "LANG",
                   "ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS");
         *name; name++)
        if (getenv(*name))
            list = scratch_format("%s \"%s=%s\"", list, *name, getenv(*name));
    return list;
}

/* sshd hands each pty to the group tty. Where that is a change, as in some containers, it must be
 * root to make it. */
static bool can_hand_out_ptys(void)
{
    struct stat about = {0};
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && stat(ptsname(master), &about) == 0);
    close(master);
    const struct group *tty = getgrnam("tty");
    return geteuid() == 0 || !tty || about.st_gid == tty->gr_gid;
}

static void make_key(const char *name)
{
    process_must(WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", scratch_path(name)));
}

int sshd_start_with(const char *settings)
{
    if (!can_hand_out_ptys()) {
        print_message("On this machine sshd needs root to hand out a pty.\n");
        skip();
    }
    make_key("host_key");
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755); /* as root, sshd needs it; only the service would make it */

    int port = free_port();
    scratch_write("known_hosts",
                  scratch_format("[127.0.0.1]:%d %s", port, scratch_read("host_key.pub", NULL)));
    scratch_write("sshd_config",
                  scratch_format("ListenAddress 127.0.0.1:%d\nHostKey %s\nPidFile none\n%s", port,
                                 scratch_path("host_key"), settings));
    /* It would outlive a test that crashed: sshd takes a hang-up for an order to restart. */
    struct pty *log = pty_start(WORDS("setpriv", "--pdeathsig", "KILL", "sshd", "-D", "-E",
                                      scratch_path("sshd_log"), "-f", scratch_path("sshd_config")),
                                (struct pty_options){0});
    for (double since = seconds_now(); !strstr(scratch_read("sshd_log", NULL), "Server listening");)
        pty_read_more(log, since, scratch_format("sshd. %s", scratch_read("sshd_log", NULL)));
    return port;
}

int sshd_start(void)
{
    make_key("user_key");
    return sshd_start_with(scratch_format("AuthorizedKeysFile %s\n"
                                          "AuthenticationMethods publickey\n"
                                          "StrictModes no\n"
                                          "PermitUserRC no\n"
                                          "SetEnv%s\n",
                                          scratch_path("user_key.pub"), forwarded_environment()));
}

struct pty *sshd_login(int port, const char *const argv[], struct pty_options options)
{
    return sshd_login_forwarding(port, NULL, argv, options);
}

struct pty *sshd_login_forwarding(int port, const char *forward, const char *const argv[],
                                  struct pty_options options)
{
    const char *command = "exec";
    for (; *argv; argv++) {
        assert_null(strchr(*argv, '\''));
        command = scratch_format("%s '%s'", command, *argv);
    }
    return pty_start(WORDS("ssh", "-t", "-F", "none", "-i", scratch_path("user_key"), "-p",
                           scratch_format("%d", port), "-l", getpwuid(geteuid())->pw_name,
                           "-oBatchMode=yes", "-oIdentitiesOnly=yes", "-oIdentityAgent=none",
                           "-oKexAlgorithms=curve25519-sha256",
                           scratch_format("-oUserKnownHostsFile=%s", scratch_path("known_hosts")),
                           forward ? scratch_format("-R%s", forward) : "-oClearAllForwardings=yes",
                           "127.0.0.1", command),
                     options);
}
