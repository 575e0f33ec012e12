/* The private folder of a test, and the clean-up after it. */
#include "support/scratch.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "support/check.h"
#include "support/process.h"

static struct deferred {
    void (*release)(void *);
    void *thing;
    struct deferred *next;
} * deferred;

static const char *folder;

void scratch_defer(void (*release)(void *), void *thing)
{
    struct deferred *entry = malloc(sizeof *entry);
    assert_non_null(entry);
    *entry = (struct deferred){release, thing, deferred};
    deferred = entry;
}

const char *scratch_format(const char *format, ...)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    assert_non_null(out);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(out, format, arguments);
    va_end(arguments);
    fclose(out);
    scratch_defer(free, text);
    return text;
}

static void remove_folder(void *path)
{
    process_must(WORDS("rm", "-rf", path));
}

int scratch_setup(void **state)
{
    const char *parent = getenv("TMPDIR");
    char *made = mkdtemp((char *)scratch_format("%s/XXXXXX", parent ? parent : "/tmp"));
    if (!made)
        return -1;
    scratch_defer(remove_folder, made);
    folder = made;
    return setenv("HOME", folder, 1) || setenv("XDG_CONFIG_HOME", scratch_path("config"), 1) ||
           setenv("XDG_STATE_HOME", scratch_path("state"), 1) ||
           setenv("FOURINAROW_LOBBY", scratch_path("lobby"), 1);
}

int scratch_teardown(void **state)
{
    while (deferred) {
        struct deferred entry = *deferred;
        free(deferred);
        deferred = entry.next;
        entry.release(entry.thing);
    }
    return 0;
}

const char *scratch_path(const char *name)
{
    return scratch_format("%s/%s", folder, name);
}

void scratch_write(const char *name, const char *text)
{
    for (int i = 0; name[i]; i++)
        if (name[i] == '/')
            mkdir(scratch_format("%s/%.*s", folder, i, name), 0700);
    FILE *file = fopen(scratch_path(name), "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

const char *scratch_read(const char *name, size_t *size)
{
    struct stat about = {0};
    FILE *file = fopen(scratch_path(name), "rb");
    if (file)
        fstat(fileno(file), &about);
    char *bytes = calloc((size_t)about.st_size + 1, 1);
    assert_non_null(bytes);
    scratch_defer(free, bytes);
    size_t count = file ? fread(bytes, 1, (size_t)about.st_size, file) : 0;
    if (file)
        fclose(file);
    if (size)
        *size = count;
    return bytes;
}

bool scratch_exists(const char *name)
{
    return access(scratch_path(name), F_OK) == 0;
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void wait_a_moment(double since, const char *what)
{
    if (seconds_now() - since > PATIENCE_SECONDS)
        fail_msg("gave up waiting for: %s", what);
    poll(NULL, 0, 5);
}
