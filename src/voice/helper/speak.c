/* The speech helper: says one sentence with flite, or plays one sound. It is a process of its own
 * because flite calls exit() on an error and ALSA writes to stderr. See voice/speech_helper.h. */
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <flite/flite.h>

#include "voice/helper/synth.h"
#include "voice/speech_helper.h"

/* flite has no header for its voices. */
cst_voice *register_cmu_us_slt(const char *folder);
void unregister_cmu_us_slt(cst_voice *voice);

/* A stuck player must not silence every later sentence. */
enum { TIME_LIMIT_SECONDS = 60, SOUND_LIMIT_SECONDS = 5 };

static void put_little_endian(FILE *out, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        fputc((int)(value >> (8 * i) & 0xff), out);
}

/* 16-bit PCM. The sizes are known beforehand, so it can go down a pipe. */
static void write_wav(FILE *out, const cst_wave *wave)
{
    const uint32_t channels = (uint32_t)wave->num_channels, rate = (uint32_t)wave->sample_rate;
    const uint32_t samples = (uint32_t)wave->num_samples * channels;
    fputs("RIFF", out);
    put_little_endian(out, 36 + 2 * samples, 4);
    fputs("WAVEfmt ", out);
    put_little_endian(out, 16, 4); /* the size of this chunk */
    put_little_endian(out, 1, 2);  /* PCM */
    put_little_endian(out, channels, 2);
    put_little_endian(out, rate, 4);
    put_little_endian(out, 2 * channels * rate, 4); /* bytes a second */
    put_little_endian(out, 2 * channels, 2);        /* bytes a frame */
    put_little_endian(out, 16, 2);                  /* bits a sample */
    fputs("data", out);
    put_little_endian(out, 2 * samples, 4);
    for (uint32_t i = 0; i < samples; i++)
        put_little_endian(out, (uint16_t)wave->samples[i], 2);
}

static bool play_through(char *const command[], const cst_wave *wave)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    const pid_t player = fork();
    if (player == 0) {
        dup2(ends[0], STDIN_FILENO);
        close(ends[0]);
        close(ends[1]);
        execvp(command[0], command);
        perror(command[0]);
        _exit(EXIT_FAILURE);
    }
    close(ends[0]);

    /* A player may stop reading early; its exit status is the verdict. */
    signal(SIGPIPE, SIG_IGN);
    FILE *out = fdopen(ends[1], "wb");
    if (!out)
        return false;
    write_wav(out, wave);
    fclose(out);
    int status = 0;
    return player > 0 && waitpid(player, &status, 0) == player && status == 0;
}

static cst_wave *wave_of_sentence(const char *sentence)
{
    flite_init();
    cst_voice *voice = register_cmu_us_slt(NULL);
    if (!voice)
        return NULL;
    cst_wave *wave = flite_text_to_wave(sentence, voice);
    unregister_cmu_us_slt(voice);
    return wave;
}

static cst_wave *wave_of_sound(int sound)
{
    if (sound == SOUND_NONE || sound >= SOUND_COUNT)
        return NULL;
    cst_wave *wave = new_wave();
    cst_wave_resize(wave, synth_length((enum sound)sound), 1);
    wave->sample_rate = SYNTH_RATE;
    synth_make((enum sound)sound, wave->samples);
    return wave;
}

int main(int argc, char *argv[])
{
    alarm(TIME_LIMIT_SECONDS);
    char request[SPEECH_SENTENCE_SIZE] = "";
    if (fread(request, 1, sizeof request - 1, stdin) == 0)
        return EXIT_FAILURE;
    const bool is_sound = request[0] == '\0';
    if (is_sound)
        alarm(SOUND_LIMIT_SECONDS);

    cst_wave *wave =
        is_sound ? wave_of_sound((unsigned char)request[1]) : wave_of_sentence(request);
    if (!wave)
        return EXIT_FAILURE;
    const bool played = argc > 1 ? play_through(argv + 1, wave) : play_wave(wave) == CST_OK_FORMAT;
    delete_wave(wave);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
