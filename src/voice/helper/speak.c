/* The speech helper: says one sentence with flite, or plays one sound. It is a process of its own
 * because flite calls exit() on an error and ALSA writes to stderr. See voice/speech_helper.h. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "voice/helper/synth.h"
#include "voice/helper/wave.h"

/* A stuck player must not silence every later sentence. */
enum { TIME_LIMIT_SECONDS = 60, SOUND_LIMIT_SECONDS = 5 };

static enum helper_status wave_of_sound(int sound, struct wave *wave)
{
    if (sound == SOUND_NONE || sound >= SOUND_COUNT)
        return HELPER_FAILED;
    const int length = synth_length((enum sound)sound);
    *wave = (struct wave){calloc((size_t)length, sizeof *wave->samples), length, SYNTH_RATE};
    if (!wave->samples)
        return HELPER_FAILED;
    synth_make((enum sound)sound, wave->samples);
    return HELPER_DONE;
}

int main(int argc, char *argv[])
{
    alarm(TIME_LIMIT_SECONDS);
    char request[SPEECH_SENTENCE_SIZE] = "";
    if (fread(request, 1, sizeof request - 1, stdin) == 0)
        return HELPER_FAILED;
    const bool is_sound = request[0] == '\0';
    if (is_sound)
        alarm(SOUND_LIMIT_SECONDS);

    struct wave wave = {0};
    enum helper_status status = is_sound ? wave_of_sound((unsigned char)request[1], &wave)
                                         : wave_of_sentence(request, &wave);
    if (status == HELPER_DONE)
        status = argc > 1 ? wave_play_through(argv + 1, &wave) : wave_play_on_speakers(&wave);
    free(wave.samples);
    return (int)status;
}
