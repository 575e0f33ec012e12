/* What the game says, caught through --audio-command. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/game.h"

/* Two people, one disc from Player 1's win in column 1. */
#define NEARLY_WON(...) GAME("--pass", "--no-animation", "--moves", "121212", __VA_ARGS__)

static struct pty *win(struct pty *pty)
{
    game_wait(pty, "121212", "Player 1 to move");
    pty_send(pty, "1");
    game_wait(pty, "1212121", "Four in a row!");
    return pty;
}

static void different_results_sound_different(void **state)
{
    static const struct {
        const char *kind, *moves, *last, *caption;
    } results[] = {
        {"--quick", "121212", "1", "Player 1 takes the match"},
        {"--classic", "121212", "1", "Player 1 takes the round"},
        {"--classic", "1212123", "2", "Player 2 takes the round"},
        {"--classic", "25777131474464721415461763362331365655522", "2", "The round is a draw"},
    };
    const char *sounds[4];
    size_t sizes[4];
    for (int i = 0; i < 4; i++) {
        const char *name = scratch_format("result %d.wav", i);
        struct pty *pty = game_start(GAME("--pass", results[i].kind, "--moves", results[i].moves,
                                          "--audio-command", audio_recorder(name)));
        game_wait(pty, results[i].moves, "to move");
        pty_send(pty, results[i].last);
        pty_wait_for(pty, results[i].caption);
        sizes[i] = audio_wait_for_speech(name);
        sounds[i] = scratch_read(name, NULL);
        game_quit(pty);
        assert_false(pty_find(pty, "RIFF", NULL)); /* tee also copies to its stdout */
        for (int j = 0; j < i; j++)
            assert_true(sizes[i] != sizes[j] || memcmp(sounds[i], sounds[j], sizes[i]) != 0);
    }
}

/* The children of a process, as the kernel lists them. */
static int child_count(long parent)
{
    struct process_result found =
        process_run(WORDS("sh", "-c", "grep -ls \"^PPid:[[:space:]]*$0\\$\" /proc/[0-9]*/status",
                          scratch_format("%ld", parent)),
                    NULL);
    int count = 0;
    for (const char *at = found.out; *at; at++)
        count += *at == '\n';
    process_result_free(&found);
    return count;
}

/* A helper starts before the result is drawn, and is gone only after it has played. */
static void expect_silence(struct pty *pty, const char *name)
{
    assert_int_equal(child_count(pty_process(pty)), 0);
    assert_false(scratch_exists(name));
}

static void expect_silence_until_key(const char *option, const char *key)
{
    struct pty *pty =
        win(game_start(NEARLY_WON(option, "--audio-command", audio_recorder("heard"))));
    expect_silence(pty, "heard");
    pty_send(pty, scratch_format("%su", key));
    win(pty);
    audio_wait_for_speech("heard");
    game_quit(pty);
}

static void voice_off_is_silent(void **state)
{
    expect_silence_until_key("--no-voice", "v");
}

static void mute_is_silent_and_leaves_the_voice_on(void **state)
{
    expect_silence_until_key("--mute", "m");
}

static bool is_running(long process)
{
    char line[256] = "";
    FILE *file = fopen(scratch_format("/proc/%ld/stat", process), "r");
    if (!file)
        return false;
    bool has_state = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    return has_state && !strstr(line, ") Z ");
}

static void a_key_stops_the_voice_in_mid_sentence(void **state)
{
    for (const char *const *key = WORDS("v", "m", "q"); *key; key++) {
        scratch_write("config/fourinarow/config", "");
        scratch_write("player", "");
        struct pty *pty = win(game_start(
            NEARLY_WON("--audio-command", "sh -c 'echo $$ >\"$HOME/player\"; exec sleep 50'")));
        WAIT_UNTIL(strchr(scratch_read("player", NULL), '\n'));
        long player = strtol(scratch_read("player", NULL), NULL, 10);
        pty_send(pty, "\r"); /* the game does not wait for the voice */
        game_wait(pty, "", "Player 2 to move");
        assert_true(is_running(player));
        pty_send(pty, *key);
        WAIT_UNTIL(!is_running(player));
        if (**key == 'q')
            assert_int_equal(pty_wait_for_exit(pty), 0);
        else
            game_quit(pty);
    }
}

static void the_command_meets_no_shell(void **state)
{
    const char *command = scratch_format("tee %s $HOME/expanded", scratch_path("a;b"));
    struct pty *pty = win(game_start(NEARLY_WON("--audio-command", command)));
    audio_wait_for_speech("a;b");
    assert_false(scratch_exists("expanded"));
    game_quit(pty);
}

static void the_command_cannot_reach_the_terminal(void **state)
{
    struct pty *pty = win(game_start(NEARLY_WON(
        "--audio-command",
        "sh -c 'echo noise; echo noise >&2; echo noise >/dev/tty; cat >\"$HOME/heard\"'")));
    audio_wait_for_speech("heard");
    pty_send(pty, "u");
    game_wait(pty, "121212", "Player 1 to move");
    assert_false(pty_find(pty, "noise", NULL));
    game_quit(pty);
}

static void expect_options_to_say(struct pty *pty, const char *reason)
{
    WAIT_UNTIL(child_count(pty_process(pty)) == 0);
    pty_send(pty, "u");
    game_wait(pty, "121212", "Player 1 to move");
    assert_false(pty_find(pty, "ALSA", NULL));
    pty_send(pty, "o");
    pty_send(pty, mouse_tap(MOUSE_SGR, pty_wait_for(pty, "Options")));
    pty_wait_for(pty, reason);
    game_quit(pty);
}

static void no_sound_card_is_ordinary(void **state)
{
    scratch_write("no-cards.conf", "\n");
    const char *alsa = scratch_format("ALSA_CONFIG_PATH=%s", scratch_path("no-cards.conf"));
    struct pty_options options = {.environment = WORDS(alsa)};
    expect_options_to_say(win(pty_start(NEARLY_WON("--voice"), options)), "no sound card");
}

static void a_failing_command_is_explained(void **state)
{
    expect_options_to_say(win(game_start(NEARLY_WON("--audio-command", "/no/such/player"))),
                          "audio command failed");
}

static void over_ssh_the_server_stays_quiet_and_says_why(void **state)
{
    struct pty_options options = {.environment = WORDS("SSH_CONNECTION=::1 50000 ::1 22")};
    struct pty *pty = win(pty_start(NEARLY_WON("--quick"), options));
    assert_int_equal(child_count(pty_process(pty)), 0);
    expect_options_to_say(pty, "over SSH");
}

static void a_stale_trace_of_ssh_leaves_the_voice_on(void **state)
{
    struct pty_options options = {
        .environment = WORDS("SSH_TTY=/dev/pts/0", "SSH_CLIENT=::1 50000 22", "SSH_CONNECTION")};
    struct pty *pty = pty_start(GAME("--line"), options);
    pty_send(pty, "voice on\nquit\n");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_holds(pty_screen(pty), "voice is on.\nGoodbye.");
}

static void a_sound_server_is_reached_through_paplay(void **state)
{
    scratch_write("bin/paplay", "#!/bin/sh\ncat >\"$PULSE_SERVER\"\n");
    assert_int_equal(chmod(scratch_path("bin/paplay"), 0700), 0);
    const char *server = scratch_format("PULSE_SERVER=%s", scratch_path("heard"));
    const char *path = scratch_format("PATH=%s:/usr/bin:/bin", scratch_path("bin"));
    struct pty_options options = {.environment =
                                      WORDS("SSH_CONNECTION=::1 50000 ::1 22", server, path)};
    struct pty *pty = win(pty_start(NEARLY_WON("--quick"), options));
    audio_wait_for_speech("heard");
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(different_results_sound_different),
        SCRATCH_TEST(voice_off_is_silent),
        SCRATCH_TEST(mute_is_silent_and_leaves_the_voice_on),
        SCRATCH_TEST(a_key_stops_the_voice_in_mid_sentence),
        SCRATCH_TEST(the_command_meets_no_shell),
        SCRATCH_TEST(the_command_cannot_reach_the_terminal),
        SCRATCH_TEST(no_sound_card_is_ordinary),
        SCRATCH_TEST(a_failing_command_is_explained),
        SCRATCH_TEST(over_ssh_the_server_stays_quiet_and_says_why),
        SCRATCH_TEST(a_stale_trace_of_ssh_leaves_the_voice_on),
        SCRATCH_TEST(a_sound_server_is_reached_through_paplay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
