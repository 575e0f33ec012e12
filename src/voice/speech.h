/* Speaks sentences and plays sounds through the helper process, one at a time, since a sound card
 * may not mix. No call waits for it. Main thread only. */
#ifndef VOICE_SPEECH_H
#define VOICE_SPEECH_H

#include <stdbool.h>

#include "voice/sound.h"

enum speech_route {
    SPEECH_NOWHERE,      /* over SSH with no way to the player: the server's speakers stay quiet */
    SPEECH_SPEAKERS,     /* this machine's sound card */
    SPEECH_COMMAND,      /* the player's audio command */
    SPEECH_SOUND_SERVER, /* the one that PULSE_SERVER names, through paplay */
};

/* Why the last sentence was not heard. */
enum speech_trouble {
    SPEECH_FINE,
    SPEECH_NO_HELPER,
    SPEECH_NO_FLITE, /* the helper was built without it */
    SPEECH_NO_SOUND_CARD,
    SPEECH_COMMAND_FAILED,
    SPEECH_SOUND_SERVER_FAILED, /* paplay is missing, or could not reach the server */
};

struct speech;

/* Starts no process. `audio_command` is copied, and may be empty. `insist` is --voice.
 * NULL if memory is short. */
struct speech *speech_new(const char *audio_command, bool insist);

/* Ends the sentence being spoken, too. */
void speech_free(struct speech *speech);

/* Speaks `text` after whatever is being said; a short queue drops its oldest sentence. */
void speech_say(struct speech *speech, const char *text);

/* A sound goes ahead of the sentences that wait, and replaces one of its own sort that waits. A
 * click would mean nothing if it came late, so it waits only for another click. */
void speech_click(struct speech *speech, enum sound click);
void speech_chime(struct speech *speech, enum sound chime);

/* Falls silent at once, the audio command included, and forgets the queue. */
void speech_hush(struct speech *speech);

/* Call after SIGCHLD: collects finished helpers and starts the next sentence. */
void speech_reap(struct speech *speech);

bool speech_is_busy(const struct speech *speech);
enum speech_route speech_route(const struct speech *speech);
enum speech_trouble speech_trouble(const struct speech *speech);

#endif
