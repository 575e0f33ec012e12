/* All that needs flite. */
#include "voice/helper/wave.h"

#ifdef WITHOUT_FLITE

enum helper_status wave_of_sentence(const char *sentence, struct wave *wave)
{
    (void)sentence, (void)wave;
    return HELPER_LACKS_FLITE;
}

enum helper_status wave_play_by_flite(const struct wave *wave)
{
    (void)wave;
    return HELPER_LACKS_FLITE;
}

#else

#include <flite/flite.h>

/* flite has no header for its voices. */
cst_voice *register_cmu_us_slt(const char *folder);
void unregister_cmu_us_slt(cst_voice *voice);

enum helper_status wave_of_sentence(const char *sentence, struct wave *wave)
{
    flite_init();
    cst_voice *voice = register_cmu_us_slt(NULL);
    if (!voice)
        return HELPER_FAILED;
    cst_wave *spoken = flite_text_to_wave(sentence, voice);
    unregister_cmu_us_slt(voice);
    if (!spoken)
        return HELPER_FAILED;
    *wave = (struct wave){spoken->samples, spoken->num_samples, spoken->sample_rate};
    spoken->samples = NULL;
    delete_wave(spoken);
    return HELPER_DONE;
}

enum helper_status wave_play_by_flite(const struct wave *wave)
{
    cst_wave theirs = {.sample_rate = wave->rate,
                       .num_samples = wave->length,
                       .num_channels = 1,
                       .samples = wave->samples};
    return play_wave(&theirs) == CST_OK_FORMAT ? HELPER_DONE : HELPER_FAILED;
}

#endif
