/* Collects what curses writes. */
#include "tui/term/spool.h"

#include "os/system.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

/* False once the inlet is closed. */
static bool collect(struct spool *spool)
{
    char bytes[4096];
    ssize_t count;
    while ((count = read(spool->outlet, bytes, sizeof bytes)) > 0)
        text_add_span(&spool->collected, (struct span){bytes, (size_t)count});
    return count != 0;
}

static void *keep_collecting(void *self)
{
    struct spool *spool = self;
    sigset_t all;
    sigfillset(&all);
    (void)pthread_sigmask(SIG_BLOCK, &all, NULL);
    for (bool is_open = true; is_open;) {
        (void)poll(&(struct pollfd){.fd = spool->outlet, .events = POLLIN}, 1, -1);
        pthread_mutex_lock(&spool->lock);
        is_open = collect(spool);
        pthread_mutex_unlock(&spool->lock);
    }
    return NULL;
}

bool spool_open(struct spool *spool)
{
    int ends[2];
    if (!system_pipe(ends))
        return false;
    (void)fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *spool = (struct spool){
        .inlet = fdopen(ends[1], "w"), .outlet = ends[0], .lock = PTHREAD_MUTEX_INITIALIZER};
    if (spool->inlet && pthread_create(&spool->collector, NULL, keep_collecting, spool) == 0)
        return true;
    (void)(spool->inlet ? fclose(spool->inlet) : close(ends[1]));
    close(ends[0]);
    return false;
}

void spool_close(struct spool *spool)
{
    (void)fclose(spool->inlet);
    pthread_join(spool->collector, NULL);
    close(spool->outlet);
    text_free(&spool->collected);
}

struct text spool_take(struct spool *spool)
{
    pthread_mutex_lock(&spool->lock);
    (void)collect(spool);
    const struct text taken = spool->collected;
    spool->collected = (struct text){0};
    pthread_mutex_unlock(&spool->lock);
    return taken;
}
