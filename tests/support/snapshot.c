/* Compares a screen with a stored one. */
#include "support/snapshot.h"

#include "os/files.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Only recording pauses: with nothing to compare with, no output says that a frame is whole. */
static void record(struct pty *pty, const struct path *path)
{
    size_t seen;
    do {
        seen = pty_byte_count(pty);
        nanosleep(&(struct timespec){.tv_nsec = 300000000}, NULL);
        pty_read_more(pty, seconds_now(), "a quiet screen");
    } while (pty_byte_count(pty) != seen);
    assert_int_equal(files_replace(path, span_of(pty_screen(pty))), 0);
}

void snapshot_expect(struct pty *pty, const char *name, const char *landmark)
{
    const struct spot size = pty_size(pty);
    const struct path path =
        path_join(&(struct path){"tests/tui/screens"}, "%s-%dx%d.txt", name, size.column, size.row);
    pty_wait_for(pty, landmark);
    if (getenv("FOURINAROW_UPDATE_SCREENS"))
        record(pty, &path);
    struct text expected = {0};
    assert_int_equal(files_read(&path, 1 << 20, &expected), 0);
    scratch_defer(free, expected.bytes);
    for (const double since = seconds_now(); strcmp(pty_screen(pty), text_string(&expected)) != 0;)
        pty_read_more(pty, since, scratch_format("the screen of %s", path.text));
}
