/* The output queue. */
#include "os/output.h"

#include "base/text.h"
#include "os/poller.h"

#include <errno.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

/* Static because stdout is. */
static struct {
    int descriptor;
    struct text bytes;
    size_t sent;
    bool is_broken;
} queue = {.descriptor = STDOUT_FILENO};

static void interrupt(int number)
{
    (void)number;
}

/* poll() promises room for only a part, and O_NONBLOCK would reach the shell and whoever else
 * shares the terminal. So a timer cuts the write short. It repeats, in case it comes too soon. */
static ssize_t write_briefly(struct span bytes)
{
    enum { LONGEST_WRITE_MICROSECONDS = 5000 };
    if (poll(&(struct pollfd){.fd = queue.descriptor, .events = POLLOUT}, 1, 0) <= 0)
        return 0;
    struct sigaction action = {.sa_handler = interrupt};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGALRM);
    (void)sigaction(SIGALRM, &action, NULL);
    (void)pthread_sigmask(SIG_UNBLOCK, &action.sa_mask, NULL);
    const struct timeval period = {.tv_usec = LONGEST_WRITE_MICROSECONDS};
    (void)setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
    const ssize_t count = write(queue.descriptor, bytes.start, bytes.length);
    const bool must_wait = count < 0 && (errno == EINTR || errno == EAGAIN);
    (void)setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    return must_wait ? 0 : count;
}

void output_add(struct span bytes)
{
    if (!queue.is_broken)
        text_add_span(&queue.bytes, bytes);
}

size_t output_backlog(void)
{
    return queue.bytes.length - queue.sent;
}

void output_send(void)
{
    if (output_backlog() == 0)
        return;
    const ssize_t count = write_briefly(span_after(text_span(&queue.bytes), queue.sent));
    queue.is_broken = count < 0;
    queue.sent = queue.is_broken ? queue.bytes.length : queue.sent + (size_t)count;
    if (queue.sent < output_backlog())
        return;
    struct text rest = {0};
    text_add_span(&rest, span_after(text_span(&queue.bytes), queue.sent));
    text_free(&queue.bytes);
    queue.bytes = rest;
    queue.sent = 0;
}

bool output_is_broken(void)
{
    return queue.is_broken;
}

bool output_drain(void)
{
    struct poller poller = {.count = 1,
                            .sources = {{.fd = queue.descriptor, .events = POLLOUT}},
                            .deadline = clock_now() + OUTPUT_GRACE_MS};
    while (output_backlog() > 0 && clock_now() < poller.deadline) {
        (void)poller_wait(&poller);
        output_send();
    }
    return output_backlog() == 0;
}

void output_reset(int descriptor)
{
    text_free(&queue.bytes);
    queue.descriptor = descriptor;
    queue.sent = 0;
    queue.is_broken = false;
}

int output_descriptor(void)
{
    return queue.descriptor;
}

bool output_rescue(struct span bytes)
{
    return write_briefly(bytes) == (ssize_t)bytes.length;
}
