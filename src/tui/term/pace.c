/* Tells whether the player's terminal keeps up. */
#include "tui/term/pace.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const char question[] = "\033[5n", answer[] = "\033[0n";

/* Two frames may be on their way, so that a link that is merely long still shows a fall. */
enum { FRAMES_AHEAD = 2, GIVE_UP_MS = 3000, SETTLE_MS = 1000 };

void pace_ask(struct pace *pace, millis now)
{
    if (pace->never_answers || write(STDOUT_FILENO, question, sizeof question - 1) < 0)
        return;
    pace->unanswered++;
    pace->last_asked = now;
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

static void give_up_if_overdue(struct pace *pace, millis now)
{
    if (pace->unanswered > 0 && now - pace->last_asked > GIVE_UP_MS) {
        pace->unanswered = 0;
        pace->never_answers = !pace->has_answered;
    }
}

/* All that there is to go by with a terminal that does not answer. */
static bool output_is_queued(void)
{
    int queued = 0;
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return (ioctl(STDOUT_FILENO, TIOCOUTQ, &queued) == 0 && queued > 0) || poll(&output, 1, 0) == 0;
}

bool pace_is_behind(struct pace *pace, millis now)
{
    give_up_if_overdue(pace, now);
    return pace->unanswered >= FRAMES_AHEAD || output_is_queued();
}

void pace_settle(struct pace *pace)
{
    const millis start = clock_now();
    give_up_if_overdue(pace, start);
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    for (millis left = SETTLE_MS; pace->unanswered > 0 && left > 0;
         left = start + SETTLE_MS - clock_now()) {
        unsigned char byte;
        if (poll(&input, 1, (int)left) <= 0)
            continue;
        if (read(STDIN_FILENO, &byte, 1) != 1)
            break;
        pace_hear(pace, byte);
    }
    pace->unanswered = 0;
}
