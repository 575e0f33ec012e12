/* What the game and its speech helper agree on.
 *
 *     fourinarow-speak [PROGRAM [ARGUMENT...]] < sentence
 *
 * With a program, the helper runs it with a WAV file on stdin; with none, it uses the sound card.
 * Two bytes, a NUL and an `enum sound`, ask for that sound in place of a sentence. */
#ifndef VOICE_SPEECH_HELPER_H
#define VOICE_SPEECH_HELPER_H

#define SPEECH_HELPER_NAME "fourinarow-speak"

/* What it exits with. */
enum helper_status { HELPER_DONE = 0, HELPER_FAILED = 1, HELPER_LACKS_FLITE = 3 };

/* With its NUL. No more than an empty pipe always holds, so that writing it cannot block. */
enum { SPEECH_SENTENCE_SIZE = 512 };

#endif
