/* Every sound is a few struck notes that die away. */
#include "voice/helper/synth.h"

#include <limits.h>
#include <math.h>

enum { MOST_NOTES = 6, PARTIAL_COUNT = 3 };

struct note {
    double start, hertz, loudness; /* seconds; of the first partial; of full scale */
    double decay;                  /* seconds in which it falls to 1/e */
};

struct partial {
    double ratio, loudness;
};

/* Partials that are out of tune with each other sound like plastic; those in tune, like a bell. */
static const struct partial knock[PARTIAL_COUNT] = {{1, 1}, {2.37, 0.6}, {4.11, 0.35}};
static const struct partial bell[PARTIAL_COUNT] = {{1, 1}, {2, 0.3}, {4, 0.1}};

static const struct {
    double seconds;
    const struct partial *timbre;
    struct note notes[MOST_NOTES];
} scores[SOUND_COUNT] = {
    /* The disc strikes, and rattles once. */
    [SOUND_DROP] = {0.11,
                    knock,
                    {{0, 780, 0.26, 0.012}, {0, 190, 0.14, 0.02}, {0.05, 860, 0.08, 0.008}}},
    /* The disc comes out, and the column settles. */
    [SOUND_POP] = {0.15, knock, {{0, 1180, 0.16, 0.008}, {0.045, 330, 0.28, 0.022}}},
    /* C, E, G and C, rising. */
    [SOUND_WIN] = {0.85,
                   bell,
                   {{0, 523.25, 0.2, 0.16},
                    {0.09, 659.26, 0.2, 0.16},
                    {0.18, 783.99, 0.2, 0.2},
                    {0.29, 1046.5, 0.26, 0.22}}},
    /* E and C, falling. */
    [SOUND_LOSS] = {0.65, bell, {{0, 329.63, 0.12, 0.13}, {0.18, 261.63, 0.12, 0.18}}},
    /* G twice. */
    [SOUND_DRAW] = {0.6, bell, {{0, 392, 0.12, 0.1}, {0.17, 392, 0.11, 0.16}}},
};

/* A wave that starts or stops at once would crackle. */
static const double attack_seconds = 0.001, release_share = 0.25;

static double note_at(struct note note, const struct partial *timbre, double time)
{
    const double age = time - note.start;
    if (age < 0 || note.loudness <= 0)
        return 0;
    double level = 0;
    for (const struct partial *partial = timbre; partial < timbre + PARTIAL_COUNT; partial++)
        level += partial->loudness * sin(2 * M_PI * note.hertz * partial->ratio * age) *
                 exp(-age * sqrt(partial->ratio) / note.decay); /* high ones die sooner */
    return level * note.loudness * fmin(age / attack_seconds, 1);
}

int synth_length(enum sound sound)
{
    return (int)(scores[sound].seconds * SYNTH_RATE);
}

void synth_make(enum sound sound, short *samples)
{
    const int length = synth_length(sound);
    for (int i = 0; i < length; i++) {
        double level = 0;
        for (int k = 0; k < MOST_NOTES; k++)
            level += note_at(scores[sound].notes[k], scores[sound].timbre, (double)i / SYNTH_RATE);
        const double release = fmin((length - 1 - i) / (release_share * length), 1);
        samples[i] = (short)lround(tanh(level) * release * SHRT_MAX);
    }
}
