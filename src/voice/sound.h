/* The short sounds, which the helper makes. */
#ifndef VOICE_SOUND_H
#define VOICE_SOUND_H

enum sound {
    SOUND_NONE,
    SOUND_DROP,
    SOUND_POP,
    SOUND_WIN,
    SOUND_LOSS,
    SOUND_DRAW,
    SOUND_COUNT,
};

#endif
