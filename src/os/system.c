/* The calls that differ between systems. */
#define _GNU_SOURCE /* O_PATH */
#include "os/system.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if defined __APPLE__
#include <mach-o/dyld.h>
#elif defined __FreeBSD__
#include <sys/sysctl.h>
#endif

static bool find_program(struct path *path)
{
#if defined __APPLE__
    char started_as[PATH_SIZE];
    uint32_t size = sizeof started_as;
    return _NSGetExecutablePath(started_as, &size) == 0 && realpath(started_as, path->text);
#elif defined __FreeBSD__
    const int question[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1};
    size_t size = sizeof path->text;
    return sysctl(question, sizeof question / sizeof *question, path->text, &size, NULL, 0) == 0;
#else
    return readlink("/proc/self/exe", path->text, sizeof path->text - 1) > 0;
#endif
}

struct path system_program_folder(void)
{
    struct path path = {""};
    char *slash = find_program(&path) ? strrchr(path.text, '/') : NULL;
    if (!slash)
        return (struct path){""};
    slash[slash == path.text ? 1 : 0] = '\0';
    return path;
}

int system_enter_folder(int parent, const char *name)
{
#ifdef __linux__
    const int access = O_PATH;
#else
    const int access = O_SEARCH;
#endif
    return openat(parent, name, access | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

/* macOS has no pipe2(). Only the main thread starts programs, so two steps will do. */
bool system_pipe(int ends[2])
{
    if (pipe(ends) != 0)
        return false;
    for (int i = 0; i < 2; i++)
        (void)fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    return true;
}

bool system_sync(int fd)
{
#ifdef __APPLE__
    /* Its fsync() stops at the drive's cache. Not every file system can go further. */
    if (fcntl(fd, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(fd) == 0;
}

struct timespec system_modified(const struct stat *status)
{
#ifdef __APPLE__
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

struct timespec system_changed(const struct stat *status)
{
#ifdef __APPLE__
    return status->st_ctimespec;
#else
    return status->st_ctim;
#endif
}
