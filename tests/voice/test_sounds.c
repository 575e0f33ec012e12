/* Clicks and chimes, caught through --audio-command. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/game.h"
#include "support/people.h"
#include "voice/sound.h"
#include "voice/speech.h"

enum { HEADER_SIZE = 44 };

struct wav {
    const char *bytes;
    size_t size;
};

static size_t number_at(const char *bytes, int width)
{
    size_t value = 0;
    while (width-- > 0)
        value = value << 8 | (unsigned char)bytes[width];
    return value;
}

static int sample_of(struct wav wav, size_t index)
{
    return (int16_t)number_at(wav.bytes + HEADER_SIZE + 2 * index, 2);
}

static size_t sample_count(struct wav wav)
{
    return (wav.size - HEADER_SIZE) / 2;
}

static int peak_of(struct wav wav)
{
    int peak = 0;
    for (size_t i = 0; i < sample_count(wav); i++)
        peak = abs(sample_of(wav, i)) > peak ? abs(sample_of(wav, i)) : peak;
    return peak;
}

static bool are_same(struct wav a, struct wav b)
{
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

static const char *helper_with_request(int sound)
{
    return scratch_format("printf '\\000\\%03o' | '%s-speak'", sound, process_program());
}

/* What the helper hands to an audio command. */
static struct wav wav_of(enum sound sound)
{
    const char *name = scratch_format("sound-%d", (int)sound);
    if (!scratch_exists(name))
        process_must(WORDS("sh", "-c",
                           scratch_format("%s %s >/dev/null", helper_with_request((int)sound),
                                          audio_recorder(name))));
    struct wav wav;
    wav.bytes = scratch_read(name, &wav.size);
    return wav;
}

/* The whole WAVs that were recorded so far, by name: "drop win speech". */
static const char *heard(void)
{
    static const char *const names[SOUND_COUNT] = {
        [SOUND_DROP] = "drop", [SOUND_POP] = "pop",   [SOUND_WIN] = "win",
        [SOUND_LOSS] = "loss", [SOUND_DRAW] = "draw",
    };
    size_t left;
    const char *bytes = scratch_read("heard", &left), *list = "";
    while (left > HEADER_SIZE && left >= 8 + number_at(bytes + 4, 4)) {
        const struct wav wav = {bytes, 8 + number_at(bytes + 4, 4)};
        assert_memory_equal(bytes, "RIFF", 4);
        const char *name = "speech";
        for (enum sound sound = 0; sound < SOUND_COUNT; sound++)
            if (sound != SOUND_NONE && are_same(wav, wav_of(sound)))
                name = names[sound];
        list = scratch_format("%s%s%s", list, *list ? " " : "", name);
        bytes += wav.size;
        left -= wav.size;
    }
    return list;
}

static void wait_to_hear(const char *expected)
{
    WAIT_UNTIL(strlen(heard()) >= strlen(expected));
    assert_string_equal(heard(), expected);
}

static void each_sound_is_a_short_valid_wav_of_its_own(void **state)
{
    for (enum sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (sound == SOUND_NONE)
            continue;
        const struct wav wav = wav_of(sound);
        assert_memory_equal(wav.bytes, "RIFF", 4);
        assert_int_equal(number_at(wav.bytes + 4, 4), wav.size - 8);
        assert_memory_equal(wav.bytes + 8, "WAVEfmt \x10\0\0\0\1\0\1\0", 16); /* PCM, mono */
        const size_t rate = number_at(wav.bytes + 24, 4);
        assert_int_equal(number_at(wav.bytes + 28, 4), 2 * rate);
        assert_memory_equal(wav.bytes + 32, "\2\0\x10\0data", 8);
        assert_int_equal(number_at(wav.bytes + 40, 4), wav.size - HEADER_SIZE);

        const bool is_click = sound == SOUND_DROP || sound == SOUND_POP;
        assert_in_range(sample_count(wav), rate / 20, is_click ? rate / 5 : rate);
        assert_in_range(peak_of(wav), 3000, 24000);
        assert_int_equal(sample_of(wav, 0), 0);
        assert_int_equal(sample_of(wav, sample_count(wav) - 1), 0);
        for (enum sound other = 0; other < sound; other++)
            assert_true(other == SOUND_NONE || !are_same(wav, wav_of(other)));
    }
    assert_true(peak_of(wav_of(SOUND_WIN)) > 2 * peak_of(wav_of(SOUND_LOSS)));
    assert_true(peak_of(wav_of(SOUND_WIN)) > 2 * peak_of(wav_of(SOUND_DRAW)));
}

static void the_helper_refuses_an_unknown_sound(void **state)
{
    for (int sound = SOUND_NONE; sound <= SOUND_COUNT; sound += SOUND_COUNT)
        people_output(
            WORDS("sh", "-c",
                  scratch_format("%s %s", helper_with_request(sound), audio_recorder("heard"))),
            1);
    assert_false(scratch_exists("heard"));
}

/* Line mode plays all that it has to before it ends. */
static const char *heard_in_lines(const char *options, const char *script)
{
    scratch_write("heard", "");
    process_must(WORDS("sh", "-c", "printf \"$2\" | $0 --line $1 --audio-command \"$3\" >/dev/null",
                       process_program(), options, script, audio_recorder("heard")));
    return heard();
}

static void line_mode_has_a_sound_for_each_move_and_result(void **state)
{
    assert_string_equal(heard_in_lines("--sounds --pass", "4\\n"), "drop");
    assert_string_equal(heard_in_lines("--sounds --pass --popout --moves 45", "p4\\n"), "pop");
    assert_string_equal(heard_in_lines("--sounds --pass --moves 121212", "1\\n"), "drop win");
    assert_string_equal(heard_in_lines("--sounds --pass --moves 1212123", "2\\n"), "drop win");
    assert_string_equal(heard_in_lines("--sounds --bot normal --moves 121212", "1\\n"), "drop win");
    assert_string_equal(heard_in_lines("--sounds --bot normal --moves 1212123", ""), "drop loss");
    assert_string_equal(
        heard_in_lines("--sounds --pass --moves 25777131474464721415461763362331365655522", "2\\n"),
        "drop draw");
    assert_string_equal(heard_in_lines("--sounds --voice --pass --moves 121212", "1\\n"),
                        "drop win speech");
}

static void a_solved_puzzle_chimes_and_a_wrong_try_does_not(void **state)
{
    const char *listed =
        people_output(GAME("puzzle", "--seed", "1", "--depth", "0", "--list", "1"), 0);
    char answer = 0;
    assert_int_equal(sscanf(listed, "%*s %*s %c", &answer), 1);
    const char *options = "puzzle --seed 1 --depth 0 --sounds";
    assert_string_equal(heard_in_lines(options, scratch_format("%c\\n", answer)), "drop win");
    const char *wrong = heard_in_lines(options, answer == '1' ? "7\\n" : "1\\n");
    assert_holds(wrong, "drop");
    assert_null(strstr(wrong, "win"));
}

static void they_are_off_until_chosen_and_mute_silences_them(void **state)
{
    assert_string_equal(heard_in_lines("--pass --moves 121212", "1\\n"), "");
    assert_string_equal(heard_in_lines("--sounds --mute --pass --moves 121212", "1\\n"), "");
    assert_string_equal(heard_in_lines("--sounds --kiosk --pass --moves 121212", "1\\n"), "");
    assert_string_equal(heard_in_lines("--pass", "4\\nset sounds on\\n4\\n"), "drop");
    assert_string_equal(heard_in_lines("--pass", "4\\n"), "drop");
}

static void line_mode_says_why_they_cannot_be_heard(void **state)
{
    const char *run = "echo set sounds on | SSH_CONNECTION=$1 PULSE_SERVER= $0 --line $2";
    assert_holds(people_output(WORDS("sh", "-c", run, process_program(), "there", ""), 0),
                 "Silent over SSH");
    assert_holds(people_output(WORDS("sh", "-c", run, process_program(), "", "--mute"), 0),
                 "Silent while mute is on");
}

static void the_result_is_spoken_whole_after_the_landing_and_the_chime(void **state)
{
    struct pty *pty = game_start(GAME("--pass", "--sounds", "--moves", "121212", "--audio-command",
                                      audio_recorder("heard")));
    game_wait(pty, "121212", "Player 1 to move");
    pty_send(pty, "1");
    game_wait(pty, "1212121", "Four in a row!");
    wait_to_hear("drop win speech");
    game_quit(pty);
}

static void the_full_screen_clicks_with_the_voice_off(void **state)
{
    struct pty *pty = game_start(GAME("--bot", "easy", "--sounds", "--no-voice", "--audio-command",
                                      audio_recorder("heard")));
    game_wait_for_turn(pty, 0);
    pty_send(pty, "4");
    game_wait_for_turn(pty, 2);
    WAIT_UNTIL(strncmp(heard(), "drop", 4) == 0);
    assert_null(strstr(heard(), "speech"));
    game_quit(pty);
}

static void play_goes_on_while_a_sound_is_stuck(void **state)
{
    struct pty *pty =
        game_start(GAME("--bot", "easy", "--sounds", "--no-animation", "--audio-command",
                        "sh -c 'echo >>\"$HOME/runs\"; sleep 50'"));
    for (int turn = 0; turn < 3; turn++) {
        game_wait_for_turn(pty, 2 * turn);
        pty_send(pty, (char[]){"174"[turn], '\0'});
    }
    game_wait_for_turn(pty, 6);
    WAIT_UNTIL(scratch_exists("runs"));
    game_quit(pty);
}

/* The first is held until the file "go" appears, so that the rest must wait. */
static void they_do_not_pile_up(void **state)
{
    scratch_write("player",
                  "until [ -e \"$HOME/go\" ]; do sleep 0.01; done; cat >>\"$HOME/heard\"");
    const char *run =
        "printf '%s\\n' 1 2 1 2 1 2 1 | $0 --line --pass --sounds --audio-command \"sh $1\" | "
        "while read -r line; do case $line in *'takes the match'*) touch \"$HOME/go\"; esac; done";
    process_must(WORDS("sh", "-c", run, process_program(), scratch_path("player")));
    assert_string_equal(heard(), "drop drop win");
}

static void over_ssh_the_server_stays_quiet(void **state)
{
    setenv("SSH_CONNECTION", "there", 1);
    unsetenv("PULSE_SERVER");
    struct speech *speech = speech_new("", false);
    unsetenv("SSH_CONNECTION");
    speech_click(speech, SOUND_DROP);
    speech_chime(speech, SOUND_WIN);
    assert_false(speech_is_busy(speech));
    assert_int_equal(speech_trouble(speech), SPEECH_FINE);
    speech_free(speech);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_sound_is_a_short_valid_wav_of_its_own),
        SCRATCH_TEST(the_helper_refuses_an_unknown_sound),
        SCRATCH_TEST(line_mode_has_a_sound_for_each_move_and_result),
        SCRATCH_TEST(a_solved_puzzle_chimes_and_a_wrong_try_does_not),
        SCRATCH_TEST(they_are_off_until_chosen_and_mute_silences_them),
        SCRATCH_TEST(line_mode_says_why_they_cannot_be_heard),
        SCRATCH_TEST(the_result_is_spoken_whole_after_the_landing_and_the_chime),
        SCRATCH_TEST(the_full_screen_clicks_with_the_voice_off),
        SCRATCH_TEST(play_goes_on_while_a_sound_is_stuck),
        SCRATCH_TEST(they_do_not_pile_up),
        SCRATCH_TEST(over_ssh_the_server_stays_quiet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
