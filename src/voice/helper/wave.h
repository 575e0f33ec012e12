/* Sound in memory, and the ways to make it heard. */
#ifndef VOICE_HELPER_WAVE_H
#define VOICE_HELPER_WAVE_H

#include "voice/speech_helper.h"

/* 16 bits, one channel. The samples are the holder's to free. */
struct wave {
    short *samples;
    int length, rate;
};

/* Runs `command` with a WAV file on its stdin. */
enum helper_status wave_play_through(char *const command[], const struct wave *wave);

enum helper_status wave_play_on_speakers(const struct wave *wave);

/* From flite.c, which only says so in a build without flite. */
enum helper_status wave_of_sentence(const char *sentence, struct wave *wave);
enum helper_status wave_play_by_flite(const struct wave *wave);

#endif
