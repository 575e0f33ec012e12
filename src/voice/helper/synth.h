/* Makes the samples of a sound: 16 bits, one channel. */
#ifndef VOICE_HELPER_SYNTH_H
#define VOICE_HELPER_SYNTH_H

#include "voice/sound.h"

enum { SYNTH_RATE = 22050 };

int synth_length(enum sound sound);

/* `samples` has room for synth_length(). */
void synth_make(enum sound sound, short *samples);

#endif
