/* Tells whether the player's terminal keeps up. */
#include "tui/term/pace.h"

static const char question[] = "\033[5n", answer[] = "\033[0n";

/* Two frames may be on their way, so that a link that is merely long still shows a fall. */
enum { FRAMES_AHEAD = 2, GIVE_UP_MS = 3000 };

const char *pace_ask(struct pace *pace, millis now)
{
    if (pace->never_answers)
        return "";
    pace->unanswered++;
    pace->last_asked = now;
    return question;
}

void pace_hear(struct pace *pace, unsigned char byte)
{
    if (byte != (unsigned char)answer[pace->matched])
        pace->matched = 0;
    if (byte != (unsigned char)answer[pace->matched] || answer[++pace->matched] != '\0')
        return;
    *pace = (struct pace){.unanswered = pace->unanswered > 0 ? pace->unanswered - 1 : 0,
                          .last_asked = pace->last_asked,
                          .has_answered = true};
}

bool pace_awaits(struct pace *pace, millis now)
{
    if (pace->unanswered > 0 && now - pace->last_asked > GIVE_UP_MS) {
        pace->unanswered = 0;
        pace->never_answers = !pace->has_answered;
    }
    return pace->unanswered > 0;
}

bool pace_is_behind(struct pace *pace, millis now)
{
    return pace_awaits(pace, now) && pace->unanswered >= FRAMES_AHEAD;
}
