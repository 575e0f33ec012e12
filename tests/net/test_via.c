/* --via with ssh as people have set it up, through a real sshd. */
#include <arpa/inet.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/server.h"

static const char *account, *login, *code;
static struct pty *host;

static void open_server(const char *settings)
{
    server_prepare();
    account = server_add_account("/bin/sh");
    server_authorize(account, server_add_key("key"));
    login = scratch_format("%s@key", account);
    server_start(settings);
    host = game_start(SSH("-t", login, "fourinarow host --name Ann --no-animation"));
    code = server_read_code(host, "Game code: ");
}

/* The first value that ssh reads is the one that counts. */
static void configure_ssh(const char *lines)
{
    scratch_write("ssh_config", scratch_format("%s%s", lines, scratch_read("ssh_config", NULL)));
}

static struct pty *join_in_lines(void)
{
    return pty_start(GAME("join", "--via", login, code, "--line"),
                     (struct pty_options){.columns = 200, .rows = 60});
}

static void a_banner_arrives_whole_and_the_far_side_sends_only_text(void **state)
{
    const char *banner = scratch_format("Grüße!\n\nVisit https://example.org/%0150d\n", 7);
    scratch_write("banner", banner);
    open_server(scratch_format("Banner %s\n", scratch_path("banner")));
    scratch_write("rc", "printf 'one\\033]2;title\\a two\\302\\233 \\233\\r\\nthree' >&2\n");
    process_must(WORDS("install", "-m", "644", scratch_path("rc"),
                       server_path(scratch_format("%s/.ssh/rc", account))));
    const char *const *const commands[] = {GAME("join", "--via", login),
                                           GAME("watch", "--via", login, code, "--line")};
    for (int i = 0; i < 2; i++) {
        struct process_result result = process_run(commands[i], "");
        const char *heard = scratch_format("%s", result.err);
        process_result_free(&result);
        assert_int_equal(result.status, 0);
        assert_string_equal(heard, scratch_format("%sone?]2;title? two? ?\nthree", banner));
    }
}

static void questions_reach_the_player_before_the_game_begins(void **state)
{
    open_server("");
    process_must(WORDS("ssh-keygen", "-q", "-p", "-N", "sesame", "-f", scratch_path("key.key")));
    scratch_write("known_hosts", "");
    /* A proxy has only stderr to ask on. */
    scratch_write("proxy", scratch_format("printf 'Touch your token: ' >&2\n"
                                          "read -r answer </dev/tty\n"
                                          "exec 3<>/dev/tcp/127.0.0.1/$1\n"
                                          "cat <&3 & exec cat >&3\n"));
    configure_ssh(
        scratch_format("BatchMode no\nProxyCommand bash %s %%p\n", scratch_path("proxy")));
    struct pty *guest = join_in_lines();
    pty_wait_for(guest, "Touch your token:");
    pty_send(guest, "\n");
    pty_wait_for(guest, "continue connecting");
    pty_send(guest, "yes\n");
    pty_wait_for(guest, "Permanently added");
    pty_wait_for(guest, "Enter passphrase");
    pty_send(guest, "sesame\n");
    pty_wait_for(guest, "against Ann");
}

static void a_changed_host_key_is_explained_in_full(void **state)
{
    open_server("");
    const char *known = scratch_read("known_hosts", NULL);
    scratch_write("known_hosts", scratch_format("%.*s %s", (int)strcspn(known, " "), known,
                                                scratch_read("key.key.pub", NULL)));
    struct pty *guest = join_in_lines();
    assert_int_equal(pty_wait_for_exit(guest), 1);
    for (const char *const *words = WORDS("HOST IDENTIFICATION HAS CHANGED", "Offending",
                                          "Host key verification failed.\nfourinarow: No link to");
         *words; words++)
        assert_holds(pty_screen(guest), *words);
    server_expect_failure(GAME("join", "--via", login), 1, "HOST IDENTIFICATION HAS CHANGED");
}

static void close_socket(void *fd)
{
    close(*(int *)fd);
}

/* Nothing else can listen there. */
static int busy_port(void)
{
    static int listener;
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    scratch_defer(close_socket, &listener);
    assert_true(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    return ntohs(address.sin_port);
}

static void what_is_set_up_for_a_login_is_left_out(void **state)
{
    open_server("LogLevel DEBUG\n");
    const int port = busy_port();
    const char *near = scratch_path("near"), *far = server_path("tmp/far");
    const char *trace = scratch_path("trace"), *master = scratch_path("master");
    struct pty *agent = game_start(WORDS("ssh-agent", "-D", "-a", scratch_path("agent")));
    pty_wait_for(agent, "Agent pid");
    configure_ssh(scratch_format("RemoteCommand tmux attach\nRequestTTY force\n"
                                 "PermitLocalCommand yes\nLocalCommand touch %s\n"
                                 "ControlMaster auto\nControlPath %s\n"
                                 "ForwardAgent yes\nIdentityAgent %s\n"
                                 "ForwardX11 yes\nForwardX11Trusted yes\n"
                                 "ExitOnForwardFailure yes\nDynamicForward 127.0.0.1:%d\n"
                                 "LocalForward %s 127.0.0.1:%d\nRemoteForward %s 127.0.0.1:%d\n",
                                 trace, master, scratch_path("agent"), port, near, port, far,
                                 port));
    assert_holds(server_output(GAME("join", "--via", login)), code);
    struct pty *guest = pty_start(GAME("join", "--via", login, code, "--no-animation"),
                                  (struct pty_options){.environment = WORDS("DISPLAY=:77")});
    server_play(host, guest, 1, "44", 0);
    for (const char *const *path = WORDS(near, far, trace, master); *path; path++)
        assert_int_not_equal(access(*path, F_OK), 0);
    const char *log = scratch_read("sshd_log", NULL);
    assert_holds(log, "req exec");
    assert_null(strstr(log, "auth-agent-req"));
    assert_null(strstr(log, "x11-req"));
}

static void a_hung_link_gives_way_to_one_with_no_name(void **state)
{
    open_server("");
    struct pty *hung = game_start(GAME("join", "--via", login, code, "--name", "Bob"));
    server_play(host, hung, 1, "4", 0);
    server_play(host, game_start(GAME("join", "--via", login, code)), 1, "44", 1);
    assert_int_equal(pty_wait_for_exit(hung), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_banner_arrives_whole_and_the_far_side_sends_only_text),
        SCRATCH_TEST(questions_reach_the_player_before_the_game_begins),
        SCRATCH_TEST(a_changed_host_key_is_explained_in_full),
        SCRATCH_TEST(what_is_set_up_for_a_login_is_left_out),
        SCRATCH_TEST(a_hung_link_gives_way_to_one_with_no_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
