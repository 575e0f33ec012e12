/* Finds an opponent for a player who has no code. */
#define _DEFAULT_SOURCE /* flock */
#include "net/seeker.h"

#include "net/hosting.h"
#include "os/system.h"
#include "os/wake.h"

#include <errno.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STALL_MILLIS = 5000, QUEUE_MILLIS = 30000, QUEUE_STEP_MILLIS = 20, ANSWER_MILLIS = 10000 };
enum { KEY_MILLIS = 500 };

static int64_t nanoseconds_changed(int fd)
{
    struct stat status;
    if (fstat(fd, &status) != 0)
        return INT64_MAX;
    const struct timespec changed = system_modified(&status);
    if (changed.tv_sec < 0 || changed.tv_sec >= INT64_MAX / 1000000000)
        return INT64_MAX;
    return (int64_t)changed.tv_sec * 1000000000 + changed.tv_nsec;
}

/* For a key or a signal. A script's input is always there, and in no hurry. */
static bool is_player_waiting(void)
{
    struct pollfd sources[] = {{.fd = isatty(STDIN_FILENO) ? STDIN_FILENO : -1, .events = POLLIN},
                               {.fd = wake_descriptor(), .events = POLLIN}};
    return poll(sources, sizeof sources / sizeof *sources, 0) > 0;
}

/* Any account can hold the lock, and a holder may be suspended. So we wait only while new games
 * show that the queue moves and the player needs no answer, and then go on without it. */
static void wait_for_turn(int lobby)
{
    const millis start = clock_now();
    millis last_move = start;
    int64_t seen = nanoseconds_changed(lobby);
    while (flock(lobby, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        const int64_t changed = nanoseconds_changed(lobby);
        const millis now = clock_now();
        last_move = changed == seen ? last_move : now;
        seen = changed;
        if (now - last_move >= STALL_MILLIS || now - start >= QUEUE_MILLIS ||
            (now - start >= KEY_MILLIS && is_player_waiting()))
            return;
        (void)poll(NULL, 0, QUEUE_STEP_MILLIS);
    }
}

struct search {
    const struct meeting_request *request;
    struct code oldest;
    int64_t opened;
    int claim; /* -1 until there is one */
};

static bool is_on_offer(const struct code *code, const struct meeting_request *request)
{
    struct record record;
    return lobby_read(code, &record) && !lobby_is_seated(&record.match.setup) &&
           match_result(&record.match) == RESULT_OPEN &&
           hosting_has_rules(&record.match.setup, request) && lobby_is_hosted(code);
}

/* The match is read after it is claimed: a claim ends only when the seat is seen to be taken. */
static void consider(void *context, const struct code *code)
{
    struct search *search = context;
    const int match = lobby_open_match(code);
    if (match < 0)
        return;
    const int64_t opened = nanoseconds_changed(match);
    if ((search->claim >= 0 && opened >= search->opened) || flock(match, LOCK_EX | LOCK_NB) != 0 ||
        !is_on_offer(code, search->request)) {
        close(match);
        return;
    }
    files_unlock(search->claim);
    *search = (struct search){search->request, *code, opened, match};
}

struct link *seeker_open(struct seeker *seeker, const struct link_owner *owner,
                         const struct meeting_request *request, struct link_trouble *trouble)
{
    const int lobby = lobby_open();
    if (lobby < 0) {
        *trouble = (struct link_trouble){.kind = LINK_CANNOT_SEEK, .error = errno};
        return NULL;
    }
    wait_for_turn(lobby);
    struct search search = {.request = request, .claim = -1};
    if (seeker->claim_count < SEEKER_MOST_TRIES)
        lobby_visit(consider, &search);
    struct meeting_request own = *request;
    own.is_new = true;
    seeker->is_active = true;
    seeker->request = own;
    seeker->answer_due = NEVER;
    struct link *hosted = search.claim < 0 ? link_host(owner, &own, trouble) : NULL;
    files_unlock(lobby);
    if (search.claim < 0)
        return hosted;
    seeker->claims[seeker->claim_count++] = search.claim;
    seeker->answer_due = clock_now() + ANSWER_MILLIS;
    own.role = ROLE_GUEST;
    own.ticket.code = search.oldest;
    return link_guest(owner, &own, NULL, trouble);
}

bool seeker_is_let_down(const struct seeker *seeker, const struct link *link, millis now)
{
    return seeker->is_active && link->role == ROLE_GUEST &&
           (link->ending.kind != LINK_FINE || now >= seeker->answer_due ||
            !session_view(link->owner.session)->meeting.is_present[PLAYER_1]);
}

void seeker_enlist(const struct seeker *seeker, struct poller *poller)
{
    if (seeker->is_active)
        poller_until(poller, seeker->answer_due);
}

void seeker_end(struct seeker *seeker)
{
    for (int i = 0; i < seeker->claim_count; i++)
        files_unlock(seeker->claims[i]);
    *seeker = (struct seeker){0};
}
