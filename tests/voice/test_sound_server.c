/* The manual's recipe for voice over SSH, with a real sshd and a real PulseAudio. */
#define _DEFAULT_SOURCE /* SO_PASSCRED */
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "support/game.h"
#include "support/sshd.h"

enum { RATE = 8000 };

/* The player's machine: its own home, and so its own cookie, which the far side never sees. */
static struct pty *start_at_home(const char *const argv[])
{
    const char *home = scratch_path("laptop");
    return pty_start(
        argv, (struct pty_options){
                  .environment = WORDS(
                      scratch_format("HOME=%s", home), scratch_format("XDG_RUNTIME_DIR=%s", home),
                      scratch_format("PULSE_SERVER=unix:%s/pulse/native", home),
                      scratch_format("DBUS_SESSION_BUS_ADDRESS=unix:path=%s/none", home),
                      "XDG_CONFIG_HOME", "XDG_STATE_HOME")});
}

/* PulseAudio knows ssh by the credentials that come with its first bytes. Linux attaches none to
 * bytes that are sent between accept() and the request for them, and on a busy machine ssh can hit
 * that gap. A listening socket that has already made the request leaves no gap. */
static int listen_with_credentials(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    const int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    assert_int_equal(setsockopt(listener, SOL_SOCKET, SO_PASSCRED, &(int){1}, sizeof(int)), 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(listener, SOMAXCONN), 0);
    return listener;
}

/* Returns the server's log, which must be read so that it never blocks. */
static struct pty *start_sound_server_and_recorder(void)
{
    assert_int_equal(mkdir(scratch_path("laptop"), 0700), 0);
    assert_int_equal(mkdir(scratch_path("laptop/pulse"), 0700), 0);
    const int listener = listen_with_credentials(scratch_path("laptop/pulse/native"));
    /* Handed over as systemd does it. */
    const char *script = scratch_format("LISTEN_PID=$$ LISTEN_FDS=1 exec \"$@\" 3<&%d", listener);
    struct pty *log = start_at_home(WORDS(
        "bash", "-c", script, "bash", "pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1",
        "--use-pid-file=no", "--realtime=no", "--high-priority=no", "--log-level=info", "-L",
        "module-null-sink sink_name=ears norewinds=1", "-L", "module-native-protocol-unix"));
    close(listener);
    pty_wait_for(log, "Daemon startup complete");
    start_at_home(WORDS("parec", "--device=ears.monitor", "--format=s16le", "--channels=1", "--raw",
                        scratch_format("--rate=%d", RATE), "--latency-msec=50",
                        scratch_path("recording")));
    size_t size;
    PTY_WAIT(log, (scratch_read("recording", &size), size > 0));
    return log;
}

static int loud_samples(void)
{
    size_t size;
    const char *bytes = scratch_read("recording", &size);
    int loud = 0;
    for (size_t at = 1; at < size; at += 2)
        loud += abs((signed char)bytes[at]) > 4;
    return loud;
}

static struct pty *win_over_ssh(int port, const char *socket)
{
    const char *forward = scratch_format("%s:%s", socket, scratch_path("laptop/pulse/native"));
    struct pty *pty = sshd_login_forwarding(
        port, forward,
        WORDS("env", scratch_format("PULSE_SERVER=unix:%s", socket), process_program(), "--pass",
              "--no-animation", "--moves", "121212"),
        (struct pty_options){0});
    game_wait(pty, "121212", "Player 1 to move");
    pty_send(pty, "1");
    pty_wait_for(pty, "Four in a row!");
    return pty;
}

static void expect_speech(int port, struct pty *log, const char *socket)
{
    const int enough = loud_samples() + RATE / 4;
    struct pty *pty = win_over_ssh(port, socket);
    PTY_WAIT(log, (pty_watch(pty, 0.01), loud_samples() > enough ||
                                             pty_find(pty, "cannot reach the sound server", NULL)));
    game_quit(pty);
    if (loud_samples() <= enough)
        fail_msg("no speech arrived; the sound server said:\n%s", pty_screen(log));
}

static void speech_arrives_on_the_players_machine(void **state)
{
    const int port = sshd_start();
    struct pty *log = start_sound_server_and_recorder();
    /* On the server. Without it paplay offers shared memory, which ssh cannot carry. */
    scratch_write(".config/pulse/client.conf", "enable-shm = no\n");
    assert_int_equal(loud_samples(), 0);
    expect_speech(port, log, scratch_path("first"));

    /* sshd leaves its socket behind and will not use it again, so each login needs a new name. */
    struct pty *pty = win_over_ssh(port, scratch_path("first"));
    pty_wait_for(pty, "cannot reach the sound server");
    game_quit(pty);
    expect_speech(port, log, scratch_path("second"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {SCRATCH_TEST(speech_arrives_on_the_players_machine)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
